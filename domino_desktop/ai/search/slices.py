"""Long work runs as a generator, which its caller can drop between any two slices."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")


def finish(work: Generator[object, None, T]) -> T:
    """Runs every slice, and gives the result."""
    while True:
        try:
            next(work)
        except StopIteration as stop:
            result: T = stop.value
            return result


def as_part(
    work: Generator[float, None, T], first: float, last: float
) -> Generator[float, None, T]:
    """For work that yields its share done, and is that stretch of a longer job."""
    while True:
        try:
            yield first + (last - first) * next(work)
        except StopIteration as stop:
            result: T = stop.value
            return result
