"""The card in the middle of the table that shows how a round or a match ended."""

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import QEasingCurve, QEvent, QObject, QPoint, QPropertyAnimation, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QBoxLayout, QFrame, QGridLayout, QLabel, QWidget

from domino_desktop.text import _
from domino_desktop.ui.art.theme import GAP, TARGET, Theme, Type
from domino_desktop.ui.screens.match.ending import Ending, Prize, Tone
from domino_desktop.ui.screens.match.podium import Podium
from domino_desktop.ui.screens.match.showing import Showing
from domino_desktop.ui.table.view import TableView
from domino_desktop.ui.widgets.basic import LabelRole, clear, column, frame, row, spaced
from domino_desktop.ui.widgets.one_gesture import need_fresh_press
from domino_desktop.ui.widgets.panel_label import panel_label
from domino_desktop.ui.widgets.wrapping_button import WrappingButton

_ROUND_WIDTH, _MATCH_WIDTH, _PRIZES_WIDTH, _SIDE_WIDTH = 400, 470, 620, 76
"""In pixels, at 100% text size."""
_ARRIVAL_MS = 380


def prize_row(theme: Theme, prize: Prize, room: float) -> QBoxLayout:
    """Its picture, its name, and what it was for."""
    name = _words(theme, prize.name, "strong", Type.BODY, room, centred=False)
    reason = _words(theme, prize.reason, "caption", Type.CAPTION, room, centred=False)
    line = row(prize.picture(spaced(48)))
    line.addLayout(column(None, name, reason, None, gap=0), 1)
    return line


def _words(
    theme: Theme, text: str, role: LabelRole, size: float, room: float, *, centred: bool = True
) -> QLabel:
    words = panel_label(theme, text, role, room / theme.zoom)
    words.setStyleSheet(f"font-size: {theme.px(size)}px")
    if centred:
        words.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return words


