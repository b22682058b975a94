"""Reads the top of a record: its format, its rules, and who played."""

import json
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import datetime
from typing import TypeVar

from domino_desktop.engine.deal import DEAL_NUMBERS
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.engine.match import NAME_LIMIT, Aid, Level, Match, Player, default_players
from domino_desktop.engine.rules import OPTIONS, Option, OptionValue, Rules, RulesError
from domino_desktop.record.errors import RecordError, excerpt
from domino_desktop.record.keys import (
    FORMAT,
    PERSON,
    SIGNATURE,
    begins_round,
    format_of,
    is_header_line,
    misplaced,
    written_value,
)
from domino_desktop.record.lines import Line, Lines, items_of, nearest, squashed, whole_number
from domino_desktop.text import _
from domino_desktop.text.refusals import conflict_sentence
from domino_desktop.text.words import either

T = TypeVar("T")

_OPTIONS = {squashed(option.name): option for option in OPTIONS}
_SEAT_KINDS: Mapping[str, Level | None] = {PERSON: None, **{str(level): level for level in Level}}
_QUOTED = re.compile(r'("(?:[^"\\]|\\.)*+")\s*+(?:#.*)?')
_DATE = re.compile(
    r"([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:[ T]([0-9]{1,2}):([0-9]{2})(?::[0-9]{2})?)?"
)


def read_header(lines: Lines) -> Match:
    """The match before its first round."""
    first = _signature(lines)
    given: dict[str, Line] = {}
    options: dict[str, OptionValue] = {}
    game = None
    while lines.next and not begins_round(lines.next):
        line = lines.take()
        if not is_header_line(line):
            raise misplaced(line, in_round=False)
        key = _plain_key(line, given)
        given[key] = line
        if key == "game":
            game = _choice(line, line.value, {name: name for name in GAMES})
        elif option := _OPTIONS.get(key):
            options[option.field] = _option_value(line, option)
    if game is None:
        raise first.error(_("The record does not name its game. Add a line like “Game: Draw”."))
    rules = _rules(game, options, given)
    scores, number, date, aids = map(given.get, ("scores", "dealnumber", "date", "aids"))
    return Match(
        rules,
        _players(rules, given.values()),
        _scores(scores, rules) if scores else (0,) * rules.sides,
        deal_number=_number_in(number, DEAL_NUMBERS) if number else None,
        date=_date(date) if date else "",
        aids=_aids(aids) if aids else frozenset(),
    )


def _signature(lines: Lines) -> Line:
    """Takes the title, if there is one, and the line that gives the format."""
    top = lines.next
    if top is None:
        raise RecordError(_("The record is empty."), 1)
    while (line := lines.next) is not None:
        lines.skip()
        version = format_of(line)
        # A title such as "Dominoes record 2025" is told by the true first line below it.
        if version is None or (version != FORMAT and lines.next and format_of(lines.next)):
            continue
        if version > FORMAT:
            sentence = _("This record is in format {number}, which needs a newer release.")
            raise line.error(sentence, number=version)
        if version == FORMAT:
            return line
    sentence = _("This is not a dominoes record. A record begins with the line “{first}”.")
    raise top.error(sentence, first=f"{SIGNATURE} {FORMAT}")


def _plain_key(line: Line, given: Mapping[str, Line]) -> str:
    """The key, with any seat number spelled one way. Refuses one that was given before."""
    key = line.key
    for word in ("name", "seat"):
        if (number := line.index(word)) is not None:
            key = f"{word}{number}"
    if key in given:
        raise line.error(_("“{key}” is given twice."))
    return key


def _choice(line: Line, written: str, choices: Mapping[str, T]) -> T:
    for name, choice in choices.items():
        if squashed(name) == squashed(written):
            return choice
    near = nearest(written, choices)
    if not written:
        sentence = _("“{key}” has no value. Choose {choices}.")
    elif near:
        sentence = _("“{key}” cannot be “{value}”. Did you mean “{near}”?")
    else:
        sentence = _("“{key}” cannot be “{value}”. Choose {choices}.")
    raise line.error(sentence, value=excerpt(written), near=near, choices=either(list(choices)))


def _number_in(line: Line, numbers: range) -> int:
    number = whole_number(line.value)
    if number is None or number not in numbers:
        sentence = _("“{key}” must be a whole number from {least} to {most}, not “{value}”.")
        raise line.error(sentence, least=numbers[0], most=numbers[-1])
    return number


def _option_value(line: Line, option: Option) -> OptionValue:
    if isinstance(option.values, range):
        return _number_in(line, option.values)
    choices = {written_value(option, value): value for value in option.values}
    return _choice(line, line.value, choices)


def _rules(game: str, options: Mapping[str, OptionValue], given: Mapping[str, Line]) -> Rules:
    try:
        return rules_for(game, **options)
    except RulesError as error:
        # Options clash where the last of them is written.
        keys = (key for key, option in _OPTIONS.items() if option.field in error.fields)
        number = max((given[key].number for key in keys if key in given), default=None)
        raise RecordError(conflict_sentence(error.conflict), number) from None


def _players(rules: Rules, lines: Iterable[Line]) -> tuple[Player, ...]:
    names = [""] * rules.players
    levels = [player.level for player in default_players(rules)]
    for line in lines:
        if (number := line.index("name")) is not None:
            names[line.seat(number, rules.players)] = _name(line)
        elif (number := line.index("seat")) is not None:
            levels[line.seat(number, rules.players)] = _choice(line, line.value, _SEAT_KINDS)
    return tuple(map(Player, names, levels))


def _name(line: Line) -> str:
    written = re.split("[:\N{FULLWIDTH COLON}]", line.raw, maxsplit=1)[-1].strip()
    name = " ".join(written.partition("#")[0].split(maxsplit=NAME_LIMIT))
    if quoted := _QUOTED.fullmatch(written):
        try:
            name = json.loads(quoted[1], strict=False)
        except ValueError:
            name = quoted[1][1:-1]
    if len(name) > NAME_LIMIT:
        raise line.error(
            _("That name is too long. The limit is {limit} letters."), limit=NAME_LIMIT
        )
    return name


def _scores(line: Line, rules: Rules) -> tuple[int, ...]:
    written = [whole_number(item) for item in items_of(line.value)]
    scores = tuple(score for score in written if score is not None)
    if not len(written) == len(scores) == rules.sides:
        sentence = _("“{key}” needs a whole number for each side, as in “{example}”.")
        raise line.error(sentence, example=" ".join(["0"] * rules.sides))
    if max(scores) >= rules.target:
        sentence = _("Every side must start below the target of {target}.")
        raise line.error(sentence, target=rules.target)
    return scores


def _date(line: Line) -> str:
    if found := _DATE.fullmatch(line.value):
        year, month, day, hour, minute = map(int, found.groups("0"))
        with suppress(ValueError):
            moment = datetime(year, month, day, hour, minute)
            return moment.isoformat(" ", "minutes") if found[4] else moment.date().isoformat()
    raise line.error(_("“{value}” is not a date like 2025-03-31 or 2025-03-31 19:30."))


def _aids(line: Line) -> frozenset[Aid]:
    if squashed(line.value) == "none":
        return frozenset()
    aids = {str(aid): aid for aid in Aid}
    return frozenset(_choice(line, item, aids) for item in items_of(line.value))
