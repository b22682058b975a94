"""The match's goal: whether it is over, and who has won."""

from collections.abc import Sequence
from dataclasses import dataclass

from domino_desktop.engine.rules import Rules


@dataclass(frozen=True, slots=True)
class Standing:
    over: bool
    leaders: tuple[int, ...]
    """The sides with the best score."""
    low_wins: bool

    @property
    def winners(self) -> tuple[int, ...]:
        """None until the match is over, and several if it is shared."""
        return self.leaders if self.over else ()

    @property
    def winner(self) -> int | None:
        """The one side that won, if there is just one."""
        return self.winners[0] if len(self.winners) == 1 else None


def target_reached(rules: Rules, scores: Sequence[int]) -> bool:
    return not rules.has_hub and max(scores) >= rules.target


def standing(rules: Rules, scores: Sequence[int], rounds_finished: int) -> Standing:
    over = 0 < rules.rounds <= rounds_finished or target_reached(rules, scores)
    best = min(scores) if rules.low_wins else max(scores)
    leaders = tuple(side for side, score in enumerate(scores) if score == best)
    return Standing(over, leaders, rules.low_wins)
