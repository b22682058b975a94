"""A lesson pack as one text file, which is read strictly since it comes from someone else."""

import os
import unicodedata
from collections.abc import Generator
from dataclasses import replace
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
import tomli_w

from domino_desktop.ai.search.slices import finish
from domino_desktop.coach.lessons.attempt import moves_named
from domino_desktop.coach.lessons.chapter import MoveGoal, NumberGoal, Step, Task
from domino_desktop.coach.lessons.fields import (
    Id,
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
from domino_desktop.coach.lessons.rehearsal import rehearse
from domino_desktop.engine.moves import as_listed
from domino_desktop.record.errors import printable
from domino_desktop.record.writer import write_record
from domino_desktop.storage.migrations.old_packs import old_pack_id, old_question_id
from domino_desktop.teaching.pack import (
    COUNT_QUESTIONS,
    TEXT_LIMIT,
    TITLE_LIMIT,
    Pack,
    Question,
    bare_position,
)
from domino_desktop.text import _

FORMAT = 2
SIZE_LIMIT = 1_000_000
"""In bytes."""
_NO_ID = "none"
"""Format 1 has no ids. They are worked out once the questions have been read."""
_UNSHOWN = ("Cc", "Cs")
"""The categories of control characters and of halves of surrogate pairs."""

Title = Annotated[str, msgspec.Meta(max_length=TITLE_LIMIT)]


class _Pack(Table):
    format: int
    id: Id
    title: Title
    revision: Number = 0
    question: Items[Unchecked] = ()


class _Question(Table, kw_only=True):
    id: Id
    title: Title
    text: Annotated[str, msgspec.Meta(max_length=TEXT_LIMIT)]
    open: bool = False
    record: str


class _MoveQuestion(_Question):
    play: SomeItems[str]


class _NumberQuestion(_Question):
    count: str
    answer: Number


class PackLabel(NamedTuple):
    """What a list of packs needs, which is quicker to read than the positions."""

    id: str
    revision: int
    title: str
    questions: int


def load_pack(path: str | os.PathLike[str]) -> Pack:
    """Raises `LessonError`, which names the file, the question and the cause."""
    return finish(loading_pack(Path(path)))


def loading_pack(path: Path) -> Generator[float, None, Pack]:
    with inside(printable(path.name)):
        return (yield from reading_pack(read_bytes(path, SIZE_LIMIT)))


def read_pack(data: bytes) -> Pack:
    return finish(reading_pack(data))


def read_label(data: bytes) -> PackLabel:
    written = _head(data)
    return PackLabel(written.id, written.revision, one_line(written.title), len(written.question))


def reading_pack(data: bytes, *, may_be_empty: bool = False) -> Generator[float, None, Pack]:
    """`read_pack` in slices, each of which gives the share of the questions that is read."""
    written = _head(data)
    title, is_old = shown_text(written.title, "title", TITLE_LIMIT), written.format == 1
    if not (written.question or may_be_empty):
        raise LessonError(_("This pack has no questions."))
    questions: dict[str, Question] = {}
    for number, values in enumerate(written.question, 1):
        yield len(questions) / len(written.question)
        with inside(_("Question {number}").format(number=number)):
            read = _question({"id": _NO_ID} | values if is_old else values)
            if is_old:
                words = title, read.title, read.text
                hashed = old_question_id(words, read.match, read.count, read.moves, questions)
                read = replace(read, id=hashed)
            if read.id in questions:
                raise LessonError(_("The id “{id}” is used twice.").format(id=read.id))
            questions[read.id] = read
    if is_old:
        return Pack(title, tuple(questions.values()), old_pack_id(questions))
    return Pack(title, tuple(questions.values()), written.id, written.revision)


def write_pack(pack: Pack) -> str:
    head = {"format": FORMAT, "id": pack.id, "revision": pack.revision}
    parts = (tomli_w.dumps(head | {"title": one_line(pack.title)}), *map(_written, pack.questions))
    return "\n[[question]]\n".join(parts)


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


def _head(data: bytes) -> _Pack:
    values = read_document(data, FORMAT, SIZE_LIMIT)
    return checked({"id": _NO_ID} | values if values["format"] == 1 else values, _Pack)


def _written(question: Question) -> str:
    values: Unchecked = {"id": question.id}
    values |= {"title": one_line(question.title), "text": one_line(question.text)}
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
    question = Question(title, text, match, open_hands=written.open, id=written.id)
    if isinstance(goal, NumberGoal):
        return replace(question, count=goal.count)
    moves = (as_listed(move) for name in goal.right for move in moves_named(name, match.round))
    return replace(question, moves=tuple(dict.fromkeys(map(str, moves))))
