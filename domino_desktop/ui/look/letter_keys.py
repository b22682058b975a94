"""The game's one-letter keys, which stay where they are on a Russian keyboard."""

from PySide6.QtGui import QKeyEvent

_SAME_PLACE = {0x418: "B", 0x412: "D", 0x423: "E", 0x420: "H", 0x42B: "S", 0x415: "T"}
"""By the code of a Cyrillic capital."""


def key_of(event: QKeyEvent) -> int:
    return ord(_SAME_PLACE[event.key()]) if event.key() in _SAME_PLACE else event.key()
