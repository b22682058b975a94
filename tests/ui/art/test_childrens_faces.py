"""Pictures and sums in place of pips."""

from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage, QPainter

from domino_desktop.engine.bones import full_set
from domino_desktop.storage.settings import Settings
from domino_desktop.ui.art.bone_art import paint_bone_at
from domino_desktop.ui.art.childrens_faces import paint_creature, sum_turns, sums_for
from domino_desktop.ui.art.theme import theme_for

pytestmark = pytest.mark.usefixtures("qtbot")


def greys(paint, size=40):
    image = QImage(size, size, QImage.Format.Format_RGB32)
    image.fill("white")
    with QPainter(image) as painter:
        painter.translate(size / 2, size / 2)
        paint(painter)
    grey = image.convertToFormat(QImage.Format.Format_Grayscale8)
    return np.array(grey.constBits(), dtype=float)


def test_every_half_of_the_set_has_a_true_sum_of_its_own_whichever_way_it_lies():
    shown = []
    for bone in full_set(6):
        turns = sum_turns(bone)
        assert bone.is_doublet or sum_turns(bone[::-1]) == turns[::-1]
        for number, turn in zip(bone, turns, strict=True):
            first, sign, second = text = sums_for(number)[turn]
            assert int(first) + (1 if sign == "+" else -1) * int(second) == number
            shown.append(text)
    assert len(set(shown)) == 56


@pytest.mark.parametrize("in_ink", [False, True])
def test_no_two_creatures_are_alike_without_colour(in_ink):
    pictures = [greys(lambda p, n=n: paint_creature(p, n, 40, in_ink=in_ink)) for n in range(7)]
    assert max(np.corrcoef(*pair)[0, 1] for pair in combinations(pictures, 2)) < 0.7


@pytest.mark.parametrize("look", ["pictures", "sums"])
def test_a_larger_set_keeps_its_pips(look):
    def bone(theme, face):
        return greys(lambda painter: paint_bone_at(painter, theme, face, QPointF(), 40), 100)

    childs, coloured = theme_for(Settings(pips=look)), theme_for(Settings(pips="coloured"))
    assert (bone(childs.for_set(6), (5, 3)) != bone(coloured, (5, 3))).any()
    assert (bone(childs.for_set(9), (5, 3)) == bone(coloured, (5, 3))).all()
    assert (bone(childs, (12, 3)) == bone(coloured, (12, 3))).all()
