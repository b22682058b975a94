"""A trophy is announced by the move that earns it, and only if the match will then bring it."""

import pytest
from controller_rig import Rig
from driving import new_match

from domino_desktop.career.feats import Feat
from domino_desktop.engine.match import Aid
from domino_desktop.play import messages as m
from domino_desktop.play.match_end import MatchEnded


def greedy(view):
    def points(move):
        count = view.count_after(move) if hasattr(move, "bone") and move.bone else None
        return count.points if count else 0

    return max(view.legal_moves(), key=points)


def played(rig, deal, *first, dealing=True):
    """What was announced in play, and the feats that the match brought."""
    rig.updates.clear()
    rig.do(m.Open(new_match("Sniff", deal, people=2, target=120), dealing=dealing), *first)
    while not (shown := rig.shown).view.standing.over:
        waits = shown.view.turn is not None and not shown.automatic
        rig.do(
            m.MakeMove(shown.revision, greedy(shown.view)) if waits else m.Proceed(shown.revision)
        )
    told = [feat for each in rig.updates if isinstance(each, m.Snapshot) for feat in each.new_feats]
    earned = next(each for each in rig.updates if isinstance(each, MatchEnded)).earned
    return told, {
        (seat, each) for seat, won in (earned.trophies if earned else {}).items() for each in won
    }


def test_each_is_announced_once_and_then_kept():
    rig, all_told = Rig(), []
    for deal in (1, 2):
        told, earned = played(rig, deal)
        assert told or deal > 1
        assert set(told) <= earned
        all_told += told
    assert Feat.ENDS_20 in {feat for _seat, feat in all_told}
    assert len(all_told) == len(set(all_told))


@pytest.mark.parametrize(("first", "dealing"), [([m.UseAid(Aid.HINTS)], True), ([], False)])
def test_none_is_announced_in_a_match_that_cannot_bring_it(first, dealing):
    assert played(Rig(), 1, *first, dealing=dealing)[0] == []
