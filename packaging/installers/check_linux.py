"""Tries the .deb in a fresh Debian root, and the archive where it is unpacked."""

import json
import os
import shutil
import subprocess
from array import array
from contextlib import contextmanager
from pathlib import Path

from check_steps import (
    OLD_DATA,
    RECORD,
    EarlierData,
    drag_the_bone,
    game_window,
    passed,
    put_data,
    quit_game,
    running,
    self_check_passed,
    soon,
    xdotool,
)
from common import BUILD, DIST, VERSION, fresh, need_packages, output, run

SPEECH = ("speech-dispatcher", "speech-dispatcher-espeak-ng")
SINKS = ("sounds", "voice")


class Debian:
    """A fresh root with no Python, whose player has a folder for the desktop's sockets."""

    def __init__(self, screen):
        self.root = root = fresh(BUILD / "root")
        output("debootstrap", "--variant=minbase", "bookworm", root)
        shutil.copytree("/etc/apt/apt.conf.d", root / "etc/apt/apt.conf.d", dirs_exist_ok=True)
        self.home, self.sockets = root / "root", fresh(root / "tmp/sockets")
        self.sockets.chmod(0o700)
        self.data = self.home / ".local/share/domino-desktop"
        (root / "tmp/a.domino").write_text(RECORD)
        self.inside = (
            *("chroot", root, "env", "-i", "HOME=/root", "LANG=C.UTF-8", f"DISPLAY={screen}"),
            *("PATH=/usr/sbin:/usr/bin:/sbin:/bin", "XDG_RUNTIME_DIR=/tmp/sockets"),
            "DEBIAN_FRONTEND=noninteractive",
        )
        self.game = (*self.inside, "domino-desktop")
        self.apt("update")

    def apt(self, *arguments):
        options = (
            "-qq",
            "-y",
            "--no-install-recommends",
            "-o",
            "DPkg::Options::=--force-unsafe-io",
        )
        output(*self.inside, "apt-get", *options, *arguments)

    def install(self, deb):
        self.apt("install", f"/tmp/{Path(shutil.copy(deb, self.root / 'tmp')).name}")


def check_linux(screen, earlier):
    need_packages("debootstrap", "lintian", "strace", "desktop-file-utils", "weston")
    need_packages("pulseaudio", "pulseaudio-utils", *SPEECH)
    (deb,) = DIST.glob(f"domino-desktop_{VERSION}_*.deb")
    passed(deb.stat().st_size <= 55e6, f"the .deb is {deb.stat().st_size / 1e6:.1f} MB")
    run("lintian", "--fail-on", "error", "--allow-root", deb)
    debian = Debian(screen)
    first = next(earlier.glob("domino-desktop_*.deb")) if earlier else deb
    before = _check_upgrade(screen, debian, first, deb)
    _check_installed(debian)
    debian.apt("install", *SPEECH)
    with _speakers(debian.sockets, debian.home):
        settings = debian.home / ".config/domino-desktop"
        _check_heard(screen, "the .deb", debian.game, "/tmp/a.domino", debian.data, settings)
    debian.apt("purge", "domino-desktop")
    passed(not list(debian.root.glob("usr/*/domino-desktop*")), "it purges")
    _check_archive(screen, debian.sockets, before)


def _check_upgrade(screen, debian, first, deb):
    game, data = debian.game, debian.data
    debian.install(first)
    put_data(OLD_DATA, data)
    shutil.copy(OLD_DATA / "settings.json", fresh(debian.home / ".config/domino-desktop"))
    rendered = output(*game, "render", "/tmp/a.domino", "--json")
    process = subprocess.Popen([*game, "/tmp/a.domino"])
    played = drag_the_bone(screen, rendered, data)
    quit_game(screen, process)
    passed(played, f"{first.name} installs, and saves a match in play")
    before = EarlierData(data, output(*game, "history", "--json"))
    debian.install(deb)
    is_whole = before.is_whole(data, output(*game, "history", "--json"))
    passed(
        is_whole and VERSION in output(*game, "--version"),
        "an upgrade keeps that match, the history and the lessons",
    )
    return before


