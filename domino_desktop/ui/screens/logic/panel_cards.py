"""The cards in the panel beside a logic board: its legend, a hint or a lesson, and its result."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame, QWidget

from domino_desktop.career.trophies import Trophy
from domino_desktop.logic import first_board
from domino_desktop.logic.attempt import Attempt
from domino_desktop.logic.sentences import legend
from domino_desktop.logic.session import Session
from domino_desktop.text import _, ngettext
from domino_desktop.text.words import read_aloud
from domino_desktop.ui.art.text_painting import slab
from domino_desktop.ui.art.theme import GAP, Theme
from domino_desktop.ui.progress.medal_art import MedalView
from domino_desktop.ui.progress.trophy_list import MEDALS
from domino_desktop.ui.screens.logic.board_art import HUES, SLATE, paint_tag
from domino_desktop.ui.widgets.basic import LabelRole, column, frame, label, row
from domino_desktop.ui.widgets.kept_picture import KeptPicture


class Words(NamedTuple):
    heading: str
    paragraphs: Sequence[str]
    tone: LabelRole = "strong"


def words_for(attempt: Attempt, session: Session) -> Words | None:
    """What there is to say while no hint is in view."""
    if attempt.is_solved:
        return Words(_("Solved!"), list(_praise(attempt, session)), "good")
    if lesson := first_board.next_lesson(attempt):
        return Words(_("How to play"), [lesson[0]])
    if not attempt.left:
        words = _("Every bone is down, but a rule is broken. Look for a tag with a cross.")
        return Words(_("Not quite"), [words], "bad")
    return None


def words_card(words: Words) -> QFrame:
    parts = [label(words.heading, words.tone), *map(label, words.paragraphs)]
    return frame(column(*parts, margin=GAP + 4), "well")


def trophy_card(theme: Theme, trophy: Trophy) -> QFrame:
    medal = MEDALS[trophy]
    words = column(label(_(medal.name), "strong"), label(_(medal.task), "caption"), gap=2)
    inside = row(MedalView(theme, medal, 56, earned=True), gap=GAP + 4, margin=GAP + 4)
    inside.addLayout(words, 1)
    card = frame(inside, "well")
    card.setAccessibleName(read_aloud([_("New trophy"), _(medal.name), _(medal.task)]))
    return card


def legend_card(theme: Theme) -> QFrame:
    aim = label(_("Cover every square, so that each region keeps its rule."))
    lines = []
    for place, (sign, words) in enumerate(legend()):
        line = row(_tag(theme, sign, theme.cloth.seats[HUES[place % len(HUES)]]), gap=GAP + 2)
        line.addWidget(label(words, "muted"), 1)
        lines.append(line)
    moves = label(_("Drag a bone to lay it. Click it, or roll the wheel, to turn it."), "caption")
    return frame(column(aim, column(*lines, gap=5), moves, gap=GAP + 2, margin=GAP + 4), "well")


def _praise(attempt: Attempt, session: Session) -> Iterator[str]:
    if attempt.origin == first_board.ORIGIN:
        yield _(
            "That is all there is to it. Every board has one solution, and you never need to "
            "guess. If you are stuck, a hint shows you the reasoning."
        )
    elif attempt.hints:
        yield ngettext(
            "You got there with {count} hint.", "You got there with {count} hints.", attempt.hints
        ).format(count=attempt.hints)
    else:
        yield _("You worked it out without a single hint.")
    if attempt.origin.day and not session.unsolved_dailies:
        yield _("That is all three of today’s boards. There will be new ones tomorrow.")


def _tag(theme: Theme, sign: str, colour: str) -> QWidget:
    def paint(painter: QPainter, rect: QRectF) -> None:
        if sign:
            paint_tag(painter, rect.adjusted(1, 1, -1, -1), sign, colour)
        else:
            side = rect.height() - 2
            slab(painter, QRectF(1, 1, side, side), SLATE, theme.surround.edge, side / 4)

    picture = KeptPicture(paint, 0)
    picture.setFixedSize(theme.px(36), theme.px(26))
    return picture
