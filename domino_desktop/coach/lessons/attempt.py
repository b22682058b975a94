"""A step being played: every try either moves it on or is answered with why not."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from domino_desktop.coach.lessons.chapter import ANY, MoveGoal, NumberGoal, Step, Task
from domino_desktop.coach.lessons.facts import ENDS, end_points, facts_of
from domino_desktop.coach.lessons.fields import bone_in
from domino_desktop.engine.choices import Multiples
from domino_desktop.engine.layout import Layout
from domino_desktop.engine.legality import IllegalMoveError
from domino_desktop.engine.moves import Draw, Lay, Move, Play, as_listed, train_owner
from domino_desktop.engine.round import Round
from domino_desktop.text import _
from domino_desktop.text.refusals import refusal_sentence
from domino_desktop.text.words import sum_of


@dataclass(frozen=True, slots=True)
class Right:
    states: tuple[Round, ...]
    """The table after each move that now follows."""
    attempt: "Attempt"


@dataclass(frozen=True, slots=True)
class Wrong:
    why: str
    """Translated. It is empty only in a lesson that the reader refuses."""
    shown: Round | None = None
    """The table as the try would leave it, where that is worth a look."""


@dataclass(frozen=True, slots=True)
class Attempt:
    step: Step
    state: Round
    tasks_done: int = 0

    @staticmethod
    def start(step: Step) -> "Attempt":
        return Attempt(step, step.start)

    @property
    def task(self) -> Task | None:
        """None once the step is done."""
        tasks = self.step.tasks
        return tasks[self.tasks_done] if self.tasks_done < len(tasks) else None

    def solutions(self) -> tuple[Move, ...]:
        """The moves that do the task; a draw names the bone that the lesson deals."""
        goal = self.task.goal if self.task else None
        if not isinstance(goal, MoveGoal):
            return ()
        return tuple(move for name in goal.right for move in moves_named(name, self.state))

    def shown_move(self) -> Move | None:
        """The move that an arrow would show: a solution, or the play that a question is about."""
        task = self.task
        if task and isinstance(task.goal, NumberGoal) and task.then:
            is_own = self.state.turn == self.step.learner
            return moves_named(task.then[0], self.state)[0] if is_own else None
        return next(iter(self.solutions()), None)

    def play(self, move: Move) -> Right | Wrong:
        assert self.task is not None and isinstance(self.task.goal, MoveGoal)
        try:
            after = self.state.play(move)
        except IllegalMoveError as error:
            return Wrong(refusal_sentence(error.refusal, self.state.rules))
        for solution in self.solutions():
            if as_listed(solution) == as_listed(move):
                return self._moved_on(self.state.play(solution))
        is_twin = any(
            are_interchangeable(each, move, self.state.layout) for each in self.solutions()
        )
        if is_twin and not self.task.then:
            return self._moved_on(after)
        why = self._why_not(self.task.goal, move, after)
        if not why and self.step.is_question:
            why = _("That is allowed, but it is not the answer. Try again.")
        return Wrong(why, after if isinstance(move, Lay) else None)

    def choose(self, number: int) -> Right | Wrong:
        """A wrong total of the ends comes with the table whose ends were to be added."""
        assert self.task is not None and isinstance(self.task.goal, NumberGoal)
        goal, moved_on = self.task.goal, self._moved_on()
        if number == goal.right:
            return moved_on
        shown = moved_on.attempt.state if goal.count == ENDS else None
        if why := dict(goal.wrong).get(number):
            return Wrong(_(why), shown)
        if shown:
            return Wrong(_("Not {number}. Add the lit halves.").format(number=number), shown)
        return Wrong(_("Not {number}. Try again.").format(number=number))

    def tries(self) -> Iterator[tuple[Move | int, Right | Wrong]]:
        """Every legal move or offered number, with what comes of it."""
        if self.task and isinstance(goal := self.task.goal, NumberGoal):
            yield from ((number, self.choose(number)) for number in goal.choices or [goal.right])
        elif self.task:
            yield from ((move, self.play(move)) for move in self.state.legal_moves())

    def _moved_on(self, *played: Round) -> Right:
        states = [self.state, *played]
        for reply in self.step.tasks[self.tasks_done].then:
            states.append(states[-1].play(moves_named(reply, states[-1])[0]))
        moved_on = replace(self, state=states[-1], tasks_done=self.tasks_done + 1)
        return Right(tuple(states[1:]), moved_on)

    def _why_not(self, goal: MoveGoal, move: Move, after: Round) -> str:
        for name, why in goal.wrong:
            if as_listed(move) in map(as_listed, moves_named(name, self.state)):
                return _(why).format(**facts_of(move.bone, after) if isinstance(move, Lay) else {})
        lays = [each for each in self.solutions() if isinstance(each, Lay)]
        if isinstance(move, Draw) and lays:
            return _("You may draw in this game, but the bone you need is in your hand.")
        count, best = after.events[-1].count, [end_points(self.state, lay) for lay in lays]
        if count is None or count.points >= max(best, default=0):
            return ""
        if self.state.rules.multiples is Multiples.HEADERS:
            return _("Another play scores more.")
        if count.points:
            sentence = _("That makes the ends {sum}, but another play scores more.")
        else:
            sentence = _("That makes the ends {sum}, which scores nothing.")
        return sentence.format(sum=sum_of(count.terms))


def moves_named(name: str, state: Round) -> tuple[Move, ...]:
    """The legal moves that a lesson means by a name. Raises `IllegalMoveError` if none."""
    bone = bone_in(name)
    lays = (move for move in state.legal_moves() if isinstance(move, Lay))
    named = tuple(lay for lay in lays if name == ANY or lay.bone == bone)
    return named or (state.play(name).events[-1].move,)


def are_interchangeable(one: Move, other: Move, layout: Layout) -> bool:
    """Whether two moves differ at most in which of two equal ends they cover."""
    if not (isinstance(one, Play) and isinstance(other, Play)):
        return as_listed(one) == as_listed(other)
    first, second = layout.end(one.arm), layout.end(other.arm)
    assert first and second
    is_twin = (first.number, first.halves) == (second.number, second.halves)
    is_shared = train_owner(one.arm) == train_owner(other.arm)
    return is_twin and is_shared and replace(one, arm=other.arm) == other
