"""Reads a record by replaying it, so that the engine checks every move."""

import os
import warnings
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from domino_desktop.engine.arguments import WrongTypeError
from domino_desktop.engine.match import Match
from domino_desktop.engine.round import Round
from domino_desktop.record.deals import read_deal
from domino_desktop.record.decoding import SIZE_LIMIT, decode_text, with_line_feeds
from domino_desktop.record.errors import RecordError, RecordWarning
from domino_desktop.record.header import read_header
from domino_desktop.record.keys import begins_move, misplaced, round_number
from domino_desktop.record.lines import Line, commented_lines
from domino_desktop.record.moves import after_move
from domino_desktop.record.names import Seats
from domino_desktop.record.surroundings import find_beginning
from domino_desktop.text import _


class Annotated(NamedTuple):
    match: Match
    lines: tuple[tuple[int, ...], ...]
    """`lines[r][e]` is the line in the file of `match.rounds[r].events[e]`."""
    warnings: tuple[RecordWarning, ...] = ()


class Readable(NamedTuple):
    match: Match | None
    """Up to the last good move; None if not even the header can be read."""
    error: RecordError | None
    """None if all of the record was read."""


def read_record(text: str | bytes) -> Match:
    """The match in a record. Raises `RecordError`, which names the line and the cause.

    A record that may not have been read as it was meant gives a `UserWarning`.
    """
    record = read_annotated(_as_text(text))
    for warning in record.warnings:
        warnings.warn(warning, stacklevel=2)
    return record.match


def _as_text(given: object) -> str | bytes:
    if isinstance(given, str):
        return given
    if isinstance(given, bytes | bytearray | memoryview):
        return bytes(given)
    advice = " (a file's read_bytes() gives it)" if isinstance(given, os.PathLike) else ""
    raise WrongTypeError("text", f"a record's text, as str or bytes{advice}", given)


def read_annotated(text: str | bytes) -> Annotated:
    """The match in a record, and where each move stands. Raises `RecordError`."""
    replay = _Replay(text)
    replay.run()
    return replay.so_far()._replace(warnings=replay.warnings())


def read_readable(text: str | bytes) -> Readable:
    """The longest beginning of a record that can be read, and the fault that ends it."""
    try:
        replay = _Replay(text)
    except RecordError as error:
        return Readable(None, error)
    try:
        replay.run()
    except RecordError as error:
        return Readable(replay.so_far().match, error)
    return Readable(replay.so_far().match, None)


def _text_of(source: str | bytes) -> str:
    if len(source if isinstance(source, bytes) else source.encode(errors="replace")) > SIZE_LIMIT:
        reason = _("This is too large to be a record. The limit is {limit} MB.")
        raise RecordError(reason.format(limit=SIZE_LIMIT // 1_000_000))
    return decode_text(source) if isinstance(source, bytes) else with_line_feeds(source)


class _Replay:
    """Rounds gather in a list, since a new `Match` for each move would copy all of them."""

    def __init__(self, text: str | bytes) -> None:
        self._source = _text_of(text)
        beginning = find_beginning(self._source)
        self._lines = beginning.rest
        self._header = read_header(beginning)
        self._seats = Seats(self._header.players)
        self._round_line = beginning.first.number
        self._rounds: list[Round] = []
        self._move_lines: list[list[int]] = []

    def so_far(self) -> Annotated:
        match = replace(self._header, rounds=tuple(self._rounds))
        return Annotated(match, tuple(map(tuple, self._move_lines)))

    def run(self) -> None:
        while self._lines.next:
            line = self._lines.take()
            if (number := round_number(line)) is not None:
                self._rounds.append(self._dealt(line, number))
                self._move_lines.append([])
                self._round_line = line.number
            elif move := self._seats.move_in(line):
                self._rounds[-1] = after_move(self._rounds[-1], line, *move)
                self._move_lines[-1].append(line.number)
            else:
                raise misplaced(line, in_round=True)

    def warnings(self) -> tuple[RecordWarning, ...]:
        has_moves = bool(self._rounds and self._rounds[-1].events)
        comments = () if has_moves else commented_lines(self._source)
        for line in (each for each in comments if each.number > self._round_line):
            with suppress(RecordError):
                if (move := self._seats.move_in(line)) and begins_move(move[1]):
                    reason = _(
                        "The moves begin with #, so they are comments and were not played. "
                        "Take the # away to play them."
                    )
                    return (RecordWarning(reason, line.number),)
        return ()

    def _dealt(self, line: Line, number: int) -> Round:
        previous = self._rounds[-1] if self._rounds else None
        due = len(self._rounds) + 1
        if previous and previous.standing.over:
            raise line.error(_("The match is already over, so no round can follow."))
        if previous and previous.turn is not None:
            sentence = _("Round {number} is not finished: seat {seat} is still to move.")
            raise line.error(sentence, number=previous.number, seat=previous.turn + 1)
        if number != due:
            sentence = _("This should be round {due}, not round {number}.")
            raise line.error(sentence, due=due, number=number)
        rules = self._header.rules
        deal = read_deal(self._lines, line, rules, self._seats, previous)
        if previous:
            return previous.followed_by(deal)
        return Round.start(rules, number, deal, self._header.opening_scores)
