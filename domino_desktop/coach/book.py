"""The rule book: a game's passages, the rulings that are our own, and the words of the game."""

from collections.abc import Callable

from domino_desktop.coach.passages import PASSAGES
from domino_desktop.coach.passages import Passage as Passage
from domino_desktop.engine.choices import (
    Drawing,
    Hub,
    LeadRule,
    Spinner,
    Tally,
    TiedBlock,
)
from domino_desktop.engine.rules import Rules
from domino_desktop.text import N_

GLOSSARY = (
    (N_("Bone"), N_("One piece. It is also called a tile, a stone or a domino.")),
    (N_("Pip"), N_("One of the spots on a half. A bone’s pips are its weight.")),
    (N_("Doublet"), N_("A bone with two equal halves. It is also called a double.")),
    (N_("Suit"), N_("All the bones that carry one number.")),
    (N_("Boneyard"), N_("The bones that were not dealt. It is also called the stock.")),
    (N_("Lead"), N_("The first bone of a round. It is also called the set, or the down.")),
    (N_("End"), N_("An open place where the next bone can go.")),
    (N_("Spinner"), N_("A first doublet that can be played on from all four faces.")),
    (N_("Going out"), N_("Laying your last bone. The player calls “Domino!”")),
    (N_("Blocked"), N_("Nobody can play or draw, so the round is over.")),
    (N_("Hub"), N_("The doublet in the middle of a round of Mexican Train or Chicken Foot.")),
    (N_("Capicúa"), N_("Going out with a bone that fits both ends. In Brazil it is lá-e-lô.")),
    (N_("Tranque"), N_("The Caribbean word for a block. In Russia it is a fish.")),
    (N_("Carroça"), N_("The Brazilian word for a doublet.")),
)
HISTORY = N_(
    "Dominoes began in China about a thousand years ago, where each bone stood for a throw of two "
    "dice. The game appeared in Italy and France about 1750, with blanks added, and spread from "
    "there across Europe and the Americas."
)
MANY_WAYS = N_(
    "Rule books disagree, and every table has its own ways. These pages follow common ones, and "
    "you can change them as house rules."
)
_RULINGS: tuple[tuple[Callable[[Rules], object], str], ...] = (
    (
        lambda rules: rules.drawing is Drawing.INSTEAD,
        N_(
            "We read “may draw” as one bone in place of a play, "
            "since drawing without limit spoils the game."
        ),
    ),
    (
        lambda rules: rules.drawing is Drawing.SPARE,
        N_(
            "We allow a draw by choice only to spare a matador, "
            "since drawing without limit spoils the game."
        ),
    ),
    (
        lambda rules: rules.spinner is Spinner.SNIFF,
        N_("We count a lengthwise sniff as one half, until that half is covered."),
    ),
    (
        lambda rules: rules.highest > 6 and not rules.has_hub,
        N_("We deal ten bones each from the larger sets."),
    ),
    (
        lambda rules: rules.players > 4 and (rules.hub is not Hub.TRAINS or rules.highest < 12),
        N_("For five players or more, we deal at most three quarters of the set."),
    ),
    (
        lambda rules: rules.claiming and rules.multiples,
        N_("We let only the next player call muggins, and only before moving."),
    ),
    (
        lambda rules: rules.later_leads is LeadRule.WINNING_HAND,
        N_("After a block, we give the lead to the hand that won it for its side."),
    ),
    (
        lambda rules: rules.later_leads is LeadRule.LAST_TO_PLAY,
        N_("After a block, we give the lead to whoever blocked, unless it was tied."),
    ),
    (
        lambda rules: rules.all_pass or rules.lead_pass,
        N_("We let a bonus for a pass win the match."),
    ),
    (
        lambda rules: rules.capicua and rules.going_out is Tally.ONE,
        N_("We count any capicúa as the key bone."),
    ),
    (
        lambda rules: rules.tied_block is TiedBlock.CARRIED,
        N_("When several blocks in a row are tied, we add up the points that they carry."),
    ),
    (
        lambda rules: rules.first_turn_is_chain,
        N_("If a first turn’s chain empties a hand, we end the round at once."),
    ),
)


def passages_for(rules: Rules) -> tuple[Passage, ...]:
    return tuple(passage for applies, passage in PASSAGES if applies(rules))


def rulings_for(rules: Rules) -> tuple[str, ...]:
    """Messages for the points that no source settled, and that we decided."""
    return tuple(ruling for applies, ruling in _RULINGS if applies(rules))
