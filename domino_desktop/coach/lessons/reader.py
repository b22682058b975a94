"""Reads a chapter of lessons, and plays every step so that a learner can never be stranded."""

import re
from typing import Any

from domino_desktop.coach.lessons.attempt import Attempt, Right, moves_named
from domino_desktop.coach.lessons.chapter import (
    LEARNER,
    Chapter,
    Glow,
    MoveGoal,
    NumberGoal,
    Step,
    Task,
)
from domino_desktop.coach.lessons.facts import COUNTS, PLACEHOLDERS
from domino_desktop.coach.lessons.fields import (
    Fields,
    LessonError,
    bone_in,
    checked_text,
    inside,
    position_in,
    read_document,
)
from domino_desktop.engine.legality import IllegalMoveError
from domino_desktop.engine.moves import Arm
from domino_desktop.record.errors import excerpt
from domino_desktop.text.refusals import refusal_sentence

_MOST_LINES = 30
"""Ways through one step. Each right move multiplies them, and all are played."""
_MOST_CHOICES = 4


def read_chapter(data: bytes) -> Chapter:
    """Raises `LessonError`, which names the place and the cause."""
    fields = read_document(data, "title", "summary", "emblem", "games", "step")
    steps = []
    for number, values in enumerate(fields.items("step", dict, required=True), 1):
        with inside(f"step {number}"):
            steps.append(_step(values))
    emblem = fields.bones("emblem", required=True)
    title, summary = fields.text("title"), fields.text("summary")
    return Chapter(title, summary, emblem, fields.games("games"), tuple(steps))


def _step(values: dict[str, Any]) -> Step:
    fields = Fields(values, "id", "title", "record", "open", "done", "task")
    tasks = []
    for number, task in enumerate(fields.items("task", dict, required=True), 1):
        with inside(f"task {number}"):
            tasks.append(_task(task))
    step = Step(
        id=fields.name("id"),
        title=fields.text("title"),
        start=position_in(fields.value("record", str)),
        open_hands=fields.value("open", bool, False),
        tasks=tuple(tasks),
        done=fields.text("done"),
    )
    attempts = [Attempt.start(step)]
    for number in range(1, len(tasks) + 1):
        with inside(f"task {number}"):
            attempts = [after for attempt in attempts for after in _rehearse(attempt)]
            if len(attempts) > _MOST_LINES:
                raise LessonError(f"there are more than {_MOST_LINES} ways to come this far")
    return step


def _task(values: dict[str, Any]) -> Task:
    goal_keys = ("count", "answer") if "count" in values else ("play",)
    fields = Fields(values, "text", *goal_keys, "wrong", "then", "glow", "arrow")
    return Task(
        text=fields.text("text"),
        goal=_number_goal(fields) if "count" in fields else _move_goal(fields),
        then=fields.items("then", str),
        glow=_glow(fields.items("glow", str)),
        arrow=fields.value("arrow", bool, False),
    )


def _move_goal(fields: Fields) -> MoveGoal:
    wrong = fields.value("wrong", dict, {})
    answers = tuple((name, checked_text(why, name, PLACEHOLDERS)) for name, why in wrong.items())
    return MoveGoal(fields.items("play", str, required=True), answers)


def _number_goal(fields: Fields) -> NumberGoal:
    count, right = fields.value("count", str), fields.value("answer", int)
    if count not in COUNTS:
        raise LessonError(f"“count” must be one of: {', '.join(COUNTS)}")
    wrong = []
    for number, why in fields.value("wrong", dict).items():
        if not re.fullmatch("0|[1-9][0-9]{0,3}", number) or int(number) == right:
            raise LessonError(f"“{excerpt(number)}” in “wrong” is not a wrong number")
        wrong.append((int(number), checked_text(why, number)))
    if not 0 < len(wrong) < _MOST_CHOICES:
        raise LessonError(f"“wrong” must have from 1 to {_MOST_CHOICES - 1} numbers")
    return NumberGoal(count, right, tuple(wrong))


def _glow(names: tuple[str, ...]) -> Glow:
    for name in names:
        if name not in (*Arm, "boneyard") and bone_in(name) is None:
            raise LessonError(f"“{excerpt(name)}” in “glow” is not a bone, an arm or “boneyard”")
    bones = tuple(bone for bone in map(bone_in, names) if bone is not None)
    return Glow(bones, tuple(arm for arm in Arm if arm in names), "boneyard" in names)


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
        raise LessonError(f"a move of “then” cannot be made. {why}") from None
    if task.arrow and shown is None:
        raise LessonError("“arrow” has no move of the learner's to show")
    onward = []
    for tried, outcome in outcomes:
        if isinstance(outcome, Right):
            onward.append(outcome.attempt)
        elif not outcome.why:
            raise LessonError(f"the legal move “{tried}” has no answer in “wrong”")
    if isinstance(task.goal, NumberGoal):
        counted = COUNTS[task.goal.count](onward[0].state)
        if counted != task.goal.right:
            found = "nothing" if counted is None else counted
            raise LessonError(f"“answer” is {task.goal.right}, but the engine counts {found}")
    return onward


def _check_names(attempt: Attempt, task: Task) -> None:
    state = attempt.state
    in_sight = (*state.hands[LEARNER], *(laid.bone for laid in state.layout.laid))
    unseen = [str(bone) for bone in task.glow.bones if bone not in in_sight]
    unseen += [arm for arm in task.glow.ends if state.layout.end(arm) is None]
    if unseen:
        raise LessonError(f"“{unseen[0]}” in “glow” is not in the hand or on the table")
    if not isinstance(task.goal, MoveGoal):
        return
    if state.turn != LEARNER:
        raise LessonError("it is not the turn of seat 1")
    for name in (*task.goal.right, *dict(task.goal.wrong)):
        try:
            moves_named(name, state)
        except IllegalMoveError as error:
            why = refusal_sentence(error.refusal, state.rules)
            raise LessonError(f"“{excerpt(name)}” is not a legal move. {why}") from None
