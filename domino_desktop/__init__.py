"""Domino Desktop. The names in `__all__` are the public API; everything else is internal.

They are imported on first use, so that the window opens without waiting for them.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from domino_desktop.ai.levels.player import choose_move
    from domino_desktop.record.errors import RecordError
    from domino_desktop.record.reader import read_record
    from domino_desktop.record.writer import write_record

__version__ = "2.0.0"
__all__ = ["RecordError", "choose_move", "read_record", "write_record"]

_HOMES = {
    "RecordError": "record.errors",
    "choose_move": "ai.levels.player",
    "read_record": "record.reader",
    "write_record": "record.writer",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
