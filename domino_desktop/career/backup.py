"""The backup file: all that is kept, as lines under gzip. It is written a slice at a time."""

import gzip
import json
import zlib
from collections.abc import Generator, Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

from domino_desktop.career.store import Store
from domino_desktop.record.decoding import SIZE_LIMIT
from domino_desktop.storage.database import TROUBLE
from domino_desktop.storage.entries import NewerDataError
from domino_desktop.storage.files import replacing
from domino_desktop.storage.notices import cause_of
from domino_desktop.storage.progress_kinds import KINDS
from domino_desktop.storage.settings import Settings
from domino_desktop.storage.settings_versions import VERSION as SETTINGS_VERSION
from domino_desktop.text import _

SUFFIX = ".dominobackup"
VERSION = 2
TOTAL_LIMIT = 2_000_000_000
"""Bytes once unpacked, or about half a million matches."""
_SIGNATURE = b"Domino Desktop backup "
_LINE_LIMIT = 2 * SIZE_LIMIT
_DAMAGE = (OSError, EOFError, zlib.error, ValueError, RecursionError)


class BackupError(Exception):
    """Its text is a sentence for the player."""


def backing_up(store: Store, path: Path, settings: Settings) -> Generator[None, None, int]:
    """Returns the number of matches. Raises `BackupError`, and then `path` is as it was."""
    count = 0
    try:
        with replacing(path) as file, gzip.GzipFile("", "wb", 4, file) as packed:
            packed.write(_SIGNATURE + b"%d\n" % VERSION)
            packed.write(line_of("settings", {"version": SETTINGS_VERSION, **asdict(settings)}))
            for name, kind in KINDS.items():
                for entry in store.progress(kind):
                    packed.write(line_of(name, asdict(entry)))
                    yield
            for kept in store.every_match():
                packed.write(line_of("match", kept._asdict()))
                count += 1
                yield
            packed.write(line_of("end", count))
    except NewerDataError:
        sentence = _("Your history comes from a newer release. Back it up with that release.")
        raise BackupError(sentence) from None
    except TROUBLE as error:
        sentence = _("The backup {path} could not be made: {cause}.")
        raise BackupError(sentence.format(path=path, cause=cause_of(error))) from None
    return count


def line_of(kind: str, value: object) -> bytes:
    text = json.dumps([kind, value]).encode()
    return b"%08x %s\n" % (zlib.crc32(text), text)


def read_backup(path: Path) -> Iterator[tuple[object, Any, float]]:
    """Each line's kind and value, and the share of the file read. Nothing in them is checked.

    It stops at the first line that is damaged, since nothing after that can be unpacked.
    Raises `BackupError` before the first line, or not at all.
    """
    try:
        size, file = path.stat().st_size, path.open("rb")
    except OSError as error:
        sentence = _("The backup {path} could not be read: {cause}.")
        raise BackupError(sentence.format(path=path, cause=cause_of(error))) from None
    with file, gzip.GzipFile(fileobj=file) as packed:
        _check_signature(packed, path)
        try:
            while (line := packed.readline(_LINE_LIMIT)) and packed.tell() <= TOTAL_LIMIT:
                if int(line[:8], 16) != zlib.crc32(line[9:-1]):
                    return
                kind, value = json.loads(line[9:])
                yield kind, value, file.tell() / max(size, 1)
        except (*_DAMAGE, TypeError):
            return


def _check_signature(packed: gzip.GzipFile, path: Path) -> None:
    try:
        first = packed.readline(40)
        version = int(first.removeprefix(_SIGNATURE)) if first.startswith(_SIGNATURE) else 0
    except _DAMAGE:
        version = 0
    if version > VERSION:
        sentence = _("{path} was made by a newer release. Install that release to restore it.")
        raise BackupError(sentence.format(path=path))
    if version < 1:
        sentence = _("{path} is not a backup of Domino Desktop, or is too damaged to read.")
        raise BackupError(sentence.format(path=path))
