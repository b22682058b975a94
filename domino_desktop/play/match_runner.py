"""Runs the match on the table: makes each move, saves it, and only then shows it."""

import time
from collections.abc import Callable, Generator
from dataclasses import replace

from domino_desktop.coach.sentences import explain
from domino_desktop.engine.deal import draw_lot, lot_winner
from domino_desktop.engine.legality import IllegalMoveError
from domino_desktop.engine.match import Aid, Level, Match
from domino_desktop.engine.moves import Move, Pass
from domino_desktop.engine.rules import LeadRule
from domino_desktop.play.computer import computer_move
from domino_desktop.play.messages import Change, Snapshot
from domino_desktop.play.race import Moment, race_of
from domino_desktop.play.session import Session, awaits_person
from domino_desktop.storage.store import Store, new_match_id
from domino_desktop.text.words import seat_names

_LONGEST_PAUSE = 2.0


class MatchRunner:
    def __init__(self, store: Store, show: Callable[[Snapshot], None]) -> None:
        self._store, self._show = store, show
        self.session: Session | None = None
        self.thought: Generator[None, None, Move] | None = None
        """The computer's search, while it has slices left."""
        self._revision = 0
        self._stored = False
        self._hands_open = False
        self._looking: Moment | None = None
        self._chosen: Move | None = None
        self._proceeding = False
        self._think_began = self._think_seconds = 0.0

    def open(self, match: Match, *, dealing: bool) -> None:
        """A match that begins now is stored at once, and a copy only once a move is made in it."""
        self._stored = dealing
        if dealing:
            match = replace(match, date=time.strftime("%Y-%m-%d %H:%M"))
        if not match.rounds:
            match, dealing = match.next_round(), True
        self._think_seconds = 0.0
        change = Change.DEALT if dealing else Change.JUMPED
        self._become(Session(new_match_id(), match), change, fresh=True)

    def resume(self, match_id: str) -> None:
        """The store itself tells the player of a match that it cannot read."""
        if match := self._store.load(match_id):
            self._stored = True
            self._become(Session(match_id, match), Change.JUMPED, save=False, fresh=True)

    def move(self, revision: int, move: Move) -> None:
        """A person's move. One that comes too late is dropped."""
        if (session := self._at(revision)) and awaits_person(session.match, session.match.round):
            try:
                self._become(session.play(move), Change.MOVED)
            except IllegalMoveError:
                self.look(None)

    def proceed(self, revision: int) -> None:
        session = self._at(revision)
        if session is None or session.match.is_over:
            return
        if session.match.turn is None:
            self._become(session.next_round(), Change.DEALT)
        else:
            self._proceeding = True
            self._move_if_ready()

    def undo(self) -> None:
        if self.session and self.session.can_undo:
            self._become(self.session.undo(), Change.JUMPED)

    def redo(self) -> None:
        if self.session and self.session.undone:
            self._become(self.session.redo(), Change.JUMPED)

    def look(self, moment: Moment | None, *, fresh: bool = False) -> None:
        if self.session:
            moments = [step.moment for step in race_of(self.session.match)]
            self._looking = moment if moment in moments[:-1] else None
            self._publish(self.session, Change.JUMPED, fresh=fresh)

    def use_aid(self, aid: Aid) -> None:
        session = self.session
        if session and aid not in session.match.aids and not session.match.is_over:
            self.session = session.aided(aid)
            self._save(self.session)

    def open_hands(self, *, on: bool) -> None:
        if on != self._hands_open:
            self._hands_open = on
            if on:
                self.use_aid(Aid.HINTS)
            self.look(self._looking)

    def think(self) -> None:
        """One slice. After an error the search is dropped, and a legal move stands in for it."""
        assert self.session and self.thought
        thought, self.thought = self.thought, None
        self._chosen = self.session.match.legal_moves()[0]
        try:
            next(thought)
        except StopIteration as stop:
            self._chosen = stop.value
            taken = min(time.monotonic() - self._think_began, _LONGEST_PAUSE)
            self._think_seconds = max(taken, self._think_seconds * 0.98)
        else:
            self.thought, self._chosen = thought, None
        finally:
            self._move_if_ready()

    def _at(self, revision: int) -> Session | None:
        return self.session if revision == self._revision and not self._looking else None

    def _move_if_ready(self) -> None:
        if self.session and self._proceeding and self._chosen is not None:
            match, reason = self.session.match, ""
            if self._hands_open and not isinstance(self._chosen, Pass):
                view, names = match.view(), seat_names(match.players)
                searched = match.players[view.seat].level is Level.MASTER
                reason = " ".join(explain(view, self._chosen, names, searched=searched))
            self._become(self.session.play(self._chosen), Change.MOVED, reason=reason)

    def _become(
        self,
        session: Session,
        change: Change,
        *,
        save: bool = True,
        fresh: bool = False,
        reason: str = "",
    ) -> None:
        self._stored |= change is Change.MOVED
        if self._hands_open and not session.match.is_over and Aid.HINTS not in session.match.aids:
            session, save = session.aided(Aid.HINTS), True
        if save:
            self._save(session)
        match = session.match
        self.session, self._looking, self.thought, self._chosen = session, None, None, None
        if match.turn is not None:
            if match.players[match.turn].level:
                self.thought = computer_move(match)
                self._think_began = time.monotonic()
            elif not awaits_person(match, match.round):
                self._chosen = Pass()
        self._publish(session, change, reason, fresh=fresh)

    def _save(self, session: Session) -> None:
        if self._stored:
            self._store.save(session.match_id, session.match)

    def _publish(
        self, session: Session, change: Change, reason: str = "", *, fresh: bool = False
    ) -> None:
        self._revision += 1
        self._proceeding = False
        match, looking = session.match, self._looking
        whole = match.rounds[looking.round_number - 1] if looking else match.round
        state = whole.states()[looking.moves] if looking else whole
        lot = draw_lot(match.rules, match.deal_number or 0)
        by_lot = state.lead_rule is LeadRule.LOT and lot_winner(lot) == state.deal.leader
        viewer = session.viewer
        view = state.view(viewer)
        self._show(
            Snapshot(
                revision=self._revision,
                change=change,
                fresh=fresh,
                match_id=session.match_id,
                players=match.players,
                view=view,
                events=whole.view(viewer).events,
                race=race_of(match),
                looking_back=looking is not None,
                automatic=not looking
                and state.turn is not None
                and not awaits_person(match, state),
                think_seconds=self._think_seconds,
                can_undo=session.can_undo,
                can_redo=bool(session.undone),
                lot=lot if by_lot and change is Change.DEALT else (),
                open_hands=state.hands if self._hands_open else None,
                reason=reason,
                deal_number=match.deal_number if match.is_over else None,
            )
        )
