"""Learns the computer's policies by self-play: python packaging/train_policies.py [EFFORT]

It is fitted policy iteration. The kernel plays rounds with the present policy and, at some turns,
plays every move out to the end on the true deal. A small network is then fitted to how much better
than its fellows each move did. All of it is seeded.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import json
import random
import sys
from array import array
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from pathlib import Path

import numpy as np

from domino_desktop.ai.build import kernel
from domino_desktop.ai.encoding import bone_code, new_frames, new_scratch
from domino_desktop.ai.kernel import state as k
from domino_desktop.ai.knowledge import family_of
from domino_desktop.engine.games import GAMES, rules_for

OUTPUT = Path(__file__).resolve().parent.parent / "resources" / "ai" / "policies.json"
NAMED = {family_of(rules_for(game)): game for game in reversed(GAMES)}
KINDS = ("Draw", "Muggins", "Sniff", "Matador")
TABLES = ({"players": 2}, {"players": 3}, {"players": 4, "partners": True})
ROWS, BATCH, POINT = 8192, 1024, 10
"""The network works in units of `POINT` points."""


def varied(base, chance):
    """Mostly the family's usual game, and sometimes other options, to suit them too."""
    game, options = base
    options = {**options, "target": 1000}
    if chance.random() < 0.12:
        options["highest"] = chance.choice((9, 9, 12))
    if options["players"] == 3:
        options["players"] = chance.choice((3, 4))
    if chance.random() < 0.25:
        options["blocked"] = chance.choice(("opponents", "difference", "combined"))
        if game == "Muggins":
            options["multiples"] = chance.choice((3, 5))
        if game in ("Sniff", "Draw"):
            options["spinner"] = chance.choice(("sniff", "sides first"))
    if game == "Sniff" and options["drawing"] == "forced" and chance.random() < 0.7:
        game = "All Fives"
    if game == "Draw" and options["drawing"] == "none":
        game = "Partnership" if options.get("partners") else "Block"
    return rules_for(game, **options)


def self_play(rules, weights, seed):
    """Rows of tries, and the sums from which the spread of points comes."""
    frames = new_frames(rules, (), map(bone_code, rules.bones), seed=seed)
    size = ROWS if rules.highest == 6 else ROWS // 4
    rows, totals = array("f", bytes(4 * size * (k.INPUTS + 2))), array("d", [0, 0])
    flat = array("f", weights.astype(np.float32).tobytes())
    count = kernel.study(frames, rules.hand_size, flat, new_scratch(), rows, totals)
    return np.frombuffer(rows, np.float32).reshape(size, -1)[:count], totals


def gradient(weights, rows, scale):
    """Of the squared error in each move's advantage, weighted toward the moves worth playing."""
    x, margins, first = rows[:, : k.INPUTS], rows[:, k.INPUTS] / POINT, rows[:, -1] > 0
    starts, turn = np.flatnonzero(first), np.cumsum(first) - 1
    hidden, out = weights[: k.OUTPUT].reshape(-1, k.UNITS), weights[k.OUTPUT :]
    units = x @ hidden[1:] + hidden[0]
    slopes = (units > 0) * np.float32(2)
    slopes[:, 0] = 1
    active = units * slopes
    values = active @ out

    def over_turn(each):
        return np.add.reduceat(each, starts)[turn]

    heed = np.exp((values - np.maximum.reduceat(values, starts)[turn]) * 2.5 / scale) + 0.05
    heed /= over_turn(heed)
    miss = values - margins
    miss = heed * (miss - over_turn(heed * miss)) / len(starts) / scale**2
    back = miss[:, None] * out * slopes
    return np.concatenate([back.sum(0), (x.T @ back).ravel(), miss @ active])


def in_points(weights):
    return np.concatenate([weights[: k.OUTPUT], weights[k.OUTPUT :] * POINT])


def train(effort, base):
    family = family_of(rules_for(base[0], **base[1]))
    chance, noise = random.Random(family), np.random.default_rng(1)
    steps = round(effort * (2400 if family in NAMED else 260))
    weights = noise.normal(0, 0.15, k.WEIGHTS).astype(np.float32)
    mean, square, settled = np.zeros_like(weights), np.zeros_like(weights), weights.copy()
    for step in range(steps):
        rules = varied(base, chance)
        rows = self_play(rules, in_points(settled), chance.getrandbits(30))[0]
        starts = np.flatnonzero(rows[:, -1])
        cuts = starts[np.searchsorted(starts, range(BATCH, starts[-1] - BATCH // 2, BATCH))]
        rate = 0.006 * min(1, (step + 1) / 20) * (1.01 - step / steps)
        for batch in np.split(rows, cuts):
            slope = gradient(weights, batch, (rules.highest / 6) ** 2)
            mean += 0.1 * (slope - mean)
            square += 0.005 * (slope * slope - square)
            weights -= rate * (mean / (np.sqrt(square) + 1e-7) + 0.002 * weights)
        settled += 0.2 * (weights - settled)
    spread = {}
    for highest in (6, 9, 12):
        rules = rules_for(base[0], **base[1], highest=highest, target=1000)
        totals = np.sum([self_play(rules, in_points(settled), seed)[1] for seed in range(3)], 0)
        spread[highest] = round(totals[1] / totals[0])
    print(family, spread, flush=True)
    return family, {"spread": spread, "weights": [round(float(w), 3) for w in in_points(settled)]}


def main():
    effort = float(sys.argv[1]) if sys.argv[1:] else 1
    bases = [
        (game, {"drawing": drawing, **table})
        for table, game, drawing in product(TABLES, KINDS, ("none", "forced", "free"))
    ]
    with ProcessPoolExecutor(2) as pool:
        learned = sorted(pool.map(partial(train, effort), bases))
    lines = (f"{json.dumps(name)}: {json.dumps(each, separators=',:')}" for name, each in learned)
    OUTPUT.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
