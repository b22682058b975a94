"""Which moves a seat may make, and why it may not make the others."""

from dataclasses import dataclass, field
from enum import Enum

from domino_desktop.engine.bones import Bone
from domino_desktop.engine.choices import Drawing, Hub, LeadRule, Spinner
from domino_desktop.engine.end_points import count_ends
from domino_desktop.engine.layout import End, Layout
from domino_desktop.engine.leads import best_lead
from domino_desktop.engine.moves import (
    BONELESS_MOVES,
    Draw,
    EndId,
    Lay,
    Lead,
    Move,
    Muggins,
    Partner,
    Play,
    Stop,
    as_listed,
)
from domino_desktop.engine.rules import BY_RANK, Rules
from domino_desktop.engine.turn_state import TurnState, open_doublets, open_ends

_NO_STATE = TurnState()


class Cause(Enum):
    """The values are for programmers; `text.refusals` has a player's words."""

    UNREADABLE = "that is not a move"
    MATCH_OVER = "the match is over"
    ROUND_OVER = "no round is in play"
    OUT_OF_TURN = "it is another seat's turn"
    NOT_HELD = "that bone is not in the hand"
    LEAD_FIRST = "the lead must be laid first"
    LEAD_HAS_NO_ARM = "the lead goes on no arm"
    MUST_LEAD_HIGHEST = "the highest bone must be the lead"
    MUST_LEAD_LOWEST = "the bone that gave this seat the lead must be the lead"
    ALREADY_LED = "the lead is already laid"
    ARM_NOT_OPEN = "that arm is not open"
    DOES_NOT_FIT = "that bone does not fit that end"
    FITS_NOWHERE = "that bone fits no end"
    WHICH_END = "that bone fits several ends"
    NOT_LENGTHWISE = "only a sniff that is not the lead may lie lengthwise"
    NO_DRAWING = "this game has no drawing"
    BONEYARD_EMPTY = "the boneyard is empty"
    ONLY_RESERVE = "only the reserve is left"
    NOT_IN_BONEYARD = "that bone is not in the boneyard"
    DRAW_WHILE_ABLE = "a seat that can play may not draw"
    PASS_WHILE_ABLE = "a seat that can play may not pass"
    MUST_DRAW = "a seat that can draw may not pass"
    ALREADY_DREW = "only one bone may be drawn"
    FACES_FIRST = "the doublet's bare faces must be covered first"
    DOUBLET_FIRST = "the open doublet must be covered first"
    OWN_TRAIN_FIRST = "a first turn is played on the seat's own train"
    PRIVATE_TRAIN = "that train has no marker"
    CHAIN_ENDS_BY_STOP = "a chain goes on with a bone, or ends with stop"
    NO_CHAIN_TO_STOP = "no chain is being laid"
    CANNOT_HAND_OVER = "the lead cannot be handed to a partner now"
    NOTHING_TO_CALL = "no opponent has just missed a score"
    NOTHING_TO_MISS = "that play has no points to be called"


@dataclass(frozen=True, slots=True)
class Refusal:
    cause: Cause
    bone: Bone | None = None
    """The bone that was tried or, where another must or could be played instead, that one."""
    ends: tuple[End, ...] = ()
    """The ends that the cause speaks of."""


class IllegalMoveError(ValueError):
    """A move that the rules refuse, or text that is no move."""

    def __init__(self, refusal: Refusal) -> None:
        bone = "" if refusal.bone is None else f" ({refusal.bone})"
        arms = ", ".join(end.arm for end in refusal.ends)
        super().__init__(refusal.cause.value + bone + (arms and f": {arms}"))
        self.refusal = refusal


def fits(rules: Rules, bone: Bone, end: End) -> bool:
    return rules.needed(end.number) in bone or rules.is_matador(bone)


def ways_to_lay(
    rules: Rules, layout: Layout, bone: Bone, ends: tuple[End, ...] | None = None
) -> tuple[Lay, ...]:
    """Every way in which a bone goes on those ends or, by default, on any, whoever holds it."""
    if not layout.laid:
        return (Lead(*bone),)
    is_sniff = rules.spinner is Spinner.SNIFF and layout.would_spin(rules, bone)
    turns = (bone,) if bone.is_doublet else (bone, bone[::-1])
    return tuple(
        Play(inner, outer, end.arm, lengthwise)
        for end in (layout.ends if ends is None else ends)
        if fits(rules, bone, end)
        for inner, outer in turns
        if inner == rules.needed(end.number) or rules.is_matador(bone)
        for lengthwise in ((False, True) if is_sniff else (False,))
    )


