"""Points for the ends and for a round, each with the terms that add up to it."""

from dataclasses import dataclass
from enum import StrEnum

from domino_desktop.engine.bones import Bone, pips_of
from domino_desktop.engine.layout import Layout
from domino_desktop.engine.rules import Rules, Tally

Hands = tuple[tuple[Bone, ...], ...]


@dataclass(frozen=True, slots=True)
class Count:
    """The ends after a play, in a game with multiples."""

    terms: tuple[int, ...]
    total: int
    points: int


def count_ends(rules: Rules, layout: Layout) -> Count | None:
    if not rules.multiples or not layout.laid:
        return None
    total = layout.total
    return Count(layout.terms, total, 0 if total % rules.multiples else total)


class Ending(StrEnum):
    DOMINO = "domino"
    BLOCKED = "blocked"


@dataclass(frozen=True, slots=True)
class Result:
    """How a round ended, and the arithmetic of its points."""

    ending: Ending
    went_out: int | None
    """The seat that laid its last bone."""
    winner: int | None
    """A side; None for a tie."""
    tally: Tally
    pips: tuple[int, ...]
    """By side."""
    terms: tuple[int, ...]
    """They add up to the points before rounding. The winner's own pips may be negative terms."""
    points: int


def score_round(rules: Rules, hands: Hands, went_out: int | None) -> Result:
    """The result when a seat went out or, with no such seat, when the round is blocked."""
    pips = tuple(
        sum(pips_of(hands[seat]) for seat in rules.seats_of(side)) for side in range(rules.sides)
    )
    if went_out is not None:
        ending, tally, winner = Ending.DOMINO, rules.going_out, rules.side_of(went_out)
    else:
        ending, tally, winner = Ending.BLOCKED, rules.blocked, pips.index(min(pips))
        if pips.count(pips[winner]) > 1:
            return Result(ending, None, None, tally, pips, (), 0)
    others = pips[:winner] + pips[winner + 1 :]
    terms = {
        Tally.OPPONENTS: others,
        Tally.DIFFERENCE: tuple(term for other in others for term in (other, -pips[winner])),
        Tally.COMBINED: pips,
    }[tally]
    step = rules.rounding or 1
    points = (sum(terms) + step // 2) // step * step
    return Result(ending, went_out, winner, tally, pips, terms, points)


def match_winner(rules: Rules, scores: tuple[int, ...]) -> int | None:
    return next((side for side, score in enumerate(scores) if score >= rules.target), None)
