"""The player's settings and their file. A field's type says which stored values it accepts."""

import errno
import json
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Annotated, Any, Literal, get_args, get_origin

from domino_desktop.storage.files import aside_name, read_start, replacing, write_file
from domino_desktop.storage.folders import data_folder, settings_folder
from domino_desktop.storage.migrations.old_settings import DRAFTS, VERSION, upgraded
from domino_desktop.storage.notices import Notice, Topic, cause_of

FILE_NAME = "settings.json"
SIZE_LIMIT = 2_000_000
"""In bytes."""
_COLLECTIONS = ("rule_sets", "game_choices")
"""Lists whose entries stand alone, so that a bad one costs only itself."""

PrizeTheme = Literal["meadow", "lagoon", "tartan", "midnight", "champion"]
Theme = Literal["felt", "wood", "baize", "velvet", "tiles", "marble", "contrast", PrizeTheme]
Back = Literal["", "paws", "waves", "honeycomb", "stars", "laurel"]
Bones = Literal["ivory", "ebony", "porcelain", "maple"]
Surround = Literal["dark", "light", "system"]
Pips = Literal["classic", "coloured", "numerals", "pictures", "sums"]
Pace = Literal["slow", "normal", "fast"]


@dataclass(frozen=True, slots=True)
class Settings:
    theme: Theme = "felt"
    bones: Bones = "ivory"
    back: Back = ""  # A prize of the club; empty for the bones' own.
    surround: Surround = "dark"
    pips: Pips = "classic"
    pace: Pace = "normal"
    reduced_motion: bool = False
    volume: Annotated[int, range(101)] = 70
    muted: bool = False
    read_aloud: bool = False
    language: str = ""  # A language code; empty for the system's.
    text_scale: Annotated[int, range(100, 201)] = 100  # Per cent.
    large_bones: bool = False
    sort_hand: bool = False  # From a press of Sort, until the hand is rearranged.
    mark_playable: bool = True
    aid_scores: bool = False
    aid_lacks: bool = False
    aid_blunders: bool = False
    aid_counting: bool = False
    auto_draw: bool = False
    quiet_regulars: bool = False
    panel_folded: bool = False
    classroom: bool = False
    pupil_class: str = ""  # The id of the class that is in pupil mode; empty when none is.
    pupil_packs: tuple[str, ...] = ()  # The ids of the packs that it is to do.
    hand_in_folder: str = ""  # Where pupil mode puts the work that is handed in.
    lessons_offered: bool = False
    profile: str = ""  # The id of whoever is playing; empty for the unnamed profile.
    profile_chosen: bool = False  # Until it is, the first profile plays.
    window: str = ""  # The window's geometry, in base64.
    folder: str = ""  # Where a record was last opened or saved.
    paper: Literal["", "A4", "LETTER"] = ""  # Empty for the one that is usual in the country.
    last_game: str = ""  # The rules and players last chosen, as a record's header.
    game_choices: tuple[str, ...] = ()  # The same for each game played, the latest first.
    follows_club: bool = False  # The chooser seats the next opponent, and not the last one.
    rule_sets: tuple[tuple[str, str], ...] = ()  # House rules, as (name, a record's header).

    @property
    def has_large_text(self) -> bool:
        """So large that screens lay themselves out in another way."""
        return self.text_scale > 125


def load_settings(folder: Path | None = None) -> tuple[Settings, tuple[Notice, ...]]:
    """The stored settings, with the usual value for any that cannot be had. Never raises."""
    path = (folder or settings_folder()) / FILE_NAME
    try:
        stored, whole = _read(path)
    except OSError as error:
        return Settings(), (Notice(Topic.SETTINGS_UNREADABLE, path, cause_of(error)),)
    settings, refused = settings_from(stored)
    if _is_newer(stored):
        return settings, (Notice(Topic.SETTINGS_NEWER, path),)
    if not whole or _loses_work(refused) or DRAFTS in upgraded(stored):
        return settings, save_settings(settings, folder)
    if refused:
        return settings, (Notice(Topic.SETTING_RESET, path, ", ".join(refused)),)
    return settings, ()


def peek_settings() -> Settings:
    """For a command, which must change nothing of the player's."""
    try:
        return settings_from(_read(settings_folder() / FILE_NAME)[0])[0]
    except OSError:
        return Settings()


