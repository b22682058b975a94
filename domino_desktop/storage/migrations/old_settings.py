"""The steps that bring older stored settings up to date. They load nothing of the engine."""

import json
import re
from contextlib import suppress
from typing import Any

from domino_desktop.storage.migrations.old_names import FIRST_PROFILE, id_for_name

DRAFTS = "drafts"
"""Under this key, by file name, the drafts that older settings held and that are to be files."""


def _to_version_2(stored: dict[str, Any]) -> dict[str, Any]:
    """A last game that had its old default takes the new one. Saved house rules stay."""
    header = stored.get("last_game")
    for games, new in (("Muggins|Sniff", "instead"), ("Matador", "spare")):
        header = _with_drawing(header, games, "free", new)
    return {**stored, "last_game": header} if header else stored


def _to_version_3(stored: dict[str, Any]) -> dict[str, Any]:
    """Ids stand for names, drafts leave, and Muggins and Sniff take their new default."""
    new, rule_sets = dict(stored), str(stored.get("rule_sets"))

    def remembered(header: Any) -> Any:
        if not isinstance(header, str):
            return header
        # Whoever was playing by house rules that they had saved chose those.
        if repr(header.partition("\nSeat 1:")[0].partition("\n")[2])[1:-1] not in rule_sets:
            header = _with_drawing(header, "Muggins|Sniff", "instead", "forced")
        return re.sub(r'(?m)^(Name \d: )(".*")$', _with_id, header)

    if "last_game" in new:
        new["last_game"] = remembered(new["last_game"])
    if isinstance(new.get("game_choices"), list):
        new["game_choices"] = [remembered(each) for each in new["game_choices"]]
    if isinstance(name := new.get("profile"), str):
        new["profile"] = name and id_for_name(name)
    elif stored:
        new["profile"] = FIRST_PROFILE
    position, pack = new.pop("set_up", None), new.pop("pack_draft", None)
    drafts = {
        "drafts/position.json": position and json.dumps(position),
        "teaching/draft.dominolesson": pack and str(pack),
    }
    if any(drafts.values()):
        new[DRAFTS] = {name: text for name, text in drafts.items() if text}
    return new


def _with_drawing(header: Any, games: str, old: str, new: str) -> Any:
    if isinstance(header, str) and re.search(f"(?m)^Game: ({games})$", header):
        return header.replace(f"\nDrawing: {old}\n", f"\nDrawing: {new}\n")
    return header


def _with_id(line: re.Match[str]) -> str:
    with suppress(ValueError):
        return f'{line[1]}"{id_for_name(json.loads(line[2]))}"'
    return line[0]


_STEPS = (_to_version_2, _to_version_3)
"""From version 1 on. A released step never changes."""
VERSION = len(_STEPS) + 1


def upgraded(stored: dict[str, Any]) -> dict[str, Any]:
    """Only in memory: the file changes when it is next saved, in one step."""
    version = stored.get("version")
    if not isinstance(version, int):
        # Damage took it. Only the old versions had this key.
        version = 2 if "set_up" in stored else VERSION
    for step in _STEPS[max(version, 1) - 1 :]:
        stored = step(stored)
    return stored
