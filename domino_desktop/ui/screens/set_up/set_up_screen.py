"""Sets up a position by dragging bones onto the table and into the hands. It is kept as it goes."""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import msgspec

from domino_desktop.coach.position_draft import PositionDraft
from domino_desktop.engine.bones import Bone
from domino_desktop.engine.conflicts import RulesError
from domino_desktop.engine.end_points import count_ends
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.engine.match import Match, Player
from domino_desktop.engine.rules import MOST_SEATS, Rules
from domino_desktop.engine.seating import regulars_seated
from domino_desktop.play.match_draft import Draft
from domino_desktop.storage.drafts import POSITION, DraftFile
from domino_desktop.storage.notices import notice_sentence
from domino_desktop.text import _
from domino_desktop.text.ends import count_words
from domino_desktop.text.games import game_name
from domino_desktop.text.names import Names
from domino_desktop.text.options import option_name, value_name
from domino_desktop.text.refusals import conflict_sentence
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.shell.services import Services
from domino_desktop.ui.table.table_state import BONEYARD, Seat, TableState
from domino_desktop.ui.table.table_with_panel import TableScreen
from domino_desktop.ui.widgets.basic import button, clear, column, label, row
from domino_desktop.ui.widgets.controls import Picker
from domino_desktop.ui.widgets.sheet import tell


def _as_it_was_left(file: DraftFile, shell: Services) -> PositionDraft:
    try:
        if data := file.read():
            return PositionDraft.read(msgspec.json.decode(data, type=tuple[str, ...]))
    except (OSError, ValueError):
        for notice in file.set_aside():
            shell.notify(notice_sentence(notice))
    rules = Draft.read(shell.settings.last_game).rules
    return PositionDraft.empty(rules_for(next(iter(GAMES))) if rules.has_hub else rules)


