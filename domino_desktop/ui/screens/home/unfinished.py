"""The matches that were left unfinished. Only the player ever discards one."""

from collections.abc import Callable, Sequence
from functools import partial

from domino_desktop.career.store import Store
from domino_desktop.storage.entries import Summary
from domino_desktop.text import _
from domino_desktop.ui.progress.summaries import summary_words
from domino_desktop.ui.shell.screen import Screen
from domino_desktop.ui.widgets.basic import button, column, label, row
from domino_desktop.ui.widgets.local import moment_words
from domino_desktop.ui.widgets.scrolling import scrolled
from domino_desktop.ui.widgets.sheet import Sheet, confirm

_PAGE_SIZE = 30


def choose_unfinished(
    screen: Screen, matches: Sequence[Summary], changed: Callable[[tuple[Summary, ...]], object]
) -> None:
    shell, theme, rows = screen.shell, screen.theme, column()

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

    def list_from(start: int) -> None:
        """A page at a time, since hundreds of rows would be slow to build."""
        more.hide()
        for summary in matches[start : start + _PAGE_SIZE]:
            line, words = row(), summary_words(summary)
            when = label(moment_words(summary.played), "caption")
            line.addLayout(column(label(words, "strong"), when, gap=0), 1)
            go = button(theme, _("Continue"), partial(resume, summary.id))
            for each in (
                go,
                button(theme, _("Delete"), partial(discard, summary), "icon", "delete"),
            ):
                each.setAccessibleDescription(words)
                line.addWidget(each)
            rows.addLayout(line)
            if start and summary is matches[start]:
                go.setFocus()
        more.setVisible(rows.count() < len(matches))

    more = button(theme, _("Show more"), lambda: list_from(rows.count()))
    area = scrolled(column(rows, more, None))
    sheet = Sheet(screen, theme, _("Unfinished matches"), area)
    list_from(0)
    sheet.add_button(_("Close"))
    sheet.resize(min(theme.px(640), screen.width()), screen.height() * 3 // 4)
    sheet.open()
