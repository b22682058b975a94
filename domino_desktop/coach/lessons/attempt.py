"""A step being played: every try either moves it on or is answered with why not."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from domino_desktop.coach.lessons.chapter import ANY, LEARNER, MoveGoal, NumberGoal, Step, Task
from domino_desktop.coach.lessons.facts import facts_of
from domino_desktop.coach.lessons.fields import bone_in
from domino_desktop.engine.legality import IllegalMoveError
from domino_desktop.engine.moves import Draw, Lay, Lead, Move, Play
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
            return moves_named(task.then[0], self.state)[0] if self.state.turn == LEARNER else None
        return next(iter(self.solutions()), None)

    def play(self, move: Move) -> Right | Wrong:
        assert self.task is not None and isinstance(self.task.goal, MoveGoal)
        try:
            after = self.state.play(move)
        except IllegalMoveError as error:
            return Wrong(refusal_sentence(error.refusal, self.state.rules))
        for solution in self.solutions():
            if _is_same(solution, move):
                return self._moved_on(self.state.play(solution))
        if not isinstance(move, Lead | Play):
            return Wrong(_("You may draw in this game, but the bone you need is in your hand."))
        return Wrong(self._why_not(self.task.goal, move, after), after)

    def choose(self, number: int) -> Right | Wrong:
        assert self.task is not None and isinstance(self.task.goal, NumberGoal)
        if number == self.task.goal.right:
            return self._moved_on()
        return Wrong(_(dict(self.task.goal.wrong)[number]))

    def tries(self) -> Iterator[tuple[Move | int, Right | Wrong]]:
        """Every legal move or offered number, with what comes of it."""
        if self.task and isinstance(self.task.goal, NumberGoal):
            yield from ((number, self.choose(number)) for number in self.task.goal.choices)
        elif self.task:
            yield from ((move, self.play(move)) for move in self.state.legal_moves())

    def _moved_on(self, *played: Round) -> Right:
        states = [self.state, *played]
        for reply in self.step.tasks[self.tasks_done].then:
            states.append(states[-1].play(reply))
        moved_on = replace(self, state=states[-1], tasks_done=self.tasks_done + 1)
        return Right(tuple(states[1:]), moved_on)

    def _why_not(self, goal: MoveGoal, move: Lay, after: Round) -> str:
        for name, why in goal.wrong:
            if any(_is_same(named, move) for named in moves_named(name, self.state)):
                return _(why).format(**facts_of(move.bone, after))
        count = after.events[-1].count
        best = max(self.state.play(each).events[-1].points for each in self.solutions())
        if count is None or count.points >= best:
            return ""
        if count.points:
            sentence = _("That scores {sum}, but another play scores more.")
        else:
            sentence = _("That makes the ends {sum}, which scores nothing.")
        return sentence.format(sum=sum_of(count.terms))


def moves_named(name: str, state: Round) -> tuple[Move, ...]:
    """The legal moves that a lesson means by a name. Raises `IllegalMoveError` if none."""
    if name == ANY:
        return state.legal_moves()
    bone = bone_in(name)
    lays = (move for move in state.legal_moves() if isinstance(move, Lead | Play))
    return tuple(lay for lay in lays if lay.bone == bone) or (state.play(name).events[-1].move,)


def _is_same(one: Move, other: Move) -> bool:
    """A lead is the same either way round, and one face-down bone is as good as another."""
    match one, other:
        case Lead(), Lead():
            return one.bone == other.bone
        case Draw(), Draw():
            return True
    return one == other
