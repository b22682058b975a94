"""Reads a player's name, and tells which seat a line means by a number or a name."""

import json
import re
from collections.abc import Sequence

from domino_desktop.engine.match import NAME_LIMIT, Player
from domino_desktop.record.keys import begins_move, is_deal_line, is_header_line
from domino_desktop.record.lines import Line, squashed
from domino_desktop.text import _

_QUOTED = re.compile(r'("(?:[^"\\]|\\.)*+")\s*+(?:#.*)?')
_CURLY_QUOTED = re.compile(
    r"(?:[“”„«»\"](.{0,90}?)[“”«»\"]|[\u2018-\u201a](.{0,90}?)[\u2018\u2019'])\s*+(?:#.*)?"
)
_SEAT = re.compile(r"(?:player|seat|p)?([0-9]{1,9})")
_MOVE_NUMBER = re.compile(r"(?:move ?)?[(\[]?[0-9]{1,4}[.)\] ][ -]*+|move ?[0-9]+: ", re.IGNORECASE)
_HAND = re.compile(r"hand(?:of)?(.+)|(.+?)(?:['’]s?)?hand")


def read_name(line: Line) -> str:
    written = re.split("[:\N{FULLWIDTH COLON}]", line.raw, maxsplit=1)[-1].strip()
    name = " ".join(written.partition("#")[0].split(maxsplit=NAME_LIMIT))
    if quoted := _QUOTED.fullmatch(written):
        try:
            name = json.loads(quoted[1], strict=False)
        except ValueError:
            name = quoted[1][1:-1]
    elif (curly := _CURLY_QUOTED.fullmatch(written)) and not _has_quotes(curly[1] or ""):
        name = (curly[1] or curly[2] or "").strip()
    if len(name) > NAME_LIMIT:
        sentence = _("That name is too long. The limit is {limit} letters.")
        raise line.error(sentence, limit=NAME_LIMIT)
    return name


def _has_quotes(text: str) -> bool:
    return re.search('[“”„«»"]', text) is not None


class Seats:
    """The ways to write a seat: `2`, `Player 2`, `Seat 2`, or its player's name."""

    def __init__(self, players: Sequence[Player]) -> None:
        self._count = len(players)
        self._by_name: dict[str, list[int]] = {}
        for seat, player in enumerate(players):
            if key := name_key(player.name):
                self._by_name.setdefault(key, []).append(seat)

    def named(self, line: Line, written: str) -> int | None:
        """The seat, from 0. Refuses a number that is no seat, and a name that two share."""
        key = name_key(written)
        seats = self._by_name.get(key, [])
        if len(seats) == 1 and not key.isdigit():
            return seats[0]
        if number := _SEAT.fullmatch(key):
            return line.seat(int(number[1]), self._count)
        if seats:
            raise line.error(_("Two players have this name. Write the number of the seat."))
        return None

    def move_in(self, line: Line) -> tuple[int, str] | None:
        """The seat and the rest of a line that is a move."""
        if len(line.key) == 1 and "0" <= line.key <= "9" and ":" in line.text:
            return line.seat(int(line.key), self._count), line.value
        is_seated = _SEAT.fullmatch(line.key) and begins_move(line.value)
        if is_deal_line(line) or (is_header_line(line) and not is_seated):
            return None
        if number := _MOVE_NUMBER.match(line.text):
            who, colon, move = line.text[number.end() :].partition(":")
            if colon and (seat := self.named(line, who)) is not None:
                return seat, move.strip()
        who, colon, _move = line.text.partition(":")
        seat = self.named(line, who) if colon else None
        return None if seat is None else (seat, line.value)

    def hand_in(self, line: Line) -> int | None:
        """The seat of a line such as `Hand 2: …` or `North's hand: …`."""
        if (number := line.index("hand")) is not None and ":" in line.text:
            return line.seat(number, self._count)
        found = _HAND.fullmatch(line.key) if ":" in line.text and len(line.key) < 99 else None
        return self.named(line, found[1] or found[2]) if found else None


def is_seat(key: str) -> bool:
    """Whether a line's key is a seat by its number, with or without a move's number before it."""
    return _SEAT.fullmatch(key.rpartition(".")[2]) is not None


def name_key(name: str) -> str:
    return squashed(name).strip('"“”«»')
