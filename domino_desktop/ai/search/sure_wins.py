"""Which moves win the match at once, however the unseen bones lie.

The engine plays each move on the deals that are worst for it, among those that fit the view.
"""

from collections.abc import Iterable, Iterator

from domino_desktop.ai.bridge.hidden_places import Slots
from domino_desktop.engine.blocks import bone_weight
from domino_desktop.engine.goal import standing
from domino_desktop.engine.legality import fits
from domino_desktop.engine.moves import Lay, Move, Muggins
from domino_desktop.engine.round import Round
from domino_desktop.engine.turn_state import reachable_ends
from domino_desktop.engine.view import SeatView


def wins_at_once(view: SeatView, move: Move) -> bool:
    """Whether a legal move surely wins the match: by the ends, by going out or by a block."""
    return bool(winning_moves(Slots(view), [move]))


def winning_moves(slots: Slots, moves: Iterable[Move]) -> list[Move]:
    view = slots.view
    if view.drawable and len(view.hand) > 1 and not view.rules.multiples:
        return []  # No play can score, go out or block.
    likely = slots.imagined_round()
    tried = ((move, likely.play(move)) for move in moves if isinstance(move, Lay | Muggins))
    return [
        move
        for move, after in tried
        if after.turn is None and after.winner == view.side and _is_sure(slots, move, after)
    ]


def _is_sure(slots: Slots, move: Move, after: Round) -> bool:
    view, outcomes = slots.view, [after.scores]
    for extreme in _extremes(slots, after):
        other = extreme.imagined_round().play(move)
        if other.winner != view.side:
            return False
        outcomes.append(other.scores)
    # Between the extremes, every side may do its worst for this one at the same time.
    worst = [
        max(scores) if (side == view.side) == view.rules.low_wins else min(scores)
        for side, scores in enumerate(zip(*outcomes, strict=True))
    ]
    return standing(view.rules, worst, view.round_number).winner == view.side


def _extremes(slots: Slots, after: Round) -> Iterator[Slots]:
    view, rules = slots.view, slots.view.rules
    others = [seat for seat in range(rules.players) if seat != view.seat]
    rivals = [seat for seat in others if rules.side_of(seat) != view.side]
    partner = [seat for seat in others if seat not in rivals]
    ends = reachable_ends(rules, after.layout)
    yield slots.giving(
        others, [bone for bone in slots.unseen if any(fits(rules, bone, end) for end in ends)]
    )
    orders = {
        tuple(sorted(slots.unseen, key=lambda bone: bone_weight(rules, bone, alone=alone)))
        for alone in (False, True)
    }
    for lightest in orders:
        heaviest = lightest[::-1]
        yield slots.giving(others, heaviest)
        yield slots.giving(others, lightest)
        for seats in {tuple(rivals), *((seat,) for seat in rivals)}:
            yield slots.giving(seats, lightest).giving(partner, heaviest)
            if partner:
                yield slots.giving(partner, heaviest).giving(seats, lightest)
