"""The reasons that can be seen in the mover's view, with no search."""

from collections.abc import Iterator

from domino_desktop.ai.bridge.beliefs import known_lacks
from domino_desktop.coach.why.prospect import Prospect
from domino_desktop.coach.why.reasons import Kind, Reason
from domino_desktop.engine.awards import Loss
from domino_desktop.engine.blocks import hand_weight
from domino_desktop.engine.moves import Draw, Muggins, Stop

_TELLING_PIPS = 3
"""A smaller difference in weight is not worth a sentence."""


def facts_between(better: Prospect, worse: Prospect) -> Iterator[Reason]:
    if better.move == Muggins() and better.gained:
        yield Reason(Kind.CALLS_MUGGINS, better.view.seat, better.gained)
        return
    yield from _points(better, worse)
    if not better.goes_out:
        yield from _weight(better, worse)
    if better.next_seat is not None and worse.next_seat is not None:
        yield from _trains(better, worse)
        if better.layout.laid and worse.layout.laid:
            yield from _other_seats(better, worse)
            yield from _own_hand(better, worse)


def _points(better: Prospect, worse: Prospect) -> Iterator[Reason]:
    seat = better.view.seat
    if better.goes_out and not worse.goes_out:
        yield Reason(Kind.GOES_OUT, seat)
    if better.gained > worse.gained:
        yield Reason(Kind.SCORES, seat, 0, better.gained, worse.gained)
        for award in worse.awards:
            if award.lost is Loss.OVERSHOOT and not worse.goes_out:
                yield Reason(Kind.OVERSHOOT, seat, award.points)


def _weight(better: Prospect, worse: Prospect) -> Iterator[Reason]:
    view, rules, bone, other = better.view, better.rules, better.bone, worse.bone
    if other and rules.is_matador(other) and not (bone and rules.is_matador(bone)):
        yield Reason(Kind.KEEPS_MATADOR, view.seat)
    if bone is None:
        return
    if isinstance(worse.move, Draw | Stop):
        yield Reason(Kind.SHEDS_A_BONE, view.seat)
    if other is None:
        return
    if bone.is_doublet and not other.is_doublet and not rules.is_matador(bone):
        yield Reason(Kind.SHEDS_DOUBLET, view.seat, bone.high)
    held = hand_weight(rules, view.hand)
    shed, shed_by_other = (held - hand_weight(rules, each.hand) for each in (better, worse))
    if shed_by_other >= 0 and shed - shed_by_other >= _TELLING_PIPS:
        yield Reason(Kind.SHEDS_PIPS, view.seat, 0, shed, shed_by_other)


def _trains(better: Prospect, worse: Prospect) -> Iterator[Reason]:
    seat = better.view.seat
    if seat in worse.state.markers and seat not in better.state.markers:
        yield Reason(Kind.LIFTS_MARKER, seat)
    if len(better.run) > len(worse.run) and len(better.hand) <= len(worse.hand):
        yield Reason(Kind.LONGER_RUN, seat, 0, len(better.run), len(worse.run))


def _other_seats(better: Prospect, worse: Prospect) -> Iterator[Reason]:
    view, rules, lacks = better.view, better.rules, known_lacks(better.view)
    opponent = better.next_opponent
    if opponent is not None and opponent == worse.next_opponent:
        wanted, wanted_after_other = better.wanted_of(opponent), worse.wanted_of(opponent)
        may_hold_matador = any(map(rules.is_matador, view.unseen))
        gone = set(range(rules.highest + 1)).difference(*view.unseen)
        shut = [each <= lacks[opponent] | gone for each in (wanted, wanted_after_other)]
        if wanted and shut == [True, False] and not may_hold_matador:
            yield Reason(Kind.SHUTS_OUT, opponent)
        elif lacked := _more_of(lacks[opponent], wanted, wanted_after_other):
            yield Reason(Kind.OPPONENT_LACKS, opponent, min(lacked))
        if worse.scoring_replies and not better.scoring_replies:
            yield Reason(Kind.NO_SCORING_REPLY, opponent, len(worse.scoring_replies))
    for partner in rules.seats_of(view.side):
        lacked = _more_of(lacks[partner], worse.wanted_of(partner), better.wanted_of(partner))
        if lacked and partner != view.seat and view.hand_sizes[partner]:
            yield Reason(Kind.PARTNER_LACKS, partner, min(lacked))


def _more_of(numbers: frozenset[int], one: set[int], other: set[int]) -> set[int]:
    """Those of the numbers that only the one set has, if it has more of them than the other."""
    return (one & numbers) - other if len(one & numbers) > len(other & numbers) else set()


def _own_hand(better: Prospect, worse: Prospect) -> Iterator[Reason]:
    view, seat = better.view, better.view.seat
    if not (better.hand and better.bone and worse.bone):
        return
    if dead := worse.dead_doublets - better.dead_doublets:
        yield Reason(Kind.SAVES_DOUBLET, seat, max(dead))
    stuck = [len(each.unanswered) == len(each.ends_for(seat)) for each in (better, worse)]
    if stuck == [False, True]:
        yield Reason(Kind.KEEPS_A_PLAY, seat)
    elif worse.unanswered and not better.unanswered:
        yield Reason(Kind.ANSWERS_EVERY_END, seat, worse.unanswered[0].number)
    held, held_after_other = _held_of_wanted(better), _held_of_wanted(worse)
    for number in sorted(held.keys() - held_after_other.keys(), key=lambda n: (-held[n], n)):
        if not any(number in bone for bone in view.unseen):
            yield Reason(Kind.HOLDS_THE_REST, seat, number)
            break
        if held[number] > max([1, *held_after_other.values()]):
            yield Reason(Kind.LONG_SUIT, seat, number, held[number])
            break
    suits, other_suits = ({half for bone in each.hand for half in bone} for each in (better, worse))
    if len(suits) > len(other_suits):
        yield Reason(Kind.KEEPS_SUIT, seat, max(suits - other_suits))


def _held_of_wanted(prospect: Prospect) -> dict[int, int]:
    """For each number that the mover could then play, how many of its bones have it."""
    wanted = prospect.wanted_of(prospect.view.seat)
    counts = {number: sum(number in bone for bone in prospect.hand) for number in wanted}
    return {number: count for number, count in counts.items() if count}
