"""What a lesson is made of. The course's text is English, and is translated where it is shown."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from domino_desktop.engine.bones import Bone
from domino_desktop.engine.match import Match
from domino_desktop.engine.moves import EndId
from domino_desktop.engine.round import Round
from domino_desktop.engine.rules import Rules
from domino_desktop.text import _

ANY = "any"
"""Stands for every way to lay any bone, where a lesson names moves."""


class Picture(StrEnum):
    """What is drawn beside a step's words."""

    SET = "set"
    DOUBLETS = "doublets"
    MATADORS = "matadors"
    SCORING_LEADS = "scoring leads"
    FIVES = "fives"
    """Numbers, not bones: the totals that the ends can make, with those that score lit."""

    def rows(self, rules: Rules) -> tuple[tuple[Bone, ...], ...]:
        if self is Picture.SET:
            suits = range(rules.highest + 1)
            return tuple(tuple(each for each in rules.bones if each.high == suit) for suit in suits)
        if self is Picture.SCORING_LEADS:
            scoring = (bone for bone in rules.bones if bone.pips and bone.pips % 5 == 0)
            return (tuple(sorted(scoring, key=lambda bone: bone.pips)),)
        if self is Picture.DOUBLETS:
            return (tuple(bone for bone in rules.bones if bone.is_doublet),)
        return (tuple(filter(rules.is_matador, rules.bones)),)


@dataclass(frozen=True, slots=True)
class Glow:
    bones: tuple[Bone, ...] = ()
    ends: tuple[EndId, ...] = ()
    boneyard: bool = False


@dataclass(frozen=True, slots=True)
class MoveGoal:
    """Moves are named by their notation, by a bone for every way to lay it, or by `ANY`."""

    right: tuple[str, ...]
    wrong: tuple[tuple[str, str], ...] = ()
    """Moves with why they are wrong. The first that names a move answers it."""


@dataclass(frozen=True, slots=True)
class NumberGoal:
    count: str
    """What the engine counts for the right number, once the task's `then` is played."""
    right: int
    wrong: tuple[tuple[int, str], ...] = ()

    @property
    def choices(self) -> tuple[int, ...]:
        """None where the number is typed."""
        return tuple(sorted((self.right, *dict(self.wrong)))) if self.wrong else ()


@dataclass(frozen=True, slots=True)
class Task:
    """One thing to do."""

    text: str
    goal: MoveGoal | NumberGoal
    then: tuple[str, ...] = ()
    """The moves that follow by themselves, whoever's turn it is."""
    glow: Glow = Glow()
    arrow: bool = False
    picture: Picture | None = None


@dataclass(frozen=True, slots=True)
class Step:
    """A position with tasks. A question, of a test or a pack, has one task and no `done`."""

    id: str
    """Stored with the learner's progress, so it never changes."""
    title: str
    """Empty in a test, whose questions are numbered."""
    start: Round
    open_hands: bool
    tasks: tuple[Task, ...]
    done: str = ""
    picture: Picture | None = None
    """Shown with `done`."""
    learner: int = 0
    """The learner's seat."""
    shows_deal: bool = False
    """It begins with the bones being shuffled and dealt."""

    @property
    def is_question(self) -> bool:
        return not self.done

    def messages(self) -> Iterator[str]:
        yield from filter(None, (self.title, self.done))
        for task in self.tasks:
            yield task.text
            yield from (why for _tried, why in task.goal.wrong)


@dataclass(frozen=True, slots=True)
class GuidedRound:
    """A whole round against the computer, with advice at every turn. The learner is in seat 1."""

    id: str
    match: Match


@dataclass(frozen=True, slots=True)
class Chapter:
    title: str
    summary: str
    emblem: tuple[Bone, ...]
    games: tuple[str, ...]
    """Offered as real matches at its end."""
    steps: tuple[Step | GuidedRound, ...]
    is_extra: bool = False
    """It teaches one more game, and is no part of a newcomer's path."""
    is_pack: bool = False
    """Its words are a teacher's, and are shown as they were written."""

    @property
    def questions(self) -> tuple[Step, ...]:
        return tuple(step for step in self.steps if isinstance(step, Step) and step.is_question)

    def shown(self, text: str) -> str:
        return text if self.is_pack else _(text)

    def title_of(self, step: Step | GuidedRound) -> str:
        if isinstance(step, GuidedRound):
            return _("A guided round")
        if step.title:
            return self.shown(step.title)
        number, count = self.questions.index(step) + 1, len(self.questions)
        return _("Test: question {number} of {count}").format(number=number, count=count)

    def messages(self) -> Iterator[str]:
        yield self.title
        yield self.summary
        for step in self.steps:
            yield from step.messages() if isinstance(step, Step) else ()
