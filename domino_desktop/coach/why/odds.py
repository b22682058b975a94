"""The reasons that the search saw, when both moves were played out on the same likely deals."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from domino_desktop.ai.search.playouts import Line, Playout
from domino_desktop.coach.why.prospect import Prospect
from domino_desktop.coach.why.reasons import Kind, Reason
from domino_desktop.engine.choices import Finish
from domino_desktop.engine.end_points import count_ends
from domino_desktop.engine.moves import Draw, Lay, Muggins, Pass

_SURE = 4
"""A gap is told only if it is this many standard errors. Successive deals are somewhat alike."""
_TELLING_SHARE = 0.08
_TELLING_POINTS = 1.5
_LIKELY = 0.1
"""A reply that is rarer than this is not shown."""


class Future(NamedTuple):
    """A move, and what followed it on each deal."""

    prospect: Prospect
    playouts: Sequence[Playout]


def tenths(share: float) -> int:
    return round(10 * share)


def odds_between(better: Future, worse: Future) -> list[Reason]:
    """The clearest first."""
    found = [*_next_turns(better, worse), *_outcomes(better, worse)]
    return [reason for _sureness, reason in sorted(found, key=lambda each: -each[0])]


def likely_reply(future: Future, least_points: int = 0) -> tuple[Lay, ...]:
    """The bones most often laid after the move, as far as an opponent's first.

    With `least_points`, only a reply that makes so many is considered.
    """
    prospect = future.prospect
    seat = _replier(prospect)
    lines = [each.line for each in future.playouts]
    points = _points_of_first_bone(future, seat) if least_points else [0] * len(lines)
    replies = Counter(
        _lays_up_to(line, seat)
        for line, made in zip(lines, points, strict=True)
        if made >= least_points
    )
    del replies[()]
    if not replies:
        return ()
    reply, count = replies.most_common(1)[0]
    return reply if least_points or count >= _LIKELY * len(lines) else ()


def _replier(prospect: Prospect) -> int:
    """The first opponent in turn that has bones."""
    view, rules = prospect.view, prospect.rules
    seats = ((view.seat + step) % rules.players for step in range(1, rules.players))
    return next(s for s in seats if rules.side_of(s) != view.side and view.hand_sizes[s])


def _lays_up_to(line: Line, seat: int) -> tuple[Lay, ...]:
    """Up to the seat's first bone; none if it lays no bone."""
    lays = [(mover, move) for mover, move in line if isinstance(move, Lay)]
    at = next((at for at, (mover, _move) in enumerate(lays) if mover == seat), -1)
    return tuple(move for _mover, move in lays[: at + 1])


def _points_of_first_bone(future: Future, seat: int) -> list[int]:
    rules, known = future.prospect.rules, dict[tuple[Lay, ...], int]({(): 0})
    lines = [_lays_up_to(each.line, seat) for each in future.playouts]
    for lays in set(lines) - {()}:
        layout = future.prospect.layout
        for lay in lays:
            layout = layout.lay(rules, lay)
        count = count_ends(rules, layout)
        known[lays] = count.points if count else 0
    return [known[lays] for lays in lines]


def _is_stuck(playout: Playout, seat: int, mover: int) -> bool:
    """Whether the seat begins its next turn with a draw or a pass."""
    line = playout.line
    turn_ends = next((at for at, (each, _move) in enumerate(line) if each != mover), len(line))
    moves = (move for each, move in line[turn_ends:] if each == seat and move != Muggins())
    return isinstance(next(moves, None), Draw | Pass)


def _sureness(ones: Sequence[float], others: Sequence[float]) -> float:
    """How many standard errors the first mean is above the second."""
    gaps = [one - other for one, other in zip(ones, others, strict=True)]
    mean = fmean(gaps)
    variance = max(fmean(gap * gap for gap in gaps) - mean * mean, 1 / len(gaps))
    return mean / math.sqrt(variance / len(gaps))


