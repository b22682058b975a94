"""The course Playing well: a step for each idea, with one position to watch and two to solve."""

import json
from collections.abc import Collection
from functools import cache
from typing import Any, NamedTuple

from domino_desktop.coach.ideas.catalogue import IDEAS, habits_for
from domino_desktop.coach.ideas.idea import Idea
from domino_desktop.coach.puzzles.making import seated
from domino_desktop.coach.puzzles.puzzle import Kind, Puzzle
from domino_desktop.engine.games import rules_for
from domino_desktop.engine.match import Match
from domino_desktop.files import resource_path
from domino_desktop.text import N_


class Part(NamedTuple):
    """A chapter of the course. Its words are untranslated."""

    title: str
    summary: str
    steps: dict[str, str]
    """Each idea's id, with the game in which it is shown."""


PARTS = (
    Part(
        N_("Playing alone"),
        N_("For any game in a line. Where two ideas disagree, go by the earlier one."),
        {
            "count_the_block": "Partnership",
            "escorted_lead": "Draw",
            "shut_out": "Block",
            "doublet_early": "Block",
            "keep_the_key": "Draw",
            "hit_the_pass": "Block",
            "hard_end": "Draw",
            "square": "Block",
            "keep_a_reply": "Block",
            "repeat_your_suit": "Block",
            "long_suit": "Block",
            "cover_their_number": "Block",
            "count_the_suit": "Block",
            "shed_weight": "Block",
        },
    ),
    Part(
        N_("Scoring games"),
        N_("Where the ends score, the points come first."),
        {"score_now": "Muggins", "safe_count": "Muggins", "land_exactly": "Fives and Threes"},
    ),
    Part(
        N_("Playing with a partner"),
        N_("Partners may not talk, so the bones speak for them."),
        {
            "have_the_hand": "Dominican",
            "respect_partner": "Partnership",
            "return_partners_suit": "Brazilian",
        },
    ),
    Part(
        N_("Matador, trains and feet"),
        N_("Three games with ideas of their own."),
        {
            "save_the_matador": "Matador",
            "close_with_a_blank": "Matador",
            "plan_the_train": "Mexican Train",
            "spare_bone": "Mexican Train",
            "fill_the_foot": "Chicken Foot",
        },
    ),
)
GAME_OF = {name: game for part in PARTS for name, game in part.steps.items()}
"""By idea, in the order of the course."""
_TACTICS = {
    "shed_weight": "weight",
    "doublet_early": "doublets-first",
    "long_suit": "long-suit",
    "hit_the_pass": "read-pass",
    "count_the_block": "block-light",
}
"""By idea, the step that taught it in the chapter Tactics of releases before 2.0."""


def step_id(idea: Idea) -> str:
    """What its progress is stored under, among the lessons."""
    return f"idea-{idea.id}"


def is_learnt(idea: Idea, done: Collection[str]) -> bool:
    return step_id(idea) in done or _TACTICS.get(idea.id) in done


def game_for_puzzles(idea: Idea, played: str) -> str:
    """The game that was played, unless the idea held there only by its house rules."""
    return played if idea in habits_for(rules_for(played)) else GAME_OF[idea.id]


def next_idea(done: Collection[str], after: Idea | None = None) -> Idea | None:
    """The first that is not done, looking on from `after` and then from the start."""
    ideas = [IDEAS[name] for name in GAME_OF]
    start = ideas.index(after) + 1 if after else 0
    waiting = (each for each in ideas[start:] + ideas[:start] if not is_learnt(each, done))
    return next(waiting, None)


@cache
def _stored() -> dict[str, list[dict[str, Any]]]:
    """By idea. `training/course.py` finds them."""
    found: dict[str, Any] = json.loads(resource_path("coach", "course.json").read_bytes())
    return found


def positions_of(idea: Idea) -> tuple[Puzzle, ...]:
    """One to watch, one to do with the proof lit, and one to find unprompted."""
    puzzles = []
    for position in _stored()[idea.id]:
        match = Match.start(rules_for(GAME_OF[idea.id]), position["deal"])
        for move in filter(None, position["moves"].split(", ")):
            match = match.play(move)
            match = match.next_round() if match.turn is None else match
        puzzles.append(Puzzle(Kind.BEST, seated(match), tuple(position["answers"]), 1, idea.id))
    return tuple(puzzles)
