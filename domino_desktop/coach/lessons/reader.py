"""Reads a chapter of the course: its steps, its test and its guided round."""

import re
from dataclasses import replace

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
    Id,
    Items,
    LessonError,
    Number,
    SomeItems,
    Table,
    Unchecked,
    bone_in,
    checked,
    checked_text,
    inside,
    match_in,
    one_of,
    position_in,
    read_document,
)
from domino_desktop.engine.bones import Bone
from domino_desktop.engine.games import GAMES
from domino_desktop.engine.match import Level, Player
from domino_desktop.record.errors import excerpt

_MOST_CHOICES = 4
_HIGHEST_HALF = 12


class _Chapter(Table):
    format: int
    id: Id
    title: str
    summary: str
    emblem: SomeItems[str]
    step: SomeItems[Unchecked]
    test: SomeItems[Unchecked]
    guided: Unchecked
    games: Items[str] = ()
    extra: bool = False


class _Step(Table):
    id: Id
    title: str
    record: str
    done: str
    task: SomeItems[Unchecked]
    open: bool = False
    deal: bool = False
    picture: str = ""


class _Task(Table):
    text: str
    play: Items[str] = ()
    count: str = ""
    answer: Number | None = None
    wrong: dict[str, str] | None = None
    then: Items[str] = ()
    glow: Items[str] = ()
    arrow: bool = False
    picture: str = ""


class _Test(_Task, kw_only=True):
    record: str
    open: bool = False


class _Guided(Table):
    record: str


def read_chapter(data: bytes) -> Chapter:
    """Raises `LessonError`, which names the place and the cause. The tests `rehearse` its steps."""
    chapter = checked(read_document(data), _Chapter)
    steps: list[Step | GuidedRound] = []
    for number, values in enumerate(chapter.step, 1):
        with inside(f"step {number}"):
            steps.append(_step(checked(values, _Step)))
    for number, values in enumerate(chapter.test, 1):
        with inside(f"test {number}"):
            steps.append(_test(f"{chapter.id}-test-{number}", checked(values, _Test)))
    with inside("guided"):
        steps.append(_guided(f"{chapter.id}-guided", checked(chapter.guided, _Guided)))
    for game in chapter.games:
        if game not in GAMES:
            raise LessonError(f"“{excerpt(game)}” in “games” is not a game")
    return Chapter(
        checked_text(chapter.title, "title"),
        checked_text(chapter.summary, "summary"),
        tuple(map(_emblem_bone, chapter.emblem)),
        chapter.games,
        tuple(steps),
        is_extra=chapter.extra,
    )


def _emblem_bone(written: str) -> Bone:
    bone = bone_in(written)
    if bone is None or bone.high > _HIGHEST_HALF:
        raise LessonError(f"“{excerpt(written)}” in “emblem” is not a bone")
    return bone


def _step(step: _Step) -> Step:
    tasks = []
    for number, values in enumerate(step.task, 1):
        with inside(f"task {number}"):
            tasks.append(_task(checked(values, _Task)))
    return Step(
        id=step.id,
        title=checked_text(step.title, "title"),
        start=position_in(step.record),
        open_hands=step.open,
        tasks=tuple(tasks),
        done=checked_text(step.done, "done"),
        picture=_picture(step.picture),
        shows_deal=step.deal,
    )


def _test(step_id: str, test: _Test) -> Step:
    return Step(step_id, "", position_in(test.record), test.open, (_task(test),))


def _guided(step_id: str, guided: _Guided) -> GuidedRound:
    match = match_in(guided.record)
    if match.rounds or match.deal_number is None:
        raise LessonError("The record must have a deal number, and no round.")
    players = (Player(), *[Player(level=Level.ONE)] * (match.rules.players - 1))
    return GuidedRound(step_id, replace(match, players=players).next_round())


def _task(task: _Task) -> Task:
    if bool(task.play) == bool(task.count) or bool(task.count) == (task.answer is None):
        raise LessonError("A task has either “play”, or “count” and “answer”.")
    return Task(
        text=checked_text(task.text, "text"),
        goal=_move_goal(task) if task.answer is None else _number_goal(task, task.answer),
        then=task.then,
        glow=_glow(task.glow),
        arrow=task.arrow,
        picture=_picture(task.picture),
    )


def _move_goal(task: _Task) -> MoveGoal:
    wrong = (task.wrong or {}).items()
    answers = tuple((name, checked_text(why, name, PLACEHOLDERS)) for name, why in wrong)
    return MoveGoal(task.play, answers)


def _number_goal(task: _Task, right: int) -> NumberGoal:
    wrong = []
    for number, why in (task.wrong or {}).items():
        if not re.fullmatch("0|[1-9][0-9]{0,3}", number) or int(number) == right:
            raise LessonError(f"“{excerpt(number)}” in “wrong” is not a wrong number.")
        wrong.append((int(number), checked_text(why, number)))
    if len(wrong) >= _MOST_CHOICES:
        raise LessonError(f"“wrong” may have up to {_MOST_CHOICES - 1} numbers.")
    return NumberGoal(one_of(task.count, "count", COUNTS), right, tuple(wrong))


def _glow(names: tuple[str, ...]) -> Glow:
    bones = tuple(bone for bone in map(bone_in, names) if bone is not None)
    ends = tuple(name for name in names if name != "boneyard" and bone_in(name) is None)
    return Glow(bones, ends, "boneyard" in names)


def _picture(name: str) -> Picture | None:
    return Picture(one_of(name, "picture", tuple(Picture))) if name else None
