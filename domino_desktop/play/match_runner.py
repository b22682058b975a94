"""Runs the match on the table: makes each move, saves it, and only then shows it."""

import time
from collections import defaultdict
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, replace

from domino_desktop.career.feats import Feat
from domino_desktop.career.seating import seated
from domino_desktop.career.store import Store
from domino_desktop.club.challenges import challenge_of
from domino_desktop.engine.choices import LeadRule
from domino_desktop.engine.deal import draw_lot, lot_winner
from domino_desktop.engine.legality import IllegalMoveError
from domino_desktop.engine.match import Aid, Match
from domino_desktop.engine.moves import Move
from domino_desktop.engine.round import Round
from domino_desktop.engine.view import SeatView
from domino_desktop.play.computer import computer_move
from domino_desktop.play.forced_moves import is_plainly_forced
from domino_desktop.play.live_secrets import mark_twins
from domino_desktop.play.match_end import is_for_fun, match_ended, would_be_rated
from domino_desktop.play.messages import Change, NoLongerRated, Snapshot, TableUpdate
from domino_desktop.play.new_feats import new_feats
from domino_desktop.play.race import Moment, race_of
from domino_desktop.play.session import Session
from domino_desktop.storage.entries import new_id
from domino_desktop.storage.match_details import MatchDetails

_LONGEST_PAUSE = 2.0


@dataclass(frozen=True, slots=True)
class _Wishes:
    """What the window has asked for. A match is changed by them only while it is in view."""

    hands_open: bool = False
    auto_draw: bool = False
    in_view: bool = True


