"""Wrong answers on the real table: one pupil's, or the class's with no names, to talk over."""

from functools import partial

from PySide6.QtWidgets import QButtonGroup

from domino_desktop.coach.lessons.chapter import NumberGoal, Step
from domino_desktop.coach.lessons.course import lesson_names
from domino_desktop.coach.lessons.facts import ENDS, ends_sentence
from domino_desktop.engine.bones import Bone
from domino_desktop.engine.moves import Draw, Lay
from domino_desktop.teaching.mark_words import given_words, right_answers, right_sentence
from domino_desktop.teaching.marks import Given, Marks
from domino_desktop.text import _, ngettext
from domino_desktop.text.names import isolated
from domino_desktop.text.words import sum_of
from domino_desktop.ui.art.theme import GAP
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.table import table_state
from domino_desktop.ui.table.table_with_panel import TableScreen
from domino_desktop.ui.widgets.basic import button, clear, column, label, row
from domino_desktop.ui.widgets.cards import Card
from domino_desktop.ui.widgets.controls import Picker, Switch

_MOST_LISTED = 6


class AnswersOnTable(TableScreen):
    panel_width = 360

    def __init__(self, shell: Shell, marks: Marks, question: int, pupil: int | None) -> None:
        super().__init__(shell)
        theme, self._marks, self._question, self._pupil = self.theme, marks, question, pupil
        self._given: Given | None = None
        titles = [f"{at}. {isolated(each.title)}" for at, each in enumerate(marks.columns, 1)]
        self._picker = Picker(list(enumerate(titles)), question, self._turn_to, _("Question"))
        head = row(button(theme, _("Back"), shell.back, "icon", "back"))
        head.addWidget(self._picker, 1)
        self._body, self._verdict = column(gap=6), label(role="good")
        self._why = label(role="muted")
        self._reveal = Switch(theme, _("Show the right answer"), False, lambda _on: self._lay())
        onward = button(theme, _("Next question"), self._next, icon="forward")
        body = column(GAP, self._body, self._reveal, self._verdict, self._why, None)
        self.fill_panel([head], body, [onward])
        self.setAccessibleName(_("The answers"))
        self.table.table_scene.offers_run = False
        self._turn_to(question)

    @property
    def _step(self) -> Step:
        step = self._marks.columns[self._question].step
        assert step is not None
        return step

    def reopen(self) -> Screen:
        return AnswersOnTable(self.shell, self._marks, self._question, self._pupil)

    def _next(self) -> None:
        self._turn_to((self._question + 1) % len(self._marks.columns))

    def _turn_to(self, question: int) -> None:
        self._question, marks = question, self._marks
        self._picker.set_value(question)
        self._reveal.setChecked(False)
        if self._pupil is None:
            heading = _("What the class got wrong")
            wrong = [
                (given, ngettext("{count} pupil", "{count} pupils", count).format(count=count))
                for given, count in marks.wrong_answers(question)
            ]
        else:
            own = marks.rows[self._pupil]
            heading = _("What {name} got wrong").format(name=isolated(own.pupil.name))
            wrong = [(given, "") for given in own.cells[question].wrong]
        clear(self._body)
        self._body.addWidget(label(marks.columns[question].text, "heading"))
        self._body.addSpacing(GAP)
        self._body.addWidget(label(heading if wrong else _("There was no wrong answer."), "muted"))
        cards = [self._card(*each) for each in wrong[:_MOST_LISTED]]
        for card in cards:
            self._body.addWidget(card)
        if cards:
            group = QButtonGroup(cards[0])
            for card in cards:
                group.addButton(card)
            cards[0].setChecked(True)
        self.setFocusProxy(cards[0] if cards else self._reveal)
        self.table.forget_round()
        self._choose(wrong[0][0] if wrong else None)

    def _card(self, given: Given, pupils: str) -> Card:
        words = given_words(self._step, given)
        inside = row(margin=GAP + 4)
        inside.addWidget(label(words[:1].upper() + words[1:], "strong"), 1)
        inside.addWidget(label(pupils, "muted", wrap=False))
        card = Card(words, pupils, inside, partial(self._choose, given))
        card.setCheckable(True)
        return card

    def _choose(self, given: Given | None) -> None:
        self._given = given
        self._lay()

    def _lay(self) -> None:
        step, given, revealed = self._step, self._given, self._reveal.isChecked()
        state, goal = step.start, step.tasks[0].goal
        asks_total = isinstance(goal, NumberGoal) and goal.count == ENDS
        # A number or a bone that does not fit has no arrow, so the caption puts it to the class.
        is_asked = isinstance(given, int | Bone) and not revealed
        shown = table_state.table_state_of(
            state.view(step.learner),
            lesson_names(state.rules, step.learner),
            active=False,
            hands=state.hands if step.open_hands else None,
            prompt=_("What about {answer}?").format(answer=given) if is_asked else "",
            barred=_("Use the buttons beside the table to go on."),
            unaided=True,
        )
        self.table.present(shown, glide=False)
        wrong = given if isinstance(given, Lay) else None
        answers = right_answers(step) if revealed else (given,)
        right = next((each for each in answers if isinstance(each, Lay) and revealed), None)
        self.table.mark(
            table_state.Marks(
                bones=(given,) if isinstance(given, Bone) and is_asked else (),
                boneyard=any(isinstance(each, Draw) for each in answers),
                move=wrong or right,
                better=right if wrong else None,
                warning=wrong is not None,
                halves=revealed and asks_total,
            )
        )
        why = ends_sentence(state) if asks_total else ""
        if wrong and (count := state.play(wrong).events[-1].count):
            sentence = _("That play makes the ends {sum}.")
            why = sentence.format(sum=sum_of(count.terms))
        verdict = right_sentence(self._marks.columns[self._question])
        for shown_in, text in ((self._verdict, verdict), (self._why, why)):
            shown_in.setText(text)
            shown_in.setVisible(revealed and bool(text))
        if revealed:
            self.shell.announce(f"{verdict} {why}")
