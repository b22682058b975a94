"""What a seat can read from the table, and how things would stand just after one of its moves."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import cached_property

from domino_desktop.ai.bridge.beliefs import Holdings, holdings
from domino_desktop.ai.bridge.hidden_places import Slots, round_with
from domino_desktop.ai.levels.conventions import partner_of, suits_of
from domino_desktop.ai.search.chains import best_chain
from domino_desktop.ai.search.sure_wins import winning_moves
from domino_desktop.coach.endgame import Endgame, TooHardError, wins_round
from domino_desktop.engine.awards import Award, Loss, loss_of
from domino_desktop.engine.blocks import bone_weight
from domino_desktop.engine.bones import Bone
from domino_desktop.engine.choices import Matching
from domino_desktop.engine.end_points import count_ends
from domino_desktop.engine.layout import End
from domino_desktop.engine.legality import fits, ways_to_lay
from domino_desktop.engine.moves import Draw, Lay, Move, Play
from domino_desktop.engine.round import Round
from domino_desktop.engine.turn_state import open_ends
from domino_desktop.engine.view import SeatView, lays_in

_TELLING_PIPS = 3
"""A smaller difference in weight decides little."""
_SOLVED_BONES = 10
_SOLVED_POSITIONS = 600
"""A few hundredths of a second."""


class Reading:
    """All that the seat to move knows, worked out once for every move that is weighed."""

    def __init__(self, view: SeatView) -> None:
        self.view, self.rules, self.seat = view, view.rules, view.seat
        self.unseen, self.partner = view.unseen, partner_of(view)
        self._prospects: dict[Move, Prospect] = {}

    def after(self, move: Move) -> "Prospect":
        if move not in self._prospects:
            self._prospects[move] = Prospect(self, move)
        return self._prospects[move]

    def going_on(self, end: End, bones: Iterable[Bone]) -> tuple[Bone, ...]:
        return tuple(bone for bone in bones if fits(self.rules, bone, end))

    def opened_by(self, seat: int) -> dict[int, list[Bone]]:
        """The numbers that the seat has led or opened, each with the bones that did so."""
        opened: dict[int, list[Bone]] = {}
        for lay in lays_in(event for event in self.view.events if event.seat == seat):
            for number in {lay.outer} if isinstance(lay, Play) else set(lay.bone):
                opened.setdefault(number, []).append(lay.bone)
        return opened

    def shown_by(self, seat: int) -> set[int]:
        """The numbers that the seat has led or opened, unless it is known to lack them."""
        is_matched = self.rules.matching is Matching.SAME
        return self.opened_by(seat).keys() - self.holdings.lacks[seat] if is_matched else set()

    @cached_property
    def in_sight(self) -> tuple[Bone, ...]:
        """The laid bones, and the seat's own."""
        return (*(laid.bone for laid in self.view.layout.laid), *self.view.hand)

    @cached_property
    def run(self) -> tuple[Play, ...]:
        return best_chain(self.view)

    @cached_property
    def holdings(self) -> Holdings:
        return holdings(self.view)

    @cached_property
    def partners_suits(self) -> frozenset[int]:
        return frozenset() if self.partner is None else suits_of(self.view, self.partner)

    @cached_property
    def opponents(self) -> tuple[int, ...]:
        """Those that have bones, in the order of play."""
        rules, view = self.rules, self.view
        seats = ((self.seat + step) % rules.players for step in range(1, rules.players))
        return tuple(s for s in seats if rules.side_of(s) != view.side and view.hand_sizes[s])

    @cached_property
    def winning(self) -> list[Move]:
        """The moves that surely win the match at once."""
        return winning_moves(Slots(self.view), self.view.legal_moves())

    @cached_property
    def known_round(self) -> Round | None:
        """The round itself, where one other seat must hold every unseen bone."""
        holders = sum(map(bool, self.view.hand_sizes)) - 1
        return self.fullest_round if holders == 1 and not self.view.boneyard else None

    @cached_property
    def fullest_round(self) -> Round:
        """Each other seat holds every unseen bone, so only a block that is certain can happen."""
        hands = tuple(
            self.view.hand if seat == self.seat else self.unseen * bool(size)
            for seat, size in enumerate(self.view.hand_sizes)
        )
        return round_with(self.view, hands, self.unseen[: self.view.boneyard])


