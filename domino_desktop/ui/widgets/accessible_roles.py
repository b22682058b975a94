"""Gives a role to each named widget that has none of its own, since VoiceOver skips those."""

from functools import cache

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible, QAccessibleInterface
from PySide6.QtWidgets import QAccessibleWidget, QWidget

_SKIPPED_CLASSES = ("QWidget", "QFrame", "QGraphicsView")


@cache
def install_roles() -> None:
    QAccessible.installFactory(_interface_for)


def _interface_for(class_name: str, widget: QObject) -> QAccessibleInterface | None:
    """Qt asks for each of the widget's classes in turn, until someone answers."""
    if class_name not in _SKIPPED_CLASSES or not isinstance(widget, QWidget):
        return None
    # A screen's title is announced, and Orca would read every label of a group on entering it.
    if not widget.accessibleName() or widget.inherits("Screen"):
        return None
    has_parts = any(each.accessibleName() for each in widget.findChildren(QWidget))
    is_group = has_parts or class_name == "QGraphicsView"
    return QAccessibleWidget(
        widget, QAccessible.Role.Grouping if is_group else QAccessible.Role.Graphic
    )
