"""Reads what `resources/game_cards.toml` says of each game: its picture, and how long it runs."""

import tomllib
from dataclasses import dataclass, field
from functools import cache

from domino_desktop.files import resource_path


@dataclass(frozen=True, slots=True)
class CardData:
    """The defaults serve a game that has no entry. The file's head explains each field."""

    table: str = "felt"
    bones: list[list[float]] = field(default_factory=lambda: [[6, 4, -1, 0, 0], [4, 2, 1, 0, 0]])
    backs: list[list[float]] = field(default_factory=list)
    emblem: tuple[str, float, float, float] | None = None
    badge: tuple[str, float, float] | None = None
    rounds: float = 0
    moves: int = 0


@cache
def _cards() -> dict[str, CardData]:
    stored = tomllib.loads(resource_path("game_cards.toml").read_text(encoding="utf-8"))
    return {game: CardData(**values) for game, values in stored.items()}


def card_data(game: str) -> CardData:
    return _cards().get(game, CardData())
