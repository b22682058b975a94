"""The controller's loop, stepped with no thread."""

import pytest
from controller_rig import Rig
from driving import new_match, position
from stocking import add_people

from domino_desktop.career import history
from domino_desktop.career.rewards import Unrated
from domino_desktop.career.store import Store
from domino_desktop.engine.match import Aid, Level
from domino_desktop.engine.moves import Arm, Draw, Play
from domino_desktop.play import computer, controller
from domino_desktop.play import messages as m
from domino_desktop.play.match_end import MatchEnded

pytestmark = pytest.mark.usefixtures("little_work")
START = position("Muggins", "6-4", "4-2 5-3", "2-1 2-2 6-5", header="Seat 2: master")


@pytest.fixture
def rig():
    rig = Rig()
    rig.do(m.Open(START))
    return rig


def test_a_move_is_on_disk_before_it_is_shown(rig):
    rig.do(m.MakeMove(rig.shown.revision, Draw()))
    assert rig.on_disk[-1] == START.play("draw")


def test_a_stale_move_is_dropped(rig):
    move = m.MakeMove(rig.shown.revision, Draw())
    rig.do(move, move)
    assert len(rig.shown.view.events) == 1


def test_the_computer_moves_only_when_the_window_proceeds_and_only_once(rig):
    rig.do(m.MakeMove(rig.shown.revision, Play(4, 2, Arm.RIGHT)))
    assert (rig.shown.automatic, len(rig.shown.view.events)) == (True, 1)
    rig.do(*[m.Proceed(rig.shown.revision)] * 2)
    assert len(rig.shown.view.events) == 2


def test_an_undo_is_obeyed_before_another_slice_of_search(rig, monkeypatch):
    slices = []

    def endless(*_details, **_named):
        while True:
            yield slices.append(1)

    monkeypatch.setattr(computer, "think", endless)
    rig.controller.send(m.MakeMove(rig.shown.revision, Play(4, 2, Arm.RIGHT)))
    for _ in range(4):
        rig.controller.step()
    rig.do(m.Undo())
    assert (len(slices), rig.shown.view.events) == (3, ())


def test_a_failed_search_is_reported_and_the_match_goes_on(rig, monkeypatch):
    monkeypatch.setattr(computer, "think", lambda *_details, **_named: (1 / 0 for _ in range(1)))
    rig.do(m.MakeMove(rig.shown.revision, Play(4, 2, Arm.RIGHT)))
    assert isinstance(rig.updates[-1], m.Failure)
    rig.do(m.Proceed(rig.shown.revision))
    assert len(rig.shown.view.events) == 2


def test_no_snapshot_of_a_match_in_play_holds_a_secret():
    rig = Rig()
    rig.do(m.Open(new_match("Muggins", 987654, Level.SIX)))
    while rig.shown.view.turn is not None:
        shown = rig.shown
        assert not [bone for bone in shown.view.unseen if repr(bone) in repr(shown)]
        assert "987654" not in repr(shown)
        move = m.MakeMove(shown.revision, next(iter(shown.view.legal_moves()), None))
        rig.do(m.Proceed(shown.revision) if shown.automatic else move)


def test_a_copy_is_stored_only_once_a_move_is_made_in_it(rig):
    rig.do(m.Open(START), m.UseAid(Aid.HINTS), m.OpenHands(True), m.Open(START))
    assert Store().unfinished() == ()
    rig.do(m.MakeMove(rig.shown.revision, Draw()), m.Open(START))
    assert len(Store().unfinished()) == 1
    rig.do(m.Open(new_match(), dealing=True))
    assert len(Store().unfinished()) == 2


def test_a_look_at_the_open_hands_marks_the_match():
    rig = Rig()
    rig.do(m.Open(new_match(), dealing=True), m.OpenHands(True), m.OpenHands(False))
    assert Store().load(rig.shown.match_id).aids == {Aid.HINTS}
    rig.do(m.Open(new_match(), dealing=True))
    match_id = rig.shown.match_id
    assert not Store().load(match_id).aids
    rig.do(m.Open(START), m.OpenHands(True), m.Resume(match_id))
    assert Store().load(match_id).aids == {Aid.HINTS}


def finish(rig):
    while not rig.shown.view.standing.over:
        shown = rig.shown
        waits = shown.view.turn is not None and not shown.automatic
        move = m.MakeMove(shown.revision, next(iter(shown.view.legal_moves()), None))
        rig.do(move if waits else m.Proceed(shown.revision))


def test_two_profiles_that_finish_one_position_each_get_a_result():
    rig, nearly_won = Rig(), position("Draw", "6-4", "4-2", "5-5 3-3", header="Scores: 90 0")
    add_people(Store(), "Ana", "Ben")
    for name in ("Ana", "Ben"):
        rig.do(m.Open(nearly_won, profile=name))
        finish(rig)
    for name in ("Ana", "Ben"):
        overview = Store().query(lambda db, who=name: history.overview(db, history.Filter(who)))
        assert overview.played == 1


def test_a_finished_match_is_reviewed_once_the_table_is_quiet(monkeypatch):
    monkeypatch.setattr(controller, "QUIET_SECONDS", 0)
    rig = Rig()
    rig.do(m.Open(new_match("Block", 3, target=10), dealing=True))
    finish(rig)

    def accuracy(store):
        return store.details(rig.shown.match_id).marks

    for _ in range(20_000):
        rig.controller.step()
    assert accuracy(Store())[0] is not None


def test_a_match_ends_with_one_event_that_carries_what_it_earned():
    rig = Rig()
    rig.do(m.Open(new_match("Block", 3, target=10), dealing=True))
    finish(rig)
    rig.do(m.Look(None), m.Undo(), m.Redo())
    (ended,) = (each for each in rig.updates if isinstance(each, MatchEnded))
    assert ended.earned.rating.match_id == ended.match_id == rig.shown.match_id
    assert rig.shown.view.standing.over and not rig.shown.aids


@pytest.mark.parametrize("resumed", [0, 1])
@pytest.mark.parametrize(("second", "is_rated"), [("Ana", False), ("Ben", True)])
def test_deals_that_one_person_has_in_play_twice_earn_nothing(resumed, second, is_rated):
    rig, ids = Rig(), []
    add_people(Store(), "Ana", "Ben")
    for name in ("Ana", second):
        rig.do(m.Open(new_match("Block", 3, target=10), dealing=True, profile=name))
        ids.append(rig.shown.match_id)
    rig.do(m.Resume(ids[resumed]))
    finish(rig)
    assert (rig.updates[-1].earned.rating is not Unrated.DEALS_SEEN) == is_rated


@pytest.mark.parametrize(("people", "warnings"), [(1, 1), (2, 0)])
@pytest.mark.parametrize("aid", [m.Undo(), m.UseAid(Aid.HINTS), m.OpenHands(True)])
def test_only_the_first_aid_in_a_rated_match_brings_a_warning(aid, people, warnings):
    rig = Rig()
    match = next(each for n in range(1, 9) if (each := new_match(deal=n, people=people)).turn == 0)
    rig.do(m.Open(match, dealing=True))
    rig.do(m.MakeMove(rig.shown.revision, match.legal_moves()[0]), aid)
    assert rig.updates.count(m.NoLongerRated()) == warnings
    rig.do(m.Undo(), m.UseAid(Aid.HINTS))
    assert rig.updates.count(m.NoLongerRated()) == warnings
