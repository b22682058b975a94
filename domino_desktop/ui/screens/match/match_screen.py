"""A match in play: shows each snapshot, and passes on what the people at the table do."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from domino_desktop.career.gains import Gains
from domino_desktop.engine.moves import Move
from domino_desktop.play import messages as m
from domino_desktop.play.messages import Change, Snapshot
from domino_desktop.text.names import Names
from domino_desktop.text.results import scores_sentence
from domino_desktop.text.words import read_aloud
from domino_desktop.ui.screens.match.calls_on_offer import calls_on_offer
from domino_desktop.ui.screens.match.captions import spoken_update
from domino_desktop.ui.screens.match.hand_over import HandOver
from domino_desktop.ui.screens.match.hints import Hints
from domino_desktop.ui.screens.match.match_commands import match_commands
from domino_desktop.ui.screens.match.offers import enter_sentence, offers_for, waits_for_teacher
from domino_desktop.ui.screens.match.pacing import Pacing, haste_of
from domino_desktop.ui.screens.match.pending_move import PendingMove
from domino_desktop.ui.screens.match.result_card import result_cards
from domino_desktop.ui.screens.match.score_animation import ScoreAnimation
from domino_desktop.ui.screens.match.side_area import SideArea
from domino_desktop.ui.screens.match.table_talk import TableTalk
from domino_desktop.ui.screens.match.table_to_show import table_to_show
from domino_desktop.ui.screens.match.unseen_card import unseen_card
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.table.table_state import TableState
from domino_desktop.ui.table.view import TableView
from domino_desktop.ui.widgets.basic import row
from domino_desktop.ui.widgets.letter_keys import key_of
from domino_desktop.ui.widgets.prompt_box import Offer


class MatchScreen(Screen):
    def __init__(self, shell: Shell, *, frozen: bool = False) -> None:
        """It is empty until `present`. A `frozen` screen never has the match go on."""
        super().__init__(shell)
        snapshot, self._frozen, self._in_view = self.snapshot, frozen, False
        self._names = names = Names.of(snapshot.view.rules, snapshot.players)
        self._people_sides = {*map(names.rules.side_of, snapshot.people)}
        self._gains: Gains | None = None
        self._counted = True
        """False while the last move's points are on their way to the score."""
        self._drawing_lot = False
        """True during a deal that has a lot, when nothing else may show who goes first."""
        self.table = table = TableView(shell)
        self.setLayout(layout := row(table, gap=0))
        self.side_area = side = SideArea(shell, table, snapshot, names)
        layout.addWidget(side)
        self.setFocusProxy(table)
        self.panel, self.prompt_box = side.panel, side.notes.prompt_box
        self.hand_over = HandOver(
            table, shell, names, needed=len(snapshot.people) > 1 and not frozen
        )
        self._score_animation = ScoreAnimation(table, side, names, self._people_sides, shell.sound)
        self._hints = Hints(shell, table, self.prompt_box, names)
        self._talk = TableTalk(shell, table, names)
        self._pending, self._pacing = PendingMove(self, shell), Pacing(self, shell)
        self._pending.changed.connect(self._refresh)
        self._pending.miscalled.connect(self._talk.refuse_call)
        self.hand_over.taken.connect(self._show_hand)
        table.motion.stopped.connect(self._come_to_rest)
        table.move_chosen.connect(self._submit)
        table.run_chosen.connect(self._pending.submit_run)
        table.hurried.connect(self._hurry)
        table.confirmed.connect(self._confirm)

    @property
    def snapshot(self) -> Snapshot:
        assert self.shell.snapshot
        return self.shell.snapshot

    @property
    def covered(self) -> bool:
        return self.hand_over.hides_hand(self.snapshot)

    def present(self, change: Change) -> None:
        snapshot, table = self.snapshot, self.table
        view, moved = snapshot.view, change is Change.MOVED
        # What is left of the last snapshot's animation must not draw this one.
        self._counted, in_view, self._in_view = True, self._in_view, False
        self._drawing_lot = False
        table.motion.finish()
        self._in_view = in_view
        self._hints.cancel()
        self._pending.clear()
        self._drawing_lot = change is Change.DEALT and bool(snapshot.lot) and not table.still
        self._gains = None
        self._pacing.follow(snapshot)
        self.hand_over.follow(snapshot, change)
        self.panel.fall_behind(snapshot)
        # A miss that can still be caught must look like a play that made nothing.
        earned = moved and (view.result or view.events[-1].awards) and not view.turn_state.missed
        self._counted = not earned
        self._refresh_side()
        table.haste = haste_of(snapshot) if moved else 1
        if change is Change.DEALT:
            table.deal(self._table_state(), snapshot.lot)
        else:
            table.present(self._table_state(), view.events[-1].move if moved else None)
        if self.side_area.folded:
            self.side_area.fit_notes()
        self._talk.follow(snapshot, change, counted=self._counted)
        self._hints.explain_computer(snapshot)
        if not self._counted:
            self._score_animation.play(view, self._arrive)
        if not moved or table.still:
            self.panel.catch_up()
        self._announce(moved=moved)
        if not moved and change is not Change.DEALT:
            self.hand_over.open_if_due(snapshot)
        if not table.motion.busy:
            self._come_to_rest()

    def reopen(self) -> Screen:
        screen = MatchScreen(self.shell, frozen=self._frozen)
        screen.hand_over.holder = self.hand_over.holder
        screen.table.table_scene.arrange_as(self.table.table_scene)
        screen.present(Change.JUMPED)
        return screen

    def entered(self) -> None:
        super().entered()
        self._in_view = True
        self.shell.controller.send(m.InView(on=True))
        if self.table.has_state:
            self._come_to_rest()

    def left(self) -> None:
        self._in_view = False
        self.shell.controller.send(m.InView(on=False))
        self.table.motion.finish()
        self._pacing.stop()

    def settings_changed(self) -> None:
        if self.side_area.folded != self.shell.settings.panel_folded:
            self.table.motion.finish()
            self.side_area.fold(folded=self.shell.settings.panel_folded)
            self.panel.catch_up()
        elif self.table.pointer.carried is not None or self._pending.state is not None:
            return
        self._hints.cancel()
        self._refresh()

    def commands(self) -> dict[str, Callable[[], object]]:
        commands = match_commands(self, self.table, self.snapshot)
        if self._may_move():
            commands["hint"] = partial(self._hints.show, self.snapshot.view)
        if not self.covered:
            commands["sort"] = self.table.sort_hand
        return commands

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, calls = key_of(event), self._calls()
        if event.text().isdecimal():
            self.prompt_box.type_number(event.text())
        elif key in calls and not event.isAutoRepeat():
            calls[key].action()
        elif key == Qt.Key.Key_H and self._may_move():
            self._hints.show(self.snapshot.view, by_key=True)
        elif key == Qt.Key.Key_S:
            self.shell.announce(scores_sentence(self.snapshot.view, self._names))
        elif key == Qt.Key.Key_Escape and self._pending.question:
            self._pending.withdraw()
        elif key == Qt.Key.Key_Escape:
            self.shell.controller.send(m.Look(None))
        else:
            self.table.read_aloud(event)

    def _may_move(self) -> bool:
        snapshot = self.snapshot
        idle = snapshot.automatic or snapshot.looking_back or self.covered
        return snapshot.view.own_turn is not None and not idle and self._pending.state is None

    def _table_state(self) -> TableState:
        state = self._state_in_full()
        return state.before_the_lot() if self._drawing_lot else state

    def _state_in_full(self) -> TableState:
        question = self._pending.question
        return table_to_show(
            self.snapshot,
            self._names,
            self.shell,
            may_move=self._may_move(),
            covered=self.covered,
            counted=self._counted,
            question=question.caption if question else "",
        )

    def _calls(self) -> dict[int, Offer]:
        view = self.snapshot.view
        busy = self.snapshot.looking_back or self.covered or self._pending.question
        if view.turn is None or busy:
            return {}
        may_move = self._may_move()
        return calls_on_offer(view, may_move=may_move, make=self._submit, answer=self._talk.say)

    def _offers(self) -> list[Offer]:
        if self._drawing_lot or (self.snapshot.view.turn is None and not self._counted):
            return []
        calls = self._calls().values()
        return offers_for(self, self.snapshot, calls, self._pacing.proceed, self._gains)

    def _refresh(self) -> None:
        """Shows the same snapshot again, with any question that a move waits for."""
        self._refresh_side()
        self.table.present(self._table_state())
        self.side_area.fit_notes()
        if question := self._pending.question:
            self.table.mark(question.marks)
            question.ask_in(self.prompt_box, on_the_table=self.side_area.folded)
            self.shell.announce(question.spoken(self._names, self.snapshot.view.layout))

    def _refresh_side(self) -> None:
        snapshot, view, side = self.snapshot, self.snapshot.view, self.side_area
        if (focus := self.focusWidget()) and side.is_passing(focus):
            self.table.setFocus()
        has_result, cards = view.turn is None and self._counted, []
        if has_result:
            cards = result_cards(
                self.shell, snapshot, self._names, self._people_sides, self._take_gains
            )
        elif self.shell.settings.aid_unseen and not (self.covered or snapshot.open_hands):
            cards = [unseen_card(self.theme, view)] if view.turn is not None else []
        if self._counted:
            self.panel.show_standing(snapshot)
        self.prompt_box.set()
        side.set_buttons(self._offers(), self.commands(), has_result=has_result)
        side.notes.set_cards(cards)

    def _take_gains(self, gains: Gains) -> None:
        if self.snapshot.view.standing.over:
            self._gains = gains
            self.side_area.set_buttons(self._offers(), self.commands(), has_result=True)
            self.shell.announce(enter_sentence(self.side_area.offers))

    def _arrive(self) -> None:
        if not self._counted:
            self._counted = True
            if self.snapshot.view.turn is None or self.side_area.folded:
                self.table.present(self._table_state(), glide=False)
                self._refresh_side()
                self._hints.show_again()
                self.panel.catch_up(at_once=False)
            self._talk.react(self.snapshot)

    def _come_to_rest(self) -> None:
        if self._drawing_lot:
            self._drawing_lot = False
            self._refresh_side()
            self.table.present(self._table_state(), glide=False)
        if self._in_view:
            self.panel.catch_up(at_once=False)
            self.hand_over.open_if_due(self.snapshot)
            if self._goes_on_alone():
                self._pacing.start(self.snapshot)

    def _announce(self, *, moved: bool = False) -> None:
        shown = self._state_in_full() if self._drawing_lot else self.table.state
        snapshot = self.snapshot
        said = spoken_update(snapshot.view, self._names, shown, moved=moved)
        # A stored match's gains may change the main button, so it is named once they are known.
        if not (snapshot.view.standing.over and snapshot.stored):
            said.append(enter_sentence(offers_for(self, snapshot, (), self._pacing.proceed, None)))
        self.shell.announce(read_aloud(said))

    def _show_hand(self) -> None:
        self.table.setFocus()
        self._refresh()
        self._announce()

    def _submit(self, move: Move) -> None:
        self._hints.cancel()
        self._pending.submit(move)

    def _goes_on_alone(self) -> bool:
        waits = self._frozen or waits_for_teacher(self.shell, self.snapshot)
        return self.snapshot.automatic and self._in_view and not waits

    def _hurry(self) -> None:
        if self._goes_on_alone():
            self._pacing.proceed()

    def _confirm(self) -> None:
        if self._pending.question:
            self.prompt_box.take_primary()
        elif primary := [offer for offer in self._offers() if offer.primary]:
            primary[0].action()
        else:
            self._hurry()