class Prospect:
    """The engine makes the move, and only what does not depend on a hidden bone is read back."""

    def __init__(self, reading: Reading, move: Move) -> None:
        view = reading.view
        self.reading, self.view, self.rules, self.move = reading, view, view.rules, move
        after = reading.fullest_round.play(move)
        self.bone = move.bone if isinstance(move, Lay) else None
        self.hand = tuple(sorted(bone for bone in view.hand if bone != self.bone))
        """Without any bone that it draws."""
        self.layout, self.state = after.layout, after.turn_state
        self.awards: tuple[Award, ...] = after.events[-1].awards
        self.goes_out = bool(after.result and after.result.went_out is not None)
        self.blocks = bool(self.bone and after.result and after.result.went_out is None)
        own = sum(award.points for award in self.awards)
        if (
            self.goes_out
            and loss_of(self.rules, view.scores[view.side], own) is Loss.BELOW_FIRST_SCORE
        ):
            # Whether these count depends on the pips in the other hands.
            self.awards = ()
        # Whether a drawn bone blocks the round, or is played at once, depends on what it is.
        goes_on = isinstance(move, Draw) and not after.events[-1].ends_turn
        self.next_seat = view.seat if goes_on else after.turn
        """None if play stops."""

    @property
    def gained(self) -> int:
        return sum(award.gained for award in self.awards if award.side == self.view.side)

    @property
    def lays_doublet(self) -> bool:
        return bool(self.bone and self.bone.is_doublet)

    @property
    def spends_matador(self) -> bool:
        return bool(self.bone and self.rules.is_matador(self.bone))

    @property
    def counted(self) -> tuple[Bone, ...]:
        """The bones whose ends are then added up."""
        return tuple(self.layout.laid[end.at].bone for end in self.layout.ends if end.halves)

    @property
    def opened(self) -> int | None:
        """The number that a play leaves showing."""
        return self.move.outer if isinstance(self.move, Play) else None

    @property
    def next_opponent(self) -> int | None:
        """The next seat to move, if it is on another side and has a layout to play on."""
        is_opponent = self.next_seat in self.reading.opponents
        return self.next_seat if is_opponent and self.layout.laid else None

    def ends_for(self, seat: int) -> tuple[End, ...]:
        return open_ends(self.rules, self.layout, self.state, seat)

    def held_with(self, number: int) -> tuple[Bone, ...]:
        return tuple(bone for bone in self.hand if number in bone)

    def fitting(self, seat: int) -> tuple[Bone, ...]:
        """Of the bones that the seat may then hold, those that it could play."""
        bones = self.hand if seat == self.view.seat else self.reading.holdings.possible[seat]
        ends = self.ends_for(seat)
        return tuple(bone for bone in bones if any(fits(self.rules, bone, end) for end in ends))

    @property
    def weight(self) -> int:
        """What the bone that it lays would count in a hand."""
        return bone_weight(self.rules, self.bone) if self.bone else 0

    def is_heavier_than(self, other: "Prospect") -> bool:
        return self.weight - other.weight >= _TELLING_PIPS

    def is_tighter_than(self, other: "Prospect", by: int = 1) -> bool:
        """Whether it leaves the next opponent at least so many fewer bones that could fit."""
        seat = self.next_opponent
        if seat is None or seat != other.next_opponent:
            return False
        return len(other.fitting(seat)) - len(self.fitting(seat)) >= by

    def suits_in_sight(self, but: Collection[int] = ()) -> tuple[Bone, ...]:
        """The bones in sight that go on its ends, apart from the ends that need those numbers."""
        reading = self.reading
        ends = (end for end in self.layout.ends if self.rules.needed(end.number) not in but)
        return tuple(bone for end in ends for bone in reading.going_on(end, reading.in_sight))

    @cached_property
    def answered(self) -> tuple[End, ...]:
        """The mover's open ends for which it still has a bone."""
        ends = self.ends_for(self.view.seat)
        return tuple(end for end in ends if any(fits(self.rules, b, end) for b in self.hand))

    @cached_property
    def own_ends(self) -> tuple[End, ...]:
        """The ends on which only the mover can ever play."""
        unseen = self.reading.unseen
        return tuple(e for e in self.answered if not any(fits(self.rules, b, e) for b in unseen))

    @cached_property
    def scoring_replies(self) -> dict[Bone, int]:
        """The bones with which the next opponent could score, with the most that each would."""

        def most(bone: Bone) -> int:
            ways = ways_to_lay(self.rules, self.layout, bone)
            counts = (count_ends(self.rules, self.layout.lay(self.rules, way)) for way in ways)
            return max((count.points for count in counts if count), default=0)

        seat, possible = self.next_opponent, self.reading.holdings.possible
        bones = possible[seat] if self.rules.multiples and seat is not None else ()
        return {bone: points for bone in bones if (points := most(bone))}

    @cached_property
    def run(self) -> tuple[Play, ...]:
        """The best chain that the hand could then lay on its own train, if it has one."""
        return best_chain(replace(self.view, hand=self.hand, layout=self.layout))

    @cached_property
    def solved(self) -> tuple[bool, tuple[Lay, ...]] | None:
        """Whether it wins the round against any defence, and the bones of best play from here.

        None while a bone is hidden, or too many are left.
        """
        state = self.reading.known_round
        if state is None or sum(self.view.hand_sizes) > _SOLVED_BONES:
            return None
        after, side = state.play(self.move), self.view.side
        endgame = Endgame(side, wins_round(side), _SOLVED_POSITIONS)
        try:
            wins, line = endgame.value(after, 0, 1) > 0, endgame.line(after, 0, 1)
        except TooHardError:
            return None
        return wins, tuple(move for move in line if isinstance(move, Lay))
