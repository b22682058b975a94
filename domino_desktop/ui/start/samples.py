"""A few bones that show what sets a game apart, worked out from its rules."""

from collections.abc import Iterator
from functools import cache

from domino_desktop.engine.layout import Layout
from domino_desktop.engine.legality import ways_to_lay
from domino_desktop.engine.moves import Lead, Play
from domino_desktop.engine.rules import Drawing, Rules, Spinner


@cache
def sample_layout(rules: Rules) -> Layout:
    """A led doublet with a bone on each of its ends. Where the ends score, these do."""
    number = rules.multiples or (6, 4, 2)[(rules.drawing is Drawing.NONE) + rules.partners]
    count = {Spinner.NONE: 2, Spinner.SIDES_FIRST: 3, Spinner.SNIFF: 4}[rules.spinner]
    layouts = _grown(rules, Layout().lay(rules, Lead(number, number)), count)
    return next(each for each in layouts if each.total % (rules.multiples or 1) == 0)


def _grown(rules: Rules, layout: Layout, count: int) -> Iterator[Layout]:
    """Every way to put so many ordinary bones against the lead, the heaviest first."""
    if not count:
        yield layout
        return
    used = {laid.bone for laid in layout.laid}
    arm = next(end.arm for end in layout.ends if end.at == 0)
    for bone in reversed(rules.bones):
        if bone not in used and bone.low and not bone.is_doublet and not rules.is_matador(bone):
            for way in ways_to_lay(rules, layout, bone):
                if isinstance(way, Play) and way.arm is arm:
                    yield from _grown(rules, layout.lay(rules, way), count - 1)
