"""Copies the notices of all that is frozen into a folder. It runs under the Python being frozen."""

import json
import sys
import sysconfig
from importlib.metadata import distribution
from pathlib import Path

CARRIED = ("numpy", "pyqtgraph", "platformdirs", "tqdm", "colorama", "pyinstaller",
           "msgspec", "tomli-w", "dateparser", "python-dateutil", "pytz",
           "regex", "tzlocal", "tzdata")  # fmt: skip
DEBIAN = ("libxcb-cursor0", "libxcb-icccm4", "libxcb-image0", "libxcb-keysyms1", "libxcb-util1",
          "libxcb-render-util0", "libxkbcommon0", "libffi8", "libsqlite3-0")  # fmt: skip


def notices():
    homes = Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))
    yield "Python", [path for home in homes for path in home.glob("LICENSE*.txt")][:1]
    for name in CARRIED:
        files = distribution(name).files
        kept = (file for file in files if file.name.upper().startswith(("LICEN", "COPYING")))
        yield name, [Path(file.locate()) for file in kept]
    for package in DEBIAN if sys.platform == "linux" else ():
        yield package, list(Path("/usr/share/doc").glob(f"{package}/copyright"))
    for record in Path(sys.base_prefix).glob("conda-meta/*.json"):
        package = json.loads(record.read_text())
        if package["name"] in ("libffi", "libzlib", "libexpat", "vc14_runtime"):
            folder = Path(package["extracted_package_dir"], "info", "licenses")
            yield package["name"], [path for path in folder.rglob("*") if path.is_file()]


def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    for name, paths in notices():
        if paths:
            (folder / f"{name}.txt").write_bytes(b"\n\n".join(map(Path.read_bytes, paths)))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
