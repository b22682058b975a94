"""Builds the Setup program and the portable zip, on Windows or under wine.

python packaging/installers/windows.py

SIGN_COMMAND, if set, is a command that signs the file given as its last argument.
"""

import os
import shlex
import shutil
import zipfile
from functools import partial
from pathlib import Path

from common import BUILD, DIST, HERE, ICONS, VERSION, freeze, need_packages, run, tools, words

NSIS_LANGUAGES = {
    "en": "English",
    "es": "Spanish",
    "pt_BR": "PortugueseBR",
    "fr": "French",
    "ru": "Russian",
}
SETUP = DIST / f"Domino-Desktop-{VERSION}-Setup.exe"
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


def sign(path):
    if command := os.environ.get("SIGN_COMMAND"):
        run(*shlex.split(command), path)


def main():
    if os.name != "nt":
        need_packages("gcc", "libc6-dev")
    python, wheel = tools()
    native = os.name == "nt"
    frozen = (
        freeze(partial(run, python, cwd=BUILD), "windows")
        if native
        else freeze_under_wine(python, wheel)
    )
    frozen /= "domino-desktop"
    for program in frozen.glob("*.exe"):
        sign(program)
    lines = [f'!insertmacro MUI_LANGUAGE "{name}"' for name in NSIS_LANGUAGES.values()]
    for key, by_language in words(python).items():
        for code, name in NSIS_LANGUAGES.items():
            lines.append(f'LangString {key} ${{LANG_{name.upper()}}} "{by_language[code]}"')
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
    run(
        makensis(),
        "-V2",
        *(f"-D{key}={value}" for key, value in values.items()),
        HERE / "setup.nsi",
    )
    sign(SETUP)
    with zipfile.ZipFile(PORTABLE, "w", zipfile.ZIP_DEFLATED) as archive:
        for path in sorted(frozen.rglob("*")):
            archive.write(path, "Domino Desktop" / path.relative_to(frozen))


if __name__ == "__main__":
    main()
