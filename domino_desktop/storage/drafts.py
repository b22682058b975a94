"""Work in progress, each piece in a file of its own, which is never overwritten unseen."""

import hashlib
import re
from collections.abc import Iterator
from pathlib import Path

from domino_desktop.storage.files import aside_name, read_start, rename_file, write_file
from domino_desktop.storage.folders import data_folder
from domino_desktop.storage.notices import Notice, Topic, cause_of

PACK = "teaching/draft.dominolesson"
POSITION = "drafts/position.json"
SIZE_LIMIT = 2_000_000
"""In bytes."""
_FOLDERS = ("drafts", "teaching")
"""Under the data folder. A backup carries the files in these."""
_NAME = re.compile(
    rf"(?:{'|'.join(_FOLDERS)})/(?!(?i:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))\w[\w ~.-]{{0,120}}\w"
)
"""Safe on every system, and never outside those folders."""


class DraftFile:
    """One editor's hold on a draft."""

    def __init__(self, name: str, folder: Path | None = None) -> None:
        self.path = (folder or data_folder()) / name
        self._seen = b""

    def read(self) -> bytes:
        """Empty if there is no draft. Raises `OSError`."""
        self._seen = _contents(self.path)
        return self._seen

    def write(self, data: bytes) -> tuple[Notice, ...]:
        """What came into the file since it was last read or written here is kept beside it."""
        notices = []
        try:
            if (found := _contents(self.path)) not in (b"", self._seen, data):
                write_file(kept := _beside(self.path, found), found)
                notices.append(Notice(Topic.DRAFT_KEPT, kept))
            write_file(self.path, data)
            self._seen = data
        except OSError as error:
            notices.append(Notice(Topic.DRAFT_NOT_SAVED, self.path, cause_of(error)))
        return tuple(notices)

    def set_aside(self) -> tuple[Notice, ...]:
        """For a draft that cannot be understood."""
        try:
            return (Notice(Topic.DRAFT_DAMAGED, rename_file(self.path, aside_name(self.path))),)
        except OSError as error:
            return (Notice(Topic.DATA_UNREADABLE, self.path, cause_of(error)),)


def every_draft(folder: Path) -> Iterator[tuple[str, bytes]]:
    """Each one's name and contents. Raises `OSError`."""
    for path in sorted(path for inner in _FOLDERS for path in (folder / inner).glob("*")):
        name = path.relative_to(folder).as_posix()
        if _NAME.fullmatch(name) and path.is_file() and path.stat().st_size <= SIZE_LIMIT:
            yield name, _contents(path)


def add_draft(folder: Path, name: str, data: bytes) -> Path | None:
    """Puts it under its name or, if another draft has that, beside it. None if it is here already.

    Raises `OSError`, or `ValueError` for a name or a size that no draft has.
    """
    if not _NAME.fullmatch(name) or len(data) > SIZE_LIMIT:
        raise ValueError(name)
    places = (folder / name, _beside(folder / name, data))
    found = [_contents(path) for path in places]
    if data in found:
        return None
    write_file(path := places[bool(found[0])], data)
    return path


def _beside(path: Path, data: bytes) -> Path:
    stem = path.stem.partition("~")[0]
    return path.with_stem(f"{stem}~{hashlib.sha256(data).hexdigest()[:8]}")


def _contents(path: Path) -> bytes:
    try:
        return read_start(path, SIZE_LIMIT)
    except (FileNotFoundError, NotADirectoryError):
        return b""
