"""Reads printed pages back from their PDFs, and drives the print screen."""

from driving import position
from PySide6.QtCore import QBuffer
from PySide6.QtPdf import QPdfDocument
from PySide6.QtWidgets import QComboBox

from domino_desktop.ui.printing.pages import Paper, pdf_of
from domino_desktop.ui.printing.worksheet import Exercise


def opened(data):
    pdf = QPdfDocument()
    buffer = QBuffer(pdf)
    buffer.setData(data)
    buffer.open(QBuffer.OpenModeFlag.ReadOnly)
    pdf.load(buffer)
    return pdf


def texts(document, paper=Paper.A4):
    pdf = opened(pdf_of(document, paper))
    return [" ".join(pdf.getAllText(page).text().split()) for page in range(pdf.pageCount())]


def fives():
    match = position("Muggins", "6-4, 4-4 right", "6-2 5-3 1-0", "3-3 6-1 5-5")
    return [
        Exercise(match, "What do the <b>ends</b> make?", "Count", number=14),
        Exercise(match, "Which bone scores?", moves=("6-2 left",)),
    ]


def choose(driver, name, text):
    picker = next(
        box for box in driver.screen.findChildren(QComboBox) if box.accessibleName() == name
    )
    picker.setCurrentText(text)
    picker.activated.emit(picker.currentIndex())
    driver.idle()
