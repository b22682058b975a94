"""Matches between styles that do not search, played inside the practice extension."""

import math
import random
from array import array
from typing import NamedTuple

from domino_desktop.ai.bridge.point_spread import spread_fields
from domino_desktop.ai.bridge.policies import weights_for
from domino_desktop.ai.bridge.state_arrays import new_frames, new_scratch, set_fields
from domino_desktop.ai.levels.styles import Style
from training.kernel import constants as p
from training.practice import dealing, practice

HUB_BASELINE = Style(judgement=p.PLANNED)
"""The planner in Mexican Train, and the footer in Chicken Foot."""


class Contest(NamedTuple):
    """For the first player."""

    matches: int
    won: float
    """A share."""
    lead: float
    """In points a round."""
    habit: float
    """Of the choices whose plays differed in a habit, the share in which it showed it most."""


def contest(rules, first, second, matches, seed, habit=0, weights=None) -> Contest:
    """The first style takes each side in turn on the same deals, and the second all the others."""
    frames, sums = new_frames(rules), array("d", [0] * p.TOTALS)
    set_fields(frames, spread_fields(rules))
    chance = random.Random(seed)
    seeds = [chance.getrandbits(30) for _ in range(math.ceil(matches / rules.sides))]
    styles, weights = (first.floats(), second.floats()), weights or (weights_for(rules),) * 2
    practice().play_matches(
        frames, dealing(rules), styles, weights, new_scratch(), seeds, habit, sums
    )
    played = len(seeds) * rules.sides
    habit_share = sums[p.HABIT_SHOWN] / max(1, sums[p.HABIT_CHOICES])
    return Contest(played, sums[p.WON] / played, sums[p.MARGIN] / sums[p.ROUNDS], habit_share)


def elo_of(won, sides=2):
    """The lead in Elo points of a player who wins that share against equal rivals."""
    won = min(0.999, max(0.001, won))
    return 400 * math.log10((sides - 1) * won / (1 - won))
