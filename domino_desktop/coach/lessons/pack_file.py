"""A lesson pack as one text file, which is read strictly since it comes from someone else."""

import json
import os
import unicodedata
from collections.abc import Generator
from pathlib import Path
from typing import Any

from domino_desktop.ai.search.slices import finish
from domino_desktop.coach.lessons.attempt import moves_named
from domino_desktop.coach.lessons.chapter import MoveGoal, NumberGoal, Step, Task
from domino_desktop.coach.lessons.fields import (
    FORMAT,
    Fields,
    LessonError,
    inside,
    match_in,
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
    fields = read_document(data, "title", "question", limit=SIZE_LIMIT)
    title = _text(fields, "title", TITLE_LIMIT)
    questions: list[Question] = []
    written = fields.items("question", dict, required=not may_be_empty)
    for number, values in enumerate(written, 1):
        yield len(questions) / len(written)
        with inside(_("Question {number}").format(number=number)):
            questions.append(_question(values))
    return Pack(title, tuple(questions))


def write_pack(pack: Pack) -> str:
    lines = [f"format = {FORMAT}", f"title = {_quoted(pack.title)}"]
    for question in pack.questions:
        lines += ["", "[[question]]", f"title = {_quoted(question.title)}"]
        lines += [f"text = {_quoted(question.text)}"]
        if question.count:
            lines += [f"count = {_quoted(question.count)}", f"answer = {question.number}"]
        else:
            lines += [f"play = {json.dumps(question.moves)}"]
        lines += ["open = true"] * question.open_hands
        # With no names in it, a record has nothing to escape.
        lines += [f'record = """\n{write_record(bare_position(question.match))}"""']
    return "\n".join(lines) + "\n"


def one_line(text: str) -> str:
    """A teacher's words as a pack holds them."""
    shown = (" " if unicodedata.category(each) in _UNSHOWN else each for each in text)
    return " ".join("".join(shown).split())


def _quoted(text: str) -> str:
    """With no control characters, a JSON string is a TOML string."""
    return json.dumps(one_line(text), ensure_ascii=False)


def _question(values: dict[str, Any]) -> Question:
    goal_keys = ("count", "answer") if "count" in values else ("play",)
    fields = Fields(values, "title", "text", *goal_keys, "open", "record")
    title, text = _text(fields, "title", TITLE_LIMIT), _text(fields, "text", TEXT_LIMIT)
    match = bare_position(match_in(fields.value("record", str)))
    if match.turn is None:
        raise LessonError(_("Nobody is to move in this position."))
    goal: MoveGoal | NumberGoal
    if "count" in fields:
        goal = NumberGoal(fields.choice("count", COUNT_QUESTIONS), fields.value("answer", int))
    else:
        goal = MoveGoal(fields.items("play", str, required=True))
    is_open = fields.value("open", bool, False)
    rehearse(Step("", title, match.round, is_open, (Task(text, goal),), learner=match.turn))
    if isinstance(goal, NumberGoal):
        return Question(title, text, match, count=goal.count, open_hands=is_open)
    moves = (as_listed(move) for name in goal.right for move in moves_named(name, match.round))
    return Question(title, text, match, tuple(dict.fromkeys(map(str, moves))), open_hands=is_open)


def _text(fields: Fields, key: str, limit: int) -> str:
    text = fields.value(key, str)
    if len(text) > limit or not one_line(text):
        sentence = _("“{key}” must have from 1 to {limit} characters.")
        raise LessonError(sentence.format(key=key, limit=limit))
    return one_line(text)
