"""The options that make up a game, and which of them can go together."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum

from domino_desktop.engine.bones import Bone, full_set


class Matching(StrEnum):
    SAME = "same"
    MATADOR = "matador"


class Spinner(StrEnum):
    NONE = "none"
    SNIFF = "sniff"
    SIDES_FIRST = "sides first"


class Drawing(StrEnum):
    NONE = "none"
    FORCED = "forced"
    FREE = "free"


class LeadRule(StrEnum):
    LOT = "lot"
    HIGHEST = "highest"
    ROTATE = "rotate"
    WINNER = "winner"
    SET_UP = "set up"  # Not an option: whoever arranged the position chose the seat to move.


class Tally(StrEnum):
    """Which pips the winner of a round scores."""

    OPPONENTS = "opponents"
    DIFFERENCE = "difference"
    COMBINED = "combined"


OptionValue = int | bool | Matching | Spinner | Drawing | LeadRule | Tally


@dataclass(frozen=True, slots=True)
class Option:
    name: str
    """As a record writes it."""
    field: str
    """The attribute of `Rules` that holds it."""
    values: Sequence[OptionValue]


OPTIONS = (
    Option("Set", "highest", (6, 9, 12)),
    Option("Players", "players", (2, 3, 4)),
    Option("Partners", "partners", (False, True)),
    Option("Hand size", "hand_size", range(1, 46)),
    Option("Matching", "matching", tuple(Matching)),
    Option("Spinner", "spinner", tuple(Spinner)),
    Option("Multiples", "multiples", (0, 5, 3)),
    Option("Drawing", "drawing", tuple(Drawing)),
    Option("Reserve", "reserve", (0, 2)),
    Option("First lead", "first_lead", (LeadRule.LOT, LeadRule.HIGHEST)),
    Option("Later leads", "later_leads", (LeadRule.ROTATE, LeadRule.WINNER, LeadRule.HIGHEST)),
    Option("Highest is set", "highest_is_set", (True, False)),
    Option("Going out", "going_out", (Tally.OPPONENTS, Tally.COMBINED)),
    Option("Blocked", "blocked", tuple(Tally)),
    Option("Rounding", "rounding", (0, 5, 3)),
    Option("Target", "target", range(1, 1001)),
)


class Conflict(Enum):
    UNKNOWN_VALUE = "an option has a value that it cannot take"
    PARTNERS_NEED_FOUR = "partners need four players"
    SET_TOO_SMALL = "the set has too few bones for those hands"
    MATADOR_WITH_SPINNER = "matador matching cannot go with a spinner"
    MATADOR_WITH_MULTIPLES = "matador matching cannot go with multiples"


class RulesError(ValueError):
    """Options that cannot go together. `fields` names them."""

    def __init__(self, conflict: Conflict, *fields: str) -> None:
        super().__init__(f"{conflict.value} ({', '.join(fields)})")
        self.conflict = conflict
        self.fields = fields


@dataclass(frozen=True, slots=True)
class Rules:
    """Every option, resolved. The defaults are Draw; `multiples` and `rounding` use 0 for none."""

    game: str = "Draw"
    """A label for people. Nothing decides anything by it."""
    highest: int = 6
    players: int = 2
    partners: bool = False
    hand_size: int = 7
    matching: Matching = Matching.SAME
    spinner: Spinner = Spinner.NONE
    multiples: int = 0
    drawing: Drawing = Drawing.FORCED
    reserve: int = 0
    first_lead: LeadRule = LeadRule.LOT
    later_leads: LeadRule = LeadRule.ROTATE
    highest_is_set: bool = True
    going_out: Tally = Tally.OPPONENTS
    blocked: Tally = Tally.OPPONENTS
    rounding: int = 0
    target: int = 100

    def __post_init__(self) -> None:
        for option in OPTIONS:
            value = getattr(self, option.field)
            if value not in option.values:
                raise RulesError(Conflict.UNKNOWN_VALUE, option.field)
            # "free" equals Drawing.FREE, but the engine compares members by identity.
            object.__setattr__(self, option.field, option.values[option.values.index(value)])
        if self.partners and self.players != 4:
            raise RulesError(Conflict.PARTNERS_NEED_FOUR, "partners", "players")
        if self.players * self.hand_size > len(self.bones):
            raise RulesError(Conflict.SET_TOO_SMALL, "hand_size", "players", "highest")
        if self.matching is Matching.MATADOR and self.spinner is not Spinner.NONE:
            raise RulesError(Conflict.MATADOR_WITH_SPINNER, "matching", "spinner")
        if self.matching is Matching.MATADOR and self.multiples:
            raise RulesError(Conflict.MATADOR_WITH_MULTIPLES, "matching", "multiples")

    @property
    def bones(self) -> tuple[Bone, ...]:
        return full_set(self.highest)

    @property
    def sides(self) -> int:
        return 2 if self.partners else self.players

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def seats_of(self, side: int) -> range:
        return range(side, self.players, self.sides)

    def is_matador(self, bone: Bone) -> bool:
        return self.matching is Matching.MATADOR and bone.pips in (0, self.highest + 1)

    def needed(self, number: int) -> int | None:
        """The half that answers an end showing `number`; None where only a matador does."""
        if self.matching is Matching.SAME:
            return number
        return self.highest + 1 - number if number else None

    def drawable(self, boneyard: int) -> int:
        """How many bones may be drawn from a boneyard of that size."""
        return 0 if self.drawing is Drawing.NONE else max(0, boneyard - self.reserve)
