"""Until 1.2.1 a profile was known by its name. These ids stand for such names in one folder.

They prove nothing about who someone is, so no backup carries them.
"""

import json
import re
import zlib
from collections.abc import Mapping
from typing import Any

_PREFIX = "name-"
FIRST_PROFILE = f"{_PREFIX}first"
"""Whoever played first. Release 1.0 had no profiles."""


def id_for_name(name: str) -> str:
    return f"{_PREFIX}{zlib.crc32(name.encode(errors='replace')):08x}"


def with_ids(settings: dict[str, Any], ids: Mapping[str, str]) -> Any:
    """The settings, with a profile's own id wherever one of these stood for it."""
    pattern = f"{_PREFIX}[0-9a-f]{{8}}|{FIRST_PROFILE}"
    return json.loads(re.sub(pattern, lambda old: ids.get(old[0], old[0]), json.dumps(settings)))


def stands_for_a_name(profile: str) -> bool:
    return profile.startswith(_PREFIX)
