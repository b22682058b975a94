"""Reads the top of a record: its format, its rules, and who played."""

import re
from collections.abc import Mapping
from dataclasses import replace

from domino_desktop.engine.choices import Finish
from domino_desktop.engine.conflicts import RulesError
from domino_desktop.engine.deal import DEAL_NUMBERS
from domino_desktop.engine.games import GAMES, game_in_format, rules_for
from domino_desktop.engine.goal import standing
from domino_desktop.engine.match import (
    LEVELS_BY_NAME,
    Aid,
    Level,
    Match,
    Player,
    default_players,
)
from domino_desktop.engine.rules import OPTIONS, OptionValue, Rules
from domino_desktop.record.dates import read_date
from domino_desktop.record.errors import RecordError
from domino_desktop.record.keys import (
    PERSON,
    SEAT_WORDS,
    begins_round,
    is_header_line,
    misplaced,
)
from domino_desktop.record.lines import Line, items_of, squashed, whole_number
from domino_desktop.record.names import read_name
from domino_desktop.record.surroundings import Beginning
from domino_desktop.record.values import read_choice, read_number, read_option
from domino_desktop.text import _
from domino_desktop.text.games import game_name
from domino_desktop.text.refusals import conflict_sentence

_OPTIONS = {squashed(option.name): option for option in OPTIONS}
_SEAT_KINDS: Mapping[str, Level | None] = {PERSON: None, **LEVELS_BY_NAME}
_OF_KIND = re.compile(r"(?i)\b(?:level ?[0-9]|(?:person|human|computer|cpu)\b)|^[0-9]+$")
"""What makes the value of `Player 2` more than a name."""
_KIND_WORDS = {"human": PERSON, "computer": "casual", "cpu": "casual"}
_BETWEEN_SCORES = re.compile(r"(?<=[0-9])(?:[-–—:/]| (?:[-–—:/]|to) )(?=[0-9])")
_REGULAR = re.compile("[a-z][a-z0-9_-]{0,19}")


def read_header(beginning: Beginning) -> Match:
    """The match before its first round."""
    settings = _Settings()
    lines = beginning.rest
    while lines.next and not begins_round(lines.next):
        settings.read(lines.take())
    for line in beginning.above:
        settings.read_above(line)
    rules, given = settings.rules(beginning), settings.given
    scores, number, date, aids = map(given.get, ("scores", "dealnumber", "date", "aids"))
    daily = given.get("dailydeal")
    return Match(
        rules,
        _players(rules, given),
        _scores(scores, rules) if scores else (0,) * rules.sides,
        deal_number=read_number(number, DEAL_NUMBERS) if number else None,
        date=read_date(date) if date else "",
        aids=_aids(aids) if aids else frozenset(),
        daily=read_date(daily).partition(" ")[0] if daily else "",
    )


class _Settings:
    """The header's lines by their keys. The game and its options are checked as they come."""

    def __init__(self) -> None:
        self.given: dict[str, Line] = {}
        self._game: str | None = None
        self._options: dict[str, OptionValue] = {}

    def read(self, line: Line) -> None:
        if not is_header_line(line):
            raise misplaced(line, in_round=False)
        key = _plain_key(line)
        if key in self.given:
            raise line.error(_("“{key}” is given twice."))
        if key == "game":
            self._game = read_choice(line, line.value, {name: name for name in GAMES})
        elif option := _OPTIONS.get(key):
            self._options[option.field] = read_option(line, option)
        self.given[key] = line

    def read_above(self, line: Line) -> None:
        """A line above the first may repeat what the header says, and may be a letter's date."""
        given = self.given.get(_plain_key(line))
        if not (given and (line.key == "date" or squashed(line.value) == squashed(given.value))):
            self.read(line)

    def rules(self, beginning: Beginning) -> Rules:
        if self._game is None:
            sentence = _("The record does not name its game. Add a line like “Game: Draw”.")
            raise beginning.first.error(sentence)
        for key, line in self.given.items():
            if key in _OPTIONS and GAMES[self._game].hub not in _OPTIONS[key].games:
                sentence = _("{game} does not have the option “{key}”.")
                raise line.error(sentence, game=game_name(self._game))
        try:
            return rules_for(game_in_format(self._game, beginning.format), **self._options)
        except RulesError as error:
            # Options clash where the last of them is written.
            keys = (key for key, option in _OPTIONS.items() if option.field in error.fields)
            numbers = (self.given[key].number for key in keys if key in self.given)
            number = max(numbers, default=self.given["game"].number)
            raise RecordError(conflict_sentence(error.conflict), number) from None


def _plain_key(line: Line) -> str:
    """The key, with any seat number spelled one way. `Player 1` is a `Seat` or a `Name`."""
    for word in SEAT_WORDS:
        if (number := line.index(word)) is not None:
            is_kind = squashed(line.value) in _SEAT_KINDS or _OF_KIND.search(line.value)
            meant = word if word != "player" else "seat" if is_kind else "name"
            return f"{meant} {number}"
    return line.key


def _players(rules: Rules, given: Mapping[str, Line]) -> tuple[Player, ...]:
    players = list(default_players(rules))
    seated = [(key.split(), line) for key, line in given.items() if " " in key]
    for (word, number), line in seated:
        seat = line.seat(int(number), rules.players)
        if word == "name":
            players[seat] = replace(players[seat], name=read_name(line))
        elif word == "seat":
            players[seat] = replace(players[seat], level=_level(line))
    for (word, number), line in seated:
        if word == "regular":
            players[int(number) - 1] = _as_regular(line, players[int(number) - 1])
    return tuple(players)


def _level(line: Line) -> Level | None:
    numbered = re.fullmatch(r"(?:computer|cpu)?\W?level(\w+)\)?", squashed(line.value))
    kind = numbered[1] if numbered else _KIND_WORDS.get(squashed(line.value), line.value)
    return read_choice(line, kind, _SEAT_KINDS)


def _as_regular(line: Line, player: Player) -> Player:
    """Any id is taken, so that a regular of a later release still leaves its match readable."""
    if player.level is None or not _REGULAR.fullmatch(line.value.lower()):
        raise line.error(_("“{key}” must be one word such as “fox”, for a computer’s seat."))
    return replace(player, regular=line.value.lower())


def _scores(line: Line, rules: Rules) -> tuple[int, ...]:
    written = [whole_number(item) for item in items_of(_BETWEEN_SCORES.sub(" ", line.value))]
    scores = tuple(score for score in written if score is not None)
    if not len(written) == len(scores) == rules.sides:
        sentence = _("“{key}” needs a whole number for each side, as in “{example}”.")
        raise line.error(sentence, example=" ".join(["0"] * rules.sides))
    if standing(rules, scores, 0).over:
        sentence = _("Every side must start below the target of {target}.")
        raise line.error(sentence, target=rules.target)
    if rules.finish is Finish.LOVE and all(scores):
        raise line.error(_("In this game a side must start at 0, or the scores would be wiped."))
    return scores


def _aids(line: Line) -> frozenset[Aid]:
    if squashed(line.value) == "none":
        return frozenset()
    aids = {str(aid): aid for aid in Aid}
    return frozenset(read_choice(line, item, aids) for item in items_of(line.value))
