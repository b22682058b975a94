"""Each feat is earned by what its trophy says, and by nothing less."""

from itertools import pairwise

import pytest

from domino_desktop import read_record
from domino_desktop.career.feats import Feat, feats_of

_SPINNER = "1-1, 1-6 left, 1-5 right, 1-4 up, 1-2 down, 6-6 left, 5-5 right, 2-5 down"


def chain(*numbers):
    return [f"{a}-{b}" for a, b in pairwise(numbers)]


def dealt(table, *hands):
    held = "".join(f"Hand {seat}: {hand}\n" for seat, hand in enumerate(hands, 1))
    return f"Table: {table}\n" * bool(table) + f"{held}Leader: 1\n"


def turns(seat, *moves):
    return "".join(f"{seat}: {move}\n" for move in moves)


def record(header, *rounds):
    body = "".join(f"Round {number}\n{text}" for number, text in enumerate(rounds, 1))
    return f"Dominoes record 2\nGame: {header}\n{body}"


def going_out(*others):
    return dealt("6-5", "5-4", *others) + turns(1, "5-4")


_TRAIN = chain(9, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1)
_DIG, _REPLIES = chain(1, 2, 3, 4, 5, 6, 7, 8), chain(9, 10, 11, 12, 1, 3, 5, 7)
_TEN_POINTS = going_out("6-4")
RECORDS = {
    Feat.WIN: record("Draw\nTarget: 10", _TEN_POINTS),
    Feat.PARTNERS_WIN: record("Partnership\nTarget: 1", going_out("6-4", "1-0", "2-0")),
    Feat.FULL_TABLE: record(
        "Mexican Train\nPlayers: 6\nRounds: 1\nHand size: 1",
        dealt("", "12-1", "1-1", "2-1", "3-1", "4-1", "5-1") + turns(1, "12-1 train 1"),
    ),
    Feat.BEAT_MASTER: record("Draw\nTarget: 30\nSeat 2: master", *[_TEN_POINTS] * 3),
    Feat.SHUTOUT: record("Draw\nTarget: 30", *[_TEN_POINTS] * 3),
    Feat.CLEAN_SHEET: record("Kozel\nTarget: 60", *[going_out("6-4", "1-0", "6-6")] * 3),
    Feat.COMEBACK: record("Draw\nTarget: 50\nScores: 0 25", *[_TEN_POINTS] * 5),
    Feat.NARROW_WIN: record("Draw\nTarget: 50\nScores: 40 45", _TEN_POINTS),
    Feat.EXACT_FINISH: record(
        "Fives and Threes\nScores: 59 0", dealt("6-5", "5-4 1-0", "1-1") + turns(1, "5-4")
    ),
    Feat.CAPICUA: record("Draw", dealt("6-5, 5-4 right", "6-4", "1-0") + turns(1, "6-4 left")),
    Feat.CHUCHAZO: record("Draw", dealt("6-0", "0-0", "1-0") + turns(1, "0-0")),
    Feat.TOP_DOUBLET: record("Draw", dealt("6-0", "6-6", "1-0") + turns(1, "6-6")),
    Feat.MATADOR_OUT: record("Matador", dealt("6-0", "4-3", "1-0") + turns(1, "4-3 left")),
    Feat.UNBROKEN_ROUND: record("Draw", _TEN_POINTS),
    Feat.DUG_OUT: record(
        "Draw\nSet: 12\nDrawing: free",
        dealt("9-0", "1-0", " ".join((*_REPLIES, "0-0")))
        + turns(1, *(f"draw {bone}" for bone in _DIG))
        + turns(1, "0-1 right")
        + "".join(f"2: {a} left\n1: {b} right\n" for a, b in zip(_REPLIES, _DIG, strict=True)),
    ),
    Feat.BIG_ROUND: record("Draw", dealt("1-0", "2-1", "6-6 6-5 5-5 6-4 5-4") + turns(1, "2-1")),
    Feat.BLOCKER: record("Block", dealt("6-5", "5-4 1-0", "3-3") + turns(1, "5-4")),
    Feat.CLOSE_BLOCK: record("Block", dealt("6-5", "5-4 1-0", "1-1") + turns(1, "5-4")),
    Feat.ENDS_20: record("Muggins", dealt("6-4, 6-6 left", "4-4 1-0", "1-1") + turns(1, "4-4")),
    Feat.ENDS_35: record("All Fives", dealt(_SPINNER, "4-4 0-0", "3-3") + turns(1, "4-4 up")),
    Feat.SCORING_RUN: record(
        "Muggins\nDrawing: none",
        dealt("5-4", "4-0 0-0 5-5 5-0 1-1", "3-3")
        + "2: pass\n".join(turns(1, move) for move in ("4-0 right", "0-0", "5-5", "0-5 right")),
    ),
    Feat.TRIPLE_HEADER: record(
        "Bergen", dealt("6-6, 6-5 right, 5-4 right", "6-4 1-0", "1-1") + turns(1, "4-6 right")
    ),
    Feat.MUGGINS: record(
        "Muggins\nClaiming: yes",
        dealt("6-3", "3-2 1-0", "4-2 1-1") + "1: 3-2\n2: 2-4 right missed\n1: muggins\n",
    ),
    Feat.ALL_PASS: record(
        "Dominican\nHand size: 2",
        dealt("", "6-6 6-1", "5-5 2-0", "4-4 3-0", "3-3 5-2")
        + "1: 6-6\n2: pass\n3: pass\n4: pass\n",
    ),
    Feat.LONG_TRAIN: record(
        "Mexican Train\nSet: 9\nPlayers: 2\nHand size: 11",
        dealt("", " ".join((*_TRAIN, "9-2")), "9-3 9-4 9-5 9-6 9-7 9-8 9-0 8-1 8-2 8-3 8-4")
        + turns(1, *(f"{bone} train 1" for bone in _TRAIN)),
    ),
    Feat.SIX_LOVE: record("Jamaican", *[going_out("6-4", "1-0", "2-0")] * 6),
}


@pytest.mark.parametrize("feat", Feat)
def test_a_feat_is_earned_by_the_last_move_of_its_record_and_not_by_the_opponent(feat):
    after = read_record(RECORDS[feat])
    before = after.at(after.round.states()[-2])
    assert [feat in feats_of(*each) for each in ((before, 0), (after, 0), (after, 1))] == [0, 1, 0]
