"""The course Playing well, sets of puzzles, and the ways there from a review and Statistics."""

from dataclasses import replace

from PySide6.QtCore import Qt
from random_play import random_match

from domino_desktop.coach.puzzles.practice import SET_SIZE
from domino_desktop.engine.games import rules_for
from domino_desktop.engine.match import Level, Player
from domino_desktop.ui.shell import routes

ENTER = Qt.Key.Key_Return


def make(driver, move):
    driver.table.settle()
    driver.make(move)
    driver.idle()


def test_a_step_is_watched_then_tried_with_a_clue_then_found_unprompted(drive):
    driver = drive(reduced_motion=True)
    driver.command("lessons")
    driver.press("Playing well")
    driver.press("Keep a reply")
    assert driver.scene.marks.move in driver.screen.attempt.posed.puzzle.moves
    driver.key(ENTER)
    driver.key(ENTER)
    marks = driver.scene.marks
    assert marks.proof.bones
    assert marks.move is None
    make(driver, driver.screen.attempt.posed.puzzle.moves[0])
    driver.key(ENTER)
    assert "Keep a reply" not in driver.words()
    assert not driver.scene.marks.proof.bones
    puzzle = driver.screen.attempt.posed.puzzle
    make(driver, next(move for move in puzzle.match.legal_moves() if move not in puzzle.moves))
    assert "Not quite" in driver.words()
    assert not driver.ask(lambda store: [store.lessons_done("")])[0]
    make(driver, puzzle.moves[0])
    assert driver.ask(lambda store: store.lessons_done("")) == {"idea-keep_a_reply"}
    driver.press("Next idea")
    assert "Repeat your suit" in driver.words()


def test_puzzles_come_in_a_set_of_five_with_an_ending(drive):
    driver = drive(reduced_motion=True)
    driver.command("puzzles")
    for at in range(SET_SIZE):
        driver.until(lambda: driver.screen.attempt and driver.screen.attempt.last is None)
        puzzle = driver.screen.attempt.posed.puzzle
        answer = puzzle.moves[0] if puzzle.number is None else puzzle.number
        driver.screen.answer(answer, shown=at == 1)
        driver.idle()
        driver.key(ENTER)
    assert "You solved 4 of 5 at the first try." in driver.words()
    assert "★ 12 / 15" in driver.words()
    driver.key(ENTER)
    driver.until(lambda: driver.screen.attempt)
    assert driver.screen.stars == []


def test_a_missed_idea_leads_from_the_review_and_statistics_to_its_step_and_puzzles(drive):
    players = (Player(), Player(level=Level.FOUR))
    rules = rules_for("Muggins", target=120)
    match = replace(random_match(3, rules), players=players)
    driver = drive(reduced_motion=True)
    driver.ask(lambda store: store.save("played", match) or True)
    driver.window.open(routes.Review(match, "played"))
    driver.until(lambda: "The idea that you missed most" in driver.words())
    counts = driver.screen.reviewed.findings.ideas(0)
    driver.press("Learn it")
    idea = driver.screen.idea
    assert counts[idea.id].missed == max(each.missed for each in counts.values())
    driver.window.back()
    driver.press("Puzzles")
    driver.until(lambda: driver.screen.attempt)
    assert driver.screen.attempt.posed.puzzle.idea == idea.id
    driver.command("statistics")
    driver.screen.show_page("ideas")
    driver.idle()
    used, missed = counts[idea.id]
    assert f"{idea.name}\n{used} of {used + missed}" in driver.words()
    driver.press(idea.name)
    assert driver.screen.idea is idea
