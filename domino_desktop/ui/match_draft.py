"""The rules and the seats of a match that is being chosen."""

from contextlib import suppress
from dataclasses import dataclass, replace

from domino_desktop.engine.games import GAMES, house_rules, rules_for
from domino_desktop.engine.match import Level, Match, Player
from domino_desktop.engine.rules import OptionValue, Rules, RulesError
from domino_desktop.record.errors import RecordError
from domino_desktop.record.reader import read_record
from domino_desktop.record.writer import write_record

_NEWCOMERS = (Player(), *[Player(level=Level.BEGINNER)] * 3)


@dataclass(frozen=True, slots=True)
class Draft:
    rules: Rules
    seats: tuple[Player, ...] = _NEWCOMERS
    """Always four, so that a seat which is taken away comes back as it was."""

    @staticmethod
    def read(header: str) -> "Draft":
        """From `header`; or, if that cannot be read, a newcomer's first game."""
        with suppress(RecordError):
            match = read_record(header)
            level = next((each.level for each in match.players if each.level), Level.BEGINNER)
            return Draft(match.rules, (*match.players, *[Player(level=level)] * 2)[:4])
        return Draft(rules_for(next(iter(GAMES))))

    @property
    def players(self) -> tuple[Player, ...]:
        return self.seats[: self.rules.players]

    @property
    def header(self) -> str:
        return write_record(Match(self.rules, self.players, (0,) * self.rules.sides))

    def start(self, deal_number: int | None = None) -> Match:
        return Match.start(self.rules, deal_number, self.players)

    def with_game(self, game: str) -> "Draft":
        """The game's own rules, with the set and the number of players that were asked for."""
        asked = house_rules(self.rules)
        kept = {name: asked[name] for name in ("highest", "players") if name in asked}
        try:
            return replace(self, rules=rules_for(game, **kept))
        except RulesError:
            return replace(self, rules=rules_for(game, highest=self.rules.highest))

    def with_option(self, name: str, value: OptionValue) -> "Draft":
        """Raises `RulesError`. Fewer than four players are never partners."""
        changes = {**house_rules(self.rules), name: value}
        if name == "players" and value != 4:
            changes["partners"] = False
        elif name == "partners" and value:
            changes["players"] = 4
        return replace(self, rules=rules_for(self.rules.game, **changes))

    def with_seat(self, seat: int, player: Player) -> "Draft":
        return replace(self, seats=(*self.seats[:seat], player, *self.seats[seat + 1 :]))