class MatchRunner:
    def __init__(self, store: Store, show: Callable[[TableUpdate], None]) -> None:
        self._store, self._show = store, show
        self.session: Session | None = None
        self.thought: Generator[None, None, Move] | None = None
        """The computer's search, while it has slices left."""
        self._revision = 0
        self._told_over: Match | None = None
        """The last match whose end the window has been told of."""
        self._stored = False
        self._details = MatchDetails()
        """What the match is first stored with."""
        self._is_first_of_game = False
        self._wishes = _Wishes()
        self._hands_open = False
        self._looking: Moment | None = None
        self._chosen: Move | None = None
        self._run: tuple[Move, ...] = ()
        """What is left to lay of a person's run."""
        self._proceeding = False
        self._think_began = 0.0
        self._think_seconds: dict[bool, float] = defaultdict(float)
        """By whether the seat is in mid-turn, when it has less to think about."""

    def open(
        self, match: Match, *, dealing: bool, profile: str = "", details: MatchDetails | None = None
    ) -> None:
        """A match that begins now is stored at once, and a copy only once a move is made in it."""
        self._stored, self._details = dealing, details or MatchDetails()
        if not dealing:
            self._details = replace(self._details, unrated=True)
        elif is_for_fun(self._store, match, profile):
            self._details = replace(self._details, for_fun=True)
        match = seated(self._store, match, profile, dealing=dealing)
        if dealing:
            match = replace(match, date=time.strftime("%Y-%m-%d %H:%M"))
        if not match.rounds:
            match, dealing = match.next_round(), True
        self._think_seconds.clear()
        self._is_first_of_game = dealing and not self._store.has_played(profile, match.rules.game)
        change = Change.DEALT if dealing else Change.JUMPED
        session = Session(new_id(), match, auto_draw=self._wishes.auto_draw)
        self._put_on_table(session, change, fresh=True)
        mark_twins(self._store, session.match_id, match.deal_number)

    def resume(self, match_id: str) -> None:
        """The store itself tells the player of a match that it cannot read."""
        if match := self._store.load(match_id):
            self._stored, self._details = True, self._store.details(match_id)
            self._is_first_of_game = False
            session = Session(match_id, match, auto_draw=self._wishes.auto_draw)
            self._put_on_table(session, Change.JUMPED, save=False, fresh=True)

    def move(self, revision: int, move: Move, then: tuple[Move, ...] = ()) -> None:
        """A person's move. One that comes too late is dropped."""
        if (session := self._at(revision)) and session.person_to_move:
            try:
                self._put_on_table(session.play(move), Change.MOVED, run=then)
            except IllegalMoveError:
                self.look(None)

    def proceed(self, revision: int, *, if_plainly_forced: bool = False) -> None:
        session = self._at(revision)
        if session is None or session.match.is_over:
            return
        if session.match.turn is None:
            self._put_on_table(session.next_round(), Change.DEALT)
        elif not if_plainly_forced or (
            self._chosen and is_plainly_forced(session.match.rules, self._chosen)
        ):
            self._proceeding = True
            self._move_if_ready()

    def undo(self) -> None:
        if self.session and self._can_undo(self.session):
            self._warn_of_aid(self.session)
            self._put_on_table(self.session.undo(), Change.JUMPED)

    def redo(self) -> None:
        if self.session and self.session.undone:
            self._put_on_table(self.session.redo(), Change.JUMPED)

    def look(self, moment: Moment | None) -> None:
        if self.session:
            moments = [step.moment for step in race_of(self.session.match)]
            self._looking = moment if moment in moments[:-1] else None
            self._publish(self.session, Change.JUMPED)

    def use_aid(self, aid: Aid) -> None:
        session = self.session
        if session and aid not in session.match.aids and not session.match.is_over:
            self._warn_of_aid(session)
            self.session = session.aided(aid)
            self._save(self.session)

    def follow(self, **changes: bool) -> None:
        """Takes new values for any of `hands_open`, `auto_draw` and `in_view`."""
        was_away = not self._wishes.in_view
        self._wishes = wishes = replace(self._wishes, **changes)
        if self.session is None or not wishes.in_view:
            return
        stored = self._store.load(self.session.match_id) if was_away else None
        if stored and stored.rounds != self.session.match.rounds:
            # A restore has brought a later state of it.
            session = Session(self.session.match_id, stored, auto_draw=wishes.auto_draw)
            self._put_on_table(session, Change.JUMPED, save=False)
        if wishes.hands_open != self._hands_open:
            self._hands_open = wishes.hands_open
            if wishes.hands_open:
                self.use_aid(Aid.HINTS)
            self.look(self._looking)
        if wishes.auto_draw != self.session.auto_draw:
            session = replace(self.session, auto_draw=wishes.auto_draw)
            self._put_on_table(session, Change.JUMPED, save=False, run=self._run)

    def think(self) -> None:
        """One slice. After an error the search is dropped, and a legal move stands in for it."""
        assert self.session and self.thought
        thought, self.thought = self.thought, None
        self._chosen = self.session.match.legal_moves()[0]
        try:
            next(thought)
        except StopIteration as stop:
            self._chosen = stop.value
            taken = min(time.perf_counter() - self._think_began, _LONGEST_PAUSE)
            kind = _is_mid_turn(self.session.match.round)
            self._think_seconds[kind] = max(taken, self._think_seconds[kind] * 0.98)
        else:
            self.thought, self._chosen = thought, None
        finally:
            self._move_if_ready()

    def _can_undo(self, session: Session) -> bool:
        """An undo is an aid, which would take away all that an unaided match has earned or lost."""
        match = session.match
        return session.can_undo and not (self._stored and match.is_over and not match.aids)

    def _warn_of_aid(self, session: Session) -> None:
        match = session.match
        for_medal = bool(self._details.challenge) and not match.aids
        if self._stored and (for_medal or would_be_rated(self._store, session.match_id, match)):
            self._show(NoLongerRated())

    def _at(self, revision: int) -> Session | None:
        return self.session if revision == self._revision and not self._looking else None

    def _move_if_ready(self) -> None:
        if (session := self.session) and self._proceeding and self._chosen is not None:
            explained = self._hands_open and not session.person_to_move
            self._put_on_table(
                session.play(self._chosen, joined=bool(self._run)),
                Change.MOVED,
                run=self._run[1:],
                mover_view=session.match.view() if explained else None,
            )

    def _put_on_table(
        self,
        session: Session,
        change: Change,
        *,
        save: bool = True,
        fresh: bool = False,
        run: tuple[Move, ...] = (),
        mover_view: SeatView | None = None,
    ) -> None:
        self._stored |= change is Change.MOVED
        if fresh:
            self._wishes = replace(self._wishes, in_view=True)
            self._hands_open = self._wishes.hands_open
        if self._hands_open and not session.match.is_over and Aid.HINTS not in session.match.aids:
            if change is not Change.DEALT:
                self._warn_of_aid(session)
            session, save = session.aided(Aid.HINTS), True
        if save:
            self._save(session)
        match, feats = session.match, []
        if self.session and change is Change.MOVED:
            feats = [*new_feats(self._store, session.match_id, self.session.match, match)]
        self.session, self._looking, self.thought, self._chosen = session, None, None, None
        self._run = run if run and session.person_to_move and run[0] in match.legal_moves() else ()
        if session.person_to_move:
            self._chosen = self._run[0] if self._run else session.forced
        elif match.turn is not None:
            self.thought = computer_move(match)
            self._think_began = time.perf_counter()
        self._publish(session, change, mover_view, feats, fresh=fresh)

    def _save(self, session: Session) -> None:
        if self._stored:
            self._store.save(session.match_id, session.match, details=self._details)

    def _publish(
        self,
        session: Session,
        change: Change,
        mover_view: SeatView | None = None,
        feats: Sequence[tuple[int, Feat]] = (),
        *,
        fresh: bool = False,
    ) -> None:
        self._revision += 1
        self._proceeding = False
        match, looking = session.match, self._looking
        whole = match.rounds[looking.round_number - 1] if looking else match.round
        state = whole.states()[looking.moves] if looking else whole
        lot = draw_lot(match.rules, match.deal_number or 0, state.number)
        by_lot = state.lead_rule is LeadRule.LOT and lot_winner(lot) == state.deal.leader
        viewer = session.viewer
        view, challenge = state.view(viewer), challenge_of(self._details)
        self._show(
            Snapshot(
                revision=self._revision,
                change=change,
                fresh=fresh,
                match_id=session.match_id,
                players=match.players,
                view=view,
                whole_round=whole.view(viewer) if looking else view,
                race=race_of(match),
                looking_back=looking is not None,
                automatic=not looking and (self.thought or self._chosen) is not None,
                think_seconds=self._think_seconds[_is_mid_turn(state)],
                can_undo=self._can_undo(session),
                can_redo=bool(session.undone),
                lot=lot if by_lot and change is Change.DEALT else (),
                open_hands=state.hands if self._hands_open else None,
                mover_view=mover_view,
                boneyard=state.boneyard if state.turn is None else (),
                stored=self._stored,
                deal_number=match.deal_number if match.is_over else None,
                aids=match.aids,
                new_feats=tuple(feats),
                challenge=challenge,
                challenge_progress=challenge.progress(match) if challenge else 0,
                is_first_of_game=self._is_first_of_game,
            )
        )
        if match.is_over and (fresh or session.match is not self._told_over):
            self._told_over = session.match
            self._show(match_ended(self._store, session.match_id, match))


def _is_mid_turn(state: Round) -> bool:
    return state.turn_state.chaining or state.turn_state.drawn
