"""A seat's view, made ready for the kernel: one deal that fits it, and the means to find others."""

from array import array

from domino_desktop.ai.bridge.beliefs import dealt_hand
from domino_desktop.ai.bridge.encoding import bone_code
from domino_desktop.ai.bridge.hidden_places import Slots
from domino_desktop.ai.bridge.kernel_loader import kernel
from domino_desktop.ai.bridge.policies import weights_for
from domino_desktop.ai.bridge.replaying import Replay
from domino_desktop.ai.bridge.state_arrays import new_scratch
from domino_desktop.ai.kernel import fields as k
from domino_desktop.engine.choices import Drawing
from domino_desktop.engine.moves import Draw, Lead, Partner
from domino_desktop.engine.rules import BY_RANK
from domino_desktop.engine.view import Event, SeatView

_MOST_PAST = 16
"""How many of the other seats' latest choices are weighed."""


class Position:
    """For the seat to move."""

    def __init__(self, view: SeatView, seed: int) -> None:
        self.view, self.slots = view, Slots(view)
        self.weights, self.scratch = weights_for(view.rules), new_scratch()
        self.belief = _belief_of(self.slots)
        self.replay = Replay(view, *_deal_of(self.slots), seed)
        self.frames = self.replay.frames
        self._keep_past_choices()
        turn = view.own_turn
        ends_turn = bool(turn and turn.draw_ends_turn)
        self.codes = {
            move: self.replay.listed_code(move, ends_turn=ends_turn) for move in view.legal_moves()
        }
        """Moves that come to the same share a code."""

    def policy(self) -> dict[int, float]:
        """What the learned policy makes of each code, in its own points."""
        return kernel.valued_moves(self.frames, self.weights, self.scratch)

    def redeal(self, steps: int) -> None:
        """Deals the hidden bones again, so many steps further along the chain of likely deals."""
        kernel.redeal(self.frames, self.belief, self.weights, self.scratch, steps)

    def _keep_past_choices(self) -> None:
        belief, past = self.belief, []
        held = [trace.dealt for trace in self.slots.traces]
        for index, event in self.replay.events():
            if self._may_be_choice(event):
                past.append(self.frames[: k.PILE])
                made = self.replay.listed_code(event.move, ends_turn=event.ends_turn)
                past[-1][k.MOVE_MADE] = made
                past[-1][k.SLOTS_HELD], past[-1][k.EVENT_INDEX] = held[event.seat], index
                belief[k.HAS_DRAWN] |= isinstance(event.move, Draw)
            if lay := event.lay:
                belief[k.PLAYED_AT + bone_code(lay.bone)] = index
            held[event.seat] += isinstance(event.move, Draw)
        for state in past[-_MOST_PAST:]:
            belief.extend(state)
            belief[k.PAST_COUNT] += 1

    def _may_be_choice(self, event: Event) -> bool:
        """Round a hub so much is hidden that weighing choices would only stall the chain."""
        view, rules = self.view, self.view.rules
        if event.seat == view.seat or rules.has_hub:
            return False
        match event.move:
            case Lead():
                return not (view.lead_rule in BY_RANK and rules.highest_is_set)
            case Draw():
                return event.ends_turn or rules.drawing in (Drawing.FREE, Drawing.SPARE)
            case Partner():
                return True
        return event.lay is not None


def _belief_of(slots: Slots) -> "array[int]":
    belief, count = array("i", [0]) * k.PAST, len(slots.owners)
    belief[k.SLOT_COUNT] = count
    belief[k.STARTS : k.STARTS + k.BONEYARD + 1] = array("i", slots.starts[:-1])
    belief[k.OWNERS : k.OWNERS + count] = array("i", slots.owners)
    for slot, bone in slots.filled.items():
        code = belief[k.SLOTS + slot] = bone_code(bone)
        belief[k.PLAYED_AT + code] = k.NEVER
        for owner, allowed in slots.ranges[bone]:
            belief[k.FIRSTS + owner * k.CODES + code] = allowed.start
            belief[k.LIMITS + owner * k.CODES + code] = allowed.stop
    return belief


def _deal_of(slots: Slots) -> tuple[list[list[int]], list[int]]:
    """The hands and the boneyard from which the round's draws would fill the slots so."""
    view, starts = slots.view, slots.starts
    codes = [bone_code(slots.filled[slot]) for slot in range(starts[-1])]
    counts = [trace.dealt for trace in slots.traces]
    hands = [codes[start : start + count] for start, count in zip(starts, counts, strict=False)]
    hands[view.seat] = [bone_code(bone) for bone in dealt_hand(view)]
    drawn = []
    for event in view.events:
        if isinstance(event.move, Draw):
            own, slot = event.move.bone, starts[event.seat] + counts[event.seat]
            drawn.append(codes[slot] if own is None else bone_code(own))
            counts[event.seat] += 1
    return hands, [*codes[starts[k.BONEYARD] :], *reversed(drawn)]
