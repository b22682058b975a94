"""A doubtful record opens in the window, with a warning that names the doubt."""

from pathlib import Path

import pytest

DOUBTFUL = Path(__file__).parents[2] / "cases/typed/doubtful"


@pytest.mark.parametrize(
    ("name", "doubt"), [("commented-moves", "comments"), ("windows-1251", "“Север”")]
)
def test_a_doubtful_record_is_on_the_table_under_its_warning(drive, name, doubt):
    driver = drive(reduced_motion=True)
    driver.after(lambda: driver.window.open_file(str(DOUBTFUL / f"{name}.domino")))
    assert doubt in driver.words()
    driver.press("OK")
    assert driver.view.rules.game == "Muggins"
