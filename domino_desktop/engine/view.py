"""What one seat knows. A view holds no reference to the round that it came from."""

from dataclasses import dataclass

from domino_desktop.engine.bones import Bone
from domino_desktop.engine.layout import Layout
from domino_desktop.engine.legality import Turn
from domino_desktop.engine.moves import Draw, Lay, Move
from domino_desktop.engine.rules import LeadRule, Rules
from domino_desktop.engine.scoring import Count, Hands, Result, count_ends, match_winner


@dataclass(frozen=True, slots=True)
class Event:
    """A move that was made."""

    seat: int
    move: Move
    count: Count | None = None

    @property
    def points(self) -> int:
        return self.count.points if self.count else 0

    @property
    def public(self) -> "Event":
        """As another seat sees it."""
        return Event(self.seat, Draw()) if isinstance(self.move, Draw) else self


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
    lead_rule: LeadRule
    table: tuple[Lay, ...]
    """Bones that were set up before the first event."""
    events: tuple[Event, ...]
    """This round's moves. Another seat's draw has no bone in it."""
    result: Result | None
    shown_hands: Hands | None
    """Every hand, once play has stopped."""

    @property
    def side(self) -> int:
        return self.rules.side_of(self.seat)

    @property
    def winner(self) -> int | None:
        """The side that won the match."""
        return match_winner(self.rules, self.scores)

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
        return Turn(self.rules, self.layout, self.hand, self.boneyard, self.lead_rule)

    def legal_moves(self) -> tuple[Move, ...]:
        turn = self.own_turn
        return turn.legal_moves() if turn else ()

    def count_after(self, move: Lay) -> Count | None:
        return count_ends(self.rules, self.layout.lay(self.rules, move))
