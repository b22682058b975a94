"""A teacher's loop: lesson packs, class lists, the work that pupils hand in, and its marks."""

import os
from pathlib import Path

PACK_SUFFIX = ".dominolesson"
CLASS_SUFFIX = ".dominoclass"
WORK_SUFFIX = ".dominowork"
SUFFIXES = (PACK_SUFFIX, CLASS_SUFFIX, WORK_SUFFIX)


def is_folder(path: Path) -> bool:
    """`Path.is_dir` raises for a name that is too long, or a place that may not be read."""
    return os.path.isdir(path)  # noqa: PTH112
