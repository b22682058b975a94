"""A page of finished matches, each to review, export or delete."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from domino_desktop.career.history import PAGE_SIZE, PastMatch
from domino_desktop.text import _
from domino_desktop.ui.art.text_painting import width_of
from domino_desktop.ui.art.theme import GAP
from domino_desktop.ui.progress.cards import empty_card
from domino_desktop.ui.progress.summaries import summary_words
from domino_desktop.ui.screens.stats.overview import notes_words, result_word
from domino_desktop.ui.shell.screen import Screen
from domino_desktop.ui.widgets.basic import button, column, frame, label, row
from domino_desktop.ui.widgets.local import moment_words, percent_words
from domino_desktop.ui.widgets.sheet import confirm


def past_page(
    screen: Screen,
    number: int,
    turn_to: Callable[[int], object],
    reload: Callable[[], object],
    matches: Sequence[PastMatch],
) -> QWidget:
    if not matches and not number:
        return empty_card(
            _("No finished match fits here yet. Play one to the end to see it charted.")
        )
    newer = button(screen.theme, _("Newer"), partial(turn_to, number - 1))
    older = button(screen.theme, _("Older"), partial(turn_to, number + 1))
    newer.setEnabled(number > 0)
    older.setEnabled(len(matches) == PAGE_SIZE)
    lines = [_line(screen, past, reload) for past in matches]
    paging = [row(None, newer, older, None)] if newer.isEnabled() or older.isEnabled() else []
    return frame(column(*lines, *paging, None, gap=6), "bare")


def _line(screen: Screen, past: PastMatch, reload: Callable[[], object]) -> QFrame:
    shell, theme, outcome = screen.shell, screen.theme, past.outcome
    match_id, title = outcome.match_id, summary_words(past.summary)

    def save() -> None:
        screen.use_stored(match_id, shell.files.save_record)

    def delete() -> None:
        shell.controller.ask(screen, lambda store: store.delete(match_id), lambda _none: reload())

    facts = [moment_words(datetime.fromisoformat(outcome.date)), notes_words(outcome)]
    if outcome.accuracy is not None:
        facts.append(f"{_('Accuracy')} {percent_words(outcome.accuracy / 100)}")
    verdict = label(result_word(outcome), "good" if outcome.won else "muted")
    font, results = theme.font(bold=True), (_("Won"), _("Lost"), verdict.text())
    verdict.setMinimumWidth(round(max(width_of(word, font) for word in results)) + GAP)
    heading = label(title, "strong")
    words = column(heading, label(" · ".join(filter(None, facts)), "caption"), gap=0)
    if past.deal_number:
        number = _("Deal number {number}").format(number=past.deal_number)
        heading.setToolTip(number)
        heading.setAccessibleDescription(number)
    ask = partial(confirm, screen, theme, _("Delete this match?"), title, _("Delete"), delete)
    inside = row(GAP, verdict, margin=GAP)
    inside.addLayout(words, 1)
    for each in (
        button(theme, _("Review"), partial(screen.review_stored, match_id)),
        button(theme, _("Save the record"), save, "icon", "save"),
        button(theme, _("Delete"), ask, "icon", "delete"),
    ):
        each.setAccessibleDescription(title)
        inside.addWidget(each)
    return frame(inside)
