"""What partners tell each other by their plays, and the convention that rests on it.

A play *covers* the number that it is laid on, and *opens* the one that it leaves showing.
"""

from collections import Counter

from domino_desktop.ai.bridge.beliefs import known_lacks
from domino_desktop.engine.choices import Matching
from domino_desktop.engine.moves import Lead, Move, Play
from domino_desktop.engine.view import SeatView

PRICE_OF_RESPECT = 0.018
"""The chance of winning that a partner gives up rather than cover the other's suit."""


def partner_of(view: SeatView) -> int | None:
    """None without partners, or once the partner has no bones."""
    others = (seat for seat in view.rules.seats_of(view.side) if seat != view.seat)
    return next((seat for seat in others if view.hand_sizes[seat]), None)


def suits_of(view: SeatView, seat: int) -> frozenset[int]:
    """The numbers that the seat led or has opened twice, unless it is known to lack them."""
    if view.rules.matching is not Matching.SAME:
        return frozenset()
    moves = [event.move for event in view.events if event.seat == seat]
    led = {half for move in moves if isinstance(move, Lead) for half in move.bone}
    opened = Counter(move.outer for move in moves if isinstance(move, Play))
    shown = led | {number for number, times in opened.items() if times > 1}
    return frozenset(shown and shown - known_lacks(view)[seat])


def covers(move: Move, suits: frozenset[int]) -> bool:
    """Whether it takes one of those suits off an end. A doublet leaves the suit showing."""
    return isinstance(move, Play) and move.inner in suits and move.inner != move.outer


def respectful_moves(view: SeatView) -> tuple[Move, ...]:
    """The legal moves that do not cover the partner's suit."""
    partner = partner_of(view)
    suits = frozenset[int]() if partner is None else suits_of(view, partner)
    return tuple(move for move in view.legal_moves() if not covers(move, suits))
