"""What the public moves prove about the hands: passes, forced draws and the lead rule.

A hand is a row of places, oldest first, each with the bones that it may hold. A proof covers only
the places held at that time, so a later place never allows less than an earlier one.
"""

from domino_desktop.engine.bones import Bone
from domino_desktop.engine.layout import Layout
from domino_desktop.engine.legality import fits
from domino_desktop.engine.moves import Draw, Lead, Pass, Play
from domino_desktop.engine.rules import Drawing, LeadRule
from domino_desktop.engine.view import SeatView

Places = list[frozenset[Bone]]


def opening_sizes(view: SeatView) -> list[int]:
    """How many bones each seat held before the round's first move."""
    sizes = list(view.hand_sizes)
    for event in view.events:
        sizes[event.seat] += isinstance(event.move, Lead | Play) - isinstance(event.move, Draw)
    return sizes


def opening_layout(view: SeatView) -> Layout:
    layout = Layout()
    for move in view.table:
        layout = layout.lay(view.rules, move)
    return layout


def _never_dealt(view: SeatView) -> frozenset[Bone]:
    """The bones that would have given another seat the lead."""
    rules = view.rules
    if view.lead_rule is not LeadRule.HIGHEST:
        return frozenset()
    first = view.events[0].move if view.events else None
    if view.leader == view.seat:
        moves = [event.move for event in view.events if event.seat == view.seat]
        drawn = {move.bone for move in moves if isinstance(move, Draw)}
        laid = {move.bone for move in moves if isinstance(move, Lead | Play)}
        best = max(bone.rank for bone in {*view.hand, *laid} if bone not in drawn)
    elif rules.highest_is_set and isinstance(first, Lead):
        best = first.bone.rank
    else:
        return frozenset()
    return frozenset(bone for bone in rules.bones if bone.rank > best)


def _trace(view: SeatView) -> tuple[list[Places], list[set[int | None]]]:
    """Each seat's places, and the numbers that it has ever failed to answer."""
    rules, layout = view.rules, opening_layout(view)
    anything = frozenset(rules.bones)
    dealt = anything - _never_dealt(view)
    hands = [[dealt] * size for size in opening_sizes(view)]
    missed: list[set[int | None]] = [set() for _ in hands]
    for event in view.events:
        places, move = hands[event.seat], event.move
        if isinstance(move, Lead | Play):
            # Emptying the oldest place that allows the bone assumes the least about the rest.
            del places[next((i for i, place in enumerate(places) if move.bone in place), -1)]
            layout = layout.lay(rules, move)
            continue
        if isinstance(move, Pass) or rules.drawing is Drawing.FORCED:
            fitting = {bone for bone in anything for end in layout.ends if fits(rules, bone, end)}
            places[:] = [place - fitting for place in places]
            missed[event.seat].update(rules.needed(end.number) for end in layout.ends)
        if isinstance(move, Draw):
            places.append(anything)
    return hands, missed


def known_lacks(view: SeatView) -> tuple[frozenset[int], ...]:
    """By seat: the numbers that it has failed to answer, and certainly still has on no bone."""
    unseen = frozenset(view.unseen)
    lacks = []
    for seat, (places, missed) in enumerate(zip(*_trace(view), strict=True)):
        possible = view.hand if seat == view.seat else places[-1] & unseen if places else ()
        halves = {half for bone in possible for half in bone}
        lacks.append(frozenset(number for number in missed - halves if number is not None))
    return tuple(lacks)
