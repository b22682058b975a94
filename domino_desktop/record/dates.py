"""Reads a date in any usual spelling that can mean only one day."""

import re
from contextlib import suppress
from datetime import date, time

from domino_desktop.record.lines import Line, unaccented
from domino_desktop.text import _

# English, Spanish, Portuguese, French, German and Russian, without their accents.
_MONTHS = (
    "january enero janeiro janvier januar январь января",
    "february febrero fevereiro fevrier februar февраль февраля",
    "march marzo marco mars marz март марта",
    "april abril avril апрель апреля",
    "may mayo maio mai маи мая",
    "june junio junho juin juni июнь июня",
    "july julio julho juillet juli июль июля",
    "august agosto aout август августа",
    "september septiembre setiembre setembro septembre сентябрь сентября",
    "october octubre outubro octobre oktober октябрь октября",
    "november noviembre novembro novembre ноябрь ноября",
    "december diciembre dezembro decembre dezember декабрь декабря",
)
_IDLE_WORDS = (
    " monday tuesday wednesday thursday friday saturday sunday the of on at st nd rd th"
    " lunes martes miercoles jueves viernes sabado domingo del el las"
    " segunda terca quarta quinta sexta feira as"
    " lundi mardi mercredi jeudi vendredi samedi dimanche le er"
    " montag dienstag mittwoch donnerstag freitag samstag sonntag den um uhr"
    " понедельник вторник среда четверг пятница суббота воскресенье года"
)
"""Weekdays, and the small words between a date's parts. Any of them may be cut short."""
_TIME = re.compile(
    r"(?<![0-9])(?:(?P<hour>[0-9]{1,2})[:h](?P<minute>[0-9]{2})(?::[0-9]{2}(?:\.[0-9]+)?)?"
    r"|(?P<bare>[0-9]{1,2})(?:\.(?P<dotted>[0-9]{2}))?(?= ?[ap]\.?m\b))"
    r" ?(?:(?P<noon>[ap])\.?m\b\.?)? ?(?:z\b|utc\b|gmt\b)?(?:[+-][0-9]{2}:?[0-9]{2}$)?"
)
_PACKED = re.compile(r"\A([0-9]{4})([0-9]{2})([0-9]{2})(?![0-9])")
_CENTURY_TURN = 69
"""A year of two digits from this up is in the 1900s, as POSIX has it."""


def read_date(line: Line) -> str:
    """As `YYYY-MM-DD`, or as `YYYY-MM-DD HH:MM` if it has a time."""
    text = unaccented(line.value.lower())
    clock = _TIME.search(text)
    days = _days_meant(_TIME.sub(" ", text, count=1))
    if len(days) > 1:
        sentence = _("Which is the month in “{value}”? Write the date as {one} or as {other}.")
        raise line.error(sentence, one=min(days), other=max(days))
    with suppress(ValueError):
        if days:
            return f"{days.pop()} {_time_of(clock):%H:%M}" if clock else str(days.pop())
    raise line.error(_("“{value}” is not a date like 2025-03-31 or 2025-03-31 19:30."))


def _time_of(clock: re.Match[str]) -> time:
    hour = int(clock["hour"] or clock["bare"])
    if clock["noon"] and hour <= 12:
        hour = hour % 12 + (12 if clock["noon"] == "p" else 0)
    return time(hour, int(clock["minute"] or clock["dotted"] or 0))


def _days_meant(text: str) -> set[date]:
    numbers = re.findall("[0-9]+", _PACKED.sub(r"\1 \2 \3", text))
    months = []
    for word in re.findall(r"[^\W0-9_]+", text):
        if len(named := _months_named(word)) == 1:
            months += named
        elif f" {word}" not in _IDLE_WORDS:
            return set()
    match numbers, months:
        case [year, month, day], [] if len(year) == 4:
            readings = [(year, month, day)]
        case [one, other, year], []:
            readings = [(year, one, other), (year, other, one)]
        case [year, day], [month] if len(year) == 4:
            readings = [(year, month, day)]
        case [day, year], [month]:
            readings = [(year, month, day)]
        case _:
            return set()
    return {day for reading in readings if (day := _day(*reading))}


def _months_named(word: str) -> list[str]:
    """The numbers of the months whose names begin so."""
    return [
        str(number)
        for number, names in enumerate(_MONTHS, 1)
        if len(word) >= 3 and any(name.startswith(word) for name in names.split())
    ]


def _day(year: str, month: str, day: str) -> date | None:
    if len(year) not in (2, 4) or max(len(month), len(day)) > 2:
        return None
    century = 0 if len(year) == 4 else 1900 if int(year) >= _CENTURY_TURN else 2000
    try:
        return date(century + int(year), int(month), int(day))
    except ValueError:
        return None
