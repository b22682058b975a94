"""Matador's ends and wild bones, on the table."""

from dataclasses import replace

from driving import position

from domino_desktop.ui.table import end_badges
from domino_desktop.ui.table.input.screen_reader import hand_sentence


def starred(driver):
    return {str(key) for key, item in driver.scene.bones.items.items() if item.is_starred}


def test_only_the_matadors_in_the_hand_have_a_star(drive):
    driver = drive()
    driver.start(position("Matador", "4-3, 4-0 right", "6-1 5-5 0-0 3-2", "5-2 4-4"))
    assert starred(driver) == {"6-1", "0-0"}
    assert hand_sentence(driver.scene).count("a matador") == 2
    driver.table.present(replace(driver.scene.state, unaided=True))
    assert not starred(driver)
    driver.start(position("Draw", "4-3", "6-1 4-5 0-0", "5-2 4-4"))
    assert not starred(driver)


def test_an_end_shows_the_number_that_it_needs_with_no_sign(drive, monkeypatch):
    written = []
    monkeypatch.setattr(end_badges, "write", lambda *given, **_style: written.append(given[2]))
    driver = drive()
    driver.start(position("Matador", "6-2", "1-1 5-5", "5-2 4-4"))
    driver.table.settle()
    driver.window.grab()
    assert set(written) == {"1", "5"}
