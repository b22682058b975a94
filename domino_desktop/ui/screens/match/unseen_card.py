"""The aid that shows the bones which are in the other hands or the boneyard."""

from PySide6.QtWidgets import QFrame

from domino_desktop.engine.view import SeatView
from domino_desktop.text import _
from domino_desktop.ui.art.theme import Theme
from domino_desktop.ui.widgets.basic import column, frame, label
from domino_desktop.ui.widgets.bone_row import BoneRow


def unseen_card(theme: Theme, view: SeatView) -> QFrame:
    bones = BoneRow(theme.for_set(view.rules.highest), view.unseen, theme.px(18))
    return frame(column(label(_("Still unseen"), "caption"), bones, gap=4), "bare")
