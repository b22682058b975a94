"""How a round ended: who won and how, each side's whole round, and any verdict on the match."""

from collections.abc import Callable, Collection
from enum import StrEnum

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from domino_desktop.career.gains import Gains
from domino_desktop.engine.view import SeatView
from domino_desktop.play.messages import Snapshot
from domino_desktop.text import _
from domino_desktop.text.names import Names
from domino_desktop.text.results import details_tell_all, match_verdict, round_story
from domino_desktop.ui.art.icons import icon
from domino_desktop.ui.art.theme import GAP, Theme, Type
from domino_desktop.ui.progress.gains_panel import GainsPanel
from domino_desktop.ui.screens.match.ranking import ranking
from domino_desktop.ui.shell.screen import Shell
from domino_desktop.ui.widgets.basic import LabelRole, column, frame, row, spaced
from domino_desktop.ui.widgets.panel_label import panel_label

_MOST_SIDES_ALL_TOLD = 3
"""With more, nothing is said of a side that took no points."""


class Tone(StrEnum):
    """How an ending feels to the people at the table."""

    WIN = "win"
    LOSE = "lose"
    EVEN = ""


def tone_of(winners: Collection[int], people_sides: Collection[int]) -> Tone:
    if not winners or not people_sides:
        return Tone.EVEN
    return Tone.WIN if any(side in people_sides for side in winners) else Tone.LOSE


def round_tone(view: SeatView, people_sides: Collection[int]) -> Tone:
    if view.result is None:
        return tone_of(view.standing.winners, people_sides)
    return tone_of([] if view.result.winner is None else [view.result.winner], people_sides)


def result_cards(
    shell: Shell,
    snapshot: Snapshot,
    names: Names,
    people_sides: Collection[int],
    gains: Callable[[Gains], object],
) -> list[QWidget]:
    """`gains` hears what a finished match brought, once that is known."""
    theme, view = shell.theme, snapshot.view
    cards: list[QWidget] = [_round_card(theme, view, names, round_tone(view, people_sides))]
    if view.standing.over:
        tone = tone_of(view.standing.winners, people_sides)
        cards.insert(0, _verdict_card(theme, view, names, tone))
        if snapshot.stored and not snapshot.looking_back:
            panel = GainsPanel(shell, snapshot.match_id)
            panel.filled.connect(gains)
            cards.insert(1, panel)
        if snapshot.deal_number is not None:
            number = _("Deal number {number}").format(number=snapshot.deal_number)
            cards.append(panel_label(theme, number, "caption"))
    return cards


def _heading(theme: Theme) -> LabelRole:
    """Large text needs no enlarging, and leaves little room."""
    return "heading" if theme.text_scale < 1.3 * theme.zoom else "strong"


def _small_print(theme: Theme, text: str) -> QLabel:
    words = panel_label(theme, text, room=216)
    words.setStyleSheet(f"font-size: {round(theme.px(Type.CAPTION) + theme.zoom)}px")
    return words


def _verdict_card(theme: Theme, view: SeatView, names: Names, tone: Tone) -> QFrame:
    """Gold with a trophy for a win, and plain for a loss."""
    colours, won = theme.surround, tone is Tone.WIN
    ink, size = colours.on_accent if won else colours.text, spaced(30)
    emblem = QLabel()
    emblem.setPixmap(icon("trophy" if won else "flag", ink, size).pixmap(size))
    # The largest text needs the whole width, or a long word would break.
    has_emblem = theme.text_scale <= 1.5 * theme.zoom
    room = 186 if has_emblem else 226
    words = panel_label(theme, match_verdict(view, names), _heading(theme), room=room)
    inside = row(*[emblem] * has_emblem, gap=10)
    inside.setContentsMargins(*map(spaced, (GAP + 2, 5, GAP + 2, 5)))
    inside.addWidget(words, 1)
    card = frame(inside, "well")
    if won:
        light, dark = QColor(colours.accent).lighter(118).name(), colours.accent
        gold = f"qlineargradient(x1:0, y1:0, x2:0, y2:1, stop:0 {light}, stop:1 {dark})"
        card.setStyleSheet(
            f'QFrame[role="well"] {{ background: {gold} }} QLabel {{ color: {ink} }}'
        )
    return card


def _round_card(theme: Theme, view: SeatView, names: Names, tone: Tone) -> QFrame:
    story, colours = round_story(view, names), theme.surround
    headline = panel_label(
        theme, story.headline, "strong" if view.standing.over else _heading(theme)
    )
    if ink := {Tone.WIN: colours.good, Tone.LOSE: colours.bad}.get(tone):
        headline.setStyleSheet(f"color: {ink}")
    parts = column(headline, gap=5, margin=GAP + 2)
    if story.details:
        parts.addWidget(_small_print(theme, " ".join(story.details)))
    if view.rules.has_hub:
        parts.addLayout(ranking(theme, view, names))
        return frame(parts, "well")
    if details_tell_all(view):
        return frame(parts, "well")
    scoring = {award.side for award in view.awards}
    for side, words in enumerate(story.sides):
        if view.rules.sides > _MOST_SIDES_ALL_TOLD and side not in scoring:
            continue
        bar = QFrame()
        bar.setFixedWidth(spaced(3))
        bar.setStyleSheet(f"background: {colours.sides[side]}; border-radius: 1px")
        parts.addLayout(row(bar, _small_print(theme, words), gap=6))
    return frame(parts, "well")
