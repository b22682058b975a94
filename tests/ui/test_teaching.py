"""Setting up a position."""

import random

from domino_desktop.coach.position_draft import PositionDraft
from domino_desktop.engine.bones import Bone
from domino_desktop.engine.games import rules_for
from domino_desktop.engine.moves import Arm, Lead, Play
from domino_desktop.storage.settings import load_settings

TABLE = (Lead(6, 4), Play(4, 2, Arm.RIGHT), Play(6, 1, Arm.LEFT), Play(2, 2, Arm.RIGHT))
POSITION_DRAFT = PositionDraft(rules_for("Muggins"), ((Bone(5, 5),), ()), TABLE, turn=1)


def test_a_bone_taken_back_takes_those_beyond_it():
    assert POSITION_DRAFT.without(Bone(4, 2)).table == (TABLE[0], TABLE[2])
    assert POSITION_DRAFT.without(Bone(6, 4)).table == ()
    assert POSITION_DRAFT.without(Bone(5, 5)).hands == ((), ())


def test_another_game_keeps_what_its_rules_allow():
    assert POSITION_DRAFT.under(rules_for("Sniff", players=3)).table == TABLE
    assert POSITION_DRAFT.under(rules_for("Matador")).table == (TABLE[0], TABLE[2])


def test_a_stored_position_is_read_back_whole_or_refused():
    assert PositionDraft.read(POSITION_DRAFT.written) == POSITION_DRAFT
    chance, refused = random.Random(1), 0
    for _ in range(300):
        written = list(POSITION_DRAFT.written)
        at = chance.randrange(len(written))
        written[at] = chance.choice(
            ["", "9", "pass", "6-4", "5-5 5-5", "6-4,draw", written[at - 1]]
        )
        try:
            arranged = PositionDraft.read(written[: chance.choice((2, 4, 5, 5, 5))])
        except ValueError:
            refused += 1
        else:
            placed = [*arranged.loose, *arranged.hands[0], *arranged.hands[1]]
            assert sorted([*placed, *(lay.bone for lay in arranged.table)]) == list(
                rules_for("Draw").bones
            )
    assert 0 < refused < 300


def test_a_position_outlives_the_window_and_a_click_takes_a_bone_back(drive):
    first = drive(reduced_motion=True)
    first.command("set_up")
    first.make(Lead(6, 4))
    first.drag(first.place_of(Bone(5, 5)), first.scene.plan.seat_areas[1].plate.center())
    driver = drive(reduced_motion=True, set_up=load_settings()[0].set_up)
    driver.command("set_up")
    assert driver.screen.arranged == first.screen.arranged != PositionDraft.empty(rules_for("Draw"))
    for bone in (Bone(5, 5), Bone(6, 4)):
        driver.click(driver.place_of(bone))
    assert driver.screen.arranged == PositionDraft.empty(rules_for("Draw"))
