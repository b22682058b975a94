"""Opens, saves and prints lesson packs from the window."""

from collections.abc import Callable, Generator
from pathlib import Path

from PySide6.QtWidgets import QWidget

from domino_desktop.coach.lessons.fields import LessonError
from domino_desktop.storage.files import write_file
from domino_desktop.teaching import PACK_SUFFIX
from domino_desktop.teaching.pack import Pack
from domino_desktop.teaching.pack_file import loading_pack, write_pack
from domino_desktop.teaching.pupils import file_stem
from domino_desktop.text import _
from domino_desktop.ui.printing.worksheet import Exercise, worksheet
from domino_desktop.ui.shell import routes
from domino_desktop.ui.shell.screen import Shell
from domino_desktop.ui.widgets.sheet import tell


def open_pack(shell: Shell, owner: QWidget, path: Path, use: Callable[[Pack], object]) -> None:
    def done(found: Pack | str) -> None:
        if isinstance(found, str):
            tell(owner, shell.theme, _("The lesson pack cannot be opened"), found)
        else:
            use(found)

    shell.files.read(owner, path, _reading(path), done)


def save_pack(shell: Shell, pack: Pack, saved: Callable[[], object] = lambda: None) -> None:
    def write(path: Path) -> None:
        write_file(path, write_pack(pack).encode())
        shell.files.saved(path)
        saved()

    shell.files.choose(
        _("Save the lesson pack"), _kind(), write, file_stem(pack.title) + PACK_SUFFIX
    )


def print_pack(shell: Shell, pack: Pack) -> None:
    exercises = [
        Exercise(each.match, each.text, each.title, each.moves, each.number, each.open_hands)
        for each in pack.questions
    ]
    shell.open(routes.Print(worksheet(pack.title, exercises)))


def _kind() -> str:
    return f"{_('Lesson packs')} (*{PACK_SUFFIX})"


def _reading(path: Path) -> Generator[float, None, Pack | str]:
    """The pack, or why there is none."""
    try:
        return (yield from loading_pack(path))
    except LessonError as error:
        return str(error)
