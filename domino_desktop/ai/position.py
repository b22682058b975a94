"""A seat's view, made ready for the kernel: one deal that fits it, and the means to find others."""

from array import array
from dataclasses import replace
from itertools import accumulate

from domino_desktop.ai.beliefs import Trace, dealt_hand, traces
from domino_desktop.ai.build import kernel
from domino_desktop.ai.encoding import (
    bone_code,
    listed_code,
    move_code,
    new_frames,
    new_scratch,
    set_scores,
)
from domino_desktop.ai.kernel import state as k
from domino_desktop.ai.knowledge import spread_for, weights_for
from domino_desktop.engine.moves import Draw, Lead, Play, as_listed
from domino_desktop.engine.rules import Drawing, LeadRule, Rules
from domino_desktop.engine.view import SeatView

_MOST_PAST = 16
"""How many of the other seats' latest choices are weighed."""


def without_free_draws(rules: Rules) -> Rules:
    return replace(rules, drawing=Drawing.FORCED) if rules.drawing is Drawing.FREE else rules


class Position:
    def __init__(self, view: SeatView, seed: int) -> None:
        self.view = view
        self.weights, self.scratch = weights_for(view.rules), new_scratch()
        self.belief = array("i", bytes(4 * k.PAST))
        seats = traces(view)
        counts = [trace.slots * (seat != view.seat) for seat, trace in enumerate(seats)]
        self._starts = [0, *accumulate([*counts, 0, 0][:4])]
        self._fill(self._allow(seats))
        self.frames = self._replay(seats, seed)
        self.codes = {move: listed_code(self.frames, move) for move in view.legal_moves()}
        """Moves that come to the same share a code."""

    def forgo_draws(self) -> None:
        """From here on, every seat is taken to draw only when it must."""
        rules = without_free_draws(self.view.rules)
        if rules != self.view.rules:
            self.frames[k.DRAWING], self.weights = k.FORCED, weights_for(rules)
            self.belief[k.PAST_COUNT] = 0
            if len(self.codes) > 1:
                self.codes.pop(Draw(), None)

    def policy(self) -> dict[int, float]:
        """What the learned policy makes of each code, in points."""
        return kernel.valued_moves(self.frames, self.weights, self.scratch)

    def _allow(self, seats: list[Trace]) -> dict[int, list[int]]:
        """The slots that each hidden bone may be in, the likeliest first."""
        view, belief, starts = self.view, self.belief, self._starts
        count = belief[k.SLOT_COUNT] = starts[4] + view.boneyard
        belief[k.STARTS : k.STARTS + 5] = array("i", starts)
        others = [(seat, trace) for seat, trace in enumerate(seats) if seat != view.seat]
        allowed: dict[int, list[int]] = {}

        def allow(owner: int, code: int, first: int, limit: int) -> None:
            belief[k.FIRSTS + owner * k.CODES + code] = first
            belief[k.LIMITS + owner * k.CODES + code] = limit
            allowed.setdefault(code, []).extend(range(first, limit))

        for seat, trace in others:
            before = trace.dealt
            for bone, slots in trace.played.items():
                start = starts[seat]
                allow(seat, bone_code(bone), start + trace.firsts.get(bone, 0), start + slots)
                if slots > before:
                    allowed[bone_code(bone)].reverse()
                before = slots
        for bone in view.unseen:
            code = bone_code(bone)
            belief[k.PLAYED_AT + code] = k.NEVER
            for seat, trace in others:
                allow(seat, code, starts[seat] + trace.firsts.get(bone, 0), starts[seat + 1])
            allow(4, code, starts[4], count)
        for owner, (first, limit) in enumerate(zip(starts, [*starts[1:], count], strict=True)):
            belief[k.OWNERS + first : k.OWNERS + limit] = array("i", [owner] * (limit - first))
        return allowed

    def _fill(self, allowed: dict[int, list[int]]) -> None:
        """A matching of bones to slots. One exists, since the true deal is one."""
        filled: dict[int, int] = {}

        def place(code: int, visited: set[int]) -> bool:
            free = next((slot for slot in allowed[code] if slot not in filled), None)
            for slot in allowed[code] if free is None else [free]:
                if slot not in visited:
                    visited.add(slot)
                    if slot not in filled or place(filled[slot], visited):
                        filled[slot] = code
                        return True
            return False

        for code in allowed:
            if not place(code, set()):
                raise ValueError("no deal agrees with this view")
        for slot, code in filled.items():
            self.belief[k.SLOTS + slot] = code

    def _replay(self, seats: list[Trace], seed: int) -> "array[int]":
        """Plays the round so far on the deal in the slots, and keeps the other seats' choices."""
        view, belief, rules = self.view, self.belief, self.view.rules
        slots, held = belief[k.SLOTS : k.SLOTS + belief[k.SLOT_COUNT]], [t.dealt for t in seats]
        hands = [
            list(slots[start : start + size])
            for start, size in zip(self._starts, held, strict=False)
        ]
        hands[view.seat] = [bone_code(bone) for bone in dealt_hand(view)]
        drawn, counts = [], list(held)
        for event in view.events:
            if isinstance(event.move, Draw):
                own = event.move.bone
                slot = self._starts[event.seat] + counts[event.seat]
                drawn.append(slots[slot] if own is None else bone_code(own))
                counts[event.seat] += 1
        frames = new_frames(
            rules, hands, [*slots[self._starts[4] :], *reversed(drawn)], view.table, seed
        )
        frames[k.TURN], frames[k.SPREAD] = view.leader, spread_for(rules)
        scores = list(view.scores)
        for event in view.events:
            scores[rules.side_of(event.seat)] -= event.points
        set_scores(frames, scores)
        past = []
        set_lead = view.lead_rule is LeadRule.HIGHEST and rules.highest_is_set
        for index, event in enumerate(view.events):
            move, is_lay = event.move, isinstance(event.move, Lead | Play)
            free_draw = isinstance(move, Draw) and rules.drawing is Drawing.FREE
            frames[k.TURN] = event.seat
            if event.seat != view.seat and (is_lay or free_draw) and not (set_lead and index == 0):
                past.append(frames[: k.PILE])
                past[-1][k.MOVE_MADE] = move_code(as_listed(move))
                past[-1][k.SLOTS_HELD], past[-1][k.EVENT_INDEX] = held[event.seat], index
                belief[k.HAS_DRAWN] |= free_draw
            if isinstance(move, Lead | Play):
                belief[k.PLAYED_AT + bone_code(move.bone)] = index
            held[event.seat] += isinstance(move, Draw)
            kernel.make_move(frames, move_code(move))
        for state in past[-_MOST_PAST:]:
            belief.extend(state)
            belief[k.PAST_COUNT] += 1
        frames[k.TURN] = view.seat
        set_scores(frames, view.scores)
        if view.own_turn and (required := view.own_turn.required_lead) is not None:
            frames[k.REQUIRED_LEAD] = bone_code(required)
        return frames
