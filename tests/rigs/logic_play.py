"""Plays logic boards in the real window, by its own mouse events."""

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from domino_desktop.ui.art.logic_outlines import angle_of

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton


def open_boards(driver):
    """It does not wait for the boards that are made ahead."""
    driver.window.command("logic")
    driver.until(lambda: driver.screen.attempt)
    return driver.screen


def choose(driver, *names):
    for name in names:
        QTest.mouseClick(driver.find(name), LEFT)
        driver.until(lambda: driver.screen.attempt)


def click(board, point, button=LEFT):
    QTest.mouseClick(board.viewport(), button, pos=point.toPoint())


def carry(board, start, stop):
    QTest.mousePress(board.viewport(), LEFT, pos=start.toPoint())
    for share in (0.4, 1):
        QTest.mouseMove(board.viewport(), (start + (stop - start) * share).toPoint())


def drag(board, start, stop):
    carry(board, start, stop)
    QTest.mouseRelease(board.viewport(), LEFT, pos=stop.toPoint())


def roll(board, point, notches=-1):
    none = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
    event = QWheelEvent(point, point, QPoint(), QPoint(0, 120 * notches), *none, False)
    QApplication.sendEvent(board.viewport(), event)


def lay(board, place):
    """Clicks the bone in the rack until it lies the right way, and drags it."""
    item = board.bones[place.bone]
    for _ in range((angle_of(place) - 90) // 90 % 4):
        click(board, item.goal.centre)
    drag(board, item.goal.centre, board.plan.on_board(place).centre)


def fumble(driver, chance):
    """Does one thing at random with the mouse, and checks that the bones are where they belong."""
    board = driver.screen.board
    if not board.plan:
        return
    points = [item.goal.centre for item in board.bones.values()] * 2
    points += [board.plan.box_of(square).center() for square in board.plan.board.squares]
    start, stop = (chance.choice(points) + QPointF(chance.gauss(0, 20), 9) for _ in range(2))
    chance.choice(
        [
            *[lambda: drag(board, start, stop)] * 4,
            lambda: carry(board, start, stop),
            lambda: QTest.mouseRelease(board.viewport(), LEFT, pos=stop.toPoint()),
            lambda: click(board, start),
            lambda: click(board, start, RIGHT),
            lambda: roll(board, start, chance.choice((1, -1))),
        ]
    )()
    board.motion.finish()
    attempt = driver.screen.attempt
    assert len({square for each in attempt.laid for square in each.squares}) == 2 * len(
        attempt.laid
    )
    for bone, item in board.bones.items():
        if not (board.held and board.held.bone == bone):
            place = attempt.place_of(bone)
            assert item.pose == (board.plan.on_board(place) if place else board.plan.in_rack(bone))
