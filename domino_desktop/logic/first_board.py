"""The board that a newcomer meets first, which teaches the puzzle one bone at a time."""

from domino_desktop.engine.bones import Bone
from domino_desktop.logic.attempt import Attempt, Origin
from domino_desktop.logic.board import Board, Placement, Region, Rule
from domino_desktop.logic.hints import is_right
from domino_desktop.text import N_, _

ORIGIN = Origin(1, "first")
_REGIONS = (
    Region(((0, 0), (1, 0)), Rule.SUM, 9),
    Region(((0, 3),), Rule.ANY),
    Region(((1, 1), (1, 2)), Rule.SAME),
    Region(((1, 3),), Rule.SUM, 2),
    Region(((2, 1),), Rule.MORE, 4),
    Region(((2, 2),), Rule.LESS, 2),
)
_LESSONS = {
    Placement(Bone(5, 4), (0, 0), (1, 0)): N_(
        "Cover every square with the bones. The halves in a region must keep the rule on its "
        "tag: here they add up to 9. Drag the 5-4 onto the marked squares."
    ),
    Placement(Bone(3, 3), (1, 1), (1, 2)): N_(
        "The tick shows that a rule is met. Next, = means that the halves are all the same. "
        "Click the 3-3 to turn it, and drag it there."
    ),
    Placement(Bone(6, 1), (2, 1), (2, 2)): N_(
        "A bone may lie across two regions. One half must be more than 4, and the other less "
        "than 2. If it lands the wrong way round, click it."
    ),
    Placement(Bone(2, 0), (1, 3), (0, 3)): N_(
        "A bare square takes any half, and halves that touch need not match. The last bone is "
        "all yours."
    ),
}


def first_attempt() -> Attempt:
    return Attempt(
        ORIGIN, Board(tuple(sorted(each.bone for each in _LESSONS)), _REGIONS), (*_LESSONS,)
    )


def next_lesson(attempt: Attempt) -> tuple[str, Placement] | None:
    """What to tell the newcomer now, and the bone that it is about."""
    for place, words in _LESSONS.items() if attempt.origin == ORIGIN else ():
        laid = attempt.place_of(place.bone)
        if not (laid and is_right(attempt.board, attempt.solution, laid)):
            return _(words), place
    return None
