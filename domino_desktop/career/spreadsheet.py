"""Matches, or any other rows, as CSV, written a slice at a time.

The headings are the same in every language, so that a teacher's formulas keep working.
"""

import csv
import io
from collections.abc import Generator, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from domino_desktop.career import history
from domino_desktop.career.store import Store
from domino_desktop.storage import tables
from domino_desktop.storage.files import replacing
from domino_desktop.text.names import seat_names

_FIGURES = (
    *("date", "game", "level", "won", "score", "against", "rounds", "rounds_won"),
    *("from_ends", "from_going_out", "from_blocks", "best_round", "best_play"),
    *("accuracy", "undo", "hints", "deal_number"),
    *("from_bonuses", "from_penalties", "low_wins", "shared"),
)
MATCH_COLUMNS = ("player", "opponents", *_FIGURES)
_SLICE = 100


class _Figure(float):
    """A fraction that `csv` leaves unquoted, and writes with a comma."""

    def __repr__(self) -> str:
        return super().__repr__().replace(".", ",")


def exporting(
    store: Store, chosen: history.Filter, path: Path, decimal_mark: str = "."
) -> Generator[None, None, None]:
    """A profile's finished matches. Raises `OSError`, and then `path` is as it was."""
    return writing_csv(path, MATCH_COLUMNS, _match_rows(store, chosen), decimal_mark)


def _match_rows(store: Store, chosen: history.Filter) -> Iterator[Sequence[Any]]:
    columns = ", ".join(("match_id", "seat", *_FIGURES)).replace("accuracy", "round(accuracy, 1)")
    for match_id, seat, *figures in store.query(lambda db: history.select(db, columns, chosen)):
        if summary := store.query(partial(tables.find_summary, match_id=match_id)):
            names, side_of = seat_names(summary.players), summary.rules.side_of
            rivals = (name for other, name in enumerate(names) if side_of(other) != side_of(seat))
            yield names[seat], ", ".join(rivals), *figures


def writing_csv(
    path: Path, headings: Sequence[str], rows: Iterator[Sequence[Any]], decimal_mark: str
) -> Generator[None, None, None]:
    with replacing(path) as file:
        # Without the byte order mark, some spreadsheets misread accented names.
        file.write(_csv([headings], decimal_mark).encode("utf-8-sig"))
        while some := list(islice(rows, _SLICE)):
            file.write(_csv(some, decimal_mark).encode(errors="replace"))
            yield


def _csv(rows: Iterable[Sequence[Any]], decimal_mark: str) -> str:
    """Where the decimal mark is a comma, spreadsheets split cells at semicolons."""
    text, commas = io.StringIO(), decimal_mark == ","
    writer = csv.writer(text, delimiter=";" if commas else ",", quoting=csv.QUOTE_NONNUMERIC)
    for row in rows:
        writer.writerow(_Figure(c) if commas and isinstance(c, float) else _inert(c) for c in row)
    return text.getvalue()


def _inert(cell: object) -> object:
    """An apostrophe keeps a spreadsheet from taking text for a formula."""
    risky = isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if risky else cell
