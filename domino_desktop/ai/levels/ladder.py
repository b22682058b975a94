"""The eight levels and the regulars, as `training/ladder.py` fitted them to each game."""

import json
from functools import cache, lru_cache
from statistics import fmean
from typing import Any

from domino_desktop.ai.bridge.policies import nearest
from domino_desktop.ai.levels.styles import Style, style_at, with_habit
from domino_desktop.engine.games import GAMES, Family, rules_for
from domino_desktop.engine.match import Level
from domino_desktop.engine.regulars import REGULARS
from domino_desktop.engine.rules import Rules
from domino_desktop.files import resource_path


@cache
def _fitted() -> Any:
    return json.loads(resource_path("ai", "ladder.json").read_bytes())


@lru_cache(256)
def _skills(rules: Rules) -> dict[str, float]:
    """By level and by regular, in the game that is most like these rules."""
    game = nearest(rules, ((name, rules_for(name)) for name in _fitted()))
    return dict(_fitted()[game]["skills"])


def style_of(rules: Rules, level: Level, regular: str = "") -> Style:
    """A regular keeps its habit at any level. An id that is none of theirs is ignored."""
    known = REGULARS.get(regular)
    if level is Level.MASTER:
        style = Style(searches=1)
    else:
        style = style_at(_skills(rules)[regular if known and known.level is level else level])
    return with_habit(style, known) if known else style


@cache
def level_rating(level: Level, family: Family) -> float:
    """On the Elo scale, as the mean of that family's games. With partners it is a pair's."""
    games = (name for name in _fitted() if GAMES[name].family == family)
    return fmean(_fitted()[name]["ratings"][Level(level)] for name in games)
