"""What is too much for one frame is drawn over several, and ends as if drawn at once."""

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QGraphicsScene
from touring import mid_round

from domino_desktop.engine.games import rules_for
from domino_desktop.ui.table.bone_item import BoneItem, Pose
from domino_desktop.ui.table.painted import Layer, Painted


def boxes(count, key):
    return [Painted(QRectF(at, 0, 1, 1), 0, id).keyed(key) for at in range(count)]


def test_a_layer_is_replaced_a_few_items_at_a_time_and_can_change_course(drive):
    scene = QGraphicsScene(drive().window)
    layer, old, wanted = Layer(scene), boxes(20, "old"), boxes(12, "last")
    layer.replace(old)
    next(layer.replacing(boxes(20, "new")))
    assert len(scene.items()) == 20
    assert 0 < len(set(scene.items()) - set(old)) <= 5
    layer.replace(wanted)
    assert set(scene.items()) == set(layer.items) == set(wanted)


def test_a_move_leaves_the_table_as_a_fresh_one_shows_it(drive):
    def shown():
        items = (each for each in driver.scene.items() if isinstance(each, Painted))
        return sorted((*each.box.getRect(), each.opacity()) for each in items)

    driver = drive(reduced_motion=False)
    match = mid_round(rules_for("Mexican Train", players=8), 45)
    driver.start(match)
    driver.screen._pacing.start = lambda snapshot, pace: None
    driver.after(lambda: driver.table.move_chosen.emit(match.round.legal_moves()[0]))
    driver.until(lambda: not driver.table.motion.busy and not driver.scene.later.busy)
    staggered = shown()
    driver.scene.refresh(0)
    assert staggered == shown()


@pytest.mark.parametrize("lift", [0, 1])
@pytest.mark.parametrize("angle", [0, 35, 90])
@pytest.mark.parametrize("size", [12, 110])
def test_a_bone_paints_nothing_outside_its_bounds(drive, size, angle, lift):
    driver = drive()
    driver.start(mid_round(rules_for("Draw"), 2))
    driver.scene.art.vector = True
    item = BoneItem(driver.scene.art, Pose(0, 0, size, angle, lift))
    item.set_face((6, 4))
    item.set_pose(item.goal)
    item.set_look("#ff0000", dim=False)
    picture = QImage(500, 500, QImage.Format.Format_ARGB32_Premultiplied)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.translate(250, 250)
        item.paint(painter, None)
    assert any(picture.constBits())
    with QPainter(picture) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
        painter.fillRect(
            item.boundingRect().translated(250, 250).toAlignedRect(), Qt.GlobalColor.red
        )
    assert not any(picture.constBits())
