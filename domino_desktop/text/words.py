"""The names of things, and short lists and sums of them."""

from collections.abc import Sequence

from domino_desktop.engine.match import Level, Player
from domino_desktop.engine.moves import Arm
from domino_desktop.engine.rules import Rules
from domino_desktop.text import N_, _
from domino_desktop.text.names import Names
from domino_desktop.text.names import seat_names as seat_names

_ARMS = {Arm.LEFT: N_("left"), Arm.RIGHT: N_("right"), Arm.UP: N_("up"), Arm.DOWN: N_("down")}
_PLACES = {
    Arm.LEFT: N_("on the left"),
    Arm.RIGHT: N_("on the right"),
    Arm.UP: N_("at the top"),
    Arm.DOWN: N_("at the bottom"),
}
_LEVELS = {
    Level.BEGINNER: N_("Beginner"),
    Level.CASUAL: N_("Casual"),
    Level.STRONG: N_("Strong"),
    Level.MASTER: N_("Master"),
}
_GAMES = {
    "Draw": N_("Draw"),
    "Block": N_("Block"),
    "Muggins": N_("Muggins"),
    "Sniff": N_("Sniff"),
    "Matador": N_("Matador"),
    "All Fives": N_("All Fives"),
    "All Threes": N_("All Threes"),
    "Partnership": N_("Partnership"),
}


def arm_name(arm: Arm) -> str:
    return _(_ARMS[arm])


def arm_place(arm: Arm) -> str:
    return _(_PLACES[arm])


def level_name(level: Level) -> str:
    return _(_LEVELS[level])


def game_name(game: str) -> str:
    return _(_GAMES.get(game, game))


def side_names(rules: Rules, players: Sequence[Player]) -> tuple[str, ...]:
    return Names.of(rules, players).sides


def named(name: str, points: object) -> str:
    return _("{name}: {points}").format(name=name, points=points)


def standings(sides: Sequence[str], scores: Sequence[int]) -> str:
    return " · ".join(named(side, score) for side, score in zip(sides, scores, strict=True))


def either(items: Sequence[str]) -> str:
    return _listed(items, _("{first} or {last}"))


def together(items: Sequence[str]) -> str:
    return _listed(items, _("{first} and {last}"))


def _listed(items: Sequence[str], pattern: str) -> str:
    if len(items) < 2:
        return "".join(items)
    return pattern.format(first=", ".join(items[:-1]), last=items[-1])


def sum_of(terms: Sequence[int]) -> str:
    """Terms with their total, as in "6 + 4 = 10"; a single term stands alone."""
    if len(terms) < 2:
        return str(sum(terms))
    rest = "".join(f" \N{MINUS SIGN} {-term}" if term < 0 else f" + {term}" for term in terms[1:])
    return f"{terms[0]}{rest} = {sum(terms)}"
