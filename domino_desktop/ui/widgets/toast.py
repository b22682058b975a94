"""Passing notices at the top of the window, one after another."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QWidget

from domino_desktop.text import _
from domino_desktop.ui.art.theme import GAP, Theme
from domino_desktop.ui.widgets.basic import button, label, row

_SECONDS_A_LETTER = 0.07


class Toast(QFrame):
    def __init__(self, parent: QWidget, theme: Theme) -> None:
        super().__init__(parent)
        self.texts: list[str] = []
        self._theme, self._label = theme, label()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._next)
        self.setProperty("role", "toast")
        inside = row(GAP, margin=GAP)
        inside.addWidget(self._label, 1)
        inside.addWidget(button(theme, _("Close"), self._next, "icon", "close"))
        self.setLayout(inside)
        self.hide()

    def add(self, text: str) -> None:
        if text not in self.texts:
            self.texts.append(text)
            if len(self.texts) == 1:
                self._show_first()

    def place(self) -> None:
        room = self.window().width()
        wanted = self._label.fontMetrics().horizontalAdvance(self._label.text()) + self._theme.px(
            110
        )
        width = min(wanted, self._theme.px(680), room - 4 * GAP)
        self.setGeometry((room - width) // 2, self._theme.px(38), width, self.heightForWidth(width))

    def _next(self) -> None:
        del self.texts[:1]
        self._timer.stop()
        if self.texts:
            self._show_first()
        else:
            self.hide()

    def _show_first(self) -> None:
        self._label.setText(self.texts[0])
        self.show()
        self.raise_()
        self.place()
        self._timer.start(round(1000 * (3 + _SECONDS_A_LETTER * len(self.texts[0]))))
