"""The game follows the system: its contrast and text size, its wheel, touch and screen reader."""

import pytest
from driving import new_match
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QAccessible, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton, QScrollArea, QSlider, QWidget

from domino_desktop.storage.settings import Settings
from domino_desktop.ui.art import system_look
from domino_desktop.ui.art.theme import theme_for
from domino_desktop.ui.screens.match.move_list import MoveList, Row
from domino_desktop.ui.screens.print_preview import printer
from domino_desktop.ui.widgets.basic import column
from domino_desktop.ui.widgets.scrolling import scrolled


@pytest.mark.parametrize(
    ("asked", "chosen", "drawn"),
    [
        ((False, True, 100), {}, {}),
        ((False, True, 100), {"surround": "system"}, {"surround": "light"}),
        ((False, False, 100), {"surround": "system"}, {"surround": "dark"}),
        ((True, True, 100), {"theme": "wood"}, {"theme": "contrast", "surround": "light"}),
        ((False, False, 150), {"text_scale": 125}, {"text_scale": 150}),
        ((False, False, 125), {"text_scale": 175}, {"text_scale": 175}),
    ],
)
def test_the_look_follows_the_system(qapp, monkeypatch, asked, chosen, drawn):
    wanted = theme_for(Settings(**drawn))
    monkeypatch.setattr(system_look, "_asked", lambda: asked)
    assert theme_for(Settings(**chosen)) == wanted


def test_an_open_window_follows_a_change_of_contrast(drive, qapp, monkeypatch):
    driver, wanted = drive(), theme_for(Settings(theme="contrast")).cloth
    monkeypatch.setattr(system_look, "_asked", lambda: (True, False, 100))
    qapp.styleHints().accessibility().contrastPreferenceChanged.emit(
        Qt.ContrastPreference.HighContrast
    )
    driver.until(lambda: driver.screen.theme.cloth == wanted)
    assert driver.window.settings.theme == "felt"


def test_the_wheel_changes_the_volume_only_when_it_has_the_focus(drive):
    def turn():
        middle, none = QPointF(5, 5), (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier)
        phase = Qt.ScrollPhase.NoScrollPhase
        event = QWheelEvent(middle, middle, QPoint(), QPoint(0, -120), *none, phase, False)
        QApplication.sendEvent(slider, event)

    driver = drive()
    driver.command("settings")
    slider = driver.screen.findChild(QSlider)
    turn()
    assert slider.value() == 70
    slider.setFocus()
    turn()
    assert slider.value() < 70


def touch(widget, *heights):
    """One finger goes down at the first height, moves through the others, and lifts."""
    finger, window = QTest.createTouchDevice(), widget.window().windowHandle()
    points = [widget.mapTo(widget.window(), QPoint(40, height)) for height in heights]
    QTest.touchEvent(window, finger).press(0, points[0], window).commit()
    for point in points[1:]:
        QTest.qWait(15)
        QTest.touchEvent(window, finger).move(0, point, window).commit()
    QTest.touchEvent(window, finger).release(0, points[-1], window).commit()
    QTest.qWait(50)


def a_button_in_a_page(chosen):
    button = QPushButton(styleSheet="min-height: 2000px")
    button.clicked.connect(lambda: chosen.append(button))
    return scrolled(column(button))


def a_list_of_moves(chosen):
    moves = MoveList(theme_for(Settings()), chosen.append)
    moves.set_rows([Row("A move", moves=number) for number in range(90)], None)
    return moves


@pytest.mark.parametrize("make", [a_button_in_a_page, a_list_of_moves])
@pytest.mark.parametrize(("heights", "taps"), [([100], 1), (range(290, 40, -25), 0)])
def test_a_tap_chooses_and_a_swipe_only_scrolls(qtbot, make, heights, taps):
    chosen = []
    area = make(chosen)
    qtbot.addWidget(area)
    area.resize(300, 400)
    with qtbot.waitExposed(area):
        area.show()
    QTest.qWait(20)
    area.verticalScrollBar().setValue(0)
    touch(area, *heights)
    qtbot.waitUntil(lambda: taps or area.verticalScrollBar().value() > 50)
    assert len(chosen) == taps


def test_nothing_with_a_name_has_a_role_that_voiceover_skips(drive):
    driver = drive()
    driver.start(new_match())
    for command in ("", "rule_book", "statistics"):
        driver.command(command)
        named = [each for each in driver.screen.findChildren(QWidget) if each.accessibleName()]
        roles = {
            QAccessible.queryAccessibleInterface(each).role(): each
            for each in named
            if not isinstance(each, QScrollArea)
        }
        assert roles
        assert roles.keys().isdisjoint({QAccessible.Role.Client, QAccessible.Role.Border})


def test_with_no_printer_windows_and_macos_say_so(drive, monkeypatch):
    driver = drive()
    driver.command("print")
    monkeypatch.setattr(printer, "sys", type("sys", (), {"platform": "win32"}))
    monkeypatch.setattr(printer.QPrinterInfo, "availablePrinterNames", list)
    driver.press("Print…")
    assert "No printer is set up on this computer." in driver.words()
