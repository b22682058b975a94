"""A lesson pack as one text file, which is read strictly since it comes from someone else."""

import os
import unicodedata
from collections.abc import Generator
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import msgspec
import tomli_w

from domino_desktop.ai.search.slices import finish
from domino_desktop.coach.lessons.attempt import moves_named
from domino_desktop.coach.lessons.chapter import MoveGoal, NumberGoal, Step, Task
from domino_desktop.coach.lessons.fields import (
    Items,
    LessonError,
    Number,
    SomeItems,
    Table,
    Unchecked,
    checked,
    inside,
    match_in,
    one_of,
    read_bytes,
    read_document,
)
from domino_desktop.coach.lessons.pack import (
    COUNT_QUESTIONS,
    TEXT_LIMIT,
    TITLE_LIMIT,
    Pack,
    Question,
    bare_position,
)
from domino_desktop.coach.lessons.rehearsal import rehearse
from domino_desktop.engine.moves import as_listed
from domino_desktop.record.errors import printable
from domino_desktop.record.writer import write_record
from domino_desktop.text import _

SIZE_LIMIT = 1_000_000
"""In bytes."""
_UNSHOWN = ("Cc", "Cs")
"""The categories of control characters and of halves of surrogate pairs."""

Title = Annotated[str, msgspec.Meta(max_length=TITLE_LIMIT)]


class _Pack(Table):
    format: int
    title: Title
    question: Items[Unchecked] = ()


class _Question(Table, kw_only=True):
    title: Title
    text: Annotated[str, msgspec.Meta(max_length=TEXT_LIMIT)]
    open: bool = False
    record: str


class _MoveQuestion(_Question):
    play: SomeItems[str]


class _NumberQuestion(_Question):
    count: str
    answer: Number


def load_pack(path: str | os.PathLike[str]) -> Pack:
    """Raises `LessonError`, which names the file, the question and the cause."""
    return finish(loading_pack(path))


def loading_pack(path: str | os.PathLike[str]) -> Generator[float, None, Pack]:
    """`load_pack` in slices, each of which gives the share of the questions that is read."""
    with inside(printable(Path(path).name)):
        return (yield from reading_pack(read_bytes(Path(path), SIZE_LIMIT)))


def read_pack(data: bytes) -> Pack:
    return finish(reading_pack(data))


def reading_pack(data: bytes, *, may_be_empty: bool = False) -> Generator[float, None, Pack]:
    written = checked(read_document(data, limit=SIZE_LIMIT), _Pack)
    title = shown_text(written.title, "title", TITLE_LIMIT)
    if not (written.question or may_be_empty):
        raise LessonError(_("This pack has no questions."))
    questions: list[Question] = []
    for number, values in enumerate(written.question, 1):
        yield len(questions) / len(written.question)
        with inside(_("Question {number}").format(number=number)):
            questions.append(_question(values))
    return Pack(title, tuple(questions))


def write_pack(pack: Pack) -> str:
    head = tomli_w.dumps({"format": 1, "title": one_line(pack.title)})
    return "\n[[question]]\n".join((head, *map(_written, pack.questions)))


def one_line(text: str) -> str:
    """A teacher's words as a pack holds them."""
    shown = (" " if unicodedata.category(each) in _UNSHOWN else each for each in text)
    return " ".join("".join(shown).split())


def shown_text(text: str, key: str, limit: int) -> str:
    """On one line. Raises `LessonError` if nothing of it would show."""
    if not one_line(text):
        sentence = _("“{key}” must have from 1 to {limit} characters.")
        raise LessonError(sentence.format(key=key, limit=limit))
    return one_line(text)


def _written(question: Question) -> str:
    values: Unchecked = {"title": one_line(question.title), "text": one_line(question.text)}
    if question.count:
        values |= {"count": question.count, "answer": question.number}
    else:
        values |= {"play": question.moves}
    if question.open_hands:
        values |= {"open": True}
    record = write_record(bare_position(question.match))
    return tomli_w.dumps(values | {"record": record}, multiline_strings=True)


def _question(values: Unchecked) -> Question:
    goal: MoveGoal | NumberGoal
    written: _MoveQuestion | _NumberQuestion
    if "count" in values:
        written = checked(values, _NumberQuestion)
        goal = NumberGoal(one_of(written.count, "count", COUNT_QUESTIONS), written.answer)
    else:
        written = checked(values, _MoveQuestion)
        goal = MoveGoal(written.play)
    title = shown_text(written.title, "title", TITLE_LIMIT)
    text = shown_text(written.text, "text", TEXT_LIMIT)
    match = bare_position(match_in(written.record))
    if match.turn is None:
        raise LessonError(_("Nobody is to move in this position."))
    rehearse(Step("", title, match.round, written.open, (Task(text, goal),), learner=match.turn))
    question = Question(title, text, match, open_hands=written.open)
    if isinstance(goal, NumberGoal):
        return replace(question, count=goal.count)
    moves = (as_listed(move) for name in goal.right for move in moves_named(name, match.round))
    return replace(question, moves=tuple(dict.fromkeys(map(str, moves))))
