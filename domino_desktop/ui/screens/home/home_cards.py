"""The cards on Home's table: the club, the match to continue, and three things to do next."""

import datetime
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QBoxLayout, QFrame, QPushButton, QWidget

from domino_desktop.career import daily
from domino_desktop.club.challenges import challenge_of
from domino_desktop.club.words import title_of
from domino_desktop.engine.layout import Layout
from domino_desktop.engine.seating import regulars_seated
from domino_desktop.storage.entries import Summary
from domino_desktop.text import _, ngettext
from domino_desktop.text.games import game_name
from domino_desktop.text.names import Names
from domino_desktop.text.regulars import regular_line, regular_name
from domino_desktop.text.words import level_name, standings
from domino_desktop.ui.art.bone_art import paint_bone_at
from domino_desktop.ui.art.icons import paint_icon
from domino_desktop.ui.art.portraits import portrait_label
from domino_desktop.ui.art.text_painting import slab, write
from domino_desktop.ui.art.theme import GAP, Theme
from domino_desktop.ui.progress.summaries import day_result_sentence, summary_words
from domino_desktop.ui.screens.home.club_banner import club_banner
from domino_desktop.ui.screens.home.home_facts import HomeFacts
from domino_desktop.ui.screens.home.still_life import CARDS_HEIGHT, still_life
from domino_desktop.ui.screens.home.unfinished import choose_unfinished
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.widgets.basic import button, column, frame, label, row
from domino_desktop.ui.widgets.cards import Card, Tiles
from domino_desktop.ui.widgets.diagram import paint_layout
from domino_desktop.ui.widgets.kept_picture import KeptPicture
from domino_desktop.ui.widgets.one_line import OneLine

_PICTURE = 52


def fill_table(
    screen: Screen, table: QBoxLayout, facts: HomeFacts, refresh: Callable[[], object]
) -> QPushButton | None:
    """Returns the button that continues a match, if there is one."""
    shell, theme, go = screen.shell, screen.theme, None
    table.addWidget(club_banner(theme, facts.standing, partial(shell.command, "club")))
    if (count := len(facts.unfinished)) > (facts.latest is not None):
        text = ngettext("{count} unfinished match", "{count} unfinished matches", count)
        choose = partial(choose_unfinished, screen, facts.unfinished, lambda _left: refresh())
        table.addLayout(row(None, button(theme, text.format(count=count), choose)))
    picture = (
        _table_picture(shell, facts.latest, facts.layout) if facts.latest else still_life(theme)
    )
    picture.setMinimumHeight(110)
    table.addWidget(picture, 1)
    if facts.latest:
        bar, go = _continue_bar(shell, facts.latest)
        table.addWidget(bar)
    cards = [
        _daily_card(shell, facts),
        _opponent_card(shell, facts),
        _lesson_card(shell, facts.lesson),
    ]
    line = row(Tiles(cards, theme.px(170), (3, 1), 10))
    line.addStrut(theme.px(CARDS_HEIGHT))
    table.addLayout(line)
    return go


def _table_picture(shell: Shell, summary: Summary, layout: Layout) -> QWidget:
    """The laid bones, straight on Home's cloth; or a hand of backs, until one has been played."""
    theme, unplayed = shell.theme.for_set(summary.rules.highest), int(summary.rules.has_hub)

    def paint(painter: QPainter, rect: QRectF) -> None:
        inside = rect.adjusted(GAP, GAP, -GAP, -2 * GAP)
        if len(layout.laid) > unplayed:
            paint_layout(painter, theme, summary.rules, layout, inside, 60 * theme.zoom)
            return
        size = min(inside.height() / 3, 52 * theme.zoom)
        for place in range(-2, 3):
            at = inside.center() + QPointF(1.4 * place, 0.12 * place**2) * size
            paint_bone_at(painter, theme, None, at, size, 90 + 9 * place)

    return KeptPicture(paint)


