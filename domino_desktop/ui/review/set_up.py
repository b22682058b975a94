"""Sets up a position by dragging bones onto the table and into the hands."""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from domino_desktop.coach.arranged import Arranged
from domino_desktop.engine.bones import Bone
from domino_desktop.engine.games import GAMES
from domino_desktop.engine.legality import Turn
from domino_desktop.engine.match import Match
from domino_desktop.engine.rules import LeadRule
from domino_desktop.engine.scoring import count_ends
from domino_desktop.text import _
from domino_desktop.text.moves import count_words
from domino_desktop.text.words import game_name, seat_names
from domino_desktop.ui.look.controls import Picker
from domino_desktop.ui.look.sheet import confirm
from domino_desktop.ui.look.widgets import button, clear, column, label, row
from domino_desktop.ui.screen import Screen, Shell
from domino_desktop.ui.start.draft import Draft
from domino_desktop.ui.table.screen import TableScreen
from domino_desktop.ui.table.tableau import BONEYARD, Seat, Tableau, icon_of


class SetUp(TableScreen):
    def __init__(self, shell: Shell, steps: list[Arranged] | None = None, turn: int = 0) -> None:
        """`steps` is the position after each change so far."""
        super().__init__(shell)
        theme = self.theme
        self._steps = steps or [Arranged.empty(Draft.read(shell.settings.last_game).rules)]
        self._turn = turn
        rules = self._steps[0].rules
        self._draft = replace(Draft.read(shell.settings.last_game), rules=rules)
        games = [(game, game_name(game)) for game in GAMES]
        self._game = Picker(games, rules.game, self._choose_game, _("Game"))
        self._mover = column()
        body = column(
            label(_("Drag loose bones onto the table, or onto a player to put them in that hand.")),
            label(_("By keyboard, 1 to 4 give the chosen bone to a player."), "caption"),
            label(_("Game"), "caption"),
            self._game,
            label(_("Who moves next"), "caption"),
            self._mover,
            button(theme, _("Deal the rest"), self._deal_out),
            None,
            gap=6,
        )
        tools = row(
            button(theme, _("Undo"), self._undo, "icon", "undo"),
            button(theme, _("Clear the table"), self._clear, "icon", "delete"),
            button(theme, _("Save the record"), partial(shell.command, "save"), "icon", "save"),
            button(
                theme, _("Save a picture"), partial(shell.command, "picture"), "icon", "picture"
            ),
        )
        play = button(theme, _("Play from here"), partial(self._use, shell.play), "primary", "play")
        play.setObjectName("play")
        self.fill_panel([self.header(_("Set up"))], body, [tools, play])
        self.table.move_chosen.connect(lambda move: self._change(self.arranged.lay(move)))
        self.table.handling.given.connect(self._give)
        self._offer_movers()
        self._show()

    @property
    def arranged(self) -> Arranged:
        return self._steps[-1]

    def reopen(self) -> Screen:
        return SetUp(self.shell, self._steps, self._turn)

    def commands(self) -> dict[str, Callable[[], object]]:
        return {
            "undo": self._undo,
            "save": partial(self._use, self.shell.files.save_record),
            "picture": partial(self.shell.files.save_picture, self.table),
        }

    def _offer_movers(self) -> None:
        clear(self._mover)
        seats = list(enumerate(seat_names(self._draft.players)))
        self._turn = min(self._turn, len(seats) - 1)
        self._mover.addWidget(Picker(seats, self._turn, self._set_turn, _("Who moves next")))

    def _set_turn(self, seat: int) -> None:
        self._turn = seat
        self._show()

    def _choose_game(self, game: str) -> None:
        def change() -> None:
            self._draft = self._draft.with_game(game)
            self._steps = [Arranged.empty(self._draft.rules)]
            self._game.set_value(game)
            self._offer_movers()
            self._show()

        self._game.set_value(self._draft.rules.game)
        if self.arranged == self._steps[0]:
            change()
        else:
            text = _("Another game starts from an empty table.")
            confirm(self, self.theme, _("Clear the table"), text, _("Clear the table"), change)

    def _give(self, bone: Bone, seat: int) -> None:
        self.shell.sound("draw")
        self._change(self.arranged.give(bone, seat))

    def _deal_out(self) -> None:
        loose = self.arranged.loose
        self._change(self.arranged.dealt_out(tuple(random.sample(loose, len(loose)))))

    def _clear(self) -> None:
        self._change(self._steps[0])

    def _change(self, arranged: Arranged) -> None:
        self._steps.append(arranged)
        self._show()

    def _undo(self) -> None:
        if len(self._steps) > 1:
            self._steps.pop()
            self._show()

    def _use(self, use: Callable[[Match], object]) -> None:
        if all(self.arranged.hands):
            use(self.arranged.match(self._draft.players, self._turn))
        else:
            self.shell.notify(_("Every player needs at least one bone."))

    def _show(self) -> None:
        arranged, names = self.arranged, seat_names(self._draft.players)
        rules, layout, loose = arranged.rules, arranged.layout, arranged.loose
        icons = [icon_of(player) for player in self._draft.players]
        seats = [
            Seat(
                seat,
                names[seat],
                len(hand),
                hand,
                seat == self._turn,
                "",
                rules.side_of(seat),
                icons[seat],
            )
            for seat, hand in enumerate(arranged.hands)
        ]
        count = count_ends(rules, layout)
        self.table.table.forget_orders()
        self.table.present(
            Tableau(
                rules,
                layout,
                (Seat(BONEYARD, _("Boneyard"), len(loose), loose, icon="bone"), *seats),
                None,
                Turn(rules, layout, loose, 0, LeadRule.SET_UP),
                count=count_words(count) if count else "",
                teaching=True,
            )
        )
