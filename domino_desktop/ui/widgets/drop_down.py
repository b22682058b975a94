"""A list that drops down. It stands apart from the other controls, since Home needs no other."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QListView


class DropDown(QComboBox):
    """Its `name` is for a screen reader."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setView(QListView())
        self.setAccessibleName(name)
        self.setAccessibleDescription(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)

    def showPopup(self) -> None:
        """The rows may have been laid out before the style gave them their height."""
        self.view().ensurePolished()
        self.view().doItemsLayout()
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling a page past it must not change it."""
        event.ignore()
