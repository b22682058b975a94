"""Which moves a seat may make, and why it may not make the others."""

from dataclasses import dataclass
from enum import Enum

from domino_desktop.engine.bones import Bone
from domino_desktop.engine.layout import End, Layout
from domino_desktop.engine.moves import Arm, Draw, Lay, Lead, Move, Pass, Play
from domino_desktop.engine.rules import Drawing, LeadRule, Rules, Spinner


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


def ways_to_lay(rules: Rules, layout: Layout, bone: Bone) -> tuple[Lay, ...]:
    """Every way in which a bone goes on a layout, whoever holds it."""
    if not layout.laid:
        return (Lead(*bone),)
    is_sniff = rules.spinner is Spinner.SNIFF and layout.would_spin(rules, bone)
    turns = (bone,) if bone.is_doublet else (bone, bone[::-1])
    return tuple(
        Play(inner, outer, end.arm, lengthwise)
        for end in layout.ends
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

    @property
    def required_lead(self) -> Bone | None:
        if self.layout.laid or self.lead_rule is not LeadRule.HIGHEST:
            return None
        return max(self.hand, key=lambda bone: bone.rank) if self.rules.highest_is_set else None

    def lays(self, bone: Bone) -> tuple[Lay, ...]:
        if bone not in self.hand or self.required_lead not in (None, bone):
            return ()
        return ways_to_lay(self.rules, self.layout, bone)

    def legal_moves(self) -> tuple[Move, ...]:
        """In an order that does not depend on the order of the hand. A lead is listed once."""
        lays = (lay for bone in sorted(self.hand) for lay in self.lays(bone))
        return (*lays, *(move for move in (Draw(), Pass()) if self.check(move) is None))

    def check(self, move: Move) -> Refusal | None:
        """Why the move is illegal, or None."""
        if isinstance(move, Lead | Play):
            return self._check_lay(move)
        if not self.layout.laid:
            return Refusal(Cause.LEAD_FIRST)
        playable = next((bone for bone in self.hand if self.lays(bone)), None)
        can_draw = self.rules.drawable(self.boneyard) > 0
        if isinstance(move, Pass):
            if playable is not None:
                return Refusal(Cause.PASS_WHILE_ABLE, playable)
            return Refusal(Cause.MUST_DRAW) if can_draw else None
        if self.rules.drawing is Drawing.NONE:
            return Refusal(Cause.NO_DRAWING)
        if not can_draw:
            return Refusal(Cause.ONLY_RESERVE if self.boneyard else Cause.BONEYARD_EMPTY)
        if playable is not None and self.rules.drawing is Drawing.FORCED:
            return Refusal(Cause.DRAW_WHILE_ABLE, playable)
        return None

    def check_bone(self, bone: Bone, arm: Arm | None = None) -> Refusal | None:
        """Why the bone cannot go on that arm in any way or, with no arm, anywhere."""
        if bone not in self.hand:
            return Refusal(Cause.NOT_HELD, bone)
        if not self.layout.laid:
            if arm is not None:
                return Refusal(Cause.LEAD_HAS_NO_ARM, bone)
            return None if self.lays(bone) else Refusal(Cause.MUST_LEAD_HIGHEST, self.required_lead)
        if arm is None:
            return None if self.lays(bone) else Refusal(Cause.FITS_NOWHERE, bone, self.layout.ends)
        end = self.layout.end(arm)
        if end is None:
            return Refusal(Cause.ARM_NOT_OPEN, bone, self.layout.ends)
        return None if fits(self.rules, bone, end) else Refusal(Cause.DOES_NOT_FIT, bone, (end,))

    def _check_lay(self, move: Lay) -> Refusal | None:
        bone = move.bone
        if isinstance(move, Lead):
            return Refusal(Cause.ALREADY_LED, bone) if self.layout.laid else self.check_bone(bone)
        refusal = self.check_bone(bone, move.arm)
        if refusal is not None or move in self.lays(bone):
            return refusal
        if move.lengthwise:
            return Refusal(Cause.NOT_LENGTHWISE, bone)
        ends = tuple(end for end in self.layout.ends if end.arm is move.arm)
        return Refusal(Cause.DOES_NOT_FIT, bone, ends)
