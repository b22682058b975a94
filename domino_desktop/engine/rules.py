"""The options that make up a game. Each is declared once, as a field of `Rules`."""

# `_option` is `dataclasses.field` with a description.
# ruff: noqa: RUF009

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, fields
from enum import Enum, StrEnum, auto
from typing import Any

from domino_desktop.engine.bones import Bone, full_set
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

OptionValue = int | bool | StrEnum

MOST_SEATS = 8
BY_RANK = (LeadRule.HIGHEST, LeadRule.LOWEST, LeadRule.LOWEST_DOUBLET)
"""The lead rules that name the holder of a certain bone."""

_NO_YES = (False, True)
_BONUS = range(101)
_LINES, _EVERY_GAME = (Hub.NONE,), tuple(Hub)
_PIPS = (Tally.OPPONENTS, Tally.DIFFERENCE, Tally.COMBINED, Tally.PENALTY)


class Topic(Enum):
    """What an option is about, for grouping them."""

    TABLE = auto()
    LEAD = auto()
    TURN = auto()
    ENDS = auto()
    BLOCK = auto()
    ROUND = auto()
    MATCH = auto()


@dataclass(frozen=True, slots=True)
class Option:
    field: str
    """The attribute of `Rules` that holds it."""
    name: str
    """As a record writes it."""
    values: Sequence[OptionValue]
    topic: Topic
    games: tuple[Hub, ...]
    """The kinds of game that offer it."""
    has_effect: Callable[["Rules"], object]

    def matters(self, rules: "Rules") -> bool:
        """Whether the game offers it, and its value can make a difference beside the others."""
        return rules.hub in self.games and bool(self.has_effect(rules))


def _option(
    name: str,
    values: Sequence[OptionValue],
    topic: Topic,
    has_effect: Callable[["Rules"], object] = lambda rules: True,
    *,
    games: tuple[Hub, ...] = _LINES,
    default: OptionValue | None = None,
) -> Any:
    """A field of `Rules`. Its default is its first value, unless another is given."""
    described = {"option": (name, values, topic, games, has_effect)}
    return field(default=values[0] if default is None else default, metadata=described)


def _has_double_blank(rules: "Rules") -> bool:
    return rules.left_out is LeftOut.NONE


def _leads_by_rank(rules: "Rules") -> bool:
    return rules.first_lead in BY_RANK or rules.later_leads in BY_RANK


def _allows_bonuses(rules: "Rules") -> bool:
    return not rules.low_wins


def _allows_pass_bonuses(rules: "Rules") -> bool:
    barred = rules.low_wins or rules.both_partners_out or rules.finish is Finish.LOVE
    return rules.drawing is Drawing.NONE and not barred


