"""Turns a record, however an editor saved it, into text whose lines end in a line feed."""

import codecs
import io

from domino_desktop.record.errors import RecordError
from domino_desktop.text import _

SIZE_LIMIT = 5_000_000
"""In bytes."""

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE = 400
_MISREAD_MARK = codecs.BOM_UTF8.decode("cp1252")


def check_size(size: int) -> None:
    if size > SIZE_LIMIT:
        reason = _("This is too large to be a record. The limit is {limit} MB.")
        raise RecordError(reason.format(limit=SIZE_LIMIT // 1_000_000))


def decode(source: str | bytes) -> str:
    check_size(len(source))
    if isinstance(source, str):
        check_size(len(source.encode(errors="replace")))
        text = source.removeprefix(_MISREAD_MARK)
    elif encoding := _wide_encoding(source):
        text = source.decode(encoding, errors="replace")
    else:
        text = _narrow_text(source.removeprefix(codecs.BOM_UTF8))
    # CR CR LF is what Windows makes of CR LF that is written again as text.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows by the zero in one half of each Latin letter.
    even, odd = data[0:_SAMPLE:2], data[1:_SAMPLE:2]
    if odd.count(0) - even.count(0) > len(odd) // 3:
        return "utf-16-le"
    if even.count(0) - odd.count(0) > len(even) // 3:
        return "utf-16-be"
    return None


def _narrow_text(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        # Line by line, so that one damaged or pasted line does not garble the names.
        text = bytearray()
        for line in io.BytesIO(data):
            is_utf8 = line.decode(errors="ignore").encode() == line
            text += line if is_utf8 else line.decode("cp1252", errors="replace").encode()
        return text.decode()
