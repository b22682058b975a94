"""A doubtful record opens in the window, with a warning that names the doubt."""

from pathlib import Path

DOUBTFUL = Path(__file__).parents[2] / "cases/typed/doubtful"


def test_a_doubtful_record_is_on_the_table_under_its_warning(drive):
    driver = drive(reduced_motion=True)
    driver.after(lambda: driver.window.open_file(str(DOUBTFUL / "commented-moves.domino")))
    assert "comments" in driver.words()
    driver.press("OK")
    assert driver.view.rules.game == "Muggins"
