"""Until 1.2.1 a profile was known by its name. These ids stand for such names in one folder.

They prove nothing about who someone is, so no backup carries them.
"""

import zlib

_PREFIX = "name-"
FIRST_PROFILE = f"{_PREFIX}first"
"""Whoever played first. Release 1.0 had no profiles."""


def id_for_name(name: str) -> str:
    return f"{_PREFIX}{zlib.crc32(name.encode(errors='replace')):08x}"


def stands_for_a_name(profile: str) -> bool:
    return profile.startswith(_PREFIX)
