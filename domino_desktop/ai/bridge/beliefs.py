"""What the public moves prove about the hands: passes, forced draws and the lead rule.

Each seat has a row of slots, one for each bone that it was dealt or drew, oldest first. A proof
covers only the slots filled at that time, so each bone is left with a range of slots.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from domino_desktop.engine.bones import Bone
from domino_desktop.engine.choices import Drawing
from domino_desktop.engine.layout import End
from domino_desktop.engine.leads import best_lead, lead_rank
from domino_desktop.engine.legality import fits
from domino_desktop.engine.moves import Arm, Draw, Lead, Pass
from domino_desktop.engine.rules import BY_RANK, Rules
from domino_desktop.engine.view import Event, SeatView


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
    rules, rule = view.rules, view.lead_rule
    if rule not in BY_RANK:
        return []
    first = view.events[0].move if view.events else None
    if view.leader == view.seat:
        best = best_lead(rule, dealt_hand(view))
    elif rules.highest_is_set and isinstance(first, Lead):
        best = first.bone
    else:
        return []
    return [bone for bone in rules.bones if lead_rank(rule, bone) > lead_rank(rule, best)]


def dealt_hand(view: SeatView) -> list[Bone]:
    own = [event for event in view.events if event.seat == view.seat]
    drawn = {event.move.bone for event in own if isinstance(event.move, Draw)}
    return sorted({*view.hand, *(event.lay.bone for event in own if event.lay)} - drawn)


def _shows_no_match(rules: Rules, event: Event) -> bool:
    """Whether the move proves that no bone fitted, matadors apart."""
    if isinstance(event.move, Draw):
        return rules.drawing is not Drawing.FREE and not event.ends_turn
    return isinstance(event.move, Pass)


@lru_cache(1024)
def _fitting(rules: Rules, number: int, *, matadors: bool) -> frozenset[Bone]:
    end = End(Arm.LEFT, number, 1, 0)
    fitting = (bone for bone in rules.bones if fits(rules, bone, end))
    return frozenset(bone for bone in fitting if matadors or not rules.is_matador(bone))


def traces(view: SeatView) -> list[Trace]:
    rules, sizes = view.rules, list(view.hand_sizes)
    for event in view.events:
        sizes[event.seat] += (event.lay is not None) - isinstance(event.move, Draw)
    late = _never_dealt(view)
    seats = [Trace(size, size, dict.fromkeys(late, size), {}, set()) for size in sizes]
    for event in view.events:
        trace, move = seats[event.seat], event.move
        if lay := event.lay:
            trace.played[lay.bone] = trace.slots
        elif _shows_no_match(rules, event):
            matadors = isinstance(move, Pass) or rules.drawing is not Drawing.SPARE
            for number in event.open_numbers:
                if (needed := rules.needed(number)) is not None:
                    trace.missed.add(needed)
                fitting = _fitting(rules, number, matadors=matadors).difference(trace.played)
                trace.firsts.update(dict.fromkeys(fitting, trace.slots))
        trace.slots += isinstance(move, Draw)
    return seats


def _possible_bones(view: SeatView, seat: int, trace: Trace) -> tuple[Bone, ...]:
    """The bones that the seat with that trace may hold now."""
    if seat == view.seat:
        return view.hand
    # Emptying the oldest slot that allows each laid bone assumes the least about the rest.
    held = list(range(trace.slots))
    for bone in trace.played:
        held.remove(next((at for at in held if at >= trace.firsts.get(bone, 0)), held[-1]))
    newest = max(held, default=-1)
    return tuple(bone for bone in view.unseen if trace.firsts.get(bone, 0) <= newest)


class Holdings(NamedTuple):
    """Each is by seat."""

    possible: tuple[tuple[Bone, ...], ...]
    lacks: tuple[frozenset[int], ...]
    """The numbers that it has failed to answer, and certainly still has on no bone."""


def holdings(view: SeatView) -> Holdings:
    seats = traces(view)
    possible = tuple(_possible_bones(view, *each) for each in enumerate(seats))
    lacks = (trace.missed.difference(*bones) for trace, bones in zip(seats, possible, strict=True))
    return Holdings(possible, tuple(map(frozenset, lacks)))


def known_lacks(view: SeatView) -> tuple[frozenset[int], ...]:
    return holdings(view).lacks
