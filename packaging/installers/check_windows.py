"""Tries the Setup program, the MSI and the portable zip in a fresh wine prefix."""

import shutil
import zipfile
import zlib
from collections import defaultdict
from pathlib import Path

import wine
from check_steps import (
    OLD_DATA,
    RECORD,
    EarlierData,
    drag_the_bone,
    game_window,
    is_played,
    passed,
    put_data,
    quit_game,
    self_check_passed,
    soon,
    xdotool,
)
from common import BUILD, VERSION, fresh, need_packages
from msi import build_msi
from windows import MSI, PORTABLE, SETUP

CLASSES = r"HKCU\Software\Classes"
WINES_VOICE = r"HKLM\Software\Microsoft\Speech\Voices\Tokens\Wine Default Voice"
MATCH = r"C:\a match.domino"


class Machine:
    """One user's Windows, which has fonts as a real one does, and no voice."""

    def __init__(self, screen):
        need_packages("fonts-dejavu-core")
        self.screen, self.prefix = screen, wine.Prefix(BUILD / "check-prefix", screen)
        self.run, self.drive = self.prefix.run, self.prefix.drive
        # Wine's two speech systems are stubs, in which Qt loops for ever or crashes.
        self.run("reg", "delete", WINES_VOICE, "/f")
        self.prefix.environment["WINEDLLOVERRIDES"] += ";windows.media.speech="
        # Wine does not wait for the screen's refresh, so that thread would spin.
        self.prefix.environment["QT_D3D_NO_VBLANK_THREAD"] = "1"
        for font in Path("/usr/share/fonts/truetype/dejavu").glob("DejaVuSans*.ttf"):
            shutil.copy(font, self.drive / "windows/Fonts")
        (local,) = self.drive.glob("users/*/AppData/Local")
        self.home, self.data = local / "Programs/Domino Desktop", local / "domino-desktop"
        self.commands = self.home / "domino-desktop.exe"
        (self.drive / "a match.domino").write_text(RECORD)

    def fails(self, *command):
        process = self.prefix.start(*command)
        process.communicate()
        return process.returncode != 0

    def opener(self, ending):
        """Wine's shell doesn't read one user's file types, so the registry is read by hand."""
        kind = self.run("reg", "query", rf"{CLASSES}\{ending}").split()[-1]
        return self.run("reg", "query", rf"{CLASSES}\{kind}\shell\open\command").split('"')[1]

    def play(self):
        rendered = self.run(self.commands, "render", MATCH, "--json")
        opening = self.prefix.start(self.opener(".domino"), MATCH)
        played = drag_the_bone(self.screen, rendered, self.data)
        quit_game(self.screen, opening)
        return played

    def has_whole(self, before, commands):
        """Whether that program is this release, and finds all of the earlier one's data."""
        history = self.run(commands, "history", "--json")
        return before.is_whole(self.data, history) and VERSION in self.run(commands, "--version")


def check_windows(screen, earlier):
    size = SETUP.stat().st_size
    passed(size <= 40e6, f"the Setup program is {size / 1e6:.1f} MB")
    machine = Machine(screen)
    machine.run("winecfg", "-v", "win81")
    passed(machine.fails(SETUP, "/S") and not machine.home.exists(), "Setup refuses Windows 8.1")
    machine.run("winecfg", "-v", "win10")
    before = _check_upgrade(machine, next(earlier.glob("*Setup.exe")) if earlier else SETUP)
    _check_installed(machine)
    checked = _files_in(machine.home)
    _check_uninstall(machine)
    _check_msi(machine, before, checked)
    _check_portable(machine, before, checked)
    machine.prefix.wait()


def _files_in(folder):
    """Each with its checksum, since self-check is slow under wine and is run only once."""
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != "Uninstall.exe")
    return {path.relative_to(folder): zlib.crc32(path.read_bytes()) for path in files}


def _check_upgrade(machine, first):
    machine.run(first, "/S")
    put_data(OLD_DATA, machine.data)
    passed(machine.play(), f"{first.name} installs, and saves a match in play")
    before = EarlierData(machine.data, machine.run(machine.commands, "history", "--json"))
    stale = machine.home / "_internal/stale.dll"
    stale.touch()
    machine.run(SETUP, "/S")
    passed(
        machine.has_whole(before, machine.commands) and not stale.exists(),
        "an upgrade keeps that match, the history and the lessons",
    )
    return before


