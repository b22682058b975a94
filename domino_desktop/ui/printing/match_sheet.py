"""A match on paper: its scores, and each round's table, moves and result.

A round that is still in play shows no hand and no drawn bone.
"""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from functools import partial

from PySide6.QtCore import QSizeF

from domino_desktop.engine.match import Match
from domino_desktop.engine.round import Round
from domino_desktop.engine.view import SeatView
from domino_desktop.storage.settings import Pips
from domino_desktop.text import _
from domino_desktop.text.awards import award_label
from domino_desktop.text.events import event_lines
from domino_desktop.text.games import game_name
from domino_desktop.text.names import Names
from domino_desktop.text.results import goal_words, match_verdict, round_story
from domino_desktop.ui.printing.blocks import (
    SMALL,
    Block,
    Columns,
    beside,
    column_width,
    gap,
    grid_row,
    heading,
    paragraph,
    stack,
    title,
)
from domino_desktop.ui.printing.ink_bones import InkLayout
from domino_desktop.ui.printing.pages import Document, Style
from domino_desktop.ui.printing.score_sheet import round_columns, round_label
from domino_desktop.ui.widgets.local import day_words

_COLUMNS, _INDENT = 3, 66


def match_sheet(match: Match, style: Style | None = None) -> Document:
    rules, names = match.rules, Names.of(match.rules, match.players)
    day = match.date and day_words(datetime.fromisoformat(match.date))
    subtitle = " · ".join(filter(None, (day, goal_words(rules))))

    def blocks(room: QSizeF) -> Iterator[Block | Columns]:
        yield title(game_name(rules.game), room.width(), subtitle)
        yield from _scores(match, names, room.width())
        for played in match.rounds:
            yield from _round(played, names, room.width(), (style or Style()).pips)

    name = f"{game_name(rules.game)} {match.date[:10]}".strip()
    return Document(name, blocks, partial(match_sheet, match))


def _scores(match: Match, names: Names, width: float) -> Iterator[Block]:
    rules, widths = match.rules, round_columns(match.rules.sides, width)
    if verdict := match.rounds and match_verdict(match.view(), names):
        yield heading(verdict, width)
    yield grid_row([_("Round"), *names.sides], widths, bold=True)._replace(keeps_with_next=True)
    if any(match.opening_scores):
        yield grid_row(["", *map(str, match.opening_scores)], widths)
    for played in match.rounds:
        signed = (f"{change:+}" if change else "–" for change in played.score_changes)
        cells = (each.replace("-", "\N{MINUS SIGN}") for each in signed)
        yield grid_row([round_label(rules, played.number), *cells], widths)
    yield grid_row([_("Total"), *map(str, match.scores)], widths, bold=True)


def _round(played: Round, names: Names, width: float, pips: Pips) -> Iterator[Block | Columns]:
    view = played.view(0)
    view = replace(view, events=tuple(event.public for event in view.events))
    story = round_story(view, names) if played.turn is None else None
    told = "\n".join((story.headline, " ".join((*story.details, *story.sides)))) if story else ""
    head = heading(_("Round {number}").format(number=played.number), width)
    table = InkLayout(played.rules, played.layout, names, pips=pips).block(width, 1000, 70)
    yield stack([gap(40), stack([head, paragraph(told, width)]), table, gap(1)], spacing=30)
    moves = list(_moves(view, names, column_width(width, _COLUMNS)))
    yield Columns(moves, width, _COLUMNS, spacing=4)


def _moves(view: SeatView, names: Names, width: float) -> Iterator[Block]:
    for number, each in enumerate(event_lines(view, names, hide_miss=True), 1):
        text = " ".join((each.text, *(award_label(award, view.rules) for award in each.awards)))
        words = paragraph(text, width - _INDENT, SMALL, bold=bool(each.awards))
        yield beside([(0, paragraph(f"{number}.", 2 * _INDENT, SMALL)), (_INDENT, words)])
