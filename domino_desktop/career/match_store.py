"""The matches that are kept, behind one object that never raises for disk trouble.

A match's record in the folder is the truth, and the history follows it: a finished match is written
there first, then counted, then removed. So a crash at any step neither loses nor doubles it.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from domino_desktop.career.figures import EDITION
from domino_desktop.engine.match import Match
from domino_desktop.record.reader import read_readable
from domino_desktop.record.writer import write_record
from domino_desktop.storage import tables
from domino_desktop.storage.database import TROUBLE, Database, Work
from domino_desktop.storage.entries import Finished, Kept, NewerDataError, Summary
from domino_desktop.storage.folders import data_folder
from domino_desktop.storage.in_play import InPlay, Saved
from domino_desktop.storage.notices import Notice, Topic, not_saving

T = TypeVar("T")
_REFRESHED_AT_ONCE = 60
"""An earlier release's matches beyond this many get their new figures in the background."""


class MatchStore:
    """For one thread. Making one touches no file. What the disk refuses waits for `retry`."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or data_folder()
        self._notices: list[Notice] = []
        self._told: set[Notice] = set()
        self._trouble: Notice | None = None
        self._files = InPlay(self.folder, self._tell_once)
        self._history = Database(self.folder, self._tell_once)
        self._unwritten: dict[str, Saved | None] = {}
        """Records that wait for the disk; None for one to remove."""
        self._changes: list[Work[object]] = []
        """Changes that wait for the history."""
        self._ended: dict[str, Saved] = {}
        """Finished matches among those changes."""
        self._in_play: dict[str, Saved] = {}
        self._scanned = False

    @property
    def saving(self) -> bool:
        """False while anything waits for the disk."""
        return self._trouble is None

    @property
    def history_path(self) -> Path:
        return self._history.path

    def take_notices(self) -> tuple[Notice, ...]:
        notices, self._notices = tuple(self._notices), []
        return notices

    def save(self, match_id: str, match: Match, played: float | None = None) -> None:
        """On disk when it returns, unless `saving` is then false. `played` is now by default."""
        self._notice_deletion()
        self._unwritten[match_id] = saved = Saved(match, played or time.time())
        self._follow(match_id, saved, is_latest=played is None)
        self._write()
        if played is None and not match.is_over:
            self._files.put_first(match_id)

    def is_taken(self, match_id: str) -> bool:
        """Also by a file that cannot be read, such as a newer release's."""
        return self.load(match_id) is not None or self._files.has_file(match_id)

    def load(self, match_id: str) -> Match | None:
        """A match in play or in the history."""
        if match_id in self._unwritten:
            saved = self._unwritten[match_id]
            return saved.match if saved else None
        if saved := self._files.read(match_id) or self._in_play.get(match_id):
            return saved.match
        past = self._history.answer(partial(tables.find_match, match_id=match_id))
        return read_readable(past.record).match if past else None

    def delete(self, match_id: str) -> None:
        """Removes a match in play, or a finished one with any copies of it."""
        self._unwritten[match_id] = None
        self._in_play.pop(match_id, None)
        if self._leaves_history(match_id):
            self._changes.append(partial(tables.delete_match, match_id=match_id))
        self.retry()

    def unfinished(self) -> tuple[Summary, ...]:
        """The last one played comes first."""
        self._scan()
        ranks = {match_id: rank for rank, match_id in enumerate(self._files.order)}
        ids = sorted(
            self._in_play, key=lambda each: (ranks.get(each, len(ranks)), -self._in_play[each][1])
        )
        return tuple(Summary.of(each, *self._in_play[each]) for each in ids)

    def query(self, question: Work[T]) -> T:
        """Answers a question about the history, such as one of `career.history`."""
        self._scan()
        return self._history.answer(question)

    def every_match(self) -> Iterator[Kept]:
        """Also those that wait for the disk. Raises one of `TROUBLE` rather than miss any."""
        self._scan()
        self.retry()
        loose = {**self._in_play, **self._ended}
        for match_id, saved in loose.items():
            yield Kept(match_id, write_record(saved.match), saved.played, [])
        yield from (past.kept() for past in self.every_finished() if past.id not in loose)

    def every_finished(self) -> Iterator[Finished]:
        """In order of id. Raises one of `TROUBLE` rather than miss any."""
        self._scan()
        last = ""
        while page := self._history.read(partial(tables.matches_after, match_id=last, count=100)):
            yield from page
            last = page[-1].id

    def add_to_history(self, matches: Sequence[Finished]) -> None:
        """Adds matches that were finished elsewhere, under ids that are not in use here."""
        self._changes += (partial(tables.put_match, match=match) for match in matches)
        self.retry()

    def set_accuracy(self, match_id: str, by_seat: Sequence[float | None]) -> None:
        """From 0 to 100, or None, for each seat of a finished match."""
        self._change(partial(tables.set_accuracy, match_id=match_id, by_seat=tuple(by_seat)))

    def change_finished(self, match_id: str, change: Callable[[Finished], Finished]) -> None:
        self._change(partial(tables.change_match, match_id=match_id, change=change))

    def refresh_figures(self, count: int) -> bool:
        """Replays a few matches that an earlier release counted. False when there is no more."""
        self._scan()
        outdated = self._history.answer(partial(tables.outdated_matches, count=count))
        for past in outdated:
            match, fault = read_readable(past.record)
            change: Callable[[Finished], Finished] = partial(replace, edition=EDITION)
            if match and fault is None:
                change = partial(Finished.refreshed, match=match)
            self._changes.append(partial(tables.change_match, match_id=past.id, change=change))
        self._write()
        return len(outdated) == count and not self._changes

    def retry(self) -> bool:
        """Writes whatever waits or has been deleted from under us, and returns `saving`."""
        self._notice_deletion()
        self._write()
        return self.saving

    def close(self) -> None:
        self.retry()
        self._history.close()

    def _write(self) -> None:
        error = self._write_records()
        if self._changes or self._history.is_deleted:
            history_error = self._write_history()
            error = self._write_records() or history_error
        self._report(error)

    def _notice_deletion(self) -> None:
        gone = self._in_play.keys() - self._unwritten.keys()
        if gone:
            gone = {each for each in gone - set(self._files.ids()) if self._is_gone(each)}
        if gone or (self._history.is_deleted and self.saving):
            self._unwritten.update((match_id, self._in_play[match_id]) for match_id in gone)
            self._notices.append(Notice(Topic.DATA_DELETED, self.folder))
            self._files.write_order()

    def _is_gone(self, match_id: str) -> bool:
        """A match that another window has finished was not deleted."""
        return not self._history.answer(partial(tables.find_match, match_id=match_id))

    def _follow(self, match_id: str, saved: Saved, *, is_latest: bool = False) -> None:
        """Brings the history into line with a record."""
        if saved.match.is_over:
            self._in_play.pop(match_id, None)
            self._ended[match_id] = saved
            put = tables.put_latest_match if is_latest else tables.put_match
            self._changes.append(partial(put, match=Finished.of(match_id, *saved)))
            return
        if match_id not in self._in_play and self._leaves_history(match_id):
            self._changes.append(partial(tables.withdraw_match, match_id=match_id))
        self._in_play[match_id] = saved

    def _leaves_history(self, match_id: str) -> bool:
        """Whether the match is there, or was on its way."""
        find = partial(tables.find_match, match_id=match_id)
        return bool(self._ended.pop(match_id, None) or self._history.answer(find))

    def _scan(self) -> None:
        """Reads the folder once, and finishes whatever a crash cut short."""
        if not self._scanned:
            self._scanned = True
            known = {*self._in_play, *self._ended, *self._unwritten}
            for match_id in self._files.ids():
                if match_id not in known and (saved := self._files.read(match_id)):
                    self._follow(match_id, saved)
            self.retry()
            self._bring_up_to_date()

    def _bring_up_to_date(self) -> None:
        """Once, after the folder is read."""
        self.refresh_figures(_REFRESHED_AT_ONCE)

    def _change(self, change: Work[object]) -> None:
        self._changes.append(change)
        self.retry()

    def _write_records(self) -> Exception | None:
        failure = None
        for match_id, saved in list(self._unwritten.items()):
            try:
                if saved:
                    self._files.write(match_id, saved)
                else:
                    self._files.remove(match_id)
            except OSError as error:
                failure = error
            else:
                del self._unwritten[match_id]
        return failure

    def _write_history(self) -> Exception | None:
        try:
            self._history.write(self._changes)
        except TROUBLE as error:
            return error
        self._unwritten.update(dict.fromkeys(self._ended))
        self._changes, self._ended = [], {}
        return None

    def _report(self, error: Exception | None) -> None:
        if isinstance(error, NewerDataError):
            # Waiting will not help, and the records in the folder are safe.
            self._tell_once(Notice(Topic.DATA_NEWER, self.history_path))
            error = None
        if error and not self._trouble:
            self._trouble = not_saving(error, self.folder)
            self._notices.append(self._trouble)
        elif self._trouble and not error:
            self._trouble = None
            self._notices.append(Notice(Topic.SAVING_AGAIN, self.folder))

    def _tell_once(self, notice: Notice) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self._notices.append(notice)
