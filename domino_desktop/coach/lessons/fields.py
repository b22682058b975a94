"""Strict reading of the TOML in which the course and a teacher's files are written."""

import re
import tomllib
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import inspect

from domino_desktop.engine.bones import Bone
from domino_desktop.engine.match import Match
from domino_desktop.engine.notation import BONE, halves_of
from domino_desktop.engine.round import Round
from domino_desktop.record.decoding import decode_text
from domino_desktop.record.errors import RecordError, excerpt
from domino_desktop.record.files import file_start
from domino_desktop.record.reader import read_annotated
from domino_desktop.text import N_, _
from domino_desktop.text.words import either, together

SIZE_LIMIT = 100_000
"""In bytes."""
LIST_LIMIT = 60
_KINDS = {
    "str": N_("“{key}” must be text in quotation marks."),
    "bool": N_("“{key}” must be true or false."),
    "int": N_("“{key}” must be a whole number."),
    "array": N_("“{key}” must be a list."),
    "object": N_("“{key}” must be a table of keys."),
}
"""By msgspec's word for what it expected."""
_NOT_A_LESSON = N_("This is not a lesson. A lesson begins with the line “{first}”.")
_KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_DEEP_KEY = re.compile(rf"(?m)^[ \t]*+\[*+(?:{_KEY_PART}\.){{8}}|^.{{4000}}")
"""Or a line long enough to hide one. The TOML reader's cost is quadratic in a key's parts."""
_DAMAGED = N_("The file is damaged at line {line}.")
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
Items = Annotated[tuple[T, ...], msgspec.Meta(max_length=LIST_LIMIT)]
SomeItems = Annotated[tuple[T, ...], msgspec.Meta(min_length=1, max_length=LIST_LIMIT)]
Number = Annotated[int, msgspec.Meta(gt=-(10**9), lt=10**9)]
Id = Annotated[str, msgspec.Meta(pattern=r"\A[a-z0-9][a-z0-9-]{0,39}\Z")]
Unchecked = dict[str, Any]
"""A table within a table. It is `checked` in its turn, so that a fault can name its place."""


class Table(msgspec.Struct, forbid_unknown_fields=True):
    """The keys that a table of TOML may have, with their types."""


AnyTable = TypeVar("AnyTable", bound=Table)


class LessonError(ValueError):
    """A lesson or a page that cannot be read. Its text gives the place and the cause.

    It is translated wherever a pack can have the fault. The rest are for the course's authors.
    """


class TomlError(LessonError):
    """A file of the right kind whose TOML is broken."""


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


def read_document(
    data: bytes, newest: int = 1, limit: int = SIZE_LIMIT, refusal: str = _NOT_A_LESSON
) -> Unchecked:
    """The top table of a file, whose `format` is from 1 to `newest`."""
    if len(data) > limit:
        sentence = _("This file is too large. The limit is {limit} kB.")
        raise LessonError(sentence.format(limit=limit // 1000))
    values = _toml(data)
    version = values.get("format")
    if isinstance(version, str) and version.isdigit():
        raise LessonError(_(_KINDS["int"]).format(key="format"))
    if type(version) is not int or version < 1:
        raise LessonError(_(refusal).format(first=f"format = {newest}"))
    if version > newest:
        raise LessonError(_("This file is in a later format, which needs a newer release."))
    return values


def checked(values: Unchecked, table: type[AnyTable]) -> AnyTable:
    """Raises `LessonError`, which names the key and what is wrong with it."""
    try:
        return msgspec.convert(values, table)
    except msgspec.ValidationError as error:
        raise LessonError(_fault(str(error), values, table)) from None


def one_of(value: str, key: str, choices: Collection[str]) -> str:
    if value not in choices:
        sentence = _("“{key}” cannot be “{value}”. Choose {choices}.")
        listed = either(list(choices))
        raise LessonError(sentence.format(key=key, value=excerpt(value), choices=listed))
    return value


def _fault(message: str, values: Unchecked, table: type[Table]) -> str:
    """msgspec's message, in the player's language and without its notation."""
    described = inspect.type_info(table)
    assert isinstance(described, inspect.StructType)
    types = {field.name: field.type for field in described.fields}
    if unknown := [key for key in values if key not in types]:
        sentence = _("“{key}” does not belong here. The keys are {keys}.")
        return sentence.format(key=excerpt(unknown[0]), keys=together(list(types)))
    key = re.findall(r"(?:field `|at `\$\.)(\w+)", message)[-1]
    expected, wanted = re.match(r"Expected `(\w+)", message), types[key]
    if key not in values:
        return _("“{key}” is missing.").format(key=key)
    if "regex" in message:
        return _("“{key}” must be up to 40 small letters, digits and hyphens.").format(key=key)
    if "of length" in message and isinstance(wanted, inspect.StrType | inspect.VarTupleType):
        if isinstance(wanted, inspect.StrType):
            sentence = _("“{key}” must have from 1 to {limit} characters.")
            return sentence.format(key=key, limit=wanted.max_length)
        sentence = _("“{key}” must have from {least} to {most} items.")
        return sentence.format(key=key, least=wanted.min_length or 0, most=wanted.max_length)
    return _(_KINDS.get(expected[1] if expected else "int", _KINDS["int"])).format(key=key)


def _syntax_fault(text: str, message: str) -> str:
    lines, named = text.split("\n"), re.search(r"at line (\d+)", message[-40:])
    number = int(named[1]) if named else len(lines)
    known = (sentence for start, sentence in _SYNTAX_FAULTS.items() if re.match(start, message))
    is_curly = re.match(r"[\w ]*+=[ \[]*+[“”„«]", lines[number - 1])
    return _(_CURLY_QUOTES if is_curly else next(known, _DAMAGED)).format(line=number)


def _toml(data: bytes) -> Unchecked:
    try:
        # Mail and web pages put in no-break spaces, which TOML refuses and nobody can see.
        text = decode_text(data).replace("\N{NO-BREAK SPACE}", " ")
    except RecordError as error:
        raise LessonError(str(error)) from None
    if deep := _DEEP_KEY.search(text):
        raise LessonError(_(_DAMAGED).format(line=text.count("\n", 0, deep.start()) + 1))
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        if not re.search("(?m)^ *+format *+=", text):
            return {}
        raise TomlError(_syntax_fault(text, str(error))) from None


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


def checked_text(text: str, key: str, placeholders: Collection[str] = ()) -> str:
    """The text on one line. It is known to be safe to format with those placeholders."""
    if not text.strip():
        raise LessonError(f"“{excerpt(key)}” must be text")
    for found in re.finditer(r"\{(\w*)\}|[{}]", text):
        if found[1] not in placeholders:
            raise LessonError(f"“{excerpt(key)}” cannot hold “{excerpt(found[0])}”")
    return " ".join(text.split())
