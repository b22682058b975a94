"""Random choices that a seed fixes on every machine and in every version of Python."""

import hashlib
from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """Of `Random`, only `random()` is promised never to change, so all else is built on that."""

    def __init__(self, seed: str) -> None:
        self._random = Random(int.from_bytes(hashlib.sha256(seed.encode()).digest())).random

    def below(self, limit: int) -> int:
        return int(self._random() * limit)

    def happens(self, per_cent: int) -> bool:
        return self.below(100) < per_cent

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random())
