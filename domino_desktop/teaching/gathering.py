"""Takes in any number of a teacher's files at once. A bad one is named, and spoils no other."""

from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from domino_desktop.coach.lessons.fields import LessonError, read_bytes
from domino_desktop.record.errors import printable
from domino_desktop.storage.notices import cause_of
from domino_desktop.teaching import CLASS_SUFFIX, PACK_SUFFIX, SUFFIXES, WORK_SUFFIX, is_folder
from domino_desktop.teaching.class_list import ClassList, read_class
from domino_desktop.teaching.pack import Pack
from domino_desktop.teaching.pack_file import reading_pack
from domino_desktop.teaching.shelf import Shelf
from domino_desktop.teaching.work import SIZE_LIMIT, Work, read_work
from domino_desktop.text import _, ngettext
from domino_desktop.text.names import isolated

_WORK_IN_FOLDERS = f"[!.]*/[!.]*{WORK_SUFFIX}"
_MOST_REPEATS = 40
"""Of the files that were gathered already, and are named. They come last."""


@dataclass(slots=True)
class Gathered:
    packs: list[Pack] = field(default_factory=list)
    new_pack_ids: list[str] = field(default_factory=list)
    """Of those among them that this laptop did not have."""
    classes: list[ClassList] = field(default_factory=list)
    taken: list[Work] = field(default_factory=list)
    repeated: list[Work] = field(default_factory=list)
    strangers: list[Work] = field(default_factory=list)
    """The work of pupils who are on no class list. It is not kept unless they are admitted."""
    known_classes: list[ClassList] = field(default_factory=list)
    """All that are on the shelf, if any work was read."""
    remarks: list[str] = field(default_factory=list)
    """For each file that the teacher should know about, its name and why."""


def gathering(
    shelf: Shelf, paths: Sequence[Path], usual: str = WORK_SUFFIX
) -> Generator[float, None, Gathered]:
    """Yields the share that is done. A folder stands for the teacher's files in it and the work in
    its folders, and a class list brings the packs that lie beside it.

    Packs and class lists come first, so that work may arrive together with them. A file whose
    name does not say what it is, is read as one with the `usual` suffix.
    """
    files = sorted(dict.fromkeys(_files_among(paths)), key=lambda path: not _is_set_work(path))
    gatherer, repeats = _Gatherer(shelf), list[str]()
    gathered = gatherer.gathered
    for number, path in enumerate(files):
        yield number / len(files)
        repeated = len(gathered.repeated)
        try:
            data = read_bytes(path, SIZE_LIMIT)
            suffix = path.suffix.lower() if path.suffix.lower() in SUFFIXES else usual
            if suffix == PACK_SUFFIX:
                remark = gatherer.take_pack((yield from reading_pack(data)))
            elif suffix == CLASS_SUFFIX:
                remark = gatherer.take_class(read_class(data))
            else:
                remark = gatherer.take_work(read_work(data))
        except LessonError as error:
            remark = str(error)
        except OSError as error:
            remark = _("It could not be kept on this laptop: {cause}.").format(
                cause=cause_of(error)
            )
        is_repeat = len(gathered.repeated) > repeated
        # A folder that is gathered every week holds the earlier weeks' work, which is no news.
        if is_repeat and path not in paths and gathered.repeated[-1] not in gathered.taken:
            continue
        if remark:
            name = isolated(printable(path.name))
            remark = _("{file}: {reason}").format(file=name, reason=remark)
            (repeats if is_repeat else gathered.remarks).append(remark)
    gathered.remarks += repeats[:_MOST_REPEATS]
    if more := len(repeats[_MOST_REPEATS:]):
        sentence = ngettext(
            "{count} more file was gathered already.",
            "{count} more files were gathered already.",
            more,
        )
        gathered.remarks.append(sentence.format(count=more))
    return gathered


def admit(shelf: Shelf, group: ClassList, strangers: Iterable[Work]) -> None:
    """Counts each one's work as that of the listed pupil of that name, or else adds them.

    Raises `LessonError` if two newcomers have one name or the class is full, or `OSError`.
    """
    listed = [(group.named(work.pupil.name) or work.pupil, work) for work in strangers]
    pupils = {pupil.id: pupil for pupil in (*group.pupils, *(pupil for pupil, _work in listed))}
    if len(pupils) > len(group.pupils):
        shelf.keep_class(replace(group.with_pupils(pupils.values()), revision=group.revision + 1))
    for pupil, work in listed:
        shelf.add_work(replace(work, pupil=pupil))


class _Gatherer:
    """Each `take` returns what there is to say about its file, if anything."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf, self.gathered = shelf, Gathered()
        self._pupils: set[str] | None = None
        self._packs: dict[str, Pack | None] = {}

    def take_pack(self, pack: Pack) -> str:
        """An earlier revision is still opened as it is, but does not replace the later one."""
        self.gathered.packs.append(pack)
        if self._shelf.pack(pack.id) is None:
            self.gathered.new_pack_ids.append(pack.id)
        self._shelf.keep_pack(pack)
        return ""

    def take_class(self, group: ClassList) -> str:
        self.gathered.classes.append(kept := self._shelf.keep_class(group))
        return "" if kept == group else _("This laptop has a newer copy, which stays in use.")

    def take_work(self, work: Work) -> str:
        if self._pupils is None:
            self.gathered.known_classes = groups = self._shelf.classes()
            self._pupils = {pupil.id for each in groups for pupil in each.pupils}
        if work.pack_id not in self._packs:
            self._packs[work.pack_id] = self._shelf.pack(work.pack_id)
        words = {"name": isolated(work.pupil.name), "title": isolated(work.pack_title)}
        if (pack := self._packs[work.pack_id]) is None:
            sentence = _("The pack “{title}” is not on this laptop. Open it, and gather again.")
        elif work.pupil.id not in self._pupils:
            self.gathered.strangers.append(work)
            sentence = _("This is by {name}, and was not made with any class list that is here.")
        elif not self._shelf.add_work(work):
            self.gathered.repeated.append(work)
            sentence = _("These answers by {name} were gathered already.")
        else:
            self.gathered.taken.append(work)
            if {each.question for each in work.answers} <= {each.id for each in pack.questions}:
                return ""
            sentence = _("{name} answered some questions that are not in your copy of the pack.")
        return sentence.format(**words)


def _is_set_work(path: Path) -> bool:
    return path.suffix.lower() in (PACK_SUFFIX, CLASS_SUFFIX)


def _files_among(paths: Iterable[Path]) -> Iterable[Path]:
    for path in paths:
        inside = [*path.glob("[!.]*"), *path.glob(_WORK_IN_FOLDERS)] if is_folder(path) else []
        # A folder with nothing for a teacher in it is refused by name, as a file would be.
        yield from sorted(each for each in inside if each.suffix.lower() in SUFFIXES) or [path]
        if path.suffix.lower() == CLASS_SUFFIX and is_folder(path.parent):
            yield from sorted(path.parent.glob(f"[!.]*{PACK_SUFFIX}"))
