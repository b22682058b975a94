"""Chains to lay out, and what must hold of them on screen, judged from the squares they cover."""

from domino_desktop.engine.choices import Spinner
from domino_desktop.engine.layout import Layout
from domino_desktop.engine.legality import ways_to_lay
from domino_desktop.engine.moves import Arm, Lead
from domino_desktop.geometry.chain import arrange
from domino_desktop.geometry.places import Box

STEPS = {0: (1, 0), 90: (0, 1), 180: (-1, 0), 270: (0, -1)}


def grow(rules, rng, arms=tuple(Arm), doublets=0.2, plain=0, doublets_at_bends=False):
    """Yield (layout, move, next layout) until no bone of the set fits any of `arms`.

    `doublets` is the chance of laying one that fits. The first `plain` bones are not doublets.
    """
    layout, left = Layout(), list(rules.bones)
    rng.shuffle(left)
    while True:
        numbers = {rules.needed(end.number) for end in layout.ends if end.arm in arms}
        near = (b for b in left if not layout.laid or rules.is_matador(b) or numbers & set(b))
        moves = [move for bone in near for move in ways_to_lay(rules, layout, bone)]
        moves = [move for move in moves if isinstance(move, Lead) or move.arm in arms]
        if not moves:
            return
        want = rng.random() < doublets or (doublets_at_bends and _near_a_bend(rules, layout))
        want = want and len(layout.laid) >= plain
        move = rng.choice([move for move in moves if move.bone.is_doublet == want] or moves)
        left.remove(move.bone)
        yield layout, move, (layout := layout.lay(rules, move))


def _near_a_bend(rules, layout):
    """Whether the last bone stands in a bend, or the next on its arm would start one."""
    if not layout.laid or layout.laid[-1].arm is None:
        return False
    arrangement = arrange(rules, layout)
    last = arrangement.places[-1]
    return last.angle % 180 != 0 or arrangement.spots[layout.laid[-1].arm][1] != last.y


def halves(place):
    """The squares of the inner half and the outer half."""
    dx, dy = STEPS[place.angle]
    return Box.square((place.x - dx, place.y - dy)), Box.square((place.x + dx, place.y + dy))


def shared(one, other):
    """The width and height of what two boxes share; negative where a gap parts them."""
    return (
        min(one.right, other.right) - max(one.left, other.left),
        min(one.bottom, other.bottom) - max(one.top, other.top),
    )


def apart(one, other):
    return min(shared(one, other)) < 0


def joined(one, other):
    """Whether two boxes meet along exactly one short side's length."""
    return sorted(shared(one, other)) == [0, 2]


def face(layout, places, at, arm):
    """The part of a laid bone that the next bone on `arm` must touch."""
    laid, place = layout.laid[at], places[at]
    if laid.crosswise or (laid.spinner and arm in (Arm.UP, Arm.DOWN)):
        return place.box
    return halves(place)[laid.arm is not None or arm == Arm.RIGHT]


def check(rules, layout):
    """Each bone meets the half that it was played on and nothing else, and the spots are clear."""
    arrangement = arrange(rules, layout)
    places = arrangement.places
    boxes = [place.box for place in places]
    assert len(places) == len(layout.laid)
    tips = {Arm.LEFT: 0, Arm.RIGHT: 0, Arm.UP: layout.spinner, Arm.DOWN: layout.spinner}
    for at, laid in enumerate(layout.laid[1:], 1):
        parent, tips[laid.arm] = tips[laid.arm], at
        target = face(layout, places, parent, laid.arm)
        assert joined(boxes[at], boxes[parent])
        assert joined(boxes[at] if laid.crosswise else halves(places[at])[0], target)
        if laid.crosswise:
            # It is met in the middle of a long side.
            (x, y), place = target.centre, places[at]
            assert (y == place.y) if place.angle % 180 else (x == place.x)
        assert all(apart(boxes[at], boxes[other]) for other in range(at) if other != parent)
    assert list(arrangement.spots) == [end.arm for end in layout.ends]
    for end in layout.ends:
        square = Box.square(arrangement.spots[end.arm])
        assert joined(square, face(layout, places, end.at, end.arm))
        assert all(apart(square, box) for at, box in enumerate(boxes) if at != end.at)
        others = (spot for arm, spot in arrangement.spots.items() if arm != end.arm)
        assert all(apart(square, Box.square(spot)) for spot in others)


def check_step(rules, layout, move, after):
    """The preview is clear and true. Returns whether the move set off a re-flow."""
    old, new = arrange(rules, layout), arrange(rules, after)
    ghost = old.preview(move)
    if layout.laid:
        parent = layout.end(move.arm).at
        assert joined(ghost.box, old.places[parent].box)
        assert all(apart(ghost.box, p.box) for at, p in enumerate(old.places) if at != parent)
        if not after.laid[-1].crosswise and not move.lengthwise:
            assert halves(ghost)[0].centre == old.spots[move.arm]
    moved = new.places != (*old.places, ghost)
    assert not moved or rules.spinner is not Spinner.NONE
    return moved
