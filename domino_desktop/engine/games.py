"""The table of games. This is the only place where a game's name decides anything."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from domino_desktop.engine.bones import full_set
from domino_desktop.engine.choices import (
    BlockWonBy,
    Direction,
    DoubleBlank,
    Drawing,
    Finish,
    FirstTurn,
    Hub,
    LeadRule,
    LeftOut,
    Matching,
    Multiples,
    Spinner,
    Tally,
    TiedBlock,
)
from domino_desktop.engine.conflicts import Conflict, RulesError, checked
from domino_desktop.engine.rules import OPTIONS, OptionValue, Rules

LARGE_SET_HAND_SIZE = 10

Changes = Mapping[str, OptionValue]


class Family(StrEnum):
    """Games that call for like skills. The values are stored, and never change."""

    PLAIN = "plain"
    SCORING = "scoring"
    PARTNERS = "partners"
    HUB = "hub"


@dataclass(frozen=True, slots=True)
class Game:
    name: str
    family: Family
    changes: Changes = field(default_factory=dict)
    """What differs from Draw, by field of `Rules`."""
    hand_sizes: tuple[int, int, int] = (7, 5, 5)
    """For two, three and four players with the 6 set."""
    large_hands: Mapping[int, tuple[int, ...]] = field(default_factory=dict)
    """By set, for two players and upward, where the 9 or the 12 set does not deal the usual."""
    hub: Hub = Hub.NONE
    classic: bool = False
    """One of the few that are always offered first."""
    popular: bool = False
    """It is offered beside the classics."""
    regions: tuple[str, ...] = ()
    """Where it is the game that people grow up with, as ISO 3166 codes."""
    offers_draw_instead: bool = False
    """Older books let a player draw in place of a play, so that rule is offered beside it."""
    three_handed: Changes = field(default_factory=dict)
    """What else differs when three play it with the 6 set."""
    old_formats: Mapping[int, Changes] = field(default_factory=dict)
    """By record format: its defaults there, where they are not the present ones."""


_SEVENS = (7, 7, 7)
_FREE: Changes = {"drawing": Drawing.FREE}
_MUGGINS: Changes = {"multiples": 5, "target": 200}
_OLD_MUGGINS: Mapping[int, Changes] = {1: _FREE, 2: {"drawing": Drawing.INSTEAD}}
_ALL: Changes = {"later_leads": LeadRule.WINNER, "target": 150}
_HIGHEST: Changes = {"first_lead": LeadRule.HIGHEST, "later_leads": LeadRule.HIGHEST}
_NO_DRAWING: Changes = {"drawing": Drawing.NONE, "first_lead": LeadRule.HIGHEST}
_PARTNERSHIP: Changes = {**_NO_DRAWING, "players": 4, "partners": True}
_ANTICLOCKWISE: Changes = {"direction": Direction.ANTICLOCKWISE}
_LATIN: Changes = {**_PARTNERSHIP, **_ANTICLOCKWISE, "later_leads": LeadRule.WINNING_HAND}
_COMBINED: Changes = {"going_out": Tally.COMBINED, "blocked": Tally.COMBINED}
_ONE_POINT: Changes = {"going_out": Tally.ONE, "blocked": Tally.ONE}
_PENALTIES: Changes = {"going_out": Tally.PENALTY, "blocked": Tally.PENALTY}
_HUB: Changes = {**_PENALTIES, "players": 4, "drawing": Drawing.ONE}

_ROWS = (
    Game("Draw", Family.PLAIN, classic=True),
    Game("Block", Family.PLAIN, {**_NO_DRAWING, "blocked": Tally.DIFFERENCE}, classic=True),
    Game(
        "Muggins",
        Family.SCORING,
        _MUGGINS,
        classic=True,
        offers_draw_instead=True,
        old_formats=_OLD_MUGGINS,
    ),
    Game(
        "Sniff",
        Family.SCORING,
        {**_MUGGINS, "spinner": Spinner.SNIFF},
        classic=True,
        offers_draw_instead=True,
        old_formats=_OLD_MUGGINS,
    ),
    Game(
        "Matador",
        Family.PLAIN,
        {
            **_HIGHEST,
            "matching": Matching.MATADOR,
            "drawing": Drawing.SPARE,
            "reserve": 2,
            "blocked": Tally.COMBINED,
        },
        (7, 7, 5),
        classic=True,
        old_formats={1: _FREE},
    ),
    Game(
        "All Fives",
        Family.SCORING,
        {**_ALL, "multiples": 5, "spinner": Spinner.SIDES_FIRST, "rounding": 5},
        popular=True,
        regions=("US",),
    ),
    Game("All Threes", Family.SCORING, {**_ALL, "multiples": 3, "rounding": 3}),
    Game(
        "Partnership",
        Family.PARTNERS,
        _PARTNERSHIP,
        _SEVENS,
        regions=("ES", "MX", "VE", "CO", "PA", "PT"),
    ),
    Game("Cross", Family.PLAIN, {**_HIGHEST, "spinner": Spinner.CROSS, "reserve": 2}, (7, 6, 5)),
    Game(
        "Sebastopol",
        Family.PLAIN,
        {**_NO_DRAWING, **_HIGHEST, "players": 4, "spinner": Spinner.CROSS},
        _SEVENS,
    ),
    Game(
        "Bergen",
        Family.SCORING,
        {**_HIGHEST, **_ONE_POINT, "multiples": Multiples.HEADERS, "reserve": 2, "target": 15},
        (6, 6, 5),
    ),
    Game(
        "Fives and Threes",
        Family.SCORING,
        {
            "multiples": Multiples.FIVES_AND_THREES,
            "drawing": Drawing.NONE,
            "going_out": Tally.ONE,
            "blocked": Tally.NOTHING,
            "finish": Finish.EXACT,
            "both_partners_out": True,
            "target": 61,
        },
        (9, 6, 6),
        regions=("GB",),
    ),
    Game(
        "Kozel",
        Family.PARTNERS,
        {
            **_PENALTIES,
            "players": 4,
            "partners": True,
            "first_lead": LeadRule.LOWEST,
            "later_leads": LeadRule.LAST_TO_PLAY,
            "tied_block": TiedBlock.CARRIED,
            "first_score": 13,
            "double_blank": DoubleBlank.TWENTY_FIVE_ALONE,
            "redeal": True,
            "target": 101,
        },
        _SEVENS,
        regions=("RU", "BY", "UA", "KZ"),
    ),
    Game(
        "Dominican",
        Family.PARTNERS,
        {
            **_LATIN,
            **_COMBINED,
            "block_won_by": BlockWonBy.BLOCKER,
            "tied_block": TiedBlock.BLOCKER,
            "capicua": 25,
            "all_pass": 25,
            "lead_pass": 25,
            "target": 200,
        },
        _SEVENS,
        regions=("DO",),
    ),
    Game(
        "Puerto Rican",
        Family.PARTNERS,
        {
            **_LATIN,
            **_COMBINED,
            "capicua": 100,
            "chuchazo": 100,
            "early_rounds": True,
            "target": 500,
        },
        _SEVENS,
        regions=("PR",),
    ),
    Game(
        "Cuban",
        Family.PARTNERS,
        {
            **_LATIN,
            "highest": 9,
            "first_lead": LeadRule.LOT,
            "partner_may_lead": True,
            "block_won_by": BlockWonBy.HAND,
            "redeal": True,
        },
        _SEVENS,
        regions=("CU",),
    ),
    Game(
        "Jamaican",
        Family.PARTNERS,
        {
            **_LATIN,
            **_ONE_POINT,
            "partner_may_lead": True,
            "block_won_by": BlockWonBy.HAND,
            "tied_block": TiedBlock.CARRIED,
            "capicua": 1,
            "finish": Finish.LOVE,
            "target": 6,
        },
        _SEVENS,
        regions=("JM",),
        three_handed={"partners": False, "left_out": LeftOut.DOUBLE_BLANK, "hand_size": 9},
    ),
    Game(
        "Brazilian",
        Family.PARTNERS,
        {
            **_LATIN,
            "partner_may_lead": True,
            "going_out": Tally.LAST_BONE,
            "blocked": Tally.ONE,
            "target": 6,
        },
        _SEVENS,
        regions=("BR",),
    ),
    Game(
        "Mexican Train",
        Family.HUB,
        {**_HUB, "highest": 12},
        large_hands={12: (15, 15, 15, 12, 12, 10, 10)},
        hub=Hub.TRAINS,
        regions=("US", "CA"),
    ),
    Game(
        "Chicken Foot",
        Family.HUB,
        {**_HUB, "highest": 9, "double_blank": DoubleBlank.FIFTY},
        large_hands={9: (7, 7, 7)},
        hub=Hub.FEET,
    ),
)
GAMES = {game.name: game for game in _ROWS}


def _varied(name: str, changes: Changes, *regions: str) -> Game:
    """In its `regions` it is offered before the game's usual rules."""
    return replace(GAMES[name], changes={**GAMES[name].changes, **changes}, regions=regions)


