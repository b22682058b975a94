"""Marks for a class, worked out from the answers that were given and the teacher's own pack."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, partial
from typing import NamedTuple

from domino_desktop.coach.lessons.attempt import Attempt, Right, are_interchangeable
from domino_desktop.coach.lessons.chapter import NumberGoal, Step
from domino_desktop.coach.lessons.fields import bone_in
from domino_desktop.engine.bones import Bone
from domino_desktop.engine.legality import IllegalMoveError
from domino_desktop.engine.moves import Move
from domino_desktop.teaching.class_list import Pupil
from domino_desktop.teaching.pack import Pack
from domino_desktop.teaching.work import MISFIT, RIGHT, SHOWN, Answer

Given = Move | int | Bone
"""A legal move, a number, or a bone that could not be laid where it was tried."""


class Mark(StrEnum):
    """The values are the headings of the CSV."""

    FIRST_TIME = "right_first_time"
    LATER = "right_later"
    SHOWN = "shown"
    NOT_YET = "not_right_yet"
    NOT_TRIED = "not_tried"


class Cell(NamedTuple):
    mark: Mark
    wrong: tuple[Given, ...] = ()
    """Each once, in the order in which they were given."""


class Column(NamedTuple):
    id: str
    """As the answers name it."""
    title: str
    text: str
    step: Step | None
    """None in the course, where tries are counted and not kept."""


@dataclass(frozen=True, slots=True)
class Row:
    pupil: Pupil
    cells: tuple[Cell, ...]
    last_answer: float
    """In seconds since 1970; 0 if it is not known."""

    def count(self, mark: Mark) -> int:
        return sum(cell.mark is mark for cell in self.cells)

    @property
    def has_begun(self) -> bool:
        return self.count(Mark.NOT_TRIED) < len(self.cells)


@dataclass(frozen=True, slots=True)
class Marks:
    title: str
    class_name: str
    columns: tuple[Column, ...]
    rows: tuple[Row, ...]

    def tally(self, column: int) -> Counter[Mark]:
        return Counter(row.cells[column].mark for row in self.rows)

    def tried(self, column: int) -> int:
        return len(self.rows) - self.tally(column)[Mark.NOT_TRIED]

    def missed(self, column: int) -> int:
        """How many pupils tried it, and were not right first time."""
        return self.tried(column) - self.tally(column)[Mark.FIRST_TIME]

    def is_hard(self, column: int) -> bool:
        return 2 * self.missed(column) > self.tried(column)

    @property
    def hardest(self) -> int:
        return max(range(len(self.columns)), key=self.missed)

    def wrong_answers(self, column: int) -> list[tuple[Given, int]]:
        """Each with the number of pupils who gave it. The commonest is first."""
        return Counter(each for row in self.rows for each in row.cells[column].wrong).most_common()


def pack_columns(pack: Pack) -> list[Column]:
    asked = zip(pack.questions, pack.chapter().questions, strict=True)
    return [Column(each.id, each.title, each.text, step) for each, step in asked]


def marks_of(
    title: str,
    class_name: str,
    columns: Sequence[Column],
    answers: Mapping[Pupil, Iterable[Answer]],
) -> Marks:
    judges = [cache(partial(_judged, column.step)) for column in columns]
    rows = []
    for pupil, own in answers.items():
        given, last = defaultdict[str, list[str]](list), 0.0
        for answer in sorted(own):
            given[answer.question].append(answer.given)
            last = answer.when if answer.is_dated else last
        cells = (
            _cell(map(judge, given[column.id]))
            for column, judge in zip(columns, judges, strict=True)
        )
        rows.append(Row(pupil, tuple(cells), last))
    return Marks(title, class_name, tuple(columns), tuple(rows))


class _Judged(NamedTuple):
    is_right: bool = False
    is_shown: bool = False
    wrong: Given | None = None


def _cell(answers: Iterable[_Judged]) -> Cell:
    """What comes after a right answer is practice, and changes nothing."""
    mark, wrong = Mark.NOT_TRIED, []
    for answer in answers:
        if answer.is_right:
            mark = {Mark.NOT_TRIED: Mark.FIRST_TIME, Mark.NOT_YET: Mark.LATER}.get(mark, mark)
            break
        mark = Mark.SHOWN if answer.is_shown or mark is Mark.SHOWN else Mark.NOT_YET
        if answer.wrong is not None:
            wrong.append(answer.wrong)
    return Cell(mark, tuple(dict.fromkeys(wrong)))


def _judged(step: Step | None, given: str) -> _Judged:
    if step is None or given in (RIGHT, SHOWN):
        return _Judged(given == RIGHT, given == SHOWN)
    if isinstance(goal := step.tasks[0].goal, NumberGoal):
        number = int(given) if given.isdecimal() else None
        return _Judged(True) if number == goal.right else _Judged(wrong=number)
    if given.startswith(MISFIT):
        bone = bone_in(given.removeprefix(MISFIT))
        return _Judged(wrong=bone if bone in step.start.hands[step.learner] else None)
    try:
        move = step.start.play(given).events[-1].move
    except IllegalMoveError:
        return _Judged()
    if isinstance(Attempt.start(step).play(move), Right):
        return _Judged(True)
    # A bone on either of two equal ends is one answer.
    legal, layout = step.start.legal_moves(), step.start.layout
    return _Judged(wrong=next((m for m in legal if are_interchangeable(m, move, layout)), None))
