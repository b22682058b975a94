"""Tries the installers in dist/ as a player would, on Debian, as root.

python3 packaging/installers/check.py [linux] [windows]
"""

import os
import shutil
import subprocess
import sys
import time
import zipfile
from array import array
from contextlib import contextmanager

import wine
from common import BUILD, DIST, VERSION, fresh, need_packages, output, run
from windows import PORTABLE, SETUP

RECORD = (
    "Dominoes record 1\nGame: Block\nRound 1\nTable: empty\nHand 1: 6-4\nHand 2: 5-5\nLeader: 1\n"
)
"""Its one bone lies in the middle of the hand, and laying it wins the round."""


def passed(condition, what):
    print("ok" if condition else "FAILED", what, flush=True)
    if not condition:
        sys.exit(1)


def soon(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.3)
    return condition()


@contextmanager
def running(*command, env):
    with subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL) as process:
        try:
            yield
        finally:
            process.terminate()


def drag_the_bone(screen):
    def xdotool(*arguments):
        return output("xdotool", *arguments, env=os.environ | {"DISPLAY": screen}, timeout=90)

    window = xdotool("search", "--sync", "--onlyvisible", "--name", "^Domino Desktop$").split()[0]
    time.sleep(8)
    xdotool("mousemove", "--window", window, 538, 690, "mousedown", 1)
    for y in range(660, 300, -60):
        xdotool("mousemove", "--window", window, 538, y, "sleep", 0.1)
    xdotool("mouseup", 1, "sleep", 2, "key", "ctrl+q")


def is_played(folder):
    return any("1: 6-4\n" in path.read_text() for path in folder.glob("playing/*.domino"))


def check_windows(screen):
    passed(
        SETUP.stat().st_size <= 40e6, f"the Setup program is {SETUP.stat().st_size / 1e6:.1f} MB"
    )
    prefix = wine.Prefix(BUILD / "check-prefix", screen)
    prefix.run(SETUP, "/S")
    (home,) = prefix.drive.glob("users/*/AppData/Local/Programs/Domino Desktop")
    data = home.parent.parent / "domino-desktop"
    passed(list(prefix.drive.rglob("Start Menu/**/Domino Desktop.lnk")), "it is in the Start menu")
    said = prefix.run(home / "domino-desktop.exe", "self-check", "--require-compiled")
    passed("Everything works" in said, "self-check under wine")
    (prefix.drive / "a match.domino").write_text(RECORD)
    # Wine's shell doesn't read one user's file types, so the registered command is run by hand.
    kinds = r"HKCU\Software\Classes"
    kind = prefix.run("reg", "query", rf"{kinds}\.domino").split()[-1]
    command = prefix.run("reg", "query", rf"{kinds}\{kind}\shell\open\command")
    opening = prefix.start(command.split('"')[1], r"C:\a match.domino")
    drag_the_bone(screen)
    opening.communicate(timeout=60)
    passed(
        is_played(data),
        "the command for .domino files opens one, and a real drag is played and saved",
    )
    (home / "_internal" / "stale.dll").touch()
    prefix.run(SETUP, "/S")
    passed(
        is_played(data) and not (home / "_internal/stale.dll").exists(), "an upgrade keeps the game"
    )
    prefix.run(home / "Uninstall.exe", "/S")
    passed(soon(lambda: not home.exists()) and is_played(data), "uninstalling keeps the game")
    with zipfile.ZipFile(PORTABLE) as archive:
        archive.extractall(prefix.drive / "unpacked")
    program = prefix.drive / "unpacked/Domino Desktop/domino-desktop.exe"
    said = prefix.run(program, "self-check", "--require-compiled")
    passed("Everything works" in said, "self-check of the portable zip")
    prefix.wait()


def check_linux(screen):
    need_packages("debootstrap", "lintian", "strace", "desktop-file-utils", "weston")
    need_packages("pulseaudio", "pulseaudio-utils")
    (deb,) = DIST.glob(f"domino-desktop_{VERSION}_*.deb")
    passed(deb.stat().st_size <= 55e6, f"the .deb is {deb.stat().st_size / 1e6:.1f} MB")
    run("lintian", "--fail-on", "error", "--allow-root", deb)
    root = fresh(BUILD / "root")
    output("debootstrap", "--variant=minbase", "bookworm", root)
    shutil.copytree("/etc/apt/apt.conf.d", root / "etc/apt/apt.conf.d", dirs_exist_ok=True)
    shutil.copy(deb, root / "tmp")
    inside = (
        "chroot",
        root,
        "env",
        "-u",
        "DOMINO_DESKTOP_HOME",
        "HOME=/root",
        "LANG=C.UTF-8",
        "PATH=/usr/sbin:/usr/bin:/sbin:/bin",
    )
    output(*inside, "apt-get", "-qq", "update")
    output(
        *inside, "apt-get", "-qq", "install", "-y", "--no-install-recommends", f"/tmp/{deb.name}"
    )
    passed(not list(root.glob("usr/bin/python*")), "it installs with no Python")
    run("desktop-file-validate", root / "usr/share/applications/domino-desktop.desktop")
    trace = BUILD / "network.txt"
    watched = ("strace", "-f", "--seccomp-bpf", "-e", "trace=socket,connect", "-o", trace)
    said = output(
        *watched, *inside, f"DISPLAY={screen}", "domino-desktop", "self-check", "--require-compiled"
    )
    passed("Everything works" in said, "self-check in a fresh Debian, on X11")
    passed("AF_INET" not in trace.read_text(), "it opens no network socket")
    sockets = fresh(root / "tmp/sockets")
    sockets.chmod(0o700)
    here = os.environ | {"XDG_RUNTIME_DIR": str(sockets)}
    with running("weston", "--backend=headless-backend.so", "--socket=screen", env=here):
        soon((sockets / "screen").exists)
        wayland = (
            "XDG_RUNTIME_DIR=/tmp/sockets",
            "WAYLAND_DISPLAY=screen",
            "QT_QPA_PLATFORM=wayland",
        )
        said = output(*inside, *wayland, "domino-desktop", "self-check")
    passed("Everything works" in said, "self-check in a fresh Debian, on Wayland")
    output(*inside, "apt-get", "-qq", "purge", "-y", "domino-desktop")
    passed(not list(root.glob("usr/*/domino-desktop*")), "it purges")

    (archive,) = DIST.glob(f"domino-desktop-{VERSION}-linux-*.tar.xz")
    folder = fresh(BUILD / "unpacked hère")
    run("tar", "-xf", archive, "-C", folder)
    (folder / "a.domino").write_text(RECORD)
    places = here | {"DISPLAY": screen, "DOMINO_DESKTOP_HOME": str(folder / "data")}
    modules = ("-L", "module-native-protocol-unix", "-L", "module-null-sink")
    with running("pulseaudio", "-n", "--exit-idle-time=-1", *modules, env=here):
        soon((sockets / "pulse/native").exists)
        with (
            running(
                "parec", "--raw", "--format=s16le", "-d", "null.monitor", folder / "heard", env=here
            ),
            subprocess.Popen(
                [folder / "domino-desktop/domino-desktop", folder / "a.domino"], env=places
            ),
        ):
            drag_the_bone(screen)
    passed(is_played(folder / "data"), "the archive runs where it is unpacked, and takes a drag")
    passed(max(array("h", (folder / "heard").read_bytes())) > 500, "its sounds can be heard")


if __name__ == "__main__":
    with wine.display() as name:
        for platform in sys.argv[1:] or ("linux", "windows"):
            {"linux": check_linux, "windows": check_windows}[platform](name)
