"""One pupil's answers to one pack, and the small file in which they are handed in."""

import zlib
from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple

import msgspec
import tomli_w

from domino_desktop.coach.lessons.fields import (
    Id,
    LessonError,
    Table,
    TomlError,
    Unchecked,
    checked,
    read_document,
)
from domino_desktop.teaching.class_list import Name, Pupil
from domino_desktop.teaching.pack_file import Title, one_line
from domino_desktop.text import N_, _

FORMAT = 1
SIZE_LIMIT = 1_000_000
"""In bytes."""
SHOWN = "shown"
"""Stands among the answers where the pupil pressed Show me."""
RIGHT, WRONG = "right", "wrong"
"""Stand for tries that were only counted, as they are in the course and were in older releases."""
MISFIT = "misfit "
"""Comes before a bone that the pupil tried to lay where the rules do not allow it."""


class Answer(NamedTuple):
    when: float
    """In seconds since 1970."""
    question: str
    """Its id."""
    given: str
    """A move in notation, a number, or one of the words above."""

    @property
    def is_dated(self) -> bool:
        """A try that was only counted has just a place in the order, as its `when`."""
        return self.when > 2


@dataclass(frozen=True, slots=True)
class Work:
    pupil: Pupil
    pack_id: str
    pack_title: str
    answers: tuple[Answer, ...] = ()
    """The earliest first."""

    def joined(self, other: "Work") -> "Work":
        """With the answers of both, each once."""
        return replace(self, answers=tuple(sorted({*self.answers, *other.answers})))


class _Work(Table):
    format: int
    pupil: Id
    name: Name
    pack: Id
    title: Title
    answers: tuple[Unchecked, ...]
    check: str


class _Answer(Table):
    question: Id
    given: Annotated[str, msgspec.Meta(max_length=40)]
    when: Annotated[float, msgspec.Meta(ge=0, le=2**32)]


def read_work(data: bytes) -> Work:
    """Raises `LessonError`."""
    try:
        values = read_document(data, FORMAT, SIZE_LIMIT, N_("This is not a pupil’s work."))
    except TomlError:
        raise _damaged() from None
    try:
        written = checked(values, _Work)
        answers = [checked(each, _Answer) for each in written.answers]
    except LessonError:
        raise _damaged() from None
    given = tuple(Answer(each.when, each.question, each.given) for each in answers)
    work = Work(Pupil(written.name, written.pupil), written.pack, written.title, given)
    if _check(work) != written.check:
        raise _damaged()
    pupil = replace(work.pupil, name=one_line(written.name))
    return Work(pupil, work.pack_id, one_line(work.pack_title)).joined(work)


def write_work(work: Work) -> str:
    answers = [{"question": a.question, "given": a.given, "when": a.when} for a in work.answers]
    return tomli_w.dumps(
        {
            "format": FORMAT,
            "pupil": work.pupil.id,
            "name": work.pupil.name,
            "pack": work.pack_id,
            "title": work.pack_title,
            "check": _check(work),
            "answers": answers,
        }
    )


def _check(work: Work) -> str:
    """It shows a file that was cut short or changed by accident. It is no signature."""
    answers = (f"{a.question} {a.given} {a.when:.3f}" for a in work.answers)
    text = "\n".join((work.pupil.id, work.pack_id, *answers))
    return f"{zlib.crc32(text.encode()):08x}"


def _damaged() -> LessonError:
    return LessonError(_("This file is damaged, or has been changed. Have it handed in again."))
