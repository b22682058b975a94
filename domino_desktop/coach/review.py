"""Goes over a match: grades each choice on what its seat knew, and sets luck apart from skill."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import NamedTuple

from domino_desktop.ai.levels.conventions import PRICE_OF_RESPECT, respectful_moves
from domino_desktop.ai.search.analysis import (
    analyse,
    chances_after_draws,
    match_chance,
    position_chance,
)
from domino_desktop.ai.search.cores import finish_together
from domino_desktop.ai.search.slices import as_part
from domino_desktop.coach.grades import Grade, Verdict, judge
from domino_desktop.coach.ideas.catalogue import explanations
from domino_desktop.coach.ideas.prospect import Reading
from domino_desktop.engine.match import Match
from domino_desktop.engine.moves import Draw, as_listed
from domino_desktop.engine.round import Round

_EFFORT = 0.4
"""The most for one choice."""
_GLANCES, _SECOND_LOOKS = 3.5, 5.5
"""A match shares these efforts out, so that a long one is reviewed as quickly as a short one."""
_DOUBTFUL_LOSS = 0.01
_PLAYOUTS, _SCORING_PLAYOUTS = 20_000, 6_000
"""Shared among the positions, for each side's chance. They cost more where the ends score."""
_RANDOM_MARK = 35
"""For giving up as much as random moves are expected to. A second look forgives them a little."""
_TURNING_POINTS = 3


class IdeaCount(NamedTuple):
    """Of the choices that an idea decided."""

    used: int = 0
    missed: int = 0


@dataclass(frozen=True, slots=True)
class Frame:
    """The table after a deal or a move."""

    state: Round
    chances: tuple[float, ...]
    """By side, with every hand known."""
    verdict: Verdict | None
    """On the move that led here, unless it was forced."""
    luck: tuple[float, ...] | None
    """By side: what the deal or the draw that led here gave, less what one gives on average."""
    idea: str = ""
    """The id of the idea that the move used or, if it is a fault, missed."""


@dataclass(frozen=True, slots=True)
class Findings:
    frames: tuple[Frame, ...]

    def verdicts(self, seat: int) -> list[Verdict]:
        moved = (frame for frame in self.frames if frame.state.events)
        own = (frame.verdict for frame in moved if frame.state.events[-1].seat == seat)
        return [verdict for verdict in own if verdict]

    def accuracy(self, seat: int) -> float | None:
        """From 0 to 100; None for a seat that never had a choice."""
        return accuracy_of(self.verdicts(seat))

    def ideas(self, seat: int) -> dict[str, IdeaCount]:
        """By id."""
        counts: dict[str, IdeaCount] = {}
        for frame in self.frames:
            if frame.idea and frame.verdict and frame.state.events[-1].seat == seat:
                used, missed = counts.get(frame.idea, IdeaCount())
                is_fault = frame.verdict.is_fault
                counts[frame.idea] = IdeaCount(used + (not is_fault), missed + is_fault)
        return counts

    def faults(self, seat: int) -> list[int]:
        """The places in `frames` at which the seat was about to go wrong."""
        after = enumerate(self.frames[1:])
        faulty = (at for at, frame in after if frame.verdict and frame.verdict.is_fault)
        return [at for at in faulty if self.frames[at].state.turn == seat]

    def verdict_at(self, at: int) -> Verdict | None:
        """On the move that was made from that frame."""
        return self.frames[at + 1].verdict if at + 1 < len(self.frames) else None

    def turning_points(self, seat: int) -> list[int]:
        """The seat's costliest faults, in the order of play."""

        def cost(at: int) -> tuple[int, float]:
            verdict = self.verdict_at(at)
            return (list(Grade).index(verdict.grade), verdict.loss) if verdict else (0, 0)

        return sorted(sorted(self.faults(seat), key=cost)[-_TURNING_POINTS:])

    def luck(self, side: int, *, of_deals: bool) -> float:
        frames = (frame for frame in self.frames if bool(frame.state.events) != of_deals)
        return sum(frame.luck[side] for frame in frames if frame.luck)


def accuracy_of(verdicts: Sequence[Verdict]) -> float | None:
    """From 0 to 100: what the choices gave up, against what picking at random would have.

    A choice counts for more when more was at stake, and for nothing when any move would do.
    """
    if not verdicts:
        return None
    weighed = [each for each in verdicts if each.stake > 0]
    lost = sum(each.loss / each.stake**0.5 for each in weighed if not each.is_courtesy)
    stakes = sum(each.stake**0.5 for each in weighed)
    return max(0.0, 100 - (100 - _RANDOM_MARK) * lost / stakes) if weighed else 100.0


