"""Forced moves, runs, the chance to call muggins, and what the regulars react to."""

from dataclasses import replace
from functools import partial

import pytest
from controller_rig import Rig
from driving import new_match, position
from random_play import random_match, random_rules, random_states

from domino_desktop.career.ratings import rating_changes
from domino_desktop.career.store import Store
from domino_desktop.engine.bones import Bone
from domino_desktop.engine.games import rules_for
from domino_desktop.engine.match import Aid
from domino_desktop.engine.moves import Draw, Muggins, Pass, Stop
from domino_desktop.play import messages as m
from domino_desktop.play.race import race_of
from domino_desktop.play.reactions import Mood, PublicFacts, reaction_to
from domino_desktop.play.session import Session

pytestmark = pytest.mark.usefixtures("little_work")
CLAIMING = "Claiming: yes\nDrawing: none\nSeat 1: person\nSeat 2: person"


def opened(match):
    rig = Rig()
    rig.do(m.Open(match))
    return rig


def moves(rig):
    return [event.move for event in rig.shown.view.events]


@pytest.mark.parametrize(
    ("winner", "aids", "is_own", "can_undo"),
    [
        (1, [], True, False),
        (0, [], True, False),
        (1, [Aid.HINTS], True, True),
        (1, [], False, True),
    ],
)
def test_only_a_result_that_has_counted_cannot_be_undone(winner, aids, is_own, can_undo):
    matches = (random_match(seed, rules_for("Block", target=10)) for seed in range(99))
    ended = replace(next(each for each in matches if each.winner == winner), aids=frozenset(aids))
    before = ended.at(ended.round.states()[-2])
    rig = Rig()
    if is_own:
        Store().save("own", before)
        rig.do(m.Resume("own"))
        rig.do(m.MakeMove(rig.shown.revision, ended.round.events[-1].move))
        rig.do(m.Proceed(rig.shown.revision))
    else:
        rig.do(m.Open(ended))
    assert (rig.shown.view.standing.over, rig.shown.can_undo) == (True, can_undo)
    rig.do(m.Undo())
    assert rig.shown.view.standing.over != can_undo
    assert bool(Store().query(partial(rating_changes, profile=""))) != can_undo


def first_turn_with_a_run(length):
    """A Mexican Train deal in which the person moves first, and a chain that uses all that fits."""
    for deal in range(1, 400):
        match = after = new_match("Mexican Train", deal)
        run = []
        while after.turn == 0 and hasattr(move := after.legal_moves()[0], "bone") and move.bone:
            run.append(move)
            after = after.play(move)
        if len(run) >= length and after.legal_moves() == (Stop(),):
            return match, tuple(run)
    raise AssertionError


def test_a_run_is_laid_bone_by_bone_stopped_for_the_player_and_undone_as_one():
    match, run = first_turn_with_a_run(4)
    rig = opened(match)
    rig.do(m.MakeMove(rig.shown.revision, run[0], run[1:]))
    while rig.shown.view.turn == 0:
        assert rig.shown.automatic
        rig.do(m.Proceed(rig.shown.revision))
    assert moves(rig) == [*run, Stop()]
    rig.do(m.Undo())
    assert moves(rig) == []
    for move in run[:2]:
        rig.do(m.MakeMove(rig.shown.revision, move))
    rig.do(m.Undo())
    assert moves(rig) == [run[0]]


def test_a_run_ends_at_a_bone_that_does_not_fit():
    match, run = first_turn_with_a_run(4)
    rig = opened(match)
    rig.do(m.MakeMove(rig.shown.revision, run[0], (run[0],)))
    assert not rig.shown.automatic


def test_forced_draws_are_made_only_on_request_and_undo_passes_over_them():
    people = "Seat 1: person\nSeat 2: person"
    rig = opened(position("Draw", "6-4", "6-1 0-0", "3-3 5-5", header=people).play("6-1"))
    assert not rig.shown.automatic
    rig.do(m.AutoDraw(True))
    while rig.shown.automatic:
        rig.do(m.Proceed(rig.shown.revision))
    assert isinstance(moves(rig)[1], Draw)
    rig.do(m.Undo())
    assert moves(rig) == []


@pytest.mark.parametrize("play", ["4-4 right", "6-1 left missed"])
def test_a_forced_pass_waits_for_the_call_whether_or_not_a_score_was_missed(play):
    start = position("Muggins", "6-4", "4-4 6-1 4-0 6-0", "3-3 5-5", header=CLAIMING)
    session = Session("", start.play(play))
    assert session.forced is None
    assert race_of(session.match)[-1].event.awards == ()
    if "missed" in play:
        assert session.play(Muggins()).forced == Pass()


def test_a_pass_after_a_called_score_is_made_at_once():
    start = position("Muggins", "6-4", "6-1 4-0", "3-3 5-5", header=CLAIMING)
    assert Session("", start.play("6-1 left")).forced == Pass()


@pytest.mark.parametrize(
    ("hand", "drawing", "goes_sooner"),
    [
        ("3-3", "forced", True),
        ("3-3", "none", True),
        ("3-3", "free", False),
        ("6-3 3-3", "none", False),
    ],
)
def test_only_a_move_that_shows_itself_forced_goes_sooner(hand, drawing, goes_sooner):
    header = f"Drawing: {drawing}\nSeat 2: strong"
    rig = opened(position("Draw", "6-4", "4-2 2-1", hand, header=header).play("4-2"))
    rig.do(m.Proceed(rig.shown.revision, if_plainly_forced=True))
    assert len(moves(rig)) == 1 + goes_sooner


def test_no_reaction_depends_on_a_hidden_bone():
    moods = set()
    for seed in range(40):
        for match in random_states(seed, random_rules(seed), 2):
            state = match.round
            facts = PublicFacts.of(state.view(0))
            # Every seat's view gives the same facts, so they hold nothing that one seat lacks.
            assert facts == PublicFacts.of(state.view(1))
            hands = tuple((Bone(0, 0),) * len(hand) for hand in state.hands)
            assert facts == PublicFacts.of(replace(state, hands=hands).view(0))
            if reaction := reaction_to(facts, people=[0]):
                assert reaction.seat != 0
                moods.add(reaction.mood)
    assert len(moods) >= len(Mood) - 2


def test_a_missed_score_draws_no_remark():
    start = position("Muggins", "6-6, 6-4 right", "4-4 4-0", "3-3 5-5", header=CLAIMING)
    reactions = [
        reaction_to(PublicFacts.of(start.play(play).view()), people=[1])
        for play in ("4-4 right", "4-4 right missed")
    ]
    assert [each and each.mood for each in reactions] == [Mood.PLEASED, None]
