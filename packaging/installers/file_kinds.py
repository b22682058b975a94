"""The kinds of file that a double click opens in the game."""

from typing import NamedTuple


class FileKind(NamedTuple):
    ending: str
    key: str
    """Of its title in `words.py`, and the end of its name in Windows' registry."""
    mime_type: str
    mac_name: str


FILE_KINDS = (
    FileKind("domino", "Record", "application/x-domino-record", "record"),
    FileKind("dominolesson", "LessonPack", "application/x-domino-lesson", "lesson-pack"),
    FileKind("dominoclass", "ClassList", "application/x-domino-class", "class-list"),
    FileKind("dominowork", "HandedIn", "application/x-domino-work", "handed-in-work"),
)