def _shares(
    reason: Reason, better: Sequence[bool], worse: Sequence[bool], *, wanted: bool
) -> Iterator[tuple[float, Reason]]:
    """The reason with its shares, if they surely differ in the better move's favour."""
    more, fewer = (better, worse) if wanted else (worse, better)
    sureness, high, low = _sureness(more, fewer), fmean(more), fmean(fewer)
    if sureness >= _SURE and high - low >= _TELLING_SHARE and tenths(high) > tenths(low):
        yield sureness, Reason(reason.kind, reason.seat, reason.number, fmean(better), fmean(worse))


def _next_turns(better: Future, worse: Future) -> Iterator[tuple[float, Reason]]:
    view, rules, futures = better.prospect.view, better.prospect.rules, (better, worse)
    if any(each.prospect.next_seat is None for each in futures):
        return
    opponent = _replier(better.prospect)
    stuck = {opponent: Kind.OPPONENT_STUCK, view.seat: Kind.MOVER_STUCK}
    for seat in (*rules.seats_of(view.side), opponent):
        flags = ([_is_stuck(p, seat, view.seat) for p in each.playouts] for each in futures)
        reason = Reason(stuck.get(seat, Kind.PARTNER_STUCK), seat)
        yield from _shares(reason, *flags, wanted=seat == opponent)
    if not rules.multiples:
        return
    for kind, seat in ((Kind.REPLY_SCORES, opponent), (Kind.FOLLOW_UP_SCORES, view.seat)):
        if seat == view.seat and any(each.prospect.next_seat == seat for each in futures):
            continue
        points = [_points_of_first_bone(each, seat) for each in futures]
        # A threshold is told only if the move also does better in points on the whole.
        if (fmean(points[0]) > fmean(points[1])) != (seat == view.seat):
            continue
        found = [
            each
            for least in sorted({*points[0], *points[1]} - {0})
            for each in _shares(
                Reason(kind, seat, least),
                *([made >= least for made in column] for column in points),
                wanted=seat == view.seat,
            )
        ]
        if found:
            yield max(found, key=lambda each: each[1].number * abs(each[1].better - each[1].worse))


def _outcomes(better: Future, worse: Future) -> Iterator[tuple[float, Reason]]:
    view, rules, futures = better.prospect.view, better.prospect.rules, (better, worse)
    seat, side = view.seat, view.side
    tests: dict[Kind, Callable[[Playout], bool]] = {
        Kind.WINS_MATCH_SOON: lambda each: side in each.match_won_by,
        Kind.LOSES_MATCH_SOON: lambda each: (
            bool(each.match_won_by) and side not in each.match_won_by
        ),
        Kind.OUT_FIRST: lambda each: each.winner == side and each.went_out is not None,
        Kind.WINS_BLOCK: lambda each: each.winner == side and each.went_out is None,
        Kind.WINS_ROUND: lambda each: each.winner == side,
    }
    for kind, test in tests.items():
        flags = (list(map(test, each.playouts)) for each in futures)
        yield from _shares(Reason(kind, seat), *flags, wanted=kind is not Kind.LOSES_MATCH_SOON)
    own, others = ([p.pips[seat] for p in each.playouts] for each in futures)
    sureness, gap = _sureness(others, own), fmean(others) - fmean(own)
    if sureness >= _SURE and gap >= _TELLING_POINTS and rules.low_wins:
        yield sureness, Reason(Kind.PIPS_LEFT, seat, 0, fmean(own), fmean(others))
    ahead, behind = ([margin(each.prospect, p.scores) for p in each.playouts] for each in futures)
    sureness, gap = _sureness(ahead, behind), fmean(ahead) - fmean(behind)
    if sureness >= _SURE and gap >= _TELLING_POINTS and rules.finish is not Finish.LOVE:
        # A share of rounds is easier to picture than a mean, so it is preferred.
        yield sureness / 2, Reason(Kind.ROUND_MARGIN, seat, round(gap))


def margin(prospect: Prospect, scores: Sequence[int]) -> float:
    """How far the mover's side then stands ahead of the average other side."""
    side = prospect.view.side
    ahead = scores[side] - (sum(scores) - scores[side]) / (len(scores) - 1)
    return -ahead if prospect.rules.low_wins else ahead
