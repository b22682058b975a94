"""The rules of a game, with its house rules, on one page."""

from collections.abc import Iterator

from PySide6.QtCore import QSizeF

from domino_desktop.coach.book import Passage, passages_for
from domino_desktop.engine.games import house_rules
from domino_desktop.engine.rules import Rules
from domino_desktop.text import _
from domino_desktop.text.games import game_name, game_summary
from domino_desktop.text.options import rule_sentence, rules_in_force
from domino_desktop.ui.art.layout_marks import LayoutMarks
from domino_desktop.ui.printing.blocks import (
    CENTRE,
    Block,
    Columns,
    beside,
    column_width,
    gap,
    heading,
    paragraph,
    scaled,
    stack,
    title,
)
from domino_desktop.ui.printing.ink_bones import InkLayout
from domino_desktop.ui.printing.pages import Document

_SCALES = (1.15, 1.08, 1, 0.93, 0.86, 0.8, 0.74, 0.68, 0.62)
_INDENT = 40


def rule_sheet(rules: Rules, name: str = "") -> Document:
    """`name` is that of a set of house rules. The type is the largest that fits the page."""
    name = name or game_name(rules.game)

    def blocks(room: QSizeF) -> Iterator[Block]:
        head = title(name, room.width(), game_summary(rules.game))
        for scale in _SCALES:
            page = stack([head, scaled(_body(rules, room.width() / scale), scale)])
            if page.height <= room.height():
                break
        yield page

    return Document(name, blocks)


def _body(rules: Rules, width: float) -> Block:
    narrow = column_width(width, 2)
    changed = [rule_sentence(rules, field) for field in house_rules(rules)]
    usual = [rule for rule in rules_in_force(rules) if rule not in changed]
    parts = [
        *_listed(_("House rules"), changed, narrow),
        *_listed(_("Rules in force"), usual, narrow),
        *(_passage(passage, narrow) for passage in passages_for(rules)),
    ]
    return Columns(parts, width, 2, spacing=10).even()


def _listed(name: str, sentences: list[str], width: float) -> Iterator[Block]:
    for index, sentence in enumerate(sentences):
        bullet, words = paragraph("•", _INDENT), paragraph(sentence, width - _INDENT)
        above = [heading(name, width)] if index == 0 else []
        below = [gap(36)] if index == len(sentences) - 1 else []
        yield stack([*above, beside([(0, bullet), (_INDENT, words)]), *below])


def _passage(passage: Passage, width: float) -> Block:
    parts = [heading(_(passage.title), width), paragraph(_(passage.text), width)]
    if passage.moves:
        rules, layout = passage.rules, passage.layout
        marks = LayoutMarks(rules, layout, join=passage.shows_join)
        parts += [gap(20), InkLayout(rules, layout, marks=marks).block(width, 420, 70)]
        if marks.sum:
            parts += [gap(10), paragraph(marks.sum, width, bold=True, align=CENTRE)]
    return stack([*parts, gap(36)])
