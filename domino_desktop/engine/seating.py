"""Which regulars fill the computer's seats."""

from collections.abc import Sequence

from domino_desktop.engine.match import LADDER, Level, Player
from domino_desktop.engine.regulars import REGULARS, Habit


def regulars_near(level: Level, *, as_partner: bool = False) -> list[str]:
    """All their ids, the nearest first. The weaker of two as near leads.

    For a partner the stronger does. And one who chases fives comes after its twin, since they
    score nothing in most games for pairs.
    """
    wanted = LADDER.index(level)

    def distance(regular: str) -> tuple[int, bool, bool]:
        above = LADDER.index(REGULARS[regular].level) - wanted
        chases_fives = REGULARS[regular].habit is Habit.CHASES_FIVES
        return abs(above), (above > 0) != as_partner, as_partner and chases_fives

    return sorted(REGULARS, key=distance)


def regular_player(regular: str) -> Player:
    return Player(level=REGULARS[regular].level, regular=regular)


def regulars_seated(players: Sequence[Player]) -> tuple[str, ...]:
    """The face and name of each seat; empty for a person.

    A computer that is no regular, as in an older match, borrows those of one near its level.
    """
    seated = [each.regular if each.level and each.regular in REGULARS else "" for each in players]
    for seat, player in enumerate(players):
        if player.level and not seated[seat]:
            seated[seat] = next(each for each in regulars_near(player.level) if each not in seated)
    return tuple(seated)


def rival_regulars(players: Sequence[Player], sides: int, side: int) -> list[str]:
    """Those of `regulars_seated` who play against that side."""
    seated = enumerate(regulars_seated(players))
    return [regular for seat, regular in seated if regular and seat % sides != side]
