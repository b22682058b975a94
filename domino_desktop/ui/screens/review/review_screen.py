"""Steps through a match beside the chance of winning, with a grade for every choice."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent

from domino_desktop.ai.bridge.beliefs import known_lacks
from domino_desktop.coach.grades import grade_name
from domino_desktop.coach.reviewed_match import ReviewedMatch
from domino_desktop.engine.moves import Move
from domino_desktop.engine.view import Event
from domino_desktop.text import _
from domino_desktop.text.events import last_sentence, move_words
from domino_desktop.text.names import Names
from domino_desktop.text.results import result_lines
from domino_desktop.text.words import named, read_aloud
from domino_desktop.ui.printing.match_sheet import match_sheet
from domino_desktop.ui.screens.review.findings_panel import FindingsPanel
from domino_desktop.ui.screens.review.move_page import MovePage
from domino_desktop.ui.screens.review.summary import (
    idea_lines,
    luck_at,
    others_summary,
    own_summary,
    summary_lines,
)
from domino_desktop.ui.shell import routes
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.table.move_buttons import button_offers
from domino_desktop.ui.table.table_state import Marks, table_state_of
from domino_desktop.ui.table.table_with_panel import TableScreen
from domino_desktop.ui.widgets.basic import Part, button, clear, column, row
from domino_desktop.ui.widgets.controls import Switch
from domino_desktop.ui.widgets.prompt_box import Offer

_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class Page(Enum):
    SUMMARY = auto()
    MOVE = auto()
    TRYING = auto()
    """The player is looking for a better move, and the table takes one."""


class Review(TableScreen):
    """At each stop the table is as it was before a move, which is drawn as an arrow."""

    panel_width = 350

    def __init__(self, shell: Shell, reviewed: ReviewedMatch, at: int | None = None) -> None:
        super().__init__(shell)
        theme = self.theme
        self.reviewed, self._match, self._states = reviewed, reviewed.match, reviewed.states
        self._names = Names.of(self._match.rules, self._match.players)
        self._seat = reviewed.people[0]
        self.at, self.page = 0, Page.SUMMARY
        self._hands = Switch(theme, _("Show all hands"), False, lambda _on: self._show())
        self._summary, self._others = column(gap=6), column(gap=4)
        self._chart = FindingsPanel(shell, reviewed, self._names, self.go, self._found)
        self.move_page = MovePage(shell, self.table)
        self._fault = button(theme, _("Next mistake"), self._go_to_fault)
        self._fault.setEnabled(False)
        steps = row(
            button(theme, _("Previous move"), lambda: self._step(-1), "icon", "back"),
            button(theme, _("Next move"), lambda: self._step(1), "icon", "forward"),
            gap=2,
        )
        self._onward = button(theme, _("Next turning point"), self._go_onward, "primary")
        body = column(self._summary, self.move_page, self._chart, self._others, self._hands)
        body.addStretch()
        head = self.header(_("Review"), button(theme, _("Summary"), self.sum_up, "icon", "scores"))
        roomy = self._fault.fontMetrics().horizontalAdvance(self._fault.text()) < theme.px(125)
        if roomy:
            steps.addWidget(self._fault, 1)
        foot: list[Part] = [self._onward, steps] if roomy else [self._onward, self._fault, steps]
        self._area = self.fill_panel([head], body, foot)
        self.table.table_scene.offers_run = False
        self.table.installEventFilter(self)
        self.table.move_chosen.connect(self.try_move)
        self.table.confirmed.connect(self._confirm)
        self._found()
        if at is not None:
            self.go(at)

    def reopen(self) -> Screen:
        screen = Review(self.shell, self.reviewed)
        screen._hands.setChecked(self._hands.isChecked())
        screen.at, screen.page = self.at, self.page
        screen._show()
        return screen

    def commands(self) -> dict[str, Callable[[], object]]:
        return {
            "save": partial(self.shell.files.save_record, self._match),
            "print": lambda: self.shell.open(routes.Print(match_sheet(self._match))),
        }

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        pressed = event.type() == QEvent.Type.KeyPress and self.page is not Page.TRYING
        if pressed and isinstance(event, QKeyEvent) and event.key() in _STEPS:
            self._step(_STEPS[event.key()])
            return True
        return False

    def sum_up(self) -> None:
        self.page = Page.SUMMARY
        self._show()

    def go(self, at: int, page: Page = Page.MOVE) -> None:
        at = max(0, min(at, len(self._states) - 1))
        events, stepped = (
            self._states[at].events,
            at == self.at + 1 and page is self.page is Page.MOVE,
        )
        self.at, self.page = at, page
        self._show(events[-1].move if stepped and events else None)
        if page is Page.TRYING:
            self.table.setFocus()

    def try_move(self, move: Move) -> None:
        event, verdict = self.reviewed.event_at(self.at), self.reviewed.verdict_at(self.at)
        if self.page is Page.TRYING and event and verdict:
            self._lay_table()
            view, names = self._states[self.at].view(event.seat), self._names.seen_by(event.seat)
            self.move_page.judge_try(view, move, event.move, verdict, names, self._reveal)

    def _step(self, step: int) -> None:
        self.go(self.at + step * (self.page is not Page.SUMMARY))

    def _show(self, acted: Move | None = None, praise: str = "") -> None:
        event = self.reviewed.event_at(self.at)
        if event and event.seat in self.reviewed.people:
            self._seat = event.seat
        self._lay_table(acted)
        self._chart.point_at(self.at)
        clear(self._summary)
        clear(self._others)
        self.move_page.setVisible(self.page is not Page.SUMMARY)
        self._hands.setVisible(self.page is Page.MOVE)
        onward = _("Next turning point") if self.reviewed.untried() else _("Back to the summary")
        self._onward.setText(onward)
        self._onward.setAccessibleName(onward)
        self._onward.setVisible(self.page is Page.MOVE and self.at in self.reviewed.tried)
        self._area.verticalScrollBar().setValue(0)
        if self.page is Page.SUMMARY:
            self._show_summary()
        elif event and self.page is Page.TRYING:
            self._ask_for_better(event)
        elif event:
            self._tell_of(event, praise)
        elif self._states[self.at].turn is None:
            title, *lines = result_lines(self._states[self.at].view(self._seat), self._names)
            self.move_page.say(title, lines)
        else:
            play_on = Offer(_("Play on from here"), self._play_on)
            self.move_page.say(_("The record ends here."), [], [play_on])

    def _lay_table(self, acted: Move | None = None) -> None:
        state = self._states[-1 if self.page is Page.SUMMARY else self.at]
        view, trying = state.view(self._seat), self.page is Page.TRYING
        shown = self._hands.isChecked() and not trying
        table_state = table_state_of(
            view,
            self._names,
            active=trying,
            players=self._match.players,
            portraits=[
                self.shell.profiles.picture_of(each.profile) for each in self._match.players
            ],
            hands=state.hands if shown else None,
            scores=state.scores,
            lacks=known_lacks(view) if trying else (),
            prompt=_("Round {number}").format(number=state.number),
            barred=_("This is a review. Step through it with the arrows beside the table."),
        )
        self.table.motion.finish()
        self.table.present(table_state, acted)

    def _show_summary(self) -> None:
        self.move_page.say("")
        if not (findings := self.reviewed.findings):
            return
        names, try_point = self._names, partial(self.go, page=Page.TRYING)
        for seat in self.reviewed.people:
            parts = own_summary(
                self.theme, findings, names, seat, self.reviewed.tried, try_point, self.shell.open
            )
            self._summary.addLayout(column(*parts, gap=6))
        others = [seat for seat in range(names.rules.players) if seat not in self.reviewed.people]
        self._others.addLayout(column(*others_summary(findings, names, others), gap=4))
        lines = (
            line for seat in self.reviewed.people for line in summary_lines(findings, names, seat)
        )
        ideas = (
            named(heading, idea.name)
            for seat in self.reviewed.people
            for idea, heading in idea_lines(findings, names, seat)
        )
        self.shell.speak(read_aloud([*lines, *ideas]))

    def _ask_for_better(self, event: Event) -> None:
        state, names = self._states[self.at], self._names.seen_by(event.seat)
        if event.lay:
            words = _("Here you played the {move}. Make a better move on the table.")
        else:
            words = _("Here you chose to {move}. Make a better move on the table.")
        made = words.format(move=move_words(event.move, names, state.layout))
        offers = [
            *button_offers(state.legal_moves(), self.try_move),
            Offer(_("Show me"), self._reveal),
        ]
        self.move_page.say(_("Find a better move"), [made], offers)

    def _reveal(self, praise: str = "") -> None:
        self.reviewed.tried.add(self.at)
        self.page = Page.MOVE
        if praise:
            self.shell.sound("correct")
        self._show(praise=praise)
        self.table.setFocus()

    def _tell_of(self, event: Event, praise: str) -> None:
        before, after = self._states[self.at : self.at + 2]
        open_to_us = event.seat == self._seat or self._hands.isChecked()
        said = last_sentence(after.view(self._seat), self._names)
        verdict, untried = self.reviewed.verdict_at(self.at), self.reviewed.untried()
        faulty = bool(verdict and verdict.is_fault)
        self.table.mark(Marks(move=(event if open_to_us else event.public).move, warning=faulty))
        self.table.table_scene.reveal_guides(0.3 * self.table.motion.busy)
        if verdict and self.at in untried:
            offers = [
                Offer(_("Find a better move"), partial(self.go, self.at, Page.TRYING), True),
                Offer(_("Show me"), self._reveal),
            ]
            self.move_page.say(grade_name(verdict.grade), [said], offers)
            return
        offers = [
            Offer(_("Try again from here") if faulty else _("Play on from here"), self._play_on)
        ]
        lines = [_("It is the only move.")] * (len(before.legal_moves()) == 1)
        if (findings := self.reviewed.findings) and not faulty:
            lines += luck_at(findings, self.at, self._names, self._seat)
        self.move_page.say(praise or ("" if faulty else said), lines, offers)
        if verdict:
            self.move_page.explain(before.view(event.seat), event.move, verdict, self._names)

    def _go_onward(self) -> None:
        if untried := self.reviewed.untried():
            self.go(next((at for at in untried if at > self.at), untried[0]), Page.TRYING)
        else:
            self.sum_up()

    def _confirm(self) -> None:
        if self.page is Page.SUMMARY and (untried := self.reviewed.untried()):
            self.go(untried[0], Page.TRYING)
        elif self._onward.isVisible():
            self._go_onward()
        else:
            self.move_page.buttons.take_primary()

    def _found(self) -> None:
        self._fault.setEnabled(bool(self.reviewed.faults()))
        self._show()

    def _go_to_fault(self) -> None:
        faults, passed = self.reviewed.faults(), self.at - (self.page is Page.SUMMARY)
        self.go(next((at for at in faults if at > passed), faults[0]))

    def _play_on(self) -> None:
        go_back = routes.BackToReview(self.reviewed, self.at)
        self.shell.play(self.reviewed.copy_to_play(self.at, self._seat), way_back=go_back)
