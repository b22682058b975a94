"""Makes symmetrical shapes for boards, with holes, necks and islands, and tiles them."""

from collections.abc import Callable

from domino_desktop.logic.board import Square, neighbours, parts_of
from domino_desktop.logic.chance import Chance

Tiling = list[tuple[Square, Square]]

_PIECES = (
    ((0, 0), (0, 1)),
    ((0, 0), (1, 0)),
    ((0, 0), (0, 1), (1, 0), (1, 1)),
    ((0, 0), (0, 1), (1, 0), (1, 1)),
)
_FRAMES = (
    (5, ((3, 3), (3, 4), (3, 5), (4, 4))),
    (7, ((3, 6), (4, 4), (4, 5), (4, 6), (5, 5))),
    (10, ((4, 6), (4, 7), (5, 5), (5, 6), (5, 7))),
    (13, ((5, 6), (5, 7), (5, 8), (6, 6), (6, 7))),
    (16, ((5, 8), (5, 9), (6, 7), (6, 8), (6, 9))),
)
"""The rows and columns that a shape of up to so many bones may take. Screens are wide."""


def tiled_shape(chance: Chance, bones: int) -> Tiling:
    """A shape of twice that many squares, as the pairs of one of its tilings."""
    frames = next(frames for most, frames in _FRAMES if bones <= most)
    while True:
        squares = _grown(chance, bones, *chance.pick(frames))
        if len(squares) == 2 * bones and _is_pleasing(squares):
            top, left = (min(each) for each in zip(*squares, strict=True))
            moved = sorted((row - top, column - left) for row, column in squares)
            if tiling := _tiling(chance, moved):
                return tiling


def _grown(chance: Chance, bones: int, rows: int, columns: int) -> set[Square]:
    """Adds small pieces, each with its images in a mirror or under a half turn."""
    images: Callable[[int, int], set[Square]] = chance.pick(
        (
            lambda row, column: {(row, columns - 1 - column)},
            lambda row, column: {(row, columns - 1 - column)},
            lambda row, column: {(row, columns - 1 - column)},
            lambda row, column: {(rows - 1 - row, columns - 1 - column)},
            lambda row, column: {(rows - 1 - row, column)},
        )
    )
    squares: set[Square] = set()
    for _ in range(8 * bones):
        piece = chance.pick(_PIECES)
        top, left = chance.below(rows - piece[-1][0]), chance.below(columns - piece[-1][1])
        placed = {(top + row, left + column) for row, column in piece}
        touches = any(each in squares for square in placed for each in neighbours(square))
        if placed & squares or (squares and not touches and not chance.happens(8)):
            continue
        grown = squares.union(placed, *(images(*square) for square in placed))
        if len(grown) <= 2 * bones and len(grown) % 2 == 0:
            squares = grown
        if len(squares) == 2 * bones:
            break
    return squares


def _is_pleasing(squares: set[Square]) -> bool:
    """Neither a slab nor a thicket, with no crumbs, and no squares that meet at a corner alone."""
    touching = [sum(each in squares for each in neighbours(square)) for square in squares]
    parts = parts_of(squares)
    rows, columns = (max(each) - min(each) + 1 for each in zip(*squares, strict=True))
    pinched = any(
        (row + 1, column + side) in squares
        and (row + 1, column) not in squares
        and (row, column + side) not in squares
        for row, column in squares
        for side in (-1, 1)
    )
    return (
        not pinched
        and rows <= columns + 1
        and 55 * rows * columns <= 100 * len(squares) <= 90 * rows * columns
        and touching.count(1) <= 4
        and touching.count(4) * 4 <= len(squares)
        and len(parts) <= (1 if len(squares) < 12 else 3)
        and min(map(len, parts)) >= 4
    )


def _tiling(chance: Chance, squares: list[Square]) -> Tiling | None:
    if not squares:
        return []
    first, *rest = squares
    for other in chance.shuffled(neighbours(first)[:2]):
        if other in rest:
            tiling = _tiling(chance, [square for square in rest if square != other])
            if tiling is not None:
                return [(first, other), *tiling]
    return None
