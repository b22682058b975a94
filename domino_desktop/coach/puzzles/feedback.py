"""What to say of an answer to a puzzle, right or wrong, and what to show on the table."""

from collections.abc import Generator
from dataclasses import replace

from domino_desktop.coach.advice import Case, advise, weigh
from domino_desktop.coach.endgame import Endgame, TooHardError, wins_round
from domino_desktop.coach.puzzles.answers import SOLVED_POSITIONS
from domino_desktop.coach.puzzles.puzzle import Kind, Puzzle
from domino_desktop.engine.moves import Lay, Move
from domino_desktop.engine.round import Round
from domino_desktop.text import _
from domino_desktop.text.awards import award_sentences
from domino_desktop.text.events import move_words
from domino_desktop.text.names import Names
from domino_desktop.text.words import sum_of

_LONGEST_GHOST_LINE = 8


def solver_names(puzzle: Puzzle) -> Names:
    match = puzzle.match
    return Names.of(match.rules, match.players).seen_by(match.turn or 0)


def count_sentence(puzzle: Puzzle) -> str:
    return _("The ends make {sum}.").format(sum=sum_of(puzzle.match.round.layout.terms))


def feedback_on(puzzle: Puzzle, move: Move) -> Generator[None, None, Case]:
    """A wrong move's sentences never give a right one away."""
    view, names = puzzle.match.view(), solver_names(puzzle)
    right, after = puzzle.is_solved_by(move), puzzle.match.round.play(move)
    case = Case(move, move_words(move, names, view.layout), (), _lays((move,)))
    if puzzle.kind is Kind.SCORE:
        return replace(case, sentences=_score(after, names, right=right))
    if puzzle.kind is Kind.WIN:
        line = _lays((move, *_best_line(after, view.side)))[:_LONGEST_GHOST_LINE]
        if right:
            said = _("You win the round whatever the others do. The numbers show one way.")
        else:
            said = _("The others can then stop you from winning. The numbers show how.")
        return replace(case, sentences=(said,), ghosts=line)
    if not right:
        weighing = yield from weigh(view, move, names)
        warning = weighing.warning or _("That is not bad, but there is a better move.")
        return replace(weighing.made, sentences=(warning,))
    best = (yield from advise(view, names)).best
    return best if best.move == move else (yield from weigh(view, move, names)).made


def _lays(moves: tuple[Move, ...]) -> tuple[Lay, ...]:
    return tuple(move for move in moves if isinstance(move, Lay))


def _score(after: Round, names: Names, *, right: bool) -> tuple[str, ...]:
    event = after.events[-1]
    if event.awards:
        said = award_sentences(event.awards, names)
        return (" ".join(said),) if right else (" ".join(said), _("Another play scores more."))
    if event.count is None:
        return (_("Only laying a bone can score."),)
    return (
        _("The ends then make {sum}, which scores nothing.").format(sum=sum_of(event.count.terms)),
    )


def _best_line(state: Round, side: int) -> tuple[Move, ...]:
    try:
        return Endgame(side, wins_round(side), 4 * SOLVED_POSITIONS).line(state, 0, 1)
    except TooHardError:
        return ()
