"""The screen that shows what will be printed, and prints it or saves it as a PDF."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from domino_desktop.storage.files import write_file
from domino_desktop.text import _
from domino_desktop.ui.art.bone_art import pips_names
from domino_desktop.ui.art.theme import GAP
from domino_desktop.ui.printing.blocks import Block
from domino_desktop.ui.printing.pages import Document, Paper, Style, pages_of, pdf_of
from domino_desktop.ui.screens.print_preview.choice_form import Choice, ChoiceForm
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.widgets.basic import button, column, frame, label, row
from domino_desktop.ui.widgets.controls import Picker, Segments, Switch
from domino_desktop.ui.widgets.scrolling import scrolled
from domino_desktop.ui.widgets.sheet import tell

_SHADOW = 4

_UNFIT_FOR_A_FILE_NAME = re.compile(r'[\x00-\x1f\u2066-\u2069<>:"/\\|?*]+')


class PrintScreen(Screen):
    def __init__(
        self,
        shell: Shell,
        given: Document | None = None,
        choice: Choice | None = None,
        style: Style | None = None,
    ) -> None:
        """Unless it is `given` a document, it asks what to print."""
        super().__init__(shell)
        theme, self._given = self.theme, given
        self.document: Document | None = None
        self.pages: list[Block] = []
        self._at, self._paper = 0, Paper.__members__.get(shell.settings.paper, Paper.local())
        self._preview, self._page_label = PagePreview(), label(wrap=False)
        self._earlier = button(theme, _("Previous page"), lambda: self._turn(-1), "icon", "back")
        self._later = button(theme, _("Next page"), lambda: self._turn(1), "icon", "forward")
        pips = "classic" if shell.settings.pips == "coloured" else shell.settings.pips
        self._style = style or Style(pips)
        looks = [(look, name) for look, name in pips_names() if look != "coloured"]
        picker = Picker(looks, self._style.pips, lambda look: self._restyle(pips=look), _("Pips"))
        self._pips = frame(column(label(_("Pips"), "strong"), picker), "bare")
        self._large = Switch(
            theme, _("Large, for children"), self._style.large, lambda on: self._restyle(large=on)
        )
        self.form = None if given else ChoiceForm(shell, choice, self._show)
        papers = [(Paper.A4, "A4"), (Paper.LETTER, _("Letter"))]
        paper = Segments(theme, papers, self._paper, self._use_paper, _("Paper"))
        self._outputs = (
            button(theme, _("Print…"), self._print, "primary", "print"),
            button(theme, _("Save as PDF…"), self._save, icon="save"),
        )
        what = self.form or label(given.title if given else "", "heading")
        choices = scrolled(column(what, self._pips, self._large, None, gap=2 * GAP))
        panel = frame(column(choices, *self._outputs, margin=2 * GAP))
        panel.setFixedWidth(min(theme.px(400), round(520 * theme.zoom)))
        turning = row(None, self._earlier, self._page_label, self._later, None)
        body = row(panel, column(self._preview, turning), gap=2 * GAP)
        self.setLayout(column(self.header(_("Print"), paper), body, margin=2 * GAP))
        self.setFocusProxy(self.form or self._outputs[0])
        self._show(given)
        if self.form:
            self.form.make()

    def reopen(self) -> Screen:
        return PrintScreen(
            self.shell, self._given, self.form.choice if self.form else None, self._style
        )

    def commands(self) -> dict[str, Callable[[], object]]:
        return {"print": self._print}

    def _show(self, document: Document | None) -> None:
        if document:
            self._pips.setVisible(document.restyled is not None)
            self._large.setVisible(document.can_be_large)
            document = document.restyled(self._style) if document.restyled else document
        self.document, self._at = document, 0
        self.pages = pages_of(document, self._paper) if document else []
        for each in self._outputs:
            each.setEnabled(document is not None)
        self._turn(0)

    def _restyle(self, **changes: Any) -> None:
        self._style = self._style._replace(**changes)
        self._show(self.document)

    def _turn(self, step: int) -> None:
        count = len(self.pages)
        self._at = (self._at + step) % max(1, count)
        words = _("Page {number} of {count}").format(number=self._at + 1, count=count)
        self._page_label.setText(words if count else "")
        self._preview.show_page(self.pages[self._at] if count else None, self._paper)
        self._preview.setAccessibleName(self.document.title if self.document else _("Print"))
        for each in (self._earlier, self._later):
            each.setEnabled(count > 1)
        if step:
            self.shell.announce(words)

    def _use_paper(self, paper: Paper) -> None:
        self._paper = paper
        self.shell.change_settings(paper=paper.name)
        self._show(self.document)

    def _print(self) -> None:
        from domino_desktop.ui.screens.print_preview.printer import ask_and_print, can_ask

        if not can_ask():
            text = _(
                "No printer is set up on this computer. You can save the pages as a PDF instead."
            )
            tell(self, self.theme, _("Nothing was printed"), text)
        elif self.document:
            ask_and_print(self, self.document, self._paper, self._printed)

    def _printed(self, taken: bool) -> None:
        if taken:
            self.shell.notify(_("The pages were sent to the printer."))
        else:
            text = _("The printer did not take the pages. You can save them as a PDF instead.")
            tell(self, self.theme, _("Nothing was printed"), text)

    def _save(self) -> None:
        document, paper, files = self.document, self._paper, self.shell.files
        if document is None:
            return

        def write(path: Path) -> None:
            write_file(path, pdf_of(document, paper))
            files.saved(path)

        name = _UNFIT_FOR_A_FILE_NAME.sub(" ", document.title)[:80].strip(" .") or "dominoes"
        files.choose(_("Save as PDF"), "PDF (*.pdf)", write, f"{name}.pdf")


class PagePreview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._page: Block | None = None
        self._paper = Paper.A4
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_page(self, page: Block | None, paper: Paper) -> None:
        self._page, self._paper = page, paper
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        room = QSizeF(self.size()) - QSizeF(2 * _SHADOW, 2 * _SHADOW)
        sheet = QRectF()
        sheet.setSize(self._paper.size.scaled(room, Qt.AspectRatioMode.KeepAspectRatio))
        sheet.moveCenter(QRectF(self.rect()).center())
        with QPainter(self) as painter:
            painter.fillRect(sheet.adjusted(-1, -1, _SHADOW, _SHADOW), QColor(0, 0, 0, 70))
            painter.fillRect(sheet, Qt.GlobalColor.white)
            if self._page:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.translate(sheet.topLeft())
                painter.scale(*[sheet.width() / self._paper.size.width()] * 2)
                self._page.draw(painter)
