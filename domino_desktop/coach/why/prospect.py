"""The table just after a move, as far as the mover can know it."""

from dataclasses import replace
from functools import cached_property, lru_cache

from domino_desktop.ai.bridge.hidden_places import Slots
from domino_desktop.ai.search.chains import best_chain
from domino_desktop.engine.awards import Award, Loss, loss_of
from domino_desktop.engine.bones import Bone
from domino_desktop.engine.end_points import count_ends
from domino_desktop.engine.layout import End
from domino_desktop.engine.legality import fits, ways_to_lay
from domino_desktop.engine.moves import Draw, Lay, Move, Play
from domino_desktop.engine.round import Round
from domino_desktop.engine.turn_state import open_ends
from domino_desktop.engine.view import SeatView


def known_round(view: SeatView) -> Round | None:
    """The round itself, where one other seat must hold every unseen bone."""
    holders = [seat for seat, size in enumerate(view.hand_sizes) if size and seat != view.seat]
    return Slots(view).imagined_round() if len(holders) == 1 and not view.boneyard else None


@lru_cache(1)
def _imagined(view: SeatView) -> Round:
    """Each other seat holds every unseen bone, so only a block that is certain can happen."""
    unseen = view.unseen
    hands = tuple(
        view.hand if seat == view.seat else unseen * bool(size)
        for seat, size in enumerate(view.hand_sizes)
    )
    return replace(Slots(view).imagined_round(), hands=hands)


class Prospect:
    """The engine makes the move, and only what does not depend on a hidden bone is read back."""

    def __init__(self, view: SeatView, move: Move) -> None:
        self.view, self.rules, self.move = view, view.rules, move
        after = _imagined(view).play(move)
        self.bone = move.bone if isinstance(move, Lay) else None
        self.hand = tuple(bone for bone in view.hand if bone != self.bone)
        """Without any bone that it draws."""
        self.layout, self.state = after.layout, after.turn_state
        self.awards: tuple[Award, ...] = after.events[-1].awards
        self.goes_out = bool(after.result and after.result.went_out is not None)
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
    def next_opponent(self) -> int | None:
        """The next seat to move, if it is on another side and has a layout to play on."""
        seat = self.next_seat
        is_opponent = seat is not None and self.rules.side_of(seat) != self.view.side
        return seat if is_opponent and self.layout.laid else None

    def ends_for(self, seat: int) -> tuple[End, ...]:
        return open_ends(self.rules, self.layout, self.state, seat)

    def wanted_of(self, seat: int) -> set[int]:
        """The numbers that would let the seat play."""
        needed = (self.rules.needed(end.number) for end in self.ends_for(seat))
        return {number for number in needed if number is not None}

    @cached_property
    def unanswered(self) -> list[End]:
        """The mover's open ends for which it has no bone."""
        ends = self.ends_for(self.view.seat)
        return [end for end in ends if not any(fits(self.rules, bone, end) for bone in self.hand)]

    @cached_property
    def scoring_replies(self) -> dict[Bone, int]:
        """The unseen bones that would make points for the ends, with the most that each would."""

        def most(bone: Bone) -> int:
            ways = ways_to_lay(self.rules, self.layout, bone)
            counts = (count_ends(self.rules, self.layout.lay(self.rules, way)) for way in ways)
            return max((count.points for count in counts if count), default=0)

        unseen = self.view.unseen if self.rules.multiples else ()
        return {bone: points for bone in unseen if (points := most(bone))}

    @cached_property
    def dead_doublets(self) -> set[int]:
        """The numbers of the doublets in the hand that no end wants, or can ever come to."""
        wanted = {self.rules.needed(end.number) for end in self.layout.ends}
        unlaid = (*self.hand, *self.view.unseen)
        return {
            bone.high
            for bone in self.hand
            if bone.is_doublet and not self.rules.is_matador(bone) and bone.high not in wanted
            if not any(self.rules.needed(bone.high) in each for each in unlaid if each != bone)
        }

    @cached_property
    def run(self) -> tuple[Play, ...]:
        """The best chain that the hand could then lay on its own train, if it has one."""
        return best_chain(replace(self.view, hand=self.hand, layout=self.layout))
