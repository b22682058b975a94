"""A teacher's lesson pack: questions about positions, which play as a chapter."""

from dataclasses import dataclass, field, replace

from domino_desktop.coach.lessons.chapter import Chapter, MoveGoal, NumberGoal, Step, Task
from domino_desktop.coach.lessons.facts import COUNTS, ENDS
from domino_desktop.engine.match import Match, default_players
from domino_desktop.storage.entries import new_id
from domino_desktop.storage.migrations.old_packs import old_step_id
from domino_desktop.text import N_

MOST_QUESTIONS = 60
TITLE_LIMIT = 80
TEXT_LIMIT = 500
"""In characters."""
COUNT_QUESTIONS = {
    ENDS: N_("What do the ends add up to?"),
    "best score": N_("How many points is your best play worth?"),
    "bones that fit": N_("How many of your bones can be played?"),
    "hand": N_("How many pips are in your hand?"),
}
"""The numbers that a pack may ask for, each with its usual wording."""


def new_question_id() -> str:
    """It need only differ from the others in its pack."""
    return new_id()[:8]


@dataclass(frozen=True, slots=True)
class Question:
    """The pupil takes the seat to move. The answer is one of `moves`, or else a number."""

    title: str
    text: str
    match: Match
    moves: tuple[str, ...] = ()
    count: str = ""
    """A key of `COUNT_QUESTIONS`, where there are no moves."""
    open_hands: bool = False
    id: str = field(default_factory=new_question_id)

    @property
    def number(self) -> int | None:
        return COUNTS[self.count](self.match.round, self.match.turn or 0) if self.count else None

    def step(self, step_id: str) -> Step:
        number = self.number
        goal = MoveGoal(self.moves) if number is None else NumberGoal(self.count, number)
        state, task = self.match.round, Task(self.text, goal)
        return Step(step_id, self.title, state, self.open_hands, (task,), learner=state.turn or 0)

    def sets_same_task(self, other: "Question") -> bool:
        """Whether an answer to the one is an answer to the other, right or wrong."""
        mine, theirs = (
            (each.count, each.match.round.layout, sorted(each.match.view().hand))
            for each in (self, other)
        )
        return mine == theirs


@dataclass(frozen=True, slots=True)
class Pack:
    title: str
    questions: tuple[Question, ...] = ()
    id: str = field(default_factory=new_id)
    revision: int = 0
    """It rises with each change that is saved, so that an old copy never replaces a newer one."""

    def step_id(self, question: Question) -> str:
        """What the question's progress is stored under."""
        return question.id if old_step_id(question.id) else f"{self.id}/{question.id}"

    def chapter(self) -> Chapter:
        steps = tuple(question.step(self.step_id(question)) for question in self.questions)
        return Chapter(self.title, "", (), (), steps, is_pack=True)

    def says_same(self, other: "Pack | None") -> bool:
        return other is not None and (self.title, self.questions) == (other.title, other.questions)

    def may_be_another(self, saved: "Pack") -> bool:
        """With a new title and other questions, it may be next week's pack, made from this one."""
        kept = {each.id: each for each in saved.questions}
        has_same_tasks = len(kept) == len(self.questions) and all(
            each.id in kept and each.sets_same_task(kept[each.id]) for each in self.questions
        )
        return self.title != saved.title and not has_same_tasks

    def as_another(self) -> "Pack":
        """With new ids, so that it has marks of its own."""
        questions = (replace(each, id=new_question_id()) for each in self.questions)
        return Pack(self.title, tuple(questions))

    def revised(self, saved: "Pack | None") -> "Pack":
        """As it is to be saved over that one. A question that sets another task is a new one."""
        if saved is None or self.says_same(saved):
            return saved or replace(self, revision=self.revision + 1)
        kept = {each.id: each for each in saved.questions}
        questions = tuple(
            each
            if each.sets_same_task(kept.get(each.id, each))
            else replace(each, id=new_question_id())
            for each in self.questions
        )
        return replace(self, questions=questions, revision=max(self.revision, saved.revision) + 1)


def bare_position(match: Match) -> Match:
    """The match without anything about who played it, or when."""
    players = default_players(match.rules)
    return replace(match, players=players, deal_number=None, date="", aids=frozenset(), daily="")
