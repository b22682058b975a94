"""The course that ships with the program, and a learner's place in it."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from pathlib import Path

from domino_desktop.coach.lessons.chapter import Chapter, Step
from domino_desktop.coach.lessons.fields import LessonError, inside, read_bytes
from domino_desktop.coach.lessons.reader import read_chapter
from domino_desktop.engine.rules import Rules
from domino_desktop.files import resource_path
from domino_desktop.text import _


def read_course(folder: Path) -> tuple[Chapter, ...]:
    """The chapters in the order of their files' names. Raises `LessonError`."""
    chapters, ids = [], set()
    for path in sorted(folder.glob("*.toml")):
        with inside(path.name):
            chapters.append(read_chapter(read_bytes(path)))
            for step in chapters[-1].steps:
                if step.id in ids:
                    raise LessonError(f"the id “{step.id}” is used twice")
                ids.add(step.id)
    if not chapters:
        raise LessonError(f"{folder}: there are no lessons here")
    return tuple(chapters)


@cache
def course() -> tuple[Chapter, ...]:
    return read_course(resource_path("lessons"))


def lesson_messages() -> Iterator[str]:
    """Every string of the lessons' data that is shown, for the catalogue."""
    for chapter in course():
        yield from chapter.messages()


def next_step(chapters: Sequence[Chapter], done: Collection[str]) -> tuple[Chapter, Step] | None:
    """The first step that is not done."""
    steps = ((chapter, step) for chapter in chapters for step in chapter.steps)
    return next(((chapter, step) for chapter, step in steps if step.id not in done), None)


def lesson_names(rules: Rules) -> tuple[str, ...]:
    """The seats, by what they are to the learner."""
    if rules.players == 2:
        return _("You"), _("Opponent")
    across = _("Partner") if rules.partners else _("Opponent")
    return _("You"), _("Left opponent"), *[across] * (rules.players - 3), _("Right opponent")
