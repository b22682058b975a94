"""The palette, type scale and spacing in force. Colours are read from `resources/themes.json`."""

import json
from enum import IntEnum
from functools import cache
from typing import Any, NamedTuple

from PySide6.QtGui import QColor, QFont, QFontDatabase

from domino_desktop.files import resource_path
from domino_desktop.storage.settings import Pips, Settings
from domino_desktop.ui.art.system_look import as_the_system_asks

GAP = 8
"""Spacing is in multiples of this, in pixels."""
TARGET = 44
"""The least height and width of anything that is clicked or touched."""


class Type(IntEnum):
    """The type scale, in pixels at 100% text size."""

    CAPTION = 13
    BODY = 15
    HEADING = 18
    TITLE = 26
    DISPLAY = 44


class Surround(NamedTuple):
    """Colours of panels, dialogs and charts."""

    window: str
    panel: str
    raised: str
    line: str
    """Dividers and grids."""
    edge: str
    """The outline of a control."""
    text: str
    muted: str
    accent: str
    on_accent: str
    accent_text: str
    good: str
    bad: str
    sides: tuple[str, ...]
    """Eight colours that stay apart under each kind of colour blindness."""


class Cloth(NamedTuple):
    """Colours of the table and of all that lies on it."""

    grain: str
    centre: str
    rim: str
    rack: str
    rail: str
    rail_finish: str
    plate: str
    plate_line: str
    text: str
    muted: str
    glow: str
    on_glow: str
    alert: str
    hint: str
    cursor: str
    seats: tuple[str, ...]
    """The colours of the sides as they show on the table, which is dark in every theme."""
    face: str
    face_shade: str
    side: str
    pip: str
    back: str
    back_mark: str
    back_pattern: str
    pin: str
    """The metal of the pin at a bone's middle; empty for none."""


class Theme(NamedTuple):
    surround: Surround
    cloth: Cloth
    pips: Pips
    pip_colours: tuple[str, ...]
    text_scale: float
    zoom: float
    """How much a large window enlarges the spacing."""

    def px(self, size: float) -> int:
        """A length that grows with the text."""
        return round(size * self.text_scale)

    def font(self, size: float = Type.BODY, *, bold: bool = False) -> QFont:
        return sized_font(self.px(size), bold=bold)

    def for_set(self, highest: int) -> "Theme":
        """In the larger sets every number has its colour, as in a boxed set.

        Pictures and sums are for the 6 set alone.
        """
        return self._replace(pips="coloured") if highest > 6 and self.pips != "numerals" else self


@cache
def _typeface() -> str:
    """Loads the family that we ship, so that text takes the same room on every system."""
    for path in sorted(resource_path("fonts").glob("*.otf")):
        QFontDatabase.addApplicationFont(str(path))
    return "Inter"


def sized_font(pixels: float, *, bold: bool = False) -> QFont:
    """Every font comes from here. Letters that it lacks, as in a name, come from the system's."""
    font = QFont([_typeface()])
    font.setPixelSize(max(1, round(pixels)))
    font.setWeight(QFont.Weight.Bold if bold else QFont.Weight.Normal)
    return font


def faded(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


@cache
def _palettes() -> Any:
    return json.loads(resource_path("themes.json").read_bytes())


def theme_for(settings: Settings, zoom: float = 1) -> Theme:
    """`zoom` enlarges the text of a large window."""
    palettes, settings = _palettes(), as_the_system_asks(settings)
    prefix = "contrast " if settings.theme == "contrast" else ""
    surround = palettes["surrounds"][prefix + settings.surround]
    bones = dict(palettes["bones"]["contrast" if prefix else settings.bones])
    if settings.back and not prefix:
        bones |= palettes["backs"][settings.back]
    inks = palettes["inks"][bones.pop("inks")]
    seats = tuple(palettes["surrounds"][prefix + "dark"]["sides"])
    return Theme(
        surround=Surround(**{**surround, "sides": tuple(surround["sides"])}),
        cloth=Cloth(**palettes["tables"][settings.theme], **bones, seats=seats),
        pips=settings.pips,
        pip_colours=tuple(inks),
        zoom=zoom,
        text_scale=zoom + settings.text_scale / 100 - 1,
    )
