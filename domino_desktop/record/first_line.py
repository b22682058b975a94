"""Finds where a record begins, in a file that may have a title or a whole e-mail around it."""

import re
from collections import deque
from collections.abc import Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from domino_desktop.engine.notation import BONE
from domino_desktop.record.errors import RecordError
from domino_desktop.record.keys import (
    FORMAT,
    SIGNATURE,
    begins_move,
    begins_round,
    format_of,
    is_deal_line,
    is_header_line,
)
from domino_desktop.record.lines import LINE_LIMIT, Line, Lines, split_lines
from domino_desktop.text import _

_MOST_ABOVE = 200
_BONES = re.compile(rf"{BONE}|[0-9]{{2}}(?: |$)")


class Beginning(NamedTuple):
    first: Line
    format: int
    above: tuple[Line, ...]
    """The lines of the title that have a key of the header."""
    rest: Lines


def find_beginning(source: str) -> Beginning:
    first, version = _first_line(source)
    if version > FORMAT:
        sentence = _("This record is in format {number}, which needs a newer release.")
        raise first.error(sentence, number=version)
    lines, above = split_lines(source), deque[Line](maxlen=_MOST_ABOVE)
    for line in lines:
        if line.number == first.number:
            break
        if line.depth <= first.depth and len(line.text) <= LINE_LIMIT and is_header_line(line):
            above.append(line)
    return Beginning(first, version, tuple(above), Lines(_without_letter(lines, first.depth)))


def _first_line(source: str) -> tuple[Line, int]:
    """The least quoted line that gives a format, since a reply may quote an older record."""
    top, found = None, None
    for line, below in pairwise(chain(split_lines(source), [None])):
        assert line is not None
        top, version = top or line, format_of(line)
        # A title such as "Dominoes record 2025" is told by the true first line below it.
        if not version or (version != 1 and below and format_of(below)):
            continue
        if found is None or line.depth < found[0].depth:
            found = line, version
        if not line.depth:
            break
    if found:
        return found
    if top is None:
        raise RecordError(_("The record is empty."), 1)
    sentence = _(
        "This is not a dominoes record, which begins with the line “{first}”. "
        "If it was written in a word processor, save it as plain text."
    )
    raise top.error(sentence, first=f"{SIGNATURE} {FORMAT}")


def _without_letter(lines: Iterator[Line], depth: int) -> Iterator[Line]:
    """Drops the words of an e-mail around a quoted record, but not a move that the reply adds."""
    for line in lines:
        if line.depth >= depth or _is_of_record(line):
            yield line


def _is_of_record(line: Line) -> bool:
    is_listed = _BONES.match(line.text) is not None
    is_numbered = line.key.isdigit() and bool(line.value)
    return (
        is_listed
        or is_numbered
        or begins_round(line)
        or is_deal_line(line)
        or begins_move(line.value)
    )
