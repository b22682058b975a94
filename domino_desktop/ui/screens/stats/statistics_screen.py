"""The statistics: pages of a profile's history, under one set of filters."""

import datetime
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from domino_desktop.career import history, ratings, spreadsheet
from domino_desktop.career.history import Choices, Filter
from domino_desktop.career.idea_progress import idea_progress
from domino_desktop.engine.match import Player
from domino_desktop.text import _
from domino_desktop.text.games import game_name
from domino_desktop.text.regulars import regular_name
from domino_desktop.ui.art.text_painting import width_of
from domino_desktop.ui.art.theme import GAP, Type
from domino_desktop.ui.progress.profile_picker import ProfilePicker
from domino_desktop.ui.progress.profile_words import profile_name
from domino_desktop.ui.progress.transfers import export_csv
from domino_desktop.ui.screens.stats.fairness import fairness_page
from domino_desktop.ui.screens.stats.ideas import ideas_page
from domino_desktop.ui.screens.stats.overview import overview_page
from domino_desktop.ui.screens.stats.past import past_page
from domino_desktop.ui.screens.stats.rating import rating_page
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.widgets.basic import button, clear, column
from domino_desktop.ui.widgets.cards import Tiles
from domino_desktop.ui.widgets.controls import Picker, Segments
from domino_desktop.ui.widgets.scrolling import scrolled


class Statistics(Screen):
    def __init__(self, shell: Shell, page: str = "overview", chosen: Filter | None = None) -> None:
        super().__init__(shell)
        theme = self.theme
        self._page, self._chosen, self._asked = page, chosen, 0
        self.is_loaded = False
        pages = [
            ("overview", _("Over time")),
            ("rating", _("Rating")),
            ("ideas", _("Ideas")),
            ("past", _("Past matches")),
            ("fairness", _("Fairness")),
        ]
        self._tabs = Segments(theme, pages, page, self.show_page, _("Statistics"))
        self._list = Picker(pages, page, self.show_page, _("Statistics"))
        self._list.setMinimumWidth(theme.px(200))
        self._tabs.hide()
        self._filters, self._body = column(), column()
        export = button(theme, _("Export the matches as CSV"), self._export, "icon", "save")
        self._area = scrolled(column(self._filters, self._body))
        heading = self.header(_("Statistics"), self._tabs, self._list, export)
        self.setLayout(column(heading, self._area, margin=2 * GAP))

    @property
    def chosen(self) -> Filter:
        return self._chosen or Filter(self.shell.settings.profile)

    def reopen(self) -> Screen:
        return Statistics(self.shell, self._page, self._chosen)

    def entered(self) -> None:
        super().entered()
        self.reload()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The pages are tabs where those fit beside the title and two buttons, or else a list."""
        title = width_of(_("Statistics"), self.theme.font(Type.TITLE, bold=True))
        fits = title + self._tabs.sizeHint().width() + self.theme.px(170) <= self.width()
        self._tabs.setVisible(fits)
        self._list.setVisible(not fits)

    def reload(self) -> None:
        chosen = self.chosen
        question = partial(history.choices, profile=chosen.profile)
        self.shell.profiles.refresh()
        self.shell.controller.ask(
            self, lambda store: store.query(question), partial(self._offer_filters, chosen)
        )

    def show_page(self, page: str, number: int = 0) -> None:
        """`number` counts the pages of past matches."""
        self._page, self.is_loaded = page, False
        self._tabs.set_value(page)
        self._list.set_value(page)
        self._asked += 1
        asked, chosen = self._asked, self.chosen
        past = partial(history.past_matches, page=number, size=history.PAGE_SIZE)
        pages: dict[str, tuple[Callable[..., Any], Callable[[Any], QWidget]]] = {
            "overview": (history.overview, partial(overview_page, self.theme)),
            "past": (
                past,
                partial(past_page, self, number, partial(self.show_page, page), self.reload),
            ),
            "rating": (
                lambda db, chosen: ratings.rating_changes(db, chosen.profile),
                partial(rating_page, self.theme),
            ),
            "ideas": (idea_progress, partial(ideas_page, self.theme, self.shell.open)),
            "fairness": (history.fairness, partial(fairness_page, self.theme)),
        }
        question, build = pages[page]

        def show(answer: object) -> None:
            if asked == self._asked:
                clear(self._body)
                self._body.addWidget(build(answer), 1)
                for picker in self._narrowing:
                    picker.setVisible(page != "rating")
                self.is_loaded = True

        self.shell.controller.ask(
            self, lambda store: store.query(partial(question, chosen=chosen)), show
        )

    def _offer_filters(self, chosen: Filter, met: Choices) -> None:
        self._chosen, today = chosen, datetime.date.today()
        games = [(None, _("All games")), *((game, game_name(game)) for game in met.games)]
        rivals = [(None, _("All opponents")), *((each, _rival(each)) for each in met.opponents)]
        periods = [(None, _("All time")), (today, _("Today"))] + [
            (today - datetime.timedelta(days - 1), text)
            for days, text in (
                (7, _("Last 7 days")),
                (30, _("Last 30 days")),
                (365, _("Last year")),
            )
        ]
        filters: dict[str, tuple[str, list[Any]]] = {
            "game": (_("Game"), games),
            "opponent": (_("Opponent"), rivals),
            "since": (_("Date"), periods),
        }
        choose = partial(self._filter, "profile")
        who = ProfilePicker(self.shell, chosen.profile, choose, title=_("Player"), can_add=False)
        self._narrowing = [
            Picker(choices, getattr(chosen, field), partial(self._filter, field), name)
            for field, (name, choices) in filters.items()
        ]
        clear(self._filters)
        self._filters.addWidget(Tiles([who, *self._narrowing], self.theme.px(190), (4, 2, 1)))
        self.show_page(self._page)

    def _filter(self, field: str, value: Any) -> None:
        if field == "profile":
            self._chosen = Filter(value)
            self.reload()
        else:
            self._chosen = replace(self.chosen, **{field: value})
            self.show_page(self._page)

    def _export(self) -> None:
        exporting = partial(spreadsheet.exporting, chosen=self.chosen)
        export_csv(self, _("Export the matches as CSV"), "dominoes.csv", exporting)


def _rival(player: Player) -> str:
    return regular_name(player.regular) if player.regular else profile_name(player.name)
