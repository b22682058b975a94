# PyInstaller's recipe for every platform: one folder, no UPX, and only the parts of Qt in use.
import os
import re
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

import domino_desktop
from domino_desktop.record.dates import DATE_LANGUAGES
from domino_desktop.text.catalogue import LANGUAGES

HERE = Path(SPECPATH)
ICONS = HERE.parent / "icons"
VERSION = domino_desktop.__version__
UNUSED_MODULES = """
    Cython cython domino_desktop.ai.kernel.exports setuptools pkg_resources tkinter unittest
    ssl _ssl _hashlib readline curses lzma _lzma bz2 _bz2 pydoc_data
    numpy.f2py numpy.testing pyqtgraph.examples pyqtgraph.opengl pyqtgraph.jupyter
    PySide6.QtTest PySide6.QtUiTools PySide6.QtQml PySide6.QtQuick PySide6.QtMultimediaWidgets
""".split()
# The date library has words in two hundred languages.
UNUSED_WORDS = re.compile(rf"dateparser\.data\.date_translation_data\.(?!({'|'.join(DATE_LANGUAGES)})$)")
# Sound effects need no media backend, and the game draws without OpenGL.
UNUSED_FILES = re.compile(
    r"(?i)opengl32sw|ffmpeg|(^|/)(lib)?(av(codec|format|util)|sw(resample|scale))"
    r"|Qt6?(Pdf|Qml|Quick|VirtualKeyboard|EglF|Test)|(^|/)(libssl|libcrypto|icuuc\.dll|ucrtbase|api-ms-)"
    r"|plugins/(tls|multimedia|networkinformation|generic|egldevice|xcbgl|wayland-graphics)"
    r"|plugins/imageformats/(?!(lib)?qsvg)|qgtk3|texttospeech_mock|qtvirtualkeyboard"
    r"|(pytz|tzdata)/zoneinfo/(?!UTC$)"
    r"|platforms/(lib)?q(direct2d|eglfs|linuxfb|minimal|vkkhr|vnc)"
    rf"|/translations/qt(?!base_({'|'.join(LANGUAGES)})\.qm)"
)
SYSTEM_FOLDERS = ("/lib/", "/usr/lib/", "/lib64/")
# The libraries that a Linux desktop may well lack. All others of the system's are left to it.
CARRIED = re.compile(r"libxcb-(cursor|icccm|image|keysyms|render-util|util)|libxkbcommon|libffi|libpython|libsqlite")


def wanted(entry):
    name, source, _kind = entry
    name = name.replace("\\", "/")
    of_system = source.startswith(SYSTEM_FOLDERS) and "/" not in name
    return not UNUSED_FILES.search(name) and (not of_system or CARRIED.match(name))


def version_resource():
    from PyInstaller.utils.win32 import versioninfo as v

    numbers = (*map(int, VERSION.split(".")), 0)
    words = {
        "ProductName": "Domino Desktop",
        "FileDescription": "Domino Desktop",
        "CompanyName": "Domino Desktop",
        "ProductVersion": VERSION,
        "FileVersion": VERSION,
    }
    table = v.StringTable("040904B0", [v.StringStruct(*pair) for pair in words.items()])
    language = v.VarFileInfo([v.VarStruct("Translation", [0x409, 1200])])
    return v.VSVersionInfo(v.FixedFileInfo(numbers, numbers), [v.StringFileInfo([table]), language])


found = Analysis(
    [str(HERE / "launcher.py")],
    datas=[*collect_data_files("domino_desktop"), (str(Path(DISTPATH).parent / "licences"), "domino_desktop/resources/licences")],
    hiddenimports=["domino_desktop.ai.compiled", *collect_submodules("domino_desktop")],
    excludes=UNUSED_MODULES,
)
code = PYZ([module for module in found.pure if not UNUSED_WORDS.match(module[0])])
common = {"exclude_binaries": True, "upx": False}
if sys.platform == "darwin":
    # With an identity, PyInstaller signs every binary, for the hardened runtime.
    common["codesign_identity"] = os.environ.get("SIGN_IDENTITY") or None
if sys.platform == "win32":
    common |= {"icon": str(ICONS / "app.ico"), "version": version_resource()}
    programs = [
        EXE(code, found.scripts, name="Domino Desktop", console=False, **common),
        EXE(code, found.scripts, name="domino-desktop", console=True, **common),
    ]
else:
    windowed = sys.platform == "darwin"
    programs = [EXE(code, found.scripts, name="domino-desktop", console=not windowed, **common)]
files = list(filter(wanted, [*found.binaries, *found.datas]))
if not any("texttospeech_" in name for name, _source, _kind in files):
    sys.exit("Qt's plug-ins for reading aloud were left out.")
folder = COLLECT(*programs, files, name="domino-desktop", upx=False)
if sys.platform == "darwin":
    sys.path.insert(0, str(HERE))
    from file_kinds import FILE_KINDS
    from words import WORDS

    kinds = {f"app.domino-desktop.{kind.mac_name}": (WORDS[kind.key], kind.ending) for kind in FILE_KINDS}
    BUNDLE(
        folder,
        name="Domino Desktop.app",
        icon=str(ICONS / "app.icns"),
        bundle_identifier="app.domino-desktop",
        version=VERSION,
        info_plist={
            "CFBundleVersion": VERSION,
            "LSMinimumSystemVersion": os.environ["MACOSX_DEPLOYMENT_TARGET"],
            "LSApplicationCategoryType": "public.app-category.board-games",
            "CFBundleLocalizations": [code.replace("_", "-") for code in LANGUAGES],
            "CFBundleDocumentTypes": [
                {"CFBundleTypeName": name, "CFBundleTypeRole": "Viewer", "LSHandlerRank": "Owner", "LSItemContentTypes": [kind]}
                for kind, (name, _ending) in kinds.items()
            ],
            "UTExportedTypeDeclarations": [
                {"UTTypeIdentifier": kind, "UTTypeConformsTo": ["public.plain-text"], "UTTypeTagSpecification": {"public.filename-extension": [ending]}}
                for kind, (_name, ending) in kinds.items()
            ],
        },
    )
