"""The matches that were left unfinished. Only the player ever discards one."""

from collections.abc import Callable, Sequence
from functools import partial

from domino_desktop.storage.entries import Summary
from domino_desktop.storage.store import Store
from domino_desktop.text import _
from domino_desktop.text.words import game_name, side_names, standings
from domino_desktop.ui.look.local import moment_words
from domino_desktop.ui.look.scrolling import scrolled
from domino_desktop.ui.look.sheet import Sheet, confirm
from domino_desktop.ui.look.widgets import button, column, label, row
from domino_desktop.ui.screen import Screen

_MOST_LISTED = 100


def summary_words(summary: Summary) -> str:
    scores = standings(side_names(summary.rules, summary.players), summary.scores)
    return f"{game_name(summary.rules.game)} · {scores}"


def choose_unfinished(
    screen: Screen, matches: Sequence[Summary], changed: Callable[[tuple[Summary, ...]], object]
) -> None:
    shell, theme, rows = screen.shell, screen.theme, column()
    sheet = Sheet(screen, theme, _("Unfinished matches"), scrolled(rows))

    def resume(match_id: str) -> None:
        sheet.accept()
        shell.resume(match_id)

    def without(match_id: str, store: Store) -> tuple[Summary, ...]:
        store.delete(match_id)
        return store.unfinished()

    def discard(summary: Summary) -> None:
        sheet.accept()
        delete = partial(shell.controller.ask, screen, partial(without, summary.id), changed)
        confirm(screen, theme, _("Delete this match?"), summary_words(summary), _("Delete"), delete)

    for summary in matches[:_MOST_LISTED]:
        line = row()
        when = label(moment_words(summary.played), "caption")
        line.addLayout(column(label(summary_words(summary), "strong"), when, gap=0), 1)
        line.addWidget(button(theme, _("Continue"), partial(resume, summary.id)))
        line.addWidget(button(theme, _("Delete"), partial(discard, summary), "icon", "delete"))
        rows.addLayout(line)
    rows.addStretch()
    sheet.add_button(_("Close"))
    sheet.resize(min(theme.px(640), screen.width()), screen.height() * 3 // 4)
    sheet.open()
