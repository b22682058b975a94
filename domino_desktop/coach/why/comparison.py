"""Sets two moves side by side: all that separates them, and what is likely to follow each."""

from collections.abc import Generator, Iterator
from contextlib import suppress
from dataclasses import dataclass

from domino_desktop.ai.search.analysis import wins_at_once
from domino_desktop.ai.search.playouts import playouts
from domino_desktop.coach.endgame import Endgame, TooHardError, wins_round
from domino_desktop.coach.why.facts import facts_between
from domino_desktop.coach.why.odds import Future, likely_reply, margin, odds_between
from domino_desktop.coach.why.prospect import Prospect, known_round
from domino_desktop.coach.why.reasons import OUTCOMES, Kind, Reason
from domino_desktop.engine.choices import Finish
from domino_desktop.engine.moves import Lay, Move
from domino_desktop.engine.round import Round
from domino_desktop.engine.view import SeatView

DEALS = 500
_SOLVED_BONES = 12
_SOLVED_POSITIONS = 1500
"""A tenth of a second or so."""
_LONGEST_GHOST_LINE = 6
_MOST_CAUSES = 2
_FINAL = (Kind.WINS_MATCH, Kind.GOES_OUT, Kind.CALLS_MUGGINS)
"""Beside one of these, nothing else is worth telling."""
_SAME_NEWS = {
    Kind.SHUTS_OUT: Kind.OPPONENT_STUCK,
    Kind.NO_SCORING_REPLY: Kind.REPLY_SCORES,
    Kind.SURE_REPLY: Kind.NO_SCORING_REPLY,
    Kind.SAVES_DOUBLET: Kind.SHEDS_DOUBLET,
    Kind.LONGER_RUN: Kind.KEEPS_A_PLAY,
}
"""Where the first holds, the second would only say it again."""


@dataclass(frozen=True, slots=True)
class Comparison:
    better: Prospect
    worse: Prospect
    reasons: tuple[Reason, ...]
    """All that were found. Those that tell of outcomes come last, the clearest first."""
    ghosts: dict[Move, tuple[Lay, ...]]
    """For each of the two moves: its bone, and then the likely reply or the sure line."""

    @property
    def told(self) -> tuple[Reason, ...]:
        """The few that are worth a sentence: what the move does, and then what that leads to."""
        if self.reasons and self.reasons[0].kind in _FINAL:
            return tuple(each for each in self.reasons if each.kind in (*_FINAL, Kind.SCORES))[:2]
        kinds = {each.kind for each in self.reasons}
        repeated = {_SAME_NEWS[kind] for kind in kinds if kind in _SAME_NEWS}
        causes = [each for each in self.reasons if each.kind not in OUTCOMES | repeated]
        outcomes = [each for each in self.reasons if each.kind in OUTCOMES]
        return (*causes[:_MOST_CAUSES], *outcomes[:1])


def compare(
    view: SeatView, better: Move, worse: Move, deals: int = DEALS, seed: int = 0
) -> Generator[None, None, Comparison]:
    """For two legal moves. With no `deals`, only the facts of the view are looked for."""
    prospects = Prospect(view, better), Prospect(view, worse)
    reasons = list(facts_between(*prospects))
    if wins_at_once(view, better) and not wins_at_once(view, worse):
        reasons.append(Reason(Kind.WINS_MATCH, view.seat))
    follows: dict[Move, tuple[Lay, ...]] = {}
    if deals and (state := known_round(view)):
        yield
        reasons += _solved(state, *prospects, follows)
    elif deals:
        played = yield from playouts(view, (better, worse), deals, seed)
        futures = [Future(each, played[each.move]) for each in prospects]
        reasons += odds_between(*futures)
        least = next((each.number for each in reasons if each.kind is Kind.REPLY_SCORES), 0)
        follows = {better: likely_reply(futures[0]), worse: likely_reply(futures[1], least)}
    reasons.sort(key=lambda each: each.rank)
    ghosts = {each.move: ghosts_of(each, follows.get(each.move, ())) for each in prospects}
    return Comparison(*prospects, tuple(reasons), ghosts)


def ghosts_of(prospect: Prospect, following: tuple[Lay, ...] = ()) -> tuple[Lay, ...]:
    """The move's bone and those that follow. In a first turn's chain, that is the rest of it."""
    if not isinstance(prospect.move, Lay):
        return ()
    if prospect.state.chaining:
        return (prospect.move, *prospect.run)
    return (prospect.move, *following)[:_LONGEST_GHOST_LINE]


def _solved(
    state: Round, better: Prospect, worse: Prospect, follows: dict[Move, tuple[Lay, ...]]
) -> Iterator[Reason]:
    """Fills in `follows` with the sure lines, where the endgame is small enough."""
    view = better.view
    if (seat := better.next_opponent) is not None and seat == worse.next_opponent:
        least, most = (max(each.scoring_replies.values(), default=0) for each in (better, worse))
        if least < most:
            yield Reason(Kind.SURE_REPLY, seat, 0, least, most)
    if sum(view.hand_sizes) > _SOLVED_BONES:
        return
    after = {each.move: state.play(each.move) for each in (better, worse)}

    def solve(endgame: Endgame, *bounds: float) -> float:
        values = [endgame.value(each, *bounds) for each in after.values()]
        lines = {move: endgame.line(each, *bounds) for move, each in after.items()}
        follows.update(
            {m: tuple(x for x in line if isinstance(x, Lay)) for m, line in lines.items()}
        )
        return values[0] - values[1]

    with suppress(TooHardError):
        if solve(Endgame(view.side, wins_round(view.side), _SOLVED_POSITIONS), 0, 1) > 0:
            yield Reason(Kind.SURE_WIN, view.seat)
            return
    if view.rules.finish is not Finish.LOVE:
        with suppress(TooHardError):
            by_points = Endgame(
                view.side, lambda end: margin(better, end.scores), _SOLVED_POSITIONS
            )
            if (gap := round(solve(by_points))) > 0:
                yield Reason(Kind.SURE_MARGIN, view.seat, gap)
