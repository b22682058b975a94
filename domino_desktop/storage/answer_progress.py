"""Every answer that a profile has given to the questions of lesson packs."""

from dataclasses import dataclass
from typing import Self

from domino_desktop.storage.progress import Progress


@dataclass(frozen=True, slots=True)
class AnswerProgress(Progress):
    """One answer, with an item of its own, so that answers from two laptops add up."""

    step: str = ""
    given: str = ""
    when: float = 0.0
    """In seconds since 1970."""

    def joined(self, other: Self) -> Self:
        return self
