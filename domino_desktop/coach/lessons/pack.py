"""A teacher's lesson pack: questions about positions, which play as a chapter."""

import hashlib
from dataclasses import dataclass, replace

from domino_desktop.coach.lessons.chapter import Chapter, MoveGoal, NumberGoal, Step, Task
from domino_desktop.coach.lessons.facts import COUNTS, ENDS
from domino_desktop.engine.match import Match, default_players
from domino_desktop.record.writer import write_record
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

    @property
    def number(self) -> int | None:
        return COUNTS[self.count](self.match.round, self.match.turn or 0) if self.count else None

    def step(self, pack_title: str) -> Step:
        """Its id follows from what it asks, so it is the same on every computer."""
        number = self.number
        goal = MoveGoal(self.moves) if number is None else NumberGoal(self.count, number)
        asked = (pack_title, self.title, self.text, write_record(self.match), self.count)
        digest = hashlib.sha256("\n".join((*asked, *sorted(self.moves))).encode()).hexdigest()
        state, task = self.match.round, Task(self.text, goal)
        step_id, learner = f"pack-{digest[:20]}", state.turn or 0
        return Step(step_id, self.title, state, self.open_hands, (task,), learner=learner)


@dataclass(frozen=True, slots=True)
class Pack:
    title: str
    questions: tuple[Question, ...] = ()

    def chapter(self) -> Chapter:
        steps = tuple(question.step(self.title) for question in self.questions)
        return Chapter(self.title, "", (), (), steps, is_pack=True)


def bare_position(match: Match) -> Match:
    """The match without anything about who played it, or when."""
    players = default_players(match.rules)
    return replace(match, players=players, deal_number=None, date="", aids=frozenset(), daily="")