def _check_installed(debian):
    passed(not list(debian.root.glob("usr/bin/python*")), "it installs with no Python")
    run("desktop-file-validate", debian.root / "usr/share/applications/domino-desktop.desktop")
    trace = BUILD / "network.txt"
    watched = ("strace", "-f", "--seccomp-bpf", "-e", "trace=socket,connect", "-o", trace)
    said = output(*watched, *debian.game, "self-check", "--require-compiled")
    self_check_passed(said, "in a fresh Debian, on X11")
    passed("AF_INET" not in trace.read_text(), "it opens no network socket")
    here = os.environ | {"XDG_RUNTIME_DIR": str(debian.sockets)}
    with running("weston", "--backend=headless-backend.so", "--socket=screen", env=here):
        soon((debian.sockets / "screen").exists)
        wayland = ("WAYLAND_DISPLAY=screen", "QT_QPA_PLATFORM=wayland")
        said = output(*debian.inside, *wayland, "domino-desktop", "self-check")
    self_check_passed(said, "in a fresh Debian, on Wayland")


def _check_archive(screen, sockets, before):
    (archive,) = DIST.glob(f"domino-desktop-{VERSION}-linux-*.tar.xz")
    home = fresh(BUILD / "unpacked hère")
    run("tar", "-xf", archive, "-C", home)
    (home / "a.domino").write_text(RECORD)
    data = home / "data"
    places = (f"HOME={home}", f"XDG_RUNTIME_DIR={sockets}", f"DOMINO_DESKTOP_HOME={data}")
    game = ("env", f"DISPLAY={screen}", *places, home / "domino-desktop/domino-desktop")
    before.put(data)
    passed(
        before.is_whole(data, output(*game, "history", "--json")),
        "the archive runs where it is unpacked, and opens the earlier release's data",
    )
    with _speakers(sockets, home):
        _check_heard(screen, "the archive", game, home / "a.domino", data, data)
        said = output(*game, "self-check", "--require-compiled")
    self_check_passed(said, "of the archive")
    passed("a sound loads" in said and "finds a voice" in said, "it finds the speakers and a voice")


@contextmanager
def _speakers(sockets, home):
    """Records the game's sounds, and apart from them what Speech Dispatcher says."""
    (fresh(home / ".config/speech-dispatcher") / "speechd.conf").write_text(
        'AudioOutputMethod "pulse"\nAudioPulseDevice "voice"\n'
    )
    here = os.environ | {"XDG_RUNTIME_DIR": str(sockets), "HOME": str(home)}
    sinks = (f"--load=module-null-sink sink_name={name}" for name in SINKS)
    server = ("pulseaudio", "-n", "--exit-idle-time=-1", "--disable-shm", *sinks)
    sounds, voice = (
        ("parec", "--raw", "--format=s16le", "-d", f"{name}.monitor", BUILD / f"{name}.raw")
        for name in SINKS
    )
    with running(*server, "--load=module-native-protocol-unix", env=here):
        soon(
            lambda: not subprocess.run(["pactl", "info"], env=here, capture_output=True).returncode
        )
        run("pactl", "set-default-sink", "sounds", env=here)
        with running(*sounds, env=here), running(*voice, env=here):
            yield


def _check_heard(screen, what, game, record, data, settings_folder):
    shutil.rmtree(data / "playing")
    path = settings_folder / "settings.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"read_aloud": True, "volume": 90}))
    rendered = output(*game, "render", record, "--json")
    process = subprocess.Popen([*game, record])
    game_window(screen)

    def hint_is_heard():
        xdotool(screen, "key", "ctrl+i")
        return soon(lambda: _is_heard("voice"), 10)

    has_voice = soon(hint_is_heard)
    played = drag_the_bone(screen, rendered, data)
    has_sounds = soon(lambda: _is_heard("sounds"))
    quit_game(screen, process)
    passed(played and has_sounds, f"{what} takes a drag, and its sounds can be heard")
    passed(has_voice and not process.returncode, f"{what} can be heard to read a hint aloud")


def _is_heard(sink):
    recorded = (BUILD / f"{sink}.raw").read_bytes()
    return max(array("h", recorded[: len(recorded) // 2 * 2])[::50], default=0) > 500
