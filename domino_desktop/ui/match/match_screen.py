"""A match in play: shows each snapshot, and tells the controller when to go on."""

import time
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent

from domino_desktop.engine.match import Match
from domino_desktop.engine.moves import Draw, Move, Pass
from domino_desktop.play import messages as m
from domino_desktop.play.messages import Change, Snapshot
from domino_desktop.text import _
from domino_desktop.text.moves import scores_sentence
from domino_desktop.text.words import seat_names, side_names
from domino_desktop.ui.look.letter_keys import key_of
from domino_desktop.ui.look.prompt_box import Offer, PromptBox
from domino_desktop.ui.match import endings
from domino_desktop.ui.match.hints import Hints
from domino_desktop.ui.match.panel import Panel
from domino_desktop.ui.match.pending_move import PendingMove
from domino_desktop.ui.match.prompts import last_move_sentence, prompt_for, seat_notes
from domino_desktop.ui.match.result_card import result_lines
from domino_desktop.ui.match.score_animation import ScoreAnimation
from domino_desktop.ui.screen import Screen, Shell
from domino_desktop.ui.table.table_screen import TableScreen
from domino_desktop.ui.table.table_state import Marks, TableState, table_state_of
from domino_desktop.ui.table.view import PACES

_PAUSES: dict[type, float] = {Draw: 0.2, Pass: 1.5}
_PAUSE = 0.45
"""Seconds before an automatic move, by the move that came before it."""


