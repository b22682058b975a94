"""How much more often Master wins than the policy alone, without playing thousands of matches.

Wherever Master's move is not the policy's, both are played out on the true hands. The gains in the
chance of winning add up, over a match, to the gain in the share of matches won.
"""

from statistics import fmean

from domino_desktop.ai.bridge.policies import weights_for
from domino_desktop.ai.bridge.replaying import replay_of
from domino_desktop.ai.bridge.state_arrays import new_scratch
from domino_desktop.ai.levels.player import policy_move, think_in_style
from domino_desktop.ai.levels.styles import Style
from domino_desktop.ai.search.slices import finish
from domino_desktop.engine.match import Match
from training.contests import elo_of
from training.practice import practice

_MASTER = Style(searches=1, effort=0.1)
"""Its search has nearly converged by then."""
_JUDGING_WORK = 30_000
_MOST_WON = 0.85
"""More than this is put down to the noise of a short measurement."""


def _gain(match, move, other):
    replay, turn = replay_of(match.round, match.round.boneyard), match.view().own_turn
    codes = [replay.listed_code(each, ends_turn=turn.draw_ends_turn) for each in (move, other)]
    buffers = replay.frames, weights_for(match.rules), new_scratch()
    return 0 if codes[0] == codes[1] else practice().true_gain(*buffers, *codes, _JUDGING_WORK)


def _gains(rules, side, deal_number):
    """One for each of the side's choices in a match."""
    match, gains = Match.start(rules, deal_number), []
    while not match.is_over:
        if match.turn is None:
            match = match.next_round()
            continue
        view = match.view()
        move = usual = policy_move(view)
        if view.side == side and len(view.legal_moves()) > 1:
            move = finish(think_in_style(view, _MASTER, len(gains)))
            gains.append(0 if move == usual else _gain(match, move, usual))
        match = match.play(move)
    return gains


def search_gain(rules, choices):
    """In Elo points, from whole matches in which at least so many choices are searched."""
    by_match, made = [], 0
    while made < choices:
        gains = _gains(rules, len(by_match) % rules.sides, 1 + len(by_match))
        by_match.append(sum(gains))
        made += len(gains)
    return elo_of(min(_MOST_WON, 1 / rules.sides + fmean(by_match)), rules.sides)