class ResultCard(QFrame):
    """It never scrolls: where room is short, its text is smaller and its last prizes are bare."""

    def __init__(self, table: TableView, theme: Theme, look_behind: Callable[[], object]) -> None:
        super().__init__(table.parentWidget())
        self._table, self._theme, self._look_behind = table, theme, look_behind
        self._shown: tuple[Ending, Showing, Sequence[str]] | None = None
        self._column = column(gap=0)
        self._column.setSizeConstraint(self._column.SizeConstraint.SetNoConstraint)
        self._arrival = QPropertyAnimation(self, b"pos", self)
        self._arrival.setDuration(_ARRIVAL_MS)
        self._arrival.setEasingCurve(QEasingCurve.Type.OutBack)
        self.setLayout(self._column)
        self.setObjectName("result")
        self.setAccessibleName(_("The result"))
        self.hide()
        table.installEventFilter(self)

    def show_ending(self, ending: Ending, showing: Showing, portraits: Sequence[str]) -> None:
        self._shown, arrives = (ending, showing, portraits), self.isHidden()
        colours = self._theme.surround
        edge = colours.accent if ending.tone is Tone.WIN else colours.edge
        self.setStyleSheet(
            f"QFrame#result {{ background: {colours.panel}; border: 2px solid {edge}; "
            f"border-radius: {spaced(18)}px }}"
        )
        self._fit()
        self.show()
        self.raise_()
        if arrives and not self._table.still:
            self._arrival.setStartValue(self.pos() + QPoint(0, spaced(48)))
            self._arrival.setEndValue(self.pos())
            self._arrival.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and not self.isHidden():
            self._fit()
        return False

    def _fit(self) -> None:
        assert self._shown
        self._arrival.stop()
        ending, showing, portraits = self._shown
        edge, view = spaced(GAP), showing.snapshot.view
        room = self._table.geometry().adjusted(edge, edge, -edge, -edge)
        wanted = _MATCH_WIDTH if view.standing.over else _ROUND_WIDTH
        wanted = max(
            wanted, _PRIZES_WIDTH * (len(ending.prizes) > 1), _SIDE_WIDTH * len(view.scores)
        )
        for theme, told, face in self._sizes(len(ending.prizes), over=view.standing.over):
            width = min(self._theme.px(wanted), room.width())
            clear(self._column)
            podium = Podium(
                theme, showing, portraits, ending, min(spaced(face), width // view.rules.players)
            )
            for part in (self._band(theme, width), self._body(theme, podium, width, told)):
                self._column.addWidget(part)
                part.show()
            height = self._column.totalHeightForWidth(width)
            if height <= room.height():
                break
        # It stays clear of the rack if it can.
        above = self._table.table_scene.plan.tray.top() if self._table.has_state else room.height()
        top = max(room.top(), min(round(above - height) // 2 + 2 * edge, room.bottom() - height))
        self.setGeometry(room.center().x() - width // 2, top, width, min(height, room.height()))

    def _sizes(self, prizes: int, *, over: bool) -> Iterator[tuple[Theme, int, int]]:
        """From the fullest down: the text's size, how many prizes have words, and a face's size."""
        theme = self._theme
        yield theme, prizes, 104 if over else 64
        while theme.text_scale > theme.zoom:
            yield theme, prizes, 56
            theme = theme._replace(text_scale=max(theme.zoom, theme.text_scale - 0.25))
        yield theme, prizes, 72
        yield from ((theme, told, 56) for told in range(prizes, -1, -1))

    def _band(self, theme: Theme, width: int) -> QFrame:
        """Gold for a match that was won."""
        assert self._shown
        ending, colours = self._shown[0], theme.surround
        over, won = self._shown[1].snapshot.view.standing.over, ending.tone is Tone.WIN
        size = Type.HEADING + 3 if not over else Type.TITLE + 8 * (won and len(ending.title) < 24)
        lines = [_words(theme, ending.title, "title", size, width * 0.65)]
        if ending.subtitle:
            lines.append(_words(theme, ending.subtitle, "strong", Type.BODY, width * 0.8))
        band, fill = frame(column(*lines, gap=0, margin=GAP + 2), "bare"), colours.raised
        ink = colours.good if won else colours.text
        if won and over:
            light, ink = QColor(colours.accent).lighter(122).name(), colours.on_accent
            fill = (
                f"qlineargradient(x1:0, y1:0, x2:0, y2:1, stop:0 {light}, stop:1 {colours.accent})"
            )
        band.setStyleSheet(
            f'QFrame[role="bare"] {{ background: {fill}; border-top-left-radius: {spaced(16)}px; '
            f"border-top-right-radius: {spaced(16)}px }} QLabel {{ color: {ink} }}"
        )
        return band

    def _body(self, theme: Theme, podium: Podium, width: int, told: int) -> QFrame:
        assert self._shown
        ending, room = self._shown[0], width * 0.85
        body = column(podium, gap=GAP, margin=GAP + 6)
        if ending.sentence:
            body.addWidget(_words(theme, ending.sentence, "body", Type.BODY, room))
        if ending.prizes:
            body.addWidget(_prizes(theme, ending.prizes, told, width))
        if ending.footnote:
            body.addWidget(_words(theme, ending.footnote, "caption", Type.CAPTION, room))
        size, step = theme.px(Type.BODY), ending.next_step
        look = WrappingButton(theme, _("See the table"), self._look_behind, size=size)
        go_on = WrappingButton(theme, step.text, step.action, primary=True, size=size)
        need_fresh_press(look, go_on)
        for each in (look, go_on):
            each.setStyleSheet(f"min-height: {max(spaced(TARGET), theme.px(32)) - 4}px")
        body.addLayout(buttons := row())
        buttons.addWidget(look, 2)
        buttons.addWidget(go_on, 3)
        return frame(body, "bare")


def _prizes(theme: Theme, prizes: Sequence[Prize], told: int, width: int) -> QWidget:
    """The first `told` have their words. The others tell them when they are pointed at."""
    grid, across = QGridLayout(), min(2, len(prizes))
    grid.setSpacing(spaced(4))
    for at, prize in enumerate(prizes[:told]):
        grid.addLayout(prize_row(theme, prize, width / across - spaced(90)), *divmod(at, across))
        grid.setColumnStretch(at % across, 1)
    bare = [prize.picture(spaced(36)) for prize in prizes[told:]]
    for picture, prize in zip(bare, prizes[told:], strict=True):
        picture.setAccessibleName(f"{prize.name}. {prize.reason}")
        picture.setToolTip(prize.reason)
    return frame(column(grid, *[row(None, *bare, None, gap=2)] * bool(bare), margin=GAP), "well")