READY_MADE = {
    "Draw": _varied("Draw", {"first_lead": LeadRule.HIGHEST, "blocked": Tally.DIFFERENCE}),
    "Muggins": replace(
        _varied("Muggins", {"first_lead": LeadRule.HIGHEST}),
        hand_sizes=(7, 7, 5),
    ),
    "Muggins with claiming": _varied("Muggins", {"claiming": True}),
    "American All Fives": _varied("All Fives", {"first_lead": LeadRule.HIGHEST, "first_score": 10}),
    "Bergen": _varied(
        "Bergen", {"first_lead": LeadRule.LOWEST_DOUBLET, "later_leads": LeadRule.LOWEST_DOUBLET}
    ),
    "Dominican": _varied("Dominican", {"block_won_by": BlockWonBy.SIDE}),
    "Venezuelan": _varied("Partnership", _ANTICLOCKWISE, "VE"),
    "Spanish": _varied(
        "Partnership",
        {**_ANTICLOCKWISE, **_COMBINED, "first_lead": LeadRule.LOT, "target": 200},
        "ES",
    ),
    "Mexican partners": _varied("Partnership", {**_LATIN, "tied_block": TiedBlock.LEADER}, "MX"),
    "Jamaican to six": _varied("Jamaican", {"finish": Finish.TARGET}),
    "Jamaican cut-throat": _varied("Jamaican", {"partners": False}),
    "Mexican Train, one bone first": _varied("Mexican Train", {"first_turn": FirstTurn.ONE_BONE}),
    "Short Mexican Train": _varied("Mexican Train", {"rounds": 4}),
    "Short Chicken Foot": _varied("Chicken Foot", {"rounds": 4}),
}
"""Common house rules. Each row's `name` is the game that it varies."""