def grade_moves(states: Sequence[Round]) -> Generator[float, None, list[Verdict | None]]:
    """For each of `states_of` a match, the verdict on the move that led to it.

    Every choice gets a glance. The rest of the effort goes to those that may yet prove faults.
    """
    verdicts: list[Verdict | None] = [None] * len(states)
    moved = (at for at in range(1, len(states)) if states[at].events)
    choices = [at for at in moved if len(states[at - 1].legal_moves()) > 1]
    looks = 2 if _EFFORT * len(choices) > _GLANCES else 1

    def verdict_on(at: int, effort: float) -> Generator[None, None, Verdict | None]:
        event, glance = states[at].events[-1], verdicts[at]
        view, rival = states[at - 1].view(event.seat), glance.best if glance else None
        values = yield from analyse(view, effort, judged=event.move, rival=rival)
        verdict = judge(values, event.move)
        if verdict and view.rules.partners and verdict.loss <= PRICE_OF_RESPECT:
            respectful = respectful_moves(view)
            is_courtesy = as_listed(event.move) in respectful and verdict.best not in respectful
            verdict = replace(verdict, is_courtesy=is_courtesy)
        # A second look values only two moves, so what it knows of the others is the glance's.
        if glance and verdict:
            return replace(verdict, worse=glance.worse, stake=glance.stake)
        return verdict

    def grade(places: list[int], whole: float, done: int) -> Generator[float, None, None]:
        effort = min(_EFFORT, whole / max(1, len(places)))
        grading = finish_together([verdict_on(at, effort) for at in places])
        found = yield from as_part(grading, done / looks, (done + 1) / looks)
        for at, verdict in zip(places, found, strict=True):
            verdicts[at] = verdict

    yield from grade(choices, _GLANCES, 0)
    if looks == 2:
        doubtful = [at for at, each in enumerate(verdicts) if each and each.loss >= _DOUBTFUL_LOSS]
        yield from grade(doubtful, _SECOND_LOOKS, 1)
    return verdicts


def states_of(match: Match) -> list[Round]:
    return [state for played in match.rounds for state in played.states()]


def review(match: Match) -> Generator[float | None, None, Findings]:
    """Yields the share done."""
    states = states_of(match)
    verdicts = yield from as_part(grade_moves(states), 0, 0.7)
    playouts = _SCORING_PLAYOUTS if match.rules.multiples else _PLAYOUTS
    rounds = max(8, min(300, playouts * 784 // len(match.rules.bones) ** 2 // len(states)))

    def frame_at(at: int) -> Generator[None, None, Frame]:
        yield
        chances = position_chance(states[at], rounds)
        luck = _luck(states[at - 1], states[at], chances, rounds)
        verdict = verdicts[at]
        idea = _idea_at_work(states[at - 1], states[at], verdict) if verdict else ""
        return Frame(states[at], chances, verdict, luck, idea)

    framing = finish_together([frame_at(at) for at in range(len(states))])
    return Findings(tuple((yield from as_part(framing, 0.7, 1))))


def _idea_at_work(before: Round, after: Round, verdict: Verdict) -> str:
    """The one that the review tells of, unless it is a plain fact."""
    event = after.events[-1]
    made = as_listed(event.move)
    better, worse = (verdict.best, (made,)) if verdict.is_fault else (made, verdict.worse)
    cited = explanations(Reading(before.view(event.seat)), better, worse) if worse else ()
    return cited[0].idea.id if cited and not cited[0].idea.is_certain else ""


def _luck(
    before: Round, state: Round, chances: tuple[float, ...], rounds: int
) -> tuple[float, ...] | None:
    if not state.events and state.deal.table is None:
        played, sides = state.number - 1, range(len(chances))
        usual = tuple(match_chance(state.rules, state.scores, side, played) for side in sides)
    elif state.events and isinstance(state.events[-1].move, Draw):
        each = max(1, 2 * rounds // len(before.boneyard))
        others = [bone for bone in before.boneyard if bone != state.events[-1].move.bone]
        outcomes = [chances, *chances_after_draws(before, others, each)]
        usual = tuple(map(fmean, zip(*outcomes, strict=True)))
    else:
        return None
    return tuple(got - mean for got, mean in zip(chances, usual, strict=True))
