"""A hint for whatever the player has laid: where to look, why, and then the bone."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from domino_desktop.engine.bones import Bone
from domino_desktop.logic.board import Board, Placement, Square
from domino_desktop.logic.grid import Grid, clues_of
from domino_desktop.logic.notes import Notes
from domino_desktop.logic.number_sets import MEMBERS, PAIRS
from domino_desktop.logic.reasoning import next_chain
from domino_desktop.logic.sentences import Letters, nudge, reasons, rule_sentence, why_wrong
from domino_desktop.logic.steps import NOTING, Kind, Step
from domino_desktop.text import _

Pair = tuple[Square, Square]


@dataclass(frozen=True, slots=True)
class Pencil:
    """What a hint's reasons prove or suppose, to be drawn on the board."""

    letters: dict[Square, str] = field(default_factory=dict)
    pairs: tuple[Pair, ...] = ()
    """A bone lies on each."""
    walls: tuple[Pair, ...] = ()
    """No bone lies on any."""
    numbers: dict[Square, tuple[int, ...]] = field(default_factory=dict)
    """Each square shows one of its numbers."""
    supposed: tuple[Placement, ...] = ()
    """The first is in no solution, since it would force the others."""


@dataclass(frozen=True, slots=True)
class Hint:
    nudge: str
    squares: tuple[Square, ...]
    bones: tuple[Bone, ...]
    """The squares and bones to look at."""
    reasons: tuple[str, ...]
    pencil: Pencil
    bone: Bone
    place: Placement | None
    """Where the bone belongs; None for one that is to be taken off."""
    is_correction: bool = False


def hint_for(board: Board, solution: Sequence[Placement], laid: Sequence[Placement]) -> Hint:
    """The board is one of the maker's, and not yet solved. `laid` is in the order of laying."""
    grid = Grid(board.squares, board.bones)
    notes = Notes(grid, clues_of(board, grid))
    wrong = [each for each in laid if not is_right(board, solution, each)]
    for each in laid:
        if each not in wrong:
            notes.lay(grid.way(each))
    if wrong:
        return _correction(board, notes, solution, wrong)
    near = [grid.index[square] for each in laid[-1:] for square in each.squares]
    chain = next_chain(notes, near)
    if chain is None:
        # No board of the maker's comes to this, but a stored one may be anyone's.
        place = next(each for each in solution if each.bone in notes.bones)
        return _by_trial(place)
    place, letters = grid.placement(chain[-1].way), Letters()
    hardest = max(reversed(chain), key=lambda step: step.kind.level)
    hardest = chain[-1] if hardest.kind.level < 3 else hardest
    looked_at = grid.halves(hardest.forced[0])[:2] if hardest.forced else hardest.squares
    looked_at = () if hardest.kind is Kind.ONLY_PLACE else looked_at
    shown = (grid.placement(hardest.forced[0]).bone,) if hardest.forced else ()
    return Hint(
        nudge=nudge(grid, hardest),
        squares=tuple(grid.squares[square] for square in looked_at),
        bones=hardest.bones if hardest.kind is Kind.ONLY_PLACE else shown,
        reasons=tuple(reasons(notes, chain, letters)),
        pencil=_pencil(grid, chain, letters),
        bone=place.bone,
        place=place,
    )


def _by_trial(place: Placement) -> Hint:
    nudge = _("Look at the marked squares. Which bone fits there?")
    reason = _("No short step helps here, but trying every bone in turn leaves just one.")
    return Hint(nudge, place.squares, (), (reason,), Pencil(), place.bone, place)


def is_right(board: Board, solution: Sequence[Placement], laid: Placement) -> bool:
    others = [each for each in solution if each not in (laid, laid.turned())]
    return len(others) < len(solution) and board.is_solved_by([*others, laid])


def _correction(
    board: Board, notes: Notes, solution: Sequence[Placement], wrong: list[Placement]
) -> Hint:
    """About the wrong bone whose fault is the plainest, judged beside the right ones alone."""
    grid = notes.grid
    faults = [(each, _fault(notes, grid.way(each))) for each in wrong]
    laid, step = min(faults, key=lambda fault: fault[1].kind.level if fault[1] else 9)
    letters, turn = Letters(), laid.turned() in solution
    told = list(why_wrong(grid, laid.bone, step, letters))
    if step and step.kind is Kind.ONLY_NUMBER:
        told.append(rule_sentence(board.region_of(grid.squares[step.squares[0]])))
    if turn:
        told.append(_("It is on the right squares, but the wrong way round."))
    return Hint(
        nudge=_("Look again at the {bone}. Something is wrong there.").format(bone=laid.bone),
        squares=laid.squares,
        bones=(),
        reasons=tuple(told),
        pencil=_pencil(grid, [step] if step and step.forced else [], letters),
        bone=laid.bone,
        place=laid.turned() if turn else None,
        is_correction=True,
    )


def _fault(notes: Notes, way: int) -> Step | None:
    if not notes.ways >> way & 1:
        one, other, first, second = notes.grid.halves(way)
        halves = ((one, first), (other, second))
        misfits = tuple(square for square, n in halves if not notes.numbers[square] >> n & 1)
        return Step(Kind.ONLY_NUMBER, way, misfits[:1] or (one,))
    return NOTING[Kind.ODD_PART][1](notes, way // PAIRS) or NOTING[Kind.SUPPOSE][1](notes, way)


def _pencil(grid: Grid, chain: list[Step], letters: Letters) -> Pencil:
    def pair(slot: int) -> Pair:
        one, other = grid.slots[slot]
        return grid.squares[one], grid.squares[other]

    supposed = next((step.forced for step in chain if step.forced), ())
    return Pencil(
        letters=_lettered(grid, letters),
        pairs=tuple(pair(step.paired) for step in chain if step.paired is not None),
        walls=tuple(pair(step.closed) for step in chain if step.closed is not None),
        numbers={grid.squares[at]: MEMBERS[kept] for step in chain for at, kept in step.numbers},
        supposed=tuple(map(grid.placement, supposed)),
    )


def _lettered(grid: Grid, letters: Letters) -> dict[Square, str]:
    return {grid.squares[square]: letter for square, letter in letters.given.items()}
