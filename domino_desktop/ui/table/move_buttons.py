"""The buttons and keys for the moves that lay no bone and draw none, such as a pass."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt

from domino_desktop.engine.moves import Move, Muggins, Partner, Pass, Stop
from domino_desktop.text import N_, _
from domino_desktop.ui.widgets.prompt_box import Offer


class MoveButton(NamedTuple):
    text: str
    key: Qt.Key


MOVE_BUTTONS: dict[Move, MoveButton] = {
    Pass(): MoveButton(N_("Pass"), Qt.Key.Key_P),
    Partner(): MoveButton(N_("Partner leads"), Qt.Key.Key_P),
    Stop(): MoveButton(N_("Stop here"), Qt.Key.Key_X),
    Muggins(): MoveButton(N_("Muggins!"), Qt.Key.Key_M),
}


def button_offers(
    legal: Iterable[Move], make: Callable[[Move], object], *, primary: bool = False
) -> list[Offer]:
    """A button for each of the legal moves that cannot be made on the table itself."""
    moves = (move for move in legal if move in MOVE_BUTTONS)
    return [Offer(_(MOVE_BUTTONS[move].text), partial(make, move), primary) for move in moves]
