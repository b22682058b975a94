"""The places in which the hidden bones may lie, and one way of filling them that fits a view.

A slot is a place in the order in which another seat got its bones, or a place in the boneyard.
"""

from collections.abc import Collection, Iterable
from copy import copy
from itertools import accumulate, chain, filterfalse

from domino_desktop.ai.bridge.beliefs import traces
from domino_desktop.ai.kernel.fields import BONEYARD
from domino_desktop.engine.bones import Bone
from domino_desktop.engine.deal import Deal
from domino_desktop.engine.round import Round
from domino_desktop.engine.view import SeatView


class Slots:
    def __init__(self, view: SeatView) -> None:
        self.view, self.traces, self.unseen = view, traces(view), view.unseen
        counts = [0] * BONEYARD + [view.boneyard]
        for seat, trace in enumerate(self.traces):
            counts[seat] = 0 if seat == view.seat else trace.slots
        self.starts = [0, *accumulate(counts)]
        """By owner: its first slot; and last, how many there are."""
        self.owners = [owner for owner, count in enumerate(counts) for _slot in range(count)]
        self.ranges = self._ranges()
        """By bone, laid by another seat or unseen: each owner's slots that it may be in."""
        self._allowed = {
            bone: [*chain.from_iterable(slots for _owner, slots in ranges)]
            for bone, ranges in self.ranges.items()
        }
        self._prefer_newest_slots()
        self.filled: dict[int, Bone] = {}
        for bone in self._allowed:
            # The true deal is one way to fill them, so only a view that was made up can fail.
            if not self._place(bone, set()):
                raise ValueError("no deal agrees with this view")

    def _ranges(self) -> dict[Bone, list[tuple[int, range]]]:
        starts = self.starts
        others = [each for each in enumerate(self.traces) if each[0] != self.view.seat]
        ranges = {
            bone: [(seat, range(starts[seat] + trace.firsts.get(bone, 0), starts[seat] + slots))]
            for seat, trace in others
            for bone, slots in trace.played.items()
        }
        boneyard = BONEYARD, range(starts[BONEYARD], starts[-1])
        for bone in self.unseen:
            held = (
                (seat, range(starts[seat] + trace.firsts.get(bone, 0), starts[seat + 1]))
                for seat, trace in others
            )
            ranges[bone] = [*held, boneyard]
        return ranges

    def _prefer_newest_slots(self) -> None:
        """A bone that was laid after a draw is most likely the one drawn."""
        for seat, trace in enumerate(self.traces):
            before = trace.dealt
            for bone, slots in trace.played.items():
                if slots > before and seat != self.view.seat:
                    self._allowed[bone].reverse()
                before = slots

    def _place(self, bone: Bone, visited: set[int]) -> bool:
        """Finds the bone a slot, moving others along if need be. Failing changes nothing."""
        filled, allowed = self.filled, self._allowed[bone]
        free = next(filterfalse(filled.__contains__, allowed), None)
        for slot in allowed if free is None else [free]:
            if slot not in visited:
                visited.add(slot)
                if slot not in filled or self._place(filled[slot], visited):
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
        """The round as it stands, were the bones to lie so. It can be played on, not replayed."""
        view, unseen = self.view, set(self.unseen)
        held: list[list[Bone]] = [[] for _owner in range(BONEYARD + 1)]
        for slot, bone in self.filled.items():
            if bone in unseen:
                held[self.owners[slot]].append(bone)
        held[view.seat] = list(view.hand)
        hands, boneyard = tuple(map(tuple, held[: view.rules.players])), tuple(held[BONEYARD])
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
