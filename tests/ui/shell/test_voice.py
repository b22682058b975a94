"""Reading aloud."""

import os
import socket
import subprocess
import sys
from ctypes.util import find_library

import pytest
from driving import position
from mock_voice import listen
from PySide6.QtTextToSpeech import QTextToSpeech
from random_play import random_match

from domino_desktop.coach.lessons.course import course
from domino_desktop.engine.games import rules_for
from domino_desktop.ui.shell import routes, voice
from domino_desktop.ui.shell.voice import engine_names

SWITCH = "Read lessons, captions and the coach aloud"


def test_nothing_is_said_or_loaded_until_it_is_switched_on(drive, monkeypatch):
    heard, driver = listen(monkeypatch), drive(muted=False)
    driver.command("settings")
    driver.window.speak("Hello")
    assert (heard, driver.window.voice.engine) == ([], None)
    driver.press(SWITCH)
    assert heard == ["Hello! I will read to you."]
    assert "no voice" not in driver.words()


def test_the_speech_library_is_not_imported_with_the_window():
    code = "import sys, domino_desktop.ui.window.main_window, domino_desktop.ui.shell.voice;"
    code += "sys.exit('PySide6.QtTextToSpeech' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_bone_is_not_read_as_a_sum_and_leaving_or_muting_stops_the_voice(drive, monkeypatch):
    heard, driver = listen(monkeypatch), drive(muted=False, read_aloud=True)
    window = driver.window
    for stop in (lambda: window.open(routes.About()), lambda: window.change_settings(muted=True)):
        window.speak("Lay the 6-4, \u2068Ana\u2069, and then wait for a good long while.")
        assert window.voice.is_speaking
        stop()
        assert not window.voice.is_speaking
    window.speak("Muted.")
    assert heard == ["Lay the 6 4, Ana, and then wait for a good long while."] * 2


def test_with_no_voice_settings_says_how_to_get_one(drive):
    driver = drive(muted=False)
    driver.command("settings")
    driver.press(SWITCH)
    assert voice.how_to_get_a_voice() in driver.words()


@pytest.mark.parametrize(("has_speakers", "said"), [(True, ["Hello"]), (False, [])])
def test_speech_dispatcher_speaks_only_with_speakers(drive, monkeypatch, has_speakers, said):
    heard, driver = listen(monkeypatch), drive(muted=False, read_aloud=True)
    monkeypatch.setattr(QTextToSpeech, "engine", lambda _self: "speechd")
    monkeypatch.setattr(voice, "has_output", lambda: has_speakers)
    driver.window.speak("Hello")
    assert heard == said


@pytest.mark.skipif(not find_library("speechd"), reason="needs Speech Dispatcher's library")
def test_the_game_can_quit_while_speech_dispatcher_does_not_answer(tmp_path):
    code = """if True:
        from PySide6.QtCore import QCoreApplication
        from domino_desktop.ui.shell import voice
        voice._CLOSING_SECONDS = 0.3
        speaker = voice.Voice(QCoreApplication())
        speaker.say("Hello", 50)
        speaker.close()
        assert speaker.is_installed() is None
    """
    with socket.socket(socket.AF_UNIX) as silent:
        silent.bind(str(tmp_path / "s"))
        silent.listen()
        address = os.environ | {"SPEECHD_ADDRESS": f"unix_socket:{tmp_path / 's'}"}
        subprocess.run([sys.executable, "-c", code], env=address, timeout=60, check=True)


@pytest.mark.parametrize("listed", [["sapi", "mock", "winrt"], ["winrt", "sapi", "mock"]])
def test_windows_always_tries_the_voices_of_its_settings_first(monkeypatch, listed):
    monkeypatch.setattr(QTextToSpeech, "availableEngines", lambda: listed)
    assert engine_names() == ["winrt", "sapi"]


def test_a_voice_for_another_language_is_not_used(drive, monkeypatch):
    heard, driver = listen(monkeypatch), drive(muted=False, read_aloud=True, language="ru")
    driver.window.speak("Привет")
    assert (heard, driver.window.voice.is_installed()) == ([], False)
    driver.window.change_settings(language="en")
    driver.window.speak("Hello")
    assert heard == ["Hello"]


def test_a_lessons_own_switch_reads_the_task_the_slip_and_the_praise(drive, monkeypatch):
    heard, driver = listen(monkeypatch), drive(pips="pictures", reduced_motion=True)
    driver.window.open(routes.Lesson(course()[0], 0))
    assert driver.scene.art.theme.pips == "classic"
    driver.press("Read aloud")
    attempt = driver.screen.player.attempt
    right = attempt.solutions()[0]
    driver.make(next(move for move in attempt.state.legal_moves() if move.bone != right.bone))
    driver.screen.player.end_pause()
    driver.table.settle()
    driver.make(right)
    task, slip, praise = heard
    assert task == voice.as_spoken(attempt.task.text)
    assert "Look at the pips" in slip
    assert praise.startswith("Well done!")


def test_with_no_voice_a_lessons_switch_says_how_to_get_one(drive):
    driver = drive()
    driver.window.open(routes.Lesson(course()[0], 0))
    driver.press("Read aloud")
    assert voice.how_to_get_a_voice() in driver.said


def test_the_coach_speaks_a_hint_once_and_a_reviews_verdict(drive, monkeypatch):
    heard, driver = listen(monkeypatch), drive(muted=False, read_aloud=True, reduced_motion=True)
    driver.start(position("Muggins", "6-4", "4-4 6-2 4-1", "3-3 2-1"))
    driver.command("hint")
    driver.until(lambda: heard)
    assert heard[0].startswith("Hint: ")
    assert sum(each.startswith("Hint: ") for each in driver.said) == 1
    driver.window.open(routes.Review(random_match(3, rules_for("Muggins", target=80))))
    driver.idle()
    heard.clear()
    driver.screen._go_to_fault()
    driver.screen._reveal()
    driver.until(lambda: any("Better" in each for each in heard))
