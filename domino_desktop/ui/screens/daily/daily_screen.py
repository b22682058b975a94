"""The daily deal: the chosen day's match or result, beside the calendar and the streak."""

from datetime import date
from functools import partial

from PySide6.QtWidgets import QLabel, QPushButton

from domino_desktop.career.daily import Calendar, DayResult, calendar_of, daily_match
from domino_desktop.career.store import Store
from domino_desktop.engine.match import Match
from domino_desktop.play.masters_daily import MastersResult, masters_result
from domino_desktop.storage.entries import Summary
from domino_desktop.text import _
from domino_desktop.text.games import game_name
from domino_desktop.text.regulars import regular_line, regular_name
from domino_desktop.text.results import goal_words
from domino_desktop.ui.art.theme import GAP
from domino_desktop.ui.progress.cards import figure_card
from domino_desktop.ui.progress.daily_text import copy_daily_result
from domino_desktop.ui.progress.profile_picker import ProfileButton
from domino_desktop.ui.progress.summaries import day_result_sentence, masters_sentence
from domino_desktop.ui.screens.daily.month_view import MonthView, long_day_words, naming_locale
from domino_desktop.ui.screens.daily.seating_picture import paint_seating
from domino_desktop.ui.shell import routes
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.widgets.basic import Part, button, clear, column, frame, label, row
from domino_desktop.ui.widgets.cards import Tiles
from domino_desktop.ui.widgets.day_watch import DayWatch
from domino_desktop.ui.widgets.kept_picture import KeptPicture
from domino_desktop.ui.widgets.local import number_words
from domino_desktop.ui.widgets.scrolling import scrolled
from domino_desktop.ui.widgets.wrapping_button import WrappingButton


class Daily(Screen):
    def __init__(self, shell: Shell, day: date | None = None) -> None:
        super().__init__(shell)
        theme, self._day = self.theme, day or DayWatch.today()
        self._calendar = Calendar({}, 0, 0)
        self._unfinished: tuple[Summary, ...] = ()
        self._details, self._figures = column(), row(gap=GAP + 4)
        self._locale = naming_locale(shell.settings.language)
        self._month = MonthView(theme, self._locale, self._choose)
        who = ProfileButton(shell, can_add=False)
        who.setFixedWidth(theme.px(230))
        left = column(gap=GAP + 4)
        left.addWidget(frame(column(self._details, margin=2 * GAP)), 1)
        left.addLayout(self._figures)
        boards = routes.Logic(daily=True)
        left.addWidget(button(theme, _("Today’s logic boards"), lambda: shell.open(boards)))
        key = label(
            _("A tick marks a win, and a ring a loss. Past days can be played too."), "caption"
        )
        month = column(margin=2 * GAP)
        month.addWidget(self._month, 1)
        month.addWidget(key)
        body = column()
        body.addWidget(Tiles([frame(left, "bare"), frame(month)], theme.px(400), (2, 1)), 1)
        heading = self.header(_("Daily deal"), who)
        self.setLayout(column(heading, scrolled(body), margin=2 * GAP))
        shell.profiles.changed.connect(self._reload)
        DayWatch(self, self._reload)

    def reopen(self) -> Screen:
        return Daily(self.shell, self._day)

    def entered(self) -> None:
        super().entered()
        self.shell.profiles.refresh()
        self._reload()

    def _reload(self) -> None:
        question = partial(calendar_of, profile=self.shell.settings.profile, today=DayWatch.today())

        def look_up(store: Store) -> tuple[Calendar, tuple[Summary, ...]]:
            return store.query(question), store.unfinished()

        self.shell.controller.ask(self, look_up, lambda found: self._take(*found))

    def _take(self, calendar: Calendar, unfinished: tuple[Summary, ...]) -> None:
        self._calendar, self._unfinished = calendar, unfinished
        clear(self._figures)
        for name, figure in (
            (_("Days in a row"), calendar.streak),
            (_("Longest streak"), calendar.longest_streak),
            (_("Days won"), sum(result.won for result in calendar.results.values())),
        ):
            self._figures.addWidget(figure_card(name, number_words(figure)), 1)
        self._choose(self._day)

    def _choose(self, day: date) -> None:
        self._day, profile = day, self.shell.settings.profile
        self._month.present(day, DayWatch.today(), self._calendar.results)
        match, result = (
            daily_match(day, self.shell.profiles.playing),
            self._calendar.results.get(day),
        )
        if result:
            review = partial(self.review_stored, result.match_id)
            first = button(self.theme, _("Review"), review, "primary")
            copy = partial(copy_daily_result, self, self.shell, day)
            buttons = row(WrappingButton(self.theme, _("Copy the result"), copy))
            buttons.addWidget(first)
            ending = [*self._result_parts(result), buttons]
        else:
            first = self._play_button(match)
            promise = _(
                "Everyone gets the same bones on this day. "
                "Afterwards you see what Master made of them."
            )
            ending = [label(_opponents_sentence(match)), label(promise, "caption"), first]
        pictures = [
            self.shell.profiles.picture_of(profile),
            *(p.regular for p in match.players[1:]),
        ]
        picture = KeptPicture(partial(paint_seating, self.theme, pictures, day.toordinal()))
        picture.setMinimumHeight(100)
        when = label(long_day_words(self._locale, day), "muted")
        game = label(f"{game_name(match.rules.game)} · {goal_words(match.rules)}", "title")
        told = " ".join(each.text() for each in ending if isinstance(each, QLabel))
        first.setAccessibleDescription(f"{when.text()}. {game.text()}. {told}")
        inside = column(when, game)
        inside.addWidget(picture, 1)
        inside.addLayout(column(*ending))
        clear(self._details)
        self._details.addLayout(inside)
        if self.hasFocus():
            first.setFocus()

    def _play_button(self, match: Match) -> QPushButton:
        own = (each for each in self._unfinished if match.players[0].profile in each.profiles)
        if begun := next((each.id for each in own if each.daily == match.daily), None):
            resume = partial(self.shell.resume, begun)
            return button(self.theme, _("Continue"), resume, "primary", "forward")
        play = partial(self.shell.play, match, dealing=True)
        result = button(self.theme, _("Play"), play, "primary", "play")
        result.setEnabled(self._day <= DayWatch.today())
        return result

    def _result_parts(self, result: DayResult) -> list[Part]:
        masters = label(_("Master is playing the same bones from your seat…"))

        def show(found: MastersResult | None) -> None:
            if found is None:
                masters.hide()
            else:
                masters.setText(masters_sentence(found))
                if masters.isVisible():
                    self.shell.announce(masters.text())

        self.shell.controller.work(masters, partial(masters_result, match_id=result.match_id), show)
        parts = [label(day_result_sentence(result), "heading"), masters]
        return [*parts, *[label(_("You used undo or hints."), "caption")] * result.aided]


def _opponents_sentence(match: Match) -> str:
    rival, *others = (player.regular for player in match.players[1:])
    if not others:
        sentence = _("You play against {name}.").format(name=regular_name(rival))
        return f"{sentence} {regular_line(rival)}"
    partner, other = map(regular_name, others)
    pattern = _("You and {partner} play against {name} and {other}.")
    return pattern.format(partner=partner, name=regular_name(rival), other=other)
