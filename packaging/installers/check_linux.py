"""Tries the .deb in a fresh Debian root, and the archive where it is unpacked."""

import os
import shutil
import subprocess
from array import array
from pathlib import Path

from check_steps import (
    RECORD,
    drag_the_bone,
    holds_everything,
    is_played,
    passed,
    put_first_history,
    running,
    soon,
)
from common import BUILD, DIST, VERSION, fresh, need_packages, output, run


def check_linux(screen, earlier):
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
    install = (*inside, "apt-get", "-qq", "install", "-y", "--no-install-recommends")
    data = root / "root/.local/share/domino-desktop"
    if earlier:
        (old,) = earlier.glob("domino-desktop_*.deb")
        output(*install, f"/tmp/{Path(shutil.copy(old, root / 'tmp')).name}")
        put_first_history(data)
        (root / "tmp/a.domino").write_text(RECORD)
        rendered = output(*inside, "domino-desktop", "render", "/tmp/a.domino", "--json")
        with subprocess.Popen([*inside, f"DISPLAY={screen}", "domino-desktop", "/tmp/a.domino"]):
            drag_the_bone(screen, rendered)
        passed(is_played(data), "the earlier release saves a match in play")
    output(*install, f"/tmp/{deb.name}")
    if earlier:
        held = holds_everything(output(*inside, "domino-desktop", "history", "--json"))
        passed(held and is_played(data), "an upgrade keeps that match, the history and the lessons")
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

    _check_archive(screen, sockets)


def _check_archive(screen, sockets):
    here = os.environ | {"XDG_RUNTIME_DIR": str(sockets)}
    (archive,) = DIST.glob(f"domino-desktop-{VERSION}-linux-*.tar.xz")
    folder = fresh(BUILD / "unpacked hère")
    run("tar", "-xf", archive, "-C", folder)
    (folder / "a.domino").write_text(RECORD)
    places = here | {"DISPLAY": screen, "DOMINO_DESKTOP_HOME": str(folder / "data")}
    program = folder / "domino-desktop/domino-desktop"
    rendered = output(program, "render", folder / "a.domino", "--json", env=places)
    modules = ("-L", "module-native-protocol-unix", "-L", "module-null-sink")
    with running("pulseaudio", "-n", "--exit-idle-time=-1", *modules, env=here):
        soon((sockets / "pulse/native").exists)
        with (
            running(
                "parec", "--raw", "--format=s16le", "-d", "null.monitor", folder / "heard", env=here
            ),
            subprocess.Popen([program, folder / "a.domino"], env=places),
        ):
            drag_the_bone(screen, rendered)
        said = output(program, "self-check", env=places)
    passed("a sound loads" in said, "self-check finds the speakers")
    passed(is_played(folder / "data"), "the archive runs where it is unpacked, and takes a drag")
    passed(max(array("h", (folder / "heard").read_bytes())) > 500, "its sounds can be heard")
