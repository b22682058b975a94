"""What the window tells the player unasked: passing notices, and news of an unexpected error."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from domino_desktop.text import _
from domino_desktop.ui.art.theme import Theme
from domino_desktop.ui.widgets.sheet import Sheet, tell
from domino_desktop.ui.widgets.toast import Toast
from domino_desktop.ui.window.errors import error_sentence, log_error


class Alerts:
    def __init__(self, window: QWidget, recover: Callable[[], object]) -> None:
        """`recover` is called once the player has read of an error."""
        self._window, self._recover = window, recover
        self._toast: Toast | None = None
        self._error: Sheet | None = None

    def toast(self, theme: Theme, text: str) -> None:
        self._toast = self._toast or Toast(self._window, theme)
        self._toast.add(text)

    def report(self, theme: Theme, error: BaseException, *, saved: bool) -> None:
        """Logs an unexpected error, and tells the player unless they are being told already."""
        log = log_error(error)
        if self._error is None:
            text = error_sentence(log, saved=saved)
            self._error = tell(self._window, theme, _("Something went wrong"), text)
            self._error.finished.connect(self._error_read)

    def follow_size(self) -> None:
        if self._toast:
            self._toast.place()

    def follow_theme(self, theme: Theme) -> None:
        if old := self._toast:
            self._toast = None
            old.deleteLater()
            for text in old.texts:
                self.toast(theme, text)

    def _error_read(self) -> None:
        self._error = None
        self._recover()
