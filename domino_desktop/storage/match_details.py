"""What is kept with a match beside its record."""

from dataclasses import dataclass, fields, replace


@dataclass(frozen=True, slots=True)
class IdeaTally:
    """How often a seat used one of the coach's ideas in a match, and missed it."""

    seat: int
    idea: str
    used: int
    missed: int


@dataclass(frozen=True, slots=True)
class MatchDetails:
    """The names of the fields are stored. A new one needs a default, and no new version."""

    unrated: bool = False
    """It was not dealt here, so it brings no rating, no feat and no daily result."""
    keeps_names: bool = False
    """Its record names someone else in a seat that a profile here took over."""
    accuracy: tuple[float | None, ...] = ()
    """As 1.2.1 marked it, on a kinder scale. It is never shown, and asks for a new review."""
    marks: tuple[float | None, ...] = ()
    """Each seat's accuracy, from 0 to 100; empty until it is reviewed."""
    ideas: tuple[IdeaTally, ...] = ()
    master_scores: tuple[int, ...] = ()
    """Of a daily deal, by side: how it ends with Master in the person's seat, once known."""
    master_won: bool = False
    for_fun: bool = False
    """It changes no rating, but still earns feats and a daily result."""
    has_twin: bool = False
    """One of its people had the same deals in play twice, so it brings no rating and no feat."""
    challenge: str = ""
    """The id of the club's challenge that it is a try at."""

    def without_review(self) -> "MatchDetails":
        """For a match that has been taken back from its end."""
        return replace(self, accuracy=(), marks=(), ideas=())

    def joined(self, other: "MatchDetails") -> "MatchDetails":
        """With what only the other copy of the match knows."""
        names = (each.name for each in fields(self) if getattr(self, each.name) == each.default)
        return replace(self, **{name: getattr(other, name) for name in names})
