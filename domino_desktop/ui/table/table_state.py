"""All that the table is told: what lies where, and what to point at."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, dropwhile, takewhile, zip_longest

from domino_desktop.coach.ideas.idea import NO_LIGHTS, Lights
from domino_desktop.engine.blocks import bone_weight
from domino_desktop.engine.bones import Bone, Hands
from domino_desktop.engine.choices import Direction, Drawing, Hub
from domino_desktop.engine.end_points import count_ends
from domino_desktop.engine.layout import Layout
from domino_desktop.engine.legality import Turn
from domino_desktop.engine.match import Player
from domino_desktop.engine.moves import Lay, Move, Pass
from domino_desktop.engine.rules import Rules
from domino_desktop.engine.seating import regulars_seated
from domino_desktop.engine.turn_state import TurnState
from domino_desktop.engine.view import SeatView
from domino_desktop.text.ends import count_words
from domino_desktop.text.events import pass_bubble
from domino_desktop.text.names import Names
from domino_desktop.ui.art.portraits import Face

BONEYARD = -1
"""Stands for the boneyard where a seat's number is expected."""


@dataclass(frozen=True, slots=True)
class Seat:
    number: int
    name: str
    size: int
    bones: tuple[Bone, ...] | None
    """None while they are face down."""
    to_move: bool = False
    note: str = ""
    side: int = 0
    icon: str = "person"
    """Its portrait or, for the loose bones of a set-up position, an icon."""
    is_partner: bool = False
    """Of the seat whose hand is in the rack."""
    score: int | None = None
    lacks: tuple[int, ...] = ()
    """The numbers that it is known not to hold."""
    running_count: tuple[int, ...] | None = None
    """Once the round is over, what the hand counts up to each of its bones, highest first."""
    face: Face = Face.CALM


@dataclass(frozen=True, slots=True)
class TableState:
    rules: Rules
    layout: Layout
    seats: tuple[Seat, ...]
    """The one whose hand is in the rack, and then the others in the order of play."""
    boneyard: int | None
    """None where the table has no place for one."""
    turn: Turn | None = None
    """Given when the hand in the rack may move."""
    in_play: bool = True
    laid_by: tuple[int, ...] = ()
    """The seats that laid the latest bones."""
    prompt: str = ""
    count: str = ""
    teaching: bool = False
    """Bones are large, and the ends are named."""
    barred: str = ""
    """Why no bone can be played, where the reason is not whose turn it is."""
    bottom_seat: int | None = None
    """Who has the near edge during the lot, and the nearest train whoever has the rack."""
    recent: int = 0
    """How many of the last bones were laid since the turn of the seat with the rack."""
    knock: tuple[int, str] | None = None
    """The seat that has just passed, and what it says."""
    boneyard_bones: tuple[Bone, ...] = ()
    """Given once they may be looked at."""
    counted: bool = True
    """False hides what the ends add up to and what they would score."""
    unaided: bool = False
    """Hides which bones fit too, and how many are left to draw."""
    open_ends: tuple[str, ...] | None = None
    """The ends on which the seat with the rack may play, where that may not be all of them."""
    turn_state: TurnState = field(default_factory=TurnState)
    you: int | None = None
    """The seat that sentences speak to."""
    large: bool = False
    """Bones are large, but the ends are not named."""

    @property
    def names(self) -> Names:
        seats = (self.seat(number).name for number in range(self.rules.players))
        return Names(self.rules, tuple(seats), self.you)

    @property
    def is_setting_up(self) -> bool:
        """Whether the rack holds loose bones, which may be given to any seat."""
        return self.seats[0].number == BONEYARD

    @property
    def hand(self) -> tuple[Bone, ...]:
        return self.seats[0].bones or ()

    @property
    def bottom(self) -> Seat:
        """Whoever has the rack, except that trains keep their lanes as the laptop goes round."""
        keeps_lane = self.rules.hub is Hub.TRAINS and self.bottom_seat is not None
        return self.seat(self.bottom_seat or 0) if keeps_lane else self.seats[0]

    @property
    def from_the_left(self) -> tuple[Seat, ...]:
        """The seats but the bottom one, clockwise from its left hand."""
        at = self.seats.index(self.bottom)
        in_turn = self.seats[at + 1 :] + self.seats[:at]
        backward = self.rules.direction is Direction.ANTICLOCKWISE and not self.is_setting_up
        return in_turn[::-1] if backward else in_turn

    def seat(self, number: int) -> Seat:
        return next(seat for seat in self.seats if seat.number == number)

    def bones_at(self, seat: Seat) -> int:
        """How many bones stand at a seat's own place: none while they are in the rack."""
        return 0 if seat is self.seats[0] else seat.size

    def before_the_lot(self) -> "TableState":
        """With nothing to show who goes first. A covered rack goes to the bottom seat."""
        at = (
            self.seats.index(self.seat(self.bottom_seat or 0)) if self.seats[0].bones is None else 0
        )
        seats = (replace(seat, to_move=False) for seat in self.seats[at:] + self.seats[:at])
        return replace(self, seats=tuple(seats), turn=None, prompt="")

    def is_open(self, arm: str) -> bool:
        return self.open_ends is None or arm in self.open_ends


