"""The bonuses for a last bone and for a pass."""

from collections.abc import Iterator

from domino_desktop.engine.awards import Award, AwardCause
from domino_desktop.engine.blocks import DOUBLE_BLANK
from domino_desktop.engine.bones import Bone
from domino_desktop.engine.layout import Layout
from domino_desktop.engine.rules import Rules
from domino_desktop.engine.turn_state import TurnState

EARLY_ROUND_BONUSES = (100, 75, 50, 25)


def spans_both_ends(before: Layout, bone: Bone) -> bool:
    """Whether the bone's two halves are the two ends. Unless it is a doublet, that is a capicua."""
    return sorted((end.number for end in before.ends), reverse=True) == list(bone)


def last_bone_points(before: Layout, bone: Bone) -> int:
    """What going out is worth where it goes by the last bone."""
    if spans_both_ends(before, bone):
        return 4 if bone.is_doublet else 3
    return 2 if bone.is_doublet else 1


def going_out_bonuses(
    rules: Rules, side: int, before: Layout, bone: Bone, round_number: int
) -> Iterator[Award]:
    if rules.capicua and not bone.is_doublet and spans_both_ends(before, bone):
        yield Award(side, rules.capicua, AwardCause.CAPICUA)
    if rules.chuchazo and bone == DOUBLE_BLANK:
        yield Award(side, rules.chuchazo, AwardCause.CHUCHAZO)
    if rules.early_rounds and round_number <= len(EARLY_ROUND_BONUSES):
        yield Award(side, EARLY_ROUND_BONUSES[round_number - 1], AwardCause.EARLY_ROUND)


def pass_bonuses(
    rules: Rules, layout: Layout, state: TurnState, following: int, *, it_can_play: bool
) -> Iterator[Award]:
    """For a pass made in that state, which brings the turn to the `following` seat."""
    if state.last_to_lay is None:
        return
    side = rules.side_of(state.last_to_lay)
    if rules.lead_pass and state.just_led and it_can_play:
        terms = (rules.lead_pass,) * (1 if layout.laid[0].bone.is_doublet else 2)
        yield Award(side, sum(terms), AwardCause.LEAD_PASS, terms)
    if rules.all_pass and following == state.last_to_lay:
        yield Award(side, rules.all_pass, AwardCause.ALL_PASS)
