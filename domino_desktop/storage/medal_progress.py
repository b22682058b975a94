"""A medal of the club. It stays when the match that won it is deleted."""

from dataclasses import dataclass, replace
from typing import Self

from domino_desktop.storage.progress import Progress


@dataclass(frozen=True, slots=True)
class MedalProgress(Progress):
    """Its item is the id of a challenge."""

    match_id: str = ""
    when: float = 0.0
    """When it was first won, in seconds since 1970."""

    def joined(self, other: Self) -> Self:
        first = min(self, other, key=lambda each: (each.when, each.match_id))
        return replace(first, profile=self.profile)
