"""Builds the .deb and the archive, on Debian or Ubuntu: python3 packaging/installers/linux.py"""

import gzip
import platform
import re
import shutil
import time
from email.utils import formatdate
from functools import partial
from xml.sax.saxutils import escape

from common import (
    BUILD,
    DIST,
    HERE,
    ICONS,
    VERSION,
    freeze,
    fresh,
    need_packages,
    output,
    run,
    tools,
    words,
)
from file_kinds import FILE_KINDS

DEBIAN_HAS = re.compile(r"libxcb-|libxkbcommon|libffi|libsqlite")
"""Libraries that the archive carries, and the package depends on instead."""
MAINTAINER = "Domino Desktop <domino-desktop@packages.invalid>"


def put(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    data = text.encode()
    path.write_bytes(gzip.compress(data, mtime=0) if path.suffix == ".gz" else data)


def in_keys(key, by_language):
    return "\n".join(
        f"{key}{f'[{code}]' * (code != 'en')}={text}" for code, text in by_language.items()
    )


def in_tags(tag, by_language):
    marks = {code: f' xml:lang="{code}"' * (code != "en") for code in by_language}
    return "\n  ".join(
        f"<{tag}{marks[c]}>{escape(text)}</{tag}>" for c, text in by_language.items()
    )


def mime_entry(kind, titles):
    magic = '<magic><match type="string" offset="0" value="Dominoes record"/></magic>'
    return f""" <mime-type type="{kind.mime_type}">
  {in_tags("comment", titles)}
  <sub-class-of type="text/plain"/>
  <icon name="domino-desktop"/>
  <glob pattern="*.{kind.ending}"/>{magic * (kind.ending == "domino")}
 </mime-type>"""


def binaries(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())
    return [path for path in files if path.read_bytes()[:4] == b"\x7fELF"]


def dependencies(root, program):
    """As dpkg works them out from the symbols that are used."""
    put(root.parent / "control", "Source: domino-desktop\n")
    private = {f"-l{path.parent}" for path in binaries(program)}
    options = ("-O", "--ignore-missing-info", "--warnings=0", *private)
    found = output("dpkg-shlibdeps", *options, *binaries(program), cwd=root.parent.parent)
    return found.partition("=")[2].strip()


def package(frozen, said):
    root = fresh(BUILD / "deb" / "debian" / "domino-desktop")
    program = shutil.copytree(frozen, root / "usr/lib/domino-desktop", symlinks=True)
    for path in (program / "_internal").iterdir():
        if DEBIAN_HAS.match(path.name):
            path.unlink()
    (root / "usr/bin").mkdir()
    (root / "usr/bin/domino-desktop").symlink_to("../lib/domino-desktop/domino-desktop")
    (root / "DEBIAN").mkdir()
    values = {
        "version": VERSION,
        "maintainer": MAINTAINER,
        "day": time.strftime("%Y-%m-%d"),
        "date": formatdate(),
        "architecture": output("dpkg", "--print-architecture").strip(),
        "size": output("du", "-sk", root).split()[0],
        "depends": dependencies(root, program),
        "generic_names": in_keys("GenericName", said["Dominoes"]),
        "comments": in_keys("Comment", said["Summary"]),
        "summaries": in_tags("summary", said["Summary"]),
        "mime_entries": "\n".join(mime_entry(kind, said[kind.key]) for kind in FILE_KINDS),
        "mime_types": ";".join(kind.mime_type for kind in FILE_KINDS),
        "media_types": "".join(f"<mediatype>{kind.mime_type}</mediatype>" for kind in FILE_KINDS),
    }
    for name, place in {
        "control": "DEBIAN/control",
        "desktop": "usr/share/applications/domino-desktop.desktop",
        "mime.xml": "usr/share/mime/packages/domino-desktop.xml",
        "metainfo.xml": "usr/share/metainfo/app.domino_desktop.DominoDesktop.metainfo.xml",
        "overrides": "usr/share/lintian/overrides/domino-desktop",
        "changelog": "usr/share/doc/domino-desktop/changelog.gz",
        "copyright": "usr/share/doc/domino-desktop/copyright",
    }.items():
        put(root / place, (HERE / "debian" / name).read_text().format_map(values))
    for picture in ICONS.glob("*.png"):
        folder = root / f"usr/share/icons/hicolor/{picture.stem}x{picture.stem}/apps"
        folder.mkdir(parents=True)
        shutil.copy(picture, folder / "domino-desktop.png")
    for path in root.rglob("*"):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == program / "domino-desktop" else 0o644)
    deb = DIST / f"domino-desktop_{VERSION}_{values['architecture']}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, deb)


def main():
    need_packages("binutils", "dpkg-dev", "xz-utils", "libcups2", "libspeechd2")
    python, _wheel = tools()
    frozen = freeze(partial(run, python, cwd=BUILD), "linux") / "domino-desktop"
    # NumPy's own libraries were altered after linking, and stripping them breaks them.
    run(
        "strip",
        "--strip-unneeded",
        *(
            path
            for path in binaries(frozen / "_internal")
            if "numpy" not in str(path.relative_to(frozen))
        ),
    )
    archive = DIST / f"domino-desktop-{VERSION}-linux-{platform.machine()}.tar.xz"
    run(
        "tar",
        "--owner=0",
        "--group=0",
        "-I",
        "xz -T0",
        "-cf",
        archive,
        "-C",
        frozen.parent,
        frozen.name,
    )
    package(frozen, words(python))


if __name__ == "__main__":
    main()