@dataclass(frozen=True, slots=True)
class Rules:
    """Every option, resolved. `games.rules_for` makes them, and checks that they go together.

    The defaults are Draw; `multiples`, `rounding` and `rounds` use 0 for none.
    """

    game: str = "Draw"
    """A label for people. Nothing decides anything by it."""
    highest: int = _option("Set", (6, 9, 12), Topic.TABLE, games=_EVERY_GAME)
    left_out: LeftOut = _option("Left out", tuple(LeftOut), Topic.TABLE)
    players: int = _option("Players", range(2, MOST_SEATS + 1), Topic.TABLE, games=_EVERY_GAME)
    partners: bool = _option("Partners", _NO_YES, Topic.TABLE, lambda rules: rules.players == 4)
    hand_size: int = _option("Hand size", range(1, 46), Topic.TABLE, games=_EVERY_GAME, default=7)
    matching: Matching = _option("Matching", tuple(Matching), Topic.TURN)
    spinner: Spinner = _option(
        "Spinner", tuple(Spinner), Topic.TURN, lambda rules: rules.matching is Matching.SAME
    )
    multiples: int | Multiples = _option(
        "Multiples",
        (0, 5, 3, *Multiples),
        Topic.ENDS,
        lambda rules: rules.matching is Matching.SAME and not rules.low_wins,
    )
    drawing: Drawing = _option("Drawing", tuple(Drawing), Topic.TURN, default=Drawing.FORCED)
    reserve: int = _option(
        "Reserve",
        (0, 2),
        Topic.TURN,
        lambda rules: rules.drawing is not Drawing.NONE and rules.has_boneyard,
    )
    first_lead: LeadRule = _option("First lead", (LeadRule.LOT, *BY_RANK), Topic.LEAD)
    later_leads: LeadRule = _option(
        "Later leads",
        (
            LeadRule.ROTATE,
            LeadRule.WINNER,
            LeadRule.HIGHEST,
            LeadRule.LOWEST_DOUBLET,
            LeadRule.WINNING_HAND,
            LeadRule.LAST_TO_PLAY,
        ),
        Topic.LEAD,
    )
    highest_is_set: bool = _option("Highest is set", (True, False), Topic.LEAD, _leads_by_rank)
    going_out: Tally = _option(
        "Going out",
        (Tally.OPPONENTS, Tally.COMBINED, Tally.ONE, Tally.LAST_BONE, Tally.PENALTY),
        Topic.ROUND,
    )
    blocked: Tally = _option(
        "Blocked", tuple(each for each in Tally if each is not Tally.LAST_BONE), Topic.BLOCK
    )
    rounding: int = _option(
        "Rounding",
        (0, 5, 3),
        Topic.ROUND,
        lambda rules: rules.going_out in _PIPS or rules.blocked in _PIPS,
    )
    target: int = _option("Target", range(1, 1001), Topic.MATCH, default=100)
    direction: Direction = _option(
        "Direction",
        tuple(Direction),
        Topic.TABLE,
        lambda rules: rules.players > 2,
        games=_EVERY_GAME,
    )
    redeal: bool = _option("Redeal", _NO_YES, Topic.TABLE, lambda rules: 5 <= rules.hand_size <= 10)
    partner_may_lead: bool = _option(
        "Partner may lead",
        _NO_YES,
        Topic.LEAD,
        lambda rules: rules.partners and not {rules.first_lead, rules.later_leads} <= {*BY_RANK},
    )
    both_partners_out: bool = _option(
        "Both partners out", _NO_YES, Topic.ROUND, lambda rules: rules.partners
    )
    claiming: bool = _option("Claiming", _NO_YES, Topic.ENDS, lambda rules: rules.multiples)
    block_won_by: BlockWonBy = _option(
        "Block won by", tuple(BlockWonBy), Topic.BLOCK, lambda rules: rules.players > 2
    )
    tied_block: TiedBlock = _option("Tied block", tuple(TiedBlock), Topic.BLOCK)
    double_blank: DoubleBlank = _option(
        "Double blank", tuple(DoubleBlank), Topic.ROUND, _has_double_blank, games=_EVERY_GAME
    )
    capicua: int = _option(
        "Capicua", _BONUS, Topic.ROUND, lambda rules: rules.has_two_ends and _allows_bonuses(rules)
    )
    chuchazo: int = _option(
        "Chuchazo",
        _BONUS,
        Topic.ROUND,
        lambda rules: _has_double_blank(rules) and _allows_bonuses(rules),
    )
    early_rounds: bool = _option("Early rounds", _NO_YES, Topic.ROUND, _allows_bonuses)
    all_pass: int = _option("All pass", _BONUS, Topic.ROUND, _allows_pass_bonuses)
    lead_pass: int = _option("Lead pass", _BONUS, Topic.ROUND, _allows_pass_bonuses)
    first_score: int = _option(
        "First score", range(51), Topic.MATCH, lambda rules: rules.going_out in _PIPS
    )
    finish: Finish = _option(
        "Finish", tuple(Finish), Topic.MATCH, lambda rules: rules.going_out not in _PIPS
    )
    rounds: int = _option("Rounds", range(100), Topic.MATCH, games=_EVERY_GAME)
    """The match ends after so many, unless a target is reached first. A hub game has none."""
    first_turn: FirstTurn = _option("First turn", tuple(FirstTurn), Topic.TURN, games=(Hub.TRAINS,))
    hub: Hub = Hub.NONE

    def __post_init__(self) -> None:
        object.__setattr__(self, "hub", Hub(self.hub))
        for option in OPTIONS:
            value = getattr(self, option.field)
            # "free" equals Drawing.FREE, but the engine compares members by identity.
            if value in option.values:
                object.__setattr__(self, option.field, option.values[option.values.index(value)])

    @property
    def options(self) -> tuple[Option, ...]:
        """Those that the game offers."""
        return tuple(option for option in OPTIONS if self.hub in option.games)

    @property
    def bones(self) -> tuple[Bone, ...]:
        """Those in play, in the set's order, which begins with the 0-0."""
        whole = full_set(self.highest)
        return whole if self.left_out is LeftOut.NONE else whole[1:]

    @property
    def sides(self) -> int:
        return 2 if self.partners else self.players

    @property
    def has_hub(self) -> bool:
        return self.hub is not Hub.NONE

    @property
    def has_boneyard(self) -> bool:
        """Whether the deal leaves any bone over."""
        return self.players * self.hand_size < len(self.bones) - self.has_hub

    @property
    def has_two_ends(self) -> bool:
        """Whether the layout is always one line, whose ends are answered by their own numbers."""
        return self.spinner is Spinner.NONE and self.matching is Matching.SAME and not self.has_hub

    @property
    def low_wins(self) -> bool:
        return self.going_out is Tally.PENALTY

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def seats_of(self, side: int) -> range:
        return range(side, self.players, self.sides)

    def seat_after(self, seat: int) -> int:
        return (seat + 1) % self.players

    def hub_bone(self, round_number: int) -> Bone | None:
        """The doublet that is on the table before that round's deal."""
        number = self.highest + 1 - round_number
        return Bone(number, number) if self.has_hub else None

    @property
    def first_turn_is_chain(self) -> bool:
        return self.hub is Hub.TRAINS and self.first_turn is FirstTurn.CHAIN

    @property
    def matador_total(self) -> int:
        """What touching halves add up to in Matador."""
        return self.highest + 1

    def is_matador(self, bone: Bone) -> bool:
        return self.matching is Matching.MATADOR and bone.pips in (0, self.matador_total)

    def needed(self, number: int) -> int | None:
        """The half that answers an end showing `number`; None where only a matador does."""
        if self.matching is Matching.SAME:
            return number
        return self.matador_total - number if number else None

    def drawable(self, boneyard: int) -> int:
        """How many bones may be drawn from a boneyard of that size."""
        return 0 if self.drawing is Drawing.NONE else max(0, boneyard - self.reserve)


OPTIONS = tuple(
    Option(each.name, *each.metadata["option"]) for each in fields(Rules) if each.metadata
)
