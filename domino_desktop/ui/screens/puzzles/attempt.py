"""How far a player has got with one puzzle, and the words for that."""

from collections.abc import Sequence
from dataclasses import dataclass

from domino_desktop.coach.puzzles.practice import MOST_STARS, PosedPuzzle, stars_for
from domino_desktop.coach.puzzles.puzzle import kind_name
from domino_desktop.engine.moves import Lay, Move
from domino_desktop.text import _, ngettext
from domino_desktop.ui.widgets.basic import LabelRole


@dataclass(frozen=True, slots=True)
class Attempt:
    posed: PosedPuzzle
    missed: bool = False
    """A wrong answer was given, or the right one was shown."""
    last: Move | int | None = None
    """The latest answer."""
    shown: bool = False

    @property
    def stars(self) -> int:
        return 0 if self.missed or not self.is_over else stars_for(self.posed.earlier_tries)

    @property
    def is_over(self) -> bool:
        return self.last is not None and self.posed.puzzle.is_solved_by(self.last)

    @property
    def laid(self) -> Lay | None:
        """The right answer, once it is given, if it lays a bone."""
        return self.last if self.is_over and isinstance(self.last, Lay) else None


def origin_words(posed: PosedPuzzle) -> str:
    if posed.earlier_tries:
        return _("One that you missed before")
    if posed.is_own_blunder:
        return _("From one of your own matches")
    level = _("Level {number}").format(number=posed.puzzle.level)
    return f"{kind_name(posed.puzzle.kind)} · {level}"


def verdict_of(attempt: Attempt) -> tuple[str, LabelRole]:
    if not attempt.is_over:
        return _("Not quite. Try again."), "bad"
    if attempt.shown:
        return _("Here is the answer. This puzzle will come back."), "muted"
    if attempt.missed:
        return _("That’s it. This puzzle will come back for its stars."), "good"
    return f"{_('That’s it!')}  {star_row(attempt.stars)}", "good"


def star_row(stars: int) -> str:
    return "★" * stars + "☆" * (MOST_STARS - stars)


def ending_words(stars: Sequence[int]) -> tuple[str, str]:
    """A heading and a sentence, from what each puzzle of a finished set earned."""
    clean, count = sum(map(bool, stars)), len(stars)
    if clean == count:
        return _("A perfect set!"), _("You solved every one at the first try.")
    heading = _("Well played!") if 2 * clean > count else _("The set is done")
    pattern = _("You solved {clean} of {count} at the first try. What you missed will come back.")
    return heading, pattern.format(clean=clean, count=count)


def stars_words(count: int) -> str:
    return ngettext("{count} star", "{count} stars", count).format(count=count)


def spoken(heading: str) -> str:
    """With its stars in words."""
    stars = heading.count("★")
    return f"{heading.rstrip('★☆ ')} {stars_words(stars)}." if stars else heading
