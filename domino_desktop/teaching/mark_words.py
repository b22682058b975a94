"""Marks and answers in words, for the window, the printed page and the spreadsheet."""

from functools import lru_cache

from domino_desktop.coach.lessons.attempt import Attempt
from domino_desktop.coach.lessons.chapter import NumberGoal, Step
from domino_desktop.coach.lessons.course import lesson_names
from domino_desktop.engine.bones import Bone
from domino_desktop.teaching.marks import Cell, Column, Given, Mark, Marks, Row
from domino_desktop.teaching.pack import MOST_QUESTIONS
from domino_desktop.text import N_, _, ngettext
from domino_desktop.text.events import move_words
from domino_desktop.text.names import isolated
from domino_desktop.text.words import either, together

_MARK_NAMES = {
    Mark.FIRST_TIME: N_("Right first time"),
    Mark.LATER: N_("Right later"),
    Mark.SHOWN: N_("Was shown"),
    Mark.NOT_YET: N_("Not right yet"),
    Mark.NOT_TRIED: N_("Not tried"),
}
MARK_ICONS = {
    Mark.FIRST_TIME: "check",
    Mark.LATER: "again",
    Mark.SHOWN: "hint",
    Mark.NOT_YET: "close",
    Mark.NOT_TRIED: "minus",
}
"""So that no mark is told by its colour alone."""


def mark_name(mark: Mark) -> str:
    return _(_MARK_NAMES[mark])


def given_words(step: Step, given: Given) -> str:
    if isinstance(given, int):
        return str(given)
    if isinstance(given, Bone):
        return _("{bone} where it cannot go").format(bone=given)
    state = step.start
    return move_words(given, lesson_names(state.rules, step.learner), state.layout, step.learner)


@lru_cache(MOST_QUESTIONS)
def right_answers(step: Step) -> tuple[Given, ...]:
    goal = step.tasks[0].goal
    return (goal.right,) if isinstance(goal, NumberGoal) else Attempt.start(step).solutions()


def right_sentence(column: Column) -> str:
    if column.step is None:
        return ""
    answers = dict.fromkeys(_quoted(column.step, each) for each in right_answers(column.step))
    return _("The right answer is {answer}.").format(answer=either(list(answers)))


def correction_sentences(column: Column, cell: Cell) -> list[str]:
    """One pupil's wrong answers, if any, and the right one."""
    if column.step is None or not cell.wrong:
        return [right_sentence(column)]
    answers = together([_quoted(column.step, each) for each in cell.wrong])
    if len(cell.wrong) == 1:
        sentence = _("The wrong answer was {answer}.").format(answer=answers)
    else:
        sentence = _("The wrong answers were {answers}.").format(answers=answers)
    return [sentence, right_sentence(column)]


def commonest_sentence(marks: Marks, question: int) -> str:
    """Empty if no wrong answer is known."""
    step, wrong = marks.columns[question].step, marks.wrong_answers(question)
    if step is None or not wrong:
        return ""
    given, count = wrong[0]
    return ngettext(
        "The commonest wrong answer was {answer}, from {count} pupil.",
        "The commonest wrong answer was {answer}, from {count} pupils.",
        count,
    ).format(answer=_quoted(step, given), count=count)


def tally_sentence(marks: Marks, question: int) -> str:
    if not (tried := marks.tried(question)):
        return _("Nobody has tried it yet.")
    right = marks.tally(question)[Mark.FIRST_TIME]
    return _("{right} of {count} got it right first time.").format(right=right, count=tried)


def score_words(row: Row) -> str:
    """Empty for a pupil with no work, who has not scored 0."""
    return f"{row.count(Mark.FIRST_TIME)}/{len(row.cells)}" if row.has_begun else ""


def score_sentence(row: Row) -> str:
    sentence = _("You got {right} of {count} at the first try.")
    return sentence.format(right=row.count(Mark.FIRST_TIME), count=len(row.cells))


def class_sentences(marks: Marks) -> list[str]:
    absent = [isolated(row.pupil.name) for row in marks.rows if not row.has_begun]
    if absent:
        sentences = [_("There is no work yet from {names}.").format(names=together(absent))]
    else:
        sentences = [_("There is work from everyone.")]
    if marks.missed(marks.hardest):
        sentence = _("Question {number} gave the most trouble.")
        sentences.append(sentence.format(number=marks.hardest + 1))
    return sentences


def _quoted(step: Step, given: Given) -> str:
    words = given_words(step, given)
    return words if isinstance(given, int) else _("“{text}”").format(text=words)
