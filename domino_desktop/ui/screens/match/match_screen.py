"""A match in play: shows each snapshot, and passes on what the people at the table do."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QKeyEvent

from domino_desktop.engine.moves import Move
from domino_desktop.play import messages as m
from domino_desktop.play.masters_daily import MastersResult, masters_result
from domino_desktop.play.match_end import MatchEnded
from domino_desktop.play.messages import Change, Snapshot
from domino_desktop.text import _
from domino_desktop.text.names import Names
from domino_desktop.text.results import scores_sentence
from domino_desktop.text.words import read_aloud
from domino_desktop.ui.progress.summaries import masters_sentence
from domino_desktop.ui.screens.match.captions import spoken_update
from domino_desktop.ui.screens.match.challenge_card import challenge_card, challenge_news
from domino_desktop.ui.screens.match.ending import ending_of
from domino_desktop.ui.screens.match.hand_over import HandOver
from domino_desktop.ui.screens.match.hints import Hints
from domino_desktop.ui.screens.match.match_commands import match_commands
from domino_desktop.ui.screens.match.notes import round_story_card
from domino_desktop.ui.screens.match.offers import enter_sentence, move_offers
from domino_desktop.ui.screens.match.pacing import Pacing, haste_of
from domino_desktop.ui.screens.match.pending_move import PendingMove, Question
from domino_desktop.ui.screens.match.result_card import ResultCard
from domino_desktop.ui.screens.match.score_animation import ScoreAnimation
from domino_desktop.ui.screens.match.showing import Phase, Showing
from domino_desktop.ui.screens.match.side_area import SideArea
from domino_desktop.ui.screens.match.table_talk import TableTalk
from domino_desktop.ui.shell import routes
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.table.table_state import TableState
from domino_desktop.ui.table.view import TableView
from domino_desktop.ui.widgets.basic import row
from domino_desktop.ui.widgets.letter_keys import key_of
from domino_desktop.ui.widgets.lifetime import is_alive
from domino_desktop.ui.widgets.prompt_box import Offer

_LAST_PLAY_MS = 1800
"""Without animations, the last play is in view for this long before the result's card comes."""


