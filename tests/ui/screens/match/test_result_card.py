"""The result's card, the regulars' faces, and the phases that lead to them."""

from dataclasses import replace

import pytest
from driving import new_match, position
from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QAbstractScrollArea, QLabel
from random_play import random_match

from domino_desktop.career.feats import Feat
from domino_desktop.engine.games import rules_for
from domino_desktop.engine.match import Level, Player
from domino_desktop.ui.art.portraits import Face
from domino_desktop.ui.screens.match import match_screen
from domino_desktop.ui.screens.match.ending import ending_of, trophy_prize
from domino_desktop.ui.screens.match.showing import Phase

DUCK = Player(level=Level.ONE, regular="duck")


def against_the_duck(*hands, game="Draw", header=""):
    return replace(position(game, "6-4", *hands, header=header), players=(Player(), DUCK))


def play_first(driver):
    driver.after(lambda: driver.make(driver.view.legal_moves()[0]))


def test_the_card_waits_for_the_count_and_has_one_next_step(drive):
    driver = drive()
    driver.start(against_the_duck("4-2", "5-5 3-3"))
    screen = driver.screen
    assert screen.showing.phase is Phase.WAITING
    play_first(driver)
    assert screen.showing.phase is Phase.COUNTING and screen.result_card.isHidden()
    assert driver.scene.state.seat(1).face is Face.CALM
    driver.table.motion.finish()
    assert screen.showing.phase is Phase.RESULT
    assert driver.scene.state.seat(1).face is Face.GLUM
    assert screen.result_card.isAncestorOf(driver.find("Next round"))
    assert driver.words().count("You went out") == 1 and not driver.scene.state.prompt
    driver.after(lambda: driver.press("Next round"))
    assert screen.result_card.isHidden()


def test_a_plain_round_does_not_repeat_its_points(drive):
    driver = drive(reduced_motion=True)
    driver.start(against_the_duck("4-2", "5-5 3-3"))
    play_first(driver)
    ending = ending_of(driver.screen, driver.screen.showing, print)
    assert ending.title == "You went out. +16"
    assert ending.sentence == "The pips in the losing hand come to 16."


def test_without_animations_the_last_play_is_seen_before_the_card(drive, monkeypatch):
    monkeypatch.setattr(match_screen, "_LAST_PLAY_MS", 50)
    driver = drive(reduced_motion=True)
    driver.start(against_the_duck("4-2", "5-5 3-3"))
    phases, present = [], driver.screen.present
    driver.screen.present = lambda shown: (
        present(shown),
        phases.append(driver.screen.showing.phase),
    )
    play_first(driver)
    assert phases == [Phase.BEHIND_RESULT]
    driver.until(driver.screen.result_card.isVisible)


def test_turning_up_the_boneyard_puts_the_card_aside(drive):
    driver = drive(reduced_motion=True)
    driver.start(against_the_duck("4-2", "5-5 3-3").play("4-2 right"))
    assert driver.screen.result_card.isVisible()
    driver.key(Qt.Key.Key_D)
    assert driver.scene.is_spread and driver.screen.result_card.isHidden()


@pytest.mark.parametrize("game", ["Draw", "Chicken Foot"])
def test_a_place_is_told_where_more_than_two_sides_play(drive, game):
    driver = drive(reduced_motion=True)
    matches = (random_match(seed, rules_for(game, players=4, rounds=1)) for seed in range(99))
    sign = 1 if game == "Chicken Foot" else -1
    second = next(m for m in matches if sum(sign * s < sign * m.scores[0] for s in m.scores) == 1)
    driver.start(second)
    assert "You came 2nd of 4." in driver.words()


@pytest.mark.parametrize(("language", "text"), [("en", 100), ("ru", 100), ("fr", 200)])
def test_six_trophies_are_told_on_the_smallest_window_with_no_scrolling(drive, language, text):
    driver = drive((1024, 600), reduced_motion=True, language=language, text_scale=text)
    driver.start(random_match(1, rules_for("Draw", target=20)))
    driver.idle()
    screen, card = driver.screen, driver.screen.result_card
    prizes = [trophy_prize(screen.theme, screen.showing.names, 0, each) for each in [*Feat][:6]]
    ending = replace(ending_of(screen, screen.showing, print), prizes=prizes)
    card.show_ending(ending, screen.showing, ["", ""])
    words = driver.words().replace("\N{ZERO WIDTH SPACE}", "")
    assert all(prize.reason in words for prize in prizes)
    assert driver.table.geometry().contains(card.geometry())
    assert not card.findChildren(QAbstractScrollArea)
    for each in card.findChildren(QLabel):
        assert not each.isVisible() or each.heightForWidth(each.width()) <= each.height()


def test_a_regular_thinks_in_its_turn_and_is_pleased_with_its_points(drive):
    driver = drive(reduced_motion=True, classroom=True)
    start = against_the_duck("6-5 1-1 2-2", "4-0 3-3 3-1", game="Muggins").play("6-5 left")
    driver.start(start)
    assert driver.scene.state.seat(1).face is Face.THINKING
    driver.start(start.play("4-0 right"))
    assert [seat.face for seat in driver.scene.state.seats] == [Face.CALM, Face.PLEASED]


def test_the_chart_waits_for_points_and_the_moves_start_folded(drive):
    driver = drive(reduced_motion=True, classroom=True)
    driver.start(against_the_duck("6-1 3-3", "5-5 2-1", game="Muggins"))
    panel = driver.screen.panel
    assert panel.chart.isHidden() and panel.moves.isHidden() and panel.faces.isVisible()
    play_first(driver)
    assert driver.view.scores == (5, 0) and panel.chart.isVisible()
    driver.press("Show the moves")
    assert panel.moves.isVisible() and panel.moves.count() == 2


def test_the_first_help_in_a_rated_match_is_told_not_to_count(drive):
    driver = drive(reduced_motion=True)
    driver.start(next(m for n in range(1, 9) if (m := new_match(deal=n)).turn == 0), dealing=True)
    driver.command("hint")
    play_first(driver)
    driver.command("undo")
    assert sum("won’t count" in each for each in driver.said) == 1


@pytest.mark.parametrize("game", ["Draw", "Mexican Train"])
def test_passing_the_laptop_hides_only_the_hands(drive, game):
    driver = drive((1024, 600), reduced_motion=True)
    match = new_match(game, people=4)
    while len(match.round.layout.laid) < 4 or not match.round.view(match.turn).own_turn.playable:
        match = match.play(match.legal_moves()[0])
    driver.start(match)
    lid, plan = QRectF(driver.screen.hand_over.geometry()), driver.scene.plan
    assert driver.screen.hand_over.isVisible() and not lid.intersects(plan.chain)
    driver.check_table()
    driver.click(plan.chain.center())
    driver.key(Qt.Key.Key_Return)
    assert sorted(driver.scene.order) == sorted(match.round.hands[match.turn])


def test_a_trophy_is_announced_once_its_points_have_arrived(drive):
    driver = drive()
    driver.start(against_the_duck("6-1 3-3", "5-5 2-1", game="Muggins"))
    screen, present = driver.screen, driver.screen.present
    screen.present = lambda shown: present(replace(shown, new_feats=((0, Feat.ENDS_20),)))
    play_first(driver)
    assert screen.side_area.trophy_notice.isHidden()
    driver.table.motion.finish()
    assert "Twenty up\nScore 20 or more from the ends" in driver.words()
    assert sum(each.startswith("Twenty up") for each in driver.said) == 1
