"""A second solver of logic boards, written plainly, and the checks that hold ours to it.

It shares nothing with the product but the board's own types.
"""

from domino_desktop.logic.board import Placement
from domino_desktop.logic.hints import hint_for


def all_layouts(board, most=None):
    """Every way to cover the board, with each bone either way round, up to `most` of them."""
    region_of = {square: region for region in board.regions for square in region.squares}
    shown, laid, found = {}, [], []

    def may_hold(square):
        squares, rule, number = region_of[square]
        numbers = [shown[each] for each in squares if each in shown]
        least, greatest = sum(numbers), sum(numbers) + 6 * (len(squares) - len(numbers))
        if rule == "sum":
            return least <= number <= greatest
        if rule == "less":
            return least < number
        if rule == "more":
            return greatest > number
        if rule == "same":
            return len(set(numbers)) == 1
        return rule == "any" or len(set(numbers)) == len(numbers)

    def fitting(bones, ways):
        for way in ways:
            bone, high, low = way
            if bone in bones and high not in shown and low not in shown:
                shown[high], shown[low] = bone
                fits = may_hold(high) and may_hold(low)
                del shown[high], shown[low]
                if fits:
                    yield way

    def cover(bones, ways):
        if not bones:
            found.append(frozenset(laid))
            return
        ways = list(fitting(bones, ways))
        needs = {each: [] for each in (*region_of, *map(str, bones)) if each not in shown}
        for way in ways:
            for need in (str(way.bone), way.high, way.low):
                needs[need].append(way)
        for way in min(needs.values(), key=len):
            if len(found) != most:
                shown[way.high], shown[way.low] = way.bone
                laid.append(way)
                cover(bones - {way.bone}, ways)
                laid.pop()
                del shown[way.high], shown[way.low]

    cover(
        set(board.bones),
        [
            Placement(bone, high, low)
            for bone in board.bones
            for high in region_of
            for low in region_of
            if abs(high[0] - low[0]) + abs(high[1] - low[1]) == 1
            and (bone.high != bone.low or high < low)
        ],
    )
    return found


def places(layout):
    """What two solutions share if they are the same."""
    return frozenset((bone, frozenset((high, low))) for bone, high, low in layout)


def tidy(placement):
    """A doublet is listed one way round."""
    bone, high, low = placement
    return Placement(bone, low, high) if bone.high == bone.low and low < high else placement


def check_puzzle(puzzle, chance):
    """It has one solution, and every hint is true, whatever the player lays in between.

    Gives the number of hints that it checked.
    """
    board, layouts = puzzle.board, all_layouts(puzzle.board)
    assert {places(each) for each in layouts} == {places(puzzle.solution)}
    assert frozenset(map(tidy, puzzle.solution)) in layouts
    laid, hints = [], 0
    while frozenset(map(tidy, laid)) not in layouts:
        hint = hint_for(board, puzzle.solution, laid)
        check_hint(hint, laid, layouts)
        hints += 1
        laid = [each for each in laid if each.bone != hint.bone] + [hint.place] * bool(hint.place)
        if hints < len(board.bones) and chance.random() < 0.4:
            laid += _own_move(board, laid, chance.choice(layouts), chance)
    return hints


def _own_move(board, laid, layout, chance):
    """A right bone out of order, a right one turned round, or any bone anywhere."""
    covered = {square for each in laid for square in each[1:]}
    left = [bone for bone in board.bones if all(bone != each.bone for each in laid)]
    free = sorted(each for each in layout if not covered & {each.high, each.low})
    if not free:
        return []
    bone, high, low = chance.choice(free)
    right, other = Placement(bone, high, low), Placement(chance.choice(left), high, low)
    move = chance.choice([right, right, right.turned(), other])
    return [move] if move.bone in left else []


def check_hint(hint, laid, layouts):
    mine = set(map(tidy, laid))
    agreeing = [layout for layout in layouts if mine <= layout]
    assert hint.is_correction == (not agreeing)
    assert hint.nudge and all(hint.reasons)
    if hint.is_correction:
        (wrong,) = (each for each in mine if each.bone == hint.bone)
        assert not any(wrong in layout for layout in layouts)
        turnable = any(tidy(wrong.turned()) in layout for layout in layouts)
        assert hint.place == (wrong.turned() if turnable else None)
        return
    assert hint.bone not in {each.bone for each in laid}
    assert any(tidy(hint.place) in layout for layout in agreeing)
    pencil = hint.pencil
    for layout in agreeing:
        pairs = {squares for _bone, squares in places(layout)}
        shown = {
            square: n for bone, *squares in layout for square, n in zip(squares, bone, strict=True)
        }
        assert places([hint.place]) <= places(layout)
        assert all(frozenset(pair) in pairs for pair in pencil.pairs)
        assert not any(frozenset(wall) in pairs for wall in pencil.walls)
        assert all(shown[square] in numbers for square, numbers in pencil.numbers.items())
        assert not any(tidy(each) in layout for each in pencil.supposed[:1])
