"""Where a teacher writes a lesson pack. The pack is kept in its draft as it goes."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from weakref import WeakSet

from PySide6.QtCore import QTimer

from domino_desktop.coach.lessons.attempt import moves_named
from domino_desktop.coach.lessons.course import lesson_names
from domino_desktop.coach.lessons.facts import ENDS
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.engine.layout import Layout
from domino_desktop.engine.match import Match
from domino_desktop.engine.moves import Lay, Move
from domino_desktop.engine.rules import Rules
from domino_desktop.storage.notices import Notice, notice_sentence
from domino_desktop.teaching import question_edits as edits
from domino_desktop.teaching.draft import PackDraft, empty_pack, loading_draft
from domino_desktop.teaching.pack import MOST_QUESTIONS, TITLE_LIMIT, Pack, Question
from domino_desktop.teaching.pack_file import write_pack
from domino_desktop.teaching.shelf import Shelf
from domino_desktop.text import _
from domino_desktop.text.names import isolated
from domino_desktop.ui.screens.teacher.pack_files import (
    print_pack,
    save_pack,
)
from domino_desktop.ui.screens.teacher.question_form import QuestionForm, text_field
from domino_desktop.ui.screens.teacher.question_sources import source_cards
from domino_desktop.ui.screens.teacher.shelf_calls import change_shelf
from domino_desktop.ui.shell import routes
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.shell.waiting_sheet import WaitingSheet
from domino_desktop.ui.table.table_state import Marks, Seat, TableState, table_state_of
from domino_desktop.ui.table.table_with_panel import TableScreen
from domino_desktop.ui.widgets.basic import button, clear, column, label, row
from domino_desktop.ui.widgets.controls import Picker
from domino_desktop.ui.widgets.lifetime import is_alive
from domino_desktop.ui.widgets.sheet import Sheet, confirm, tell

_MOST_CHARACTERS = 400_000
"""Of a pack's text, so that its file stays within the limit however it is then worded."""
_EDITORS: "WeakSet[PackEditor]" = WeakSet()
_FIRST_PUZZLE_GAME = next(name for name in GAMES if rules_for(name).multiples)


def edit_pack(screen: Screen, wanted: Pack | None = None) -> None:
    """Opens the one editor. With no `wanted` pack it goes on with unsaved work, or begins anew."""
    shell, window = screen.shell, screen.window()

    def show(found: tuple[PackDraft, tuple[Notice, ...]]) -> None:
        # It is hidden if a double click, or another screen, has come first.
        if not screen.isHidden():
            shell.open(routes.PackEditor(found[0]))
            hand_over()
        for notice in found[1]:
            tell(window, shell.theme, _("Write a lesson pack"), notice_sentence(notice))

    def hand_over() -> None:
        editor = _open_editor(shell)
        # A draft that began as the wanted pack holds the teacher's latest work on it.
        if (
            wanted
            and editor
            and (editor.pack.id, editor.pack.revision) != (wanted.id, wanted.revision)
        ):
            editor.take_over(wanted)

    if _open_editor(shell):
        shell.command("write_pack")
        hand_over()
    else:
        sheet = WaitingSheet(screen, shell.theme, _("Lesson pack"))
        sheet.follow(
            shell.controller, lambda store: loading_draft(store.folder, anew=not wanted), show
        )
        sheet.open_if_slow()


def _open_editor(shell: Shell) -> "PackEditor | None":
    """It may be covered, or have been rebuilt in a new look since it was last seen."""
    return next((each for each in _EDITORS if is_alive(each) and each.shell is shell), None)


