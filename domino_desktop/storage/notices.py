"""What the player must be told about their files, as facts and as sentences."""

import errno
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from domino_desktop.text import N_, _


class Topic(Enum):
    DISK_FULL = auto()
    READ_ONLY = auto()
    NOT_SAVING = auto()
    SAVING_AGAIN = auto()
    DATA_DAMAGED = auto()
    DATA_DELETED = auto()
    DATA_MISSING = auto()
    DATA_NEWER = auto()
    DATA_UNREADABLE = auto()
    MATCH_DAMAGED = auto()
    MATCH_LOST = auto()
    MATCH_NEWER = auto()
    DRAFT_DAMAGED = auto()
    DRAFT_KEPT = auto()
    DRAFT_NOT_SAVED = auto()
    SETTINGS_DAMAGED = auto()
    SETTINGS_NEWER = auto()
    SETTINGS_UNREADABLE = auto()
    SETTINGS_NOT_SAVED = auto()
    SETTING_RESET = auto()


@dataclass(frozen=True, slots=True)
class Notice:
    topic: Topic
    path: Path
    """The folder or file concerned; for a damaged file, where it is now kept."""
    detail: str = ""
    """The system's own words for a failure, or the names of the settings concerned."""


_SENTENCES = {
    Topic.DISK_FULL: N_(
        "The disk is full, so your games are not being saved. "
        "You can play on: saving resumes when there is room."
    ),
    Topic.READ_ONLY: N_(
        "The folder {path} cannot be written to, so your games are not being saved. "
        "You can play on: saving resumes when it can."
    ),
    Topic.NOT_SAVING: N_(
        "Your games are not being saved in {path} ({detail}). "
        "You can play on: saving resumes when it can."
    ),
    Topic.SAVING_AGAIN: N_("Your games are being saved again, with every move so far."),
    Topic.DATA_DAMAGED: N_(
        "The file of your history was damaged. All that could be read has been recovered, "
        "and the damaged file is kept as {path}."
    ),
    Topic.DATA_DELETED: N_(
        "Your saved games were deleted from {path} while you were playing. "
        "All that was still in memory is being saved there again."
    ),
    Topic.DATA_MISSING: N_(
        "The file of your history was missing. It has been brought back from its last good copy."
    ),
    Topic.DATA_NEWER: N_(
        "The history in {path} comes from a newer release and has been left untouched. "
        "Your matches are still saved, and join it when you use that release again."
    ),
    Topic.DATA_UNREADABLE: N_("{path} could not be read ({detail}). It has been left as it is."),
    Topic.MATCH_LOST: N_("A saved match was too damaged to read. Its file is kept as {path}."),
    Topic.MATCH_NEWER: N_(
        "The saved match {path} comes from a newer release and has been left untouched."
    ),
    Topic.MATCH_DAMAGED: N_(
        "A saved match was damaged. The moves that could be read have been recovered, "
        "and the damaged record is kept as {path}."
    ),
    Topic.DRAFT_DAMAGED: N_("Your draft was too damaged to read. Its file is kept as {path}."),
    Topic.DRAFT_KEPT: N_("Another draft arrived while you were working. It is kept as {path}."),
    Topic.DRAFT_NOT_SAVED: N_("Your draft could not be saved in {path} ({detail})."),
    Topic.SETTINGS_DAMAGED: N_(
        "Your settings file was damaged. All that could be read has been recovered, "
        "and the damaged file is kept as {path}."
    ),
    Topic.SETTINGS_NEWER: N_(
        "The settings in {path} come from a newer release and have been left untouched. "
        "Changes that you make now last until you quit."
    ),
    Topic.SETTINGS_UNREADABLE: N_(
        "The settings in {path} could not be read ({detail}), so the usual ones apply."
    ),
    Topic.SETTINGS_NOT_SAVED: N_(
        "Your settings could not be saved in {path} ({detail}). They last until you quit."
    ),
    Topic.SETTING_RESET: N_(
        "Some settings in {path} could not be used and are back to their usual values: {detail}."
    ),
}


def notice_sentence(notice: Notice) -> str:
    """Plain text, never rich text: it holds a path."""
    return _(_SENTENCES[notice.topic]).format(path=notice.path, detail=notice.detail)


def unwritten_sentence(path: object, error: OSError) -> str:
    return _("{path} could not be written: {cause}.").format(path=path, cause=cause_of(error))


def cause_of(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


def not_saving(error: Exception, folder: Path) -> Notice:
    """The notice for a write that the system or SQLite refused."""
    code = getattr(error, "errno", None) or getattr(error, "sqlite_errorname", "")
    if code in (errno.ENOSPC, errno.EDQUOT, "SQLITE_FULL"):
        return Notice(Topic.DISK_FULL, folder)
    if code in (errno.EROFS, errno.EACCES, errno.EPERM) or str(code).startswith("SQLITE_READONLY"):
        return Notice(Topic.READ_ONLY, folder)
    return Notice(Topic.NOT_SAVING, folder, cause_of(error))
