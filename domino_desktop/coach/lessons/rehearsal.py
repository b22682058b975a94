"""Plays every try at a step, so that its answers are right and no learner is ever stranded."""

from domino_desktop.coach.lessons.attempt import Attempt, Right, moves_named
from domino_desktop.coach.lessons.chapter import MoveGoal, NumberGoal, Step, Task
from domino_desktop.coach.lessons.facts import COUNTS
from domino_desktop.coach.lessons.fields import LessonError, inside
from domino_desktop.engine.legality import IllegalMoveError
from domino_desktop.record.errors import excerpt
from domino_desktop.text import _
from domino_desktop.text.refusals import refusal_sentence

_MOST_LINES = 30
"""Ways to reach one task. Each right move multiplies them, and all are played."""


def rehearse(step: Step) -> Step:
    """Returns the step, or raises `LessonError`."""
    attempts = [Attempt.start(step)]
    for number in range(1, len(step.tasks) + 1):
        with inside("" if step.is_question else f"task {number}"):
            if len(attempts) > _MOST_LINES:
                raise LessonError(f"There are more than {_MOST_LINES} ways to come this far.")
            attempts = [after for attempt in attempts for after in _rehearse(attempt)]
    return step


def _rehearse(attempt: Attempt) -> list[Attempt]:
    """Makes every try at a task, and returns where the right ones lead."""
    task, state = attempt.task, attempt.state
    assert task is not None
    _check_names(attempt, task)
    try:
        outcomes = list(attempt.tries())
        shown = attempt.shown_move()
    except IllegalMoveError as error:
        why = refusal_sentence(error.refusal, state.rules)
        raise LessonError(f"A move of “then” cannot be made. {why}") from None
    if task.arrow and shown is None:
        raise LessonError("“arrow” has no move of the learner's to show.")
    onward = []
    for tried, outcome in outcomes:
        if isinstance(outcome, Right):
            onward.append(outcome.attempt)
        elif not outcome.why:
            raise LessonError(f"The legal move “{tried}” has no answer in “wrong”.")
    if isinstance(task.goal, NumberGoal):
        _check_number(task.goal, onward[0])
    return onward


def _check_number(goal: NumberGoal, answered: Attempt) -> None:
    counted = COUNTS[goal.count](answered.state, answered.step.learner)
    if counted is None:
        raise LessonError(_("This position has no “{count}” to count.").format(count=goal.count))
    if counted != goal.right:
        sentence = _("The answer is given as {answer}, but the right number is {number}.")
        raise LessonError(sentence.format(answer=goal.right, number=counted))


def _check_names(attempt: Attempt, task: Task) -> None:
    state, learner = attempt.state, attempt.step.learner
    in_sight = (*state.hands[learner], *(laid.bone for laid in state.layout.laid))
    unseen = [str(bone) for bone in task.glow.bones if bone not in in_sight]
    unseen += [end for end in task.glow.ends if state.layout.end(end) is None]
    if unseen:
        raise LessonError(f"“{excerpt(unseen[0])}” in “glow” is not in the hand or on the table.")
    if not isinstance(task.goal, MoveGoal):
        return
    if state.turn != learner:
        raise LessonError("It is not the learner's turn.")
    for name in (*task.goal.right, *dict(task.goal.wrong)):
        try:
            moves_named(name, state)
        except IllegalMoveError as error:
            why = refusal_sentence(error.refusal, state.rules)
            sentence = _("“{move}” is not a legal move here. {why}")
            raise LessonError(sentence.format(move=excerpt(name), why=why)) from None
