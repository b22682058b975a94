"""What to say of an answer to a puzzle, right or wrong, and what to show on the table."""

from collections.abc import Generator
from dataclasses import replace

from domino_desktop.coach.advice import Case, advise, cited_case, warning_case, weigh
from domino_desktop.coach.endgame import Endgame, TooHardError, wins_round
from domino_desktop.coach.ideas.catalogue import citations
from domino_desktop.coach.ideas.prospect import Reading
from domino_desktop.coach.puzzles.answers import SOLVED_POSITIONS
from domino_desktop.coach.puzzles.puzzle import Kind, Puzzle
from domino_desktop.engine.moves import Lay, Move, as_listed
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
    if puzzle.idea and (told := idea_feedback(puzzle, move)):
        return told
    if not right:
        weighing = yield from weigh(view, move, names)
        return weighing.warning or replace(
            case, sentences=(_("That is not bad, but there is a better move."),)
        )
    best = (yield from advise(view, names)).best
    return best if best.move == move else (yield from weigh(view, move, names)).made


def idea_feedback(puzzle: Puzzle, move: Move) -> Case | None:
    """With no search, where an idea tells that move from the others. The puzzle's comes first."""
    view, names, right = puzzle.match.view(), solver_names(puzzle), puzzle.is_solved_by(move)
    reading, move = Reading(view), as_listed(move)
    wrong = [each for each in view.legal_moves() if each not in puzzle.moves] if right else [move]
    best = move if right else puzzle.moves[0]
    cited = [each for against in wrong for each in citations(reading, best, against)]
    citation = min(cited, key=lambda each: each.idea.id != puzzle.idea, default=None)
    if citation is None:
        return None
    if right:
        return cited_case(reading.after(move), citation, names)
    return warning_case(reading.after(move), citation, names)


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
