"""The levels' ratings as 1.2.1 had them. The results that it rated keep these for good."""

import re

from domino_desktop.engine.games import GAMES
from domino_desktop.engine.match import Level

_LEVELS = ("beginner", "casual", "strong", "master", "1", "2", "3", "4", "5", "6", "7")
_BY_FAMILY = {
    "plain": (756.6, 1017.4, 1179.4, 1365.8, 800, 880.8, 961.8, 1042.6, 1123.2, 1204.2, 1285),
    "scoring": (
        794.167,
        1065,
        1179.667,
        1466.333,
        800,
        877.5,
        955,
        1032.5,
        1110.167,
        1187.667,
        1265.167,
    ),
    "partners": (
        751,
        1024.429,
        1156.429,
        1397,
        800,
        885.286,
        970.714,
        1055.714,
        1141,
        1226.286,
        1311.857,
    ),
    "hub": (736.5, 1030.5, 1140.5, 1271.5, 800, 867.5, 934.5, 1002, 1069.5, 1137, 1204),
}


def strengths_in(record: str) -> dict[str, float]:
    """Of the computer's seats in an old record, under today's names for their levels."""
    game = re.search("(?m)^Game: (.*)$", record)
    if not game or game[1] not in GAMES:
        return {}
    ratings = dict(zip(_LEVELS, _BY_FAMILY[GAMES[game[1]].family.value], strict=True))
    seated = re.findall(r"(?m)^Seat \d: (.*)$", record)
    return {Level(each).value: ratings[each] for each in seated if each in ratings}
