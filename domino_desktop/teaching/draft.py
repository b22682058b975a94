"""The one pack that is being written: its file, and its history for Undo and Redo."""

import time
from collections.abc import Generator, Hashable
from pathlib import Path
from typing import NamedTuple

from domino_desktop.coach.lessons.fields import LessonError, read_bytes
from domino_desktop.storage.drafts import PACK, DraftFile
from domino_desktop.storage.notices import Notice
from domino_desktop.teaching.pack import Pack
from domino_desktop.teaching.pack_file import SIZE_LIMIT, read_label, reading_pack
from domino_desktop.teaching.shelf import Shelf
from domino_desktop.text import _

_TYPING_PAUSE = 2.0
"""Seconds after which more typing in the same field is another edit."""


class _State(NamedTuple):
    pack: Pack
    question: int
    """The one that the edit was about."""


class PackDraft:
    def __init__(self, file: DraftFile, pack: Pack) -> None:
        self.file, self.pack, self.question = file, pack, 0
        """`question` is the place of the one in view."""
        self._earlier: list[_State] = []
        self._later: list[_State] = []
        self._field: Hashable = None
        self._typed_at = 0.0

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._later)

    def edit(self, pack: Pack, question: int | None = None, *, field: Hashable = None) -> None:
        """A run of typing in one `field` is one edit."""
        if pack == self.pack:
            return
        before, self._typed_at = self._typed_at, time.monotonic()
        if field is None or field != self._field or self._typed_at - before > _TYPING_PAUSE:
            self._earlier.append(_State(self.pack, self.question))
        self._later.clear()
        self._go_to(_State(pack, self.question if question is None else question))
        self._field = field

    def undo(self) -> None:
        self._step(self._earlier, self._later)

    def redo(self) -> None:
        self._step(self._later, self._earlier)

    def _step(self, source: list[_State], target: list[_State]) -> None:
        if source:
            state = source.pop()
            # A question that was reworded stays in view, whichever way the edit is crossed.
            is_same = [q.id for q in state.pack.questions] == [q.id for q in self.pack.questions]
            target.append(_State(self.pack, state.question if is_same else self.question))
            self._go_to(state)

    def _go_to(self, state: _State) -> None:
        self.pack, self._field = state.pack, None
        self.question = max(0, min(state.question, len(state.pack.questions) - 1))


def empty_pack() -> Pack:
    return Pack(_("My lesson"))


def loading_draft(
    folder: Path, *, anew: bool = False
) -> Generator[float, None, tuple[PackDraft, tuple[Notice, ...]]]:
    """One that cannot be read is set aside, and a notice says where.

    With `anew`, a pack that is saved as it stands makes way for an empty one.
    """
    file = DraftFile(PACK, folder)
    try:
        data = file.read()
        pack = (yield from reading_pack(data, may_be_empty=True)) if data else empty_pack()
    except (LessonError, OSError):
        return PackDraft(file, empty_pack()), file.set_aside()
    is_done = anew and pack.says_same(Shelf(folder).pack(pack.id))
    return PackDraft(file, empty_pack() if is_done else pack), ()


def spare_drafts(folder: Path) -> list[tuple[Path, str]]:
    """Those that a restore has put beside the editor's own, each with its title."""
    own, drafts = folder / PACK, []
    for path in sorted(own.parent.glob(f"{own.stem}~*{own.suffix}")):
        try:
            label = read_label(read_bytes(path, SIZE_LIMIT))
        except LessonError:
            drafts.append((path, path.name))
        else:
            drafts += [(path, label.title)] * bool(label.questions)
    return drafts
