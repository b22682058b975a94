"""Setting up a position."""

import random

import pytest
from random_play import LINE_GAMES

from domino_desktop import read_record, write_record
from domino_desktop.coach.position_draft import PositionDraft
from domino_desktop.engine.bones import Bone
from domino_desktop.engine.games import rules_for
from domino_desktop.engine.moves import Arm, Lead, Play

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
    driver = drive(reduced_motion=True)
    driver.command("set_up")
    assert driver.screen.position == first.screen.position != PositionDraft.empty(rules_for("Draw"))
    for bone in (Bone(5, 5), Bone(6, 4)):
        driver.click(driver.place_of(bone))
    assert driver.screen.position == PositionDraft.empty(rules_for("Draw"))


def test_only_empty_hands_are_dealt():
    draft = POSITION_DRAFT.under(rules_for("Muggins", players=8))
    hands = draft.dealt_out(draft.loose).hands
    assert (hands[0], list(map(len, hands[1:]))) == ((Bone(5, 5),), [2] * 7)


def test_every_line_game_is_set_up_for_eight_and_gives_a_record(drive):
    driver, matches = drive(reduced_motion=True), []
    driver.command("set_up")
    driver.make(Lead(6, 4))
    for game in LINE_GAMES:
        driver.screen._choose_game(game)
        driver.screen._set("players", 8)
        driver.screen._deal_out()
        driver.screen._use(matches.append)
        assert (matches[-1].rules.game, len(matches[-1].round.hands)) == (game, 8)
        assert read_record(write_record(matches[-1])) == matches[-1]


@pytest.mark.parametrize("game", ["Mexican Train", "Chicken Foot"])
def test_a_hub_game_is_refused_with_the_reason(drive, game):
    driver = drive(reduced_motion=True, last_game=f"Dominoes record 2\nGame: {game}")
    driver.command("set_up")
    driver.screen._choose_game(game)
    assert "cannot be set up" in driver.words()
    assert driver.screen.position.rules.game == "Draw"


def test_a_move_that_was_offered_before_the_position_changed_is_refused(drive):
    driver = drive(reduced_motion=True)
    driver.command("set_up")
    driver.make(Lead(6, 4))
    for _press in range(2):
        driver.table.move_input.lay(Play(6, 1, Arm.LEFT))
    assert driver.screen.position.table == (Lead(6, 4), Play(6, 1, Arm.LEFT))
    assert driver.scene.alert
