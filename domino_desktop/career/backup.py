"""The backup file: all that is kept, as lines under gzip. It is written a slice at a time."""

import gzip
import hashlib
import json
import os
import zlib
from collections.abc import Generator, Iterator
from contextlib import suppress
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import BinaryIO

import msgspec

from domino_desktop.career.store import Store
from domino_desktop.record.decoding import SIZE_LIMIT
from domino_desktop.storage import profile_rows, tables
from domino_desktop.storage.database import TROUBLE
from domino_desktop.storage.drafts import every_draft
from domino_desktop.storage.entries import NewerDataError
from domino_desktop.storage.files import replacing
from domino_desktop.storage.migrations.old_backups import Line, upgraded_lines
from domino_desktop.storage.migrations.old_names import stands_for_a_name, with_ids
from domino_desktop.storage.migrations.old_settings import VERSION as SETTINGS_VERSION
from domino_desktop.storage.notices import cause_of
from domino_desktop.storage.progress import KINDS
from domino_desktop.storage.settings import Settings
from domino_desktop.text import _

SUFFIX = ".dominobackup"
VERSION = 3
TOTAL_LIMIT = 2_000_000_000
"""Bytes once unpacked, or about half a million matches."""
_SIGNATURE = b"Domino Desktop backup "
_LINE_LIMIT = 3 * SIZE_LIMIT
_DAMAGE = (OSError, EOFError, zlib.error, ValueError, RecursionError)


class BackupError(Exception):
    """Its text is a sentence for the player."""


def backing_up(store: Store, path: Path, settings: Settings) -> Generator[None, None, int]:
    """Returns the number of matches. Raises `BackupError`, and then `path` is as it was."""
    count = 0
    try:
        with replacing(path) as file, gzip.GzipFile("", "wb", 4, file) as packed:
            packed.write(_SIGNATURE + b"%d\n" % VERSION)
            for kind, value in _contents(store, settings):
                packed.write(line_of(kind, value))
                count += kind == "match"
                yield
            packed.write(line_of("end", count))
    except NewerDataError:
        sentence = _("Your history comes from a newer release. Back it up with that release.")
        raise BackupError(sentence) from None
    except TROUBLE as error:
        sentence = _("The backup {path} could not be made: {cause}.")
        raise BackupError(sentence.format(path=path, cause=cause_of(error))) from None
    return count


def _contents(store: Store, settings: Settings) -> Iterator[tuple[str, object]]:
    """The profiles come before all that is theirs, in case the file is cut short."""
    profiles = store.read(profile_rows.every_profile)
    own_ids = {other: each.id for each in profiles for other in each.other_ids}
    playing = store.profile(settings.profile)
    values = asdict(replace(settings, profile=playing.id if playing else ""))
    yield "settings", with_ids({"version": SETTINGS_VERSION, **values}, own_ids)
    for each in profiles:
        others = tuple(other for other in each.other_ids if not stands_for_a_name(other))
        yield "profile", replace(each, other_ids=others)
    for name, data in every_draft(store.folder):
        yield "draft", [name, data.decode(errors="surrogateescape")]
    for name, kind in KINDS.items():
        yield from ((name, each) for each in store.read(partial(tables.progress_of, kind=kind)))
    yield from (("rated", each) for each in store.read(tables.rated_results))
    for match in store.every_match():
        yield "match", replace(match, seats=tuple(own_ids.get(each, each) for each in match.seats))


def line_of(kind: str, value: object) -> bytes:
    text = json.dumps([kind, value], default=msgspec.to_builtins).encode()
    return b"%08x %s\n" % (zlib.crc32(text), text)


def read_backup(path: Path) -> Iterator[Line]:
    """Each line's kind and value in today's form, and the share of the file read.

    Nothing in them is checked. It stops at the first line that is damaged, since nothing after
    that can be unpacked. Raises `BackupError` before the first line, or not at all.
    """
    try:
        file = path.open("rb")
    except OSError as error:
        sentence = _("The backup {path} could not be read: {cause}.")
        raise BackupError(sentence.format(path=path, cause=cause_of(error))) from None
    with file:
        if _version(file, path) == VERSION:
            yield from _lines(file)
        else:
            file.seek(0)
            digest = hashlib.file_digest(file, "sha256").hexdigest()
            yield from upgraded_lines(partial(_lines, file), digest)


def _lines(file: BinaryIO) -> Iterator[Line]:
    with suppress(*_DAMAGE, TypeError):
        size = file.seek(0, os.SEEK_END)
        file.seek(0)
        with gzip.GzipFile(fileobj=file) as packed:
            packed.readline(40)
            while (line := packed.readline(_LINE_LIMIT)) and packed.tell() <= TOTAL_LIMIT:
                if int(line[:8], 16) != zlib.crc32(line[9:-1]):
                    return
                kind, value = json.loads(line[9:])
                yield kind, value, file.tell() / max(size, 1)


def _version(file: BinaryIO, path: Path) -> int:
    try:
        with gzip.GzipFile(fileobj=file) as packed:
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
    return version
