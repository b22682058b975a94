"""Backing up, restoring and exporting, on the controller thread and behind a progress sheet."""

from collections.abc import Callable, Generator
from dataclasses import asdict
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtWidgets import QProgressBar

from domino_desktop.storage import backup, spreadsheet
from domino_desktop.storage.history import Filter
from domino_desktop.storage.notices import cause_of
from domino_desktop.storage.store import Store
from domino_desktop.text import _
from domino_desktop.ui.look.sheet import Sheet, tell
from domino_desktop.ui.screen import Screen

T = TypeVar("T")
_OF_THIS_MACHINE = ("window", "folder")
"""Settings that a backup does not bring to another laptop."""


def back_up(screen: Screen) -> None:
    shell, title = screen.shell, _("Back up")

    def write(path: Path) -> None:
        settings = shell.settings
        _run(screen, title, path, lambda store: backup.backing_up(store, path, settings), None)

    shell.files.choose(title, _backup_kind(), write, f"dominoes{backup.SUFFIX}")


def export_table(screen: Screen, chosen: Filter) -> None:
    title = _("Export the matches as CSV")

    def write(path: Path) -> None:
        _run(screen, title, path, lambda store: spreadsheet.exporting(store, chosen, path), None)

    screen.shell.files.choose(title, "CSV (*.csv)", write, "dominoes.csv")


def restore(screen: Screen) -> None:
    shell, window, title = screen.shell, screen.window(), _("Restore a backup")

    def done(restored: backup.Restored) -> None:
        lines = [
            _("Matches added: {added}. Already here: {present}.").format(
                added=restored.added, present=restored.present
            )
        ]
        if restored.refused or not restored.whole:
            lines.append(_("Part of the backup was damaged. All that could be read is restored."))
        if restored.settings:
            changes = asdict(restored.settings)
            own = shell.settings.rule_sets
            added = [pair for pair in restored.settings.rule_sets if pair not in own]
            changes["rule_sets"] = (*own, *added)
            shell.change_settings(**{k: v for k, v in changes.items() if k not in _OF_THIS_MACHINE})
        tell(window, shell.theme, title, " ".join(lines))

    def read(path: Path) -> None:
        _run(screen, title, path, lambda store: backup.restoring(store, path), done)

    shell.files.choose(title, _backup_kind(), read)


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
    bar = QProgressBar(maximum=100 if done else 0, textVisible=False)
    sheet = Sheet(window, shell.theme, title, bar)
    sheet.add_button(_("Cancel"))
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
        sheet.accept()
        if isinstance(outcome, str):
            tell(window, shell.theme, title, outcome)
        elif done:
            done(outcome[0])
        else:
            shell.files.saved(path)

    def begin(job: Generator[Any, None, tuple[T] | str]) -> None:
        cancel = shell.controller.work(
            sheet, job, finish, lambda share: bar.setValue(round(100 * share))
        )
        sheet.finished.connect(lambda: cancel())

    shell.controller.ask(sheet, guarded, begin)
