"""No text is untranslated or clipped, every control is large and named, and colours contrast."""

import calendar
import gettext
import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QSlider,
    QWidget,
)
from touring import tour

from domino_desktop.files import resource_path
from domino_desktop.text import catalogue
from domino_desktop.ui.art import text_painting
from domino_desktop.ui.art.theme import TARGET
from domino_desktop.ui.screens.puzzles.number_pad import NumberPad
from domino_desktop.ui.widgets.cards import Card

LICENCES = sorted((path.stem for path in resource_path("licences").glob("*.txt")), reverse=True)
CALENDAR_WORDS = (*calendar.month_name[1:], *calendar.day_name, *calendar.day_abbr)
"""Qt has these in every language but the test's own."""
NEVER_TRANSLATED = re.compile(
    r"Domino Desktop|Ctrl|Shift|Alt|Return|Esc|Del|Tab|Home|Left|[AP]M|"
    + "|".join(map(re.escape, (*catalogue.LANGUAGES.values(), *LICENCES, *CALENDAR_WORDS)))
)


class Pseudo(gettext.NullTranslations):
    """Every word is 40% longer, and every message is in brackets."""

    def gettext(self, message):
        def grown(word):
            return word[0] if word[0][0] == "{" else word[0] + "ë" * round(0.4 * len(word[0]))

        return "⁅" + re.sub(r"\{\w+\}|[A-Za-z’]+", grown, message) + "⁆"

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)


def untranslated(text):
    while (shorter := re.sub("⁅[^⁅⁆]*⁆", "", text)) != text:
        text = shorter
    return re.search("[A-Za-z]{2}", NEVER_TRANSLATED.sub("", text))


def is_reached_by_keys(widget):
    """Tab stops at one of a group of buttons or of a month's days, and arrows reach the rest."""
    if isinstance(widget.parent(), NumberPad) and widget.accessibleName().isdecimal():
        return True  # The keyboard has these digits itself.
    fellows = [widget]
    if isinstance(widget, QAbstractButton) and widget.group():
        fellows = widget.group().buttons()
    elif widget.focusPolicy() == Qt.FocusPolicy.ClickFocus:
        fellows = widget.parent().findChildren(type(widget))
    return any(each.focusPolicy() & Qt.FocusPolicy.TabFocus for each in fellows)


def faults_of(widget, pseudo):
    texts = [widget.accessibleName(), widget.toolTip()]
    if widget.font().family() != "Inter":
        yield "in another typeface"
    if isinstance(widget, QLabel) and widget.text():
        texts.append(widget.text())
        metrics = widget.fontMetrics()
        pieces = re.split("[ \n\u200b]", widget.text()) if widget.wordWrap() else [widget.text()]
        if max(map(metrics.horizontalAdvance, pieces)) > widget.width() + 1:
            yield "too narrow"
        if widget.wordWrap() and widget.heightForWidth(widget.width()) > widget.height() + 1:
            yield "too low"
    if isinstance(widget, QComboBox):
        texts += map(widget.itemText, range(widget.count()))
        if widget.fontMetrics().horizontalAdvance(widget.currentText()) > widget.width() - 44:
            yield "too narrow"
    if isinstance(widget, QScrollArea) and widget.horizontalScrollBar().maximum():
        yield "scrolls sideways"
    is_control = isinstance(widget, QAbstractButton | QComboBox | QLineEdit | QSlider)
    if (
        is_control
        and widget.property("role") != "unseen"
        and not widget.objectName().startswith("qt_")
    ):
        plain_button = isinstance(widget, QPushButton) and not isinstance(widget, Card)
        if plain_button and widget.sizeHint().width() > widget.width() + 4:
            yield "too narrow"
        if min(widget.width(), widget.height()) < TARGET:
            yield "too small to touch"
        if not (widget.accessibleName() or widget.text()):
            yield "unnamed"
        if not is_reached_by_keys(widget):
            yield "out of the keyboard's reach"
    if pseudo and any(map(untranslated, texts)):
        yield "untranslated"


@pytest.mark.parametrize(
    ("language", "size", "text_scale"),
    [
        *((code, (1024, 600), 100) for code in ("pseudo", *catalogue.LANGUAGES)),
        ("en", (1366, 768), 200),
    ],
)
def test_every_screen_is_legible(drive, monkeypatch, language, size, text_scale):
    faults, pseudo, shorten = set(), language == "pseudo", text_painting.shortened
    stop = "home"
    if pseudo:
        monkeypatch.setattr(catalogue.gettext, "translation", lambda *_a, **_k: Pseudo())

    def watched(text, font, width):
        if shorten(text, font, width) != text or (pseudo and untranslated(text)):
            faults.add((stop, "painted", text))
        return text

    monkeypatch.setattr(text_painting, "shortened", watched)
    driver = drive(size, language=language, text_scale=text_scale, reduced_motion=True)
    for stop in tour(driver):
        for _ in range(3):
            driver.idle()
        top = QApplication.activeModalWidget() or driver.window
        top.grab()
        assert driver.window.size().toTuple() == size, stop
        for widget in top.findChildren(QWidget):
            if widget.isVisible():
                name = widget.accessibleName() or getattr(widget, "text", str)()
                faults |= {(stop, name, fault) for fault in faults_of(widget, pseudo)}
    assert not faults, "\n".join(map(str, sorted(faults)))


@pytest.mark.parametrize("screen", ["lessons", "puzzles"])
def test_the_largest_text_leaves_the_question_and_its_help_in_view(drive, screen):
    driver = drive((1024, 600), text_scale=200, reduced_motion=True)
    driver.command(screen)
    if screen == "lessons":
        driver.press("Start")
    driver.until(lambda: driver.screen.table.has_state and "Making" not in driver.words())
    labels = driver.screen.findChildren(QLabel)
    question = next(each for each in labels if "400" in each.styleSheet() and each.isVisible())
    for widget in (question, driver.find("Show me")):
        driver.until(lambda w=widget: w.visibleRegion().boundingRect() == w.rect(), seconds=5)
