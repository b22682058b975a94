"""How much more often Master wins than the policy alone, without playing thousands of matches.

Wherever Master's move is not the policy's, both are played out on fresh likely deals. The gains
in the chance of winning add up, over a match, to the gain in the share of matches won.
"""

from array import array
from functools import partial
from statistics import fmean

from domino_desktop.ai.arena import play_match
from domino_desktop.ai.kernel_loader import kernel
from domino_desktop.ai.player import policy_move, think_in_style
from domino_desktop.ai.position import Position
from domino_desktop.ai.slices import finish
from domino_desktop.ai.styles import Style
from training.contests import elo_of

_MASTER = Style(searches=1, effort=0.15)
"""Its search has nearly converged by then."""
_JUDGING_WORK = 150_000


def _gain(view, move, seed):
    position = Position(view, -seed)
    codes = array("i", (position.codes[each] for each in (move, policy_move(view))))
    if codes[0] == codes[1]:
        return 0
    position.redeal(40)
    sums, buffers = array("d", [0] * 6), (position.belief, position.weights, position.scratch)
    deals = kernel.try_moves(position.frames, *buffers, codes, sums, 4, _JUDGING_WORK)
    return (sums[0] - sums[1]) / deals


def _master(gains, view, seed):
    move = finish(think_in_style(view, _MASTER, seed))
    if len(view.legal_moves()) > 1:
        gains.append(_gain(view, move, seed))
    return move


def search_gain(rules, choices):
    """In Elo points, from whole matches in which Master makes at least so many choices."""
    by_match, made = [], 0
    while made < choices or len(by_match) < 2:
        gains, side = [], len(by_match) % rules.sides
        players = [lambda view, _seed: policy_move(view)] * rules.sides
        players[side] = partial(_master, gains)
        play_match(rules, players, 1 + len(by_match))
        by_match.append(sum(gains))
        made += len(gains)
    return elo_of(min(0.9, 1 / rules.sides + fmean(by_match)), rules.sides)
