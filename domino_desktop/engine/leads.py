"""Which bone gives its holder the lead."""

from collections.abc import Iterable

from domino_desktop.engine.bones import Bone
from domino_desktop.engine.choices import LeadRule


def lead_rank(rule: LeadRule, bone: Bone) -> tuple[int, ...]:
    """Under a rule that goes by rank, the holder of the bone with the greatest rank leads."""
    counts_up = rule is LeadRule.LOWEST_DOUBLET or (rule is LeadRule.LOWEST and bone.high)
    if counts_up and bone.is_doublet:
        return 2, -bone.high
    return bone.rank


def best_lead(rule: LeadRule, bones: Iterable[Bone]) -> Bone:
    return max(bones, key=lambda bone: lead_rank(rule, bone))
