"""Draws a game's picture for its card: a few bones, with an emblem or a sum that sets it apart."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from domino_desktop.engine.games import rules_for
from domino_desktop.files import resource_path
from domino_desktop.storage.settings import Settings
from domino_desktop.ui.art.bone_art import paint_bone_at
from domino_desktop.ui.art.cloth_art import paint_cloth
from domino_desktop.ui.art.text_painting import slab, width_of, write
from domino_desktop.ui.art.theme import Theme, sized_font, theme_for
from domino_desktop.ui.screens.chooser.card_data import card_data

_WIDTH, _HEIGHT = 8.6, 5.2
"""The part of a scene that is always in view, in short sides."""


def paint_game(settings: Settings, game: str, painter: QPainter, rect: QRectF) -> None:
    data = card_data(game)
    table: Any = settings.theme if settings.theme == "contrast" else data.table
    theme = theme_for(replace(settings, theme=table)).for_set(rules_for(game).highest)
    size = min(rect.width() / _WIDTH, rect.height() / _HEIGHT)

    def at(x: float, y: float) -> QPointF:
        return rect.center() + QPointF(x, y) * size

    paint_cloth(painter, theme, rect)
    for x, y, angle in data.backs:
        paint_bone_at(painter, theme, None, at(x, y), size, angle)
    for first, second, x, y, angle in data.bones:
        paint_bone_at(painter, theme, (int(first), int(second)), at(x, y), size, angle)
    if data.emblem:
        name, x, y, width = data.emblem
        box = QRectF(at(x - width / 2, y - width / 2), at(x + width / 2, y + width / 2))
        QSvgRenderer(resource_path("emblems", f"{name}.svg").read_bytes()).render(painter, box)
    if data.badge:
        text, x, y = data.badge
        _paint_badge(painter, theme, text, at(x, y), size)


def _paint_badge(painter: QPainter, theme: Theme, text: str, centre: QPointF, size: float) -> None:
    """A lone number is a large coin, and a sum a pill."""
    height = size * (1.9 if text.isdecimal() else 1.15)
    letters = height * 0.6
    width = max(height, width_of(text, sized_font(letters, bold=True)) + 0.7 * size)
    pill = QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)
    slab(painter, pill, theme.cloth.glow, theme.cloth.on_glow, height / 2)
    write(painter, pill, text, theme.cloth.on_glow, letters, bold=True)
