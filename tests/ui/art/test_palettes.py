"""Every table, set of bones and surround has enough contrast, for colour-blind eyes too."""

from itertools import combinations, product
from typing import get_args

import numpy as np
import pytest
from PySide6.QtGui import QColor

from domino_desktop.storage import settings
from domino_desktop.ui.art.theme import theme_for

# Machado, Oliveira and Fernandes (2009): what each kind of dichromat sees, in linear light.
SIGHTS = {
    "usual": np.eye(3),
    "protan": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deutan": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritan": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
THEMES = [
    theme_for(settings.Settings(theme=table, bones=bones, surround=surround))
    for table, bones, surround in product(
        *map(get_args, (settings.Theme, settings.Bones, settings.Surround))
    )
]


def linear(colour):
    parts = np.array(QColor(colour).getRgbF()[:3])
    return np.where(parts <= 0.04045, parts / 12.92, ((parts + 0.055) / 1.055) ** 2.4)


def contrast(one, other):
    dark, light = sorted(XYZ[1] @ linear(colour) for colour in (one, other))
    return (light + 0.05) / (dark + 0.05)


def least_difference(colours, sight):
    """In CIELAB, where about 2 is just noticeable."""

    def lab(colour):
        seen = XYZ @ np.clip(np.array(SIGHTS[sight]) @ linear(colour), 0, 1) / XYZ.sum(axis=1)
        x, y, z = np.where(seen > 0.008856, np.cbrt(seen), 7.787 * seen + 16 / 116)
        return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])

    return min(np.linalg.norm(one - other) for one, other in combinations(map(lab, colours), 2))


def test_every_theme_meets_wcag_aa():
    text, shapes = set(), set()
    for theme in THEMES:
        s, c = theme.surround, theme.cloth
        words = (s.text, s.muted, s.accent_text, s.good, s.bad, *s.sides)
        text |= {
            *product(words, (s.window, s.panel, s.raised)),
            (s.on_accent, s.accent),
            *product((c.text, c.muted, c.glow, c.alert, c.hint, *c.seats), (c.plate,)),
            *product((c.on_glow,), (c.glow, c.hint, *c.seats)),
            *product((c.pip, *theme.pip_colours), (c.face, c.face_shade)),
        }
        outline = max(c.face, c.side, key=lambda colour: QColor(colour).lightness())
        shapes |= {
            *product((s.edge, s.accent), (s.window, s.panel)),
            *product((outline, c.glow, c.hint, c.alert, c.cursor), (c.centre, c.rim, c.rack)),
        }
    assert [pair for pair in text if contrast(*pair) < 4.5] == []
    assert [pair for pair in shapes if contrast(*pair) < 3] == []


@pytest.mark.parametrize("sight", SIGHTS)
def test_eight_sides_are_told_apart(sight):
    for colours in {theme.surround.sides for theme in THEMES}:
        assert len(colours) == 8
        assert least_difference(colours, sight) > 12, colours


def test_each_number_of_the_12_set_has_a_colour_of_its_own():
    for theme in THEMES[:8]:
        assert (theme.for_set(6).pips, theme.for_set(12).pips) == ("classic", "coloured")
        assert least_difference(theme.pip_colours[1:], "usual") > 20
