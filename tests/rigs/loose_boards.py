"""Logic boards as other people make them: rules read off a random layout, and never checked."""

import random

from domino_desktop.engine.bones import full_set
from domino_desktop.logic.board import Board, Region, Rule, neighbours


def loose_board(seed, bones, regions_per_bone=1.0, *, spoilt=False):
    """It has a solution, and often several. A spoilt one has a bone swapped, and may have none."""
    chance = random.Random(seed)
    *chosen, spare = chance.sample(full_set(6), bones + 1)
    halves = _layout(chance, chosen)
    groups = [[square] for square in sorted(halves)]
    for alike in (True, False):
        pairs = [(a, b) for a in sorted(halves) for b in neighbours(a)[:2] if b in halves]
        chance.shuffle(pairs)
        for a, b in pairs:
            one, other = (next(each for each in groups if square in each) for square in (a, b))
            wanted = halves[a] == halves[b] and chance.random() < 0.7 if alike else True
            if wanted and one is not other and len(groups) > bones * regions_per_bone:
                one += other
                groups.remove(other)
    regions = tuple(_region(chance, group, [halves[each] for each in group]) for group in groups)
    return Board((spare, *chosen[1:]) if spoilt else tuple(chosen), regions)


def _layout(chance, bones):
    halves, left = {}, list(bones)
    free = [(0, 0)]
    while left:
        one = chance.choice(free)
        others = [each for each in neighbours(one) if each not in halves]
        if others:
            near = [halves[each] for each in neighbours(one) if each in halves]
            ways = [way for bone in left for way in (bone, bone[::-1])]
            matching = [way for way in ways if way[0] in near and chance.random() < 0.3]
            way = chance.choice(matching or ways)
            left.remove(tuple(sorted(way, reverse=True)))
            halves[one], halves[chance.choice(others)] = way
            free = [each for at in halves for each in neighbours(at) if each not in halves]
    top, side = (min(each) for each in zip(*halves, strict=True))
    return {(row - top, column - side): n for (row, column), n in halves.items()}


def _region(chance, squares, shown):
    squares, draw = tuple(squares), chance.random()
    if len(shown) > 1 and len(set(shown)) == 1 and draw < 0.85:
        return Region(squares, Rule.SAME)
    if len(shown) > 2 and len(set(shown)) == len(shown) and draw < 0.25:
        return Region(squares, Rule.DIFFERENT)
    if chance.random() < (0.38 if len(shown) == 1 else 0.08):
        return Region(squares, Rule.ANY)
    if chance.random() < 0.8:
        return Region(squares, Rule.SUM, sum(shown))
    slack = chance.randint(1, 3)
    if sum(shown) > 3 * len(shown):
        return Region(squares, Rule.MORE, sum(shown) - slack)
    return Region(squares, Rule.LESS, sum(shown) + slack)
