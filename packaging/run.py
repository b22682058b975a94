"""Runs the game, or its tests, from a checkout, after setting up all that they need in .venv.

python3 packaging/run.py [ARGS]         the game, or one of its commands
python3 packaging/run.py test [ARGS]    the tests; ARGS go to pytest
python3 packaging/run.py lint           ruff, mypy and import-linter
"""

import hashlib
import importlib.util
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

import system_packages

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PINS = ROOT / "packaging" / "pins"
PIP_INSTALL = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
OLDEST_PYTHON = (3, 11)
OLDEST_GLIBC_ON_ARM = (2, 39)
LONGEST_PATH_IN_QT, WINDOWS_PATH_LIMIT = 151, 259
BUILD_INPUTS = [
    "pyproject.toml",
    "packaging/build_kernel.py",
    "packaging/pins/*.txt",
    "domino_desktop/ai/kernel/*.py",
]
"""A change to any of these calls for a new install."""
LINTERS = [
    ["ruff", "check", "."],
    ["ruff", "format", "--check", "."],
    ["mypy"],
    ["lint-imports"],
]


def main(arguments):
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Domino Desktop needs Python 3.11 or later. This is " + sys.version.split()[0])
    if arguments[:1] == ["test"]:
        set_up("develop")
        return subprocess.call([PYTHON, "-m", "pytest", "-n", "auto", *arguments[1:]], cwd=ROOT)
    if arguments == ["lint"]:
        set_up("develop")
        failures = [
            subprocess.call([PYTHON.with_name(program), *options], cwd=ROOT)
            for program, *options in LINTERS
        ]
        return int(any(failures))
    set_up("play")
    return subprocess.call([PYTHON, "-m", "domino_desktop", *arguments])


def set_up(purpose):
    """Installs the project for `play` or to `develop`, unless that is done and still current."""
    stamp, wanted = VENV / f"{purpose}.stamp", fingerprint(ROOT)
    has_pip = succeeds([PYTHON, "-c", "import importlib.util as u; assert u.find_spec('pip')"])
    if has_pip and stamp.exists() and stamp.read_text() == wanted:
        return
    # If this fails, the game may still run, and names any library that it cannot do without.
    system_packages.install_missing(system_packages.needed_from_source())
    if not has_pip:
        make_environment()
    if os.name == "nt" and not allows_long_paths() and (excess := path_excess(VENV)) > 0:
        sys.exit(
            f"This folder's path is too long, by {excess} characters, for Windows to hold Qt's "
            "files under it. Move it to a short one such as C:\\domino, or turn on long paths."
        )
    say(f"Setting up in {VENV}. The first time, this takes a few minutes.")
    # Its complaints are kept back, since the next step chooses other versions where these fail.
    if not succeeds([*PIP_INSTALL, "--require-hashes", "-r", PINS / f"{purpose}.txt"]):
        say("The pinned versions could not be installed. Trying any that suit this Python.")
    if not pip_install("--editable", ".[test,lint]" if purpose == "develop" else "."):
        sys.exit(failure_sentence())
    succeeds([PYTHON, "-m", "compileall", "-q", ROOT / "domino_desktop"])
    for satisfied in {purpose, "play"}:
        (VENV / f"{satisfied}.stamp").write_text(wanted)


def failure_sentence():
    library, version = platform.libc_ver()
    is_old = library == "glibc" and tuple(map(int, version.split(".")[:2])) < OLDEST_GLIBC_ON_ARM
    if platform.machine() == "aarch64" and is_old:
        return (
            "Set-up failed. On ARM, Qt for Python needs glibc 2.39, and this system has "
            f"{version}. Debian 13 and Ubuntu 24.04 are new enough."
        )
    return "Set-up failed. The cause is in pip's message above."


def path_excess(environment):
    packages = f"{environment}/Lib/site-packages/"
    return len(packages) + LONGEST_PATH_IN_QT - WINDOWS_PATH_LIMIT


def allows_long_paths():
    import ctypes

    return bool(ctypes.c_ubyte(ctypes.windll.ntdll.RtlAreLongPathsEnabled()).value)


def fingerprint(root):
    """Covers the folder's name too, since an editable install points at it."""
    digest = hashlib.sha256(os.fsencode(root))
    for pattern in BUILD_INPUTS:
        for path in sorted(root.glob(pattern)):
            digest.update(path.read_bytes())
    return digest.hexdigest()


def make_environment():
    """Debian and Ubuntu leave ensurepip out of Python, so any other pip at hand will do."""
    create = [sys.executable, "-m", "venv", "--clear", VENV]
    if importlib.util.find_spec("ensurepip") and succeeds(create):
        return
    if not succeeds([*create, "--without-pip"]):
        sys.exit(f"The folder {VENV} could not be made. Is the checkout read-only?")
    if not any(succeeds(command) for command in ways_to_get_pip()):
        sys.exit(
            "This Python has no pip. On Debian or Ubuntu, install it with:\n\n"
            "    sudo apt install python3-venv"
        )


def ways_to_get_pip():
    for wheel in sorted(Path("/usr/share/python-wheels").glob("pip-*.whl")):
        yield [PYTHON, wheel / "pip", "install", "--no-index", wheel]
    yield [sys.executable, "-m", "pip", "--python", PYTHON, "install", "pip"]
    if pip := shutil.which("pip3"):
        yield [pip, "--python", PYTHON, "install", "pip"]
    if uv := shutil.which("uv"):
        yield [uv, "pip", "install", "--python", PYTHON, "pip"]


def pip_install(*arguments):
    """Its words go to standard error, so that a command's JSON stays clean."""
    return subprocess.call([*PIP_INSTALL, *arguments], cwd=ROOT, stdout=sys.stderr) == 0


def succeeds(command):
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False


def say(text):
    print(text, file=sys.stderr, flush=True)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
