"""What a person did in one finished match that a trophy is given for.

Feats are stored with a match's figures. After a change here, raise `figures.EDITION`.
"""

from collections.abc import Iterator
from enum import StrEnum
from itertools import groupby

from domino_desktop.engine.awards import AwardCause
from domino_desktop.engine.blocks import DOUBLE_BLANK
from domino_desktop.engine.bones import Bone
from domino_desktop.engine.bonuses import spans_both_ends
from domino_desktop.engine.choices import Finish, Hub, Multiples
from domino_desktop.engine.end_points import TRIPLE_HEADER
from domino_desktop.engine.layout import Layout
from domino_desktop.engine.match import Level, Match
from domino_desktop.engine.moves import Draw, Pass
from domino_desktop.engine.result import Ending
from domino_desktop.engine.round import Round

FAIR = "fair"
"""Among a match's feats, it marks one that was shuffled, begun level and played without aids."""
BEAT = "beat:"
"""Followed by the id of a regular."""


class Feat(StrEnum):
    """The values are stored."""

    WIN = "win"
    PARTNERS_WIN = "partners-win"
    FULL_TABLE = "full-table"
    BEAT_MASTER = "beat-master"
    SHUTOUT = "shutout"
    CLEAN_SHEET = "clean-sheet"
    COMEBACK = "comeback"
    NARROW_WIN = "narrow-win"
    SIX_LOVE = "six-love"
    EXACT_FINISH = "exact-finish"
    CAPICUA = "capicua"
    CHUCHAZO = "chuchazo"
    TOP_DOUBLET = "top-doublet"
    MATADOR_OUT = "matador-out"
    UNBROKEN_ROUND = "unbroken-round"
    DUG_OUT = "dug-out"
    BIG_ROUND = "big-round"
    BLOCKER = "blocker"
    CLOSE_BLOCK = "close-block"
    ENDS_20 = "ends-20"
    ENDS_35 = "ends-35"
    SCORING_RUN = "scoring-run"
    TRIPLE_HEADER = "triple-header"
    MUGGINS = "muggins"
    ALL_PASS = "all-pass"
    LONG_TRAIN = "long-train"


def feats_of(match: Match, seat: int) -> list[str]:
    """For a match that is `FAIR`."""
    rules, side = match.rules, match.rules.side_of(seat)
    checks = [check for played in match.rounds for check in _round_checks(played, seat)]
    beaten = []
    if match.winner == side:
        checks += _win_checks(match, side)
        rivals = (each for at, each in enumerate(match.players) if rules.side_of(at) != side)
        beaten = [BEAT + rival.regular for rival in rivals if rival.regular.isalnum()]
    return [FAIR, *sorted({feat.value for feat, is_done in checks if is_done}), *beaten]


def points_by_play(played: Round, seat: int) -> list[int]:
    """What each of a seat's bones gained from the ends."""
    own = (event for event in played.events if event.seat == seat and event.lay)
    return [sum(a.gained for a in event.awards if a.cause is AwardCause.ENDS) for event in own]


def _win_checks(match: Match, side: int) -> Iterator[tuple[Feat, bool]]:
    rules, own = match.rules, match.scores[side]
    others = [score for other, score in enumerate(match.scores) if other != side]
    levels = [each.level for at, each in enumerate(match.players) if rules.side_of(at) != side]
    is_reached = own >= rules.target
    is_long = len(match.rounds) >= 3
    is_race = not rules.low_wins and rules.target >= 50 and is_reached
    deficit = max(max(each.opening_scores) - each.opening_scores[side] for each in match.rounds)
    yield Feat.WIN, True
    yield Feat.PARTNERS_WIN, rules.partners
    yield Feat.FULL_TABLE, rules.players >= 6
    yield Feat.BEAT_MASTER, is_long and Level.MASTER in levels
    yield Feat.SHUTOUT, is_long and not rules.low_wins and not any(others)
    yield Feat.CLEAN_SHEET, is_long and rules.low_wins and own == 0
    yield Feat.COMEBACK, is_race and 2 * deficit >= rules.target
    yield Feat.NARROW_WIN, is_race and max(others) >= rules.target - 5
    yield Feat.SIX_LOVE, rules.finish is Finish.LOVE and rules.target >= 6 and is_reached
    yield Feat.EXACT_FINISH, rules.finish is Finish.EXACT and rules.target >= 61 and is_reached


def _round_checks(played: Round, seat: int) -> Iterator[tuple[Feat, bool]]:
    rules, result, side = played.rules, played.result, played.rules.side_of(seat)
    own = [event for event in played.events if event.seat == seat]
    scored = points_by_play(played, seat)
    best = max(scored, default=0)
    yield Feat.ENDS_20, best >= 20
    yield Feat.ENDS_35, best >= 35
    yield Feat.SCORING_RUN, longest_run([points > 0 for points in scored]) >= 4
    yield Feat.TRIPLE_HEADER, rules.multiples is Multiples.HEADERS and best == TRIPLE_HEADER
    called = (award.cause for event in own for award in event.awards)
    yield Feat.MUGGINS, AwardCause.MUGGINS in called
    last_to_lay = None
    for event in played.events:
        last_to_lay = event.seat if event.lay else last_to_lay
        causes = [award.cause for award in event.awards]
        yield Feat.ALL_PASS, last_to_lay == seat and AwardCause.ALL_PASS in causes
    in_a_row = [event.seat == seat and event.lay is not None for event in played.events]
    yield Feat.LONG_TRAIN, rules.hub is Hub.TRAINS and longest_run(in_a_row) >= 10
    if result is None or result.winner != side:
        return
    pips = (a.gained for a in result.awards if a.cause in (AwardCause.GOING_OUT, AwardCause.BLOCK))
    yield Feat.BIG_ROUND, rules.highest == 6 and sum(pips) >= 50
    if result.ending is Ending.BLOCKED:
        nearest = min(pips for other, pips in enumerate(result.pips) if other != side)
        yield Feat.BLOCKER, result.last_seat == seat
        yield Feat.CLOSE_BLOCK, nearest - result.pips[side] == 1
    elif result.went_out == seat:
        yield from _going_out_checks(played, seat)


def _going_out_checks(played: Round, seat: int) -> Iterator[tuple[Feat, bool]]:
    rules, (*earlier, last) = played.rules, played.lays
    moves = [event.move for event in played.events if event.seat == seat]
    draws = sum(isinstance(move, Draw) for move in moves)
    spans = rules.has_two_ends and spans_both_ends(Layout.of(rules, earlier, 1), last.bone)
    yield Feat.CAPICUA, spans and not last.bone.is_doublet
    yield Feat.CHUCHAZO, last.bone == DOUBLE_BLANK
    yield Feat.TOP_DOUBLET, last.bone == Bone(rules.highest, rules.highest)
    yield Feat.MATADOR_OUT, rules.is_matador(last.bone)
    yield Feat.UNBROKEN_ROUND, rules.hand_size >= 7 and not draws and Pass() not in moves
    yield Feat.DUG_OUT, draws >= 7


def longest_run(flags: list[bool]) -> int:
    return max((len(list(run)) for flag, run in groupby(flags) if flag), default=0)
