"""Where a teacher writes a lesson pack. The pack is kept in the settings as it goes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer

from domino_desktop.coach.lessons import question_edits as edits
from domino_desktop.coach.lessons.attempt import moves_named
from domino_desktop.coach.lessons.course import lesson_names
from domino_desktop.coach.lessons.facts import ENDS
from domino_desktop.coach.lessons.pack import MOST_QUESTIONS, TITLE_LIMIT, Pack, Question
from domino_desktop.coach.lessons.pack_file import write_pack
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.engine.match import Match
from domino_desktop.engine.moves import Lay, Move
from domino_desktop.text import _
from domino_desktop.text.names import isolated
from domino_desktop.ui.screens.learn.pack_files import (
    choose_pack,
    print_pack,
    save_pack,
)
from domino_desktop.ui.screens.learn.position_picker import bare_table
from domino_desktop.ui.screens.learn.question_form import QuestionForm, text_field
from domino_desktop.ui.screens.learn.question_sources import source_cards
from domino_desktop.ui.shell import routes
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.table.table_screen import TableScreen
from domino_desktop.ui.table.table_state import Marks, table_state_of
from domino_desktop.ui.widgets.basic import button, clear, column, label, row
from domino_desktop.ui.widgets.controls import Picker
from domino_desktop.ui.widgets.sheet import confirm

_MOST_CHARACTERS = 400_000
"""Of a pack's text, so that it fits in the settings."""
_FIRST_PUZZLE_GAME = next(name for name in GAMES if rules_for(name).multiples)


