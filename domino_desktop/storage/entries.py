"""A match as it is kept: in a list, in a backup, and in the history."""

import uuid
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any, NamedTuple

from domino_desktop.career.figures import EDITION, figures_of, fingerprint_of
from domino_desktop.engine.match import NAME_LIMIT, Match, Player
from domino_desktop.engine.rules import Rules
from domino_desktop.record.errors import RecordError
from domino_desktop.record.reader import read_record
from domino_desktop.record.writer import write_record
from domino_desktop.storage.progress import storable

DATE_FORMAT = "%Y-%m-%d %H:%M"


def new_id() -> str:
    return uuid.uuid4().hex


class DamageError(Exception):
    """Stored data is not as it was written."""


class NewerDataError(Exception):
    """Stored data was written by a later release."""


@dataclass(frozen=True, slots=True)
class Summary:
    """Enough of a match to list it."""

    id: str
    rules: Rules
    players: tuple[Player, ...]
    scores: tuple[int, ...]
    """By side."""
    round: int
    """The latest round's number, from 1."""
    played: datetime
    """When it was last saved, in local time."""
    began: str
    """The record's own date, which may be empty."""
    daily: str

    @staticmethod
    def of(match_id: str, match: Match, played: float) -> "Summary":
        when, number = datetime.fromtimestamp(played), len(match.rounds)
        facts = match.rules, match.players, match.scores
        return Summary(match_id, *facts, number, when, match.date, match.daily)


class Kept(NamedTuple):
    """All that is known of a match and is not in its record. The fields are as in `Finished`."""

    id: str
    record: str
    played: float
    accuracy: list[float | None]
    date: str = ""
    uncounted: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Finished:
    """The names of the fields are stored. A new one needs a default, and no new version."""

    id: str
    record: str
    played: float
    """It orders the matches: when it ended, in seconds since 1970, unless the clock went back."""
    date: str
    """When it ended, as `YYYY-MM-DD HH:MM` in the local time of that day and place."""
    fingerprint: str
    people: list[str | None]
    """By seat: a person's name, or None for the computer."""
    scores: list[int]
    winners: list[int]
    round: int
    figures: list[dict[str, Any]]
    """For each person, the fields of `SeatFigures`."""
    edition: int = 0
    """Of the figures."""
    accuracy: list[float | None] = field(default_factory=list)
    """By seat; empty until it is reviewed."""
    uncounted: list[int] = field(default_factory=list)
    """Seats of people who belong to no profile, as when theirs was deleted."""
    master_scores: list[int] = field(default_factory=list)
    """Of a daily deal, by side: how it ends with Master in the person's seat, once known."""
    master_won: bool = False

    @staticmethod
    def of(match_id: str, match: Match, played: float) -> "Finished":
        return Finished(
            match_id,
            write_record(match),
            played,
            datetime.fromtimestamp(played).strftime(DATE_FORMAT),
            fingerprint_of(match),
            people_of(match.players),
            list(match.scores),
            list(match.standing.winners),
            len(match.rounds),
            [figures._asdict() for figures in figures_of(match)],
            EDITION,
        )

    @property
    def profiles(self) -> dict[int, str]:
        """By seat, whose result it is. Of two people with one name, only the first counts."""
        seats = [seat for seat in range(len(self.people)) if seat not in self.uncounted]
        names = [self.people[seat] for seat in seats]
        return {seats[names.index(name)]: name for name in names if name is not None}

    def is_copy_of(self, other: "Finished") -> bool:
        """The same moves by other people are another match."""
        return (self.fingerprint, self.people) == (other.fingerprint, other.people)

    def kept(self) -> Kept:
        uncounted = tuple(self.uncounted)
        return Kept(self.id, self.record, self.played, self.accuracy, self.date, uncounted)

    def summary(self) -> Summary:
        summary = Summary.of(self.id, self._header(), self.played)
        ended = datetime.fromisoformat(self.date)
        return replace(summary, scores=tuple(self.scores), round=self.round, played=ended)

    def refreshed(self, match: Match) -> "Finished":
        """With today's figures for `match`, which is its record."""
        new = Finished.of(self.id, match, self.played)
        return replace(self, winners=new.winners, figures=new.figures, edition=new.edition)

    def renamed(self, old: str, new: str) -> "Finished":
        """A namesake of the profile in another seat stays nobody's."""
        seat = next((seat for seat, name in self.profiles.items() if name == old), None)
        if seat is None:
            return self
        header = with_name(self._header(), seat, new)
        record = write_record(header) + "\n" + self.record.partition("\n\n")[2]
        return replace(self, record=record, people=people_of(header.players)).without(old)

    def without(self, profile: str) -> "Finished":
        seats = {seat for seat, name in enumerate(self.people) if name == profile}
        return replace(self, uncounted=sorted({*self.uncounted, *seats}))

    def _header(self) -> Match:
        try:
            return read_record(self.record.partition("\n\n")[0])
        except RecordError:
            # The seal shows that it is as it was written, so it has a game or a key that is new.
            raise NewerDataError from None


def people_of(players: tuple[Player, ...]) -> list[str | None]:
    return [None if each.level else storable(each.name[:NAME_LIMIT]) for each in players]


def with_name(match: Match, seat: int, name: str) -> Match:
    players = list(match.players)
    players[seat] = replace(players[seat], name=name)
    return replace(match, players=tuple(players))
