"""What a challenge asks for, and how far the person in the first seat has got with it.

Every count is of what all the seats have seen, and none can fall as the match goes on.
"""

from collections.abc import Callable, Iterable
from enum import StrEnum
from itertools import groupby

from domino_desktop.career.feats import longest_run, points_by_play
from domino_desktop.engine.awards import AwardCause
from domino_desktop.engine.end_points import TRIPLE_HEADER
from domino_desktop.engine.match import Match
from domino_desktop.engine.moves import Draw, Move, Pass
from domino_desktop.engine.result import Ending
from domino_desktop.engine.round import Round

_BONUSES = (AwardCause.CAPICUA, AwardCause.ALL_PASS, AwardCause.LEAD_PASS)


class Goal(StrEnum):
    WIN = "win"
    DOUBLETS_LAID = "doublets laid"
    BLOCKS_WON = "blocks won"
    SCORING_PLAYS = "scoring plays"
    PARTNER_OUT = "partner out"
    POINTS_AT_ONCE = "points at once"
    TRIPLE_HEADERS = "triple headers"
    GOING_OUT = "going out"
    RIVALS_DRAWS = "rivals' draws"
    RIVALS_PASSES = "rivals' passes"
    BONES_IN_A_TURN = "bones in a turn"
    SCORING_RUN = "scoring run"
    PENALTY_GIVEN = "penalty given"
    OUT_UNSTUCK = "out unstuck"
    POINTS_IN_A_ROUND = "points in a round"
    BONUSES = "bonuses"
    ROUNDS_RUNNING = "rounds running"


def progress_of(goal: Goal, match: Match) -> int:
    if goal is Goal.WIN:
        return int(match.winner == 0)
    if goal is Goal.ROUNDS_RUNNING:
        return longest_run([_is_won(played) for played in match.rounds])
    combine, count = _BY_ROUND[goal]
    return combine(count(played) for played in match.rounds)


def _is_won(played: Round) -> bool:
    return played.result is not None and played.result.winner == 0


def _went_out(played: Round, seat: int) -> bool:
    return played.result is not None and played.result.went_out == seat


def _is_won_by_block(played: Round) -> bool:
    return played.result is not None and played.result.ending is Ending.BLOCKED and _is_won(played)


def _doublets_laid(played: Round) -> int:
    return sum(each.lay.bone.is_doublet for each in played.events if each.lay and each.seat == 0)


def _rivals_moves(played: Round, kind: type[Move]) -> int:
    theirs = (each.move for each in played.events if played.rules.side_of(each.seat) != 0)
    return sum(isinstance(move, kind) for move in theirs)


def _most_bones_in_a_turn(played: Round) -> int:
    turns = (events for seat, events in groupby(played.events, lambda each: each.seat) if seat == 0)
    return max((sum(each.lay is not None for each in events) for events in turns), default=0)


def _is_out_unstuck(played: Round) -> bool:
    return _went_out(played, 0) and all(each.lay for each in played.events if each.seat == 0)


def _bonuses(played: Round) -> int:
    return sum(award.side == 0 and award.cause in _BONUSES for award in played.awards)


_BY_ROUND: dict[Goal, tuple[Callable[[Iterable[int]], int], Callable[[Round], int]]] = {
    Goal.DOUBLETS_LAID: (sum, _doublets_laid),
    Goal.BLOCKS_WON: (sum, _is_won_by_block),
    Goal.SCORING_PLAYS: (sum, lambda played: sum(map(bool, points_by_play(played, 0)))),
    Goal.PARTNER_OUT: (sum, lambda played: _went_out(played, 2)),
    Goal.POINTS_AT_ONCE: (max, lambda played: max(points_by_play(played, 0), default=0)),
    Goal.TRIPLE_HEADERS: (sum, lambda played: points_by_play(played, 0).count(TRIPLE_HEADER)),
    Goal.GOING_OUT: (sum, lambda played: _went_out(played, 0)),
    Goal.RIVALS_DRAWS: (sum, lambda played: _rivals_moves(played, Draw)),
    Goal.RIVALS_PASSES: (sum, lambda played: _rivals_moves(played, Pass)),
    Goal.BONES_IN_A_TURN: (max, _most_bones_in_a_turn),
    Goal.SCORING_RUN: (max, lambda played: longest_run([*map(bool, points_by_play(played, 0))])),
    Goal.PENALTY_GIVEN: (max, lambda played: played.score_changes[1]),
    Goal.OUT_UNSTUCK: (sum, _is_out_unstuck),
    Goal.POINTS_IN_A_ROUND: (max, lambda played: played.score_changes[0]),
    Goal.BONUSES: (sum, _bonuses),
}
"""How the rounds' counts are put together, and one round's count."""