class MatchScreen(TableScreen):
    def __init__(self, shell: Shell, *, frozen: bool = False) -> None:
        """It is empty until `present`. A `frozen` screen never has the match go on."""
        super().__init__(shell)
        snapshot, self._frozen = self.snapshot, frozen
        self._names = seat_names(snapshot.players)
        self._sides = side_names(snapshot.view.rules, snapshot.players)
        self._people = [seat for seat, each in enumerate(snapshot.players) if not each.level]
        self._revealed = snapshot.view.seat if frozen or len(self._people) < 2 else None
        self._in_view, self._since = False, 0.0
        self.prompt_box = PromptBox(self.theme)
        self.panel = Panel(self, snapshot, self.prompt_box)
        self._score_animation = ScoreAnimation(self, self.table, self.panel.board, shell.sound)
        self._hints = Hints(shell, self.table, self.prompt_box)
        self._pending = PendingMove(self, shell)
        self._pending.changed.connect(self._ask)
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._proceed)
        self.table.motion.stopped.connect(self.panel.catch_up)
        self.table.motion.stopped.connect(self._plan_pause)
        self.table.move_chosen.connect(self._submit)
        self.table.hurried.connect(self._hurry)
        self.table.confirmed.connect(self._confirm)
        self.table.uncovered.connect(self._uncover)

    @property
    def snapshot(self) -> Snapshot:
        assert self.shell.snapshot
        return self.shell.snapshot

    @property
    def covered(self) -> bool:
        """Whether the hand waits behind a cover for its owner to take the laptop."""
        view = self.snapshot.view
        hidden = view.turn is not None and not self.snapshot.open_hands
        return hidden and self._revealed != view.seat

    def present(self, change: Change) -> None:
        self.table.motion.finish()
        self._pause.stop()
        self._hints.cancel()
        self._pending.clear()
        snapshot, self._since = self.snapshot, time.monotonic()
        view, moved = snapshot.view, change is Change.MOVED
        # Once the laptop may have changed hands, a hand comes back only from behind the cover.
        handed_on = self._revealed != view.seat or view.turn is None or change is Change.DEALT
        if len(self._people) > 1 and not self._frozen and handed_on:
            self._revealed = None
        self._refresh_panel()
        if change is Change.DEALT:
            self.table.deal(self._tableau(), snapshot.lot)
        else:
            self.table.present(self._tableau(), view.events[-1].move if moved else None)
        if moved:
            sides = [view.rules.side_of(seat) for seat in self._people]
            self._score_animation.after_move(view, sides, endings.verdict(snapshot))
        else:
            self.panel.board.set_scores(view.scores)
        if not (moved and self.table.motion.busy):
            self.panel.catch_up()
        self._announce()
        self._plan_pause()

    def reopen(self) -> Screen:
        screen = MatchScreen(self.shell, frozen=self._frozen)
        screen._revealed = self._revealed
        screen.present(Change.JUMPED)
        return screen

    def entered(self) -> None:
        super().entered()
        self._in_view = True
        if self.table.has_state:
            self._plan_pause()

    def left(self) -> None:
        self._in_view = False
        self.table.motion.finish()
        self._pause.stop()

    def settings_changed(self) -> None:
        if self.table.pointer.carried is None and self._pending.state is None:
            self._hints.cancel()
            self._refresh_panel()
            self.panel.catch_up()
            self._redraw()

    def commands(self) -> dict[str, Callable[[], object]]:
        snapshot, shell = self.snapshot, self.shell
        view = snapshot.view
        finished = view.round_number > 1 or view.turn is None or bool(snapshot.open_hands)
        offered: dict[str, tuple[bool, Callable[[], object]]] = {
            "undo": (snapshot.can_undo, lambda: shell.controller.send(m.Undo())),
            "redo": (snapshot.can_redo, lambda: shell.controller.send(m.Redo())),
            "hint": (self._may_move(), lambda: self._hints.show(view, self._names)),
            "sort": (not self.covered, self.table.sort_hand),
            "review": (finished, lambda: shell.controller.export(self, self._review)),
            "save": (True, lambda: shell.controller.export(self, shell.files.save_record)),
            "picture": (True, lambda: shell.files.save_picture(self.table)),
            "rules": (True, lambda: shell.command("rule_book")),
        }
        return {name: action for name, (possible, action) in offered.items() if possible}

    def keyPressEvent(self, event: QKeyEvent) -> None:
        view = self.snapshot.view
        if event.text().isdecimal():
            self.prompt_box.type_number(event.text())
        elif key_of(event) == Qt.Key.Key_H:
            self.shell.command("hint")
        elif key_of(event) == Qt.Key.Key_S:
            self.shell.announce(scores_sentence(self._sides, view.scores, view.rules.target))
        elif key_of(event) == Qt.Key.Key_Escape and self._pending.question:
            self._pending.withdraw()
        elif key_of(event) == Qt.Key.Key_Escape:
            self.shell.controller.send(m.Look(None))
        else:
            event.ignore()

    def _may_move(self) -> bool:
        snapshot = self.snapshot
        idle = snapshot.automatic or snapshot.looking_back or self.covered
        return snapshot.view.own_turn is not None and not idle and self._pending.state is None

    def _tableau(
        self,
    ) -> TableState:
        """A question takes the place of the prompt and of the sum."""
        question = self._pending.question.text if self._pending.question else ""
        snapshot, settings = self.snapshot, self.shell.settings
        barred = question and _("Answer the question beside the table first.")
        if snapshot.looking_back:
            barred = _("This is an earlier move. Go back to the game to play.")
        table_state = table_state_of(
            snapshot.view,
            self._names,
            active=self._may_move() and not barred,
            covered=self.covered,
            hands=snapshot.open_hands,
            players=snapshot.players,
            notes=seat_notes(snapshot, lacks=settings.aid_lacks and not self.covered),
            prompt=prompt_for(snapshot, self._names, covered=self.covered),
            teaching=settings.classroom,
            barred=barred,
        )
        return replace(table_state, prompt=question, count="") if question else table_state

    def _redraw(self) -> None:
        self.table.present(self._tableau())

    def _submit(self, move: Move) -> None:
        self._hints.cancel()
        self._pending.submit(move)

    def _ask(self) -> None:
        """Shows the question that a move waits for, or the table as it was once there is none."""
        self._refresh_panel()
        self._redraw()
        if question := self._pending.question:
            self.table.mark(Marks(move=question.move))
            self.prompt_box.set(
                question.title, [question.text], question.offers, number=question.take_number
            )
            self.prompt_box.take_focus()
            self.shell.announce(f"{question.title} {question.text}")

    def _refresh_panel(self) -> None:
        snapshot, view = self.snapshot, self.snapshot.view
        lines = [snapshot.reason] if snapshot.reason else []
        title = last_move_sentence(view, self._names) if lines else ""
        offers = []
        if snapshot.looking_back:
            offers = [
                Offer(_("Back to the game"), lambda: self.shell.controller.send(m.Look(None)), True)
            ]
        elif view.winner is not None:
            title, lines, offers = endings.match_over(self, snapshot)
        elif view.turn is None:
            offers = [
                Offer(_("Next round"), self._proceed, primary=True),
                Offer(_("Review"), lambda: self.shell.command("review")),
            ]
        elif self.covered and not snapshot.automatic:
            offers = [Offer(_("Show my hand"), self._uncover, primary=True)]
        elif snapshot.automatic and self.shell.settings.classroom:
            offers = [Offer(_("Next move"), self._proceed, primary=True)]
        if self.shell.way_back and not snapshot.looking_back:
            offers = [*offers, Offer(_("Back to the review"), self.shell.way_back)]
        focus = self.focusWidget()
        if focus and (
            self.prompt_box.isAncestorOf(focus) or focus.objectName() in ("hint", "sort")
        ):
            self.table.setFocus()
        over = view.winner is not None and not snapshot.looking_back
        self.prompt_box.set(title, lines, offers, icon="trophy" * over)
        self.panel.follow(snapshot, self.commands(), covered=self.covered)

    def _announce(self) -> None:
        snapshot, view = self.snapshot, self.snapshot.view
        prompt = self.table.state.prompt
        last = last_move_sentence(view, self._names) if not self.covered else ""
        said = [last if last not in prompt else "", self.table.state.count, prompt]
        if view.turn is None:
            lines = result_lines(view, self._names, self._sides)
            said += [line for line in lines if line not in prompt]
            said += [scores_sentence(self._sides, view.scores, view.rules.target)]
        self.shell.announce(" ".join(filter(None, [*said, endings.verdict(snapshot)])))

    def _uncover(self) -> None:
        if self.snapshot.automatic or self.snapshot.looking_back:
            return
        self._revealed = self.snapshot.view.seat
        self._refresh_panel()
        self.panel.catch_up()
        self._redraw()
        self._announce()

    def _goes_on_alone(self) -> bool:
        waits = self._frozen or self.shell.settings.classroom
        return self.snapshot.automatic and self._in_view and not waits

    def _plan_pause(self) -> None:
        if self._goes_on_alone() and not self.table.motion.busy and not self._pause.isActive():
            events = self.snapshot.view.events
            pause = _PAUSES.get(type(events[-1].move), _PAUSE) if events else _PAUSE
            thinking = self.snapshot.think_seconds - (time.monotonic() - self._since)
            self._pause.start(round(1000 * max(pause * PACES[self.shell.settings.pace], thinking)))

    def _hurry(self) -> None:
        if self._goes_on_alone():
            self._proceed()

    def _confirm(self) -> None:
        self._hurry()
        self.prompt_box.take_primary()

    def _proceed(self) -> None:
        self.shell.controller.send(m.Proceed(self.snapshot.revision))

    def _review(self, match: Match) -> None:
        """Never the round in play, while its hands are secret."""
        if match.turn is not None and not self.snapshot.open_hands:
            match = replace(match, rounds=match.rounds[:-1])
        self.shell.review(match, self.snapshot.match_id if match.is_over else "")
