"""Controls for choosing: one of a few, a number, and on or off."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QRegularExpression, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QRegularExpressionValidator,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QFrame,
    QLineEdit,
    QPushButton,
    QSizePolicy,
    QSlider,
    QWidget,
)

from domino_desktop.text import _
from domino_desktop.ui.art.icons import paint_icon
from domino_desktop.ui.art.theme import TARGET, Theme
from domino_desktop.ui.widgets.announcing import announce
from domino_desktop.ui.widgets.basic import button, row
from domino_desktop.ui.widgets.drop_down import DropDown

T = TypeVar("T")


class Segments(QFrame, Generic[T]):
    """A row of choices, exactly one of which is on. `on_choice` hears only of the player's."""

    def __init__(
        self,
        theme: Theme,
        choices: Sequence[tuple[T, str]],
        value: T,
        on_choice: Callable[[T], object],
        name: str = "",
    ) -> None:
        super().__init__()
        self.setProperty("role", "well")
        self.buttons: dict[T, QPushButton] = {}
        group = QButtonGroup(self)
        for choice, text in choices:
            segment = self.buttons[choice] = button(
                theme, text, _bound(on_choice, choice), "segment"
            )
            segment.setCheckable(True)
            segment.setAccessibleDescription(name)
            group.addButton(segment)
        self.setLayout(row(*self.buttons.values(), gap=0))
        self.setAccessibleName(name)
        self.set_value(value)

    def set_value(self, value: T) -> None:
        self.buttons[value].setChecked(True)


class Picker(DropDown, Generic[T]):
    """A drop-down list, for choices that are too many or too long for `Segments`."""

    def __init__(
        self,
        choices: Sequence[tuple[T, str]],
        value: T,
        on_choice: Callable[[T], object],
        name: str,
    ) -> None:
        super().__init__(name)
        self.set_choices(choices)
        self.set_value(value)
        self.activated.connect(lambda index: on_choice(self._values[index]))

    def set_choices(self, choices: Sequence[tuple[T, str]]) -> None:
        self._values = [choice for choice, _text in choices]
        self.clear()
        self.addItems([text for _choice, text in choices])

    def set_value(self, value: T) -> None:
        self.setCurrentIndex(self._values.index(value) if value in self._values else -1)


class Slider(QSlider):
    """It takes the wheel only when it has the focus, so that scrolling past it changes nothing."""

    def __init__(self, name: str) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


class Stepper(QWidget):
    """A whole number that is typed or stepped. `on_change` hears only of the player's."""

    def __init__(
        self, theme: Theme, values: range, step: int, on_change: Callable[[int], object], name: str
    ) -> None:
        super().__init__()
        self._values, self.step, self._on_change = values, step, on_change
        self._value = values[0]
        self.field = _NumberField()
        self.field.setAccessibleName(name)
        self.field.editingFinished.connect(self._take_typed)
        less = button(theme, _("Less"), lambda: self._move(-1), "icon", "minus")
        more = button(theme, _("More"), lambda: self._move(1), "icon", "plus")
        for each in (less, more):
            each.setAutoRepeat(True)
            each.setAccessibleDescription(name)
        self.setLayout(row(less, self.field, more, gap=4))

    def set_value(self, value: int) -> None:
        self._value = value
        self.field.setText(str(value))

    def _move(self, direction: int) -> None:
        """To the next multiple of the step."""
        self._offer(((self._value - (direction < 0)) // self.step + (direction > 0)) * self.step)

    def _take_typed(self) -> None:
        self._offer(int(self.field.text() or self._value))

    def _offer(self, value: int) -> None:
        value, before = max(self._values[0], min(value, self._values[-1])), self._value
        self.set_value(value)
        if value != before:
            self._on_change(value)
            said = f"{self.field.accessibleName()} {self.field.text()}"
            announce(self, said)


class _NumberField(QLineEdit):
    def __init__(self) -> None:
        super().__init__()
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,4}"), self))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """So that typing replaces the number."""
        self.selectAll()


def _bound(call: Callable[[T], object], value: T) -> Callable[[], object]:
    return lambda: call(value)


class Switch(QCheckBox):
    """Its text wraps on the left, and a tick in the knob tells "on" without colour."""

    _TRACK = QSize(46, 26)
    _TEXT = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap

    def __init__(
        self, theme: Theme, text: str, on: bool, on_change: Callable[[bool], object]
    ) -> None:
        super().__init__(text)
        self._theme = theme
        self.setChecked(on)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.clicked.connect(lambda: on_change(self.isChecked()))

    def _text_rect(self, width: int, height: int) -> QRect:
        return QRect(0, 0, width - round((self._TRACK.width() + 12) * self._theme.zoom), height)

    def heightForWidth(self, width: int) -> int:
        needed = self.fontMetrics().boundingRect(self._text_rect(width, 0), self._TEXT, self.text())
        return max(round(TARGET * self._theme.zoom), needed.height() + 6)

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance(self.text()) + 60, TARGET)

    def minimumSizeHint(self) -> QSize:
        return QSize(self._theme.px(120) + 60, TARGET)

    def hitButton(self, pos: QPoint) -> bool:
        return self.rect().contains(pos)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, on, zoom = self._theme.surround, self.isChecked(), self._theme.zoom
        track = QRectF(QPointF(), self._TRACK.toSizeF())
        track.moveCenter(
            QPointF(self.width() / zoom - track.width() / 2 - 2, self.height() / zoom / 2)
        )
        knob = QPointF(track.right() - 13 if on else track.left() + 13, track.center().y())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.45)
            painter.setPen(QColor(colours.text))
            painter.drawText(self._text_rect(self.width(), self.height()), self._TEXT, self.text())
            painter.scale(zoom, zoom)
            painter.setPen(QPen(QColor(colours.accent if on else colours.edge), 2))
            painter.setBrush(QColor(colours.accent if on else colours.raised))
            painter.drawRoundedRect(track, 13, 13)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.on_accent if on else colours.muted))
            painter.drawEllipse(knob, 10 if on else 8, 10 if on else 8)
            if on:
                paint_icon(
                    painter, "check", colours.accent, QRectF(knob.x() - 8, knob.y() - 8, 16, 16)
                )
