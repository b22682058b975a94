"""Splits a record into lines of `key: value`, without comments and with the spacing evened."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from domino_desktop.record.errors import RecordError, excerpt
from domino_desktop.text import _

LINE_LIMIT = 4000
"""The most characters in a line, apart from its comment and extra spacing."""

_MARGIN = r"(?m)^((?:[^\S\n]|\ufeff?>)*+)"
"""Spaces, and the marks with which an e-mail quotes."""
_FILLED_LINE = re.compile(rf"{_MARGIN}([^#\n].*)")
_KEYED_COMMENT = re.compile(rf"{_MARGIN}#++([^#:\n]{{1,99}}:[^#\n]{{1,99}})")
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]{0,20}m"  # A terminal's colour code.
    "|[\x1a\xad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe0e\ufe0f\ufeff]"
)
_NUMBER_SIGN = re.compile(
    r"((?:round|hand|name|seat|player|leader|deal number)[\s:]*+)(?:#|№|no\b\.?)\s*+(?=[0-9])",
    re.IGNORECASE,
)
_JOINERS = re.compile(r"[ _\-\u2010-\u2015]")
_NUMBERED = re.compile(r"([a-z]*)([0-9]{1,9})")


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    raw: str
    """As it was written, with its comment."""
    text: str
    key: str
    """The text before the first colon, or all of it, as `squashed` gives it."""
    value: str
    depth: int = 0
    """How many times an e-mail has quoted it."""

    def error(self, sentence: str, **fields: object) -> RecordError:
        """A refusal of this line. The sentence may quote its `{text}`, `{key}` and `{value}`."""
        key = self.text.partition(":")[0].strip()
        quoted = {"text": excerpt(self.text), "key": excerpt(key), "value": excerpt(self.value)}
        return RecordError(sentence.format(**{**quoted, **fields}), self.number)

    def index(self, word: str) -> int | None:
        """The 2 of a key like `Hand 2`, if the key is that word and a number."""
        found = _NUMBERED.fullmatch(self.key)
        return int(found[2]) if found and found[1] == word else None

    def seat(self, number: int, players: int) -> int:
        """The seat that this line calls `number`."""
        if not 1 <= number <= players:
            sentence = _("There is no seat {seat}. The seats are 1 to {last}.")
            raise self.error(sentence, seat=number, last=players)
        return number - 1


class Lines:
    """Lines taken one at a time, with a look at the next."""

    def __init__(self, lines: Iterator[Line]) -> None:
        self._rest = lines
        self.next = next(self._rest, None)

    def take(self) -> Line:
        line, self.next = self.next, next(self._rest, None)
        assert line is not None
        if len(line.text) > LINE_LIMIT:
            raise line.error(_("This line is too long: “{text}”"))
        return line


def split_lines(source: str) -> Iterator[Line]:
    """The lines that say something."""
    return _lines(source, _FILLED_LINE)


def commented_lines(source: str) -> Iterator[Line]:
    """The comments that would be lines of `key: value` without their #."""
    return _lines(source, _KEYED_COMMENT)


def _lines(source: str, pattern: re.Pattern[str]) -> Iterator[Line]:
    number, counted = 1, 0
    for found in pattern.finditer(source):
        number += source.count("\n", counted, found.start())
        counted, (margin, raw) = found.start(), found.groups()
        if said := _evened(_without_comment(raw)):
            key, _colon, value = said.partition(":")
            yield Line(number, raw, said, squashed(key), value.strip(), margin.count(">"))


def _without_comment(raw: str) -> str:
    """The # of "Round #1" begins no comment."""
    sign = _NUMBER_SIGN.match(raw)
    return (f"{sign[1]} {raw[sign.end() :]}" if sign else raw).partition("#")[0]


def _evened(text: str) -> str:
    words = _INVISIBLE.sub("", text).split(maxsplit=LINE_LIMIT)
    text = " ".join(words)
    # Normalising is quadratic in a run of accents, so a line that is too long goes without.
    if text.isascii() or len(text) > LINE_LIMIT:
        return text
    return " ".join(unicodedata.normalize("NFKC", text).split())


def squashed(text: str) -> str:
    """A word or phrase without its letter case, accents, spaces and hyphens."""
    return _JOINERS.sub("", unaccented(text[:LINE_LIMIT].lower()))


def unaccented(text: str) -> str:
    if text.isascii():
        return text
    letters = unicodedata.normalize("NFKD", text)
    return "".join(each for each in letters if not unicodedata.combining(each))


def whole_number(text: str) -> int | None:
    """A number of up to nine digits, which may be grouped in threes."""
    if re.fullmatch(r"[0-9]{1,9}|[0-9]{1,3}(?:[, ][0-9]{3}){1,2}", text):
        return int(re.sub("[, ]", "", text))
    return None


def items_of(value: str) -> list[str]:
    return re.findall(r"[^ ,;]+", value)


def nearest(written: str, names: Iterable[str], closeness: float = 0.7) -> str | None:
    """The name that was probably meant."""
    by_key = {squashed(name): name for name in names}
    near = difflib.get_close_matches(squashed(written)[:40], by_key, n=1, cutoff=closeness)
    return by_key[near[0]] if near else None
