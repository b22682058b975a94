"""Spreads independent pieces of work over the processor's cores.

The kernel frees Python's lock, so threads are enough. Each piece has its own arrays and random
numbers, so no answer depends on how many cores there are, or on which finishes first.
"""

import os
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from functools import cache
from typing import TypeVar

T = TypeVar("T")

CORES = min(8, os.cpu_count() or 1)
"""With more threads than eight, they would only queue for Python's lock."""
_SLICE_SECONDS = 0.03
_this_thread = threading.local()
_MOTION_SECONDS = 0.05
"""A few frames."""
_alone_until = 0.0


def make_way_for_frames() -> None:
    """For a moment work stays on one thread, since more would keep the window from its frames."""
    global _alone_until
    _alone_until = time.perf_counter() + _MOTION_SECONDS


@cache
def _pool(_process: int) -> ThreadPoolExecutor:
    """One for each process, since a fork has none of its parent's threads."""
    return ThreadPoolExecutor(max(1, CORES - 1), "search")


def finish_together(
    jobs: Sequence[Generator[object, None, T]],
) -> Generator[float, None, list[T]]:
    """Runs the jobs side by side, and gives their results in order. Yields the share done.

    No thread works between two slices, so the caller can pause or drop this like any other job.
    """
    waiting, results = deque(enumerate(jobs)), dict[int, T]()

    def work() -> None:
        while time.perf_counter() < until:
            try:
                index, job = waiting.popleft()
            except IndexError:
                return
            try:
                next(job)
                waiting.appendleft((index, job))
            except StopIteration as stop:
                results[index] = stop.value

    while waiting:
        until = time.perf_counter() + _SLICE_SECONDS
        _on_threads(work, len(waiting))
        yield len(results) / len(jobs)
    return [results[index] for index in range(len(jobs))]


def call_together(calls: Sequence[Callable[[], object]]) -> None:
    """Returns when all of the calls have been made."""
    waiting = iter(calls)

    def work() -> None:
        for call in waiting:
            call()

    _on_threads(work, len(calls))


def _on_threads(work: Callable[[], None], most: int) -> None:
    """This thread takes part. Work that is itself one of several pieces stays on its thread."""

    def take_part() -> None:
        _this_thread.is_sharing = True
        try:
            work()
        finally:
            _this_thread.is_sharing = False

    is_alone = min(CORES, most) < 2 or time.perf_counter() < _alone_until
    if is_alone or getattr(_this_thread, "is_sharing", False):
        work()
        return
    others = [_pool(os.getpid()).submit(take_part) for _ in range(min(CORES, most) - 1)]
    try:
        take_part()
    finally:
        wait(others)
    for each in others:
        each.result()
