"""The choice of table and bones, each shown as it looks, beside a preview of them together."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from domino_desktop.text import N_, _
from domino_desktop.ui.art.bone_art import paint_bone_at
from domino_desktop.ui.art.cloth_art import paint_cloth, paint_rack, paint_rim
from domino_desktop.ui.art.text_painting import CENTRED, width_of
from domino_desktop.ui.art.theme import Theme, Type, theme_for
from domino_desktop.ui.shell.services import Services
from domino_desktop.ui.widgets.basic import column, label
from domino_desktop.ui.widgets.cards import Card, Tiles
from domino_desktop.ui.widgets.kept_picture import KeptPicture

_TABLES = {
    "felt": N_("Felt"),
    "wood": N_("Wood"),
    "baize": N_("Blue baize"),
    "velvet": N_("Velvet"),
    "tiles": N_("Patio"),
    "marble": N_("Marble"),
}
_BONES = {
    "ivory": N_("Ivory"),
    "ebony": N_("Ebony"),
    "porcelain": N_("Porcelain"),
    "maple": N_("Maple"),
}
# A face, its centre in short sides from the middle, and its angle.
_PREVIEW = (
    ((2, 6), -3.3, -1.35, 0),
    ((6, 6), -1.8, -1.35, 90),
    ((6, 3), -0.3, -1.35, 0),
    ((3, 5), 1.7, -1.35, 0),
    (None, 3.9, -1.9, 72),
    (None, 4.2, -0.2, 16),
    *((face, 1.15 * place - 1.72, 1.6, 90) for place, face in enumerate(((5, 4), (1, 0), (9, 7)))),
    ((12, 8), 1.73, 1.6, 90),
)


def preview(theme: Theme) -> QWidget:
    picture = KeptPicture(partial(_paint_preview, theme))
    picture.setMinimumHeight(round(200 * theme.zoom))
    picture.setAccessibleName(_("The table and the bones as they will look"))
    return picture


def table_choices(shell: Services) -> QWidget:
    return _choices(shell, "theme", _("Table"), _TABLES, _paint_table)


def bone_choices(shell: Services) -> QWidget:
    choices = _choices(shell, "bones", _("Bones"), _BONES, _paint_pair)
    choices.setEnabled(shell.settings.theme != "contrast")
    return choices


def _choices(
    shell: Services,
    field: str,
    title: str,
    names: Mapping[str, str],
    paint: Callable[[Theme, QPainter, QRectF], None],
) -> QWidget:
    theme = shell.theme
    cards: dict[str, Card] = {}

    def choose(value: str) -> None:
        cards[value].setChecked(True)
        shell.change_settings(**{field: value})

    for value, name in names.items():
        changes: dict[str, Any] = {field: value}
        picture = KeptPicture(partial(paint, theme_for(replace(shell.settings, **changes))))
        picture.setFixedHeight(round(46 * theme.zoom))
        caption = label(_(name), "caption")
        caption.setAlignment(CENTRED)
        inside = column(picture, caption, None, gap=2, margin=6)
        card = cards[value] = Card(_(name), title, inside, partial(choose, value))
        card.setCheckable(True)
        card.setChecked(value == getattr(shell.settings, field))
    words = (word for name in names.values() for word in _(name).split())
    least = max(width_of(word, theme.font(Type.CAPTION)) for word in words) + 24 * theme.zoom
    return Tiles(list(cards.values()), round(least), (len(cards), 3, 2), 6)


def _paint_table(theme: Theme, painter: QPainter, rect: QRectF) -> None:
    painter.scale(0.5, 0.5)
    whole = QRectF(QPointF(), rect.size() * 2)
    paint_cloth(painter, theme, whole)
    paint_rim(painter, theme, whole, 9)


def _paint_pair(theme: Theme, painter: QPainter, rect: QRectF) -> None:
    size = min(rect.height() / 1.7, rect.width() / 4.8)
    paint_cloth(painter, theme, rect)
    paint_bone_at(painter, theme, (5, 3), rect.center() - QPointF(1.1 * size, 0), size, 0)
    paint_bone_at(painter, theme, None, rect.center() + QPointF(1.1 * size, 0), size, 0)


def _paint_preview(theme: Theme, painter: QPainter, rect: QRectF) -> None:
    size, middle = min(rect.width() / 11.6, rect.height() / 7), rect.center()
    paint_cloth(painter, theme, rect)
    paint_rim(painter, theme, rect, size * 0.32)
    rack = QRectF(-2.7 * size, 0.35 * size, 5.4 * size, 2.5 * size).translated(middle)
    paint_rack(painter, theme, rack, size * 0.3)
    for face, x, y, angle in _PREVIEW:
        paint_bone_at(painter, theme, face, middle + QPointF(x, y) * size, size, angle)
