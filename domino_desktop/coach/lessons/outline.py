"""The titles of the shipped lessons, read without the half second that playing them takes."""

import tomllib
from collections.abc import Collection
from functools import cache

from domino_desktop.files import resource_path


@cache
def _titles() -> dict[str, tuple[str, str]]:
    paths = sorted(resource_path("lessons").glob("*.toml"))
    chapters = (tomllib.loads(path.read_text(encoding="utf-8")) for path in paths)
    return {
        step["id"]: (each["title"], step["title"]) for each in chapters for step in each["step"]
    }


def next_titles(done: Collection[str]) -> tuple[str, str] | None:
    """Of the first step that is not done: its chapter's and its own, untranslated."""
    return next((titles for step, titles in _titles().items() if step not in done), None)
