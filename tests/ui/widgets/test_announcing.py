"""What a screen reader is told beyond the names of controls."""

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication

from domino_desktop.ui.widgets import scrolling
from domino_desktop.ui.widgets.announcing import FocusDescriber, has_old_orca


@pytest.mark.parametrize(("version", "is_old"), [("3.36.2", True), ("43.1", True), ("46.1", False)])
def test_orca_is_known_by_its_version(tmp_path, version, is_old):
    assert not has_old_orca(tmp_path)
    (folder := tmp_path / "lib/python3/dist-packages/orca").mkdir(parents=True)
    (folder / "orca_platform.py").write_text(f'version     = "{version}"\n')
    assert has_old_orca(tmp_path) == is_old


def test_for_an_old_orca_the_words_describe_the_focus_until_it_moves(drive):
    driver = drive()
    driver.until(QApplication.focusWidget)
    focus, describer = QApplication.focusWidget(), FocusDescriber(QApplication.instance())
    focus.setAccessibleDescription("Its own")
    for expected in ("Your turn.", "Your turn. "):
        describer.add("Your turn.")
        driver.until(lambda expected=expected: focus.accessibleDescription() == expected)
    driver.screen.focusNextChild()
    driver.until(lambda: focus.accessibleDescription() == "Its own")
    describer.deleteLater()


def test_a_page_of_text_is_read_when_it_takes_the_focus(drive, monkeypatch):
    driver, said = drive(), []
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(scrolling, "announce", lambda _page, text: said.append(text))
    driver.command("rule_book")
    driver.until(lambda: said)
    assert "Lay one bone against an open end" in said[0]
    role = QAccessible.queryAccessibleInterface(driver.screen).role()
    assert role != QAccessible.Role.Graphic
