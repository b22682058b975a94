"""Marks and answers in words, for the window, the printed page and the spreadsheet."""

from domino_desktop.coach.lessons.attempt import Attempt
from domino_desktop.coach.lessons.chapter import NumberGoal, Step
from domino_desktop.coach.lessons.course import lesson_names
from domino_desktop.engine.bones import Bone
from domino_desktop.teaching.marks import Given, Mark
from domino_desktop.text import N_, _
from domino_desktop.text.events import move_words
from domino_desktop.text.words import either

_MARK_NAMES = {
    Mark.FIRST_TIME: N_("Right first time"),
    Mark.LATER: N_("Right later"),
    Mark.SHOWN: N_("Was shown"),
    Mark.NOT_YET: N_("Not right yet"),
    Mark.NOT_TRIED: N_("Not tried"),
}


def mark_name(mark: Mark) -> str:
    return _(_MARK_NAMES[mark])


def given_words(step: Step, given: Given) -> str:
    if isinstance(given, int):
        return str(given)
    if isinstance(given, Bone):
        return _("{bone} where it cannot go").format(bone=given)
    state = step.start
    return move_words(given, lesson_names(state.rules, step.learner), state.layout, step.learner)


def right_answers(step: Step) -> tuple[Given, ...]:
    goal = step.tasks[0].goal
    return (goal.right,) if isinstance(goal, NumberGoal) else Attempt.start(step).solutions()


def right_words(step: Step) -> str:
    return either(list(dict.fromkeys(given_words(step, each) for each in right_answers(step))))
