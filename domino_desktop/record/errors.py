"""The one error and the one warning that reading a record can give."""

from domino_desktop.text import _

QUOTE_LIMIT = 30
"""The most characters of a record that a message repeats."""


class _Located(Exception):  # noqa: N818
    """Its text gives the file, the line and the cause."""

    def __init__(self, reason: str, line: int | None = None, file: str | None = None) -> None:
        super().__init__(reason, line, file)
        self.reason = reason
        self.line = line
        """Counted from 1; None where the fault is in no one line, as with a missing file."""
        self.file = file

    def __str__(self) -> str:
        if self.line is None:
            pattern = "{reason}" if self.file is None else _("{file}: {reason}")
        elif self.file is None:
            pattern = _("line {line}: {reason}")
        else:
            pattern = _("{file}, line {line}: {reason}")
        return pattern.format(file=self.file, line=self.line, reason=self.reason)


class RecordError(_Located, ValueError):
    """A record that cannot be read. Its text gives the file, the line and the cause."""


class RecordWarning(_Located, UserWarning):
    """A record that was read, but perhaps not as its writer meant."""


def printable(text: str) -> str:
    """The text without characters that a terminal would obey or could not show."""
    return "".join(each if each.isprintable() else "\N{REPLACEMENT CHARACTER}" for each in text)


def excerpt(text: str) -> str:
    """A short piece of a record that is safe to show."""
    return printable(text[:QUOTE_LIMIT]) + ("…" if len(text) > QUOTE_LIMIT else "")
