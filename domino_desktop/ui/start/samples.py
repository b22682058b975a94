"""A few bones that show what sets a game apart, worked out from its rules."""

from functools import cache

from domino_desktop.engine.layout import Layout
from domino_desktop.engine.legality import ways_to_lay
from domino_desktop.engine.moves import Lay, Lead
from domino_desktop.engine.rules import Drawing, Rules, Spinner


@cache
def sample_layout(rules: Rules) -> Layout:
    """A led doublet with a bone on each of its ends. Where the ends score, these do."""
    spins = rules.spinner is not Spinner.NONE
    number = rules.multiples or (6, 4, 2)[(rules.drawing is Drawing.NONE) + rules.partners]
    layout = Layout().lay(rules, Lead(number, number))
    count = 4 if rules.spinner is Spinner.SNIFF else 3 if spins else 2
    for placed in range(count):
        used = {laid.bone for laid in layout.laid}
        bare = [end.arm for end in layout.ends if end.at == 0]
        ways: list[Lay] = [
            way
            for bone in reversed(rules.bones)
            if bone not in used and bone.low and not bone.is_doublet and not rules.is_matador(bone)
            for way in ways_to_lay(rules, layout, bone)
            if getattr(way, "arm", None) is bare[0]
        ]
        step = rules.multiples if placed == count - 1 and rules.multiples else 1
        after = [layout.lay(rules, way) for way in ways]
        layout = next((each for each in after if each.total % step == 0), after[0])
    return layout
