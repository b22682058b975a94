"""A game is one row of data, and one of words."""

from domino_desktop import choose_move, read_record, write_record
from domino_desktop.engine.choices import Drawing, Spinner
from domino_desktop.engine.games import GAMES, Family, Game
from domino_desktop.text.games import GAME_WORDS


def test_a_game_added_as_one_row_is_offered_explained_played_and_stored(drive, monkeypatch):
    options = {"spinner": Spinner.SIDES_FIRST, "drawing": Drawing.NONE, "highest": 9, "target": 20}
    monkeypatch.setitem(GAMES, "Cross Nine", Game("Cross Nine", Family.PLAIN, options))
    words = type(GAME_WORDS["Draw"])("Cross Nine", "A spinner, with the double-9 set.")
    monkeypatch.setitem(GAME_WORDS, "Cross Nine", words)
    driver = drive(reduced_motion=True)
    for name in ("Play", "Go out first", "Cross Nine", "Start"):
        driver.press(name)
    while not driver.view.standing.over:
        driver.step(lambda view: choose_move(view, "master"))
    match = driver.exported()
    assert (match.rules.highest, match.rules.hand_size) == (9, 10)
    assert read_record(write_record(match)) == match
    driver.command("rule_book")
    assert "The spinner" in driver.words()
    driver.command("statistics")
    assert "Cross Nine" in driver.words()
