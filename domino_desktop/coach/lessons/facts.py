"""The numbers of a lesson, each taken from the engine."""

from collections.abc import Callable

from domino_desktop.coach.lessons.chapter import LEARNER
from domino_desktop.engine.bones import Bone
from domino_desktop.engine.round import Round
from domino_desktop.engine.scoring import Result
from domino_desktop.text import _, ngettext
from domino_desktop.text.words import sum_of, together

PLACEHOLDERS = ("bone", "weight", "ends", "open")
"""What the answer to a wrong move may say of that move."""


def _halves_of_suit(state: Round) -> list[int]:
    """For each bone of the set, how many halves show the number commonest in the hand."""
    halves = [half for bone in state.hands[LEARNER] for half in bone]
    suit = max(halves, key=halves.count, default=0)
    return [bone.count(suit) for bone in state.rules.bones]


COUNTS: dict[str, Callable[[Round], int | None]] = {
    "suit bones": lambda state: sum(map(bool, _halves_of_suit(state))),
    "suit halves": lambda state: sum(_halves_of_suit(state)),
    "boneyard": lambda state: len(state.boneyard),
    "ends": lambda state: state.layout.total,
    "round": lambda state: state.result.points if state.result else None,
}
"""What a question may ask for."""


def facts_of(bone: Bone, after: Round) -> dict[str, str]:
    """The values of `PLACEHOLDERS` for a bone that was just laid."""
    return {
        "bone": str(bone),
        "weight": sum_of(bone),
        "ends": sum_of(after.layout.terms),
        "open": together([str(end.number) for end in after.layout.ends]),
    }


def arithmetic(state: Round) -> tuple[str, str] | None:
    """The sum that the last move made, and what it was worth. None if nothing was counted."""
    if state.result and state.result.terms:
        return _round_sum(state.result), _worth(state.result.points)
    count = state.events[-1].count if state.events else None
    return (sum_of(count.terms), _worth(count.points)) if count else None


def _round_sum(result: Result) -> str:
    exact = sum_of(result.terms)
    if sum(result.terms) == result.points:
        return exact
    return f"{exact} \N{RIGHTWARDS ARROW} {result.points}"


def _worth(points: int) -> str:
    if not points:
        return _("No score")
    return ngettext("Scores {count} point", "Scores {count} points", points).format(count=points)
