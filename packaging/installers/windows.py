"""Builds the Setup program, the MSI and the portable zip, on Windows or under wine.

python packaging/installers/windows.py

It signs every binary if SIGN_COMMAND is set: see signing.py.
"""

import os
import shutil
import sys
import zipfile
from functools import partial
from pathlib import Path

from common import (
    BUILD,
    DIST,
    HERE,
    ICONS,
    VERSION,
    freeze,
    fresh,
    need_packages,
    run,
    tools,
    words,
)
from file_kinds import FILE_KINDS
from msi import build_msi
from signing import sign, signs

NSIS_LANGUAGES = {
    "en": "English",
    "es": "Spanish",
    "pt_BR": "PortugueseBR",
    "fr": "French",
    "ru": "Russian",
}
BINARIES = (".exe", ".dll", ".pyd")
SETUP = DIST / f"Domino-Desktop-{VERSION}-Setup.exe"
MSI = DIST / f"Domino-Desktop-{VERSION}.msi"
PORTABLE = DIST / f"Domino-Desktop-{VERSION}-portable.zip"


def freeze_under_wine(python, wheel):
    import wine

    wine.windows_python(python, wheel)
    with wine.display() as screen:
        prefix = wine.Prefix(BUILD / "prefix", screen)
        prefix.environment["WINEPATH"] = wine.on_windows(wine.PYTHON_HOME / "Library/bin")

        def call(*arguments):
            prefix.run(wine.PYTHON_HOME / "python.exe", *map(wine.on_windows, arguments))

        return freeze(call, "windows")


def makensis():
    if os.name != "nt":
        need_packages("nsis")
        return "makensis"
    usual = Path(os.environ["PROGRAMFILES(X86)"], "NSIS", "makensis.exe")
    if not shutil.which("makensis") and not usual.exists():
        run("choco", "install", "nsis", "--yes", "--no-progress")
    return shutil.which("makensis") or usual


def with_signed_plug_ins(program, target):
    """A copy of NSIS, since the Setup program unpacks and loads some of its libraries."""
    home = Path(program).parent if os.name == "nt" else Path("/usr/share/nsis")
    copy = shutil.copytree(home, fresh(BUILD / "nsis"), dirs_exist_ok=True)
    sign(*(copy / "Plugins" / target / name for name in ("System.dll", "nsDialogs.dll")))
    os.environ["NSISDIR"] = str(copy)
    return copy / "makensis.exe" if os.name == "nt" else program


def main():
    if os.name != "nt":
        need_packages()
    python, wheel = tools()
    native = os.name == "nt"
    frozen = (
        freeze(partial(run, python, cwd=BUILD), "windows")
        if native
        else freeze_under_wine(python, wheel)
    )
    frozen /= "domino-desktop"
    sign(*(path for path in sorted(frozen.rglob("*")) if path.suffix.lower() in BINARIES))
    lines = [f'!insertmacro MUI_LANGUAGE "{name}"' for name in NSIS_LANGUAGES.values()]
    said = words(python)
    for key, by_language in said.items():
        for code, name in NSIS_LANGUAGES.items():
            lines.append(f'LangString {key} ${{LANG_{name.upper()}}} "{by_language[code]}"')
    calls = (
        f'!insertmacro ${{DO}} .{kind.ending} DominoDesktop.{kind.key} "$({kind.key})"'
        for kind in FILE_KINDS
    )
    lines += ["!macro ForEachFileKind DO", *calls, "!macroend"]
    (BUILD / "words.nsh").write_text("\n".join(lines) + "\n", encoding="utf-8-sig")
    values = {
        "VERSION": VERSION,
        "FROZEN": frozen,
        "OUTPUT": SETUP,
        "ICON": ICONS / "app.ico",
        "WORDS": BUILD / "words.nsh",
    }
    # NSIS for Windows comes with only the 32-bit stub, which installs a 64-bit program as well.
    values["TARGET"] = "x86-unicode" if native else "amd64-unicode"
    compiler = makensis()
    if signs():
        compiler = with_signed_plug_ins(compiler, values["TARGET"])
        values["SIGN"] = f'"{sys.executable}" "{HERE / "signing.py"}"'
    run(
        compiler,
        "-V2",
        *(f"-D{key}={value}" for key, value in values.items()),
        HERE / "setup.nsi",
    )
    build_msi(frozen, {key: titles["en"] for key, titles in said.items()}, MSI)
    sign(SETUP, MSI)
    with zipfile.ZipFile(PORTABLE, "w", zipfile.ZIP_DEFLATED) as archive:
        for path in sorted(frozen.rglob("*")):
            archive.write(path, "Domino Desktop" / path.relative_to(frozen))


if __name__ == "__main__":
    main()
