"""A game's picture for its card: a few bones, and under them what sets its rules apart."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from domino_desktop.engine.rules import Drawing, Matching, Rules
from domino_desktop.engine.scoring import count_ends
from domino_desktop.text.words import sum_of
from domino_desktop.ui.look.bone_art import paint_bone
from domino_desktop.ui.look.cloth_art import paint_swatch
from domino_desktop.ui.look.diagram import paint_layout
from domino_desktop.ui.look.icons import paint_icon
from domino_desktop.ui.look.text_painting import slab, width_of, write
from domino_desktop.ui.look.theme import Theme, sized_font
from domino_desktop.ui.look.tokens import paint_token
from domino_desktop.ui.start.samples import sample_layout


class GamePicture(QWidget):
    def __init__(self, theme: Theme, rules: Rules) -> None:
        super().__init__()
        self._theme, self._rules, self._layout = theme, rules, sample_layout(rules)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, whole = self._theme, QRectF(self.rect())
        height = min(theme.px(28), whole.height() / 5)
        strip = QRectF(8, whole.bottom() - 1.3 * height, whole.width() - 16, height)
        bones = QRectF(8, 7, strip.width(), strip.top() - 12)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_swatch(painter, theme, whole)
            paint_layout(painter, theme, self._rules, self._layout, bones, theme.px(36))
            self._paint_mark(painter, strip)

    def _paint_mark(self, painter: QPainter, strip: QRectF) -> None:
        theme, rules, height = self._theme, self._rules, strip.height()
        if rules.matching is Matching.MATADOR:
            lead, reply = self._layout.laid[:2]
            self._paint_sum(painter, strip, (lead.inner, reply.inner))
        elif count := count_ends(rules, self._layout):
            self._paint_sum(painter, strip, count.terms)
        elif rules.partners:
            for seat in range(rules.players):
                left = strip.center().x() + height * (-2.4, 0.35, -1.35, 1.4)[seat]
                rect = QRectF(left, strip.top(), height, height)
                paint_token(painter, theme, rect, rules.side_of(seat), "person")
        elif rules.drawing is Drawing.NONE:
            painter.translate(strip.center())
            paint_bone(painter, theme, None, height * 0.72)
            paint_icon(
                painter,
                "close",
                theme.cloth.alert,
                QRectF(-height, -height, 2 * height, 2 * height),
            )
        else:
            for place, angle in enumerate((-14, 9, -6)):
                painter.save()
                painter.translate(
                    strip.center().x() + (place - 1) * 1.5 * height, strip.center().y()
                )
                paint_bone(painter, theme, None, height * 0.72, angle)
                painter.restore()

    def _paint_sum(self, painter: QPainter, strip: QRectF, terms: tuple[int, ...]) -> None:
        cloth, text, size = self._theme.cloth, sum_of(terms), strip.height() * 0.56
        wanted = width_of(text, sized_font(size, bold=True)) + strip.height()
        spare = max(0.0, strip.width() - wanted) / 2
        pill = strip.adjusted(spare, 0, -spare, 0)
        slab(painter, pill, cloth.glow, cloth.glow, pill.height() / 2)
        write(painter, pill.adjusted(4, 0, -4, 0), text, cloth.on_glow, size, bold=True)
