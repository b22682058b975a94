"""The words of the format: what kind a line is, and why it cannot stand where it does."""

import re

from domino_desktop.engine.notation import BONE, LAYING
from domino_desktop.engine.rules import MOST_SEATS, OPTIONS, Option, OptionValue
from domino_desktop.record.errors import RecordError
from domino_desktop.record.lines import Line, nearest, squashed
from domino_desktop.text import _

SIGNATURE = "Dominoes record"
FORMAT = 3
"""The one that is written. All before it are read."""
PERSON = "person"
EMPTY_TABLE = "empty"
SEAT_WORDS = ("name", "seat", "player", "regular")
"""The header's keys that take a seat's number."""
MOVE_START = (
    rf"(?:(?:{LAYING})?(?:{BONE}|[0-9]{{2}}(?![0-9]))"
    r"|(?:draw|pass|knock|partner|stop|muggins)(?:e?s)?\b)"
)

_PLAIN_KEYS = (
    "Game",
    *(option.name for option in OPTIONS),
    "Scores",
    "Deal number",
    "Date",
    "Daily deal",
    "Aids",
)
_SEATS = range(1, MOST_SEATS + 1)
_SEAT_KEYS = (f"{word} {seat}" for word in ("Name", "Seat", "Regular") for seat in _SEATS)
_HEADER_KEYS = (*_PLAIN_KEYS, *_SEAT_KEYS)
_DEAL_KEYS = (*(f"Hand {seat}" for seat in _SEATS), "Boneyard", "Leader", "Table")

_HEADER = frozenset(map(squashed, _PLAIN_KEYS))
_SIGNATURE = re.compile(r"dominoe?s ?record[ :]*+([0-9]{1,9})", re.IGNORECASE)
_ROUND = re.compile(r"round[ :]*+([0-9]{1,9})[ :.]*+", re.IGNORECASE)
_SEATLESS_MOVE = re.compile(rf"(?:[0-9]{{1,4}}[ .)]++)?{MOVE_START}", re.IGNORECASE)
_MOVE = re.compile(MOVE_START, re.IGNORECASE)


def written_value(option: Option, value: OptionValue) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    is_none = value == 0 and option.field in ("multiples", "rounding", "rounds")
    return "none" if is_none else str(value)


def format_of(line: Line) -> int | None:
    found = _SIGNATURE.fullmatch(line.text)
    return int(found[1]) if found else None


def round_number(line: Line) -> int | None:
    found = _ROUND.fullmatch(line.text)
    return int(found[1]) if found else None


def begins_round(line: Line) -> bool:
    return round_number(line) is not None


def is_header_line(line: Line) -> bool:
    is_seated = any(line.index(word) is not None for word in SEAT_WORDS)
    return ":" in line.text and (line.key in _HEADER or is_seated)


def is_misspelt_key(line: Line) -> bool:
    """Whether a line such as `Score: 45 60` is one letter away from a key, and has a number."""
    has_number = line.value[:1].isdigit()
    return has_number and nearest(line.key, _PLAIN_KEYS, closeness=0.83) is not None


def is_deal_line(line: Line) -> bool:
    is_hand = line.index("hand") is not None
    return ":" in line.text and (is_hand or line.key in ("boneyard", "leader", "table"))


def begins_move(text: str) -> bool:
    return _MOVE.match(text) is not None


def misplaced(line: Line, *, in_round: bool) -> RecordError:
    """Why a line cannot come where it does."""
    near = nearest(line.key, (*_HEADER_KEYS, *_DEAL_KEYS))
    if format_of(line) is not None:
        sentence = _("A second record begins here, but a file holds only one match.")
    elif is_header_line(line):
        sentence = _("“{key}” belongs in the header, above the first round.")
    elif not in_round and (is_deal_line(line) or (line.key.isdigit() and line.value)):
        sentence = _("The line “Round 1” must come before the hands and the moves.")
    elif is_deal_line(line):
        sentence = _("“{key}” must come before the moves. Is a “Round” line missing?")
    elif in_round and begins_move(line.value) and not is_misspelt_key(line):
        sentence = _("“{key}” is not the number of a seat or the name of a player.")
    elif _SEATLESS_MOVE.match(line.text):
        sentence = _("“{text}” needs a seat and a colon before it, as in “1: 6-4 left”.")
    elif ":" in line.text and near:
        sentence = _("“{key}” is not an option or any other key. Did you mean “{near}”?")
    elif line.key.startswith("round"):
        sentence = _("“{text}” is not understood. A round begins with a line like “Round 1”.")
    elif in_round:
        sentence = _("“{text}” is not a hand or a move. Write one like “1: 6-4 left”.")
    elif ":" in line.text:
        sentence = _("“{key}” is not an option or any other key. Begin a remark with #.")
    else:
        sentence = _("“{text}” is not understood. Write an option like “Target: 100”.")
    return line.error(sentence, near=near)
