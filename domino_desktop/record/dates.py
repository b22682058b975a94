"""Reads a date in any usual spelling that can mean only one day."""

import re
from contextlib import suppress
from datetime import datetime

from domino_desktop.record.lines import Line
from domino_desktop.text import _

DATE_LANGUAGES = ["en", "es", "pt", "fr", "de", "ru"]
_LONGEST = 80
_SHORT_YEAR = re.compile(r"[0-9]{1,2}\W+\w+\W+[0-9]{2}\b(?!:)")
_TIME_ZONE = re.compile(r"(?<=:[0-9]{2})(?:\.[0-9]+)? ?(?:UTC|GMT)?[+-][0-9]{2}:?[0-9]{2}$")


def read_date(line: Line) -> str:
    """As `YYYY-MM-DD`, or as `YYYY-MM-DD HH:MM` if it has a time."""
    with suppress(ValueError):
        return _written(datetime.fromisoformat(line.value), has_time=len(line.value) > 10)
    match sorted(_readings(_TIME_ZONE.sub("", line.value))):
        case [only]:
            return only
        case [one, other, *_more]:
            sentence = (
                _("Which is the month in “{value}”? Write the date as {one} or as {other}.")
                if one[:4] == other[:4]
                else _("Which is the year in “{value}”? Write the date as {one} or as {other}.")
            )
            raise line.error(sentence, one=one, other=other)
    raise line.error(_("“{value}” is not a date like 2025-03-31 or 2025-03-31 19:30."))


def _readings(text: str) -> set[str]:
    if len(text) > _LONGEST or not (re.search("[0-9]{4}", text) or _SHORT_YEAR.match(text)):
        return set()
    # It is slow to load, and the program's own records never need it.
    from dateparser.date import DateDataParser

    numbers, found = [int(each) for each in re.findall(r"\d+", text)], set()
    in_figures = re.match(r"[0-9]+\W+[0-9]+\W+[0-9]+", text)
    for order in ("DMY", "MDY", "YMD") if in_figures else ("DMY", "MDY"):
        settings = {
            "DATE_ORDER": order,
            "PARSERS": ["absolute-time"],
            "STRICT_PARSING": True,
            "RETURN_TIME_AS_PERIOD": True,
            "TIMEZONE": "UTC",
        }
        with suppress(ValueError, OverflowError):
            data = DateDataParser(DATE_LANGUAGES, settings=settings).get_date_data(text)
            if data.date_obj and _accounts_for(data.date_obj, numbers):
                found.add(_written(data.date_obj, has_time=data.period == "time"))
    return found


def _accounts_for(when: datetime, numbers: list[int]) -> bool:
    """The library drops the 15 of "14-15 March 2026", and swaps the parts of "2026-13-01"."""
    if numbers[0] == when.year and len(numbers) == 3 and numbers[1] != when.month:
        return False
    return {*numbers} <= {*when.timetuple()[:6], when.year % 100, when.hour % 12 or 12}


def _written(when: datetime, *, has_time: bool) -> str:
    return when.isoformat(" ")[: 16 if has_time else 10]
