"""Strict reading of the TOML in which the lessons and the rule book are written."""

import re
import tomllib
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from domino_desktop.engine.bones import Bone
from domino_desktop.engine.games import GAMES
from domino_desktop.engine.notation import BONE, halves_of
from domino_desktop.engine.round import Round
from domino_desktop.record.errors import RecordError, excerpt
from domino_desktop.record.reader import read_record

FORMAT = 1
SIZE_LIMIT = 100_000
"""In bytes."""
LIST_LIMIT = 60
_HIGHEST_HALF = 12
_KINDS = {
    str: "text",
    bool: "true or false",
    int: "a whole number",
    list: "a list",
    dict: "a table",
}

T = TypeVar("T")


class LessonError(ValueError):
    """A lesson or a page that cannot be read. Its text, for the author, gives place and cause."""


@contextmanager
def inside(place: str) -> Iterator[None]:
    """Puts the place in front of any `LessonError`."""
    try:
        yield
    except LessonError as error:
        raise LessonError(f"{place}: {error}") from None


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(SIZE_LIMIT + 1)
    except OSError as error:
        raise LessonError(f"it cannot be opened ({error.strerror})") from None


def read_document(data: bytes, *keys: str) -> "Fields":
    """The top table of a file, which may have only `format` and those keys."""
    if len(data) > SIZE_LIMIT:
        raise LessonError(f"it is larger than the limit of {SIZE_LIMIT} bytes")
    try:
        values = tomllib.loads(data.decode("utf-8-sig"))
    except (ValueError, RecursionError) as error:
        raise LessonError(f"it is not TOML in UTF-8 ({error})") from None
    version = values.get("format")
    if type(version) is int and version > FORMAT:
        raise LessonError("it is in a later format, which needs a newer release")
    if type(version) is not int or version != FORMAT:
        raise LessonError(f"it must begin with “format = {FORMAT}”")
    return Fields(values, "format", *keys)


def bone_in(written: str) -> Bone | None:
    """The bone, if the text is that and no more."""
    return Bone.of(*halves_of(written)) if re.fullmatch(BONE, written) else None


def position_in(record: str) -> Round:
    try:
        match = read_record(record)
    except RecordError as error:
        raise LessonError(f"record, {error}") from None
    if not match.rounds:
        raise LessonError("the record has no round")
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
                raise LessonError(f"“{excerpt(key)}” is not one of the keys {', '.join(keys)}")
        self._values = values

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def value(self, key: str, kind: type[T], default: T | None = None) -> T:
        found = self._values.get(key, default)
        if found is None:
            raise LessonError(f"“{key}” is missing")
        if type(found) is not kind:
            raise LessonError(f"“{key}” must be {_KINDS[kind]}")
        return found

    def items(self, key: str, kind: type[T], *, required: bool = False) -> tuple[T, ...]:
        found = self.value(key, list, [])
        if any(type(item) is not kind for item in found):
            raise LessonError(f"each item of “{key}” must be {_KINDS[kind]}")
        if not required <= len(found) <= LIST_LIMIT:
            raise LessonError(f"“{key}” must have from {int(required)} to {LIST_LIMIT} items")
        return tuple(found)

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
