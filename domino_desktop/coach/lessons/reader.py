"""Reads a chapter of the course: its steps, its test and its guided round."""

import re
from dataclasses import replace
from typing import Any

from domino_desktop.coach.lessons.chapter import (
    Chapter,
    Glow,
    GuidedRound,
    MoveGoal,
    NumberGoal,
    Picture,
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
    match_in,
    position_in,
    read_document,
)
from domino_desktop.coach.lessons.rehearsal import rehearse
from domino_desktop.engine.match import Level, Player
from domino_desktop.record.errors import excerpt

_MOST_CHOICES = 4
_TOP_KEYS = ("id", "title", "summary", "emblem", "games", "extra", "step", "test", "guided")


def read_chapter(data: bytes) -> Chapter:
    """Raises `LessonError`, which names the place and the cause."""
    fields = read_document(data, *_TOP_KEYS)
    name = fields.name("id")
    steps: list[Step | GuidedRound] = []
    for number, values in enumerate(fields.items("step", dict, required=True), 1):
        with inside(f"step {number}"):
            steps.append(rehearse(_step(values)))
    for number, values in enumerate(fields.items("test", dict, required=True), 1):
        with inside(f"test {number}"):
            steps.append(rehearse(_test(f"{name}-test-{number}", values)))
    with inside("guided"):
        steps.append(_guided(f"{name}-guided", fields.value("guided", dict)))
    return Chapter(
        fields.text("title"),
        fields.text("summary"),
        fields.bones("emblem", required=True),
        fields.games("games"),
        tuple(steps),
        is_extra=fields.value("extra", bool, False),
    )


def _step(values: dict[str, Any]) -> Step:
    fields = Fields(values, "id", "title", "record", "open", "picture", "done", "task")
    tasks = []
    for number, task in enumerate(fields.items("task", dict, required=True), 1):
        with inside(f"task {number}"):
            tasks.append(_task(Fields(task, *_task_keys(task), "glow", "arrow", "picture")))
    return Step(
        id=fields.name("id"),
        title=fields.text("title"),
        start=position_in(fields.value("record", str)),
        open_hands=fields.value("open", bool, False),
        tasks=tuple(tasks),
        done=fields.text("done"),
        picture=_picture(fields),
    )


def _test(step_id: str, values: dict[str, Any]) -> Step:
    fields = Fields(values, "record", "open", *_task_keys(values))
    start = position_in(fields.value("record", str))
    return Step(step_id, "", start, fields.value("open", bool, False), (_task(fields),))


def _guided(step_id: str, values: dict[str, Any]) -> GuidedRound:
    match = match_in(Fields(values, "record").value("record", str))
    if match.rounds or match.deal_number is None:
        raise LessonError("The record must have a deal number, and no round.")
    players = (Player(), *[Player(level=Level.BEGINNER)] * (match.rules.players - 1))
    return GuidedRound(step_id, replace(match, players=players).next_round())


def _task_keys(values: dict[str, Any]) -> tuple[str, ...]:
    return "text", *(("count", "answer") if "count" in values else ("play",)), "wrong", "then"


def _task(fields: Fields) -> Task:
    return Task(
        text=fields.text("text"),
        goal=_number_goal(fields) if "count" in fields else _move_goal(fields),
        then=fields.items("then", str),
        glow=_glow(fields.items("glow", str)),
        arrow=fields.value("arrow", bool, False),
        picture=_picture(fields),
    )


def _move_goal(fields: Fields) -> MoveGoal:
    wrong = fields.value("wrong", dict, {})
    answers = tuple((name, checked_text(why, name, PLACEHOLDERS)) for name, why in wrong.items())
    return MoveGoal(fields.items("play", str, required=True), answers)


def _number_goal(fields: Fields) -> NumberGoal:
    count, right = fields.choice("count", COUNTS), fields.value("answer", int)
    wrong = []
    for number, why in fields.value("wrong", dict, {}).items():
        if not re.fullmatch("0|[1-9][0-9]{0,3}", number) or int(number) == right:
            raise LessonError(f"“{excerpt(number)}” in “wrong” is not a wrong number.")
        wrong.append((int(number), checked_text(why, number)))
    if len(wrong) >= _MOST_CHOICES:
        raise LessonError(f"“wrong” may have up to {_MOST_CHOICES - 1} numbers.")
    return NumberGoal(count, right, tuple(wrong))


def _glow(names: tuple[str, ...]) -> Glow:
    bones = tuple(bone for bone in map(bone_in, names) if bone is not None)
    ends = tuple(name for name in names if name != "boneyard" and bone_in(name) is None)
    return Glow(bones, ends, "boneyard" in names)


def _picture(fields: Fields) -> Picture | None:
    return Picture(fields.choice("picture", tuple(Picture))) if "picture" in fields else None
