"""One match at the table: its undo and redo, and whose hand is in view."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from domino_desktop.engine.match import Aid, Match
from domino_desktop.engine.moves import Move, Pass
from domino_desktop.engine.round import Round


def awaits_person(match: Match, state: Round) -> bool:
    """Whether a person must act. A pass is never a choice, so it is made for them."""
    if state.turn is None or match.players[state.turn].level is not None:
        return False
    return state.legal_moves() != (Pass(),)


@dataclass(frozen=True, slots=True)
class Session:
    match_id: str
    match: Match
    undone: tuple[Match, ...] = ()
    """What redo brings back, the nearest last."""

    @property
    def viewer(self) -> int:
        """The person who must act, or else the last who did, or else the first there is."""
        match = self.match
        if match.turn is not None and awaits_person(match, match.round):
            return match.turn
        last = next(self._decisions(), None)
        if last is not None:
            return match.rounds[last[0]].events[last[1]].seat
        return next((seat for seat, each in enumerate(match.players) if each.level is None), 0)

    @property
    def can_undo(self) -> bool:
        return next(self._decisions(), None) is not None

    def play(self, move: Move) -> "Session":
        return Session(self.match_id, self.match.play(move))

    def next_round(self) -> "Session":
        return Session(self.match_id, self.match.next_round())

    def undo(self) -> "Session":
        """Back to before a person's last move, and so before the replies to it."""
        last = next(self._decisions(), None)
        if last is None:
            return self
        earlier = self.match.at(self.match.rounds[last[0]].states()[last[1]])
        return Session(self.match_id, earlier, (*self.undone, self.match)).aided(Aid.UNDO)

    def redo(self) -> "Session":
        if not self.undone:
            return self
        match = replace(self.undone[-1], aids=self.match.aids)
        return Session(self.match_id, match, self.undone[:-1])

    def aided(self, aid: Aid) -> "Session":
        return replace(self, match=replace(self.match, aids=self.match.aids | {aid}))

    def _decisions(self) -> Iterator[tuple[int, int]]:
        """The moves that people made, latest first, as indexes of a round and of its event."""
        players, rounds = self.match.players, self.match.rounds
        for at in reversed(range(len(rounds))):
            for index, event in reversed(list(enumerate(rounds[at].events))):
                if players[event.seat].level is None and not isinstance(event.move, Pass):
                    yield at, index
