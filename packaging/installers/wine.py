"""A Windows Python under wine, with the project in it, and prefixes that can run the result."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from contextlib import contextmanager
from pathlib import Path

from common import BUILD, PINS, ROOT, fresh, need_packages, output, run

WINE, SERVER = "/usr/lib/wine/wine64", "/usr/lib/wine/wineserver"
PYTHON_HOME = BUILD / "windows-python"
PYTHON_PIN = "python=3.11"
COMPILER = "x86_64-w64-mingw32-gcc"


@contextmanager
def display():
    """Starts an X server with a window manager, and gives its name."""
    need_packages("xvfb", "openbox", "xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1500x900x24"]
    quiet = {"stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **quiet) as server:
        name = f":{server.stdout.readline().strip()}"
        manager = subprocess.Popen(["openbox"], env=os.environ | {"DISPLAY": name}, **quiet)
        try:
            yield name
        finally:
            manager.terminate()
            server.terminate()


class Prefix:
    """It gets two libraries that Windows has and wine lacks. Neither is ever shipped."""

    def __init__(self, folder, screen):
        self.drive = fresh(folder) / "drive_c"
        self.environment = os.environ | {
            "DISPLAY": screen,
            "WINEPREFIX": str(folder),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=;winemenubuilder.exe=",
        }
        self.environment.pop("DOMINO_DESKTOP_HOME", None)
        self.run("wineboot", "--init")
        self.run("winecfg", "-v", "win10")
        self.wait()
        system = self.drive / "windows/system32"
        shutil.copy(PYTHON_HOME / "ucrtbase.dll", system)
        self.environment["WINEDLLOVERRIDES"] += ";ucrtbase=n,b"
        qt = output(
            "x86_64-w64-mingw32-objdump",
            "-p",
            PYTHON_HOME / "Lib/site-packages/PySide6/Qt6Core.dll",
        )
        names = set(re.findall(r"\b(ucnv_\w+|UCNV_\w+)", qt))
        source = "".join(
            f"__declspec(dllexport) void *{name}() {{ return 0; }}\n" for name in names
        )
        run(COMPILER, "-shared", "-xc", "-", "-o", system / "icuuc.dll", input=source.encode())

    def start(self, *command):
        """Its output is piped, since Python dies under wine if that goes to a file."""
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        arguments = [WINE, *map(str, command)]
        return subprocess.Popen(
            arguments, env=self.environment, cwd=BUILD, text=True, errors="replace", **pipes
        )

    def run(self, *command):
        process = self.start(*command)
        said = process.communicate()[0]
        if process.returncode:
            sys.exit(f"{said}\n{command[0]} failed under wine with status {process.returncode}")
        return said

    def wait(self):
        run(SERVER, "--wait", env=self.environment)


def on_windows(path):
    return "Z:" + str(path).replace("/", "\\") if isinstance(path, Path) else path


def windows_python(python, wheel):
    need_packages("wine", "wine64", "gcc-mingw-w64-x86-64-win32")
    packages = PYTHON_HOME / "Lib/site-packages"
    if not (packages / "PySide6").exists():
        if not shutil.which("micromamba"):
            sys.exit("Building under wine needs micromamba, to fetch a Python for Windows.")
        place = ("-p", PYTHON_HOME, "--platform", "win-64")
        run("micromamba", "create", "-qy", *place, "-c", "conda-forge", PYTHON_PIN)
        shutil.rmtree(PYTHON_HOME / "lib", ignore_errors=True)
        # pip reads markers for the machine that it runs on, so they are settled here.
        pins = re.sub(r" ; sys_platform == 'win32'", "", PINS.read_text())
        pins = pins.replace("python_full_version < '3.12'", "os_name != ''").replace(
            "python_full_version >= '3.12'", "os_name == ''"
        )
        (BUILD / "windows-pins.txt").write_text(pins)
        target = ("--platform", "win_amd64", "--python-version", "3.11", "--only-binary=:all:")
        options = ("--quiet", "--upgrade", "--no-deps", "--no-compile", "--target", packages)
        run(python, "-m", "pip", "install", *target, *options, "-r", BUILD / "windows-pins.txt")
    shutil.rmtree(packages / "domino_desktop", ignore_errors=True)
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(
            packages, [name for name in archive.namelist() if not name.endswith(".so")]
        )
    script = "import sys, runpy, pathlib; runpy.run_path(sys.argv[1])['write_c'](pathlib.Path('c'))"
    run(python, "-c", script, ROOT / "packaging/build_kernel.py", cwd=BUILD)
    sources = (BUILD / "c/compiled.c", PYTHON_HOME / "python311.dll")
    flags = ("-shared", "-O3", "-s", "-DMS_WIN64", f"-I{PYTHON_HOME}/include")
    run(COMPILER, *flags, *sources, "-o", packages / "domino_desktop/ai/compiled.pyd")
