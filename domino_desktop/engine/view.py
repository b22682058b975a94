"""What one seat knows. A view holds no reference to the round that it came from."""

from collections.abc import Iterable
from dataclasses import dataclass

from domino_desktop.engine.awards import Award, scores_after
from domino_desktop.engine.bones import Bone, Hands
from domino_desktop.engine.choices import LeadRule
from domino_desktop.engine.end_points import Count, count_ends
from domino_desktop.engine.goal import Standing, standing
from domino_desktop.engine.layout import End, Layout
from domino_desktop.engine.legality import Turn
from domino_desktop.engine.moves import Draw, Lay, Move
from domino_desktop.engine.result import Result
from domino_desktop.engine.rules import Rules
from domino_desktop.engine.turn_state import TurnState, open_ends


@dataclass(frozen=True, slots=True)
class Event:
    """A move that was made."""

    seat: int
    move: Move
    count: Count | None = None
    awards: tuple[Award, ...] = ()
    """What it earned in mid-round, for any side. A round's own points are in its result."""
    ends_turn: bool = False
    """It is a draw that was made in place of a play."""
    open_numbers: frozenset[int] = frozenset()
    """Of a draw or a pass: what the ends that were open to the seat showed."""

    @property
    def lay(self) -> Lay | None:
        """The move, if it laid a bone."""
        return self.move if isinstance(self.move, Lay) else None

    @property
    def public(self) -> "Event":
        """As another seat sees it."""
        if not isinstance(self.move, Draw):
            return self
        return Event(self.seat, Draw(), None, self.awards, self.ends_turn, self.open_numbers)


def awards_in(events: Iterable[Event], result: Result | None = None) -> tuple[Award, ...]:
    in_play = (award for event in events for award in event.awards)
    return (*in_play, *(result.awards if result else ()))


def lays_in(events: Iterable[Event]) -> tuple[Lay, ...]:
    return tuple(event.lay for event in events if event.lay)


@dataclass(frozen=True, slots=True)
class SeatView:
    rules: Rules
    seat: int
    round_number: int
    hand: tuple[Bone, ...]
    """In the order dealt and drawn."""
    hand_sizes: tuple[int, ...]
    boneyard: int
    layout: Layout
    scores: tuple[int, ...]
    turn: int | None
    leader: int
    """The seat that moved first, before any handing over of the lead."""
    lead_rule: LeadRule
    table: tuple[Lay, ...]
    """Bones that were set up before the first event."""
    events: tuple[Event, ...]
    """This round's moves. Another seat's draw has no bone in it."""
    result: Result | None
    shown_hands: Hands | None
    """Every hand, once play has stopped."""
    turn_state: TurnState
    opening_scores: tuple[int, ...]
    """As they stood at this round's deal."""
    carried: int
    """Points from tied blocks before this round, which wait for a round with a winner."""

    @property
    def side(self) -> int:
        return self.rules.side_of(self.seat)

    @property
    def standing(self) -> Standing:
        return standing(self.rules, self.scores, self.round_number - (self.result is None))

    @property
    def winner(self) -> int | None:
        """The side that won the match, unless it was shared."""
        return self.standing.winner

    @property
    def awards(self) -> tuple[Award, ...]:
        """All of this round's, in order. They lead from `opening_scores` to `scores`."""
        return awards_in(self.events, self.result)

    @property
    def scores_before_move(self) -> tuple[int, ...]:
        """As they stood before the last move."""
        return scores_after(self.opening_scores, awards_in(self.events[:-1]))

    @property
    def lays(self) -> tuple[Lay, ...]:
        """The moves that made the layout, those that were set up first."""
        return (*self.table, *lays_in(self.events))

    def open_ends(self, seat: int) -> tuple[End, ...]:
        """The ends on which a seat could play, were it to move now."""
        return open_ends(self.rules, self.layout, self.turn_state, seat)

    @property
    def drawable(self) -> int:
        return self.rules.drawable(self.boneyard)

    @property
    def unseen(self) -> tuple[Bone, ...]:
        """The bones in the other hands and the boneyard, in the set's order."""
        seen = {*self.hand, *(laid.bone for laid in self.layout.laid)}
        return tuple(bone for bone in self.rules.bones if bone not in seen)

    @property
    def own_turn(self) -> Turn | None:
        """None unless this seat is to move."""
        if self.turn != self.seat:
            return None
        return Turn(
            self.rules,
            self.layout,
            self.hand,
            self.boneyard,
            self.lead_rule,
            self.seat,
            self.turn_state,
        )

    def legal_moves(self) -> tuple[Move, ...]:
        turn = self.own_turn
        return turn.legal_moves() if turn else ()

    def count_after(self, move: Lay) -> Count | None:
        return count_ends(self.rules, self.layout.lay(self.rules, move))
