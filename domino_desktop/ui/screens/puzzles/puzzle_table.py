"""What the table is told of a puzzle, before it is solved and after."""

from dataclasses import replace

from domino_desktop.ai.bridge.beliefs import known_lacks
from domino_desktop.coach.advice import Case
from domino_desktop.coach.puzzles.feedback import solver_names
from domino_desktop.coach.puzzles.puzzle import Kind
from domino_desktop.text import _
from domino_desktop.text.games import game_name
from domino_desktop.text.results import goal_words
from domino_desktop.ui.screens.puzzles.attempt import Attempt
from domino_desktop.ui.table.table_state import Marks, TableState, table_state_of


def table_for(attempt: Attempt) -> TableState:
    puzzle, match, laid = attempt.posed.puzzle, attempt.posed.puzzle.match, attempt.laid
    state = match.round.play(laid) if laid else match.round
    view, judging = state.view(match.turn or 0), puzzle.kind is Kind.BEST
    table_state = table_state_of(
        view,
        solver_names(puzzle),
        active=not attempt.is_over and puzzle.number is None,
        hands=state.hands if puzzle.open_hands else None,
        players=match.players,
        scores=state.scores if judging else (),
        # The solver did not see the passes on which the best move may turn.
        lacks=known_lacks(view) if judging else (),
        prompt=f"{game_name(match.rules.game)} · {goal_words(match.rules)}",
        barred=_("Use the buttons beside the table to go on."),
        counted=attempt.is_over or puzzle.kind not in (Kind.COUNT, Kind.SCORE),
    )
    return replace(table_state, knock=None)


def marks_for(attempt: Attempt, case: Case) -> Marks:
    """Of the latest answer. A right one that lays a bone is on the table already."""
    if not attempt.is_over:
        ghosts = case.ghosts if len(case.ghosts) > 1 else ()
        return Marks(move=case.move, warning=True, ghosts=ghosts, proof=case.lights)
    if attempt.laid:
        return Marks(ghosts=case.ghosts[1:], proof=case.lights)
    return Marks(move=case.move, proof=case.lights)
