"""Opens, saves and prints lesson packs from the window."""

import re
from collections.abc import Callable, Generator
from pathlib import Path

from PySide6.QtWidgets import QWidget

from domino_desktop.coach.lessons import PACK_SUFFIX
from domino_desktop.coach.lessons.fields import LessonError
from domino_desktop.coach.lessons.pack import Pack
from domino_desktop.coach.lessons.pack_file import loading_pack, reading_pack, write_pack
from domino_desktop.storage.files import write_file
from domino_desktop.text import _
from domino_desktop.ui.printing.worksheet import Exercise, worksheet
from domino_desktop.ui.shell import routes
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.shell.waiting_sheet import WaitingSheet
from domino_desktop.ui.widgets.sheet import tell

_UNSAFE_IN_A_FILE_NAME = re.compile(r'[<>:"/\\|?*.]')
_NAME_LIMIT = 60


def choose_pack(shell: Shell, owner: QWidget, use: Callable[[Pack], object]) -> None:
    kinds = f"{_kind()};;{_('All files')} (*)"
    shell.files.choose(
        _("Open a lesson pack"), kinds, lambda path: open_pack(shell, owner, path, use)
    )


def open_pack(shell: Shell, owner: QWidget, path: Path, use: Callable[[Pack], object]) -> None:
    def done(found: Pack | str) -> None:
        if isinstance(found, str):
            tell(owner, shell.theme, _("The lesson pack cannot be opened"), found)
        else:
            use(found)

    shell.files.read(owner, path, _reading(path), done)


def edit_pack(screen: Screen, wanted: Pack | None = None) -> None:
    """Opens the editor at the pack last worked on, which then makes way for any `wanted` one."""
    shell, empty = screen.shell, Pack(_("My lesson"))
    draft = shell.settings.pack_draft.encode(errors="replace")

    def use(kept: Pack) -> None:
        # It is hidden if a double click, or another screen, has come first.
        if not screen.isHidden():
            shell.open(routes.PackEditor(kept, wanted))

    def reading() -> Generator[float, None, Pack]:
        try:
            return (yield from reading_pack(draft, may_be_empty=True))
        except LessonError:
            return empty

    if draft:
        sheet = WaitingSheet(screen, shell.theme, _("Lesson pack"))
        sheet.follow(shell.controller, reading(), use)
        sheet.open_if_slow()
    else:
        use(empty)


def save_pack(shell: Shell, pack: Pack, saved: Callable[[], object]) -> None:
    def write(path: Path) -> None:
        write_file(path, write_pack(pack).encode())
        shell.files.saved(path)
        saved()

    name = _UNSAFE_IN_A_FILE_NAME.sub(" ", pack.title)[:_NAME_LIMIT].strip() or _("Lesson pack")
    shell.files.choose(_("Save the lesson pack"), _kind(), write, name + PACK_SUFFIX)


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
