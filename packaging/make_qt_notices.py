"""Gathers the notices of the code inside Qt: python packaging/make_qt_notices.py QTBASE

QTBASE is the unpacked source of Qt's base module. Each notice is copied as its owner wrote it.
"""

import json
import sys
from pathlib import Path

OUTPUT = Path(__file__).resolve().parent.parent / "resources" / "licences" / "Inside Qt.txt"
SHIPPED = ("qtcore", "qtgui", "qtnetwork", "qtdbus", "qtwaylandcompositor")
"""The modules that the installers carry. Wayland's protocols are listed under its compositor."""
OTHER_SYSTEMS = ("android", "dejayvu")


def entries(source):
    for path in sorted(source.glob("src/**/qt_attribution.json")):
        found = json.loads(path.read_text(encoding="utf-8"), strict=False)
        for entry in found if isinstance(found, list) else [found]:
            if entry["QDocModule"] in SHIPPED and not entry["Id"].startswith(OTHER_SYSTEMS):
                yield path.parent, entry


def listed(entry, key):
    value = entry.get(key + "s", entry.get(key, []))
    return [value] if isinstance(value, str) else value


def licence_files(source, folder, entry):
    """Its own or, as Qt's manual does where it has none, the standard texts."""
    names = (name for name in entry["LicenseId"].split() if name not in ("AND", "OR", "WITH"))
    own = [folder / name for name in listed(entry, "LicenseFile")]
    return own or [source / "LICENSES" / f"{name}.txt" for name in names]


def main(source):
    owners_by_text = {}
    for folder, entry in entries(source):
        files = [folder / name for name in listed(entry, "CopyrightFile")]
        files += licence_files(source, folder, entry)
        text = "\n\n".join(path.read_text(encoding="utf-8").strip("\n") for path in files)
        heading = "\n".join([entry["Name"], *listed(entry, "Copyright")])
        owners_by_text.setdefault(text, []).append(heading)
    parts = ("\n\n".join([*owners, text]) for text, owners in owners_by_text.items())
    OUTPUT.write_text(f"\n\n{'=' * 80}\n\n".join(parts) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
