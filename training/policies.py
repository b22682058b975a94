"""Learns the computer's policies by self-play: python -m training.policies [EFFORT [NAME...]]

It is fitted policy iteration. The kernel plays rounds with the present policy and, at some turns,
plays every move out to the end on the true deal. A small network is then fitted to how much better
than its fellows each move did. Most policies start from a like one's weights. All of it is seeded,
so naming some policies learns just those again, with the same result.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import json
import random
import sys
import time
from array import array
from collections import deque
from contextlib import suppress
from functools import cache
from typing import NamedTuple

import numpy as np

from domino_desktop.ai.bridge.point_spread import measured_spread
from domino_desktop.ai.bridge.rule_fields import NO_GOAL
from domino_desktop.ai.bridge.state_arrays import new_frames, new_scratch, set_fields
from domino_desktop.ai.kernel import fields as k
from domino_desktop.ai.kernel import inputs
from domino_desktop.engine.choices import Drawing
from domino_desktop.engine.conflicts import RulesError
from domino_desktop.engine.games import GAMES, rules_for
from training.practice import ROOT, dealing, practice

OUTPUT = ROOT / "resources" / "ai" / "policies.json"
STARTS = ROOT / "training" / "starting_weights.json"
"""From a longer run of this method."""
REMEMBERED, REVISITS = 1200, 2
"""Playing costs far more than fitting, so each new batch brings back some of the latest ones."""
BATCH, POINT = 1024, 10
"""The network works in units of `POINT` of the policy's points."""


class Course(NamedTuple):
    game: str
    steps: int
    parent: str = ""
    """The policy that it starts from; without one, its entry in `STARTS`, or else noise."""
    changes: tuple = ()


_FOUR, _FREE = (("players", 4),), (("drawing", "free"),)
_INSTEAD = (("drawing", "instead"),)
_PARTNERS = (*_FOUR, ("partners", True))
COURSES = {
    "Draw": Course("Draw", 300),
    "Block": Course("Block", 500),
    "All Threes": Course("All Threes", 250),
    "Muggins": Course("Muggins", 600, "All Threes"),
    "All Fives": Course("All Fives", 250),
    "Sniff": Course("Sniff", 500, "All Fives"),
    "Matador": Course("Matador", 400),
    "Partnership": Course("Partnership", 500),
    "Cross": Course("Cross", 400, "Draw"),
    "Draw for four": Course("Draw", 200, changes=_FOUR),
    "Sebastopol": Course("Sebastopol", 500, "Draw for four"),
    "Bergen": Course("Bergen", 500, "All Threes"),
    "Fives and Threes": Course("Fives and Threes", 600, "All Threes"),
    "Kozel": Course("Kozel", 250, "Partnership"),
    "Dominican": Course("Dominican", 450, "Partnership"),
    "Puerto Rican": Course("Puerto Rican", 450, "Partnership"),
    "Cuban": Course("Cuban", 500, "Partnership"),
    "Jamaican": Course("Jamaican", 450, "Partnership"),
    "Brazilian": Course("Brazilian", 350, "Jamaican"),
    "Mexican Train": Course("Mexican Train", 1200),
    "Chicken Foot": Course("Chicken Foot", 900, "Draw for four"),
    "All Fives for four": Course("All Fives", 80, changes=_FOUR),
    "All Fives with partners": Course("All Fives", 80, changes=_PARTNERS),
    "Muggins for four": Course("Muggins", 150, "Muggins", _FOUR),
    "Matador for four": Course("Matador", 100, changes=_FOUR),
    "Fives and Threes with partners": Course(
        "Fives and Threes", 300, "Fives and Threes", _PARTNERS
    ),
    "Muggins with a draw instead": Course("Muggins", 600, "All Threes", _INSTEAD),
    "Sniff with a draw instead": Course("Sniff", 500, "All Fives", _INSTEAD),
    "Muggins for four with a draw instead": Course(
        "Muggins", 150, "Muggins with a draw instead", (*_FOUR, *_INSTEAD)
    ),
    "Draw with free drawing": Course("Draw", 60, changes=_FREE),
    "Muggins with free drawing": Course("Muggins", 40, changes=_FREE),
    "Sniff with free drawing": Course("Sniff", 40, changes=_FREE),
    "Matador with free drawing": Course("Matador", 60, changes=_FREE),
}
"""Every game, and the house rules that change how one is played. A parent comes first."""
assert set(GAMES) <= set(COURSES), "every game needs a course"

_VARIATIONS = (
    {"highest": 9},
    {"highest": 12},
    {"blocked": "opponents"},
    {"blocked": "difference"},
    {"multiples": 5},
    {"spinner": "sides first"},
    {"first_lead": "lot", "partner_may_lead": True},
)
_HUB_VARIATIONS = (
    *({"players": players} for players in (2, 3, 6, 8)),
    *({"highest": highest} for highest in (6, 9, 12)),
    {"first_turn": "one bone"},
)


def varied(course, chance):
    """Mostly the course's own rules, and sometimes others that its policy will be used for."""
    changes = dict(course.changes)
    rules = rules_for(course.game, **changes)
    many = ({"players": 3}, {"players": 6, "highest": 9}) if rules.sides > 2 else ()
    if chance.random() < (0.35 if rules.has_hub else 0.15):
        other = chance.choice(_HUB_VARIATIONS if rules.has_hub else (*_VARIATIONS, *many))
        if "multiples" not in other or rules.multiples == 3:
            with suppress(RulesError):
                return rules_for(course.game, **changes | other)
    return rules


