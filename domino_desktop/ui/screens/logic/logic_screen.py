"""The screen of logic boards: sets a board, gives its hints, and keeps what the player does."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from domino_desktop.career.store import Store
from domino_desktop.career.trophies import Trophy, logic_cabinet
from domino_desktop.logic import first_board
from domino_desktop.logic.attempt import Attempt, Origin
from domino_desktop.logic.hints import Hint, hint_for
from domino_desktop.logic.maker import Puzzle
from domino_desktop.logic.session import Session
from domino_desktop.storage.progress import BoardInPlay, SolvedBoard
from domino_desktop.text import _
from domino_desktop.text.words import read_aloud
from domino_desktop.ui.printing.logic_sheet import logic_sheet
from domino_desktop.ui.screens.logic import spoken
from domino_desktop.ui.screens.logic.board_input import BoardInput
from domino_desktop.ui.screens.logic.board_view import Pointers
from domino_desktop.ui.screens.logic.choices import Choices
from domino_desktop.ui.screens.logic.panel_cards import (
    Words,
    legend_card,
    trophy_card,
    words_card,
    words_for,
)
from domino_desktop.ui.screens.logic.supply import Supply, making_sheet
from domino_desktop.ui.shell import routes
from domino_desktop.ui.shell.panel_screen import PanelScreen
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.widgets.basic import button, clear, column, row
from domino_desktop.ui.widgets.day_watch import DayWatch
from domino_desktop.ui.widgets.letter_keys import key_of
from domino_desktop.ui.widgets.one_gesture import need_fresh_press
from domino_desktop.ui.widgets.scrolling import reveal
from domino_desktop.ui.widgets.sheet import confirm

_ON_A_SHEET = {1: 7, 2: 6, 3: 5, 4: 4, 5: 4}
"""By level. They fill about two pages."""
_SLOW_TO_MAKE = 5


class LogicScreen(PanelScreen):
    panel_width = 340

    def __init__(self, shell: Shell, session: Session) -> None:
        board = BoardInput(shell)
        super().__init__(shell, board)
        board.changed.connect(self._change)
        theme, self.board, self.session = self.theme, board, session
        self.attempt: Attempt | None = None
        self.hint: Hint | None = None
        self._has_told_why, self._told = False, ""
        self._supply = Supply(shell.controller, self, session)
        self._cancel_print: Callable[[], object] = lambda: None
        self._choices = choices = Choices(
            theme, session, not shell.settings.has_large_text, self._set_board
        )
        self._card, self._legend = column(), legend_card(theme)
        self._main = button(theme, _("Hint"), self._press_main, "primary")
        self._tools = {
            name: button(theme, text, partial(self._use_tool, name), "icon", icon)
            for name, text, icon in (
                ("undo", _("Undo"), "undo"),
                ("redo", _("Redo"), "redo"),
                ("clear", _("Take all the bones off"), "again"),
                ("print", _("Print a sheet of boards"), "print"),
                ("skip", _("Try another board"), "last"),
            )
        }
        need_fresh_press(self._main, self._tools["skip"])
        first, *others = self._tools.values()
        tools = row(first, *(part for each in others for part in (None, each)), gap=0)
        head, actions = self.header(_("Logic boards")), column(tools, self._main)
        picking = column(choices.kinds, choices.levels)
        task = column(column(choices.name, choices.about, gap=0), self._card, self._legend)
        if self.shell.settings.has_large_text:
            self.fill_panel([head], column(task, None, picking, choices.tally), [actions])
        else:
            self.fill_panel([head], column(picking, task, None, choices.tally), [actions])
        DayWatch(self, lambda: choices.show(self.attempt))
        self._show(None)

    def reopen(self) -> Screen:
        return LogicScreen(self.shell, self.session)

    def entered(self) -> None:
        """It reads afresh, since the profile may have changed, or a backup been restored."""
        super().entered()
        profile = self.shell.settings.profile

        def read(store: Store) -> tuple[Sequence[BoardInPlay], Sequence[SolvedBoard]]:
            return store.progress(BoardInPlay, profile), store.progress(SolvedBoard, profile)

        def take(stored: tuple[Sequence[BoardInPlay], Sequence[SolvedBoard]]) -> None:
            if attempt := self.session.read(profile, *stored):
                self._begin(attempt)
            else:
                self._set_board()
            self._supply.go_on()

        if self.session.profile != profile:
            self._show(None)
        self.shell.controller.ask(self, read, take)

    def left(self) -> None:
        self._supply.pause()
        self._cancel_print()

    def settings_changed(self) -> None:
        if self.session.profile not in (None, self.shell.settings.profile):
            self.entered()

    def commands(self) -> dict[str, Callable[[], object]]:
        found: dict[str, Callable[[], object]] = {"print": self._print}
        if attempt := self.attempt:
            if not attempt.origin.day:
                found["skip"] = partial(self._give_up, attempt)
            if attempt.laid:
                found["clear"] = lambda: self._change(attempt.take_off(*attempt.board.bones))
            if not attempt.is_solved:
                found["hint"] = self._press_hint
                if attempt.at:
                    found["undo"] = lambda: self._change(attempt.stepped(-1))
                if attempt.can_redo:
                    found["redo"] = lambda: self._change(attempt.stepped(1))
        return found

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, is_solved = key_of(event), self.attempt and self.attempt.is_solved
        if key == Qt.Key.Key_H and not event.isAutoRepeat():
            self._press_hint()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and is_solved:
            if not event.isAutoRepeat():
                self._press_main()
        else:
            event.ignore()

    def _use_tool(self, name: str) -> None:
        self.commands().get(name, lambda: None)()

    def _press_main(self) -> None:
        """A hint, or the next board: today's, while any is unsolved and today's are chosen."""
        attempt, session = self.attempt, self.session
        if attempt and attempt.is_solved:
            wants_daily = session.daily or attempt.origin == first_board.ORIGIN
            session.choose_kind(daily=wants_daily and bool(session.unsolved_dailies))
            self._set_board()
            self.board.setFocus()
        else:
            self._press_hint()

    def _set_board(self) -> None:
        if kept := self.session.kept:
            self._begin(kept)
        else:
            self._new_board()

    def _give_up(self, attempt: Attempt) -> None:
        if attempt.laid and not attempt.is_solved:
            title, text = _("Leave this board?"), _("You will not be able to come back to it.")
            confirm(self, self.theme, title, text, _("Try another board"), self._new_board)
        else:
            self._new_board()

    def _new_board(self) -> None:
        level = self.session.level
        if self.session.profile == self.shell.settings.profile:
            self._show(None)
            today = Origin.daily(level, date.today())
            self._supply.fetch(
                today if self.session.daily else Supply.next_origin(level), self._begin
            )

    def _begin(self, attempt: Attempt) -> None:
        self._supply.forget_request()
        self._keep(attempt)
        told = self._show(attempt)
        self.shell.announce(read_aloud([self._choices.name.text(), spoken.opening(attempt)]))
        self._speak(told)
        self._announce_marked()

    def _keep(self, attempt: Attempt) -> None:
        entries = self.session.keep(attempt)
        profile, is_solved = entries[0].profile, attempt.is_solved

        def save(store: Store) -> list[Trophy]:
            """Gives the trophies that this earns."""
            had = logic_cabinet(store.progress(SolvedBoard, profile) if is_solved else ())
            store.join_progress(entries)
            has = logic_cabinet(store.progress(SolvedBoard, profile) if is_solved else ())
            return [each for each in has.earned if each not in had.earned]

        def award(trophies: list[Trophy]) -> None:
            for trophy in trophies if self.attempt is attempt else ():
                self._card.addWidget(card := trophy_card(self.theme, trophy))
                reveal(card)
                self.shell.announce(card.accessibleName())

        self.shell.controller.ask(self, save, award)

    def _change(self, attempt: Attempt) -> None:
        before = self.attempt or attempt
        if attempt.laid == before.laid:
            self.board.refresh()
            return
        self._keep(attempt)
        was_told, told = self._told, self._show(attempt)
        self.shell.sound("place" if len(attempt.laid) >= len(before.laid) else "draw")
        self.shell.announce(spoken.change_sentence(before, attempt))
        if told != was_told:
            self._speak(told)
            self._announce_marked()
        if attempt.is_solved:
            self.shell.sound("win")
            self.board.celebrate()

    def _press_hint(self) -> None:
        attempt, hint = self.attempt, self.hint
        if not attempt or attempt.is_solved:
            return
        if hint is None:
            self.attempt = attempt = replace(attempt, hints=attempt.hints + 1)
            self._keep(attempt)
            self.hint = hint = hint_for(attempt.board, attempt.solution, attempt.laid)
            self.board.present(attempt, Pointers(hint.squares, hint.bones))
            self._speak(self._tell(Words(_("Where to look"), [hint.nudge]), _("Tell me why")))
            self._announce_marked()
        elif not self._has_told_why:
            self._has_told_why = True
            marked = hint.squares if hint.is_correction else ()
            self.board.present(attempt, Pointers(marked, hint.bones, hint.pencil))
            onward = _("Put it right") if hint.is_correction else _("Lay the bone")
            self._speak(self._tell(Words(_("Why"), hint.reasons), onward))
            if hint.pencil.letters:
                self.shell.announce(read_aloud(spoken.letters_words(hint.pencil)))
        else:
            self._change(attempt.lay(hint.place) if hint.place else attempt.take_off(hint.bone))

    def _show(self, attempt: Attempt | None) -> str:
        """None while a board is being made. Gives the words on the card."""
        self.attempt, self.hint, self._has_told_why = attempt, None, False
        self._choices.show(attempt)
        possible = self.commands()
        for name, tool in self._tools.items():
            if tool.hasFocus() and name not in possible:
                self.board.setFocus()
            tool.setEnabled(name in possible)
        lesson = first_board.next_lesson(attempt) if attempt else None
        self.board.present(attempt, lesson and Pointers(lesson[1].squares, (lesson[1].bone,)))
        onward = _("Next board") if attempt and attempt.is_solved else _("Hint")
        return self._tell(words_for(attempt, self.session) if attempt else None, onward)

    def _tell(self, words: Words | None, main_button: str) -> str:
        """Without words, the legend is shown."""
        self._main.setText(main_button)
        self._main.setAccessibleName(main_button)
        leads_on = self.hint or (self.attempt and self.attempt.is_solved)
        self._main.setProperty("role", "primary" if leads_on else "plain")
        self._main.style().polish(self._main)
        clear(self._card)
        self._legend.setVisible(words is None)
        self._told = read_aloud([words.heading, *words.paragraphs]) if words else ""
        if words:
            self._card.addWidget(card := words_card(words))
            reveal(card)
        return self._told

    def _announce_marked(self) -> None:
        if squares := self.board.pointers.squares:
            sentence = _("These squares are marked: {squares}.")
            self.shell.announce(sentence.format(squares=spoken.squares_words(squares)))

    def _speak(self, words: str) -> None:
        """The card's words are read aloud too. The rest is for a screen reader alone."""
        if words:
            self.shell.speak(words)

    def _print(self) -> None:
        def show(made: list[Puzzle]) -> None:
            self.shell.open(routes.Print(logic_sheet(made)))

        self._cancel_print()
        if self.session.level >= _SLOW_TO_MAKE:
            self.shell.notify(_("Making a sheet of boards…"))
        job = making_sheet(self.session.level, _ON_A_SHEET[self.session.level])
        self._cancel_print = self.shell.controller.work(self, job, show)
