"""A blank score sheet for a game at a real table."""

from collections.abc import Iterator

from PySide6.QtCore import QSizeF

from domino_desktop.engine.rules import Rules
from domino_desktop.text import _
from domino_desktop.text.games import game_name
from domino_desktop.text.results import goal_words
from domino_desktop.ui.printing.blocks import Block, blank, gap, grid_row, stack, title
from domino_desktop.ui.printing.pages import Document

_LEAST_ROW, _TALLEST_ROW = 100, 170
_FIRST_COLUMN = 260


def score_sheet(rules: Rules, name: str = "", sides: int = 0) -> Document:
    """A column for each side, and a row for each hub or for as many rounds as fit."""
    game, sides = name or game_name(rules.game), sides or rules.sides

    def blocks(room: QSizeF) -> Iterator[Block]:
        width, cells = room.width(), [""] * sides
        widths = round_columns(sides, width)
        head = stack(
            [
                title(game, width, goal_words(rules)),
                gap(10),
                blank(_("Date"), width / 2),
                gap(50),
                grid_row([_("Names"), *cells], widths, 1.5 * _LEAST_ROW, bold=True),
            ]
        )
        free = room.height() - head.height
        most = int(free // _LEAST_ROW) - 1
        count = rules.rounds if rules.has_hub else min(most, rules.rounds or most)
        height = min(_TALLEST_ROW, free / (count + 1))
        rows = (grid_row([round_label(rules, n + 1), *cells], widths, height) for n in range(count))
        yield stack([head, *rows, grid_row([_("Total"), *cells], widths, height, bold=True)])

    return Document(_("Score sheet for {game}").format(game=game), blocks)


def round_columns(sides: int, width: float) -> list[float]:
    """The widths of a table with a row for each round and a column for each side."""
    return [_FIRST_COLUMN, *[(width - _FIRST_COLUMN) / sides] * sides]


def round_label(rules: Rules, number: int) -> str:
    return str(rules.hub_bone(number) or number)
