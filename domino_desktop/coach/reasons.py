"""Facts that speak for a move. Each is worked out from the seat's view, and is true of it."""

from dataclasses import dataclass
from enum import Enum, auto

from domino_desktop.ai.beliefs import known_lacks
from domino_desktop.engine.bones import Bone
from domino_desktop.engine.layout import Layout
from domino_desktop.engine.legality import fits, ways_to_lay
from domino_desktop.engine.moves import Draw, Lay, Lead, Move, Pass, Play
from domino_desktop.engine.view import SeatView


class Kind(Enum):
    """In the order in which they are worth telling."""

    WINS_MATCH = auto()
    GOES_OUT = auto()
    SCORES = auto()
    ONLY_MOVE = auto()
    ONLY_BONE = auto()
    """There are other moves, but no other bone fits."""
    MUST_DRAW = auto()
    MUST_PASS = auto()
    THEY_LACK = auto()
    """The next seat, an opponent, is known to lack `number`, which this move asks for."""
    KEEPS_MATADOR = auto()
    """`number` matadors stay in the hand, though one could have been played."""
    NO_SCORING_REPLY = auto()
    """No unseen bone scores on the layout that it leaves, though some other move allows that."""
    HOLDS_THE_REST = auto()
    """No unseen bone has `number`, which the new end needs, and the hand has one."""
    SHEDS_DOUBLET = auto()
    HEAVIEST = auto()
    """It has `number` pips, more than any other bone that fits."""
    KEEPS_EVERY_END = auto()
    LONG_SUIT = auto()
    """The new end needs `number`, which at least two bones left in the hand have."""
    DRAWS_FOR_A_SCORE = auto()
    """Nothing in the hand scores, and `number` of the unseen bones would."""
    DRAWS_FOR_CHOICE = auto()
    """It widens the hand, and leaves only `number` bones that can be drawn."""


@dataclass(frozen=True, slots=True)
class Reason:
    kind: Kind
    number: int = 0


def reasons_for(view: SeatView, move: Move) -> tuple[Reason, ...]:
    """Empty where no simple fact tells the move from the others."""
    lays = [each for each in view.legal_moves() if isinstance(each, Lead | Play)]
    if isinstance(move, Pass):
        return (Reason(Kind.MUST_PASS),)
    if isinstance(move, Draw):
        return _for_draw(view, lays) if lays else (Reason(Kind.MUST_DRAW),)
    found = _for_points(view, move)
    if len(view.legal_moves()) == 1:
        found.append(Reason(Kind.ONLY_MOVE))
    elif not any(reason.kind in (Kind.WINS_MATCH, Kind.GOES_OUT) for reason in found):
        found += [*_for_ends(view, move, lays), *_for_hand(view, move, lays)]
        if {lay.bone for lay in lays} == {move.bone}:
            found.append(Reason(Kind.ONLY_BONE))
    return tuple(sorted(found, key=lambda reason: reason.kind.value))


def points_for(view: SeatView, move: Lay) -> int:
    count = view.count_after(move)
    return count.points if count else 0


def _for_points(view: SeatView, move: Lay) -> list[Reason]:
    points = points_for(view, move)
    found = [Reason(Kind.SCORES, points)] if points else []
    if view.scores[view.side] + points >= view.rules.target:
        found.append(Reason(Kind.WINS_MATCH))
    if len(view.hand) == 1:
        found.append(Reason(Kind.GOES_OUT))
    return found


def _for_draw(view: SeatView, lays: list[Lay]) -> tuple[Reason, ...]:
    rules = view.rules
    if all(rules.is_matador(lay.bone) for lay in lays):
        return (Reason(Kind.KEEPS_MATADOR, sum(map(rules.is_matador, view.hand))),)
    if not any(points_for(view, lay) for lay in lays) and (scoring := _scorers(view, view.layout)):
        return (Reason(Kind.DRAWS_FOR_A_SCORE, len(scoring)),)
    return (Reason(Kind.DRAWS_FOR_CHOICE, view.drawable - 1),)


def _for_ends(view: SeatView, move: Lay, lays: list[Lay]) -> list[Reason]:
    rules, found = view.rules, []
    after = view.layout.lay(rules, move)
    left = [bone for bone in view.hand if bone != move.bone]
    following = (view.seat + 1) % rules.players
    lacks = known_lacks(view)[following]
    opened = {rules.needed(end.number) for end in after.ends if end.at == len(view.layout.laid)}
    for number in sorted(each for each in opened if each is not None):
        held = sum(number in bone for bone in left)
        if number in lacks:
            found.append(Reason(Kind.THEY_LACK, number))
        if held and not any(number in bone for bone in view.unseen):
            found.append(Reason(Kind.HOLDS_THE_REST, number))
        elif held >= 2:
            found.append(Reason(Kind.LONG_SUIT, number))
    others = [view.layout.lay(rules, lay) for lay in lays]
    if not _scorers(view, after) and any(_scorers(view, other) for other in others):
        found.append(Reason(Kind.NO_SCORING_REPLY))
    if _answers_all(view, move) and not all(_answers_all(view, lay) for lay in lays):
        found.append(Reason(Kind.KEEPS_EVERY_END))
    return found


def _for_hand(view: SeatView, move: Lay, lays: list[Lay]) -> list[Reason]:
    rules, bone, found = view.rules, move.bone, []
    others = {lay.bone for lay in lays} - {bone}
    if not rules.is_matador(bone) and any(map(rules.is_matador, others)):
        found.append(Reason(Kind.KEEPS_MATADOR, sum(map(rules.is_matador, view.hand))))
    if others and bone.is_doublet and not rules.is_matador(bone):
        found.append(Reason(Kind.SHEDS_DOUBLET))
    if others and bone.pips > max(other.pips for other in others):
        found.append(Reason(Kind.HEAVIEST, bone.pips))
    return found


def _answers_all(view: SeatView, move: Lay) -> bool:
    left = [bone for bone in view.hand if bone != move.bone]
    ends = view.layout.lay(view.rules, move).ends
    return all(any(fits(view.rules, bone, end) for bone in left) for end in ends)


def _scorers(view: SeatView, layout: Layout) -> list[Bone]:
    """The unseen bones that would score on a layout."""
    rules = view.rules

    def scores(bone: Bone) -> bool:
        totals = (layout.lay(rules, way).total for way in ways_to_lay(rules, layout, bone))
        return any(total and total % rules.multiples == 0 for total in totals)

    return list(filter(scores, view.unseen)) if rules.multiples else []
