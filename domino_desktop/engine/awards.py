"""Awards, which are the one way that any side's score changes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from domino_desktop.engine.choices import Finish
from domino_desktop.engine.rules import Rules


class AwardCause(StrEnum):
    ENDS = "ends"
    MUGGINS = "muggins"
    ALL_PASS = "all pass"
    LEAD_PASS = "lead pass"
    GOING_OUT = "going out"
    BLOCK = "block"
    PENALTY = "penalty"
    CAPICUA = "capicua"
    CHUCHAZO = "chuchazo"
    EARLY_ROUND = "early round"
    CARRIED = "carried"
    WIPE = "wipe"
    """Its points are negative, and take the side back to 0."""


class Loss(StrEnum):
    """Why an award was not added to the score."""

    MISSED = "missed"
    BELOW_FIRST_SCORE = "below first score"
    OVERSHOOT = "overshoot"


@dataclass(frozen=True, slots=True)
class Award:
    side: int
    points: int
    cause: AwardCause
    terms: tuple[int, ...] = ()
    """The numbers that were added up to reach it, before any rounding; none for a fixed amount."""
    lost: Loss | None = None

    @property
    def gained(self) -> int:
        return 0 if self.lost else self.points


def scores_after(scores: Sequence[int], awards: Iterable[Award]) -> tuple[int, ...]:
    after = list(scores)
    for award in awards:
        after[award.side] += award.gained
    return tuple(after)


def loss_of(rules: Rules, score: int, lump: int) -> Loss | None:
    """Why a side with that score cannot take so many points at one time."""
    if score == 0 and 0 < lump < rules.first_score:
        return Loss.BELOW_FIRST_SCORE
    if rules.finish is Finish.EXACT and score + lump > rules.target:
        return Loss.OVERSHOOT
    return None


def settle(rules: Rules, scores: Sequence[int], earned: Sequence[Award]) -> tuple[Award, ...]:
    """Awards that were earned together, as they count.

    Each side's share is one lump, gained or lost whole. Any wipe that follows comes last.
    """
    if not earned:
        return ()
    lumps = scores_after([0] * len(scores), earned)
    losses = [loss_of(rules, score, lump) for score, lump in zip(scores, lumps, strict=True)]
    awards = tuple(
        replace(award, lost=award.lost or losses[award.side]) for award in earned if award.points
    )
    after = scores_after(scores, awards)
    if rules.finish is Finish.LOVE and all(after):
        awards += tuple(Award(side, -score, AwardCause.WIPE) for side, score in enumerate(after))
    return awards
