"""Strict reading of the TOML in which the course, lesson packs and the rule book are written."""

import re
import tomllib
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from domino_desktop.engine.bones import Bone
from domino_desktop.engine.games import GAMES
from domino_desktop.engine.match import Match
from domino_desktop.engine.notation import BONE, halves_of
from domino_desktop.engine.round import Round
from domino_desktop.record.decoding import decode
from domino_desktop.record.errors import RecordError, excerpt
from domino_desktop.record.files import file_start
from domino_desktop.record.reader import read_annotated
from domino_desktop.text import N_, _
from domino_desktop.text.words import either, together

FORMAT = 1
SIZE_LIMIT = 100_000
"""In bytes."""
LIST_LIMIT = 60
_HIGHEST_HALF = 12
_KINDS = {
    str: N_("“{key}” must be text in quotation marks."),
    bool: N_("“{key}” must be true or false."),
    int: N_("“{key}” must be a whole number."),
    list: N_("“{key}” must be a list."),
    dict: N_("“{key}” must be a table of keys."),
}
_WHOLE_NUMBERS = range(-(10**9), 10**9)
_KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_DEEP_KEY = re.compile(rf"(?m)^[ \t]*+\[*+(?:{_KEY_PART}\.){{8}}|^.{{4000}}")
"""Or a line long enough to hide one. The TOML reader's cost is quadratic in a key's parts."""
_DAMAGED = N_("The lesson is damaged at line {line}.")
_CURLY_QUOTES = N_("Line {line} has curly quotation marks. Type straight ones in their place.")
_SYNTAX_FAULTS = {
    r"Illegal character '\\n'|Found invalid character '\\n'|Unterminated|Unclosed|Expected '\]": N_(
        "A quotation mark or a bracket is still open at line {line}."
    ),
    "Cannot overwrite": N_("Line {line} sets something that an earlier line has already set."),
    "Invalid value": N_("In line {line}, the text after “=” needs quotation marks around it."),
    "Expected '='": N_("In line {line}, the first word needs “=” after it."),
}
"""The commonest slips, by how the TOML reader's own message begins."""

T = TypeVar("T")


class LessonError(ValueError):
    """A lesson or a page that cannot be read. Its text gives the place and the cause.

    It is translated wherever a pack can have the fault. The rest are for the course's authors.
    """


@contextmanager
def inside(place: str) -> Iterator[None]:
    """Puts the place (if any) in front of any `LessonError`."""
    try:
        yield
    except LessonError as error:
        placed = _("{file}: {reason}").format(file=place, reason=error)
        raise LessonError(placed if place else str(error)) from None


def read_bytes(path: Path, limit: int = SIZE_LIMIT) -> bytes:
    """No more than is needed to show that the file is over the limit."""
    try:
        return file_start(path, limit + 1)
    except RecordError as error:
        raise LessonError(error.reason) from None


