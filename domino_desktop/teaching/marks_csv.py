"""A class's marks as CSV, with a row for each pupil and a column for each question."""

from collections.abc import Generator
from datetime import date
from pathlib import Path

from domino_desktop.career.spreadsheet import writing_csv
from domino_desktop.teaching.mark_words import mark_name
from domino_desktop.teaching.marks import Mark, Marks


def exporting_marks(
    marks: Marks, today: date, path: Path, decimal_mark: str = "."
) -> Generator[None, None, None]:
    """Raises `OSError`, and then `path` is as it was."""
    questions = (f"{number}. {column.title}" for number, column in enumerate(marks.columns, 1))
    headings = ("pack", "date", "class", "pupil", "last_answer", *Mark, *questions)
    rows = (
        (
            *(marks.title, today.isoformat(), marks.class_name, row.pupil.name),
            date.fromtimestamp(row.last_answer).isoformat() if row.last_answer else "",
            *map(row.count, Mark),
            *(mark_name(cell.mark) for cell in row.cells),
        )
        for row in marks.rows
    )
    return writing_csv(path, headings, rows, decimal_mark)
