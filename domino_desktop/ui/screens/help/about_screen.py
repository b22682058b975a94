"""The version, the kernel in use, where the data lives, and the licences of what is included."""

from pathlib import Path

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QPlainTextEdit

from domino_desktop import __version__
from domino_desktop.ai.bridge.kernel_loader import is_compiled
from domino_desktop.files import resource_path
from domino_desktop.storage.folders import data_folder
from domino_desktop.text import _
from domino_desktop.ui.art.theme import GAP
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.widgets.basic import column, frame, label
from domino_desktop.ui.widgets.cards import Tiles
from domino_desktop.ui.widgets.controls import Picker
from domino_desktop.ui.widgets.scrolling import scrolled


class About(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        kernel = (
            _("The computer’s search is compiled, and plays at full strength.")
            if is_compiled()
            else _("The computer’s search is not compiled, so Master is weaker than it can be.")
        )
        fair = _(
            "The computer never sees your bones or the boneyard, at any level. Every deal of a "
            "match is fixed by its deal number before the first bone is laid."
        )
        folder = str(data_folder()).replace("/", "/\u200b").replace("\\", "\\\u200b")
        qt = _(
            "It uses Qt {version} and PySide6 under the GNU LGPL, version 3. You may replace "
            "those libraries with your own builds."
        )
        facts = column(
            label(f"Domino Desktop {__version__}", "heading"),
            label(kernel),
            label(fair),
            label(_("This program makes no network connection.")),
            label(_("Your games are kept in {path}").format(path=folder), "muted"),
            label(qt.format(version=qVersion()), "muted"),
            None,
            gap=12,
            margin=2 * GAP,
        )
        text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        text.setAccessibleName(_("Licences"))
        text.setMinimumHeight(340)
        files = sorted(
            resource_path("licences").glob("*.txt"), key=lambda path: path.stem != "Notices"
        )

        def show(path: Path) -> None:
            text.setPlainText(path.read_text(encoding="utf-8", errors="replace"))

        show(files[0])
        picker = Picker([(path, path.stem) for path in files], files[0], show, _("Licences"))
        licences = column(label(_("Licences"), "heading"), picker, text, margin=2 * GAP)
        tiles = Tiles([frame(facts), frame(licences)], self.theme.px(440), (2, 1))
        self.setLayout(column(self.header(_("About")), scrolled(column(tiles)), margin=2 * GAP))
