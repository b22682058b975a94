"""Turns the lines of a backup of version 1 or 2 into today's."""

import hashlib
import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from domino_desktop.storage.migrations.old_history import OldPeople
from domino_desktop.storage.migrations.old_names import FIRST_PROFILE, id_for_name, with_ids
from domino_desktop.storage.migrations.old_settings import DRAFTS, VERSION, upgraded
from domino_desktop.storage.migrations.old_strengths import strengths_in

Line = tuple[object, Any, float]
_ODD = (ValueError, TypeError, KeyError, AttributeError, OverflowError)


def upgraded_lines(read: Callable[[], Iterator[Line]], digest: str) -> Iterator[Line]:
    """`digest` is the file's, so that the same file always gives its people the same ids."""
    people, firsts = OldPeople(digest), dict[bytes, tuple[float, str]]()
    for kind, value, _share in read():
        with suppress(*_ODD):
            if kind == "match":
                key, own = _moves_and_people(value), (float(value["played"]), str(value["id"]))
                firsts[key] = min(own, firsts.get(key, own))
                _match(value, people)
            elif kind == "profile":
                people.note_card({**value, "profile": _name(value)})
            elif kind in ("step", "puzzle"):
                people.id_of(_name(value))
        yield "", None, 0.0
    first = people.first
    for kind, value, share in read():
        try:
            if kind == "match" and firsts[_moves_and_people(value)][1] != value["id"]:
                continue
            lines = list(_converted(kind, value, people, first))
        except _ODD:
            lines = [("match", None)]  # It is refused, as any line that makes no sense is.
        yield from ((*line, share) for line in lines)
    for profile in people.profiles():
        yield "profile", {**asdict(profile), "had_no_id": True}, 1.0


def _converted(
    kind: object, value: Any, people: OldPeople, first: str
) -> Iterator[tuple[str, Any]]:
    if kind == "match":
        yield "match", _match(value, people)
    elif kind in ("step", "puzzle"):
        yield str(kind), {**value, "profile": people.id_of(_name(value))}
    elif kind == "lessons":
        for step in value[:2000]:
            yield "step", {"profile": people.id_of(first), "item": step, "done": True}
    elif kind == "settings":
        settings = upgraded({"version": 1, **value})
        for name, text in dict(settings.pop(DRAFTS, {})).items():
            yield "draft", [name, text]
        ids = {id_for_name(each.name): each.id for each in people.profiles()}
        ids[FIRST_PROFILE] = ids.get(id_for_name(first), "")
        yield "settings", with_ids({**settings, "version": VERSION}, ids)
    elif kind == "end":
        yield "end", value


def _match(old: dict[str, Any], people: OldPeople) -> dict[str, Any]:
    record = old["record"]
    named = {
        seat: json.loads(name) for seat, name in re.findall(r'(?m)^Name (\d): (".*")$', record)
    }
    seated = re.findall(r"(?m)^Seat (\d): (.*)$", record)
    names = [named.get(seat, "") if level == "person" else None for seat, level in seated]
    return {
        **{key: old[key] for key in ("id", "record", "played", "date") if key in old},
        "seats": people.seats(names, list(old.get("uncounted", ())), float(old["played"])),
        "winners": [0] if old.get("date", True) else [],  # Only a finished one had a date.
        "details": {"accuracy": old["accuracy"]},
        "strengths": strengths_in(record),
    }


def _name(entry: dict[str, Any]) -> str:
    if not isinstance(name := entry["profile"], str):
        raise TypeError
    return name


def _moves_and_people(match: dict[str, Any]) -> bytes:
    """Of the same moves by the same people, only the first was ever counted or shown."""
    text = re.sub("(?m)^Aids: .*\n", "", match["record"])
    return hashlib.sha256(text.encode(errors="replace")).digest()