def _continue_bar(shell: Shell, summary: Summary) -> tuple[QFrame, QPushButton]:
    theme, words = shell.theme, summary_words(summary)
    go = button(theme, _("Continue"), partial(shell.resume, summary.id), "primary", "forward")
    go.setObjectName("continue")
    go.setAccessibleDescription(words)
    rival = next((each for each in regulars_seated(summary.players) if each), "")
    picture = rival or shell.profiles.picture_of(summary.players[-1].profile)
    scores = standings(Names.of(summary.rules, summary.players).sides, summary.scores)
    inside = row(portrait_label(picture, theme.px(44)), gap=10, margin=10)
    challenge = challenge_of(summary.details)
    title = OneLine(title_of(challenge) if challenge else game_name(summary.rules.game), "heading")
    inside.addLayout(column(title, OneLine(scores, "muted"), gap=0), 1)
    if shell.settings.has_large_text:
        return frame(column(inside, go, gap=0, margin=GAP)), go
    inside.addWidget(go)
    return frame(inside), go


def _daily_card(shell: Shell, facts: HomeFacts) -> Card:
    result = facts.calendar.results.get(facts.today)
    text = day_result_sentence(result) if result else _("Everyone gets the same bones today.")
    leaf = KeptPicture(partial(_paint_leaf, facts.today, result is not None))
    game = game_name(daily.rules_of(facts.today).game)
    open_it = partial(shell.command, "daily")
    return _card(shell.theme, _("Today’s deal"), leaf, game, text, open_it)


def _opponent_card(shell: Shell, facts: HomeFacts) -> Card:
    draft = facts.next_match
    rival = draft.players[1]
    picture = portrait_label(rival.regular, shell.theme.px(_PICTURE))
    about = f"{game_name(draft.rules.game)} · {level_name(draft.strength)}"
    card = _card(
        shell.theme,
        _("Next opponent"),
        picture,
        regular_name(rival.regular),
        about,
        lambda: shell.play(draft.start(), dealing=True),
    )
    card.setToolTip(regular_line(rival.regular))
    return card


def _lesson_card(shell: Shell, titles: tuple[str, str] | None) -> Card:
    """`titles` are the chapter's and the step's; None once the basics are done."""
    theme = shell.theme
    picture = KeptPicture(_paint_cap)
    if titles is None:
        done = _("Each of the other games has lessons too.")
        return _card(
            theme, _("Lessons"), picture, _("Well done"), done, partial(shell.command, "lessons")
        )
    chapter, step = titles
    if not shell.settings.lessons_offered:
        chapter = _("New to dominoes? Start here.")
    return _card(
        theme, _("Next lesson"), picture, step, chapter, partial(shell.command, "next_lesson")
    )


def _card(
    theme: Theme, kind: str, picture: QWidget, title: str, text: str, on_click: Callable[[], object]
) -> Card:
    picture.setFixedSize(theme.px(_PICTURE), theme.px(_PICTURE))
    top = row(picture)
    top.addWidget(label(kind), 1)
    inside = column(top, 4, label(title, "topic"), label(text, "caption"), None, gap=2, margin=10)
    return Card(kind, f"{title}. {text}", inside, on_click)


def _paint_leaf(day: datetime.date, is_done: bool, painter: QPainter, rect: QRectF) -> None:
    """A leaf of a tear-off calendar."""
    band = QRectF(0, 0, rect.width(), rect.height() * 0.28)
    page = rect.adjusted(0, band.height(), 0, 0)
    painter.fillRect(rect, QColor("#f4ecd8"))
    painter.fillRect(band, QColor("#17663a" if is_done else "#b8322a"))
    for share in (0.3, 0.7):
        ring = QRectF(rect.width() * (share - 0.04), 0, rect.width() * 0.08, band.height() * 0.6)
        slab(painter, ring.translated(0, band.height() * 0.2), "#f4ecd8", "#f4ecd8", 3)
    write(painter, page, str(day.day), "#20272a", page.height() * 0.76, bold=True)


def _paint_cap(painter: QPainter, rect: QRectF) -> None:
    slab(painter, rect.adjusted(1, 1, -1, -1), "#24609a", "#24609a", rect.width() / 2)
    inset = rect.width() * 0.19
    paint_icon(painter, "learn", "#ffffff", rect.adjusted(inset, inset, -inset, -inset))
