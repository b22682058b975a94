"""Everything in one file, and back again. Both are generators, to be run a slice at a time.

Restoring only adds, and trusts nothing in the file: each record is replayed.
"""

import gzip
import hashlib
import json
import zlib
from collections.abc import Generator, Iterator
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from domino_desktop.engine.match import Match
from domino_desktop.record.decoding import SIZE_LIMIT
from domino_desktop.record.reader import read_record
from domino_desktop.record.writer import write_record
from domino_desktop.storage import tables
from domino_desktop.storage.database import TROUBLE
from domino_desktop.storage.entries import Finished, Kept, storable
from domino_desktop.storage.files import replacing
from domino_desktop.storage.in_play import MATCH_ID
from domino_desktop.storage.notices import cause_of
from domino_desktop.storage.schema import NewerDataError
from domino_desktop.storage.settings import Settings, settings_from
from domino_desktop.storage.store import Store
from domino_desktop.text import _

SUFFIX = ".dominobackup"
VERSION = 1
TOTAL_LIMIT = 2_000_000_000
"""Bytes once unpacked, or about half a million matches."""
_SIGNATURE = b"Domino Desktop backup "
_LINE_LIMIT = 2 * SIZE_LIMIT
_LESSON_LIMIT = 2000
_BATCH = 50
_TIMES = (100_000, 2**32)
"""Seconds since 1970 that every system can show as a date."""
_DAMAGE = (OSError, EOFError, zlib.error, ValueError, RecursionError)


class BackupError(Exception):
    """Its text is a sentence for the player."""


@dataclass(slots=True)
class Restored:
    added: int = 0
    present: int = 0
    """Matches that were here already."""
    refused: int = 0
    whole: bool = False
    """Whether the file could be read to its end."""
    settings: Settings | None = None
    lessons: list[str] = field(default_factory=list)


def backing_up(store: Store, path: Path, settings: Settings) -> Generator[None, None, int]:
    """Returns the number of matches. Raises `BackupError`, and then `path` is as it was."""
    count = 0
    try:
        with replacing(path) as file, gzip.GzipFile("", "wb", 4, file) as packed:
            packed.write(_SIGNATURE + b"%d\n" % VERSION)
            packed.write(_line("settings", asdict(settings)))
            packed.write(_line("lessons", sorted(store.lessons_done())))
            for kept in store.every_match():
                packed.write(_line("match", kept._asdict()))
                count += 1
                yield
            packed.write(_line("end", count))
    except NewerDataError:
        sentence = _("Your history comes from a newer release. Back it up with that release.")
        raise BackupError(sentence) from None
    except TROUBLE as error:
        sentence = _("The backup {path} could not be made: {cause}.")
        raise BackupError(sentence.format(path=path, cause=cause_of(error))) from None
    return count


def restoring(store: Store, path: Path) -> Generator[float, None, Restored]:
    """Yields the share done. Raises `BackupError` before it changes anything, or not at all."""
    try:
        size, file = path.stat().st_size, path.open("rb")
    except OSError as error:
        sentence = _("The backup {path} could not be read: {cause}.")
        raise BackupError(sentence.format(path=path, cause=cause_of(error))) from None
    restored = Restored()
    batch: dict[str, Finished] = {}
    with file, gzip.GzipFile(fileobj=file) as packed:
        _check_signature(packed, path)
        for kind, value in _lines(packed):
            _take(store, kind, value, restored, batch)
            if len(batch) >= _BATCH:
                store.add_to_history(list(batch.values()))
                batch.clear()
            yield file.tell() / max(size, 1)
    store.add_to_history(list(batch.values()))
    for step in restored.lessons:
        store.mark_lesson(step)
        yield 1.0
    return restored


def _line(kind: str, value: object) -> bytes:
    text = json.dumps([kind, value]).encode()
    return b"%08x %s\n" % (zlib.crc32(text), text)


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


def _lines(packed: gzip.GzipFile) -> Iterator[tuple[object, Any]]:
    """Up to the first that is damaged, since nothing after it can be unpacked."""
    try:
        while (line := packed.readline(_LINE_LIMIT)) and packed.tell() <= TOTAL_LIMIT:
            if int(line[:8], 16) != zlib.crc32(line[9:-1]):
                return
            kind, value = json.loads(line[9:])
            yield kind, value
    except (*_DAMAGE, TypeError):
        return


def _take(
    store: Store, kind: object, value: Any, restored: Restored, batch: dict[str, Finished]
) -> None:
    if kind == "settings" and isinstance(value, dict):
        restored.settings = settings_from(value)[0]
    elif kind == "lessons" and isinstance(value, list):
        steps = {storable(step[:200]) for step in value[:_LESSON_LIMIT] if isinstance(step, str)}
        restored.lessons = sorted(steps - store.lessons_done())
    elif kind == "end":
        restored.whole = True
    elif kind == "match":
        try:
            kept, match = _checked(value)
        except (ValueError, TypeError):
            restored.refused += 1
        else:
            added = _merge(store, kept, match, batch)
            restored.added += added
            restored.present += not added


def _checked(value: Any) -> tuple[Kept, Match]:
    kept = Kept(**value)
    graded = (each is None or 0 <= each <= 100 for each in kept.accuracy)
    usable = isinstance(kept.record, str) and isinstance(kept.accuracy, list) and all(graded)
    if not (usable and MATCH_ID.fullmatch(kept.id) and _TIMES[0] < kept.played < _TIMES[1]):
        raise ValueError
    match = read_record(kept.record)
    if not match.rounds:
        raise ValueError
    return kept, match


def _merge(store: Store, kept: Kept, match: Match, batch: dict[str, Finished]) -> bool:
    """Whether it is new here. One that was played on differently is kept beside its namesake."""
    spare_id = hashlib.sha256(write_record(match).encode()).hexdigest()[:32]
    for match_id in (kept.id, spare_id):
        here = store.load(match_id)
        if here and _moves_of(here).startswith(_moves_of(match)):
            return False
        if here is None and match_id not in batch:
            break
    else:
        return False
    if not match.is_over:
        store.save(match_id, match, kept.played)
        return True
    finished = Finished.of(match_id, match, kept.played)
    if store.query(partial(tables.first_copy, fingerprint=finished.fingerprint)):
        return False
    batch[match_id] = replace(finished, accuracy=kept.accuracy[: len(match.players)])
    return True


def _moves_of(match: Match) -> str:
    """The record without its header, so that playing on only adds to the text."""
    return write_record(match).partition("\n\n")[2]
