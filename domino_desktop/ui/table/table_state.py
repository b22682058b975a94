"""All that the table is told: what lies where, and what to point at."""

from collections.abc import Sequence
from dataclasses import dataclass

from domino_desktop.engine.bones import Bone, pips_of
from domino_desktop.engine.layout import Layout
from domino_desktop.engine.legality import Turn
from domino_desktop.engine.match import Player
from domino_desktop.engine.moves import Arm, Lead, Move, Play
from domino_desktop.engine.rules import Rules
from domino_desktop.engine.scoring import Hands, count_ends
from domino_desktop.engine.view import SeatView
from domino_desktop.text.moves import count_words, pips_words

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


@dataclass(frozen=True, slots=True)
class TableState:
    rules: Rules
    layout: Layout
    seats: tuple[Seat, ...]
    """The near seat first, and then clockwise."""
    boneyard: int | None
    """None where the table has no place for one."""
    turn: Turn | None = None
    """Given when the near seat may move."""
    in_play: bool = True
    laid_by: tuple[int, ...] = ()
    """The seats that laid the latest bones."""
    prompt: str = ""
    count: str = ""
    teaching: bool = False
    """Bones are large, and the ends are named."""
    barred: str = ""
    """Why no bone can be played, where the reason is not whose turn it is."""

    @property
    def is_setting_up(self) -> bool:
        """Whether the near bones are loose ones, which may be given to any seat."""
        return self.seats[0].number == BONEYARD

    @property
    def hand(self) -> tuple[Bone, ...]:
        return self.seats[0].bones or ()


@dataclass(frozen=True, slots=True)
class Marks:
    bones: tuple[Bone, ...] = ()
    ends: tuple[Arm, ...] = ()
    boneyard: bool = False
    move: Move | None = None
    """Shown by an arrow and a ghost."""
    better: Move | None = None
    """Shown likewise, and then `move` is drawn as a fault."""


def icon_of(player: Player) -> str:
    return "computer" if player.level else "person"


def table_state_of(
    view: SeatView,
    names: Sequence[str],
    *,
    active: bool = True,
    covered: bool = False,
    hands: Hands | None = None,
    notes: Sequence[str] = (),
    players: Sequence[Player] = (),
    prompt: str = "",
    teaching: bool = False,
    barred: str = "",
) -> TableState:
    """`hands` turns every hand face up, and `covered` turns the viewer's own face down."""
    rules, hands = view.rules, hands or view.shown_hands

    def seat(number: int) -> Seat:
        own = view.hand if number == view.seat and not covered else None
        note = notes[number] if notes else ""
        if view.shown_hands:
            note = pips_words(pips_of(view.shown_hands[number]))
        bones = hands[number] if hands else own
        size, side, moving = view.hand_sizes[number], rules.side_of(number), view.turn == number
        icon = icon_of(players[number]) if players else "person"
        return Seat(number, names[number], size, bones, moving, note, side, icon)

    count = count_ends(rules, view.layout)
    return TableState(
        rules,
        view.layout,
        tuple(seat((view.seat + step) % rules.players) for step in range(rules.players)),
        view.boneyard,
        view.own_turn if active and not covered else None,
        view.turn is not None,
        tuple(event.seat for event in view.events if isinstance(event.move, Lead | Play)),
        prompt,
        count_words(count) if count else "",
        teaching,
        barred,
    )
