"""What the public moves prove about the hands: passes, forced draws and the lead rule.

Each seat has a row of slots, one for each bone that it was dealt or drew, oldest first. A proof
covers only the slots filled at that time, so each bone is left with a range of slots.
"""

from dataclasses import dataclass

from domino_desktop.engine.bones import Bone
from domino_desktop.engine.layout import Layout
from domino_desktop.engine.moves import Draw, Lead, Pass, Play
from domino_desktop.engine.rules import Drawing, LeadRule
from domino_desktop.engine.view import SeatView


@dataclass(slots=True)
class Trace:
    """What is known of one seat."""

    dealt: int
    slots: int
    firsts: dict[Bone, int]
    """The earliest slot that a bone can be in, where that is not the first."""
    played: dict[Bone, int]
    """For each bone that it laid, how many slots it then had."""
    missed: set[int]
    """The numbers that it has ever failed to answer."""


def _never_dealt(view: SeatView) -> list[Bone]:
    """The bones that would have given another seat the lead."""
    rules = view.rules
    if view.lead_rule is not LeadRule.HIGHEST:
        return []
    first = view.events[0].move if view.events else None
    if view.leader == view.seat:
        best = max(bone.rank for bone in dealt_hand(view))
    elif rules.highest_is_set and isinstance(first, Lead):
        best = first.bone.rank
    else:
        return []
    return [bone for bone in rules.bones if bone.rank > best]


def dealt_hand(view: SeatView) -> list[Bone]:
    moves = [event.move for event in view.events if event.seat == view.seat]
    drawn = {move.bone for move in moves if isinstance(move, Draw)}
    laid = {move.bone for move in moves if isinstance(move, Lead | Play)}
    return sorted({*view.hand, *laid} - drawn)


def traces(view: SeatView) -> list[Trace]:
    rules, layout, sizes = view.rules, Layout(), list(view.hand_sizes)
    for move in view.table:
        layout = layout.lay(rules, move)
    for event in view.events:
        sizes[event.seat] += isinstance(event.move, Lead | Play) - isinstance(event.move, Draw)
    late = _never_dealt(view)
    seats = [Trace(size, size, dict.fromkeys(late, size), {}, set()) for size in sizes]
    for event in view.events:
        trace = seats[event.seat]
        if isinstance(event.move, Lead | Play):
            trace.played[event.move.bone] = trace.slots
            layout = layout.lay(rules, event.move)
            continue
        if isinstance(event.move, Pass) or rules.drawing is Drawing.FORCED:
            needed = {n for end in layout.ends if (n := rules.needed(end.number)) is not None}
            trace.missed |= needed
            for bone in rules.bones:
                fits = not needed.isdisjoint(bone) or rules.is_matador(bone)
                if fits and bone not in trace.played:
                    trace.firsts[bone] = trace.slots
        trace.slots += isinstance(event.move, Draw)
    return seats


def known_lacks(view: SeatView) -> tuple[frozenset[int], ...]:
    """By seat: the numbers that it has failed to answer, and certainly still has on no bone."""
    lacks, unseen = [], view.unseen
    for seat, trace in enumerate(traces(view)):
        # Emptying the oldest slot that allows each laid bone assumes the least about the rest.
        held = list(range(trace.slots))
        for bone in trace.played:
            held.remove(next((at for at in held if at >= trace.firsts.get(bone, 0)), held[-1]))
        newest = max(held, default=-1)
        possible = (bone for bone in unseen if trace.firsts.get(bone, 0) <= newest)
        halves = {half for bone in (view.hand if seat == view.seat else possible) for half in bone}
        lacks.append(frozenset(trace.missed - halves))
    return tuple(lacks)
