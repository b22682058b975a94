"""How widely a round's points vary under some rules, as a little self-play shows.

That sets what a lead in the match is worth, and how the policy's points compare with the game's.
Its point is a pip of the 6 set or, where pips do not score, a twentieth of a round's margin.
"""

import math
from array import array
from functools import lru_cache

from domino_desktop.ai.bridge.kernel_loader import kernel, scaled
from domino_desktop.ai.bridge.policies import SCORED_BY_PIPS, weights_for
from domino_desktop.ai.bridge.rule_fields import NO_GOAL
from domino_desktop.ai.bridge.state_arrays import new_scratch, set_fields, undealt_frames
from domino_desktop.ai.kernel import fields as k
from domino_desktop.engine.rules import Rules

_WORK = 400_000
_USUAL_MARGIN = 20
_LATER_ROUND = 4


def measured_spread(rules: Rules, weights: "array[float]", work: int = _WORK) -> dict[int, int]:
    """The kernel's fields for it."""
    frames = undealt_frames(rules, _LATER_ROUND)
    set_fields(frames, NO_GOAL)
    means = kernel.sample_rounds(frames, weights, new_scratch(), rules.hand_size, scaled(work))
    points, gap_squared, margin_squared = (max(0.1, mean) for mean in means)
    by_pips = rules.going_out in SCORED_BY_PIPS or rules.multiples in (3, 5)
    worth = 6 / rules.highest if by_pips else _USUAL_MARGIN / math.sqrt(margin_squared)
    return {
        k.ROUND_POINTS: round(100 * points),
        k.GAP_SQUARED: round(100 * gap_squared),
        k.POLICY_POINTS: max(1, round(100 * worth)),
    }


@lru_cache(256)
def spread_fields(rules: Rules) -> dict[int, int]:
    return measured_spread(rules, weights_for(rules))
