"""The places in which the hidden bones may lie, and one way of filling them that fits a view.

A slot is a place in the order in which another seat got its bones, or a place in the boneyard.
"""

from collections.abc import Collection, Iterable
from copy import copy
from functools import cache
from itertools import accumulate, chain, filterfalse, repeat

from domino_desktop.ai.bridge.beliefs import Trace, traces
from domino_desktop.ai.kernel.fields import BONEYARD
from domino_desktop.engine.bones import Bone, Hands
from domino_desktop.engine.deal import Deal
from domino_desktop.engine.round import Round
from domino_desktop.engine.view import SeatView

_Ranges = list[tuple[int, range]]


class Slots:
    def __init__(self, view: SeatView) -> None:
        self.view, self.traces, self.unseen = view, traces(view), view.unseen
        counts = [0] * BONEYARD + [view.boneyard]
        for seat, trace in enumerate(self.traces):
            counts[seat] = 0 if seat == view.seat else trace.slots
        self.starts = [0, *accumulate(counts)]
        """By owner: its first slot; and last, how many there are."""
        self.owners = [owner for owner, count in enumerate(counts) for _slot in range(count)]
        self.ranges: dict[Bone, _Ranges] = {}
        """By bone, laid by another seat or unseen: each owner's slots that it may be in."""
        self._allowed: dict[Bone, list[int]] = {}
        self._note_laid_bones()
        self._note_unseen_bones()
        self.filled: dict[int, Bone] = {}
        for bone in self._allowed:
            # The true deal is one way to fill them, so only a view that was made up can fail.
            if not self._place(bone, set()):
                raise ValueError("no deal agrees with this view")

    def _others(self) -> list[tuple[int, Trace]]:
        return [each for each in enumerate(self.traces) if each[0] != self.view.seat]

    def _note_laid_bones(self) -> None:
        for seat, trace in self._others():
            start, before = self.starts[seat], trace.dealt
            for bone, slots in trace.played.items():
                held = range(start + trace.firsts.get(bone, 0), start + slots)
                self.ranges[bone] = [(seat, held)]
                # A bone that was laid after a draw is most likely the one drawn.
                self._allowed[bone] = list(reversed(held) if slots > before else held)
                before = slots

    def _note_unseen_bones(self) -> None:
        starts, others = self.starts, self._others()

        @cache
        def places(firsts: tuple[int, ...]) -> tuple[_Ranges, list[int]]:
            """Most bones are alike in this, and share the answer."""
            ranges = [
                (seat, range(starts[seat] + first, starts[seat + 1]))
                for (seat, _trace), first in zip(others, firsts, strict=True)
            ]
            ranges.append((BONEYARD, range(starts[BONEYARD], starts[-1])))
            return ranges, [*chain.from_iterable(slots for _owner, slots in ranges)]

        by_seat = (map(trace.firsts.get, self.unseen, repeat(0)) for _seat, trace in others)
        for bone, firsts in zip(self.unseen, zip(*by_seat, strict=True), strict=True):
            self.ranges[bone], self._allowed[bone] = places(firsts)

    def _place(self, bone: Bone, visited: set[int]) -> bool:
        """Finds the bone a slot, moving others along if need be. Failing changes nothing."""
        filled, allowed = self.filled, self._allowed[bone]
        for slot in filterfalse(filled.__contains__, allowed):
            filled[slot] = bone
            return True
        for slot in allowed:
            if slot not in visited:
                visited.add(slot)
                if self._place(filled[slot], visited):
                    filled[slot] = bone
                    return True
        return False

    def giving(self, seats: Collection[int], bones: Iterable[Bone]) -> "Slots":
        """A filling that puts each bone in turn in those hands, if the ones before allow it."""
        other = copy(self)
        other.filled, other._allowed = dict(self.filled), dict(self._allowed)
        room = sum(self.view.hand_sizes[seat] for seat in seats)
        for bone in bones:
            if not room:
                break
            allowed = other._allowed[bone]
            slot = next(slot for slot in allowed if other.filled[slot] == bone)
            del other.filled[slot]
            other._allowed[bone] = [each for each in allowed if self.owners[each] in seats]
            if other._place(bone, set()):
                room -= 1
            else:
                other.filled[slot], other._allowed[bone] = bone, allowed
        return other

    def imagined_round(self) -> Round:
        view, unseen = self.view, set(self.unseen)
        held: list[list[Bone]] = [[] for _owner in range(BONEYARD + 1)]
        for slot, bone in self.filled.items():
            if bone in unseen:
                held[self.owners[slot]].append(bone)
        held[view.seat] = list(view.hand)
        hands = tuple(map(tuple, held[: view.rules.players]))
        return round_with(view, hands, tuple(held[BONEYARD]))


def round_with(view: SeatView, hands: Hands, boneyard: tuple[Bone, ...]) -> Round:
    """The round as it stands, were the bones to lie so. It can be played on, not replayed."""
    return Round(
        rules=view.rules,
        number=view.round_number,
        deal=Deal(hands, boneyard, view.leader),
        opening_scores=view.opening_scores,
        carried=view.carried,
        lead_rule=view.lead_rule,
        hands=hands,
        boneyard=boneyard,
        layout=view.layout,
        scores=view.scores,
        turn=view.turn,
        turn_state=view.turn_state,
    )
