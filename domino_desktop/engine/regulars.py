"""The computer's characters: two at each level, each with a habit of play."""

from dataclasses import dataclass
from enum import Enum, auto

from domino_desktop.engine.match import LADDER, Level


class Habit(Enum):
    DOUBLETS_FIRST = auto()
    KEEPS_DOUBLETS = auto()
    SHEDS_HEAVY = auto()
    LIGHT_FIRST = auto()
    CHASES_FIVES = auto()
    MATCHES_ENDS = auto()
    BLOCKS = auto()
    KEEPS_VARIETY = auto()
    LONG_SUIT = auto()


@dataclass(frozen=True, slots=True)
class Regular:
    id: str
    """Stored in records, so it never changes."""
    level: Level
    habit: Habit


_PAIRS = (
    {"rabbit": Habit.DOUBLETS_FIRST, "duck": Habit.KEEPS_DOUBLETS},
    {"bear": Habit.SHEDS_HEAVY, "sheep": Habit.LIGHT_FIRST},
    {"frog": Habit.CHASES_FIVES, "penguin": Habit.MATCHES_ENDS},
    {"dog": Habit.BLOCKS, "cat": Habit.KEEPS_VARIETY},
    {"parrot": Habit.LONG_SUIT, "pig": Habit.SHEDS_HEAVY},
    {"raccoon": Habit.CHASES_FIVES, "tortoise": Habit.BLOCKS},
    {"tiger": Habit.DOUBLETS_FIRST, "fox": Habit.KEEPS_VARIETY},
    {"owl": Habit.BLOCKS, "panda": Habit.LONG_SUIT},
)
REGULARS = {
    name: Regular(name, level, habit)
    for level, pair in zip(LADDER, _PAIRS, strict=True)
    for name, habit in pair.items()
}
