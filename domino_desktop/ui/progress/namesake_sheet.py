"""Asks whether someone in a backup is the profile here that has the same name."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QFrame, QLineEdit, QWidget

from domino_desktop.career.recognising import Arrival
from domino_desktop.engine.match import NAME_LIMIT
from domino_desktop.storage.entries import Profile, free_name
from domino_desktop.text import _
from domino_desktop.ui.art.portraits import portrait_label
from domino_desktop.ui.art.theme import GAP, Theme
from domino_desktop.ui.progress.profile_sheet import name_fault
from domino_desktop.ui.progress.profile_words import profile_facts, profile_name
from domino_desktop.ui.widgets.basic import column, frame, label, row
from domino_desktop.ui.widgets.one_line import OneLine
from domino_desktop.ui.widgets.scrolling import reveal, scrolled
from domino_desktop.ui.widgets.sheet import Sheet


class NamesakeSheet(Sheet):
    """`answer` hears None for one person, or else the name for the one in the backup."""

    def __init__(
        self,
        parent: QWidget,
        theme: Theme,
        arrival: Arrival,
        taken: Sequence[str],
        answer: Callable[[str | None], object],
    ) -> None:
        here, theirs = arrival.namesake or Profile(""), arrival.profile
        sides = (
            (_("On this computer"), here, here.matches, arrival.namesake_steps),
            (_("In the backup"), theirs, arrival.matches, arrival.steps_done),
        )
        cards = row(gap=12)
        for side in sides:
            cards.addWidget(_card(theme, *side), 1)
        question = _(
            "This computer and the backup each have a profile called “{name}”. "
            "Are they the same person?"
        ).format(name=profile_name(here.name))
        naming = label(_("If they are two people, the one in the backup will be called:"))
        self._name = QLineEdit(free_name(theirs.name, taken, _("You")), maxLength=NAME_LIMIT)
        self._name.setAccessibleName(naming.text())
        self._fault = label("", "bad")
        self._area = scrolled(column(label(question), cards, naming, self._name, None, gap=12))
        super().__init__(parent, theme, _("One person or two?"), self._area, self._fault)
        self._taken, self._answer = taken, answer
        self._fault.hide()
        told = (
            f"{place}: {', '.join(profile_facts(*counts))}." for place, _profile, *counts in sides
        )
        self.setAccessibleDescription(" ".join((question, *told)))
        cancel = self.add_button(_("Cancel"))
        two = self.add_button(_("Two people"))
        two.clicked.disconnect()
        two.clicked.connect(self._keep_apart)
        two.setDefault(True)
        self.add_button(_("The same person"), lambda: answer(None))
        self.fit_scrolled(self._area)
        self.open()
        cancel.setFocus()

    def _keep_apart(self) -> None:
        name = " ".join(self._name.text().split())
        if fault := name_fault(name, self._taken):
            self._fault.setText(fault)
            self._fault.show()
            self.fit_scrolled(self._area)
            self._name.setAccessibleDescription(fault)
            self._name.setFocus()
            reveal(self._name)
        else:
            self.accept()
            self._answer(name)


def _card(theme: Theme, place: str, profile: Profile, matches: int, steps: int) -> QFrame:
    facts = (label(each, "caption") for each in profile_facts(matches, steps))
    inside = row(portrait_label(profile.picture, theme.px(52)), gap=10)
    inside.addLayout(column(OneLine(profile_name(profile.name), "strong"), *facts, gap=0), 1)
    return frame(column(label(place, "muted"), inside, None, margin=GAP + 4))
