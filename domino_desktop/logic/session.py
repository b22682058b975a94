"""Which logic board a player is at, among the daily ones and the endless ones of each level."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from domino_desktop.logic import first_board
from domino_desktop.logic.attempt import DAILY_LEVELS, Attempt, Origin, resumed
from domino_desktop.storage.progress import BoardInPlay, SolvedBoard


@dataclass
class Session:
    daily: bool = False
    level: int = 1
    profile: str | None = None
    """Whose boards these are, once they have been read."""
    solved: set[str] = field(default_factory=set)
    """As `Origin.item` has them."""
    _attempts: dict[str, Attempt] = field(default_factory=dict)
    _saved: float = 0.0

    def read(
        self, profile: str, in_play: Sequence[BoardInPlay], solved: Sequence[SolvedBoard]
    ) -> Attempt | None:
        """Takes in what is stored. Gives the board to go on with, if one is under way."""
        is_same_player, self.profile = profile == self.profile, profile
        known, self._attempts = self._attempts if is_same_player else {}, {}
        self.solved = {each.item for each in solved}
        self._saved = max((each.when for each in in_play), default=0)
        last = None
        for stored in filter(None, map(resumed, sorted(in_play, key=lambda each: each.when))):
            # The one in memory has the undo and redo.
            mine = known.get(stored.origin.shelf, stored)
            last = mine if (mine.origin, mine.laid) == (stored.origin, stored.laid) else stored
            self._attempts[last.origin.shelf] = last
        if last is None:
            return None if solved else first_board.first_attempt()
        if is_same_player:
            return self._attempts.get(self._shelf)
        if not last.is_solved and (last.origin.day == date.today() or not self.daily):
            return last
        self.level = last.origin.level
        self.choose_kind(daily=self.daily)
        return None

    def choose_kind(self, *, daily: bool) -> None:
        self.daily = daily
        if daily:
            self.level = (self.unsolved_dailies or DAILY_LEVELS)[0]

    @property
    def unsolved_dailies(self) -> list[int]:
        today = date.today()
        return [each for each in DAILY_LEVELS if Origin.daily(each, today).item not in self.solved]

    @property
    def kept(self) -> Attempt | None:
        """The board of the chosen kind and level, unless it is time for a new one."""
        attempt = self._attempts.get(self._shelf)
        if attempt and (
            attempt.origin.day == date.today() if self.daily else not attempt.is_solved
        ):
            return attempt
        return None

    def keep(self, attempt: Attempt) -> list[BoardInPlay | SolvedBoard]:
        """Gives the entries to store. Each is later than the last, whatever the clock does."""
        self.daily, self.level = bool(attempt.origin.day), attempt.origin.level
        self._attempts[attempt.origin.shelf] = attempt
        self.solved.update([attempt.origin.item] * attempt.is_solved)
        self._saved = max(time.time(), self._saved + 0.001)
        return attempt.entries(self.profile or "", self._saved)

    @property
    def _shelf(self) -> str:
        daily = Origin.daily(self.level, date.today())
        return (daily if self.daily else Origin(self.level, "")).shelf
