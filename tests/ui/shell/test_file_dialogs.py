"""A saved file always gets its suffix, and never replaces another unasked."""

import pytest
from driving import choose_file


def save_as(driver, path):
    driver.window.files.choose("Save", "*.note", lambda to: to.write_text("new"), "a.note")
    choose_file(driver, path)


@pytest.mark.parametrize(
    ("typed", "saved"),
    [("class 4.1.2027", "class 4.1.2027.note"), ("week", "week.note"), ("b.NOTE", "b.NOTE")],
)
def test_the_suffix_is_added_whatever_full_stops_the_name_has(drive, tmp_path, typed, saved):
    save_as(drive(), tmp_path / typed)
    assert [path.name for path in tmp_path.iterdir() if path.is_file()] == [saved]


def test_a_file_that_has_the_name_with_its_suffix_is_replaced_only_on_request(drive, tmp_path):
    driver, old = drive(), tmp_path / "week 1.2.note"
    old.write_text("old")
    save_as(driver, tmp_path / "week 1.2")
    assert "There is already a file called “week 1.2.note”." in driver.words()
    assert old.read_text() == "old"
    driver.press("Replace")
    assert old.read_text() == "new"
