"""Asks which printer to use, and prints on it. The dialog runs no nested loop."""

import sys
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QDialog, QWidget

from domino_desktop.ui.printing.pages import Document, Paper, pages_of, print_on
from domino_desktop.ui.widgets.lifetime import close_with_screen


def can_ask() -> bool:
    """With no printer, the dialog of Windows or macOS never opens. Linux's offers a file."""
    return sys.platform == "linux" or bool(QPrinterInfo.availablePrinterNames())


def ask_and_print(
    parent: QWidget, document: Document, paper: Paper, done: Callable[[bool], object]
) -> None:
    """`done` hears whether the printer took the pages, unless the dialog is cancelled."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(document.title)
    printer.setPageSize(QPageSize(paper.value))
    dialog = QPrintDialog(printer, parent.window())
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    close_with_screen(dialog, parent)
    dialog.setMinMax(1, len(pages_of(document, paper)))
    dialog.finished.connect(lambda accepted: accepted and done(send(printer, document, paper)))
    QDialog.open(dialog)


def send(printer: QPrinter, document: Document, paper: Paper) -> bool:
    """The pages that the printer was asked for, fitted to whatever paper it was given."""
    wanted = printer.pageRanges()
    pages = [
        page
        for number, page in enumerate(pages_of(document, paper), 1)
        if wanted.isEmpty() or wanted.contains(number)
    ]
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        pages.reverse()
    printer.setFullPage(True)
    return print_on(printer, pages, paper)
