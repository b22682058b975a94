"""Finds a record in a file that may have a title or a whole e-mail around it.

Prose is passed over. A line that looks like a move or a key is read or refused, wherever it stands.
"""

import re
from collections.abc import Collection, Iterator
from itertools import chain, dropwhile, pairwise, takewhile
from typing import NamedTuple

from domino_desktop.engine.games import GAMES
from domino_desktop.engine.notation import BONE, LAYING
from domino_desktop.record.errors import RecordError
from domino_desktop.record.keys import (
    FORMAT,
    SIGNATURE,
    begins_move,
    begins_round,
    format_of,
    is_deal_line,
    is_header_line,
    is_misspelt_key,
)
from domino_desktop.record.lines import LINE_LIMIT, Line, Lines, split_lines, squashed
from domino_desktop.record.names import is_seat, name_key
from domino_desktop.text import _

_MOST_ABOVE = 200
_GAME_KEYS = frozenset(map(squashed, GAMES))
_MAIL_KEYS = frozenset(("from", "to", "cc", "sent", "subject"))
_MAIL_DATE = re.compile(r"[^\W\d]{3}, ")
_BONES = re.compile(rf"{BONE}|[0-9]{{2}}(?: |$)")
_CALL = r"(?:draw|pass|knock|stop|muggins|partner)(?:e?s)?"
_PLACE = r"(?:left|right|up|down|mexican|train|toe)\b"
_ANY_MOVE = re.compile(rf"{BONE}|\b{_CALL}\b|^(?:{LAYING})?[0-9]{{2}}(?: ?[a-z]+)?$", re.IGNORECASE)
_PLAIN_MOVE = re.compile(rf"\b(?:{LAYING}|draws? ){BONE}|{BONE}[ ,]*+{_PLACE}", re.IGNORECASE)
_BARE_MOVE = re.compile(rf"(?:\S+ )?(?:{_CALL}|{BONE})\.?", re.IGNORECASE)


class Beginning(NamedTuple):
    first: Line
    format: int
    above: tuple[Line, ...]
    """The lines above the first that belong to the header."""
    rest: Lines
    """The record after its first line, and then any moves that a reply has put on top of it."""


def find_beginning(source: str) -> Beginning:
    first, version = _first_line(source)
    if version > FORMAT:
        sentence = _("This record is in format {number}, which needs a newer release.")
        raise first.error(sentence, number=version)
    head = takewhile(lambda line: not begins_round(line), _below(source, first))
    named = (line for line in head if line.index("name") or line.index("player"))
    names = {name_key(line.value) for line in named}
    keys, moves = _above(source, first, names)
    return Beginning(first, version, keys, Lines(_record_lines(source, first, names, moves)))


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


def _below(source: str, first: Line) -> Iterator[Line]:
    return dropwhile(lambda line: line.number <= first.number, split_lines(source))


def _above(source: str, first: Line, names: Collection[str]) -> tuple[tuple[Line, ...], list[Line]]:
    """The keys above the first line, and the moves, of which the most quoted are the oldest."""
    keys, moves, is_mail, has_older_record = [], [], False, False
    for line in takewhile(lambda line: line.number < first.number, split_lines(source)):
        has_older_record |= line.depth > first.depth and format_of(line) is not None
        is_mail |= line.key in _MAIL_KEYS
        if (has_older_record and line.depth > first.depth) or _is_title(line, first):
            continue
        is_reply = line.depth < first.depth
        is_move = _looks_like_move(line, names, is_reply=is_reply)
        if is_move and is_reply:
            moves.append(line)
        elif is_header_line(line) or is_misspelt_key(line):
            keys.append(line)
        elif is_move or begins_round(line) or is_deal_line(line):
            raise _out_of_place(line)
        if len(keys) + len(moves) > _MOST_ABOVE:
            raise _out_of_place(line)
    kept = tuple(line for line in keys if not (is_mail and line.key == "date"))
    return kept, sorted(moves, key=lambda line: -line.depth)


def _record_lines(
    source: str, first: Line, names: Collection[str], on_top: list[Line]
) -> Iterator[Line]:
    for line in _below(source, first):
        if line.depth >= first.depth:
            yield line
        elif _is_title(line, first):
            continue
        elif _looks_like_move(line, names, is_reply=True):
            # With moves both above and below the quote, either might be the earlier.
            if on_top and line.depth <= on_top[0].depth:
                raise _out_of_place(on_top[0])
            yield line
        elif _is_of_record(line):
            yield line
    yield from on_top


def _is_title(line: Line, first: Line) -> bool:
    """Whether it is a line outside the record that only happens to have a key's form."""
    if line.key == "date":
        return line.depth < first.depth or _MAIL_DATE.match(line.value) is not None
    if line.key == "game":
        return squashed(line.value) not in _GAME_KEYS
    return line.key in _MAIL_KEYS or len(line.text) > LINE_LIMIT


def _looks_like_move(line: Line, names: Collection[str], *, is_reply: bool) -> bool:
    if line.key in names or is_seat(line.key):
        return _ANY_MOVE.search(line.value) is not None
    if is_header_line(line) or is_deal_line(line) or is_misspelt_key(line):
        return False
    is_bare = is_reply and _BARE_MOVE.fullmatch(line.text) is not None
    return is_bare or _PLAIN_MOVE.search(line.text) is not None


def _is_of_record(line: Line) -> bool:
    """Whether a line that has lost its marks of quotation, or never had any, must be read."""
    is_keyed = is_header_line(line) or is_deal_line(line) or is_misspelt_key(line)
    is_numbered = line.key.isdigit() and bool(line.value)
    is_listed = _BONES.match(line.text) is not None
    return is_keyed or is_numbered or is_listed or begins_round(line) or begins_move(line.value)


def _out_of_place(line: Line) -> RecordError:
    sentence = _("“{text}” stands above the record. Move it, or begin it with # if it is a remark.")
    return line.error(sentence)
