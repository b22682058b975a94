"""Sets up a position by dragging bones onto the table and into the hands. It is kept as it goes."""

import random
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from domino_desktop.coach.position_draft import PositionDraft
from domino_desktop.engine.bones import Bone
from domino_desktop.engine.games import GAMES
from domino_desktop.engine.match import Match
from domino_desktop.engine.rules import RulesError
from domino_desktop.engine.scoring import count_ends
from domino_desktop.storage.settings import Settings
from domino_desktop.text import _
from domino_desktop.text.moves import count_words
from domino_desktop.text.options import option_name
from domino_desktop.text.refusals import conflict_sentence
from domino_desktop.text.words import game_name, seat_names
from domino_desktop.ui.look.controls import Picker, Segments
from domino_desktop.ui.look.widgets import button, clear, column, label, row
from domino_desktop.ui.match_draft import Draft
from domino_desktop.ui.screen import Screen, Shell
from domino_desktop.ui.table.table_screen import TableScreen
from domino_desktop.ui.table.table_state import BONEYARD, Seat, TableState, icon_of
from domino_desktop.ui.table.view import TableView


def _as_it_was_left(settings: Settings) -> PositionDraft:
    with suppress(ValueError):
        return PositionDraft.read(settings.set_up)
    return PositionDraft.empty(Draft.read(settings.last_game).rules)


class SetUp(TableScreen):
    def __init__(self, shell: Shell, steps: list[PositionDraft] | None = None) -> None:
        """`steps` is the position after each change so far."""
        super().__init__(shell)
        theme = self.theme
        self._steps = steps or [_as_it_was_left(shell.settings)]
        self._pictured = TableView(shell)
        self._pictured.setParent(self)
        self._pictured.hide()
        games = [(game, game_name(game)) for game in GAMES]
        self._game = Picker(games, self.arranged.rules.game, self._choose_game, _("Game"))
        counts = [(count, str(count)) for count in (2, 3, 4)]
        self._players = Segments(theme, counts, 2, self._choose_players, option_name("players"))
        self._mover, self._movers = column(), 0
        body = column(
            label(_("Drag loose bones onto the table, or onto a player to put them in that hand.")),
            label(_("Click a placed bone to take it back."), "caption"),
            self._game,
            label(option_name("players"), "caption"),
            self._players,
            label(_("Who moves next"), "caption"),
            self._mover,
            button(theme, _("Deal the rest"), self._deal_out),
            label(_("By keyboard, 1 to 4 give the chosen bone to a player."), "caption"),
            None,
            gap=6,
        )
        tools = row(
            button(theme, _("Undo"), self._undo, "icon", "undo"),
            button(theme, _("Clear the table"), self._clear, "icon", "delete"),
            button(theme, _("Open a record"), partial(shell.command, "open"), "icon", "open"),
            button(theme, _("Save the record"), partial(shell.command, "save"), "icon", "save"),
            button(theme, _("Save a picture"), self._save_picture, "icon", "picture"),
            gap=2,
        )
        play = button(theme, _("Play from here"), partial(self._use, shell.play), "primary", "play")
        play.setObjectName("play")
        self.fill_panel([self.header(_("Set up"))], body, [tools, play])
        self.table.move_chosen.connect(lambda move: self._change(self.arranged.lay(move)))
        self.table.move_input.given.connect(self._give)
        self.table.move_input.taken_back.connect(self._take_back)
        self._show()

    @property
    def arranged(self) -> PositionDraft:
        return self._steps[-1]

    @property
    def _draft(self) -> Draft:
        return replace(Draft.read(self.shell.settings.last_game), rules=self.arranged.rules)

    def reopen(self) -> Screen:
        return SetUp(self.shell, self._steps)

    def commands(self) -> dict[str, Callable[[], object]]:
        return {
            "undo": self._undo,
            "open": partial(self.shell.files.open_record, self._edit),
            "save": partial(self._use, self.shell.files.save_record),
            "picture": self._save_picture,
        }

    def _edit(self, match: Match) -> None:
        self._change(
            PositionDraft.of(match.round) if match.rounds else PositionDraft.empty(match.rules)
        )

    def _choose_game(self, game: str) -> None:
        self._change(self.arranged.under(self._draft.with_game(game).rules))

    def _choose_players(self, count: int) -> None:
        try:
            self._change(self.arranged.under(self._draft.with_option("players", count).rules))
        except RulesError as error:
            self.shell.notify(conflict_sentence(error.conflict))
            self._show()

    def _give(self, bone: Bone, seat: int) -> None:
        self.shell.sound("draw")
        self._change(self.arranged.give(bone, seat))

    def _take_back(self, bone: Bone) -> None:
        self.shell.sound("lift")
        self._change(self.arranged.without(bone))

    def _deal_out(self) -> None:
        loose = self.arranged.loose
        self._change(self.arranged.dealt_out(tuple(random.sample(loose, len(loose)))))

    def _clear(self) -> None:
        self._change(PositionDraft.empty(self.arranged.rules))

    def _change(self, arranged: PositionDraft) -> None:
        self._steps.append(arranged)
        self._keep()

    def _undo(self) -> None:
        if len(self._steps) > 1:
            self._steps.pop()
            self._keep()

    def _keep(self) -> None:
        self._show()
        self.shell.change_settings(set_up=self.arranged.written)

    def _use(self, use: Callable[[Match], object]) -> None:
        if all(self.arranged.hands):
            use(self.arranged.match(self._draft.players))
        else:
            self.shell.notify(_("Every player needs at least one bone."))

    def _save_picture(self) -> None:
        """As the seat to move would see it, with the loose bones face down and no sum given."""
        arranged, seats = self.arranged, self._seats()
        table_state = TableState(
            arranged.rules,
            arranged.layout,
            (*seats[arranged.turn :], *seats[: arranged.turn]),
            len(arranged.loose),
            prompt=game_name(arranged.rules.game),
            teaching=True,
        )
        self._pictured.resize(self.table.size())
        self._pictured.present(table_state)
        self._pictured.settle()
        self.shell.files.save_picture(self._pictured)

    def _seats(self) -> list[Seat]:
        arranged, players = self.arranged, self._draft.players
        return [
            Seat(
                at,
                name,
                len(hand),
                hand,
                at == arranged.turn,
                "",
                arranged.rules.side_of(at),
                icon_of(players[at]),
            )
            for at, (name, hand) in enumerate(zip(seat_names(players), arranged.hands, strict=True))
        ]

    def _show(self) -> None:
        arranged, seats = self.arranged, self._seats()
        rules, layout, loose = arranged.rules, arranged.layout, arranged.loose
        self._game.set_value(rules.game)
        self._players.set_value(rules.players)
        self._offer_movers(seats)
        count = count_ends(rules, layout)
        self.table.table_scene.forget_orders()
        self.table.present(
            TableState(
                rules,
                layout,
                (Seat(BONEYARD, _("Boneyard"), len(loose), loose, icon="bone"), *seats),
                None,
                arranged.bench,
                count=count_words(count) if count else "",
                teaching=True,
            )
        )

    def _offer_movers(self, seats: list[Seat]) -> None:
        def choose(seat: int) -> None:
            self._change(replace(self.arranged, turn=seat))

        if self._movers != len(seats):
            self._movers, names = len(seats), [(seat.number, seat.name) for seat in seats]
            self._turn = Picker(names, 0, choose, _("Who moves next"))
            clear(self._mover)
            self._mover.addWidget(self._turn)
        self._turn.set_value(self.arranged.turn)