def save_settings(settings: Settings, folder: Path | None = None) -> tuple[Notice, ...]:
    """Replaces the file in one step, and returns what the player must be told. Never raises."""
    path = (folder or settings_folder()) / FILE_NAME
    notices = []
    try:
        stored, whole = _read(path)
        if _is_newer(stored):
            return (Notice(Topic.SETTINGS_NEWER, path),)
        # Keys that a later release added are kept, so adding a field needs no new version.
        others = _without_drafts(upgraded(stored), folder)
        kept = {key: value for key, value in others.items() if whole or key == DRAFTS}
        values = {"version": VERSION, **kept, **asdict(settings)}
        values["version"] = VERSION
        # One setting a line, so that damage to one line costs only that setting.
        lines = (f" {json.dumps(key)}: {json.dumps(value)}" for key, value in values.items())
        text = "{\n" + ",\n".join(lines) + "\n}\n"
        if len(text) > SIZE_LIMIT:
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
        if not whole or _loses_work(settings_from(stored)[1]):
            # A copy, so that a disk which refuses the new file leaves the old one in its place.
            with path.open("rb") as old, replacing(aside := aside_name(path)) as copy:
                shutil.copyfileobj(old, copy)
            notices.append(Notice(Topic.SETTINGS_DAMAGED, aside))
        write_file(path, text.encode())
    except (OSError, RecursionError) as error:
        notices.append(Notice(Topic.SETTINGS_NOT_SAVED, path, cause_of(error)))
    return tuple(notices)


def settings_from(stored: dict[str, Any]) -> tuple[Settings, tuple[str, ...]]:
    """Settings from JSON values of any version, and the names of those that were refused."""
    stored = upgraded(stored)
    accepted, refused = {}, []
    for field in fields(Settings):
        if field.name in stored:
            try:
                accepted[field.name] = _as_type(field.type, stored[field.name])
            except ValueError:
                refused.append(field.name)
                if field.name in _COLLECTIONS and isinstance(stored[field.name], list):
                    accepted[field.name] = _sound_entries(field.type, stored[field.name])
    return Settings(**accepted), tuple(refused)


def _without_drafts(stored: dict[str, Any], folder: Path | None) -> dict[str, Any]:
    """The drafts that older settings held leave them once they are safe in their files."""
    if DRAFTS not in stored:
        return stored
    from domino_desktop.storage.drafts import add_draft

    with suppress(OSError, ValueError, TypeError, AttributeError):
        for name, text in stored[DRAFTS].items():
            add_draft(folder or data_folder(), name, text.encode(errors="replace"))
        return {key: value for key, value in stored.items() if key != DRAFTS}
    return stored


def _sound_entries(kind: Any, entries: list[Any]) -> tuple[Any, ...]:
    sound = []
    for entry in entries:
        with suppress(ValueError):
            sound.append(_as_type(get_args(kind)[0], entry))
    return tuple(sound)


def _loses_work(refused: tuple[str, ...]) -> bool:
    return any(name in _COLLECTIONS for name in refused)


def _as_type(kind: Any, value: Any) -> Any:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is tuple and isinstance(value, list):
        kinds = parts[:1] * len(value) if parts[-1] is ... else parts
        return tuple(_as_type(*pair) for pair in zip(kinds, value, strict=True))
    if origin is Annotated and _as_type(parts[0], value) in parts[1]:
        return value
    if (origin is Literal and value in parts) or type(value) is kind:
        return value
    raise ValueError


def _is_newer(stored: dict[str, Any]) -> bool:
    version = stored.get("version")
    return isinstance(version, int) and version > VERSION


def _read(path: Path) -> tuple[dict[str, Any], bool]:
    """The values that can be read, and whether that was all of the file."""
    try:
        data = read_start(path, SIZE_LIMIT)
    except FileNotFoundError:
        return {}, True
    if len(data) <= SIZE_LIMIT:
        with suppress(ValueError, RecursionError):
            stored = json.loads(data)
            if isinstance(stored, dict) and type(stored.get("version", VERSION)) is int:
                return stored, True
    recovered: dict[str, Any] = {}
    for line in data.splitlines()[:1000]:
        with suppress(ValueError, RecursionError):
            recovered.update(json.loads(b"{" + line.strip(b"{}, \t") + b"}"))
    if "rule_sets" not in recovered:
        recovered["rule_sets"] = list(_rule_sets_in(data))
    return recovered, False


def _rule_sets_in(data: bytes) -> Iterator[list[str]]:
    """The pairs of a name and a header that are still whole in a damaged file."""
    text = rb'(?:[^"\\]|\\.){1,4000}"'
    for pair in re.findall(rb'\[\s*"%s,\s*"Dominoes record%s\s*\]' % (text, text), data):
        with suppress(ValueError):
            yield json.loads(pair)
