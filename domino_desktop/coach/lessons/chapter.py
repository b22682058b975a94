"""What a lesson is made of. Its text is English, and is translated where it is shown."""

from collections.abc import Iterator
from dataclasses import dataclass

from domino_desktop.engine.bones import Bone
from domino_desktop.engine.moves import Arm
from domino_desktop.engine.round import Round

LEARNER = 0
"""The learner's seat."""
ANY = "any"
"""Stands for every legal move where a lesson names moves."""


@dataclass(frozen=True, slots=True)
class Glow:
    bones: tuple[Bone, ...] = ()
    ends: tuple[Arm, ...] = ()
    boneyard: bool = False


@dataclass(frozen=True, slots=True)
class MoveGoal:
    """Moves are named by their notation, by a bone for every way to lay it, or by `ANY`."""

    right: tuple[str, ...]
    wrong: tuple[tuple[str, str], ...]
    """Moves with why they are wrong. The first that names a move answers it."""


@dataclass(frozen=True, slots=True)
class NumberGoal:
    count: str
    """What the engine counts for the right number, once the task's `then` is played."""
    right: int
    wrong: tuple[tuple[int, str], ...]

    @property
    def choices(self) -> tuple[int, ...]:
        return tuple(sorted((self.right, *dict(self.wrong))))


@dataclass(frozen=True, slots=True)
class Task:
    """One thing to do."""

    text: str
    goal: MoveGoal | NumberGoal
    then: tuple[str, ...]
    """The moves that follow by themselves, whoever's turn it is."""
    glow: Glow
    arrow: bool


@dataclass(frozen=True, slots=True)
class Step:
    id: str
    """Stored with the learner's progress, so it never changes."""
    title: str
    start: Round
    open_hands: bool
    tasks: tuple[Task, ...]
    done: str

    def messages(self) -> Iterator[str]:
        yield self.title
        for task in self.tasks:
            yield task.text
            yield from (why for _tried, why in task.goal.wrong)
        yield self.done


@dataclass(frozen=True, slots=True)
class Chapter:
    title: str
    summary: str
    emblem: tuple[Bone, ...]
    games: tuple[str, ...]
    """Offered as real matches at its end."""
    steps: tuple[Step, ...]

    def messages(self) -> Iterator[str]:
        yield self.title
        yield self.summary
        for step in self.steps:
            yield from step.messages()
