"""Steps through a finished match or a record, to take one of its positions for a question."""

from collections.abc import Callable
from functools import partial

from domino_desktop.career import history
from domino_desktop.coach.lessons.course import lesson_names
from domino_desktop.engine.layout import Layout
from domino_desktop.engine.match import Match
from domino_desktop.engine.rules import Rules
from domino_desktop.text import _
from domino_desktop.ui.progress.summaries import summary_words
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.table.table_state import Seat, TableState, table_state_of
from domino_desktop.ui.table.table_with_panel import TableScreen
from domino_desktop.ui.widgets.basic import button, clear, column, frame, label, row
from domino_desktop.ui.widgets.controls import Picker, Slider

_MOST_LISTED = 20


def bare_table() -> TableState:
    """What is shown until there is a position."""
    rules = Rules()
    seats = (
        Seat(seat, name, 0, (), side=seat) for seat, name in enumerate(lesson_names(rules).seats)
    )
    return TableState(rules, Layout(), tuple(seats), None, in_play=False)


class PositionPicker(TableScreen):
    panel_width = 340

    def __init__(self, shell: Shell, use: Callable[[Match], object]) -> None:
        super().__init__(shell)
        theme, self._use = self.theme, use
        self._match: Match | None = None
        self._places: list[tuple[int, int]] = []
        """The round and the move of each position, both from 0."""
        self._recent, self._place = column(gap=4), label(role="heading")
        self._slider = Slider(_("Position"))
        self._slider.valueChanged.connect(self._show)
        steps = row(
            button(theme, _("Previous move"), partial(self._step, -1), "icon", "back"),
            self._slider,
            button(theme, _("Next move"), partial(self._step, 1), "icon", "forward"),
        )
        self._steps = frame(steps, "bare")
        self._take = button(theme, _("Use this position"), self._finish, "primary", "check")
        opening = button(theme, _("Open a record"), self.commands()["open"], icon="open")
        body = column(self._recent, opening, 12, self._place, self._steps, None)
        self.fill_panel([self.header(_("From a match"))], body, [self._take])
        self._place.setText(_("Open the record of a match, and step to a position."))
        for each in (self._take, self._steps):
            each.setEnabled(False)
        self.table.table_scene.offers_run = False
        self.table.present(bare_table())
        self.setFocusProxy(opening)
        listed = partial(history.past_matches, chosen=history.Filter(shell.settings.profile))
        shell.controller.ask(
            self, lambda store: store.query(partial(listed, page=0, size=_MOST_LISTED)), self._list
        )

    def reopen(self) -> Screen:
        screen = PositionPicker(self.shell, self._use)
        if self._match:
            screen.load(self._match)
            screen._slider.setValue(self._slider.value())
        return screen

    def commands(self) -> dict[str, Callable[[], object]]:
        return {"open": partial(self.shell.files.open_record, self.load)}

    def load(self, match: Match | None) -> None:
        rounds = match.rounds if match else ()
        places = [
            (index, move)
            for index, state in enumerate(rounds)
            for move in range(len(state.events) + (state.turn is not None))
        ]
        if not places:
            self.shell.notify(_("This record has no position with a move to make."))
            return
        self._match, self._places = match, places
        self.table.forget_round()
        self._take.setEnabled(True)
        self._steps.setEnabled(True)
        self._slider.setFocus()
        self._slider.blockSignals(True)
        self._slider.setRange(0, len(places) - 1)
        self._slider.setValue(len(places) - 1 if match and match.turn is not None else 0)
        self._slider.blockSignals(False)
        self._show()

    def _list(self, matches: tuple[history.PastMatch, ...]) -> None:
        clear(self._recent)
        if matches:
            choices = [(each.outcome.match_id, summary_words(each.summary)) for each in matches]
            self._recent.addWidget(label(_("Past matches"), "caption"))
            self._recent.addWidget(Picker(choices, choices[0][0], self._fetch, _("Past matches")))
            if self._match is None:
                self._fetch(choices[0][0])

    def _fetch(self, match_id: str) -> None:
        self.shell.controller.ask(self, lambda store: store.load(match_id), self.load)

    def _step(self, by: int) -> None:
        self._slider.setValue(self._slider.value() + by)

    def _position(self) -> Match:
        assert self._match is not None
        index, move = self._places[self._slider.value()]
        return self._match.at(self._match.rounds[index].states()[move])

    def _show(self) -> None:
        if self._match is None:
            return
        state = self._position().round
        seat = state.turn or 0
        place = _("Round {round}, move {move}").format(
            round=state.number, move=len(state.events) + 1
        )
        self._place.setText(place)
        self.table.table_scene.forget_hand_order()
        names = lesson_names(state.rules, seat)
        shown = table_state_of(state.view(seat), names, active=False, hands=state.hands)
        self.table.present(shown, glide=False)
        self.shell.announce(place)

    def _finish(self) -> None:
        position = self._position()
        self.shell.back()
        self._use(position)
