"""Whole matches through the window."""

import pytest
from driving import new_match
from PySide6.QtCore import Qt

from domino_desktop import choose_move
from domino_desktop.career import history
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.engine.moves import as_listed


def casually(view):
    return choose_move(view, "casual")


@pytest.mark.parametrize("game", GAMES)
def test_a_match_is_played_to_its_end_by_mouse(drive, game):
    rules = rules_for(game)
    short = {"rounds": 1, "highest": 6} if rules.has_hub else {"target": max(2, rules.target // 6)}
    driver = drive()
    driver.start(new_match(game, 12, **short), dealing=True)
    assert driver.view.rules.game == game
    while not driver.view.standing.over:
        if move := driver.step(casually):
            assert as_listed(driver.view.events[-1].move) == as_listed(move)
        driver.check_table()
    assert driver.exported().is_over
    assert "Deal number" not in driver.words()
    driver.press("Same deals")
    assert "Deal number 12" in driver.words()
    counted = []
    driver.window.controller.ask(
        driver.window,
        lambda store: store.query(lambda db: history.overview(db, history.Filter())),
        counted.append,
    )
    driver.idle()
    assert counted[0].played == 1


@pytest.mark.parametrize("game", ["Sniff", "Matador"])
def test_a_match_is_played_by_keys_alone(drive, game):
    driver = drive(last_game=f"Dominoes record 1\nGame: {game}\nTarget: 60\n")
    driver.key(Qt.Key.Key_Return)
    driver.after(lambda: driver.key(Qt.Key.Key_Return))

    def by_keys():
        for _ in range(99):
            driver.key(Qt.Key.Key_Right)
            if driver.said[-1].endswith("playable"):
                driver.key(Qt.Key.Key_Return)
                if "Enter lays it" in driver.said[-1]:
                    driver.key(Qt.Key.Key_Right)
                    driver.key(Qt.Key.Key_Return)
                return
        driver.key(Qt.Key.Key_D)

    while not driver.view.standing.over:
        driver.table.motion.finish()
        driver.after(by_keys if driver.scene.state.turn else lambda: driver.key(Qt.Key.Key_Return))
    driver.check_table()
    assert any("First to 60." in each for each in driver.said[-3:])


def test_people_at_one_laptop_never_see_each_others_hands(drive):
    driver = drive()
    driver.start(new_match("Draw", people=2, players=3, target=20), dealing=True)
    last, covers = None, 0
    while not driver.view.standing.over:
        if driver.view.turn is not None and driver.view.seat != last:
            assert driver.screen.covered
            assert not driver.scene.order
            covers += 1
        driver.check_table()
        if driver.step(casually):
            last = driver.view.events[-1].seat
    assert covers > 3


def test_four_seats_and_the_largest_set_fit_the_smallest_window(drive):
    driver = drive((1024, 600), reduced_motion=True)
    driver.start(new_match("Sniff", players=4, highest=12, target=1000, drawing="free"))
    assert driver.window.size().toTuple() == (1024, 600)

    def hoard(view):
        return view.legal_moves()[-1]

    most = 0
    while most < 45 and driver.view.turn is not None:
        driver.step(hoard)
        driver.check_table()
        boxes = [driver.scene.bones.items[bone].pose.box for bone in driver.view.hand]
        most = max(most, len(boxes))
        for at, box in enumerate(boxes):
            assert driver.scene.plan.tray.contains(box)
            assert box.width() >= 20
            assert not any(box.intersects(other) for other in boxes[:at])
    assert most >= 40
