"""Files that are whole or absent whenever the power goes, and damaged files put out of the way.

Every file that the product writes, renames or deletes goes through here.
"""

import errno
import os
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

_PAUSES = (0.01, 0.02, 0.04, 0.08, 0.15, 0.3, 0.4)
"""Seconds between tries, a second in all."""
_HELD_ON_WINDOWS = (5, 32, 33)
"""Access denied, and the sharing and lock violations."""


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` once it is all on disk. Raises `OSError`."""
    if path.exists() and not path.is_file():
        # A pipe or a device cannot be replaced, and a folder is refused with the system's words.
        with path.open("wb") as file:
            yield file
        return
    path = Path(os.path.realpath(path)) if path.is_symlink() else path
    path.parent.mkdir(parents=True, exist_ok=True)
    # One draft name for each file, so that the draft left by a crash is reused and not piled up.
    draft = path.with_name(f".{path.name[:60]}.part")
    try:
        with draft.open("wb") as file:
            yield file
            file.flush()
            _flush_to_disk(file.fileno())
        if os.name == "posix":
            with suppress(OSError):
                shutil.copymode(path, draft)
        rename_file(draft, path)
    except BaseException as error:
        with suppress(OSError):
            _patiently(draft.unlink)
        if isinstance(error, MemoryError):
            raise out_of_memory() from None
        raise


def write_file(path: Path, data: bytes) -> None:
    """Raises `OSError`, and then `path` is as it was."""
    with replacing(path) as file:
        file.write(data)


def out_of_memory() -> OSError:
    """For a file whose contents could not be made."""
    return OSError(errno.ENOMEM, os.strerror(errno.ENOMEM))


def rename_file(path: Path, target: Path) -> Path:
    """Takes the place of any file at `target`, and returns `target`. Raises `OSError`."""
    _patiently(lambda: path.replace(target))
    _sync_folder(target.parent)
    return target


def remove_file(path: Path) -> bool:
    """Removes it for good, and says whether it was there. Raises `OSError`."""
    try:
        _patiently(path.unlink)
    except OSError:
        if os.path.lexists(path):
            raise
        return False
    _sync_folder(path.parent)
    return True


def read_start(path: Path, limit: int) -> bytes:
    """At most `limit` + 1 bytes: one more than the limit shows that the file is over it."""
    with path.open("rb") as file:
        return file.read(limit + 1)


def aside_name(path: Path) -> Path:
    """An unused name beside `path` for keeping it as it is."""
    stem = f"{path.name}.damaged-{time.strftime('%Y%m%d-%H%M%S')}"
    names = (path.with_name(stem if n == 1 else f"{stem}.{n}") for n in count(1))
    return next(name for name in names if not os.path.lexists(name))


def _patiently(change: Callable[[], object]) -> None:
    """A virus scanner or an indexer may hold a new file for a moment."""
    for pause in _PAUSES:
        try:
            change()
        except OSError as error:
            held = getattr(error, "winerror", None) in _HELD_ON_WINDOWS
            if not (held or error.errno in (errno.EACCES, errno.EBUSY)):
                raise
            time.sleep(pause)
        else:
            return
    change()


def _flush_to_disk(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # There, `fsync` stops at the drive's cache. Some network disks refuse the full flush.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _sync_folder(folder: Path) -> None:
    """Makes a rename durable, where the system can sync a folder."""
    if os.name != "posix":
        return
    try:
        descriptor = os.open(folder, os.O_RDONLY)
    except PermissionError:  # A drop box can be written to, and not listed.
        return
    try:
        _flush_to_disk(descriptor)
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.ENOTSUP):
            raise
    finally:
        os.close(descriptor)
