"""Backing up, restoring and exporting, on the controller thread and behind a progress sheet."""

from collections.abc import Callable, Generator
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QWidget

from domino_desktop.career import backup
from domino_desktop.career.recognising import Arrival, recognising
from domino_desktop.career.restore import Restored, additions, differing_preferences, restoring
from domino_desktop.career.store import Store
from domino_desktop.storage.drafts import every_draft
from domino_desktop.storage.notices import unwritten_sentence
from domino_desktop.text import _
from domino_desktop.ui.progress.namesake_sheet import NamesakeSheet
from domino_desktop.ui.progress.restore_report import changes_sentences, settings_words
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.shell.waiting_sheet import WaitingSheet
from domino_desktop.ui.widgets.basic import column, label
from domino_desktop.ui.widgets.scrolling import scrolled
from domino_desktop.ui.widgets.sheet import Sheet, tell

T = TypeVar("T")


def back_up(shell: Shell, window: QWidget) -> None:
    title = _("Back up")

    def write(path: Path) -> None:
        job = partial(backup.backing_up, path=path, settings=shell.settings)
        run_transfer(shell, window, title, path, job, None)

    shell.files.choose(title, _backup_kind(), write, f"dominoes{backup.SUFFIX}")


def export_csv(
    screen: Screen, title: str, name: str, exporting: Callable[..., Generator[None, None, None]]
) -> None:
    """`exporting` is one of `career.spreadsheet`'s, with all given but the store and the file."""

    def write(path: Path) -> None:
        job = partial(exporting, path=path, decimal_mark=QLocale().decimalPoint())
        run_transfer(screen.shell, screen.window(), title, path, job, None)

    screen.shell.files.choose(title, "CSV (*.csv)", write, name)


def restore(shell: Shell, window: QWidget) -> None:
    title = _("Restore a backup")

    def look(path: Path) -> None:
        playing = shell.settings.profile

        def looking(store: Store) -> Generator[float, None, tuple[list[Arrival], bool]]:
            is_new = not store.profiles() and not any(every_draft(store.folder))
            return (yield from recognising(store, path, None if is_new else playing)), is_new

        run_transfer(shell, window, title, path, looking, lambda found: ask(path, *found, {}))

    def ask(path: Path, arrivals: list[Arrival], is_new: bool, names: dict[str, str]) -> None:
        """About one person at a time. Nothing is changed until all are known."""
        unknown = (a for a in arrivals if a.namesake and not (a.same_as or a.profile.id in names))
        if doubtful := next(unknown, None):

            def answer(name: str | None) -> None:
                doubtful.same_as = doubtful.namesake if name is None else None
                named = {doubtful.profile.id: name} if name else {}
                ask(path, arrivals, is_new, names | named)

            others = (a.profile for a in arrivals if not a.same_as)
            taken = [*(each.name for each in (*shell.profiles.all, *others)), *names.values()]
            NamesakeSheet(window, shell.theme, doubtful, taken, answer)
            return
        if not is_new:
            shell.profiles.choose(shell.settings.profile)
        job = partial(restoring, path=path, arrivals=arrivals, names=names)
        report = partial(_report, window, shell, is_new=is_new)
        run_transfer(shell, window, title, path, job, report)

    shell.files.choose(title, _backup_kind(), look)


def _report(window: QWidget, shell: Shell, restored: Restored, *, is_new: bool) -> None:
    """On a computer that `is_new`, whoever was playing in the backup is playing here."""
    before, theirs = shell.settings, restored.settings or shell.settings
    added, differing = additions(before, theirs), differing_preferences(before, theirs)
    if is_new:
        offered = before.lessons_offered or theirs.lessons_offered or bool(restored.steps)
        shell.change_settings(profile=theirs.profile, profile_chosen=False, lessons_offered=offered)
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

    area = scrolled(column(*map(label, lines), None))
    sheet = Sheet(window, shell.theme, _("Restore a backup"), area)
    sheet.setAccessibleDescription(" ".join(lines))
    if differing:
        sheet.add_button(_("Use the backup’s settings"), replace_settings)
    sheet.add_button(_("OK"), role="primary").setFocus()
    sheet.fit_scrolled(area)
    sheet.open()


def _backup_kind() -> str:
    return f"{_('Backups')} (*{backup.SUFFIX})"


def run_transfer(
    shell: Shell,
    window: QWidget,
    title: str,
    path: Path,
    make_job: Callable[[Store], Generator[Any, None, T]],
    done: Callable[[T], object] | None,
) -> None:
    """It outlives the screen in view. With no `done`, the player hears that the file was saved."""
    sheet = WaitingSheet(window, shell.theme, title)
    sheet.open()

    def guarded(store: Store) -> Generator[Any, None, tuple[T] | str]:
        try:
            return ((yield from make_job(store)),)
        except backup.BackupError as error:
            return str(error)
        except OSError as error:
            return unwritten_sentence(path, error)

    def finish(outcome: tuple[T] | str) -> None:
        if isinstance(outcome, str):
            tell(window, shell.theme, title, outcome)
        elif done:
            done(outcome[0])
        else:
            shell.files.saved(path)

    sheet.follow(shell.controller, guarded, finish)
