"""Says how much luck helped or hurt a seat."""

from typing import NamedTuple

from domino_desktop.text import N_, _
from domino_desktop.text.names import Names
from domino_desktop.ui.widgets.local import percent_words


class LuckWords(NamedTuple):
    good: tuple[str, str]
    """Said to the player, and said of someone else."""
    bad: tuple[str, str]
    even: str


DEALS = LuckWords(
    (
        N_("Good deals raised your chances by {share}."),
        N_("Good deals raised {name}’s chances by {share}."),
    ),
    (
        N_("Poor deals lowered your chances by {share}."),
        N_("Poor deals lowered {name}’s chances by {share}."),
    ),
    N_("The deals were about average."),
)
DRAWS = LuckWords(
    (
        N_("Luck in the boneyard raised your chances by {share}."),
        N_("Luck in the boneyard raised {name}’s chances by {share}."),
    ),
    (
        N_("Bad luck in the boneyard lowered your chances by {share}."),
        N_("Bad luck in the boneyard lowered {name}’s chances by {share}."),
    ),
    N_("The boneyard made little difference."),
)
THIS_DEAL = LuckWords(
    (
        N_("This deal raised your chances by {share}."),
        N_("This deal raised {name}’s chances by {share}."),
    ),
    (
        N_("This deal lowered your chances by {share}."),
        N_("This deal lowered {name}’s chances by {share}."),
    ),
    N_("This deal was about average."),
)
THIS_DRAW = LuckWords(
    (
        N_("The bone that came raised your chances by {share}."),
        N_("The bone that came raised {name}’s chances by {share}."),
    ),
    (
        N_("The bone that came lowered your chances by {share}."),
        N_("The bone that came lowered {name}’s chances by {share}."),
    ),
    N_("The bone that came made little difference."),
)


def luck_sentence(words: LuckWords, luck: float, names: Names, seat: int) -> str:
    """`luck` is the change in the seat's chance of winning, from -1 to 1."""
    if not round(luck, 2):
        return _(words.even)
    you, other = words.good if luck > 0 else words.bad
    return names.say(seat, _(you), _(other), share=percent_words(abs(luck)))