def read_document(data: bytes, *keys: str, limit: int = SIZE_LIMIT) -> "Fields":
    """The top table of a file, which may have only `format` and those keys."""
    if len(data) > limit:
        sentence = _("This file is too large. The limit is {limit} kB.")
        raise LessonError(sentence.format(limit=limit // 1000))
    values = _toml(data)
    version = values.get("format")
    if type(version) is int and version > FORMAT:
        raise LessonError(_("This lesson is in a later format, which needs a newer release."))
    if type(version) is not int or version != FORMAT:
        sentence = _("This is not a lesson. A lesson begins with the line “{first}”.")
        raise LessonError(sentence.format(first=f"format = {FORMAT}"))
    return Fields(values, "format", *keys)


def _syntax_fault(text: str, message: str) -> str:
    lines, named = text.split("\n"), re.search(r"at line (\d+)", message[-40:])
    number = int(named[1]) if named else len(lines)
    known = (sentence for start, sentence in _SYNTAX_FAULTS.items() if re.match(start, message))
    is_curly = re.match(r"[\w ]*+=[ \[]*+[“”„«]", lines[number - 1])
    return _(_CURLY_QUOTES if is_curly else next(known, _DAMAGED)).format(line=number)


def _toml(data: bytes) -> dict[str, Any]:
    source = decode(data)
    # Mail and web pages put in no-break spaces, which TOML refuses and nobody can see.
    text = source.text.replace("\N{NO-BREAK SPACE}", " ")
    if deep := _DEEP_KEY.search(text):
        raise LessonError(_(_DAMAGED).format(line=text.count("\n", 0, deep.start()) + 1))
    try:
        values = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        if not re.search("(?m)^ *+format *+=", text):
            return {}
        raise LessonError(_syntax_fault(text, str(error))) from None
    if source.guessed_lines:
        sentence = _("Line {line} is in an old encoding. Save the file as UTF-8.")
        raise LessonError(sentence.format(line=min(source.guessed_lines)))
    return values


def bone_in(written: str) -> Bone | None:
    """The bone, if the text is that and no more."""
    return Bone.of(*halves_of(written)) if re.fullmatch(BONE, written) else None


def match_in(record: str) -> Match:
    try:
        return read_annotated(record).match
    except RecordError as error:
        sentence = _("Line {line} of its record is wrong. {reason}")
        raise LessonError(sentence.format(line=error.line, reason=error.reason)) from None


def position_in(record: str) -> Round:
    match = match_in(record)
    if not match.rounds:
        raise LessonError("The record has no round.")
    return match.round


def checked_text(text: object, key: str, placeholders: Collection[str] = ()) -> str:
    """The text on one line. It is known to be safe to format with those placeholders."""
    if not isinstance(text, str) or not text.strip():
        raise LessonError(f"“{excerpt(key)}” must be text")
    for found in re.finditer(r"\{(\w*)\}|[{}]", text):
        if found[1] not in placeholders:
            raise LessonError(f"“{excerpt(key)}” cannot hold “{excerpt(found[0])}”")
    return " ".join(text.split())


class Fields:
    """A table whose keys are all known, and whose values are checked as they are taken."""

    def __init__(self, values: dict[str, Any], *keys: str) -> None:
        for key in values:
            if key not in keys:
                sentence = _("“{key}” does not belong here. The keys are {keys}.")
                raise LessonError(sentence.format(key=excerpt(key), keys=together(keys)))
        self._values = values

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def value(self, key: str, kind: type[T], default: T | None = None) -> T:
        found = self._values.get(key, default)
        if found is None:
            raise LessonError(_("“{key}” is missing.").format(key=key))
        if type(found) is not kind or (kind is int and found not in _WHOLE_NUMBERS):
            raise LessonError(_(_KINDS[kind]).format(key=key))
        return found

    def items(self, key: str, kind: type[T], *, required: bool = False) -> tuple[T, ...]:
        found = self.value(key, list, None if required else [])
        if any(type(item) is not kind for item in found):
            raise LessonError(_(_KINDS[kind]).format(key=key))
        if not required <= len(found) <= LIST_LIMIT:
            sentence = _("“{key}” must have from {least} to {most} items.")
            raise LessonError(sentence.format(key=key, least=int(required), most=LIST_LIMIT))
        return tuple(found)

    def choice(self, key: str, choices: Collection[str]) -> str:
        found = self.value(key, str)
        if found not in choices:
            sentence = _("“{key}” cannot be “{value}”. Choose {choices}.")
            listed = either(list(choices))
            raise LessonError(sentence.format(key=key, value=excerpt(found), choices=listed))
        return found

    def text(self, key: str, placeholders: Collection[str] = ()) -> str:
        return checked_text(self.value(key, str), key, placeholders)

    def name(self, key: str) -> str:
        found = self.value(key, str)
        if not re.fullmatch("[a-z][a-z0-9-]{0,39}", found):
            raise LessonError(f"“{key}” must be up to 40 small letters, digits and hyphens")
        return found

    def bones(self, key: str, *, required: bool = False) -> tuple[Bone, ...]:
        bones = []
        for written in self.items(key, str, required=required):
            bone = bone_in(written)
            if bone is None or bone.high > _HIGHEST_HALF:
                raise LessonError(f"“{excerpt(written)}” in “{key}” is not a bone")
            bones.append(bone)
        return tuple(bones)

    def games(self, key: str) -> tuple[str, ...]:
        games = self.items(key, str)
        for game in games:
            if game not in GAMES:
                raise LessonError(f"“{excerpt(game)}” in “{key}” is not a game")
        return games
