"""How a round ended, and what that earns each side."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from domino_desktop.engine.awards import Award, AwardCause
from domino_desktop.engine.blocks import (
    block_winner,
    hand_weight,
    lightest_sides,
    side_weights,
    winning_hand,
)
from domino_desktop.engine.bones import Bone, Hands
from domino_desktop.engine.bonuses import going_out_bonuses, last_bone_points
from domino_desktop.engine.choices import Tally, TiedBlock
from domino_desktop.engine.layout import Layout
from domino_desktop.engine.rules import Rules


class Ending(StrEnum):
    DOMINO = "domino"
    BLOCKED = "blocked"


@dataclass(frozen=True, slots=True)
class Result:
    ending: Ending
    last_seat: int
    """The seat that laid the last bone: it went out, or it is the blocker."""
    winning_seat: int | None
    """The seat that went out, or whose hand won the block; None if nobody won."""
    winner: int | None
    """Its side."""
    tally: Tally
    weights: tuple[int, ...]
    """What each seat's hand counts."""
    pips: tuple[int, ...]
    """The same by side."""
    tied: tuple[int, ...] = ()
    """The sides that tied for a block, whether or not a rule then gave it to one of them."""
    awards: tuple[Award, ...] = ()
    carried_on: int = 0
    """The points that now wait for a round with a winner."""

    @property
    def went_out(self) -> int | None:
        return self.last_seat if self.ending is Ending.DOMINO else None

    @property
    def points(self) -> int:
        """Over all sides, with bonuses and carried points, whether or not they were lost."""
        return sum(award.points for award in self.awards if award.cause is not AwardCause.WIPE)

    @property
    def wiped(self) -> bool:
        return any(award.cause is AwardCause.WIPE for award in self.awards)


def rounded(rules: Rules, pips: int) -> int:
    step = rules.rounding or 1
    return (pips + step // 2) // step * step


def going_out_result(
    rules: Rules, hands: Hands, seat: int, before: Layout, bone: Bone, number: int, carried: int
) -> Result:
    """For a seat that laid `bone` on the layout `before`, in the round of that number.

    Its awards are as earned: `awards.settle` says which of them count.
    """
    weights, side = tuple(hand_weight(rules, hand) for hand in hands), rules.side_of(seat)
    pips = side_weights(rules, weights)
    result = Result(Ending.DOMINO, seat, seat, side, rules.going_out, weights, pips)
    fixed = last_bone_points(before, bone) if rules.going_out is Tally.LAST_BONE else 1
    bonuses = tuple(going_out_bonuses(rules, side, before, bone, number))
    return replace(result, awards=tuple(_earned(rules, result, carried, fixed, bonuses)))


def block_result(rules: Rules, hands: Hands, leader: int, blocker: int, carried: int) -> Result:
    """Its awards are as earned: `awards.settle` says which of them count."""
    weights = tuple(hand_weight(rules, hand) for hand in hands)
    lightest = lightest_sides(rules, weights, blocker)
    side = block_winner(rules, lightest, leader, blocker)
    seat = None if side is None else winning_hand(rules, weights, side, blocker)
    pips, tied = side_weights(rules, weights), lightest if len(lightest) > 1 else ()
    result = Result(Ending.BLOCKED, blocker, seat, side, rules.blocked, weights, pips, tied)
    if side is not None or rules.has_hub:
        return replace(result, awards=tuple(_earned(rules, result, carried)))
    if rules.tied_block is TiedBlock.CARRIED:
        carried += {Tally.ONE: 1, Tally.NOTHING: 0}.get(rules.blocked, sum(weights))
    return replace(result, carried_on=carried)


def _earned(
    rules: Rules, result: Result, carried: int, fixed: int = 1, bonuses: Sequence[Award] = ()
) -> Iterator[Award]:
    if result.tally is Tally.PENALTY:
        for side, pips in enumerate(result.pips):
            if side != result.winner or rules.has_hub:
                terms = tuple(result.weights[seat] for seat in rules.seats_of(side))
                yield Award(side, rounded(rules, pips), AwardCause.PENALTY, terms)
                yield Award(side, carried, AwardCause.CARRIED)
    elif result.winner is not None:
        cause = AwardCause.BLOCK if result.went_out is None else AwardCause.GOING_OUT
        if terms := _terms(rules, result, result.winner):
            yield Award(result.winner, rounded(rules, sum(terms)), cause, terms)
        elif result.tally is not Tally.NOTHING:
            yield Award(result.winner, fixed, cause)
        yield from bonuses
        yield Award(result.winner, carried, AwardCause.CARRIED)


def _terms(rules: Rules, result: Result, winner: int) -> tuple[int, ...]:
    """The pips that the winner scores, before rounding. Its own may be negative terms."""
    pips, hands = result.pips, enumerate(result.weights)
    others = pips[:winner] + pips[winner + 1 :]
    return {
        Tally.OPPONENTS: tuple(weight for seat, weight in hands if rules.side_of(seat) != winner),
        Tally.DIFFERENCE: tuple(term for other in others for term in (other, -pips[winner])),
        Tally.COMBINED: result.weights,
    }.get(result.tally, ())
