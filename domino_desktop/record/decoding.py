"""Turns the bytes of a text file into text. Records, packs and other typed files all use it."""

import json
import re

from domino_desktop.record.errors import RecordError
from domino_desktop.text import _

SIZE_LIMIT = 5_000_000
"""The most bytes in a record."""

# CR CR LF is what Windows makes of CR LF that is written again as text.
_LINE_END = re.compile("\r\r\n|\r\n?")


def decode_text(data: bytes) -> str:
    """From UTF-8, UTF-16 or UTF-32. Raises `RecordError`, with the line, for anything else."""
    try:
        return with_line_feeds(data.decode(json.detect_encoding(data)))
    except UnicodeDecodeError as error:
        before = with_line_feeds(error.object[: error.start].decode(error.encoding))
        reason = _("This cannot be read as text. Save it as plain text, in the encoding UTF-8.")
        raise RecordError(reason, before.count("\n") + 1) from None


def with_line_feeds(text: str) -> str:
    return _LINE_END.sub("\n", text)
