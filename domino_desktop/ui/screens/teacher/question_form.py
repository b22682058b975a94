"""The fields in which a teacher words one question and gives its answer."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from domino_desktop.coach.lessons.course import lesson_names
from domino_desktop.coach.lessons.facts import end_points
from domino_desktop.engine.moves import Move
from domino_desktop.teaching import question_edits as edits
from domino_desktop.teaching.pack import COUNT_QUESTIONS, TEXT_LIMIT, TITLE_LIMIT, Question
from domino_desktop.teaching.pack_file import one_line
from domino_desktop.text import _
from domino_desktop.text.events import move_words
from domino_desktop.ui.art.theme import GAP, Theme
from domino_desktop.ui.widgets.basic import clear, column, label
from domino_desktop.ui.widgets.controls import Picker, Segments, Switch


def text_field(name: str, text: str, limit: int, changed: Callable[[str], object]) -> QLineEdit:
    field = QLineEdit(text, maxLength=limit, cursorPosition=0)
    field.setAccessibleName(name)
    field.textEdited.connect(lambda typed: changed(one_line(typed)))
    return field


def text_box(theme: Theme, name: str, text: str) -> QPlainTextEdit:
    box, colours = QPlainTextEdit(text, tabChangesFocus=True), theme.surround
    box.setAccessibleName(name)
    box.setStyleSheet(
        f"QPlainTextEdit {{ background: {colours.window}; border: 2px solid {colours.line};"
        " border-radius: 10px; padding: 2px 6px; }"
        f" QPlainTextEdit:focus {{ border-color: {colours.accent}; }}"
    )
    return box


class QuestionForm(QWidget):
    """A field that is left empty takes the usual words, so the question is always whole."""

    def __init__(
        self, theme: Theme, question: Question, changed: Callable[[Question], object]
    ) -> None:
        super().__init__()
        self._theme, self.question, self._changed = theme, question, changed
        self._answer, self._switches = column(gap=0), dict[Move, Switch]()
        self._title = text_field(_("Title"), question.title, TITLE_LIMIT, self._retitle)
        self._text = text_box(theme, _("Question"), question.text)
        self._text.setFixedHeight(theme.px(84))
        self._text.textChanged.connect(self._reword)
        kinds = [(False, _("A move")), (True, _("A number"))]
        kind = Segments(theme, kinds, bool(question.count), self._choose_kind, _("The answer"))
        hands = Switch(theme, _("All hands face up"), question.open_hands, self._open_hands)
        named = ((_("Title"), self._title), (_("Question"), self._text), (_("The answer"), kind))
        parts = [part for name, field in named for part in (label(name, "caption"), field)]
        self.setLayout(column(*parts, self._answer, GAP, hands, gap=4))
        self._show_answer()

    def toggle(self, move: Move, _switched_on: bool = True) -> None:
        self._change(edits.with_move_toggled(self.question, move))
        for each, switch in self._switches.items():
            switch.setChecked(edits.is_right(self.question, each))

    def _change(self, question: Question) -> None:
        self.question = question
        self._changed(question)

    def _retitle(self, title: str) -> None:
        self._change(replace(self.question, title=title or edits.usual_words(self.question).title))

    def _reword(self) -> None:
        typed = self._text.toPlainText()
        if len(typed) > TEXT_LIMIT:
            self._text.setPlainText(typed[:TEXT_LIMIT])
            self._text.moveCursor(self._text.textCursor().MoveOperation.End)
        else:
            text = one_line(typed) or edits.usual_words(self.question).text
            self._change(replace(self.question, text=text))

    def _open_hands(self, on: bool) -> None:
        self._change(replace(self.question, open_hands=on))

    def _choose_kind(self, is_number: bool) -> None:
        if is_number != bool(self.question.count):
            first = edits.counts_offered(self.question.match)[0]
            moves = edits.asking_moves(self.question)
            self._ask(edits.asking_number(self.question, first) if is_number else moves)
            self._show_answer()

    def _ask(self, question: Question) -> None:
        self._change(question)
        self._title.setText(question.title)
        if one_line(self._text.toPlainText()) != question.text:
            self._text.setPlainText(question.text)

    def _show_answer(self) -> None:
        clear(self._answer)
        self._switches = {}
        if self.question.count:
            self._show_number()
            return
        self._answer.addWidget(label(_("Switch on every move that is right."), "caption"))
        for move in edits.distinct_moves(self.question.match):
            is_right = edits.is_right(self.question, move)
            switch = Switch(self._theme, self._words(move), is_right, partial(self.toggle, move))
            self._switches[move] = switch
            self._answer.addWidget(switch)

    def _show_number(self) -> None:
        answer = label(role="good")

        def tell_answer() -> None:
            answer.setText(_("The answer is {number}.").format(number=self.question.number))

        def choose(count: str) -> None:
            self._ask(edits.asking_number(self.question, count))
            tell_answer()

        counts = dict.fromkeys((*edits.counts_offered(self.question.match), self.question.count))
        choices = [(count, _(COUNT_QUESTIONS[count])) for count in counts]
        picker = Picker(choices, self.question.count, choose, _("A number"))
        self._answer.addLayout(column(4, picker, answer, gap=4))
        tell_answer()

    def _words(self, move: Move) -> str:
        state = self.question.match.round
        seat, points = state.turn or 0, end_points(state, move)
        words = move_words(move, lesson_names(state.rules, seat), state.layout, seat)
        words = words[:1].upper() + words[1:]
        return f"{words} (+{points})" if points else words
