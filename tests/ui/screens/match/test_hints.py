"""The coach at the table: hints, Classroom's reasons, the warning and a partner's answer."""

from dataclasses import replace

from driving import position
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel
from random_play import random_match

from domino_desktop.coach.ideas.catalogue import IDEAS
from domino_desktop.coach.partner_talk import breaches
from domino_desktop.coach.playing_well import positions_of
from domino_desktop.engine.games import rules_for
from domino_desktop.engine.match import Level, Player
from domino_desktop.engine.moves import Play
from domino_desktop.ui.art.theme import Type
from domino_desktop.ui.table.end_badges import badge_box, badge_centre
from domino_desktop.ui.table.table_state import Marks

NEARLY_WON = "Drawing: forced\nScores: 195 195"


def test_a_hint_names_its_idea_lights_the_proof_and_keeps_the_numbers_behind_more(drive):
    driver = drive(reduced_motion=True)
    puzzle = positions_of(IDEAS["hit_the_pass"])[0]
    driver.start(puzzle.match)
    driver.command("hint")
    assert "Hit the pass\n" in driver.words()
    assert "%" not in driver.words()
    proof = driver.scene.marks.proof
    assert proof.seats == (1 - puzzle.match.turn,)
    assert proof.ends
    driver.press("More")
    assert "%" in driver.words()


def test_h_and_enter_play_the_hinted_move_of_a_bone_that_fits_two_ends(drive):
    driver = drive(reduced_motion=True)
    driver.start(
        position("Muggins", "4-6, 6-1 right", "4-1 6-2", "3-3 2-1", header="Drawing: forced")
    )
    driver.key(Qt.Key.Key_H)
    driver.idle()
    hinted = driver.scene.marks.move
    assert len(driver.table.move_input.choices(hinted.bone)) == 2
    assert f"Hint: {hinted.bone} on" in driver.words()
    driver.after(lambda: driver.key(Qt.Key.Key_Return))
    assert driver.view.events[0].move == hinted


def test_a_second_faint_bone_leaves_an_ends_badge_in_view(drive):
    driver = drive(reduced_motion=True)
    driver.start(position("Block", "6-4, 4-3 right", "3-1 6-2 5-1", "3-3 2-1 6-5"))
    first = Play(3, 1, "right")
    driver.table.mark(Marks(move=first, ghosts=(first, Play(6, 5, "left"))))
    driver.table.settle()
    plan, end = driver.scene.plan, driver.view.layout.end("left")
    ghosts = [plan.pose_at(place).box for place in plan.board.line_places()]
    badge = badge_box(plan, end)
    assert ghosts[1].intersects(badge)
    badge.moveCenter(badge_centre(plan, end, ghosts))
    assert not any(map(badge.intersects, ghosts))
    drawn = [item.box for item in driver.scene.items() if hasattr(item, "box")]
    assert any(box.center() == badge.center() for box in drawn)


def test_classroom_tells_of_a_score_in_full_size_even_when_the_move_was_forced(drive):
    driver = drive(reduced_motion=True, classroom=True)
    match = position("Muggins", "6-4", "6-1 3-3", "5-5 2-1 2-0", header="Drawing: forced")
    driver.start(replace(match, players=(Player(level=Level.FOUR), Player())))
    driver.table.settle()
    driver.after(lambda: driver.key(Qt.Key.Key_Return))
    driver.until(lambda: driver.table.motion.finish() or "It scores 5 points." in driver.words())
    reason = next(e for e in driver.screen.findChildren(QLabel) if "It scores" in e.text())
    assert reason.font().pixelSize() >= Type.BODY


def test_the_blunder_warning_names_the_idea_and_not_the_move(drive):
    driver = drive(reduced_motion=True, aid_blunders=True)
    driver.start(position("Muggins", "6-4", "4-2 6-1 0-0", "6-3 5-5 3-3", header=NEARLY_WON))
    driver.table.settle()
    driver.make(Play(4, 2, "right"))
    driver.until(lambda: "Are you sure?" in driver.words())
    assert "Take the win\nThe match could be won right now." in driver.words()
    assert "6-1" not in driver.words()


def test_after_the_round_a_partner_can_be_asked_why(drive):
    players = (Player(), *[Player(level=Level.FOUR)] * 3)
    rounds = (random_match(seed, rules_for("Partnership"), rounds=1) for seed in range(40))
    match = next(each for each in rounds if breaches(each.round.view(0)))
    driver = drive(reduced_motion=True)
    driver.start(replace(match, players=players))
    driver.table.settle()
    driver.press(next(e.text for e in driver.screen.side_area.offers if e.text.startswith("Why")))
    driver.until(lambda: "You had shown" in driver.words())
    assert str(breaches(match.round.view(0))[0].play.bone) in driver.words()
