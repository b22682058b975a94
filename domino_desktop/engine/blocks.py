"""What a hand weighs, and who wins a blocked round."""

from collections.abc import Collection, Sequence

from domino_desktop.engine.bones import Bone
from domino_desktop.engine.choices import BlockWonBy, DoubleBlank, TiedBlock
from domino_desktop.engine.rules import Rules

DOUBLE_BLANK = Bone(0, 0)
_BLANK_ALONE = {DoubleBlank.TEN_ALONE: 10, DoubleBlank.TWENTY_FIVE_ALONE: 25}


def bone_weight(rules: Rules, bone: Bone, *, alone: bool = False) -> int:
    """What a bone counts in a hand. `alone` says that it is the hand's only one."""
    if bone != DOUBLE_BLANK:
        return bone.pips
    if rules.double_blank is DoubleBlank.FIFTY:
        return 50
    return _BLANK_ALONE.get(rules.double_blank, 0) if alone else 0


def hand_weight(rules: Rules, hand: Collection[Bone]) -> int:
    return sum(bone_weight(rules, bone, alone=len(hand) == 1) for bone in hand)


def side_weights(rules: Rules, weights: Sequence[int]) -> tuple[int, ...]:
    return tuple(sum(weights[seat] for seat in rules.seats_of(side)) for side in range(rules.sides))


def compared_seats(rules: Rules, blocker: int) -> tuple[int, ...]:
    """The seats whose hands decide a block, in turn from the blocker."""
    count = 2 if rules.block_won_by is BlockWonBy.BLOCKER else rules.players
    return tuple((blocker + step) % rules.players for step in range(count))


def lightest_sides(rules: Rules, weights: Sequence[int], blocker: int) -> tuple[int, ...]:
    """The side that is lightest in a block, as the rules weigh it; several if they tie."""
    if rules.block_won_by is BlockWonBy.SIDE:
        weighed = list(enumerate(side_weights(rules, weights)))
    else:
        weighed = [(rules.side_of(seat), weights[seat]) for seat in compared_seats(rules, blocker)]
    least = min(weight for _, weight in weighed)
    return tuple(sorted({side for side, weight in weighed if weight == least}))


def block_winner(rules: Rules, lightest: Sequence[int], leader: int, blocker: int) -> int | None:
    if len(lightest) == 1:
        return lightest[0]
    favoured = {TiedBlock.LEADER: leader, TiedBlock.BLOCKER: blocker}.get(rules.tied_block)
    if favoured is not None and rules.side_of(favoured) in lightest:
        return rules.side_of(favoured)
    return None


def winning_hand(rules: Rules, weights: Sequence[int], side: int, blocker: int) -> int:
    """The seat that won a block for that side."""
    seats = (seat for seat in compared_seats(rules, blocker) if rules.side_of(seat) == side)
    return min(seats, key=weights.__getitem__)
