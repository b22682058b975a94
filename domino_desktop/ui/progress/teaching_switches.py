"""A teacher's switches, offered with the lessons and in the settings."""

from functools import partial

from PySide6.QtWidgets import QWidget

from domino_desktop.text import _
from domino_desktop.ui.shell.services import Services
from domino_desktop.ui.widgets.basic import column, label
from domino_desktop.ui.widgets.controls import Switch


class TeachingSwitches(QWidget):
    def __init__(self, shell: Services) -> None:
        super().__init__()
        self._shell = shell
        self._switches = {
            field: Switch(shell.theme, text, False, partial(self._set, field))
            for field, text in (
                ("classroom", _("Classroom")),
                ("aid_counting", _("Counting practice")),
            )
        }
        inside = column(
            self._switches["classroom"],
            label(_("All hands are face up, and the computer waits and explains."), "caption"),
            self._switches["aid_counting"],
            label(_("The player calls the total of the ends before it is shown."), "caption"),
            gap=0,
        )
        self.setLayout(inside)
        self.follow_settings()

    def follow_settings(self) -> None:
        for field, switch in self._switches.items():
            switch.setChecked(getattr(self._shell.settings, field))

    def _set(self, field: str, on: bool) -> None:
        self._shell.change_settings(**{field: on})
