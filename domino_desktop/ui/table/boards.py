"""Which board a game is played on."""

from domino_desktop.engine.rules import Rules
from domino_desktop.ui.table.board import Board


def board_type(rules: Rules) -> type[Board]:
    return Board
