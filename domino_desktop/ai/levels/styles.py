"""The ways in which a level plays and errs, and the one dial of skill that sets them all."""

from array import array
from dataclasses import dataclass, replace

from domino_desktop.ai.kernel import fields as k
from domino_desktop.engine.regulars import Habit, Regular

HABIT_CODES = {
    None: k.NO_HABIT,
    Habit.DOUBLETS_FIRST: k.DOUBLETS_FIRST,
    Habit.KEEPS_DOUBLETS: k.KEEPS_DOUBLETS,
    Habit.SHEDS_HEAVY: k.SHEDS_HEAVY,
    Habit.LIGHT_FIRST: k.LIGHT_FIRST,
    Habit.CHASES_FIVES: k.CHASES_FIVES,
    Habit.MATCHES_ENDS: k.MATCHES_ENDS,
    Habit.BLOCKS: k.BLOCKS,
    Habit.KEEPS_VARIETY: k.KEEPS_VARIETY,
    Habit.LONG_SUIT: k.LONG_SUIT,
}
_USUAL_PULL = 1.2
_PULLS = {
    # These habits cost dearly.
    "duck": 0.8,
    "sheep": 0.7,
    # Good players block anyway, so that habit must pull harder to show.
    "dog": 3,
    "tortoise": 3,
    # The strongest regulars have no whim, and their twins' habits are near to their own.
    "tiger": 2.88,
    "fox": 2.4,
    "owl": 3.45,
    "panda": 2.4,
}
_LESSER_EFFORT = 0.1
"""Of the levels that search only some of their moves."""


@dataclass(frozen=True, slots=True)
class Style:
    """The defaults are the learned policy, with no lapse."""

    judgement: float = 1
    """How far it goes by the policy, and not just by points and weight."""
    notices: float = 1
    """The chance that it sees a play's score, or an opponent's missed one."""
    remembers: float = 1
    """The chance that it remembers what a seat lacks."""
    overlooks: float = 0
    """The chance that it does not see one of its plays, while it sees another."""
    ventures: float = 1
    """The chance that it draws, stops or hands over the lead by choice, where the policy would."""
    whim: float = 0
    """In the policy's points."""
    searches: float = 0
    """The share of its choices that it searches, as Master does."""
    effort: float = 1
    """The share of the full work that a search may take."""
    habit: Habit | None = None
    habit_pull: float = 0
    """In the policy's points."""

    def floats(self) -> "array[float]":
        """As the kernel takes it."""
        fields = {
            k.JUDGEMENT: self.judgement,
            k.NOTICES: self.notices,
            k.REMEMBERS: self.remembers,
            k.OVERLOOKS: self.overlooks,
            k.VENTURES: self.ventures,
            k.WHIM: self.whim,
            k.HABIT: HABIT_CODES[self.habit],
            k.HABIT_PULL: self.habit_pull,
        }
        return array("f", (fields[field] for field in sorted(fields)))


def style_at(skill: float) -> Style:
    """From 0, a child's play, through 1, the policy alone, to 2, which searches every move."""
    lack = max(0.0, 1 - skill)
    return Style(
        judgement=(1 - lack) ** 2,
        notices=1 - 0.7 * lack,
        remembers=1 - lack,
        overlooks=0.4 * lack**2,
        ventures=1 - lack,
        whim=1.5 * lack**0.5,
        searches=max(0.0, skill - 1),
        effort=_LESSER_EFFORT,
    )


def with_habit(style: Style, regular: Regular) -> Style:
    pull = _PULLS.get(regular.id, _USUAL_PULL)
    return replace(style, habit=regular.habit, habit_pull=pull * (1 + 0.3 * style.whim))
