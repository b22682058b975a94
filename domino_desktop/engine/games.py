"""The table of games. This is the only place where a game's name decides anything."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from domino_desktop.engine.rules import (
    OPTIONS,
    Drawing,
    LeadRule,
    Matching,
    OptionValue,
    Rules,
    Spinner,
    Tally,
)

LARGE_SET_HAND_SIZE = 10


@dataclass(frozen=True, slots=True)
class Game:
    name: str
    changes: Mapping[str, OptionValue] = field(default_factory=dict)
    """What differs from Draw, by field of `Rules`."""
    hand_sizes: tuple[int, int, int] = (7, 5, 5)
    """For two, three and four players with the 6 set."""


_MUGGINS: Mapping[str, OptionValue] = {"multiples": 5, "drawing": Drawing.FREE, "target": 200}
_ALL: Mapping[str, OptionValue] = {"later_leads": LeadRule.WINNER, "target": 150}
_NO_DRAWING: Mapping[str, OptionValue] = {"drawing": Drawing.NONE, "first_lead": LeadRule.HIGHEST}

GAMES = {
    game.name: game
    for game in (
        Game("Draw"),
        Game("Block", {**_NO_DRAWING, "blocked": Tally.DIFFERENCE}),
        Game("Muggins", _MUGGINS),
        Game("Sniff", {**_MUGGINS, "spinner": Spinner.SNIFF}),
        Game(
            "Matador",
            {
                "matching": Matching.MATADOR,
                "drawing": Drawing.FREE,
                "reserve": 2,
                "first_lead": LeadRule.HIGHEST,
                "later_leads": LeadRule.HIGHEST,
                "blocked": Tally.COMBINED,
            },
            hand_sizes=(7, 7, 5),
        ),
        Game("All Fives", {**_ALL, "multiples": 5, "spinner": Spinner.SIDES_FIRST, "rounding": 5}),
        Game("All Threes", {**_ALL, "multiples": 3, "rounding": 3}),
        Game("Partnership", {**_NO_DRAWING, "players": 4, "partners": True}, hand_sizes=(7, 7, 7)),
    )
}

READY_MADE = {
    "Draw": Game("Draw", {"first_lead": LeadRule.HIGHEST, "blocked": Tally.DIFFERENCE}),
    "Muggins": Game(
        "Muggins",
        {**_MUGGINS, "first_lead": LeadRule.HIGHEST, "drawing": Drawing.FORCED},
        hand_sizes=(7, 7, 5),
    ),
}
"""Common house rules, by the game that they vary."""


def rules_for(game: str | Game, **changes: OptionValue) -> Rules:
    """A game's rules with house rules applied. Raises `RulesError` if they cannot go together."""
    row = GAMES[game] if isinstance(game, str) else game
    options: dict[str, Any] = {**row.changes, **changes}
    if "hand_size" not in options:
        by_players = dict(zip((2, 3, 4), row.hand_sizes, strict=True))
        small_set = options.get("highest", 6) == 6
        usual = by_players.get(options.get("players", 2), 1)
        options["hand_size"] = usual if small_set else LARGE_SET_HAND_SIZE
    return Rules(game=row.name, **options)


def house_rules(rules: Rules) -> dict[str, OptionValue]:
    """The changes that `rules_for` needs to make these rules from their game."""
    plain = rules_for(rules.game)
    changes = {
        option.field: getattr(rules, option.field)
        for option in OPTIONS
        if option.field != "hand_size"
        and getattr(rules, option.field) != getattr(plain, option.field)
    }
    if rules_for(rules.game, **changes).hand_size != rules.hand_size:
        changes["hand_size"] = rules.hand_size
    return changes
