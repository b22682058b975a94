"""What every platform's build does: pinned tools, the wheel, and PyInstaller."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
PINS = ROOT / "packaging" / "pins" / "installers.txt"
ICONS = ROOT / "packaging" / "icons"
BUILD, DIST = ROOT / "build" / "installers", ROOT / "dist"
VERSION = re.search(r'__version__ = "(.+)"', (ROOT / "domino_desktop/__init__.py").read_text())[1]


def run(*command, **options):
    return subprocess.run(list(map(str, command)), check=True, **options)


def output(*command, **options):
    return run(*command, stdout=subprocess.PIPE, text=True, **options).stdout


def fresh(folder):
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def need_packages(*packages):
    """From Debian or Ubuntu, with Qt's libraries and the compiler."""
    run(sys.executable, ROOT / "packaging/system_packages.py", *packages)


def tools():
    """A Python with the pinned tools and the project's wheel. Returns it, and the wheel."""
    folder = BUILD / "tools"
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not python.exists():
        run(sys.executable, "-m", "venv", folder)
    install = (python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    run(*install, "--require-hashes", "-r", PINS)
    wheels = fresh(BUILD / "wheel")
    output(
        python, "-m", "build", "--no-isolation", "--outdir", wheels, ROOT, stderr=subprocess.STDOUT
    )
    (wheel,) = wheels.glob("*.whl")
    run(*install, "--no-deps", "--force-reinstall", wheel)
    run(python, "-c", "import domino_desktop.ai.compiled", cwd=BUILD)
    DIST.mkdir(exist_ok=True)
    return python, wheel


def freeze(python, name):
    """`python` calls a Python that has the project. Returns the folder of what it froze."""
    work = fresh(BUILD / name)
    python(HERE / "licences.py", work / "licences")
    places = ("--distpath", work / "frozen", "--workpath", work / "work")
    python("-m", "PyInstaller", "--noconfirm", "--log-level", "WARN", *places, HERE / "freeze.spec")
    return work / "frozen"


def words(python):
    """The installers' own words, by key and then by language."""
    return json.loads(output(python, HERE / "words.py", cwd=BUILD))
