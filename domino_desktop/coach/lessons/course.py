"""The course that ships with the program, and a learner's place in it."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from pathlib import Path

from domino_desktop.coach.lessons.chapter import Chapter, GuidedRound, Step
from domino_desktop.coach.lessons.fields import LessonError, inside, read_bytes
from domino_desktop.coach.lessons.reader import read_chapter
from domino_desktop.engine.rules import Rules
from domino_desktop.files import resource_path
from domino_desktop.text import _
from domino_desktop.text.names import Names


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


def first_chapters() -> tuple[Chapter, ...]:
    """A newcomer's path."""
    return tuple(chapter for chapter in course() if not chapter.is_extra)


def lesson_messages() -> Iterator[str]:
    """Every string of the lessons' data that is shown, for the catalogue."""
    for chapter in course():
        yield from chapter.messages()


def next_step(
    chapters: Sequence[Chapter], done: Collection[str]
) -> tuple[Chapter, Step | GuidedRound] | None:
    """The first step that is not done."""
    steps = ((chapter, step) for chapter in chapters for step in chapter.steps)
    return next(((chapter, step) for chapter, step in steps if step.id not in done), None)


def lesson_names(rules: Rules, learner: int = 0) -> Names:
    """The seats, numbered from the learner."""

    def name(seat: int) -> str:
        if seat == learner:
            return _("You")
        if rules.players == 2:
            return _("Opponent")
        return _("Player {seat}").format(seat=(seat - learner) % rules.players + 1)

    return Names(rules, tuple(map(name, range(rules.players))), learner)
