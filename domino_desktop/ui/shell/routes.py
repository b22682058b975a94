"""A route names a screen, and holds what that screen needs in order to open.

`shell.open(routes.RuleBook("Sniff"))` is the one way to open a screen, so no screen imports
another. `ui/window/routing.py` says which screen each route leads to.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from datetime import date

    from domino_desktop.coach.lessons.chapter import Chapter
    from domino_desktop.coach.reviewed_match import ReviewedMatch
    from domino_desktop.engine.match import Match
    from domino_desktop.engine.rules import Rules
    from domino_desktop.play.messages import Snapshot
    from domino_desktop.teaching.class_list import ClassList, Pupil
    from domino_desktop.teaching.draft import PackDraft
    from domino_desktop.teaching.marks import Marks as ClassMarks
    from domino_desktop.teaching.pack import Pack
    from domino_desktop.ui.printing.pages import Document
    from domino_desktop.ui.shell.game_choices import GameChoices


class Route:
    """One that holds nothing needs only a name and a docstring."""


class Home(Route):
    """The first screen."""


@dataclass
class Table(Route):
    """A match on the table. `shell.play` and `shell.resume` lead here, by way of the controller."""

    snapshot: Snapshot
    way_back: Route | None = None
    """To the review from which the match is another try."""
    frozen: bool = False
    """The match never goes on by itself."""


class Chooser(Route):
    """Choosing a new match."""


@dataclass
class HouseRules(Route):
    choices: GameChoices


@dataclass
class Daily(Route):
    day: date | None = None
    """Today, by default."""


class Club(Route):
    """The ladder of regulars, and their challenges."""


@dataclass
class Logic(Route):
    daily: bool = False
    """Today's boards, and not whichever was last in play."""


@dataclass
class SetUp(Route):
    """Arranging a position of a line game."""

    start: Match | None = None
    use: Callable[[Match], object] | None = None
    """If given, the position is handed to this, and is neither played nor kept."""


@dataclass
class Review(Route):
    match: Match
    match_id: str = ""
    """With the id of a finished match, the accuracy that is found goes into its history."""


@dataclass
class BackToReview(Route):
    reviewed: ReviewedMatch
    at: int
    """The position at which the review was left."""


class Course(Route):
    """The chapters of lessons."""


@dataclass
class Lesson(Route):
    chapter: Chapter
    step: int
    is_trial: bool = False
    """A teacher's trial of a pack leaves no progress."""
    pupil: str = ""
    """In pupil mode, the profile that does the work, in place of whoever is playing."""


@dataclass
class Demonstration(Route):
    rules: Rules


class FirstGame(Route):
    """Matching pictures, for a child who cannot read."""


@dataclass
class Puzzles(Route):
    """Puzzles on the table: in the game last practised, or on one idea of a game."""

    game: str = ""
    idea: str = ""


@dataclass
class IdeaStep(Route):
    """A step of the course Playing well."""

    idea: str


@dataclass
class RuleBook(Route):
    game: str = ""
    """The game in play, by default."""


@dataclass
class PackCover(Route):
    pack: Pack
    pupil: Pupil | None = None
    picture: str = ""
    packs: Sequence[Pack] = ()
    """In pupil mode, who is working, their picture, and all that they are to do."""


@dataclass
class PackEditor(Route):
    draft: PackDraft


class Teacher(Route):
    """The one place for a teacher's tools."""


@dataclass
class ClassEditor(Route):
    group: ClassList


@dataclass
class Marks(Route):
    pack_id: str = ""
    class_id: str = ""
    """The likeliest of each, by default."""


@dataclass
class AnswersOnTable(Route):
    marks: ClassMarks
    question: int
    pupil: int | None = None
    """Their row. The whole class, by default."""


@dataclass
class Print(Route):
    document: Document | None = None
    """Without one, the screen asks what to print."""


class Statistics(Route):
    """The charts of a profile's matches."""


class Trophies(Route):
    """The club's prizes and every trophy, earned or not."""


class Profiles(Route):
    """Renaming, merging and deleting profiles."""


class Settings(Route):
    """The settings."""


class Shortcuts(Route):
    """The keyboard shortcuts."""


class About(Route):
    """The version and the licences."""
