"""Reads a record by replaying it, so that the engine checks every move."""

from dataclasses import replace
from typing import NamedTuple

from domino_desktop.engine.legality import Cause, IllegalMoveError
from domino_desktop.engine.match import Match
from domino_desktop.engine.round import Round
from domino_desktop.record.deals import read_deal
from domino_desktop.record.decoding import decode
from domino_desktop.record.errors import RecordError
from domino_desktop.record.header import read_header
from domino_desktop.record.keys import misplaced, mover_of, round_number
from domino_desktop.record.lines import Line, Lines
from domino_desktop.text import _
from domino_desktop.text.refusals import refusal_sentence


class Annotated(NamedTuple):
    match: Match
    lines: tuple[tuple[int, ...], ...]
    """`lines[r][e]` is the line in the file of `match.rounds[r].events[e]`."""


class Readable(NamedTuple):
    match: Match | None
    """Up to the last good move; None if not even the header can be read."""
    error: RecordError | None
    """None if all of the record was read."""


def read_record(text: str | bytes) -> Match:
    """The match in a record. Raises `RecordError`, which names the line and the cause."""
    return read_annotated(text).match


def read_annotated(text: str | bytes) -> Annotated:
    """The match in a record, and where each move stands. Raises `RecordError`."""
    replay = _Replay(text)
    replay.run()
    return replay.so_far()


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


class _Replay:
    """Rounds gather in a list, since a new `Match` for each move would copy all of them."""

    def __init__(self, text: str | bytes) -> None:
        self._lines = Lines(decode(text))
        self._header = read_header(self._lines)
        self._rounds: list[Round] = []
        self._move_lines: list[list[int]] = []

    def so_far(self) -> Annotated:
        match = replace(self._header, rounds=tuple(self._rounds))
        return Annotated(match, tuple(map(tuple, self._move_lines)))

    def run(self) -> None:
        while self._lines.next:
            line = self._lines.take()
            if (mover := mover_of(line)) is not None:
                self._rounds[-1] = _after_move(self._rounds[-1], line, mover)
                self._move_lines[-1].append(line.number)
            elif (number := round_number(line)) is not None:
                self._rounds.append(self._dealt(line, number))
                self._move_lines.append([])
            else:
                raise misplaced(line, in_round=True)

    def _dealt(self, line: Line, number: int) -> Round:
        previous = self._rounds[-1] if self._rounds else None
        due = len(self._rounds) + 1
        if previous and previous.winner is not None:
            raise line.error(_("The match is already over, so no round can follow."))
        if previous and previous.turn is not None:
            sentence = _("Round {number} is not finished: seat {seat} is still to move.")
            raise line.error(sentence, number=previous.number, seat=previous.turn + 1)
        if number != due:
            sentence = _("This should be round {due}, not round {number}.")
            raise line.error(sentence, due=due, number=number)
        rules = self._header.rules
        deal = read_deal(self._lines, line, rules, previous)
        scores = previous.scores if previous else self._header.opening_scores
        return Round.start(rules, number, deal, scores)


def _after_move(state: Round, line: Line, mover: int) -> Round:
    seat = line.seat(mover, state.rules.players)
    if state.turn not in (None, seat):
        sentence = _("Seat {seat} moves out of turn. It is the turn of seat {due}.")
        raise line.error(sentence, seat=mover, due=(state.turn or 0) + 1)
    try:
        return state.play(line.value.rstrip(" ,;."))
    except IllegalMoveError as error:
        if error.refusal.cause is Cause.UNREADABLE:
            sentence = _("“{text}” is not a move. Write one like “6-4 left”, “draw” or “pass”.")
            raise line.error(sentence) from None
        raise RecordError(refusal_sentence(error.refusal, state.rules), line.number) from None
