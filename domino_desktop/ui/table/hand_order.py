"""How each player has arranged their hand."""

from collections.abc import Sequence

from domino_desktop.engine.bones import Bone


class HandOrders:
    """A bone keeps its place while it is away, so that undo and looking back disturb nothing."""

    def __init__(self) -> None:
        self._orders: dict[int, list[Bone]] = {}

    def remember(self, seat: int, shown: Sequence[Bone]) -> None:
        reordered = iter(shown)
        known = self._with(seat, shown)
        self._orders[seat] = [next(reordered) if bone in shown else bone for bone in known]

    def in_order(self, seat: int, hand: Sequence[Bone]) -> list[Bone]:
        return [bone for bone in self._with(seat, hand) if bone in hand]

    def _with(self, seat: int, bones: Sequence[Bone]) -> list[Bone]:
        return list(dict.fromkeys([*self._orders.get(seat, ()), *bones]))