@dataclass(frozen=True, slots=True)
class Turn:
    """All that decides which moves are open to the seat whose turn it is."""

    rules: Rules
    layout: Layout
    hand: tuple[Bone, ...]
    boneyard: int
    lead_rule: LeadRule
    seat: int = 0
    state: TurnState = _NO_STATE
    open_ends: tuple[End, ...] = field(init=False)

    def __post_init__(self) -> None:
        ends = open_ends(self.rules, self.layout, self.state, self.seat)
        object.__setattr__(self, "open_ends", ends)

    @property
    def open_numbers(self) -> frozenset[int]:
        return frozenset(end.number for end in self.open_ends)

    @property
    def required_lead(self) -> Bone | None:
        if self.layout.laid or self.lead_rule not in BY_RANK or not self.rules.highest_is_set:
            return None
        return best_lead(self.lead_rule, self.hand)

    @property
    def playable(self) -> tuple[Bone, ...]:
        if not self.layout.laid:
            return tuple(bone for bone in self.hand if self.lays(bone))
        rules, ends = self.rules, self.open_ends
        return tuple(bone for bone in self.hand if any(fits(rules, bone, end) for end in ends))

    @property
    def draw_ends_turn(self) -> bool:
        """Whether a draw now would be made in place of a play."""
        return self.rules.drawing is Drawing.INSTEAD and bool(self.playable)

    def lays(self, bone: Bone) -> tuple[Lay, ...]:
        if bone not in self.hand or self.required_lead not in (None, bone):
            return ()
        return ways_to_lay(self.rules, self.layout, bone, self.open_ends)

    def legal_moves(self) -> tuple[Move, ...]:
        """In an order that does not depend on the order of the hand. A lead is listed once."""
        lays = (lay for bone in sorted(self.playable) for lay in self.lays(bone))
        return (*lays, *(move for move in BONELESS_MOVES if self.check(move) is None))

    def check(self, move: Move) -> Refusal | None:
        """Why the move is illegal, or None."""
        match move:
            case Lead() | Play():
                return self._check_lay(move) or self._check_missed(move)
            case Partner():
                return None if self._may_hand_over() else Refusal(Cause.CANNOT_HAND_OVER)
            case Muggins():
                return None if self.state.missed else Refusal(Cause.NOTHING_TO_CALL)
            case Stop():
                return self._check_stop()
        if not self.layout.laid:
            return Refusal(Cause.LEAD_FIRST)
        if self.state.chaining and self._check_stop() is None:
            return Refusal(Cause.CHAIN_ENDS_BY_STOP)
        return self._check_draw() if isinstance(move, Draw) else self._check_pass()

    def check_bone(self, bone: Bone, arm: EndId | None = None) -> Refusal | None:
        """Why the bone cannot go on that arm in any way or, with no arm, anywhere."""
        if bone not in self.hand:
            return Refusal(Cause.NOT_HELD, bone)
        if not self.layout.laid:
            if arm is not None:
                return Refusal(Cause.LEAD_HAS_NO_ARM, bone)
            lowest = self.lead_rule is not LeadRule.HIGHEST
            cause = Cause.MUST_LEAD_LOWEST if lowest else Cause.MUST_LEAD_HIGHEST
            return None if self.lays(bone) else Refusal(cause, self.required_lead)
        if arm is None:
            if self.lays(bone):
                return None
            closed = next((end for end in self.layout.ends if fits(self.rules, bone, end)), None)
            if closed is not None:
                return self._closed(bone, closed)
            return Refusal(Cause.FITS_NOWHERE, bone, self.open_ends)
        end = self.layout.end(arm)
        if end is None:
            return Refusal(Cause.ARM_NOT_OPEN, bone, self.open_ends)
        if end not in self.open_ends:
            return self._closed(bone, end)
        return None if fits(self.rules, bone, end) else Refusal(Cause.DOES_NOT_FIT, bone, (end,))

    def _closed(self, bone: Bone, end: End) -> Refusal:
        """Why an end that exists is not open to this seat."""
        if self.rules.hub is not Hub.TRAINS:
            return Refusal(Cause.FACES_FIRST, bone, self.open_ends)
        if self.seat in self.state.first_turns:
            return Refusal(Cause.OWN_TRAIN_FIRST, bone, self.open_ends)
        if open_doublets(self.rules, self.layout):
            return Refusal(Cause.DOUBLET_FIRST, bone, self.open_ends)
        return Refusal(Cause.PRIVATE_TRAIN, bone, (end,))

    def _check_lay(self, move: Lay) -> Refusal | None:
        bone = move.bone
        if isinstance(move, Lead):
            return Refusal(Cause.ALREADY_LED, bone) if self.layout.laid else self.check_bone(bone)
        refusal = self.check_bone(bone, move.arm)
        if refusal is not None or as_listed(move) in self.lays(bone):
            return refusal
        if move.lengthwise:
            return Refusal(Cause.NOT_LENGTHWISE, bone)
        ends = tuple(end for end in self.layout.ends if end.arm == move.arm)
        return Refusal(Cause.DOES_NOT_FIT, bone, ends)

    def _check_missed(self, move: Lay) -> Refusal | None:
        if not move.missed:
            return None
        count = count_ends(self.rules, self.layout.lay(self.rules, move))
        if self.rules.claiming and count and count.points:
            return None
        return Refusal(Cause.NOTHING_TO_MISS, move.bone)

    def _may_hand_over(self) -> bool:
        offered = self.rules.partner_may_lead and self.rules.partners
        is_free_lead = not self.layout.laid and self.lead_rule not in BY_RANK
        return offered and is_free_lead and not self.state.handed_over

    def _check_stop(self) -> Refusal | None:
        if not self.state.chaining:
            return Refusal(Cause.NO_CHAIN_TO_STOP)
        if self.open_ends[0] in open_doublets(self.rules, self.layout):
            return Refusal(Cause.DOUBLET_FIRST, None, self.open_ends)
        return None

    def _check_draw(self) -> Refusal | None:
        rules, drawing = self.rules, self.rules.drawing
        if drawing is Drawing.NONE:
            return Refusal(Cause.NO_DRAWING)
        if not rules.drawable(self.boneyard):
            return Refusal(Cause.ONLY_RESERVE if self.boneyard else Cause.BONEYARD_EMPTY)
        if drawing is Drawing.FREE or (drawing is Drawing.INSTEAD and not self.state.drawn):
            return None
        for bone in self.playable:
            if not (drawing is Drawing.SPARE and rules.is_matador(bone)):
                return Refusal(Cause.DRAW_WHILE_ABLE, bone)
        return Refusal(Cause.ALREADY_DREW) if drawing is Drawing.ONE and self.state.drawn else None

    def _check_pass(self) -> Refusal | None:
        if playable := self.playable:
            return Refusal(Cause.PASS_WHILE_ABLE, playable[0])
        return None if self._check_draw() else Refusal(Cause.MUST_DRAW)
