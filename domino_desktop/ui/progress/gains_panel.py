"""What a finished match brought: the change of rating, new trophies, and the daily deal's news."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from domino_desktop.storage.gains import Gains, gains_of
from domino_desktop.storage.trophies import Trophy
from domino_desktop.text import _, ngettext
from domino_desktop.text.words import together
from domino_desktop.ui.look.panel_label import panel_label
from domino_desktop.ui.look.widgets import LabelRole, column, label, row
from domino_desktop.ui.progress.masters_label import masters_label
from domino_desktop.ui.progress.medal_art import MedalView
from domino_desktop.ui.progress.profile_picker import profile_name
from domino_desktop.ui.progress.rating_words import change_sentence, change_words
from domino_desktop.ui.progress.trophy_list import MEDALS
from domino_desktop.ui.screen import Shell

_MOST_MEDALS = 5
_ROOM = 170
"""The least width of a sentence beside a medal, in pixels."""


class GainsPanel(QWidget):
    """It fills itself, and takes no room where there is nothing to tell."""

    filled = Signal(object)
    """The `Gains`, once they are shown."""

    def __init__(self, shell: Shell, match_id: str) -> None:
        super().__init__()
        self._shell, self._match_id = shell, match_id
        self._lines = column(gap=6)
        self.setLayout(self._lines)
        question = partial(gains_of, match_id=match_id)
        shell.controller.ask(self, lambda store: store.query(question), self._fill)
        shell.profiles.refresh()

    def _fill(self, gains: Gains | None) -> None:
        if gains is None:
            return
        said = []
        if change := gains.rating:
            said.append(change_sentence(change))
            role: LabelRole = "good" if change.after > change.before else "strong"
            self._add([label(change_words(change), role, wrap=False)], said[-1])
        elif gains.aided and gains.next_level:
            said.append(_("With undo or hints, a match leaves your rating as it is."))
            self._lines.addWidget(label(said[-1], "caption"))
        for name, trophies in gains.trophies.items():
            if trophies:
                said.append(_trophies_sentence(name if len(gains.trophies) > 1 else "", trophies))
                theme, shown = self._shell.theme, trophies[:_MOST_MEDALS]
                self._add([MedalView(theme, MEDALS[each], 40) for each in shown], said[-1])
        if gains.streak > 1:
            said.append(streak_sentence(gains.streak))
            self._lines.addWidget(label(said[-1]))
        if gains.daily:
            self._lines.addWidget(masters_label(self._shell, self._match_id))
        if said:
            self._shell.announce(" ".join(said))
        self.filled.emit(gains)

    def _add(self, marks: list[QWidget], sentence: str) -> None:
        """One mark stands beside its sentence, and several above it."""
        words = panel_label(self._shell.theme, sentence, room=_ROOM)
        if len(marks) > 1:
            self._lines.addLayout(column(row(*marks, None, gap=2), words, gap=2))
        else:
            line = row(*marks)
            line.addWidget(words, 1)
            self._lines.addLayout(line)


def streak_sentence(days: int) -> str:
    return ngettext(
        "You have played the daily deal {count} day in a row.",
        "You have played the daily deal {count} days in a row.",
        days,
    ).format(count=days)


def _trophies_sentence(name: str, trophies: list[Trophy]) -> str:
    if len(trophies) == 1:
        own, other = _("You earn the trophy {names}."), _("{name} earns the trophy {names}.")
    else:
        own, other = _("You earn the trophies {names}."), _("{name} earns the trophies {names}.")
    names = together([_("“{text}”").format(text=_(MEDALS[each].name)) for each in trophies])
    return (other if name else own).format(name=profile_name(name), names=names)
