"""The last move, for the lessons."""

from collections.abc import Sequence

from domino_desktop.engine.view import SeatView
from domino_desktop.text.events import last_sentence
from domino_desktop.text.names import Names


def last_move_sentence(view: SeatView, names: Sequence[str]) -> str:
    return last_sentence(view, Names(view.rules, tuple(names), view.seat))
