"""The club's prizes and every trophy, earned or not."""

from datetime import datetime
from functools import partial

from PySide6.QtWidgets import QWidget

from domino_desktop.career.trophies import GOALS, Cabinet, Milestone, Trophy, cabinet_of
from domino_desktop.club.standing import standing_of
from domino_desktop.text import _
from domino_desktop.ui.art.theme import GAP
from domino_desktop.ui.progress.cards import Bar, out_of_words
from domino_desktop.ui.progress.medal_art import MedalView
from domino_desktop.ui.progress.profile_picker import ProfileButton
from domino_desktop.ui.progress.trophy_list import GROUPS, MEDALS
from domino_desktop.ui.screens.trophies.prize_shelves import prize_shelves
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.widgets.basic import clear, column, frame, label, row
from domino_desktop.ui.widgets.cards import Card, Tiles
from domino_desktop.ui.widgets.local import day_words
from domino_desktop.ui.widgets.scrolling import reading


class Trophies(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._body, self._cabinet = column(gap=GAP + 4), Cabinet({}, {})
        self._medals = 0
        who = ProfileButton(shell, can_add=False)
        who.setFixedWidth(self.theme.px(230))
        heading = self.header(_("Prizes and trophies"), who)
        self._area = reading(self._body, _("Prizes and trophies"))
        self.setLayout(column(heading, self._area, margin=2 * GAP))
        shell.profiles.changed.connect(self._reload)

    def entered(self) -> None:
        self._area.setFocus()
        self._reload()

    def _reload(self) -> None:
        profile = self.shell.settings.profile
        self.shell.controller.ask(
            self,
            lambda store: (
                store.query(partial(cabinet_of, profile=profile)),
                len(standing_of(store, profile).medals),
            ),
            lambda found: self._show(*found),
        )

    def _show(self, cabinet: Cabinet, medals: int) -> None:
        if (cabinet, medals) == (self._cabinet, self._medals):
            return
        self._cabinet, self._medals = cabinet, medals
        theme, count = self.theme, len(cabinet.earned)
        clear(self._body)
        for part in prize_shelves(self.shell, medals):
            self._body.addWidget(part)
        terms = _(
            "Feats count in matches on new deals, played without undo or hints. "
            "Choose a trophy that you have earned to review its match."
        )
        total = Bar(
            theme, _("Trophies earned"), out_of_words(count, len(MEDALS)), count / len(MEDALS)
        )
        self._body.addWidget(frame(column(total, label(terms, "caption"), margin=2 * GAP)))
        for title, group in GROUPS.items():
            self._body.addWidget(label(_(title), "heading"))
            cards = [self._card(trophy) for trophy in group]
            self._body.addWidget(Tiles(cards, theme.px(300)))
        self._body.addStretch()

    def _card(self, trophy: Trophy) -> QWidget:
        medal, earned = MEDALS[trophy], self._cabinet.earned.get(trophy)
        if earned:
            day = day_words(datetime.fromisoformat(earned.date))
            state = _("Earned on {day}").format(day=day)
        elif isinstance(trophy, Milestone) and GOALS[trophy] > 1:
            state = out_of_words(self._cabinet.progress[trophy], GOALS[trophy])
        else:
            state = ""
        words = column(None, label(_(medal.name), "strong"), label(_(medal.task), "caption"), gap=2)
        if state:
            words.addWidget(label(state, "good" if earned else "muted"))
        words.addStretch(1)
        inside = row(MedalView(self.theme, medal, 72, earned=bool(earned)), margin=12, gap=12)
        inside.addLayout(words, 1)
        if earned and earned.match_id:
            review = partial(self.review_stored, earned.match_id)
            return Card(_(medal.name), f"{_(medal.task)} {state}", inside, review)
        card = frame(inside)
        card.setAccessibleName(_(medal.name))
        card.setAccessibleDescription(f"{_(medal.task)} {state or _('Not yet')}")
        return card