_BY_TABLE = ("left_out", "hand_size", "rounds")
"""The options whose defaults follow from the set and the seats."""


def game_in_format(name: str, record_format: int) -> Game:
    """The game with the defaults that it has in a record of that format."""
    row = GAMES[name]
    return replace(
        row,
        changes={**row.changes, **row.old_formats.get(record_format, {})},
        three_handed=row.three_handed if record_format >= 3 else {},
    )


def rules_for(game: str | Game, **changes: OptionValue) -> Rules:
    """A game's rules with house rules applied. Raises `RulesError` if they cannot go together."""
    row = GAMES[game] if isinstance(game, str) else game
    for option in OPTIONS:
        if option.field in changes and row.hub not in option.games:
            raise RulesError(Conflict.NOT_IN_THIS_GAME, option.field)
    options: dict[str, Any] = {**row.changes, **changes}
    highest, players = options.get("highest", 6), options.get("players", 2)
    table = checked(Rules(highest=highest, players=players, hand_size=1))
    if (highest, players) == (6, 3):
        options |= {**row.three_handed, **changes}
    options.setdefault("hand_size", _usual_hand_size(row, table.highest, table.players))
    if row.hub is not Hub.NONE:
        options.setdefault("rounds", table.highest + 1)
    return checked(Rules(game=row.name, hub=row.hub, **options))


def _usual_hand_size(game: Game, highest: int, players: int) -> int:
    usual = game.hand_sizes if highest == 6 else (LARGE_SET_HAND_SIZE,) * 3
    sizes = game.large_hands.get(highest, usual)
    if players - 2 < len(sizes):
        return sizes[players - 2]
    return min(sizes[-1], 3 * len(full_set(highest)) // 4 // players)


def house_rules(rules: Rules) -> dict[str, OptionValue]:
    """The changes that `rules_for` needs to make these rules from their game."""

    def differences(other: Rules, *, by_table: bool) -> dict[str, OptionValue]:
        fields = (each.field for each in rules.options if (each.field in _BY_TABLE) == by_table)
        return {
            name: getattr(rules, name)
            for name in fields
            if getattr(rules, name) != getattr(other, name)
        }

    changes = differences(rules_for(rules.game), by_table=False)
    return changes | differences(rules_for(rules.game, **changes), by_table=True)
