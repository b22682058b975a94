import gc
import os

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en"

import pytest

from domino_desktop.ai.levels import player
from domino_desktop.ai.search import analysis
from domino_desktop.text.catalogue import set_language


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches a real player's folders."""
    folder = tmp_path / "my hôme"
    monkeypatch.setenv("DOMINO_DESKTOP_HOME", str(folder))
    yield folder
    set_language("en")


@pytest.fixture
def no_voice(monkeypatch):
    """No test speaks through the machine's own voice. `mock_voice.listen` lends one."""
    monkeypatch.setattr("domino_desktop.ui.shell.voice.engine_names", list)


@pytest.fixture
def little_work(monkeypatch):
    monkeypatch.setattr(player, "FULL_WORK", 100_000)
    monkeypatch.setattr(analysis, "FULL_WORK", 100_000)


@pytest.fixture
def drive(qtbot, no_voice, little_work):
    """Opens a window with the given settings. An error on either thread fails the test."""
    from driving import Driver

    drivers = []

    def open_window(size=(1366, 768), **settings):
        drivers.append(Driver(size, **settings))
        return drivers[-1]

    gc.disable()
    yield open_window
    for driver in drivers:
        driver.close()
    gc.collect()
    gc.enable()
    assert not [error for driver in drivers for error in driver.errors]
