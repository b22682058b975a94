"""What Master makes of a daily deal, from the person's seat and against the same opponents."""

from collections.abc import Generator
from typing import NamedTuple

from domino_desktop.career.store import Store
from domino_desktop.engine.match import Level, Match, Player
from domino_desktop.play.computer import computer_move


class MastersResult(NamedTuple):
    won: bool
    score: int
    against: int


def masters_result(store: Store, match_id: str) -> Generator[None, None, MastersResult | None]:
    """For a finished daily deal. It is played once, and then kept with that match."""
    past = store.finished(match_id)
    if past is None:
        return None
    won, scores = past.details.master_won, past.details.master_scores
    if not scores:
        own = store.load(match_id)
        if own is None:
            return None
        players = (Player(level=Level.MASTER), *own.players[1:])
        match = Match.start(own.rules, own.deal_number, players)
        while not match.is_over:
            if match.turn is None:
                match = match.next_round()
            else:
                match = match.play((yield from computer_move(match)))
            yield
        won, scores = 0 in match.standing.winners, match.scores
        store.change_details(match_id, master_won=won, master_scores=scores)
    return MastersResult(won, *scores)
