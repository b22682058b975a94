"""Amounts, levels, and short lists and sums."""

from collections import Counter
from collections.abc import Iterable, Sequence

from domino_desktop.engine.match import Level
from domino_desktop.text import _, ngettext


def level_name(level: Level) -> str:
    return _("Master") if level is Level.MASTER else _("Level {number}").format(number=level)


def points_words(points: int) -> str:
    return ngettext("{count} point", "{count} points", points).format(count=points)


def bones_words(count: int) -> str:
    return ngettext("{count} bone", "{count} bones", count).format(count=count)


def pips_words(count: int) -> str:
    return ngettext("{count} pip", "{count} pips", count).format(count=count)


def named(name: str, points: object) -> str:
    return _("{name}: {points}").format(name=name, points=points)


def standings(sides: Sequence[str], scores: Sequence[int]) -> str:
    return " · ".join(named(side, score) for side, score in zip(sides, scores, strict=True))


def either(items: Sequence[str]) -> str:
    return _listed(items, _("{first} or {last}"))


def neither(items: Sequence[str]) -> str:
    """As `either`, after a "no". Most languages then need another word for "or"."""
    return _listed(items, _("{lacked} or {last}"))


def together(items: Sequence[str]) -> str:
    return _listed(items, _("{first} and {last}"))


def read_aloud(parts: Iterable[str]) -> str:
    """Without a full stop, a screen reader runs a sum or a title into the next sentence."""
    return " ".join(f"{part}." if part[-1].isalnum() else part for part in parts if part)


def _listed(items: Sequence[str], pattern: str) -> str:
    if len(items) < 2:
        return "".join(items)
    first = ", ".join(items[:-1])
    return pattern.format(first=first, lacked=first, last=items[-1])


def sum_of(terms: Sequence[int]) -> str:
    """Terms with their total, as in "6 + 4 = 10"; a single term stands alone.

    A number that is taken away several times is written once, as in "9 + 7 − 2 × 3 = 10".
    """
    if len(terms) < 2:
        return str(sum(terms))
    rest = "".join(f" + {term}" for term in terms[1:] if term >= 0)
    for taken, times in Counter(-term for term in terms[1:] if term < 0).items():
        rest += f" − {times} × {taken}" if times > 1 else f" − {taken}"
    return f"{terms[0]}{rest} = {sum(terms)}"