class PackEditor(TableScreen):
    panel_width = 400

    def __init__(self, shell: Shell, pack: Pack, wanted: Pack | None = None) -> None:
        super().__init__(shell)
        theme, self.pack, self._index = self.theme, pack, 0
        self._saved: Pack | None = None
        self._earlier: list[tuple[Pack, int]] = []
        """For Undo: the pack before each question was added, moved or removed."""
        self._form: QuestionForm | None = None
        self._successor: PackEditor | None = None
        self._keeping = QTimer(self, singleShot=True, interval=500)
        self._keeping.timeout.connect(self._keep)
        self._title = text_field(_("Title of the pack"), "", TITLE_LIMIT, self._retitle)
        self._list, self._body = row(gap=2), column(gap=6)
        head = row(button(theme, _("Back"), shell.back, "icon", "back"), self._title)
        self._needing_questions = (
            button(theme, _("Try it as a pupil"), self._try, "icon", "play"),
            button(theme, _("Print"), self._print, "icon", "print"),
            button(theme, _("Save"), self._save, "primary", "save"),
        )
        tools = row(
            button(theme, _("Undo"), self._undo, "icon", "undo"),
            button(theme, _("Start a new pack"), self._start_anew, "icon", "again"),
            button(theme, _("Open a lesson pack"), self._open, "icon", "open"),
            *self._needing_questions[:2],
            gap=2,
        )
        tools.addWidget(self._needing_questions[2], 1)
        self.fill_panel([head, self._list], self._body, [tools])
        self.table.move_chosen.connect(self._toggle)
        self.table.table_scene.offers_run = False
        self._show()
        if wanted:
            QTimer.singleShot(0, self, lambda: self.take_over(wanted))

    @property
    def question(self) -> Question | None:
        return self.pack.questions[self._index] if self.pack.questions else None

    def reopen(self) -> Screen:
        screen = PackEditor(self.shell, self.pack)
        screen._saved, screen._earlier, screen._index = self._saved, self._earlier, self._index
        self._successor = screen
        screen._show()
        return screen

    def commands(self) -> dict[str, Callable[[], object]]:
        with_questions = {"save": self._save, "print": self._print} if self.pack.questions else {}
        return {"undo": self._undo, "open": self._open, **with_questions}

    def left(self) -> None:
        if self._keeping.isActive():
            self._keep()

    def take_over(self, pack: Pack) -> None:
        """Edits another pack, after asking about any work that is in no file."""

        def replace_pack() -> None:
            self._saved = pack
            self._restructure(pack, 0)

        if self.pack in (self._saved, pack) or not self.pack.questions:
            replace_pack()
        else:
            text = _("“{title}” is open here. Anything in it that you have not saved will be lost.")
            text = text.format(title=isolated(self.pack.title))
            confirm(self, self.theme, _("Replace this pack?"), text, _("Replace"), replace_pack)

    def add(self, question: Question) -> None:
        pack = replace(self.pack, questions=(*self.pack.questions, question))
        if len(pack.questions) > MOST_QUESTIONS or len(write_pack(pack)) > _MOST_CHARACTERS:
            self.shell.notify(_("This pack is full. Save it, and start a new one."))
        else:
            self._restructure(pack, len(pack.questions) - 1)

    def _latest(self) -> "PackEditor":
        """This screen may be rebuilt in a new look while a position is being chosen."""
        return self._successor._latest() if self._successor else self

    def _change_position(self) -> None:
        assert self.question is not None
        self.shell.open(
            routes.SetUp(self.question.match, lambda match: self._latest()._reposition(match))
        )

    def _reposition(self, match: Match) -> None:
        assert self.question is not None
        self._restructure(self._with(edits.with_position(self.question, match)), self._index)

    def _with(self, *questions: Question) -> Pack:
        """The pack with those in the place of the question in view."""
        at, others = self._index, self.pack.questions
        return replace(self.pack, questions=(*others[:at], *questions, *others[at + 1 :]))

    def _move_up(self) -> None:
        questions, at = list(self.pack.questions), self._index
        questions.insert(at - 1, questions.pop(at))
        self._restructure(replace(self.pack, questions=tuple(questions)), at - 1)

    def _restructure(self, pack: Pack, index: int) -> None:
        self._earlier.append((self.pack, self._index))
        self.pack, self._index = pack, max(0, min(index, len(pack.questions) - 1))
        self._keep()
        self._show()

    def _undo(self) -> None:
        if self._earlier:
            self.pack, self._index = self._earlier.pop()
            self._keep()
            self._show()

    def _retitle(self, title: str) -> None:
        self.pack = replace(self.pack, title=title or self.pack.title)
        self._keeping.start()

    def _revise(self, question: Question) -> None:
        before, self.pack = self.question, self._with(question)
        self._keeping.start()
        self._picker.setItemText(self._index, self._listed(self._index))
        if before and replace(before, title=question.title, text=question.text) != question:
            self._lay_table()

    def _toggle(self, move: Move) -> None:
        if self._form:
            self._form.toggle(move)
        self._lay_table()

    def _keep(self) -> None:
        self._keeping.stop()
        self.shell.change_settings(pack_draft=write_pack(self.pack))

    def _try(self) -> None:
        self.shell.open(routes.Lesson(self.pack.chapter(), self._index, is_trial=True))

    def _print(self) -> None:
        print_pack(self.shell, self.pack)

    def _save(self) -> None:
        save_pack(self.shell, self.pack, partial(setattr, self, "_saved", self.pack))

    def _open(self) -> None:
        choose_pack(self.shell, self, self.take_over)

    def _start_anew(self) -> None:
        self.take_over(Pack(_("My lesson")))

    def _turn_to(self, index: int) -> None:
        self._index = index
        self._show()
        self._picker.setFocus()

    def _listed(self, index: int) -> str:
        return f"{index + 1}. {isolated(self.pack.questions[index].title)}"

    def _show(self) -> None:
        theme, question = self.theme, self.question
        self._title.setText(self.pack.title)
        self._title.setCursorPosition(0)
        for each in self._needing_questions:
            each.setEnabled(question is not None)
        clear(self._list)
        clear(self._body)
        self._form = QuestionForm(theme, question, self._revise) if question else None
        if question is None or self._form is None:
            self._offer_sources()
            return
        listed = [(at, self._listed(at)) for at in range(len(self.pack.questions))]
        self._picker = Picker(listed, self._index, self._turn_to, _("Question"))
        up = button(theme, _("Move it earlier"), self._move_up, "icon", "up")
        up.setEnabled(self._index > 0)
        self._list.addWidget(self._picker, 1)
        self._list.addWidget(up)
        self._list.addWidget(
            button(theme, _("Remove this question"), self._remove, "icon", "delete")
        )
        self._list.addWidget(
            button(theme, _("Add a question"), self._offer_sources, "icon", "plus")
        )
        self._body.addWidget(self._form)
        if not question.match.rules.has_hub:
            self._body.addWidget(button(theme, _("Change the position"), self._change_position))
        self._body.addStretch()
        self.setFocusProxy(self._picker)
        self.table.forget_round()
        self._lay_table()
        self.setFocus()

    def _remove(self) -> None:
        self._restructure(self._with(), self._index)

    def _offer_sources(self) -> None:
        question, self._form = self.question, None
        game = question.match.rules.game if question else _FIRST_PUZZLE_GAME
        cards = source_cards(self, game, lambda made: self._latest().add(made))
        clear(self._body)
        if question is None:
            words = _(
                "A pack is a few positions, each with a question. Save it as one file, which a "
                "pupil opens with a double click, or print it with its answers."
            )
            self._body.addWidget(label(words, "muted"))
        self._body.addLayout(column(4, label(_("Add a question"), "heading"), *cards))
        if question is not None:
            self._body.addWidget(button(self.theme, _("Cancel"), self._show))
        self._body.addStretch()
        self.setFocusProxy(cards[0])
        self.setFocus()
        self.table.present(bare_table(), glide=False)

    def _lay_table(self) -> None:
        """As the pupil will see it, with the first right play marked."""
        assert self.question is not None
        question, state = self.question, self.question.match.round
        seat, hands = state.turn or 0, state.hands if question.open_hands else None
        names, active = lesson_names(state.rules, seat), not question.count
        barred = _("This question asks for a number, not a move.")
        shown = table_state_of(state.view(seat), names, active=active, hands=hands, barred=barred)
        self.table.present(shown, glide=False)
        moves = [moves_named(name, state)[0] for name in question.moves]
        lays = [move for move in moves if isinstance(move, Lay)]
        marked = tuple(lay.bone for lay in lays)
        self.table.mark(Marks(marked, move=next(iter(lays), None), halves=question.count == ENDS))