def _check_installed(machine):
    passed(list(machine.drive.rglob("Start Menu/**/Domino Desktop.lnk")), "it is in the Start menu")
    said = machine.run(machine.commands, "self-check", "--require-compiled")
    self_check_passed(said, "under wine")
    shutil.rmtree(machine.data / "playing")
    passed(machine.play(), "the command for .domino files opens one, and a real drag is saved")
    passed(machine.opener(".dominolesson").endswith("Domino Desktop.exe"), "it opens lesson packs")
    open_game = machine.prefix.start(machine.commands)
    game_window(machine.screen)
    refused = machine.fails(SETUP, "/S") and (machine.home / "Domino Desktop.exe").exists()
    quit_game(machine.screen, open_game)
    passed(refused, "Setup touches nothing while domino-desktop.exe runs")


def _check_uninstall(machine):
    machine.run("reg", "add", rf"{CLASSES}\.domino", "/ve", "/d", "Another.Program", "/f")
    machine.run(machine.home / "Uninstall.exe", "/S")
    gone = soon(lambda: not machine.home.exists())
    passed(gone and is_played(machine.data), "uninstalling keeps the game")
    machine.prefix.wait()
    passed(
        "Another.Program" in machine.run("reg", "query", rf"{CLASSES}\.domino")
        and machine.fails("reg", "query", rf"{CLASSES}\.dominolesson"),
        "it gives up its own file endings, and leaves one that another program has taken",
    )


def _check_msi(machine, before, checked):
    """It comes after a Setup that was removed, and finds the earlier release's data."""
    before.put(machine.data)
    # Wine uses one user's Start menu even for an MSI with ALLUSERS, where Windows uses everyone's.
    shortcut = "**/Start Menu/**/Domino Desktop.lnk"
    passed(not list(machine.drive.glob(shortcut)), "Setup has left nothing in the Start menu")
    home = machine.drive / "Program Files/Domino Desktop"
    commands, files = home / "domino-desktop.exe", fresh(BUILD / "earlier-msi")
    (files / "stale.dll").write_text("An earlier version had this file.")
    build_msi(files, defaultdict(lambda: "Dominoes"), files.with_suffix(".msi"), version="1.0.0")
    machine.run("msiexec", "/i", wine.on_windows(files.with_suffix(".msi")), "/qn")
    passed((home / "stale.dll").exists(), "an MSI installs silently, for every user")
    machine.run("msiexec", "/i", wine.on_windows(MSI), "/qn")
    passed(
        machine.has_whole(before, commands) and not (home / "stale.dll").exists(),
        "a later MSI replaces it, and keeps the data",
    )
    passed(_files_in(home) == checked, "it installs the very files that passed self-check")
    key = r"HKLM\Software\Classes\DominoDesktop.LessonPack\shell\open\command"
    passed(
        "Program Files" in machine.run("reg", "query", key) and list(machine.drive.glob(shortcut)),
        "it is in the Start menu, and opens lesson packs for every user",
    )
    machine.run("msiexec", "/x", wine.on_windows(MSI), "/qn")
    gone = not commands.exists() and not list(machine.drive.glob(shortcut))
    passed(
        gone and machine.fails("reg", "query", key) and is_played(machine.data),
        "removing it silently keeps the game in play",
    )


def _check_portable(machine, before, checked):
    with zipfile.ZipFile(PORTABLE) as archive:
        archive.extractall(machine.drive / "unpacked")
    folder = machine.drive / "unpacked/Domino Desktop"
    before.put(machine.data)
    passed(
        machine.has_whole(before, folder / "domino-desktop.exe"),
        "the portable zip opens the earlier release's data",
    )
    passed(_files_in(folder) == checked, "it holds the very files that passed self-check")
    next(folder.rglob("Qt6Widgets.dll")).unlink()
    broken = machine.prefix.start(folder / "Domino Desktop.exe")
    shown = game_window(machine.screen)
    xdotool(machine.screen, "sleep", 2, "key", "Return")
    broken.communicate(timeout=60)
    passed(shown and broken.returncode == 1, "without Qt, a double click shows a message box")
