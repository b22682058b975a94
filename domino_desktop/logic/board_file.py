"""A board as JSON: reads and checks other people's, and writes ours."""

import json
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from domino_desktop.engine.bones import Bone
from domino_desktop.logic.board import Board, Placement, Region, Rule, Square
from domino_desktop.record.decoding import decode_text
from domino_desktop.record.errors import RecordError, excerpt
from domino_desktop.record.files import file_start
from domino_desktop.text import _

MOST_BONES = 16
SIZE_LIMIT = 100_000
"""In bytes."""
_BONE = re.compile(r"\s*([0-6])\s*[-\u2010-\u2015\u2212]\s*([0-6])\s*")


class WrittenBoard(NamedTuple):
    board: Board
    low_first: frozenset[Bone] = frozenset()
    """The bones that were written with their lower half first."""

    def halves(self, placement: Placement) -> tuple[Square, Square]:
        """The squares of a bone's first and second half, as it was written."""
        _bone, high, low = placement
        return (low, high) if placement.bone in self.low_first else (high, low)


def board_data(board: Board) -> dict[str, object]:
    regions = [
        {"squares": squares, "rule": rule} | ({"number": number} if rule.has_number else {})
        for squares, rule, number in board.regions
    ]
    return {"bones": [str(bone) for bone in board.bones], "regions": regions}


def load_board(path: Path) -> WrittenBoard:
    """Raises `RecordError`, which does not name the file."""
    return read_board(file_start(path, SIZE_LIMIT + 1))


def read_board(data: bytes) -> WrittenBoard:
    """Keys that it does not know are passed over. Raises `RecordError`."""
    if len(data) > SIZE_LIMIT:
        reason = _("This is too large to be a logic board. The limit is {limit} KB.")
        raise RecordError(reason.format(limit=SIZE_LIMIT // 1000))
    match _parsed(decode_text(data)):
        case {"bones": [_, *_] as bones, "regions": [*regions]}:
            return _board(bones, regions)
    raise RecordError(_("A logic board needs a list of “bones” and a list of “regions”."))


def _parsed(text: str) -> object:
    try:
        return json.loads(text, parse_float=_whole_if_it_is, object_pairs_hook=_without_repeats)
    except RecordError:
        raise
    except json.JSONDecodeError as error:
        if error.msg == "Extra data":
            reason = _("There is more here after the board. A file holds one board.")
        else:
            reason = _("This is not JSON, from column {column} on.").format(column=error.colno)
        raise RecordError(reason, error.lineno) from None
    except (ValueError, RecursionError):
        return None


def _whole_if_it_is(text: str) -> float:
    """Some programs write 4 as 4.0."""
    return int(number) if (number := float(text)).is_integer() else number


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if key := _repeated(key for key, _value in pairs):
        raise RecordError(_("The key “{key}” is given twice.").format(key=excerpt(key)))
    return dict(pairs)


def _board(written_bones: list[object], written_regions: list[object]) -> WrittenBoard:
    if len(written_bones) > MOST_BONES:
        reason = _("A board may have up to {limit} bones, and this one has {count}.")
        raise RecordError(reason.format(limit=MOST_BONES, count=len(written_bones)))
    halves = [_halves(each) for each in written_bones]
    bones = tuple(Bone.of(*each) for each in halves)
    if bone := _repeated(map(str, bones)):
        raise RecordError(_("The {bone} is listed twice.").format(bone=bone))
    regions = []
    for place, each in enumerate(written_regions, 1):
        try:
            regions.append(_region(each))
        except RecordError as error:
            reason = _("In region {number}: {reason}").format(number=place, reason=error.reason)
            raise RecordError(reason) from None
    board = Board(bones, tuple(regions))
    if square := _repeated(map(_shown, board.squares)):
        raise RecordError(_("The square {square} is listed twice.").format(square=square))
    if len(board.squares) != 2 * len(bones):
        reason = _("The number of squares is {count}, but the bones cover {needed}.")
        raise RecordError(reason.format(count=len(board.squares), needed=2 * len(bones)))
    return WrittenBoard(board, frozenset(Bone.of(a, b) for a, b in halves if a < b))


def _halves(written: object) -> tuple[int, int]:
    if isinstance(written, str) and (found := _BONE.fullmatch(written)):
        return int(found[1]), int(found[2])
    reason = _('{text} is not a bone of the 6 set, such as "6-1".')
    raise RecordError(reason.format(text=_shown(written)))


def _region(written: object) -> Region:
    match written:
        case {"squares": [_, *_] as squares, "rule": name, **others}:
            number = others.get("number")
        case _:
            raise RecordError(_("It needs a list of “squares” and a “rule”."))
    try:
        rule = Rule(str(name).strip().lower())
    except ValueError:
        reason = _("{text} is not one of the rules, which are {rules}.")
        raise RecordError(reason.format(text=_shown(name), rules=", ".join(Rule))) from None
    if rule.has_number and type(number) is not int:
        reason = _("The rule “{rule}” needs a whole “number”, without quotation marks.")
        raise RecordError(reason.format(rule=rule))
    if not rule.has_number and number is not None:
        raise RecordError(_("The rule “{rule}” takes no “number”.").format(rule=rule))
    return Region(tuple(map(_square, squares)), rule, number if isinstance(number, int) else 0)


def _square(written: object) -> Square:
    match written:
        case [row, column] if type(row) is type(column) is int:
            return row, column
    reason = _("{text} is not a row and a column, such as [0, 2].")
    raise RecordError(reason.format(text=_shown(written)))


def _repeated(texts: Iterable[str]) -> str | None:
    return next((text for text, count in Counter(texts).items() if count > 1), None)


def _shown(value: object) -> str:
    return excerpt(json.dumps(value, ensure_ascii=False))
