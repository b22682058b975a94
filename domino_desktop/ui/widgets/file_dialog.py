"""Dresses Qt's own file dialog, which stands in where the system offers none."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QAbstractItemView,
    QDialogButtonBox,
    QFileDialog,
    QToolButton,
    QTreeView,
)

from domino_desktop.ui.art.icons import icon
from domino_desktop.ui.art.theme import TARGET, Theme

_TOOLS = {
    "backButton": "back",
    "forwardButton": "forward",
    "toParentButton": "up",
    "newFolderButton": "plus",
}
_SIZE_AND_TYPE = (1, 2)


def dress(dialog: QFileDialog, theme: Theme) -> None:
    """A native dialog has none of these parts, and is left as it is."""
    tree = dialog.findChild(QTreeView)
    if tree is None:
        return
    for tool in dialog.findChildren(QToolButton):
        if name := _TOOLS.get(tool.objectName()):
            tool.setIcon(icon(name, theme.surround.text, theme.px(22)))
            tool.setIconSize(QSize(theme.px(22), theme.px(22)))
            tool.setMinimumSize(TARGET, TARGET)
        else:
            tool.hide()
    for box in dialog.findChildren(QDialogButtonBox):
        for each in box.buttons():
            each.setIcon(QIcon())
    for column in _SIZE_AND_TYPE:
        tree.hideColumn(column)
    for view in dialog.findChildren(QAbstractItemView):
        view.setIconSize(QSize(theme.px(20), theme.px(20)))
    tree.setColumnWidth(0, theme.px(300))
    if parent := dialog.parentWidget():
        dialog.resize(parent.size().boundedTo(QSize(theme.px(860), theme.px(620))) * 0.92)
        dialog.move(parent.geometry().center() - dialog.rect().center())