class SetUp(TableScreen):
    def __init__(
        self,
        shell: Shell,
        steps: list[PositionDraft] | None = None,
        use: Callable[[Match], object] | None = None,
    ) -> None:
        """`steps` is the position after each change so far.

        With `use`, the position is for another screen, and is handed over, not played or kept.
        """
        super().__init__(shell)
        theme, self._hand_over = self.theme, use
        self._file = DraftFile(POSITION)
        left = _as_it_was_left(self._file, shell)
        self._steps = steps or [left]
        games = [(game, game_name(game)) for game in GAMES]
        self._game = Picker(games, self.position.rules.game, self._choose_game, _("Game"))
        counts = [(count, str(count)) for count in range(2, MOST_SEATS + 1)]
        sets = [(highest, value_name("highest", highest)) for highest in (6, 9, 12)]
        self._players = Picker(counts, 2, partial(self._set, "players"), option_name("players"))
        self._sets = Picker(sets, 6, partial(self._set, "highest"), option_name("highest"))
        self._mover, self._movers = column(), list[str]()
        body = column(
            label(_("Drag loose bones onto the table, or onto a player to put them in that hand.")),
            label(_("Click a placed bone to take it back."), "caption"),
            self._game,
            self._sets,
            row(label(option_name("players"), "caption"), self._players),
            label(_("Who moves next"), "caption"),
            self._mover,
            *[label(_("That is the pupil’s seat."), "caption")] * bool(use),
            button(theme, _("Deal the rest"), self._deal_out),
            label(_("By keyboard, a player’s number gives them the chosen bone."), "caption"),
            None,
            gap=6,
        )
        tools = row(
            button(theme, _("Undo"), self._undo, "icon", "undo"),
            button(theme, _("Clear the table"), self._clear, "icon", "delete"),
            button(theme, _("Open a record"), partial(shell.command, "open"), "icon", "open"),
            button(theme, _("Save the record"), partial(shell.command, "save"), "icon", "save"),
            gap=2,
        )
        if use:
            play = button(
                theme,
                _("Use this position"),
                partial(self._use, self._give_back),
                "primary",
                "check",
            )
        else:
            play = button(
                theme, _("Play from here"), partial(self._use, shell.play), "primary", "play"
            )
        play.setObjectName("play")
        self.fill_panel([self.header(_("Set up"))], body, [tools, play])
        self.table.move_chosen.connect(lambda move: self._change(self.position.lay(move)))
        self.table.move_input.given.connect(self._give)
        self.table.move_input.taken_back.connect(self._take_back)
        self._show()

    @classmethod
    def starting_from(
        cls, shell: Shell, start: Match | None, use: Callable[[Match], object] | None
    ) -> "SetUp":
        return cls(shell, [PositionDraft.of(start.round)] if start else None, use)

    @property
    def position(self) -> PositionDraft:
        return self._steps[-1]

    @property
    def _draft(self) -> Draft:
        known = self.shell.profiles
        last = Draft.read(self.shell.settings.last_game).with_people(known.player)
        return replace(last, rules=self.position.rules).for_profile(known.playing)

    def reopen(self) -> Screen:
        return SetUp(self.shell, self._steps, self._hand_over)

    def commands(self) -> dict[str, Callable[[], object]]:
        return {
            "undo": self._undo,
            "open": partial(self.shell.files.open_record, self._edit),
            "save": partial(self._use, self.shell.files.save_record),
        }

    def _edit(self, match: Match) -> None:
        if self._accepts(match.rules):
            empty = PositionDraft.empty(match.rules)
            self._change(PositionDraft.of(match.round) if match.rounds else empty)

    def _choose_game(self, game: str) -> None:
        if self._accepts(rules_for(game)):
            self._change(self.position.under(self._draft.with_game(game).rules))

    def _accepts(self, rules: Rules) -> bool:
        if rules.has_hub:
            text = _(
                "A position of {game} depends on the moves that led to it, so it cannot be set up "
                "here. Play to the position, and save the record."
            )
            title = _("This game cannot be set up")
            tell(self, self.theme, title, text.format(game=game_name(rules.game)))
            self._show()
        return not rules.has_hub

    def _set(self, option: str, value: int) -> None:
        try:
            self._change(self.position.under(self._draft.with_option(option, value).rules))
        except RulesError as error:
            self.shell.notify(conflict_sentence(error.conflict))
            self._show()

    def _give(self, bone: Bone, seat: int) -> None:
        self.shell.sound("draw")
        self._change(self.position.give(bone, seat))

    def _take_back(self, bone: Bone) -> None:
        self.shell.sound("lift")
        self._change(self.position.without(bone))

    def _deal_out(self) -> None:
        loose = self.position.loose
        if all(self.position.hands):
            self.shell.notify(_("Only empty hands are dealt, and every player has a bone."))
        else:
            self._change(self.position.dealt_out(tuple(random.sample(loose, len(loose)))))

    def _clear(self) -> None:
        self._change(PositionDraft.empty(self.position.rules))

    def _change(self, position: PositionDraft) -> None:
        self._steps.append(position)
        self._keep()

    def _undo(self) -> None:
        if len(self._steps) > 1:
            self._steps.pop()
            self._keep()

    def _keep(self) -> None:
        self._show()
        if not self._hand_over:
            for notice in self._file.write(msgspec.json.encode(self.position.written)):
                self.shell.notify(notice_sentence(notice))

    def _use(self, use: Callable[[Match], object]) -> None:
        if all(self.position.hands):
            use(self.position.match(self._draft.players))
        else:
            self.shell.notify(_("Every player needs at least one bone."))

    def _give_back(self, match: Match) -> None:
        if match.turn is None:
            self.shell.notify(_("This position is blocked, so there is nothing to ask about it."))
        elif self._hand_over:
            self.shell.back()
            self._hand_over(match)

    def _seats(self) -> list[Seat]:
        position, players = self.position, self._draft.players
        if self._hand_over:
            players = (Player(),) * len(players)
        names, regulars = Names.of(position.rules, players).seats, regulars_seated(players)
        return [
            Seat(
                at,
                name,
                len(hand),
                hand,
                at == position.turn,
                "",
                position.rules.side_of(at),
                regulars[at] or "person",
            )
            for at, (name, hand) in enumerate(zip(names, position.hands, strict=True))
        ]

    def _show(self) -> None:
        position, seats = self.position, self._seats()
        rules, layout, loose = position.rules, position.layout, position.loose
        self._game.set_value(rules.game)
        self._players.set_value(rules.players)
        self._sets.set_value(rules.highest)
        self._offer_movers(seats)
        count = count_ends(rules, layout)
        self.table.table_scene.forget_hand_order()
        self.table.present(
            TableState(
                rules,
                layout,
                (Seat(BONEYARD, _("Boneyard"), len(loose), loose, icon="bone"), *seats),
                None,
                position.bench,
                count=count_words(count) if count else "",
                teaching=True,
            )
        )

    def _offer_movers(self, seats: list[Seat]) -> None:
        def choose(seat: int) -> None:
            self._change(replace(self.position, turn=seat))

        if self._movers != [seat.name for seat in seats]:
            self._movers = [seat.name for seat in seats]
            names = [(seat.number, f"{seat.number + 1}. {seat.name}") for seat in seats]
            self._turn = Picker(names, 0, choose, _("Who moves next"))
            clear(self._mover)
            self._mover.addWidget(self._turn)
        self._turn.set_value(self.position.turn)
