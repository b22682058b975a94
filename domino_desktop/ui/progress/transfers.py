"""Backing up, restoring and exporting, on the controller thread and behind a progress sheet."""

from collections.abc import Callable, Generator
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QWidget

from domino_desktop.career import backup
from domino_desktop.career.restore import Restored, additions, differing_preferences, restoring
from domino_desktop.career.store import Store
from domino_desktop.storage.notices import cause_of
from domino_desktop.text import _
from domino_desktop.ui.progress.restore_report import changes_sentences, settings_words
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.shell.waiting_sheet import WaitingSheet
from domino_desktop.ui.widgets.basic import label
from domino_desktop.ui.widgets.sheet import Sheet, tell

T = TypeVar("T")


def back_up(screen: Screen) -> None:
    shell, title = screen.shell, _("Back up")

    def write(path: Path) -> None:
        settings = shell.settings
        _run(screen, title, path, lambda store: backup.backing_up(store, path, settings), None)

    shell.files.choose(title, _backup_kind(), write, f"dominoes{backup.SUFFIX}")


def export_csv(
    screen: Screen, title: str, name: str, exporting: Callable[..., Generator[None, None, None]]
) -> None:
    """`exporting` is one of `career.spreadsheet`'s, with all given but the store and the file."""

    def write(path: Path) -> None:
        job = partial(exporting, path=path, decimal_mark=QLocale().decimalPoint())
        _run(screen, title, path, job, None)

    screen.shell.files.choose(title, "CSV (*.csv)", write, name)


def restore(screen: Screen) -> None:
    title = _("Restore a backup")

    def read(path: Path) -> None:
        done = partial(_report, screen.window(), screen.shell)
        _run(screen, title, path, lambda store: restoring(store, path), done)

    screen.shell.files.choose(title, _backup_kind(), read)


def _report(window: QWidget, shell: Shell, restored: Restored) -> None:
    before = shell.settings
    added = additions(before, restored.settings or before)
    differing = differing_preferences(before, restored.settings or before)
    if added:
        shell.change_settings(**added)
    shell.profiles.refresh()
    lines = changes_sentences(restored, before, added)
    if differing:
        kept = _("Your settings are unchanged. The backup’s differ in {names}.")
        lines.append(kept.format(names=settings_words(differing)))

    def replace_settings() -> None:
        shell.change_settings(**differing)
        done = _("You now have the backup’s settings for {names}.")
        shell.notify(done.format(names=settings_words(differing)))

    sheet = Sheet(window, shell.theme, _("Restore a backup"), *map(label, lines))
    sheet.setAccessibleDescription(" ".join(lines))
    if differing:
        sheet.add_button(_("Use the backup’s settings"), replace_settings)
    sheet.add_button(_("OK"), role="primary").setFocus()
    sheet.open()


def _backup_kind() -> str:
    return f"{_('Backups')} (*{backup.SUFFIX})"


def _run(
    screen: Screen,
    title: str,
    path: Path,
    make_job: Callable[[Store], Generator[Any, None, T]],
    done: Callable[[T], object] | None,
) -> None:
    """With no `done`, the player is told that the file was saved."""
    shell, window = screen.shell, screen.window()
    sheet = WaitingSheet(window, shell.theme, title)
    sheet.open()

    def guarded(store: Store) -> Generator[Any, None, tuple[T] | str]:
        try:
            return ((yield from make_job(store)),)
        except backup.BackupError as error:
            return str(error)
        except OSError as error:
            return _("{path} could not be written: {cause}.").format(
                path=path, cause=cause_of(error)
            )

    def finish(outcome: tuple[T] | str) -> None:
        if isinstance(outcome, str):
            tell(window, shell.theme, title, outcome)
        elif done:
            done(outcome[0])
        else:
            shell.files.saved(path)

    shell.controller.ask(sheet, guarded, lambda job: sheet.follow(shell.controller, job, finish))
