"""Changes the shelf, or writes files, on the controller's thread, and tells of any failure."""

from collections.abc import Callable
from typing import TypeVar

from domino_desktop.career.store import Store
from domino_desktop.coach.lessons.fields import LessonError
from domino_desktop.storage.notices import unwritten_sentence
from domino_desktop.teaching.shelf import Shelf
from domino_desktop.text import _
from domino_desktop.ui.shell.screen import Screen
from domino_desktop.ui.widgets.lifetime import is_alive
from domino_desktop.ui.widgets.sheet import tell

T = TypeVar("T")


def change_shelf(
    screen: Screen, change: Callable[[Shelf], T], done: Callable[[T], object] = id
) -> None:
    write_files(screen, lambda store: change(Shelf(store.folder)), done)


def write_files(screen: Screen, job: Callable[[Store], T], done: Callable[[T], object]) -> None:
    """A failure is told even if the screen has closed meanwhile."""
    shell, window = screen.shell, screen.window()

    def guarded(store: Store) -> tuple[T] | str:
        try:
            return (job(store),)
        except LessonError as error:
            return str(error)
        except OSError as error:
            return unwritten_sentence(error.filename or store.folder, error)

    def finish(outcome: tuple[T] | str) -> None:
        if isinstance(outcome, str):
            tell(window, shell.theme, _("The file was not saved"), outcome)
        elif is_alive(screen):
            done(outcome[0])

    shell.controller.ask(window, guarded, finish)
