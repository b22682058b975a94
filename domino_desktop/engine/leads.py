"""Which bone gives its holder the lead."""

from collections.abc import Iterable

from domino_desktop.engine.bones import Bone
from domino_desktop.engine.choices import LeadRule


def lead_rank(rule: LeadRule, bone: Bone) -> tuple[int, ...]:
    """Under a rule that goes by rank, the holder of the bone with the greatest rank leads."""
    if rule is LeadRule.LOWEST and bone.is_doublet and bone.high:
        return 2, -bone.high
    return bone.rank


def best_lead(rule: LeadRule, bones: Iterable[Bone]) -> Bone:
    return max(bones, key=lambda bone: lead_rank(rule, bone))