def in_points(weights):
    flat = np.concatenate([weights[: inputs.OUTPUT], weights[inputs.OUTPUT :] * POINT])
    return array("f", flat.astype(np.float32).tobytes())


def self_play(rules, spread, weights, seed):
    """Rows of tries. Long rounds cost more, and fill fewer."""
    frames = new_frames(rules, seed=seed)
    # The policy learns the game as its rules have it, with no limit on a hand.
    set_fields(frames, NO_GOAL | spread | {k.FULL_HAND: k.MOST_BONES})
    size = {6: 8192, 9: 3072, 12: 2048}[rules.highest]
    size //= 2 if rules.drawing in (Drawing.INSTEAD, Drawing.FREE) else 1
    rows = array("f", bytes(4 * size * (inputs.COUNT + 2)))
    count = practice().study(frames, dealing(rules), weights, new_scratch(), rows)
    return np.frombuffer(rows, np.float32).reshape(size, -1)[:count]


def gradient(weights, rows):
    """Of the squared error in each move's advantage, weighted toward the moves worth playing."""
    x, margins, first = rows[:, : inputs.COUNT], rows[:, inputs.COUNT] / POINT, rows[:, -1] > 0
    starts, turn = np.flatnonzero(first), np.cumsum(first) - 1
    hidden, out = weights[: inputs.OUTPUT].reshape(-1, inputs.UNITS), weights[inputs.OUTPUT :]
    units = x @ hidden[1:] + hidden[0]
    slopes = (units > 0) * np.float32(2)
    slopes[:, 0] = 1
    active = units * slopes
    values = active @ out

    def over_turn(each):
        return np.add.reduceat(each, starts)[turn]

    heed = np.exp((values - np.maximum.reduceat(values, starts)[turn]) * 2.5) + 0.05
    heed /= over_turn(heed)
    miss = values - margins
    miss = heed * (miss - over_turn(heed * miss)) / len(starts)
    back = miss[:, None] * out * slopes
    return np.concatenate([back.sum(0), (x.T @ back).ravel(), miss @ active])


def first_weights(name, learned):
    """With the rate of learning that suits them: the better they are, the gentler."""
    parent, starts = COURSES[name].parent, json.loads(STARTS.read_bytes())
    if not parent and name not in starts:
        return np.random.default_rng(1).normal(0, 0.15, inputs.WEIGHTS).astype(np.float32), 0.004
    weights = np.array(learned[parent]["weights"] if parent else starts[name], np.float32)
    weights[inputs.OUTPUT :] /= POINT
    return weights, 0.003 if parent else 0.0004


def batches_of(rows):
    """Each of whole turns."""
    starts = np.flatnonzero(rows[:, -1])
    cuts = starts[np.searchsorted(starts, range(BATCH, starts[-1] - BATCH // 2, BATCH))]
    return np.split(rows, cuts)


def train(name, effort, learned):
    course, chance = COURSES[name], random.Random(name)
    steps, (weights, pace) = round(effort * course.steps), first_weights(name, learned)
    mean, square, settled = np.zeros_like(weights), np.zeros_like(weights), weights.copy()
    seen, batches, latest = np.zeros(inputs.COUNT, bool), 0, deque(maxlen=REMEMBERED)

    @cache
    def spread_of(rules, _stage):
        return measured_spread(rules, in_points(settled), 100_000)

    for step in range(steps):
        rules = varied(course, chance)
        spread = spread_of(rules, step.bit_length())
        rows = self_play(rules, spread, in_points(settled), chance.getrandbits(30))
        seen |= rows[:, : inputs.COUNT].any(0)
        fresh = batches_of(rows)
        latest += fresh
        rate = pace * min(1, (step + 1) / 10) * (1.01 - step / steps)
        for batch in fresh + chance.choices(latest, k=REVISITS * len(fresh)):
            slope, batches = gradient(weights, batch), batches + 1
            mean += 0.1 * (slope - mean)
            square += max(0.005, 1 / batches) * (slope * slope - square)
            weights -= rate * (mean / (np.sqrt(square) + 1e-7) + 0.002 * weights)
        settled += 0.2 * (weights - settled)
    # An input that these rules never set must mean nothing under a mix that does set it.
    settled[inputs.UNITS : inputs.OUTPUT].reshape(-1, inputs.UNITS)[~seen] = 0
    rounded = [round(weight, 3) or 0 for weight in in_points(settled)]
    return {"game": course.game, "changes": dict(course.changes), "weights": rounded}


def main(effort=1, *names):
    learned = json.loads(OUTPUT.read_bytes())
    for name in names or COURSES:
        began = time.process_time()
        learned[name] = train(name, float(effort), learned)
        print(f"{name}: {time.process_time() - began:.0f} s", flush=True)
        save(learned)


def save(learned):
    lines = (
        f"{json.dumps(name)}: {json.dumps(learned[name], separators=',:')}"
        for name in COURSES
        if name in learned
    )
    OUTPUT.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
