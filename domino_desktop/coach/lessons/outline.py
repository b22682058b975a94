"""The titles of a newcomer's lessons, read without the time that it takes to play them.

A test holds this to the whole course.
"""

import tomllib
from collections.abc import Collection, Iterator
from functools import cache
from typing import Any

from domino_desktop.files import resource_path
from domino_desktop.text import _


@cache
def _chapters() -> list[dict[str, Any]]:
    paths = sorted(resource_path("lessons").glob("*.toml"))
    chapters = (tomllib.loads(path.read_text(encoding="utf-8")) for path in paths)
    return [chapter for chapter in chapters if not chapter.get("extra")]


def _steps(chapter: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """Each id, with its title."""
    yield from ((step["id"], _(step["title"])) for step in chapter["step"])
    for number in range(1, len(chapter["test"]) + 1):
        yield f"{chapter['id']}-test-{number}", _("A short test")
    yield f"{chapter['id']}-guided", _("A guided round")


def next_titles(done: Collection[str]) -> tuple[str, str] | None:
    """Of the first step that is not done: its chapter's and its own."""
    for chapter in _chapters():
        for step_id, title in _steps(chapter):
            if step_id not in done:
                return _(chapter["title"]), title
    return None