class MatchScreen(Screen):
    """`showing` is all its state. A change to it is followed by `_show`."""

    def __init__(self, shell: Shell, route: routes.Table) -> None:
        super().__init__(shell)
        self._route, snapshot = route, route.snapshot
        names = Names.of(snapshot.view.rules, snapshot.players)
        self.showing = Showing(snapshot, names, holder=snapshot.view.seat if route.frozen else None)
        self.table = table = TableView(shell)
        self.setLayout(layout := row(table, gap=0))
        self.side_area = side = SideArea(shell, table, self.showing, shell.command)
        layout.addWidget(side)
        self.setFocusProxy(table)
        self.panel, self.prompt_box = side.panel, side.notes.prompt_box
        self.hand_over = HandOver(table, self.theme, self._take_laptop)
        self.result_card = ResultCard(table, self.theme, self._look_behind)
        self._score_animation = ScoreAnimation(table, side, self.showing, shell.sound)
        self._hints = Hints(shell, table, self.prompt_box, names)
        self._talk = TableTalk(shell, table, names)
        self._pending = PendingMove(shell, table, self._ask, self._talk.refuse_call)
        self._pacing = Pacing(self, shell.controller.send)
        self._card_timer = QTimer(self, singleShot=True, interval=_LAST_PLAY_MS)
        self._card_timer.timeout.connect(self._show_result)
        shell.controller.shown.connect(self._follow)
        shell.controller.ended.connect(self._end)
        shell.controller.no_longer_rated.connect(self._warn_of_rating)
        table.motion.stopped.connect(self._come_to_rest)
        table.move_input.changed.connect(self._uncover_what_is_opened)
        table.move_chosen.connect(self._submit)
        table.run_chosen.connect(lambda run: self._pending.submit_run(self.snapshot, run))
        table.hurried.connect(self._hurry)
        table.confirmed.connect(self._confirm)

    @property
    def snapshot(self) -> Snapshot:
        return self.showing.snapshot

    @property
    def covered(self) -> bool:
        return self.showing.covered

    def present(self, snapshot: Snapshot) -> None:
        table, view, moved = self.table, snapshot.view, snapshot.change is Change.MOVED
        self._drop_last_snapshot()
        before, self.showing = self.snapshot, self.showing.followed_by(snapshot)
        self._pacing.follow(snapshot)
        table.haste = haste_of(snapshot) if moved else 1
        self._show_around_table()
        if self.showing.phase is Phase.DEALING:
            table.deal(self._table_state(), snapshot.lot)
        else:
            table.present(self._table_state(), view.events[-1].move if moved else None)
        self._talk.follow(snapshot, counted=self.showing.counted)
        self._hints.explain_computer(snapshot)
        self._announce(moved=moved)
        if news := challenge_news(before, snapshot):
            self.shell.announce(news)
        if self.showing.phase is Phase.COUNTING:
            self._score_animation.play(self.showing, self._points_arrive)
        if snapshot.change is Change.JUMPED or not table.motion.busy:
            self._come_to_rest()

    def reopen(self) -> Screen:
        snapshot = replace(self.snapshot, change=Change.JUMPED)
        screen = MatchScreen(self.shell, replace(self._route, snapshot=snapshot))
        screen.showing = replace(self.showing, names=screen.showing.names, masters_line="")
        screen.table.table_scene.arrange_as(self.table.table_scene)
        screen.panel.show_moves(shown=self.panel.has_moves)
        screen.present(snapshot)
        screen._ask_master()
        if self.showing.phase is Phase.BEHIND_RESULT:
            screen._look_behind()
        return screen

    def entered(self) -> None:
        super().entered()
        self.shell.controller.send(m.InView(on=True))
        if self.table.has_state:
            self._come_to_rest()
        else:
            self.present(self.snapshot)

    def left(self) -> None:
        self.shell.controller.send(m.InView(on=False))
        self.table.motion.finish()
        self._pacing.stop()

    def settings_changed(self) -> None:
        if self.side_area.folded != self.shell.settings.panel_folded:
            self.table.motion.finish()
            self.side_area.fold(folded=self.shell.settings.panel_folded)
        elif self.table.pointer.carried is not None or self.showing.question:
            return
        self._hints.cancel()
        self._show()
        self.side_area.draw_history()

    def commands(self) -> dict[str, Callable[[], object]]:
        commands = match_commands(self, self.table, self.snapshot)
        if self._may_move():
            commands["hint"] = partial(self._hints.show, self.snapshot.view)
        if not self.covered:
            commands["sort"] = self._sort
        return commands

    def _sort(self) -> None:
        """The hand stays sorted from now on, until the player moves a bone within it."""
        self.table.sort_hand()
        if not self.shell.settings.sort_hand:
            self.shell.change_settings(sort_hand=True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, moves = key_of(event), self._move_offers()
        if event.text().isdecimal():
            self.prompt_box.type_number(event.text())
        elif key in moves and not event.isAutoRepeat():
            moves[key].action()
        elif key == Qt.Key.Key_H and self._may_move():
            self._hints.show(self.snapshot.view, by_key=True)
        elif key == Qt.Key.Key_S:
            self.shell.announce(scores_sentence(self.snapshot.view, self.showing.names))
        elif key == Qt.Key.Key_Escape:
            self._escape()
        elif self.showing.question or self.showing.awaits_laptop:
            self.table.read_aloud(event)
        else:
            self.table.take_key(event)

    def _follow(self, snapshot: Snapshot) -> None:
        """A fresh snapshot gets a screen of its own."""
        if is_alive(self) and not snapshot.fresh:
            self.present(snapshot)

    def _drop_last_snapshot(self) -> None:
        """What is left of its animations ends, and moves no phase on."""
        self.table.motion.drop(self._score_animation)
        with QSignalBlocker(self.table.motion):
            self.table.motion.finish()
        self._card_timer.stop()
        self._hints.cancel()
        self._pending.cancel()
        self.table.move_in_flight = None

    def _points_arrive(self) -> None:
        if self.snapshot.view.turn is None:
            self._stop_play()
        else:
            self._change(phase=Phase.MOVING, redraw=self.side_area.folded)
            self._talk.react(self.snapshot)

    def _come_to_rest(self) -> None:
        showing, snapshot = self.showing, self.snapshot
        if showing.phase in (Phase.DEALING, Phase.MOVING):
            if snapshot.view.turn is None:
                self._stop_play()
            else:
                self._change(phase=Phase.WAITING, redraw=False)
                if showing.phase is Phase.DEALING or self.showing.awaits_laptop:
                    self._show()
        if not self.isHidden():
            self.side_area.draw_history()
            self.hand_over.take_focus()
            if self._goes_on_alone():
                self._pacing.start(snapshot, self.shell.settings.pace)

    def _stop_play(self) -> None:
        """The card waits where the bones are what is wanted, or have not been seen yet."""
        snapshot, settings = self.snapshot, self.shell.settings
        on_request = self._route.frozen or snapshot.looking_back or settings.classroom
        unseen = snapshot.change is Change.MOVED and settings.reduced_motion
        self._change(phase=Phase.BEHIND_RESULT if on_request or unseen else Phase.RESULT)
        if unseen and not on_request:
            self._card_timer.start()

    def _show_result(self) -> None:
        self.table.move_input.open_only(None)
        self._change(phase=Phase.RESULT)

    def _look_behind(self) -> None:
        self._change(phase=Phase.BEHIND_RESULT)

    def _uncover_what_is_opened(self) -> None:
        if self.table.table_scene.opened:
            self._card_timer.stop()
            if self.showing.phase is Phase.RESULT:
                self._look_behind()

    def _take_laptop(self) -> None:
        self._change(holder=self.snapshot.view.seat)
        self._announce()

    def _ask(self, question: Question | None) -> None:
        """With None, the move that waited for an answer is withdrawn."""
        self.table.move_in_flight = None
        self._change(question=question)

    def _end(self, ended: MatchEnded) -> None:
        if not is_alive(self):
            return
        self._change(ended=ended, redraw=self.showing.has_result)
        self._ask_master()
        self.shell.profiles.refresh()
        if not self.snapshot.looking_back:
            ending = ending_of(self, self.showing, self._pacing.proceed)
            self.shell.announce(ending.news)
            self.shell.announce(enter_sentence([ending.next_step]))

    def _ask_master(self) -> None:
        def tell(result: MastersResult | None) -> None:
            if result:
                self._change(masters_line=masters_sentence(result), redraw=self.showing.has_result)
                self.shell.announce(self.showing.masters_line)

        controller, ended = self.shell.controller, self.showing.ended
        if ended and ended.earned and ended.earned.daily:
            job = partial(masters_result, match_id=ended.match_id)
            controller.work(self, job, tell)

    def _warn_of_rating(self) -> None:
        if is_alive(self):
            rated = _("With that help, this match won’t count for your rating or for trophies.")
            medal = _("With that help, this try won’t win the medal.")
            self.shell.notify(medal if self.snapshot.challenge else rated)

    def _change(self, *, redraw: bool = True, **changes: Any) -> None:
        """Without `redraw`, the change is one that nothing on the screen goes by."""
        self.showing = replace(self.showing, **changes)
        if redraw:
            self._show()

    def _show(self) -> None:
        """Brings the whole screen into line with `showing`."""
        self._show_around_table()
        if self.table.move_in_flight is None:
            self.table.present(self._table_state(), glide=not self.table.motion.busy)
            self._hints.show_again()
        self.hand_over.follow(self.showing, self._portraits(), self.shell.announce)
        self.side_area.fit_notes()
        if question := self.showing.question:
            self.table.mark(question.marks)
            question.ask_in(self.prompt_box, on_the_table=self.side_area.folded)
            say = self.shell.speak if question.warning else self.shell.announce
            say(question.spoken(self.showing.names, self.snapshot.view.layout))

    def _show_around_table(self) -> None:
        showing, side, view = self.showing, self.side_area, self.snapshot.view
        focus = self.focusWidget()
        if focus and not self.panel.holds_focus(focus) and not self.table.isAncestorOf(focus):
            self.table.setFocus()
        cards, offers = [], self._offers()
        if showing.phase is Phase.RESULT:
            ending = ending_of(self, showing, self._pacing.proceed)
            self.result_card.show_ending(ending, showing, self._portraits())
            offers = offers[1:]
        else:
            self.result_card.hide()
        if showing.phase is Phase.BEHIND_RESULT and not side.folded:
            cards = [round_story_card(self.theme, view, showing.names)]
        if (challenge := self.snapshot.challenge) and not view.standing.over:
            cards.insert(0, challenge_card(self.theme, challenge, self.snapshot))
        if not showing.awaits_laptop:
            self.hand_over.hide()
        self.prompt_box.set()
        side.follow(showing, offers, self.commands(), cards)

    def _table_state(self) -> TableState:
        return self.showing.table_state(self.shell.settings, self._portraits())

    def _portraits(self) -> list[str]:
        return [self.shell.profiles.picture_of(each.profile) for each in self.snapshot.players]

    def _may_move(self) -> bool:
        return self.showing.may_move and self.table.move_in_flight is None

    def _move_offers(self) -> dict[int, Offer]:
        return move_offers(self.showing, self.table.choose, self._talk.say)

    def _offers(self) -> list[Offer]:
        """The buttons that the moment calls for. At a result, the next step comes first."""
        showing, snapshot, shell = self.showing, self.snapshot, self.shell
        if snapshot.looking_back:
            back = partial(shell.controller.send, m.Look(None))
            return [Offer(_("Back to the game"), back, primary=True)]
        if showing.draws_lot or (snapshot.view.turn is None and not showing.has_result):
            return []
        offers = list(self._move_offers().values())
        if showing.has_result:
            ending = ending_of(self, showing, self._pacing.proceed)
            offers = [
                ending.next_step,
                *ending.others,
                *self._hints.questions_for_partner(snapshot),
            ]
            if showing.phase is Phase.BEHIND_RESULT:
                offers.append(Offer(_("The result"), self._show_result))
        elif snapshot.automatic and self._waits_for_teacher():
            offers.append(Offer(_("Next move"), self._pacing.proceed, primary=True))
        if snapshot.can_redo:
            offers.append(Offer(_("Redo"), partial(shell.command, "redo")))
        if way_back := self._route.way_back:
            offers.append(Offer(_("Back to the review"), partial(shell.open, way_back)))
        return offers

    def _announce(self, *, moved: bool = False) -> None:
        showing, view = self.showing, self.snapshot.view
        shown = self.table.state
        if showing.draws_lot:
            in_full = replace(showing, phase=Phase.WAITING)
            shown = in_full.table_state(self.shell.settings, self._portraits())
        said = spoken_update(view, showing.names, shown, moved=moved)
        if view.turn is not None:
            said.append(enter_sentence(self._offers()))
        elif showing.ended or not view.standing.over:
            # Otherwise `_end` names the next step, since that depends on what the match earned.
            next_step = ending_of(self, showing, self._pacing.proceed).next_step
            said.append(enter_sentence([*self._offers(), next_step]))
        self.shell.announce(read_aloud(said))

    def _submit(self, move: Move) -> None:
        self._hints.cancel()
        self._pending.submit(self.snapshot, move)

    def _waits_for_teacher(self) -> bool:
        """In Classroom the computer moves only when it is asked to."""
        return self.shell.settings.classroom and self.snapshot.view.turn not in self.snapshot.people

    def _goes_on_alone(self) -> bool:
        waits = self._route.frozen or self.isHidden() or self._waits_for_teacher()
        return self.snapshot.automatic and not waits

    def _hurry(self) -> None:
        self.hand_over.take_focus()
        if self._goes_on_alone():
            self._pacing.proceed()

    def _confirm(self) -> None:
        if self.showing.question:
            self.prompt_box.take_primary()
        elif primary := [offer for offer in self._offers() if offer.primary]:
            primary[0].action()
        else:
            self._hurry()

    def _escape(self) -> None:
        if self.showing.question:
            self._ask(None)
        elif self.snapshot.looking_back:
            self.shell.controller.send(m.Look(None))
        elif self.showing.phase is Phase.RESULT:
            self._look_behind()
        elif self.showing.phase is Phase.BEHIND_RESULT:
            self._show_result()
