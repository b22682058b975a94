"""The game on the player's own machine: its keyboard, region, screen, sound and settings file."""

import json
from datetime import datetime

import pytest
import shiboken6
from PySide6.QtCore import QEvent, QLocale, QRect, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from domino_desktop.storage.notices import Topic
from domino_desktop.storage.settings import FILE_NAME, Settings, load_settings, save_settings
from domino_desktop.ui.screens.settings import settings_screen
from domino_desktop.ui.shell import sounds
from domino_desktop.ui.widgets import letter_keys
from domino_desktop.ui.widgets.local import day_words, number_words
from domino_desktop.ui.window import language
from domino_desktop.ui.window.window_fit import WindowFit, fitted

NO_MODIFIER = Qt.KeyboardModifier.NoModifier
CLUB = ("Club", "Dominoes record 1\nGame: Draw\nTarget: 61\n")
HOME = ('"Home"', "Dominoes record 1\nGame: Block\n")


def pressed(letter, modifiers=NO_MODIFIER, scan_code=0):
    return QKeyEvent(QEvent.Type.KeyPress, ord(letter), modifiers, scan_code, 0, 0)


@pytest.mark.parametrize("letters", ["ВРЯ", "ΔΗΖ", "גיז", "يائ", "DHZ"])
def test_letters_of_other_scripts_count_by_their_place(letters):
    assert [chr(letter_keys.key_of(pressed(letter))) for letter in letters] == list("DHZ")


@pytest.mark.parametrize(("platform", "code"), [("linux", 40), ("win32", 32)])
def test_the_keys_own_code_decides_unless_its_letter_is_latin(monkeypatch, platform, code):
    monkeypatch.setattr(letter_keys.sys, "platform", platform)
    assert letter_keys.key_of(pressed("ก", scan_code=code)) == ord("D")
    assert letter_keys.key_of(pressed("E", scan_code=code)) == ord("E")


def test_a_window_that_is_destroyed_with_the_focus_in_it_raises_nothing(qapp, qtbot):
    window = QWidget()
    field = QLineEdit(window)
    letter_keys.ShortcutsByPlace(qapp, window)
    window.show()
    window.activateWindow()
    field.setFocus()
    qtbot.waitUntil(field.hasFocus)
    with qtbot.captureExceptions() as raised:
        shiboken6.delete(window)
    assert raised == []


def test_a_shortcut_works_by_its_place_and_a_text_field_keeps_its_own(drive):
    def press_with_control(letter):
        event = pressed(letter, Qt.KeyboardModifier.ControlModifier)
        QApplication.sendEvent(QApplication.focusWidget(), event)

    driver = drive()
    press_with_control("\N{GREEK CAPITAL LETTER NU}")
    driver.press("Deal number")
    driver.screen.deal_number.insert("12")
    press_with_control("Я")
    assert driver.screen.deal_number.text() == ""


@pytest.mark.parametrize(("region", "day"), [("de_DE", "25.12.26"), ("ja_JP", "2026/12/25")])
def test_dates_follow_a_region_whose_language_we_lack(qapp, monkeypatch, region, day):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(region))
    language.apply_language(qapp, "")
    written = day_words(datetime(2026, 12, 25)), number_words(1234.5, 1)
    monkeypatch.undo()
    language.apply_language(qapp, "en")
    assert written == (day, "1.234,5" if region == "de_DE" else "1,234.5")


def test_a_window_is_moved_and_shrunk_into_the_room():
    room = QRect(0, 30, 910, 450)
    assert fitted(QRect(2000, -50, 1366, 768), room) == room
    assert fitted(QRect(700, 40, 400, 300), room) == QRect(510, 40, 400, 300)


def test_a_window_that_is_too_large_for_its_screen_gives_way(qtbot):
    window = QWidget()
    qtbot.addWidget(window)
    window.setMinimumSize(QSize(5000, 5000))
    fit = WindowFit(QApplication.instance(), window, is_first_launch=False)
    window.show()
    window.move(3000, 3000)
    fit.fit()
    assert window.screen().availableGeometry().contains(window.frameGeometry())


def test_a_maximised_window_is_fitted_afresh_when_the_scale_changes(qtbot):
    window = QWidget()
    qtbot.addWidget(window)
    fit = WindowFit(QApplication.instance(), window, is_first_launch=False)
    window.showMaximized()
    fit.fit()
    assert window.isMaximized()
    window.devicePixelRatioF = lambda: 2.0
    fit.fit()
    assert not window.isMaximized()
    qtbot.waitUntil(window.isMaximized)


@pytest.mark.parametrize("failing", ["_load_failure", "_plug_in_failure"])
def test_silence_names_the_missing_library(qapp, monkeypatch, failing):
    monkeypatch.setattr(sounds, "has_output", lambda: False)
    monkeypatch.setattr(sounds, "_load_failure", lambda: "")
    words = "Cannot load library /x/libff.so: (libva.so.2: cannot open shared object file)"
    monkeypatch.setattr(sounds, failing, lambda: words)
    assert "system library libva.so.2 is missing" in sounds.silence_sentence()


@pytest.mark.parametrize("bad", ['["Odd"]', "7", "null", '["Odd", 5]', '["Odd", "Dom', "\0\0"])
def test_one_unreadable_set_of_house_rules_costs_only_itself(home, bad):
    save_settings(Settings(theme="wood", rule_sets=(CLUB, ("x", "y"), HOME)))
    damaged = (home / FILE_NAME).read_text().replace(json.dumps(["x", "y"]), bad)
    (home / FILE_NAME).write_text(damaged)
    settings, (notice,) = load_settings()
    assert (settings.theme, settings.rule_sets) == ("wood", (CLUB, HOME))
    assert (notice.topic, notice.path.read_text()) == (Topic.SETTINGS_DAMAGED, damaged)
    assert load_settings() == (settings, ())


def test_settings_show_a_new_look_at_once_and_say_why_there_is_no_sound(drive, monkeypatch):
    monkeypatch.setattr(settings_screen, "silence_sentence", lambda: "No libva.")
    driver = drive()
    driver.command("settings")
    assert "No libva." in driver.words()
    before = driver.window.theme.cloth
    driver.press("Marble")
    driver.press("Ebony")
    cloth, kept = driver.screen.theme.cloth, load_settings()[0]
    assert (cloth.grain, cloth.face != before.face) == ("marble", True)
    assert (kept.theme, kept.bones, driver.find("Ebony").isChecked()) == ("marble", "ebony", True)
