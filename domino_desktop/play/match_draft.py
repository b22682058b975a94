"""The rules and the seats of a match that is being chosen."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from domino_desktop.engine.games import GAMES, house_rules, rules_for
from domino_desktop.engine.match import Level, Match, Player, people_seats
from domino_desktop.engine.regulars import REGULARS
from domino_desktop.engine.rule_changes import with_option
from domino_desktop.engine.rules import OptionValue, Rules
from domino_desktop.engine.seating import regular_player, regulars_near
from domino_desktop.record.errors import RecordError
from domino_desktop.record.reader import read_record
from domino_desktop.record.writer import write_record


@dataclass(frozen=True, slots=True)
class Draft:
    rules: Rules
    strength: Level = Level.TWO
    """Of the regulars who fill every seat that is not picked."""
    picked: Mapping[int, Player] = field(default_factory=lambda: {0: Player()})
    """By seat. One that is taken away stays here, and so comes back as it was."""

    @staticmethod
    def read(header: str) -> "Draft":
        """From `header`; or, if that cannot be read, a newcomer's first game."""
        return Draft.parse(header) or Draft(rules_for(next(iter(GAMES))))

    @staticmethod
    def parse(header: str) -> "Draft | None":
        with suppress(RecordError):
            match = read_record(header)
            players = (each if each.level else Player(profile=each.name) for each in match.players)
            return Draft.of(match.rules, tuple(players))
        return None

    @staticmethod
    def of(rules: Rules, players: tuple[Player, ...]) -> "Draft":
        """The regulars count as picked unless one choice of strength would seat them so."""
        people = {seat: each for seat, each in enumerate(players) if each.level is None}
        drafts = [Draft(rules, each.level, people) for each in players if each.level]
        regulars = {seat: each for seat, each in enumerate(players) if each.regular in REGULARS}
        for draft in drafts:
            if all(draft.players[seat] == each for seat, each in regulars.items()):
                return draft
        return replace(drafts[0] if drafts else Draft(rules), picked=people | regulars)

    @property
    def players(self) -> tuple[Player, ...]:
        """The first seat's opponents are filled before its partner, so they have the strength."""
        seats = range(self.rules.players)
        seated = {seat: self.picked[seat] for seat in seats if seat in self.picked}
        for seat in sorted(seats, key=lambda seat: self.rules.side_of(seat) == 0):
            if seat not in seated:
                is_partner = self.rules.partners and self.rules.side_of(seat) == 0
                near = map(regular_player, regulars_near(self.strength, as_partner=is_partner))
                seated[seat] = next(each for each in near if each not in seated.values())
        return tuple(seated[seat] for seat in seats)

    @property
    def people(self) -> tuple[int, ...]:
        """Their seats."""
        return people_seats(self.players)

    @property
    def header(self) -> str:
        """To remember it by. Each person's id stands in place of a name, which may change."""
        players = tuple(each if each.level else Player(each.profile) for each in self.players)
        return write_record(Match(self.rules, players, (0,) * self.rules.sides))

    def start(self, deal_number: int | None = None) -> Match:
        return Match.start(self.rules, deal_number, self.players)

    def with_game(self, game: str) -> "Draft":
        """The game's own rules, with the set and the number of players that were asked for."""
        rules, asked = rules_for(game), house_rules(self.rules)
        for name in (name for name in ("highest", "players") if name in asked):
            rules = with_option(rules, name, asked[name])
        return replace(self, rules=rules)

    def with_option(self, name: str, value: OptionValue) -> "Draft":
        """Raises `RulesError`."""
        return replace(self, rules=with_option(self.rules, name, value))

    def with_strength(self, strength: Level) -> "Draft":
        people = {seat: each for seat, each in self.picked.items() if each.level is None}
        return replace(self, strength=strength, picked=people)

    def against(self, regular: str) -> "Draft":
        """With that regular in the second seat, and others of its strength in any further ones."""
        draft = self.with_strength(REGULARS[regular].level)
        return replace(draft, picked={**draft.picked, 1: regular_player(regular)})

    def between(self, first: Player, second: Player) -> "Draft":
        """Two people on opposite sides, with regulars in any further seats."""
        return replace(self, picked={0: first, 1: second})

    def as_quick_game(self) -> "Draft":
        """One round, in which even the smallest score counts."""
        return replace(self, rules=replace(self.rules, rounds=1, first_score=0))

    def with_seat(self, seat: int, player: Player) -> "Draft":
        """Nobody else moves, but someone who is already at the table changes places."""
        seated = dict(enumerate(self.players))
        if player.profile or player.regular:
            seated |= {at: seated[seat] for at, each in seated.items() if _is_same(each, player)}
        absent = {at: each for at, each in self.picked.items() if not _is_same(each, player)}
        seated[seat] = player
        levels = {each.level for each in seated.values() if each.level}
        strength = levels.pop() if len(levels) == 1 else self.strength
        return replace(self, strength=strength, picked={**absent, **seated})

    def for_profile(self, person: Player) -> "Draft":
        """With that person in the seat of the only one, since the match is then theirs."""
        if len(self.people) != 1:
            return self
        return replace(self, picked={**self.picked, self.people[0]: person})

    def with_people(self, player_of: Callable[[str], Player]) -> "Draft":
        """With its people as they are today. The seat of one who is gone is left free."""
        picked, seen = dict(self.picked), set()
        for seat, each in sorted(self.picked.items()):
            if each.profile:
                today = player_of(each.profile)
                picked[seat] = Player() if today.profile in seen else today
                seen.add(today.profile)
        return replace(self, picked=picked)


def _is_same(one: Player, other: Player) -> bool:
    return (one, one.profile) == (other, other.profile)
