"""Fails if a binary needs a newer macOS than we state: python macos_versions.py FOLDER 15.0"""

import struct
import sys
from pathlib import Path

_THIN, _UNIVERSAL = b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"
_VERSION_AT = {0x24: 8, 0x32: 12}
"""Where LC_VERSION_MIN_MACOSX and LC_BUILD_VERSION hold the least version."""


def least_versions(data, start=0):
    """One for each architecture in a Mach-O file, and none for any other file."""
    if data[start : start + 4] == _UNIVERSAL:
        for index in range(struct.unpack_from(">I", data, 4)[0]):
            yield from least_versions(data, struct.unpack_from(">I", data, 16 + 20 * index)[0])
    elif data[start : start + 4] == _THIN:
        at = start + 32
        for _ in range(struct.unpack_from("<I", data, start + 16)[0]):
            kind, size = struct.unpack_from("<II", data, at)
            if kind in _VERSION_AT:
                _patch, minor, major = struct.unpack_from("<BBH", data, at + _VERSION_AT[kind])
                yield major, minor
            at += size


def too_new(folder, stated):
    for path in sorted(folder.rglob("*")):
        if path.is_file() and not path.is_symlink():
            needed = max(least_versions(path.read_bytes()), default=stated)
            if needed > stated:
                yield f"{path.relative_to(folder)} needs macOS {needed[0]}.{needed[1]}"


if __name__ == "__main__":
    faults = list(too_new(Path(sys.argv[1]), tuple(map(int, sys.argv[2].split(".")))))
    sys.exit("\n".join(faults) or 0)
