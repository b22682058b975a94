"""Profiles, matches and rated results as they are stored. The names of the fields are stored."""

import re
import unicodedata
import uuid
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property, lru_cache
from itertools import count

from domino_desktop.engine.match import NAME_LIMIT, Match, Player
from domino_desktop.engine.rules import Rules
from domino_desktop.record.errors import RecordError
from domino_desktop.record.reader import read_record
from domino_desktop.storage.match_details import MatchDetails

DATE_FORMAT = "%Y-%m-%d %H:%M"
GUEST = "-"
"""In place of a profile's id, for a person whose results are nobody's."""
UNNAMED = "+"
"""In place of the id of the unnamed profile, which may not have been made yet."""

_OF_ONE_MATCH = re.compile(r"\n(?:Deal number|Date|Daily deal): [-: 0-9]+$", re.MULTILINE)
"""Without these lines, the matches of many years share a few headers, each read only once."""
_read_header = lru_cache(1024)(read_record)


class DamageError(Exception):
    """Stored data is not as it was written."""


class NewerDataError(Exception):
    """Stored data was written by a later release."""


def new_id() -> str:
    return uuid.uuid4().hex


@dataclass(frozen=True, slots=True)
class Profile:
    id: str
    name: str = ""
    """A label, unique here by `name_key`. Empty for the one who is called "You"."""
    picture: str = ""
    matches: int = 0
    """Finished ones."""
    made: float = field(default=0.0, compare=False)
    """In seconds since 1970."""
    other_ids: tuple[str, ...] = field(default=(), compare=False)
    """They lead here too, as those of merged profiles do."""
    deleted: bool = False
    """Only its ids are left, so that nothing but a backup brings it back."""

    @property
    def player(self) -> Player:
        return Player(self.name, profile=self.id)


@lru_cache(4096)
def name_key(name: str) -> str:
    """The same for names that differ only in letter case, spacing or Unicode form."""
    shown = (each for each in name if unicodedata.category(each) != "Cf")
    folded = unicodedata.normalize("NFKC", "".join(shown)).casefold()
    return " ".join(unicodedata.normalize("NFKC", folded).split())


def free_name(name: str, taken: Iterable[str], unnamed: str) -> str:
    """The name, with a number after it if it is taken. `unnamed` is how an empty one is shown."""
    keys = {name_key(each) for each in (*taken, unnamed)}
    numbered = (f"{(name or unnamed)[: NAME_LIMIT - 6]} ({number})" for number in count(2))
    if name_key(name) not in keys:
        return name
    return next(each for each in numbered if name_key(each) not in keys)


@dataclass(frozen=True, slots=True)
class StoredMatch:
    id: str
    record: str
    """With the names that its people had when it was saved."""
    played: float
    """It orders the matches: when it was saved, in seconds since 1970, or just after the last."""
    seats: tuple[str, ...] = ()
    """Each seat's profile; empty for the computer and for a guest."""
    details: MatchDetails = field(default_factory=MatchDetails)
    date: str = ""
    """When it was saved, as `YYYY-MM-DD HH:MM` in the local time of that day and place."""
    scores: tuple[int, ...] = ()
    round: int = 0
    daily: str = ""
    winners: tuple[int, ...] = ()
    """The sides that won; empty while it is unfinished."""
    fingerprint: str = ""
    """Of a finished match's deals and moves."""

    @property
    def profiles(self) -> dict[int, str]:
        """By seat, whose result it is. A profile that has two seats has the first one's."""
        return {self.seats.index(each): each for each in self.seats if each}


@dataclass(frozen=True, slots=True)
class RatedResult:
    """It outlives its match, and holds the opponents' strength on the day."""

    match_id: str
    profile: str
    played: float
    date: str
    family: str
    deal_number: int
    opponents: tuple[float, ...]
    """The mean rating of each other side."""
    scores: tuple[float, ...]
    """Against each of them: 1 for a win, 0 for a loss and a half for a tie."""
    partner: float | None = None


@dataclass(frozen=True)
class Summary:
    """Enough of a match to list it. Its header is read only when it is wanted."""

    id: str
    header: str = field(repr=False)
    people: tuple[Profile | None, ...]
    """By seat; None where it is nobody's."""
    scores: tuple[int, ...]
    """By side."""
    round: int
    """The latest round's number, from 1."""
    played: datetime
    """When it was last saved, in local time."""
    daily: str
    details: MatchDetails

    @staticmethod
    def of(match: StoredMatch, profiles: Mapping[str, Profile]) -> "Summary":
        """`profiles` has the living ones, under all their ids."""
        header, people = match.record.partition("\n\n")[0], tuple(map(profiles.get, match.seats))
        facts = match.scores, match.round, datetime.fromisoformat(match.date), match.daily
        return Summary(match.id, header, people, *facts, match.details)

    @property
    def rules(self) -> Rules:
        return self._begun.rules

    @property
    def players(self) -> tuple[Player, ...]:
        return self._begun.players

    @property
    def began(self) -> str:
        """The record's own date, which may be empty."""
        found = re.search(r"(?m)^Date: (.*)$", self.header)
        return found[1] if found else ""

    @property
    def deal_number(self) -> int | None:
        """Found without reading the rest, since every unfinished match may be asked."""
        found = re.search(r"(?m)^Deal number: (\d+)$", self.header)
        return int(found[1]) if found else None

    @property
    def profiles(self) -> set[str]:
        return {each.id for each in self.people if each}

    def checked(self) -> "Summary":
        """Raises `NewerDataError` now, if its header cannot be read."""
        _read = self._begun
        return self

    def labelled(self, match: Match) -> Match:
        """The match with its people's ids, and with the names that they have today."""
        players = list(match.players)
        for seat, (player, profile) in enumerate(zip(players, self.people, strict=False)):
            if profile and self.people.index(profile) == seat:
                name = player.name if self.details.keeps_names else profile.name
                players[seat] = Player(name, profile=profile.id)
            elif not player.level:
                players[seat] = replace(player, profile=GUEST)
        return replace(match, players=tuple(players))

    @cached_property
    def _begun(self) -> Match:
        try:
            return self.labelled(_read_header(_OF_ONE_MATCH.sub("", self.header)))
        except RecordError:
            # Its checksum shows that it is as it was written, so it has a game or key that is new.
            raise NewerDataError from None