class PackEditor(TableScreen):
    panel_width = 400

    def __init__(self, shell: Shell, draft: PackDraft) -> None:
        super().__init__(shell)
        _EDITORS.add(self)
        theme, self.draft = self.theme, draft
        self._form: QuestionForm | None = None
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
        self._undoing = button(theme, _("Undo"), self._undo, "icon", "undo")
        self._redoing = button(theme, _("Redo"), self._redo, "icon", "redo")
        head.addLayout(row(self._undoing, self._redoing, gap=2))
        tools = row(
            button(theme, _("Start a new pack"), self._start_anew, "icon", "again"),
            *self._needing_questions[:2],
            gap=2,
        )
        tools.addWidget(self._needing_questions[2], 1)
        self.fill_panel([head, self._list], self._body, [tools])
        self.table.move_chosen.connect(self._toggle)
        self.table.table_scene.offers_run = False
        self._show()

    @property
    def pack(self) -> Pack:
        return self.draft.pack

    @property
    def question(self) -> Question | None:
        return self.pack.questions[self.draft.question] if self.pack.questions else None

    def reopen(self) -> Screen:
        return PackEditor(self.shell, self.draft)

    def commands(self) -> dict[str, Callable[[], object]]:
        with_questions = {"save": self._save, "print": self._print} if self.pack.questions else {}
        return {"undo": self._undo, "redo": self._redo, **with_questions}

    def left(self) -> None:
        if self._keeping.isActive():
            self._keep()

    def take_over(self, pack: Pack) -> None:
        """Edits another pack, after asking about any work that was never saved."""
        replace_pack = partial(self._restructure, pack, 0)

        def decide(saved: Pack | None) -> None:
            if self.pack.says_same(saved) or self.pack.says_same(pack) or not self.pack.questions:
                replace_pack()
                return
            text = _("“{title}” is open here. Anything in it that you have not saved will be lost.")
            text = text.format(title=isolated(self.pack.title))
            confirm(self, self.theme, _("Replace this pack?"), text, _("Replace"), replace_pack)

        self._ask_for_saved(decide)

    def add(self, question: Question) -> None:
        pack = replace(self.pack, questions=(*self.pack.questions, question))
        if len(pack.questions) > MOST_QUESTIONS or len(write_pack(pack)) > _MOST_CHARACTERS:
            self.shell.notify(_("This pack is full. Save it, and start a new one."))
        else:
            self._restructure(pack, len(pack.questions) - 1)

    def _change_position(self) -> None:
        assert self.question is not None
        use = partial(_reposition, self.shell)
        self.shell.open(routes.SetUp(self.question.match, use))

    def reposition(self, match: Match) -> None:
        assert self.question is not None
        self._restructure(self._with(edits.with_position(self.question, match)))

    def _with(self, *questions: Question) -> Pack:
        """The pack with those in the place of the question in view."""
        at, others = self.draft.question, self.pack.questions
        return replace(self.pack, questions=(*others[:at], *questions, *others[at + 1 :]))

    def _move_up(self) -> None:
        questions, at = list(self.pack.questions), self.draft.question
        questions.insert(at - 1, questions.pop(at))
        self._restructure(replace(self.pack, questions=tuple(questions)), at - 1)

    def _restructure(self, pack: Pack, index: int | None = None) -> None:
        self.draft.edit(pack, index)
        self._keep()
        self._show()

    def _undo(self) -> None:
        if self.draft.can_undo:
            self.draft.undo()
            self._restructure(self.pack)

    def _redo(self) -> None:
        if self.draft.can_redo:
            self.draft.redo()
            self._restructure(self.pack)

    def _retitle(self, title: str) -> None:
        self._type(replace(self.pack, title=title or self.pack.title), "pack")

    def _type(self, pack: Pack, field: Hashable) -> None:
        self.draft.edit(pack, field=field)
        self._keeping.start()
        self._show_history()

    def _revise(self, question: Question) -> None:
        before = self.question
        assert before is not None
        typed = (name for name in ("title", "text") if _differs_only_in(name, before, question))
        field = next(typed, None)
        self._type(self._with(question), field and (question.id, field))
        self._picker.setItemText(self.draft.question, self._listed(self.draft.question))
        if field is None:
            self._lay_table()

    def _toggle(self, move: Move) -> None:
        if self._form:
            self._form.toggle(move)
        self._lay_table()

    def _keep(self) -> None:
        self._keeping.stop()
        file, pack = self.draft.file, self.pack
        self.shell.controller.ask(
            self.window(),
            lambda _store: file.write(write_pack(pack).encode()),
            partial(_tell_notices, self.shell),
        )

    def _try(self) -> None:
        self.shell.open(routes.Lesson(self.pack.chapter(), self.draft.question, is_trial=True))

    def _print(self) -> None:
        print_pack(self.shell, self.pack)

    def _ask_for_saved(self, use: Callable[[Pack | None], object]) -> None:
        pack_id = self.pack.id
        self.shell.controller.ask(self, lambda store: Shelf(store.folder).pack(pack_id), use)

    def _save(self) -> None:
        def decide(saved: Pack | None) -> None:
            correct = partial(self._save_as, self.pack.revised(saved))
            if saved is None or not self.pack.may_be_another(saved):
                correct()
                return
            text = _(
                "It began as “{title}”. A new pack has marks of its own. A correction takes the "
                "place of that pack, and keeps the marks of the questions that remain."
            ).format(title=isolated(saved.title))
            sheet = Sheet(self, self.theme, _("Is this a new pack?"), label(text))
            sheet.setAccessibleDescription(text)
            sheet.add_button(_("A correction"), correct)
            another = partial(self._save_as, self.pack.as_another().revised(None))
            sheet.add_button(_("A new pack"), another, "primary").setFocus()
            sheet.open()

        self._ask_for_saved(decide)

    def _save_as(self, pack: Pack) -> None:
        def saved() -> None:
            # Its new ids and its revision are no edit of the teacher's.
            self.draft.pack = pack
            self._restructure(pack)
            change_shelf(self, lambda shelf: shelf.keep_pack(pack))

        save_pack(self.shell, pack, saved)

    def _start_anew(self) -> None:
        self.take_over(empty_pack())

    def _turn_to(self, index: int) -> None:
        self.draft.question = index
        self._show()
        self._picker.setFocus()

    def _listed(self, index: int) -> str:
        return f"{index + 1}. {isolated(self.pack.questions[index].title)}"

    def _show_history(self) -> None:
        self._undoing.setEnabled(self.draft.can_undo)
        self._redoing.setEnabled(self.draft.can_redo)

    def _show(self) -> None:
        theme, question = self.theme, self.question
        self._show_history()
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
        self._picker = Picker(listed, self.draft.question, self._turn_to, _("Question"))
        up = button(theme, _("Move it earlier"), self._move_up, "icon", "up")
        up.setEnabled(self.draft.question > 0)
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
        self._restructure(self._with())

    def _offer_sources(self) -> None:
        question, self._form = self.question, None
        game = question.match.rules.game if question else _FIRST_PUZZLE_GAME
        cards = source_cards(self, game, partial(_add, self.shell))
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


def bare_table() -> TableState:
    """What is shown until there is a position."""
    rules = Rules()
    names = lesson_names(rules).seats
    seats = (Seat(seat, name, 0, (), side=seat) for seat, name in enumerate(names))
    return TableState(rules, Layout(), tuple(seats), None, in_play=False)


def _add(shell: Shell, question: Question) -> None:
    if editor := _open_editor(shell):
        editor.add(question)


def _reposition(shell: Shell, match: Match) -> None:
    if editor := _open_editor(shell):
        editor.reposition(match)


def _differs_only_in(field: str, before: Question, after: Question) -> bool:
    return replace(before, **{field: getattr(after, field)}) == after


def _tell_notices(shell: Shell, notices: tuple[Notice, ...]) -> None:
    for notice in notices:
        shell.notify(notice_sentence(notice))
