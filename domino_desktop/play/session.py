"""One match at the table: its undo and redo, and whose hand is in view."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from domino_desktop.engine.match import Aid, Match, people_seats
from domino_desktop.engine.moves import Move
from domino_desktop.play.forced_moves import forced_move
from domino_desktop.play.race import Moment


@dataclass(frozen=True, slots=True)
class Session:
    match_id: str
    match: Match
    undone: tuple[Match, ...] = ()
    """What redo brings back, the nearest last."""
    auto_draw: bool = False
    """A draw that is the only move is made for a person."""
    joined: frozenset[Moment] = frozenset()
    """The moments at which a person's move came from the same gesture as the one before it."""

    @property
    def person_to_move(self) -> bool:
        match = self.match
        return match.turn is not None and match.players[match.turn].level is None

    @property
    def forced(self) -> Move | None:
        """The move that is now to be made for a person."""
        if not self.person_to_move:
            return None
        return forced_move(self.match.round, auto_draw=self.auto_draw)

    @property
    def viewer(self) -> int:
        """The person who must act, or else the last who did, or else the first there is."""
        match = self.match
        people = people_seats(match.players)
        if match.turn in people and self.forced is None:
            return match.turn
        if len(people) > 1 and (last := next(self._decisions(), None)):
            return match.rounds[last.round_number - 1].events[last.moves].seat
        return next(iter(people), 0)

    @property
    def can_undo(self) -> bool:
        return next(self._decisions(), None) is not None

    def play(self, move: Move, *, joined: bool = False) -> "Session":
        """A move that is `joined` to the one before is undone with it."""
        now = {Moment(self.match.round.number, len(self.match.round.events))}
        moments = self.joined | now if joined else self.joined - now
        return replace(self, match=self.match.play(move), undone=(), joined=moments)

    def next_round(self) -> "Session":
        return replace(self, match=self.match.next_round(), undone=())

    def undo(self) -> "Session":
        """Back to before a person's last gesture, and so before the replies to it."""
        last = next(self._decisions(), None)
        if last is None:
            return self
        earlier = self.match.at(self.match.rounds[last.round_number - 1].states()[last.moves])
        return replace(self, match=earlier, undone=(*self.undone, self.match)).aided(Aid.UNDO)

    def redo(self) -> "Session":
        if not self.undone:
            return self
        match = replace(self.undone[-1], aids=self.match.aids)
        return replace(self, match=match, undone=self.undone[:-1])

    def aided(self, aid: Aid) -> "Session":
        return replace(self, match=replace(self.match, aids=self.match.aids | {aid}))

    def _decisions(self) -> Iterator[Moment]:
        """The moments at which people chose a move, latest first."""
        for state in reversed(self.match.rounds):
            states = cache(state.states)
            for index, event in reversed(list(enumerate(state.events))):
                moment = Moment(state.number, index)
                if self.match.players[event.seat].level or moment in self.joined:
                    continue
                if event.lay or not forced_move(states()[index], auto_draw=self.auto_draw):
                    yield moment
