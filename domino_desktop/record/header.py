"""Reads the top of a record: its format, its rules, and who played."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from domino_desktop.engine.deal import DEAL_NUMBERS
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.engine.match import Aid, Level, Match, Player, default_players
from domino_desktop.engine.rules import OPTIONS, OptionValue, Rules, RulesError
from domino_desktop.record.dates import read_date
from domino_desktop.record.errors import RecordError, RecordWarning
from domino_desktop.record.first_line import Beginning
from domino_desktop.record.keys import (
    PERSON,
    SEAT_WORDS,
    begins_round,
    is_header_line,
    misplaced,
)
from domino_desktop.record.lines import Line, items_of, squashed, whole_number
from domino_desktop.record.names import doubt_of_name, read_name
from domino_desktop.record.values import read_choice, read_number, read_option
from domino_desktop.text import _
from domino_desktop.text.refusals import conflict_sentence

_OPTIONS = {squashed(option.name): option for option in OPTIONS}
_SEAT_KINDS: Mapping[str, Level | None] = {PERSON: None, **{str(level): level for level in Level}}


class Header(NamedTuple):
    match: Match
    """Before its first round."""
    warnings: tuple[RecordWarning, ...]


def read_header(beginning: Beginning) -> Header:
    settings = _Settings()
    lines = beginning.rest
    while lines.next and not begins_round(lines.next):
        line = lines.take()
        if not is_header_line(line):
            raise misplaced(line, in_round=False)
        settings.read(line)
    # Above the first line, what is not a sound setting is part of a title.
    for line in reversed(beginning.above):
        if line.key == "game" or line.key in _OPTIONS:
            with suppress(RecordError):
                settings.read(line)
    rules, given = settings.rules(beginning.first), settings.given
    scores, number, date, aids = map(given.get, ("scores", "dealnumber", "date", "aids"))
    players, warnings = _players(rules, given)
    match = Match(
        rules,
        players,
        _scores(scores, rules) if scores else _scores_above(beginning.above, rules),
        deal_number=read_number(number, DEAL_NUMBERS) if number else None,
        date=read_date(date) if date else "",
        aids=_aids(aids) if aids else frozenset(),
    )
    return Header(match, warnings)


class _Settings:
    """The header's lines by their keys. The game and its options are checked as they come."""

    def __init__(self) -> None:
        self.given: dict[str, Line] = {}
        self._game: str | None = None
        self._options: dict[str, OptionValue] = {}

    def read(self, line: Line) -> None:
        key = _plain_key(line)
        if key in self.given:
            raise line.error(_("“{key}” is given twice."))
        if key == "game":
            self._game = read_choice(line, line.value, {name: name for name in GAMES})
        elif option := _OPTIONS.get(key):
            self._options[option.field] = read_option(line, option)
        self.given[key] = line

    def rules(self, first: Line) -> Rules:
        if self._game is None:
            sentence = _("The record does not name its game. Add a line like “Game: Draw”.")
            raise first.error(sentence)
        try:
            return rules_for(self._game, **self._options)
        except RulesError as error:
            # Options clash where the last of them is written.
            keys = (key for key, option in _OPTIONS.items() if option.field in error.fields)
            numbers = (self.given[key].number for key in keys if key in self.given)
            reason = conflict_sentence(error.conflict)
            raise RecordError(reason, max(numbers, default=None)) from None


def _plain_key(line: Line) -> str:
    """The key, with any seat number spelled one way. `Player 1` is a `Seat` or a `Name`."""
    for word in SEAT_WORDS:
        if (number := line.index(word)) is not None:
            is_kind = squashed(line.value) in _SEAT_KINDS
            meant = word if word != "player" else "seat" if is_kind else "name"
            return f"{meant} {number}"
    return line.key


def _players(
    rules: Rules, given: Mapping[str, Line]
) -> tuple[tuple[Player, ...], tuple[RecordWarning, ...]]:
    names = [""] * rules.players
    levels = [player.level for player in default_players(rules)]
    warnings = []
    for key, line in given.items():
        word, _space, number = key.partition(" ")
        if word == "name":
            name = names[line.seat(int(number), rules.players)] = read_name(line)
            warnings.append(doubt_of_name(line, name))
        elif word == "seat":
            seat = line.seat(int(number), rules.players)
            levels[seat] = read_choice(line, line.value, _SEAT_KINDS)
    return tuple(map(Player, names, levels)), tuple(filter(None, warnings))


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


def _scores_above(lines: tuple[Line, ...], rules: Rules) -> tuple[int, ...]:
    for line in reversed(lines):
        if line.key == "scores":
            with suppress(RecordError):
                return _scores(line, rules)
    return (0,) * rules.sides


def _aids(line: Line) -> frozenset[Aid]:
    if squashed(line.value) == "none":
        return frozenset()
    aids = {str(aid): aid for aid in Aid}
    return frozenset(read_choice(line, item, aids) for item in items_of(line.value))
