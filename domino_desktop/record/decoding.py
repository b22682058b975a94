"""Turns a record, however an editor saved it, into text whose lines end in a line feed."""

import codecs
import re
from typing import NamedTuple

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
# CR CR LF is what Windows makes of CR LF that is written again as text.
_LINE_END = re.compile("\r\r\n|\r\n?")
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
# No Western word is made of accented letters alone.
_CYRILLIC_WORD = re.compile(rb"(?<![A-Za-z\xc0-\xff])[\xc0-\xff\xa8\xb8]{2,}+(?![A-Za-z])")


class Decoded(NamedTuple):
    text: str
    guessed_lines: frozenset[int] = frozenset()
    """The numbers of the lines that were not Unicode, whose letters are therefore a guess."""


def check_size(size: int) -> None:
    if size > SIZE_LIMIT:
        reason = _("This is too large to be a record. The limit is {limit} MB.")
        raise RecordError(reason.format(limit=SIZE_LIMIT // 1_000_000))


def decode(source: str | bytes) -> Decoded:
    check_size(len(source))
    if isinstance(source, str):
        check_size(len(source.encode(errors="replace")))
        return Decoded(_LINE_END.sub("\n", source.removeprefix(_MISREAD_MARK)))
    if encoding := _wide_encoding(source):
        return Decoded(_LINE_END.sub("\n", source.decode(encoding, errors="replace")))
    text = source.removeprefix(codecs.BOM_UTF8).decode(errors="surrogateescape")
    return _without_stray_bytes(_LINE_END.sub("\n", text))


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


def _without_stray_bytes(text: str) -> Decoded:
    """Line by line, so that one damaged or pasted line does not garble the names."""
    if not _STRAY_BYTE.search(text):
        return Decoded(text)
    lines, guessed = text.split("\n"), set()
    for index, line in enumerate(lines):
        if _STRAY_BYTE.search(line):
            data = line.encode(errors="surrogateescape")
            encoding = "cp1251" if _CYRILLIC_WORD.search(data.partition(b"#")[0]) else "cp1252"
            lines[index] = data.decode(encoding, errors="replace")
            guessed.add(index + 1)
    return Decoded("\n".join(lines), frozenset(guessed))
