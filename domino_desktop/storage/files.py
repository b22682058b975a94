"""Files that are whole or absent whenever the power goes, and damaged files put out of the way."""

import errno
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` once it is all on disk. Raises `OSError`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # One draft name for each file, so that the draft left by a crash is reused and not piled up.
    draft = path.with_name(f".{path.name[:60]}.part")
    try:
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    _sync_folder(path.parent)


def write_file(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


def remove_file(path: Path) -> None:
    """Removes it for good, if it is there. Raises `OSError`."""
    if os.path.lexists(path):
        path.unlink()
        _sync_folder(path.parent)


def read_start(path: Path, limit: int) -> bytes:
    """At most `limit` + 1 bytes: one more than the limit shows that the file is over it."""
    with path.open("rb") as file:
        return file.read(limit + 1)


def aside_name(path: Path) -> Path:
    """An unused name beside `path` for keeping it as it is."""
    stem = f"{path.name}.damaged-{time.strftime('%Y%m%d-%H%M%S')}"
    names = (path.with_name(stem if n == 1 else f"{stem}.{n}") for n in count(1))
    return next(name for name in names if not os.path.lexists(name))


def _sync_folder(folder: Path) -> None:
    """Makes a rename durable, where the system can sync a folder."""
    if os.name != "posix":
        return
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.ENOTSUP):
            raise
    finally:
        os.close(descriptor)