@dataclass(frozen=True, slots=True)
class Marks:
    bones: tuple[Bone, ...] = ()
    ends: tuple[str, ...] = ()
    boneyard: bool = False
    move: Move | None = None
    """Shown as a hint, by an arrow and a ghost."""
    better: Move | None = None
    """Shown likewise, and then `move` is drawn as a warning."""
    warning: bool = False
    """`move` is a blunder."""
    pending: bool = False
    """`move` is the player's own, and waits for an answer."""
    ghosts: tuple[Lay, ...] = ()
    """Plays that might follow one another from the present layout. They are numbered."""
    proof: Lights = NO_LIGHTS
    """What shows the coach's idea."""
    halves: bool = False
    """Lights the halves that count in the total of the ends."""
    join: bool = False
    """Writes out the sum that the last bone makes in Matador, as teaching always does."""
    touching: bool = False
    """Lights the half that the last bone was laid by, and the half that it touches."""


def table_state_of(
    view: SeatView,
    names: Names,
    *,
    active: bool = True,
    covered: bool = False,
    hands: Hands | None = None,
    notes: Sequence[str] = (),
    players: Sequence[Player] = (),
    prompt: str = "",
    teaching: bool = False,
    barred: str = "",
    bottom_seat: int | None = None,
    scores: Sequence[int] = (),
    lacks: Sequence[Collection[int]] = (),
    boneyard_bones: Sequence[Bone] = (),
    counted: bool = True,
    unaided: bool = False,
    portraits: Sequence[str] = (),
    faces: Sequence[Face] = (),
) -> TableState:
    """`hands` turns every hand face up, and `covered` turns the viewer's own face down.

    `scores` are by side, and `notes`, `lacks`, `faces` and people's `portraits` by seat.
    """
    rules, hands = view.rules, hands or view.shown_hands
    to_own_lane = view.shown_hands and rules.hub is Hub.TRAINS
    first = bottom_seat if to_own_lane and bottom_seat is not None else view.seat
    counted = counted and not unaided
    regulars = regulars_seated(players) or [""] * rules.players
    pictures = [each or own for each, own in zip_longest(regulars, portraits, fillvalue="")]

    def seat(number: int) -> Seat:
        own = view.hand if number == view.seat and not covered else None
        side, bones = rules.side_of(number), hands[number] if hands else own
        return Seat(
            number,
            names.seats[number],
            view.hand_sizes[number],
            bones,
            view.turn == number,
            notes[number] if notes else "",
            side,
            pictures[number] or "person",
            is_partner=number != first and side == rules.side_of(first),
            score=scores[side] if scores else None,
            lacks=tuple(sorted(lacks[number])) if lacks and bones is None else (),
            running_count=tuple(_running_count(rules, bones or ())) if view.shown_hands else None,
            face=faces[number] if faces and regulars[number] else Face.CALM,
        )

    has_boneyard = _has_boneyard(view)
    count = count_ends(rules, view.layout) if counted else None
    passed = view.events and isinstance(view.events[-1].move, Pass) and view.turn is not None
    return TableState(
        rules,
        view.layout,
        tuple(seat((first + step) % rules.players) for step in range(rules.players)),
        view.boneyard if has_boneyard else None,
        view.own_turn if active and not covered else None,
        view.turn is not None,
        tuple(event.seat for event in view.events if event.lay),
        prompt,
        count_words(count) if count else "",
        teaching,
        barred,
        bottom_seat,
        _laid_since_turn(view),
        (view.events[-1].seat, pass_bubble(view, len(view.events) - 1)) if passed else None,
        tuple(boneyard_bones) if has_boneyard else (),
        counted,
        unaided,
        tuple(end.arm for end in view.open_ends(first)),
        view.turn_state,
        names.you,
    )


def _has_boneyard(view: SeatView) -> bool:
    """The bones that a set-up position leaves out are no boneyard in a game that never has one."""
    rules = view.rules
    some_undealt = len(rules.bones) > rules.players * rules.hand_size
    return some_undealt or (rules.drawing is not Drawing.NONE and view.boneyard > 0)


def _running_count(rules: Rules, hand: Sequence[Bone]) -> Iterator[int]:
    bones = sorted(hand, reverse=True)
    return accumulate(bone_weight(rules, bone, alone=len(hand) == 1) for bone in bones)


def _laid_since_turn(view: SeatView) -> int:
    """A turn that is still going on, as with a draw, is not yet the viewer's last."""
    back = view.events[::-1]
    own = len(list(takewhile(lambda event: event.seat == view.seat, back)))
    earlier = dropwhile(lambda event: event.seat == view.seat, back)
    others = len(list(takewhile(lambda event: event.seat != view.seat, earlier)))
    shown = back[: own if own and view.turn != view.seat else own + others]
    return sum(event.lay is not None for event in shown)
