"""The matches' files and the history, written in an order that a crash cannot spoil.

A match's file is the truth, and the history follows it: a finished match is written there first,
then counted, and removed only once the last good copy holds it too.
"""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from domino_desktop.storage import tables
from domino_desktop.storage.database import Database, Work
from domino_desktop.storage.entries import NewerDataError
from domino_desktop.storage.in_play import InPlay
from domino_desktop.storage.notices import Notice, Topic, not_saving


class Disk:
    """It never raises for disk trouble: what is refused waits for the next `write`."""

    def __init__(self, folder: Path) -> None:
        self.files = InPlay(folder, self._tell_once)
        self.history = Database(folder, self._tell_once)
        self.ended: set[str] = set()
        """Finished matches that still have their files."""
        self.trouble: Notice | None = None
        self._folder = folder
        self._notices: list[Notice] = []
        self._told: set[Notice] = set()

    def take_notices(self) -> tuple[Notice, ...]:
        notices, self._notices = tuple(self._notices), []
        return notices

    def write(self, changes: Sequence[Work[object]]) -> None:
        """The files first, and then the changes to the history, in one transaction."""
        self.notice_deletion()
        error: Exception | None = self.files.write()
        self.history.write(changes)
        if self.ended and self.history.is_copied:
            while self.ended:
                self.files.remove(self.ended.pop())
            error = self.files.write()
        if isinstance(self.history.error, NewerDataError):
            # Waiting will not help, and the records in the folder are safe.
            self._tell_once(Notice(Topic.DATA_NEWER, self.history.path))
        else:
            error = error or self.history.error
        if error and not self.trouble:
            self.trouble = not_saving(error, self._folder)
            self._notices.append(self.trouble)
        elif self.trouble and not error:
            self.trouble = None
            self._notices.append(Notice(Topic.SAVING_AGAIN, self._folder))

    def notice_deletion(self) -> None:
        """Whatever has been deleted from under us is to be written again."""
        gone = self.files.deleted() - self.ended
        # A match that another window has finished was not deleted.
        finished = gone and self.history.answer(partial(tables.finished_among, ids=gone))
        for match_id in gone:
            if match_id in finished:
                self.files.remove(match_id)
            else:
                self.files.put(self.files.matches[match_id])
        if gone - finished or (self.history.is_deleted and not self.trouble):
            self._notices.append(Notice(Topic.DATA_DELETED, self._folder))
            self.files.write_order()
            self.history.write()

    def _tell_once(self, notice: Notice) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self._notices.append(notice)
