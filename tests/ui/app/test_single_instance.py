"""A second launch hands over to the first, and nothing ever blocks a start."""

import os
import shutil
import subprocess
import sys

import pytest
import shiboken6
from PySide6.QtCore import QObject

from domino_desktop.ui.app import single_instance

LAUNCH = """
import sys, time
from PySide6.QtCore import QCoreApplication
from domino_desktop.ui.app.single_instance import claim_or_hand_over
app = QCoreApplication([])
instance = claim_or_hand_over(sys.argv[1] or None, app)
print("started" if instance else "handed over", flush=True)
if instance:
    time.sleep(60)
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    home = tmp_path / "my hôme"
    monkeypatch.setenv("DOMINO_DESKTOP_HOME", str(home))
    return home


@pytest.fixture
def launch(folder, tmp_path):
    children = []

    def start(file="", before=""):
        command = [sys.executable, "-c", before + LAUNCH, file]
        children.append(subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True))
        return children[-1]

    yield start
    for child in children:
        child.kill()
        child.communicate()


@pytest.fixture
def claim(folder, qapp):
    parent, claimed = QObject(), []

    def start():
        claimed.append(single_instance.claim_or_hand_over(None, parent))
        return claimed[-1]

    yield start
    for instance in filter(None, claimed):
        instance.release()
    shiboken6.delete(parent)


@pytest.mark.parametrize("file", ["", "a mätch #1.domino"])
def test_a_second_launch_hands_over_its_file(claim, launch, qtbot, tmp_path, file):
    with qtbot.waitSignal(claim().summoned, timeout=30_000) as summons:
        second = launch(file)
    assert summons.args == [str(tmp_path.resolve() / file) if file else ""]
    assert second.stdout.readline() == "handed over\n"


def test_the_lock_of_a_killed_window_is_free(claim, launch, qtbot):
    first = launch()
    assert first.stdout.readline() == "started\n"
    first.kill()
    first.wait()
    with qtbot.waitSignal(claim().summoned, timeout=30_000):
        launch()


def test_a_window_that_does_not_answer_blocks_nothing(claim, launch, folder, monkeypatch):
    assert launch().stdout.readline() == "started\n"
    monkeypatch.setattr(single_instance, "PATIENCE", 0.1)
    assert claim() is not None


def test_a_released_lock_goes_to_the_next_launch(claim, launch):
    claim().release()
    assert launch().stdout.readline() == "started\n"


def test_each_data_folder_has_its_own_window(claim, launch, tmp_path, monkeypatch):
    claim()
    monkeypatch.setenv("DOMINO_DESKTOP_HOME", str(tmp_path / "other"))
    assert launch().stdout.readline() == "started\n"


def test_a_folder_that_cannot_be_written_blocks_nothing(claim, folder):
    folder.write_text("a file where the folder should be")
    assert claim() is not None


FULL_DISK = """
import resource, signal
signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
"""


@pytest.mark.skipif(os.name != "posix", reason="the full disk is a limit of POSIX")
def test_a_second_launch_on_a_full_disk_opens_no_window(claim, launch, qtbot, tmp_path):
    file = f"a mätch {'with a long name ' * 9}.domino"
    with qtbot.waitSignal(claim().summoned, timeout=30_000) as summons:
        second = launch(file, FULL_DISK)
    assert summons.args == [str(tmp_path.resolve() / file)]
    assert second.stdout.readline() == "handed over\n"


@pytest.mark.skipif(os.name != "posix", reason="Windows lets nobody delete the lock")
def test_a_window_whose_folder_is_deleted_is_still_the_only_one(claim, launch, qtbot, folder):
    instance = claim()
    for _ in range(2):
        with qtbot.waitSignal(instance.folder_deleted, timeout=30_000):
            shutil.rmtree(folder)
    with qtbot.waitSignal(instance.summoned, timeout=30_000):
        second = launch()
    assert second.stdout.readline() == "handed over\n"
