"""Reads records from files, and names the file in every refusal and warning."""

import os
from pathlib import Path

from domino_desktop.record.decoding import SIZE_LIMIT
from domino_desktop.record.errors import RecordError, RecordWarning, printable
from domino_desktop.record.reader import Annotated, read_annotated
from domino_desktop.text import _


def load_record(path: str | os.PathLike[str]) -> Annotated:
    """The match in a file, and where each move stands. Raises `RecordError`."""
    name = printable(os.fspath(path))
    try:
        record = read_annotated(file_start(Path(path), SIZE_LIMIT + 1))
    except RecordError as error:
        raise RecordError(error.reason, error.line, name) from None
    warnings = (RecordWarning(each.reason, each.line, name) for each in record.warnings)
    return record._replace(warnings=tuple(warnings))


def file_start(path: Path, size: int) -> bytes:
    """Up to that many bytes, which is enough to show a file too large. Raises `RecordError`."""
    try:
        if path.is_dir():
            raise IsADirectoryError
        with path.open("rb") as file:
            return file.read(size)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise RecordError(_("There is no such file.")) from None
    except IsADirectoryError:
        raise RecordError(_("This is a folder, not a file.")) from None
    except PermissionError:
        raise RecordError(_("You do not have permission to read this file.")) from None
    except OSError as error:
        reason = _("The file cannot be read: {cause}.").format(cause=error.strerror)
        raise RecordError(reason) from None
