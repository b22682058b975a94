"""The packs, the class lists and the handed-in work that this laptop keeps, each as a plain file.

A file is named for its ids. A restore may put another copy beside it, with `~` in its name: the
latest revision of a pack or a list counts, and the copies of a pupil's work are added together.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from domino_desktop.coach.lessons.fields import LessonError, inside, read_bytes
from domino_desktop.storage.files import aside_name, remove_file, rename_file, write_file
from domino_desktop.teaching import CLASS_SUFFIX, PACK_SUFFIX, SUFFIXES, WORK_SUFFIX
from domino_desktop.teaching.class_list import ClassList, read_class, write_class
from domino_desktop.teaching.pack import Pack
from domino_desktop.teaching.pack_file import PackLabel, read_label, read_pack, write_pack
from domino_desktop.teaching.work import SIZE_LIMIT, Work, read_work, write_work

T = TypeVar("T")
Revised = TypeVar("Revised", PackLabel, ClassList)
_read_pack = lru_cache(maxsize=8)(read_pack)
_read_label = lru_cache(maxsize=500)(read_label)


class Shelf:
    """Whatever writes raises `OSError`. A file that cannot be read is left out, and named."""

    def __init__(self, data_folder: Path) -> None:
        self._folder = data_folder / "teaching"
        self.faults: list[str] = []
        """For each file that was left out, its name and the cause."""

    def labels(self) -> list[PackLabel]:
        """Of every pack, by title."""
        labels = _latest(self._read(f"pack.*{PACK_SUFFIX}", _read_label))
        return sorted(labels, key=lambda each: each.title.casefold())

    def pack(self, pack_id: str) -> Pack | None:
        copies = self._read(f"pack.{pack_id}[.~]*", _read_pack)
        return max(copies, key=lambda each: each.revision, default=None)

    def keep_pack(self, pack: Pack) -> Pack:
        """Returns the one that counts, which is a later revision if there is one here."""
        here = self.pack(pack.id)
        if here and (here == pack or here.revision > pack.revision):
            return here
        self._write(f"pack.{pack.id}{PACK_SUFFIX}", write_pack(pack), _read_label)
        return pack

    def last_gathered(self, packs: list[PackLabel]) -> str:
        """The id of the one whose work came in last, or else of the first; empty if none."""
        paths = sorted(self._paths(f"work.*{WORK_SUFFIX}"), key=lambda path: -path.stat().st_mtime)
        ids = [each.id for each in packs]
        return next(
            (key for path in paths if (key := path.name.split(".")[1]) in ids), [*ids, ""][0]
        )

    def remove_pack(self, pack_id: str) -> None:
        """Its pupils' work stays, and counts again when the pack is next opened."""
        self._remove(f"pack.{pack_id}[.~]*")

    def classes(self) -> list[ClassList]:
        """By name."""
        groups = _latest(self._read(f"class.*{CLASS_SUFFIX}", read_class))
        return sorted(groups, key=lambda each: each.name.casefold())

    def class_list(self, class_id: str) -> ClassList | None:
        return next(iter(_latest(self._read(f"class.{class_id}[.~]*", read_class))), None)

    def keep_class(self, group: ClassList) -> ClassList:
        """Returns the one that counts, which is a later revision if there is one here."""
        here = self.class_list(group.id)
        if here and (here == group or here.revision > group.revision):
            return here
        self._write(f"class.{group.id}{CLASS_SUFFIX}", write_class(group), read_class)
        return group

    def remove_class(self, class_id: str) -> None:
        """With the work that was handed in by those of its pupils who are in no other class."""
        groups = self.classes()
        staying = {pupil.id for group in groups if group.id != class_id for pupil in group.pupils}
        for pupil in {pupil.id for group in groups for pupil in group.pupils} - staying:
            self._remove(f"work.*.{pupil}[.~]*")
        self._remove(f"class.{class_id}[.~]*")

    def work(self, pack_id: str) -> dict[str, Work]:
        """By the pupil's id."""
        found: dict[str, Work] = {}
        for work in self._read(f"work.{pack_id}.*{WORK_SUFFIX}", read_work):
            found[work.pupil.id] = found.get(work.pupil.id, work).joined(work)
        return found

    def add_work(self, work: Work) -> bool:
        """False if every one of its answers was here already."""
        stem = f"work.{work.pack_id}.{work.pupil.id}"
        copies = list(self._read(f"{stem}[.~]*", read_work))
        if copies and set(work.answers) <= {each for copy in copies for each in copy.answers}:
            return False
        for copy in copies:
            work = work.joined(copy)
        self._write(stem + WORK_SUFFIX, write_work(work), read_work)
        return True

    def _read(self, pattern: str, reader: Callable[[bytes], T]) -> Iterator[T]:
        for path in self._paths(pattern):
            try:
                with inside(str(path)):
                    yield reader(read_bytes(path, SIZE_LIMIT))
            except LessonError as error:
                if str(error) not in self.faults:
                    self.faults.append(str(error))

    def _write(self, name: str, text: str, reader: Callable[[bytes], object]) -> None:
        """A file that cannot be understood is moved aside, and never written over."""
        path = self._folder / name
        if path.is_file():
            try:
                reader(read_bytes(path, SIZE_LIMIT))
            except LessonError:
                rename_file(path, aside_name(path))
        write_file(path, text.encode())

    def _remove(self, pattern: str) -> None:
        for path in self._paths(pattern):
            remove_file(path)

    def _paths(self, pattern: str) -> list[Path]:
        """A file comes before its copies, so it wins a tie."""
        return sorted(path for path in self._folder.glob(pattern) if path.suffix in SUFFIXES)


def _latest(copies: Iterator[Revised]) -> list[Revised]:
    found: dict[str, Revised] = {}
    for each in copies:
        if each.id not in found or each.revision > found[each.id].revision:
            found[each.id] = each
    return list(found.values())
