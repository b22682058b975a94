"""Work is spread over the cores, and no answer depends on how many there are."""

import threading
import time
from statistics import fmean

import pytest
from random_play import random_match

from domino_desktop.ai.bridge.kernel_loader import is_compiled
from domino_desktop.ai.search import cores
from domino_desktop.ai.search.analysis import analyse, chances_after_draws, position_chance
from domino_desktop.ai.search.slices import finish
from domino_desktop.coach.review import review, states_of
from domino_desktop.engine.games import rules_for
from domino_desktop.engine.match import Match
from domino_desktop.engine.moves import Draw


@pytest.fixture
def with_cores(monkeypatch):
    def use(count):
        monkeypatch.setattr(cores, "CORES", count)
        cores._pool.cache_clear()

    yield use
    cores._pool.cache_clear()


def test_a_hint_and_a_review_are_the_same_on_any_number_of_cores(with_cores):
    played = random_match(3, rules_for("All Fives", target=30))
    view = next(
        state.view(state.turn) for state in states_of(played) if len(state.legal_moves()) > 2
    )
    found = []
    for count in (1, 3):
        with_cores(count)
        found.append((finish(analyse(view, 0.7)), finish(review(played))))
    assert found[0] == found[1]


def test_calls_run_side_by_side(with_cores):
    with_cores(3)
    meeting, met = threading.Barrier(3, timeout=30), []
    cores.call_together([lambda: met.append(meeting.wait())] * 3)
    assert sorted(met) == [0, 1, 2]


def test_no_thread_works_while_the_job_is_paused_and_an_error_reaches_the_caller(with_cores):
    def endless():
        while True:
            yield steps.append(None)

    def failing():
        yield 1 / 0

    with_cores(2)
    steps = []
    next(cores.finish_together([endless(), endless()]))
    paused_at = len(steps)
    time.sleep(0.02)
    assert len(steps) == paused_at
    with pytest.raises(ZeroDivisionError):
        finish(cores.finish_together([failing(), failing()]))


@pytest.mark.skipif(not is_compiled(), reason="it takes thousands of playouts")
def test_each_imagined_draw_is_valued_as_the_real_one_would_be():
    match = Match.start(rules_for("Draw", target=10), 5)
    while Draw() not in match.legal_moves():
        match = match.play(match.legal_moves()[0])
    state = match.round
    imagined = chances_after_draws(state, state.boneyard, 3000)
    real = [position_chance(state.play(Draw(bone)), 3000) for bone in state.boneyard]
    gaps = [abs(one[0] - other[0]) for one, other in zip(imagined, real, strict=True)]
    assert fmean(gaps) < 0.02 < max(real)[0] - min(real)[0]
