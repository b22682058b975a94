"""The one place where an option is worded: its name, and each value's name and rule.

An option is known by its field of `Rules`, and a value by what it equals.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from domino_desktop.engine.bones import full_set
from domino_desktop.engine.rules import Rules
from domino_desktop.text import N_, _, ngettext

Rule = str | Callable[[Rules], str]
"""A message, or a function that gives the translated sentence where it depends on the rules."""


class OptionWords(NamedTuple):
    name: str
    values: Mapping[str | int, tuple[str, Rule]]
    """For each value that has a name: that name, and its rule."""
    otherwise: Rule = ""
    """The rule for any other value, which is a number and its own name."""
    unsaid: str | int | None = None
    """A value that the rules in force pass over, since it adds nothing to the plain game."""


def _set(rules: Rules) -> str:
    count = len(full_set(rules.highest))
    return ngettext(
        "The double-{highest} set has {count} bone.",
        "The double-{highest} set has {count} bones.",
        count,
    ).format(highest=rules.highest, count=count)


def _players(rules: Rules) -> str:
    pattern = ngettext("There is {count} player.", "There are {count} players.", rules.players)
    return pattern.format(count=rules.players)


def _hand_size(rules: Rules) -> str:
    return ngettext(
        "Each player is dealt {count} bone.", "Each player is dealt {count} bones.", rules.hand_size
    ).format(count=rules.hand_size)


def _matadors(rules: Rules) -> str:
    return _(
        "Touching halves must add up to {total}. The matadors go on any end: "
        "they are 0-0 and every bone whose halves make {total}."
    ).format(total=rules.matador_total)


def _target(rules: Rules) -> str:
    if rules.low_wins:
        pattern = ngettext(
            "The match ends when a side has {count} point, and the lowest score wins.",
            "The match ends when a side has {count} points, and the lowest score wins.",
            rules.target,
        )
    else:
        pattern = ngettext(
            "The first side to reach {count} point wins the match.",
            "The first side to reach {count} points wins the match.",
            rules.target,
        )
    return pattern.format(count=rules.target)


def _rounds(rules: Rules) -> str:
    if not rules.has_hub:
        return ngettext(
            "If nobody has won after {count} round, the best score wins, and a tie is shared.",
            "If nobody has won after {count} rounds, the best score wins, and a tie is shared.",
            rules.rounds,
        ).format(count=rules.rounds)
    return ngettext(
        "After {count} round, the lowest score wins.",
        "After {count} rounds, the lowest score wins.",
        rules.rounds,
    ).format(count=rules.rounds)


def _with(message: str, field: str) -> Rule:
    return lambda rules: _(message).format(count=getattr(rules, field))


_NO_BONUS = N_("No bonus")
_ONE_POINT = N_("One point")
_PENALTY = N_("Losers count their own")

OPTION_WORDS = {
    "highest": OptionWords(
        N_("Set"),
        {6: (N_("Double-6"), _set), 9: (N_("Double-9"), _set), 12: (N_("Double-12"), _set)},
    ),
    "left_out": OptionWords(
        N_("Left out of the set"),
        {
            "none": (N_("No bone"), N_("Every bone of the set is used.")),
            "0-0": (N_("The 0-0"), N_("The 0-0 is left in the box.")),
        },
        unsaid="none",
    ),
    "players": OptionWords(N_("Players"), {}, _players),
    "partners": OptionWords(
        N_("Partners"),
        {
            False: (N_("Each alone"), N_("Everyone plays for themselves.")),
            True: (
                N_("Two against two"),
                N_("Partners sit opposite each other and share a score."),
            ),
        },
    ),
    "hand_size": OptionWords(N_("Bones in a hand"), {}, _hand_size),
    "direction": OptionWords(
        N_("Direction of play"),
        {
            "clockwise": (N_("Clockwise"), N_("Play goes clockwise round the table.")),
            "anticlockwise": (N_("Anticlockwise"), N_("Play goes anticlockwise round the table.")),
        },
    ),
    "redeal": OptionWords(
        N_("A hand of five doublets"),
        {
            False: (N_("Is played"), N_("Every hand is played as it was dealt.")),
            True: (
                N_("Is dealt again"),
                N_("If anyone is dealt five doublets or more, the bones are shuffled again."),
            ),
        },
        unsaid=False,
    ),
    "matching": OptionWords(
        N_("How bones join"),
        {
            "same": (N_("Equal halves"), N_("Touching halves must show the same number.")),
            "matador": (N_("Matador"), _matadors),
        },
    ),
    "spinner": OptionWords(
        N_("The first doublet"),
        {
            "none": (N_("No spinner"), N_("No doublet opens extra ends.")),
            "sniff": (
                N_("Opens four ways at once"),
                N_("The first doublet is the sniff: all four of its faces are open at once."),
            ),
            "sides first": (
                N_("Opens its sides first"),
                N_(
                    "The first doublet is the spinner: its halves open once both sides are covered."
                ),
            ),
            "cross": (
                N_("Must become a cross"),
                N_("All four faces of the first doublet must be covered before anything else."),
            ),
        },
        unsaid="none",
    ),
    "multiples": OptionWords(
        N_("Scoring from the ends"),
        {
            0: (N_("No points"), N_("The ends score nothing during play.")),
            5: (
                N_("Fives"),
                N_("Make the ends add up to a multiple of five, and score that total."),
            ),
            3: (
                N_("Threes"),
                N_("Make the ends add up to a multiple of three, and score that total."),
            ),
            "5 and 3": (
                N_("Fives and threes"),
                N_("When the ends add up to whole fives or whole threes, score one for each."),
            ),
            "headers": (
                N_("Headers"),
                N_("Make both ends the same number and score 2, or 3 if one of them is a doublet."),
            ),
        },
        unsaid=0,
    ),
    "claiming": OptionWords(
        N_("Calling a score"),
        {
            False: (N_("Counted for you"), N_("Points for the ends are counted for you.")),
            True: (
                N_("Call it or lose it"),
                N_(
                    "You must call your points for the ends. Miss them, and the next opponent "
                    "may take them by calling “Muggins!”"
                ),
            ),
        },
        unsaid=False,
    ),
    "drawing": OptionWords(
        N_("Drawing"),
        {
            "none": (N_("Never"), N_("Nobody draws. A player who cannot play passes.")),
            "forced": (
                N_("Only when stuck"),
                N_("A player who cannot play draws until a bone fits."),
            ),
            "one": (
                N_("One bone when stuck"),
                N_("A player who cannot play draws one bone, then plays it or passes."),
            ),
            "instead": (
                N_("One instead of playing"),
                N_(
                    "A player who cannot play draws until a bone fits. One who can play may "
                    "draw a single bone instead, which ends the turn."
                ),
            ),
            "spare": (
                N_("To spare a matador"),
                N_(
                    "A player who cannot play draws until a bone fits, and may also draw "
                    "rather than spend a matador."
                ),
            ),
            "free": (
                N_("Without limit"),
                N_(
                    "A player may draw any number of bones before playing. Where the ends score, "
                    "taking most of the boneyard is then the best play, and the stronger "
                    "computers will do it."
                ),
            ),
        },
    ),
    "reserve": OptionWords(
        N_("The last bones in the boneyard"),
        {
            0: (N_("All can be drawn"), N_("The boneyard may be drawn to its last bone.")),
            2: (
                N_("Two stay"),
                N_("The last two bones stay in the boneyard, and count for nobody."),
            ),
        },
        unsaid=0,
    ),
    "first_lead": OptionWords(
        N_("Who leads the first round"),
        {
            "lot": (N_("Chosen by lot"), N_("Whoever turns up the heaviest bone leads round one.")),
            "highest": (
                N_("Highest doublet"),
                N_(
                    "The holder of the highest doublet, or else the heaviest bone, leads round one."
                ),
            ),
            "lowest": (
                N_("Lowest doublet from 1-1"),
                N_("The holder of the 1-1 leads round one, or else of the 2-2, and so on upward."),
            ),
            "lowest doublet": (
                N_("Lowest doublet"),
                N_("The holder of the lowest doublet, or else the heaviest bone, leads round one."),
            ),
        },
    ),
    "later_leads": OptionWords(
        N_("Who leads later rounds"),
        {
            "rotate": (N_("Each in turn"), N_("The lead moves on one seat each round.")),
            "winner": (
                N_("Whoever went out"),
                N_(
                    "Whoever went out leads next. After a blocked round the lead moves one seat on."
                ),
            ),
            "highest": (
                N_("Highest doublet"),
                N_(
                    "The holder of the highest doublet, or else the heaviest bone, "
                    "leads later rounds."
                ),
            ),
            "lowest doublet": (
                N_("Lowest doublet"),
                N_(
                    "The holder of the lowest doublet, or else the heaviest bone, "
                    "leads later rounds."
                ),
            ),
            "winning hand": (
                N_("The winning hand"),
                N_("Whoever went out leads next or, after a block, the hand that won it."),
            ),
            "last to play": (
                N_("Whoever played last"),
                N_("Whoever laid the last bone leads next, whether it went out or blocked."),
            ),
        },
    ),
    "highest_is_set": OptionWords(
        N_("The bone that wins the lead"),
        {
            True: (N_("It must be laid"), N_("A bone that wins the lead must be laid first.")),
            False: (N_("Any bone will do"), N_("Whoever wins the lead may lay any bone.")),
        },
    ),
    "partner_may_lead": OptionWords(
        N_("Handing over the lead"),
        {
            False: (N_("Not allowed"), N_("Whoever has the lead must lay it.")),
            True: (
                N_("The partner may lead"),
                N_("The leader may let their partner lead, unless a certain bone won the lead."),
            ),
        },
        unsaid=False,
    ),
    "both_partners_out": OptionWords(
        N_("When a pair goes out"),
        {
            False: (N_("When either partner does"), N_("The first empty hand ends the round.")),
            True: (
                N_("When both partners have"),
                N_("The round goes on until both partners have laid all their bones."),
            ),
        },
        unsaid=False,
    ),
    "going_out": OptionWords(
        N_("Score for going out"),
        {
            "opponents": (N_("Opponents’ pips"), N_("Going out scores the opponents’ pips.")),
            "combined": (
                N_("Everyone’s pips"),
                N_("Going out scores the pips in every hand, a partner’s too."),
            ),
            "one": (_ONE_POINT, N_("Going out scores one point.")),
            "last bone": (
                N_("By the last bone"),
                N_(
                    "Going out scores 1, or 2 with a doublet, 3 with a bone that fits both ends, "
                    "and 4 with a doublet that fits both."
                ),
            ),
            "penalty": (
                _PENALTY,
                N_("When someone goes out, every other side adds its own pips to its score."),
            ),
        },
    ),
    "block_won_by": OptionWords(
        N_("Who wins a block"),
        {
            "side": (N_("The lightest side"), N_("The side with the fewest pips wins a block.")),
            "hand": (
                N_("The lightest hand"),
                N_("The single hand with the fewest pips wins a block for its side."),
            ),
            "blocker": (
                N_("Blocker against the next"),
                N_(
                    "Whoever blocks the round compares hands with the next player, "
                    "and the lighter hand wins for its side."
                ),
            ),
        },
    ),
    "blocked": OptionWords(
        N_("Score for a blocked round"),
        {
            "opponents": (
                N_("Opponents’ pips"),
                N_("The winner of a block scores the opponents’ pips."),
            ),
            "difference": (
                N_("The difference"),
                N_("The winner of a block scores each other side’s pips less its own."),
            ),
            "combined": (
                N_("Everyone’s pips"),
                N_("The winner of a block scores the pips in every hand."),
            ),
            "one": (_ONE_POINT, N_("The winner of a block scores one point.")),
            "nothing": (N_("No points"), N_("Winning a block scores nothing.")),
            "penalty": (
                _PENALTY,
                N_("After a block, every side but the winner adds its own pips to its score."),
            ),
        },
    ),
    "tied_block": OptionWords(
        N_("A tied block"),
        {
            "nothing": (N_("Nobody wins"), N_("Nobody wins a tied block.")),
            "leader": (
                N_("Goes to the leader"),
                N_("A tied block goes to the side that led, if it is in the tie."),
            ),
            "blocker": (
                N_("Goes to the blocker"),
                N_("A tied block goes to the side that blocked, if it is in the tie."),
            ),
            "carried": (
                N_("Is carried over"),
                N_("Nobody wins a tied block, and its points wait for the next round that is won."),
            ),
        },
    ),
    "double_blank": OptionWords(
        N_("The 0-0 left in a hand"),
        {
            "0": (N_("Counts nothing"), N_("The 0-0 counts nothing in a hand.")),
            "10 alone": (
                N_("Counts 10 alone"),
                N_("The 0-0 counts 10 if it is the only bone left in a hand."),
            ),
            "25 alone": (
                N_("Counts 25 alone"),
                N_("The 0-0 counts 25 if it is the only bone left in a hand."),
            ),
            "50": (N_("Counts 50"), N_("The 0-0 counts 50 if it is left in a hand.")),
        },
        unsaid="0",
    ),
    "rounding": OptionWords(
        N_("Rounding"),
        {
            0: (N_("No rounding"), N_("The score for a round is not rounded.")),
            5: (
                N_("To the nearest 5"),
                N_("The score for a round is rounded to the nearest five."),
            ),
            3: (
                N_("To the nearest 3"),
                N_("The score for a round is rounded to the nearest three."),
            ),
        },
        unsaid=0,
    ),
    "capicua": OptionWords(
        N_("Capicúa"),
        {0: (_NO_BONUS, N_("Going out with a bone that fits both ends earns nothing extra."))},
        _with(
            N_(
                "Going out with a bone that fits both ends, one by each half, "
                "earns {count} more, unless it is a doublet."
            ),
            "capicua",
        ),
        unsaid=0,
    ),
    "chuchazo": OptionWords(
        N_("Chuchazo"),
        {0: (_NO_BONUS, N_("Going out with the 0-0 earns nothing extra."))},
        _with(N_("Going out with the 0-0 earns {count} more."), "chuchazo"),
        unsaid=0,
    ),
    "early_rounds": OptionWords(
        N_("Prizes for early rounds"),
        {
            False: (_NO_BONUS, N_("Every round is scored alike.")),
            True: (
                N_("100, 75, 50 and 25"),
                N_("Going out in the first four rounds earns 100, 75, 50 and 25 more."),
            ),
        },
        unsaid=False,
    ),
    "all_pass": OptionWords(
        N_("Making everyone pass"),
        {0: (_NO_BONUS, N_("Making everyone pass earns nothing extra."))},
        _with(
            N_("If everyone else passes after your bone, you score {count} at once."),
            "all_pass",
        ),
        unsaid=0,
    ),
    "lead_pass": OptionWords(
        N_("A pass on the lead"),
        {0: (_NO_BONUS, N_("A pass on the lead earns nothing extra."))},
        _with(
            N_(
                "If the next player passes on your lead and the one after can play, you score "
                "{count}, or twice that if you did not lead a doublet."
            ),
            "lead_pass",
        ),
        unsaid=0,
    ),
    "first_score": OptionWords(
        N_("Smallest first score"),
        {0: (N_("Any"), N_("Every score counts, however small."))},
        _with(
            N_("While a side is still on 0, a score of less than {count} does not count."),
            "first_score",
        ),
        unsaid=0,
    ),
    "finish": OptionWords(
        N_("Finishing the match"),
        {
            "target": (N_("Reach the target"), N_("A score may go past the target.")),
            "exact": (
                N_("Hit it exactly"),
                N_("The target must be hit exactly. A score that would pass it is lost."),
            ),
            "love": (
                N_("With none against"),
                N_("Whenever every side has points, all the scores go back to 0."),
            ),
        },
        unsaid="target",
    ),
    "target": OptionWords(N_("Target"), {}, _target),
    "rounds": OptionWords(
        N_("Rounds"),
        {0: (N_("No limit"), N_("Rounds are played until the target is reached."))},
        _rounds,
        unsaid=0,
    ),
    "first_turn": OptionWords(
        N_("The first turn"),
        {
            "chain": (
                N_("A whole chain"),
                N_("On your first turn, lay as many bones as you like on your own train."),
            ),
            "one bone": (N_("One bone"), N_("The first turn is one bone, like any other.")),
        },
    ),
}
