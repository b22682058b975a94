"""A profile's finished matches as CSV, written a slice at a time."""

import csv
import io
from collections.abc import Generator
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from domino_desktop.storage import history, tables
from domino_desktop.storage.files import replacing
from domino_desktop.storage.store import Store
from domino_desktop.text.words import seat_names

_FIGURES = (
    *("date", "game", "level", "won", "score", "against", "rounds", "rounds_won"),
    *("from_ends", "from_going_out", "from_blocks", "best_round", "best_play"),
    *("accuracy", "undo", "hints", "deal_number"),
)
COLUMNS = ("player", "opponents", *_FIGURES)
"""The same in every language, so that a teacher's formulas keep working."""
_SLICE = 100


def exporting(store: Store, chosen: history.Filter, path: Path) -> Generator[None, None, int]:
    """Returns the number of matches. Raises `OSError`, and then `path` is as it was."""
    columns = ", ".join(("match_id", "seat", *_FIGURES)).replace("accuracy", "round(accuracy, 1)")
    rows = store.query(lambda db: history.select(db, columns, chosen))
    with replacing(path) as file:
        # Without the byte order mark, some spreadsheets misread accented names.
        file.write(_csv([COLUMNS]).encode("utf-8-sig"))
        for start in range(0, len(rows), _SLICE):
            named = store.query(partial(_named, rows=rows[start : start + _SLICE]))
            file.write(_csv(named).encode())
            yield
    return len(rows)


def _named(db: Connection, rows: list[Any]) -> list[Any]:
    named = []
    for match_id, seat, *figures in rows:
        if match := tables.find_match(db, match_id):
            summary = match.summary()
            names, side_of = seat_names(summary.players), summary.rules.side_of
            rivals = (name for other, name in enumerate(names) if side_of(other) != side_of(seat))
            named.append((names[seat], ", ".join(rivals), *figures))
    return named


def _csv(rows: list[Any]) -> str:
    text = io.StringIO()
    # Quotes also keep a name whole where a spreadsheet splits cells at semicolons or tabs.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_inert, row) for row in rows)
    return text.getvalue()


def _inert(cell: object) -> object:
    """An apostrophe keeps a spreadsheet from taking text for a formula."""
    risky = isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if risky else cell
