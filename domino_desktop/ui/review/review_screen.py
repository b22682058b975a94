"""Steps through a match beside the chance of winning, with a grade for every choice."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QProgressBar

from domino_desktop.coach.grades import Grade, grade_name
from domino_desktop.coach.review import Findings, review, states_of
from domino_desktop.coach.sentences import explain
from domino_desktop.engine.match import Aid, Match, Player
from domino_desktop.engine.rules import Drawing
from domino_desktop.engine.view import Event
from domino_desktop.text import _
from domino_desktop.text.moves import event_words, move_words
from domino_desktop.text.words import seat_names, side_names, standings
from domino_desktop.ui.look.controls import Switch
from domino_desktop.ui.look.local import percent_words
from domino_desktop.ui.look.prompt_box import Offer, PromptBox
from domino_desktop.ui.look.widgets import button, clear, column, label, row
from domino_desktop.ui.match.result_card import result_lines
from domino_desktop.ui.review.findings import chance_chart, signed, summary_card
from domino_desktop.ui.screen import Screen, Shell
from domino_desktop.ui.table.table_screen import TableScreen
from domino_desktop.ui.table.tableau import Marks, tableau_of

_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class Review(TableScreen):
    """At each stop the table is as the mover saw it, with the move drawn as an arrow."""

    panel_width = 350

    def __init__(
        self, shell: Shell, match: Match, match_id: str = "", findings: Findings | None = None
    ) -> None:
        super().__init__(shell)
        theme = self.theme
        self._match, self._match_id, self._states = match, match_id, states_of(match)
        self._names = seat_names(match.players)
        self._sides = side_names(match.rules, match.players)
        self._seat = next((seat for seat, each in enumerate(match.players) if not each.level), 0)
        self.findings: Findings | None = None
        self.at = 0
        self._move_cursor: Callable[[int], object] = lambda _at: None
        self._hands = Switch(theme, _("Show all hands"), False, lambda _on: self.go(self.at))
        self._results = column()
        self._cancel: Callable[[], object] = lambda: None
        draws = Switch(
            theme,
            _("Advise drawing even when a bone fits"),
            shell.settings.coach_draws,
            self._set_draws,
        )
        self.prompt_box = PromptBox(theme)
        steps = row(
            button(theme, _("Previous move"), lambda: self.go(self.at - 1), "icon", "back"),
            button(theme, _("Next move"), lambda: self.go(self.at + 1), "icon", "forward"),
            gap=2,
        )
        self._fault = button(theme, _("Next mistake"), self._go_to_fault)
        self._fault.setEnabled(False)
        roomy = self._fault.fontMetrics().horizontalAdvance(self._fault.text()) < theme.px(125)
        if roomy:
            steps.addWidget(self._fault, 1)
        body = column(draws, self.prompt_box, self._results, self._hands, None)
        self.fill_panel(
            [self.header(_("Review"))], body, [steps] if roomy else [self._fault, steps]
        )
        draws.setVisible(match.rules.drawing is Drawing.FREE and bool(match.rules.multiples))
        self.table.installEventFilter(self)
        self.go(0)
        if findings:
            self._found(findings)
        else:
            self._begin()

    def reopen(self) -> Screen:
        screen = Review(self.shell, self._match, self._match_id, self.findings)
        screen._hands.setChecked(self._hands.isChecked())
        screen.go(self.at)
        return screen

    def commands(self) -> dict[str, Callable[[], object]]:
        return {
            "save": partial(self.shell.files.save_record, self._match),
            "picture": partial(self.shell.files.save_picture, self.table),
        }

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        pressed = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress
        if pressed and isinstance(event, QKeyEvent) and event.key() in _STEPS:
            self.go(self.at + _STEPS[event.key()])
            return True
        return False

    def go(self, at: int) -> None:
        at = max(0, min(at, len(self._states) - 1))
        state, event = self._states[at], self._event_after(at)
        stepped = at == self.at + 1 and bool(state.events)
        self.at = at
        if event and self._match.players[event.seat].level is None:
            self._seat = event.seat
        shown = self._hands.isChecked()
        if event and event.seat != self._seat and not shown:
            event = event.public
        scores = standings(self._sides, state.scores)
        tableau = tableau_of(
            state.view(self._seat),
            self._names,
            active=False,
            players=self._match.players,
            hands=state.hands if shown else None,
            prompt=f"{_('Round {number}').format(number=state.number)} · {scores}",
            barred=_("This is a review. Step through it with the arrows beside the table."),
        )
        self.table.motion.finish()
        self.table.present(tableau, state.events[-1].move if stepped else None)
        self._move_cursor(at)
        if event:
            self._tell_of(event)
        elif state.turn is None:
            title, *lines = result_lines(state.view(self._seat), self._names, self._sides)
            self._say(title, lines, [])
        else:
            self._say(
                _("The record ends here."), [], [Offer(_("Play on from here"), self._try_again)]
            )

    def _event_after(self, at: int) -> Event | None:
        following = self._states[at + 1 : at + 2]
        return following[0].events[-1] if following and following[0].events else None

    def _tell_of(self, event: Event) -> None:
        lines, marks = [], Marks(move=event.move)
        offers = [Offer(_("Play on from here"), self._try_again)]
        frames = self.findings.frames[self.at : self.at + 2] if self.findings else ()
        side = self._match.rules.side_of(event.seat)
        if frames and (verdict := frames[1].verdict):
            lines.append(f"{grade_name(verdict.grade)}.")
            if verdict.is_fault:
                better, loss = move_words(verdict.best), percent_words(verdict.loss, 1)
                lines[0] += " " + _("Better: {move}, by {loss}.").format(move=better, loss=loss)
                lines += explain(frames[0].state.view(event.seat), verdict.best, self._names)[:2]
                offers = [Offer(_("Try again from here"), self._try_again, primary=True)]
                marks = replace(marks, better=verdict.best)
            elif verdict.grade is Grade.GOOD:
                lines.append(_("About as good: {move}.").format(move=move_words(verdict.best)))
        elif frames and len(frames[0].state.legal_moves()) == 1:
            lines.append(_("It is the only move."))
        elif frames:
            lines.append(_("A draw by choice is graded only while the switch above is on."))
        if frames and frames[1].luck:
            lines.append(_("Luck of this draw: {luck}").format(luck=signed(frames[1].luck[side])))
        if frames and frames[0].luck and not frames[0].state.events:
            lines.append(_("Luck of this deal: {luck}").format(luck=signed(frames[0].luck[side])))
        self.table.mark(marks)
        self.table.table.reveal_guides(0.3 * self.table.motion.busy)
        self._say(event_words(event, self._names), lines, offers)

    def _say(self, title: str, lines: list[str], offers: list[Offer]) -> None:
        self.prompt_box.set(title, lines, offers)
        self.shell.announce(" ".join((f"{title}.", *lines)))

    def _set_draws(self, on: bool) -> None:
        self.shell.change_settings(coach_draws=on)
        self._begin()
        self.go(self.at)

    def _begin(self) -> None:
        self._cancel()
        self.findings, self._move_cursor = None, lambda _at: None
        self._fault.setEnabled(False)
        bar = QProgressBar(maximum=100, textVisible=False)
        bar.setAccessibleName(_("Reviewing the moves…"))
        clear(self._results)
        self._results.addLayout(column(label(_("Reviewing the moves…"), "muted"), bar))
        job = review(self._match)
        self._cancel = self.shell.controller.work(
            self, job, self._found, lambda share: bar.setValue(round(100 * share))
        )

    def _found(self, findings: Findings) -> None:
        self.findings = findings
        clear(self._results)
        side = self._match.rules.side_of(self._seat)
        title = _("Chance to win the match: {name}").format(name=self._sides[side])
        chart = chance_chart(self.theme, title, findings, side, self._names)
        chart.clicked.connect(self.go)
        self._move_cursor = chart.rule(x=self.at).setPos
        self._results.addLayout(column(label(title, "caption"), chart, gap=0))
        self._results.addWidget(summary_card(findings, self._match.rules, self._names))
        self._fault.setEnabled(bool(self._faults()))
        if self._match_id:
            accuracy = [findings.accuracy(seat) for seat in range(len(self._names))]
            match_id = self._match_id
            self.shell.controller.ask(self, lambda store: store.set_accuracy(match_id, accuracy))
        self.go(self.at)

    def _faults(self) -> list[int]:
        """The people's, if they made any, and otherwise anyone's."""
        frames = self.findings.frames if self.findings else ()
        faults = [
            at - 1 for at, each in enumerate(frames) if each.verdict and each.verdict.is_fault
        ]
        players = self._match.players
        return [at for at in faults if not players[self._states[at].turn or 0].level] or faults

    def _go_to_fault(self) -> None:
        faults = self._faults()
        self.go(next((at for at in faults if at > self.at), faults[0]))

    def _try_again(self) -> None:
        """If the computer made the mistake, it changes seats with the player."""
        state, players = self._states[self.at], list(self._match.players)
        seat = state.turn or 0
        if players[seat].level:
            mine = players[self._seat] if not players[self._seat].level else Player()
            players[self._seat], players[seat] = players[seat], mine
        aids = self._match.aids | {Aid.UNDO}
        shell, at, known = self.shell, self.at, (self._match, self._match_id, self.findings)

        def go_back() -> None:
            screen = Review(shell, *known)
            shell.push(screen)
            screen.go(at)

        shell.try_again(replace(self._match.at(state), players=tuple(players), aids=aids), go_back)
