"""A month of daily deals as a grid of buttons, each marked with its result."""

import calendar
from collections.abc import Callable, Mapping
from datetime import date, timedelta

from PySide6.QtCore import QDate, QLocale, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QWidget

from domino_desktop.career.daily import DayResult
from domino_desktop.text import _
from domino_desktop.text.catalogue import best_language
from domino_desktop.ui.art.icons import paint_icon
from domino_desktop.ui.art.text_painting import slab, write
from domino_desktop.ui.art.theme import TARGET, Theme, Type, faded
from domino_desktop.ui.widgets.basic import button, column, label, row

FIRST_DAY = date(2000, 1, 1)
"""The calendar turns back no further."""
_STEPS: dict[int, int] = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Up: -7,
    Qt.Key.Key_Down: 7,
}


def naming_locale(chosen_language: str) -> QLocale:
    """The names of days and months are words, and so are in the game's language."""
    own = QLocale(best_language([chosen_language, *QLocale.system().uiLanguages()]))
    return QLocale() if QLocale().language() == own.language() else own


def long_day_words(locale: QLocale, day: date) -> str:
    return locale.toString(QDate(day.year, day.month, day.day), QLocale.FormatType.LongFormat)


class MonthView(QWidget):
    """It shows the month of the chosen day. The arrow keys move through the days."""

    def __init__(self, theme: Theme, locale: QLocale, on_choice: Callable[[date], object]) -> None:
        super().__init__()
        self._locale = locale
        self._on_choice, self._chosen, self._last = on_choice, FIRST_DAY, FIRST_DAY
        self._first_weekday = QLocale().firstDayOfWeek().value - 1
        self._title = label("", "heading")
        self._title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._earlier = button(theme, _("Previous month"), lambda: self._turn(-1), "icon", "back")
        self._later = button(theme, _("Next month"), lambda: self._turn(1), "icon", "forward")
        heading, grid = row(self._earlier), QGridLayout()
        heading.addWidget(self._title, 1)
        heading.addWidget(self._later)
        grid.setSpacing(4)
        for at in range(7):
            weekday = (self._first_weekday + at) % 7 + 1
            name = label(
                self._locale.standaloneDayName(weekday, QLocale.FormatType.ShortFormat), "caption"
            )
            name.setAlignment(Qt.AlignmentFlag.AlignCenter)
            grid.addWidget(name, 0, at)
            grid.setColumnStretch(at, 1)
        self._days = [_Day(theme, self._choose) for _ in range(6 * 7)]
        for at, day in enumerate(self._days):
            grid.addWidget(day, 1 + at // 7, at % 7)
        inside = column(heading, gap=4)
        inside.addLayout(grid, 1)
        self.setLayout(inside)

    def present(self, chosen: date, today: date, results: Mapping[date, DayResult]) -> None:
        """A day after today is shown if it has a result, as after the clock was set back."""
        had_focus = any(day.hasFocus() for day in self._days)
        self._chosen, self._last = chosen, max([today, *results])
        self._title.setText(
            f"{self._locale.standaloneMonthName(chosen.month).capitalize()} {chosen.year}"
        )
        days = list(
            calendar.Calendar(self._first_weekday).itermonthdates(chosen.year, chosen.month)
        )
        for at, cell in enumerate(self._days):
            day = days[at] if at < len(days) else None
            cell.setVisible(day is not None and day.month == chosen.month)
            if day:
                cell.present(day, results.get(day), is_today=day == today, is_chosen=day == chosen)
                cell.setAccessibleName(long_day_words(self._locale, day))
                cell.setEnabled(day <= self._last)
                if had_focus and day == chosen:
                    cell.setFocus()
        self._earlier.setEnabled(chosen.replace(day=1) > FIRST_DAY)
        self._later.setEnabled(chosen.replace(day=1) < self._last.replace(day=1))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            self._choose(self._chosen + timedelta(_STEPS[event.key()]))
        else:
            event.ignore()

    def _turn(self, months: int) -> None:
        day = QDate(self._chosen.year, self._chosen.month, self._chosen.day).addMonths(months)
        self._choose(date(day.year(), day.month(), day.day()))

    def _choose(self, day: date) -> None:
        self._on_choice(min(max(day, FIRST_DAY), self._last))


class _Day(QPushButton):
    def __init__(self, theme: Theme, on_choice: Callable[[date], object]) -> None:
        super().__init__()
        self._theme, self._day, self._is_today = theme, FIRST_DAY, False
        self._result: DayResult | None = None
        self.setCheckable(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setStyleSheet(f"padding: 0; min-width: {TARGET}px")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.clicked.connect(lambda: on_choice(self._day))

    def present(
        self, day: date, result: DayResult | None, *, is_today: bool, is_chosen: bool
    ) -> None:
        self._day, self._result, self._is_today = day, result, is_today
        self.setChecked(is_chosen)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if is_chosen else Qt.FocusPolicy.ClickFocus)
        state = _("Not played") if result is None else _("Won") if result.won else _("Lost")
        self.setAccessibleDescription(state)
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            event.ignore()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, result, area = self._theme.surround, self._result, QRectF(self.rect())
        fill = faded(colours.good, 0.22) if result and result.won else faded(colours.raised, 1)
        if not self.isEnabled():
            fill.setAlphaF(0.35)
        line = colours.accent if self.isChecked() else colours.edge if self.underMouse() else fill
        ink = colours.accent_text if self._is_today else colours.text
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            width = 3 if self.isChecked() else 1
            slab(painter, area.adjusted(1.5, 1.5, -1.5, -1.5), fill, line, 10, width)
            size = min(self._theme.px(Type.BODY), area.height() * 0.4)
            number = area.translated(0, -size * 0.55 * bool(result))
            ink = ink if self.isEnabled() else colours.edge
            write(painter, number, str(self._day.day), ink, size, bold=self._is_today)
            mark = area.center() + QPointF(0, size * 0.7)
            if result and result.won:
                box = QRectF(mark.x() - size * 0.6, mark.y() - size * 0.6, size * 1.2, size * 1.2)
                paint_icon(painter, "check", colours.good, box)
            elif result:
                painter.setPen(QPen(QColor(colours.muted), 1.6))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawEllipse(mark, size * 0.27, size * 0.27)
