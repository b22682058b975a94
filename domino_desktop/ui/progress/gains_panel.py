"""What a finished match brought: the change of rating, new trophies, and the daily deal's news."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from domino_desktop.career.gains import Gains, Unrated, gains_of
from domino_desktop.career.ratings import RatingChange
from domino_desktop.career.trophies import Trophy
from domino_desktop.text import _, ngettext
from domino_desktop.text.names import Names
from domino_desktop.text.words import together
from domino_desktop.ui.art.theme import Theme
from domino_desktop.ui.progress.masters_label import masters_label
from domino_desktop.ui.progress.medal_art import MedalView
from domino_desktop.ui.progress.rating_words import change_sentence, change_words, unrated_sentence
from domino_desktop.ui.progress.trophy_list import MEDALS
from domino_desktop.ui.shell.screen import Shell
from domino_desktop.ui.widgets.basic import column, emblem, label, row
from domino_desktop.ui.widgets.panel_label import panel_label

_MOST_MEDALS = 5
_ROOM = 170
"""The least width of a sentence beside a medal, in pixels."""


class GainsPanel(QWidget):
    """It fills itself, and stays empty for a match that is not in the history."""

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
        theme, said = self._shell.theme, []
        if gains.daily:
            self._add([emblem(theme, "bone")], masters_label(self._shell, self._match_id))
        if gains.streak > 1:
            said.append(_streak_sentence(gains.streak))
            self._lines.addWidget(label(said[-1]))
        if isinstance(gains.rating, Unrated):
            said.append(unrated_sentence(gains.rating))
            self._lines.addWidget(label(said[-1], "caption"))
        else:
            said.append(change_sentence(gains.rating))
            self._add([_change_mark(theme, gains.rating)], panel_label(theme, said[-1], room=_ROOM))
        names = Names.of(gains.match.rules, gains.match.players)
        for seat, trophies in gains.trophies.items():
            if trophies:
                said.append(_trophies_sentence(names, seat, trophies))
                medals = [MedalView(theme, MEDALS[each], 40) for each in trophies[:_MOST_MEDALS]]
                self._add(medals, panel_label(theme, said[-1], room=_ROOM))
        self._shell.announce(" ".join(said))
        self.filled.emit(gains)

    def _add(self, marks: Sequence[QWidget], words: QWidget) -> None:
        """One mark stands beside its sentence, and several above it."""
        if len(marks) > 1:
            self._lines.addLayout(column(row(*marks, None, gap=2), words, gap=2))
        else:
            line = row(*marks)
            line.addWidget(words, 1)
            self._lines.addLayout(line)


def _change_mark(theme: Theme, change: RatingChange) -> QWidget:
    """A young rating's fall says little about the player, so its size is not put in bold."""
    if change.after > change.before:
        return label(change_words(change), "good", wrap=False)
    if change.is_provisional:
        return emblem(theme, "chart")
    return label(change_words(change), "strong", wrap=False)


def _streak_sentence(days: int) -> str:
    return ngettext(
        "You have played the daily deal {count} day in a row.",
        "You have played the daily deal {count} days in a row.",
        days,
    ).format(count=days)


def _trophies_sentence(names: Names, seat: int, trophies: list[Trophy]) -> str:
    if len(trophies) == 1:
        own, other = _("You earn the trophy {names}."), _("{name} earns the trophy {names}.")
    else:
        own, other = _("You earn the trophies {names}."), _("{name} earns the trophies {names}.")
    titles = together([_("“{text}”").format(text=_(MEDALS[each].name)) for each in trophies])
    return names.say(seat, own, other, names=titles)
