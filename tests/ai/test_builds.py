"""The kernel's source plays without a compiler, and the training scripts still run on it."""

import subprocess
import sys
from pathlib import Path

import pytest

from domino_desktop.ai.bridge.kernel_loader import is_compiled

ROOT = Path(__file__).resolve().parents[2]

UNCOMPILED = """
import sys
sys.modules["domino_desktop.ai.compiled"] = None
from domino_desktop import choose_move
from domino_desktop.ai.bridge.kernel_loader import is_compiled
from domino_desktop.engine.games import rules_for
from domino_desktop.engine.match import Match

assert not is_compiled()
for game in ("Bergen", "Jamaican", "Mexican Train", "Chicken Foot"):
    match = Match.start(rules_for(game, highest=6, hand_size=4), 1)
    while match.turn is not None:
        match = match.play(choose_move(match.view(), "1" if match.turn else "master"))
"""

TRAINING = """
from domino_desktop.ai.levels.styles import style_at
from domino_desktop.engine.games import rules_for
from training.contests import contest
from training.policies import train

assert train("Block", 0.004, {}) == train("Block", 0.004, {})
assert contest(rules_for("Kozel"), style_at(1), style_at(0), 100, seed=1).won > 0.8
"""


def run(script):
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_whole_rounds_are_played_without_the_compiled_kernel():
    run(UNCOMPILED)


@pytest.mark.skipif(not is_compiled(), reason="training needs a compiler")
def test_training_repeats_exactly_and_the_top_of_the_dial_beats_the_bottom():
    run(TRAINING)
