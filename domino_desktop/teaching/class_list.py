"""A class list: the pupils' names with their ids, and the file that takes them to other laptops."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Annotated

import msgspec
import tomli_w

from domino_desktop.coach.lessons.fields import (
    Id,
    LessonError,
    Number,
    Table,
    Unchecked,
    checked,
    inside,
    read_document,
)
from domino_desktop.engine.match import NAME_LIMIT
from domino_desktop.record.errors import excerpt
from domino_desktop.storage.entries import name_key, new_id
from domino_desktop.teaching.pack import TITLE_LIMIT
from domino_desktop.teaching.pack_file import Title, one_line, shown_text
from domino_desktop.text import N_, _
from domino_desktop.text.names import isolated

FORMAT = 1
SIZE_LIMIT = 100_000
"""In bytes."""
MOST_PUPILS = 100
Name = Annotated[str, msgspec.Meta(max_length=NAME_LIMIT)]
_LIST_MARK = re.compile(r"^(?:[0-9]{1,3}[.):]\s*|[0-9]{1,3}\s+|[-–•*]\s+)")
"""The number or the bullet in front of a name that was copied from a register."""
_STRAY_MARKS = ' ,;"\ufeff\u200b\u200e\u200f'
"""The last four cannot be seen. Word processors and chats leave them around a line."""
_NAME_WORDS = {
    *("name", "names", "surname", "forename", "pupil", "pupils", "student", "students"),
    *("nombre", "apellido", "apellidos", "alumno", "nome", "sobrenome", "aluno"),
    *("nom", "prénom", "élève", "имя", "фамилия", "отчество", "фио", "ученик"),
}
_OTHER_WORDS = {"no", "n", "nº", "first", "last", "full", "completo", "y", "et", "и", "del", "do"}
"""A first line of such words alone is the heading of a spreadsheet's columns."""


@dataclass(frozen=True, slots=True)
class Pupil:
    name: str
    id: str = field(default_factory=new_id)
    """It is also the id of their profile, on any laptop where they work."""


@dataclass(frozen=True, slots=True)
class ClassList:
    name: str
    pupils: tuple[Pupil, ...] = ()
    id: str = field(default_factory=new_id)
    revision: int = 0
    """It rises with each change, so that an old copy never replaces a newer one."""

    @property
    def pupil_ids(self) -> set[str]:
        return {each.id for each in self.pupils}

    def named(self, name: str) -> Pupil | None:
        return next((each for each in self.pupils if name_key(each.name) == name_key(name)), None)

    def with_pupils(self, pupils: Iterable[Pupil]) -> "ClassList":
        """Raises `LessonError` if two of them could not be told apart, or they are too many."""
        changed = replace(self, pupils=tuple(pupils))
        if len(changed.pupils) > MOST_PUPILS:
            raise LessonError(_("A class can have up to {most} pupils.").format(most=MOST_PUPILS))
        names, ids = set(), set()
        for pupil in changed.pupils:
            if len(pupil.name) > NAME_LIMIT:
                sentence = _("“{name}” is too long. A name can have up to {limit} characters.")
                raise LessonError(sentence.format(name=excerpt(pupil.name), limit=NAME_LIMIT))
            if name_key(pupil.name) in names:
                sentence = _("Two pupils are called {name}. Add an initial to tell them apart.")
                raise LessonError(sentence.format(name=isolated(pupil.name)))
            if pupil.id in ids:
                raise LessonError(_("The id “{id}” is used twice.").format(id=pupil.id))
            names.add(name_key(pupil.name))
            ids.add(pupil.id)
        return changed


class _ClassList(Table):
    format: int
    id: Id
    name: Title
    pupils: tuple[Unchecked, ...]
    revision: Number = 0


class _Pupil(Table):
    id: Id
    name: Name


def names_in(text: str) -> list[str]:
    """One to a line, as they are typed, or pasted from a register or a spreadsheet."""
    lines = (one_line(unicodedata.normalize("NFC", line)) for line in text.splitlines())
    names = (_LIST_MARK.sub("", line.strip(_STRAY_MARKS)).strip(_STRAY_MARKS) for line in lines)
    found = [name for name in names if name_key(name)]
    words = set(re.findall(r"\w+", found[0].casefold())) if len(found) > 1 else set()
    return found[1:] if words & _NAME_WORDS and words <= _NAME_WORDS | _OTHER_WORDS else found


def read_class(data: bytes) -> ClassList:
    """Raises `LessonError`."""
    values = read_document(data, FORMAT, SIZE_LIMIT, N_("This is not a class list."))
    written, pupils = checked(values, _ClassList), []
    for number, each in enumerate(written.pupils, 1):
        with inside(_("Pupil {number}").format(number=number)):
            pupil = checked(each, _Pupil)
            pupils.append(Pupil(shown_text(pupil.name, "name", NAME_LIMIT), pupil.id))
    name = shown_text(written.name, "name", TITLE_LIMIT)
    return ClassList(name, (), written.id, written.revision).with_pupils(pupils)


def write_class(group: ClassList) -> str:
    head = {"format": FORMAT, "id": group.id, "revision": group.revision, "name": group.name}
    pupils = [{"id": each.id, "name": each.name} for each in group.pupils]
    return tomli_w.dumps(head | {"pupils": pupils})
