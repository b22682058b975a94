"""The pages of the chooser: the player's own games first, and then each family."""

from collections.abc import Sequence
from typing import NamedTuple

from domino_desktop.engine.games import GAMES, Family
from domino_desktop.text import N_, _

_MOST_FIRST = 8
_MOST_RECENT = 3
_FAMILIES = {
    Family.PLAIN: N_("Go out first"),
    Family.SCORING: N_("Score the ends"),
    Family.PARTNERS: N_("In pairs"),
    Family.HUB: N_("Big table"),
}


class Group(NamedTuple):
    title: str
    games: tuple[str, ...]


def game_groups(recent: Sequence[str], region: str) -> list[Group]:
    """`region` is an ISO 3166 code. The first page always has the last game and the favourites."""
    classics = [name for name, game in GAMES.items() if game.classic or game.popular]
    local = [name for name, game in GAMES.items() if region in game.regions]
    wanted = dict.fromkeys((*recent[:1], *local, *recent[:_MOST_RECENT]))
    extras = [name for name in wanted if name not in classics][: _MOST_FIRST - len(classics)]
    order = dict.fromkeys((*recent[:_MOST_RECENT], *local, *classics))
    first = tuple(name for name in order if name in (*extras, *classics))

    def family(kind: Family) -> tuple[str, ...]:
        names = (name for name, game in GAMES.items() if game.family is kind)
        return tuple(sorted(names, key=lambda name: name not in local))

    return [
        Group(_("For you"), first),
        *(Group(_(title), family(kind)) for kind, title in _FAMILIES.items()),
    ]
