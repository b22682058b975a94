"""Every game, option and value in plain words, and the rules in force as sentences.

An option is named by its field of `Rules`.
"""

from domino_desktop.engine.bones import full_set
from domino_desktop.engine.games import rules_for
from domino_desktop.engine.rules import OPTIONS, Drawing, LeadRule, Matching, OptionValue, Rules
from domino_desktop.text import N_, _, ngettext

_GAMES = {
    "Draw": N_("The classic: match an end, and draw when you cannot."),
    "Block": N_("No drawing, so shut the others out and keep your hand light."),
    "Muggins": N_("Score whenever the two ends add up to a multiple of five."),
    "Sniff": N_("Score in fives, with a first doublet that opens four ways at once."),
    "Matador": N_("Halves must add up to seven, and four bones are wild."),
    "All Fives": N_("Score in fives around a spinner, as most apps play it."),
    "All Threes": N_("Score whenever the two ends add up to a multiple of three."),
    "Partnership": N_("Two against two, with every bone dealt and none to draw."),
}
_NOTES = {"Muggins": N_("Older books call this game All Fives.")}
_READY_MADE = {
    "Draw": N_("Draw: highest doublet leads"),
    "Muggins": N_("Muggins: draw only when stuck"),
}
_NAMES = {
    "highest": N_("Set"),
    "players": N_("Players"),
    "partners": N_("Partners"),
    "hand_size": N_("Bones in a hand"),
    "matching": N_("How bones join"),
    "spinner": N_("The first doublet"),
    "multiples": N_("Scoring from the ends"),
    "drawing": N_("Drawing"),
    "reserve": N_("The last bones in the boneyard"),
    "first_lead": N_("Who leads the first round"),
    "later_leads": N_("Who leads later rounds"),
    "highest_is_set": N_("Leading with the highest bone"),
    "going_out": N_("Score for going out"),
    "blocked": N_("Score for a blocked round"),
    "rounding": N_("Rounding"),
    "target": N_("Points to win"),
}
# For each value, its short name and its rule. An empty rule is worked out in `rule_sentence`.
_VALUES: dict[str, dict[str | int, tuple[str, str]]] = {
    "highest": {6: (N_("Double-6"), ""), 9: (N_("Double-9"), ""), 12: (N_("Double-12"), "")},
    "partners": {
        False: (N_("Each alone"), N_("Everyone plays for themselves.")),
        True: (N_("Two against two"), N_("Partners sit opposite each other and share a score.")),
    },
    "matching": {
        "same": (N_("Equal halves"), N_("Touching halves must show the same number.")),
        "matador": (N_("Matador"), ""),
    },
    "spinner": {
        "none": (N_("No spinner"), N_("No doublet opens extra ends.")),
        "sniff": (
            N_("Opens four ways at once"),
            N_("The first doublet is the sniff: all four of its faces are open at once."),
        ),
        "sides first": (
            N_("Opens its sides first"),
            N_("The first doublet is the spinner: its halves open once both sides are covered."),
        ),
    },
    "multiples": {
        0: (N_("No points"), N_("The ends score nothing during play.")),
        5: (N_("Fives"), N_("Make the ends add up to a multiple of five, and score that total.")),
        3: (N_("Threes"), N_("Make the ends add up to a multiple of three, and score that total.")),
    },
    "drawing": {
        "none": (N_("Never"), N_("Nobody draws. A player who cannot play passes.")),
        "forced": (N_("Only when stuck"), N_("A player who cannot play draws until a bone fits.")),
        "free": (N_("At will"), N_("A player may draw any number of bones before playing.")),
    },
    "reserve": {
        0: (N_("All can be drawn"), N_("The boneyard may be drawn to its last bone.")),
        2: (N_("Two stay"), N_("The last two bones stay in the boneyard, and count for nobody.")),
    },
    "first_lead": {
        "lot": (N_("Chosen by lot"), N_("Whoever turns up the heaviest bone leads round one.")),
        "highest": (
            N_("Highest doublet"),
            N_("The holder of the highest doublet, or else the heaviest bone, leads round one."),
        ),
    },
    "later_leads": {
        "rotate": (N_("Each in turn"), N_("The lead moves one seat clockwise each round.")),
        "winner": (
            N_("Whoever went out"),
            N_("Whoever went out leads next. After a blocked round the lead moves one seat on."),
        ),
        "highest": (
            N_("Highest doublet"),
            N_("The holder of the highest doublet, or else the heaviest bone, leads later rounds."),
        ),
    },
    "highest_is_set": {
        True: (N_("It must be laid"), N_("A bone that wins the lead must be laid first.")),
        False: (N_("Any bone will do"), N_("The holder of the highest bone may lead any bone.")),
    },
    "going_out": {
        "opponents": (N_("Opponents’ pips"), N_("Going out scores the opponents’ pips.")),
        "combined": (
            N_("Everyone’s pips"),
            N_("Going out scores the pips in every hand, a partner’s too."),
        ),
    },
    "blocked": {
        "opponents": (
            N_("Opponents’ pips"),
            N_("In a blocked round, the side with the fewest pips scores the opponents’ pips."),
        ),
        "difference": (
            N_("The difference"),
            N_(
                "In a blocked round, the side with the fewest pips scores "
                "each other side’s pips less its own."
            ),
        ),
        "combined": (
            N_("Everyone’s pips"),
            N_("In a blocked round, the side with the fewest pips scores the pips in every hand."),
        ),
    },
    "rounding": {
        0: (N_("No rounding"), N_("The score for a round is not rounded.")),
        5: (N_("To the nearest 5"), N_("The score for a round is rounded to the nearest five.")),
        3: (N_("To the nearest 3"), N_("The score for a round is rounded to the nearest three.")),
    },
}
_SAID_ONLY_WHEN_ON = ("spinner", "multiples", "reserve", "rounding")


def game_summary(game: str) -> str:
    """One sentence. A game that has none of its own is told by a rule that sets it apart."""
    if game in _GAMES:
        return _(_GAMES[game])
    rules, plain = rules_for(game), Rules()
    telling = ("matching", "multiples", "spinner", "partners", "drawing", *_NAMES)
    differing = (field for field in telling if getattr(rules, field) != getattr(plain, field))
    return rule_sentence(rules, next(differing, "matching"))


def game_note(game: str) -> str:
    """A word on the game's name; empty for most."""
    return _(_NOTES[game]) if game in _NOTES else ""


def ready_made_name(name: str) -> str:
    """For a key of `READY_MADE`."""
    return _(_READY_MADE.get(name, name))


def option_name(field: str) -> str:
    return _(_NAMES[field])


def value_name(field: str, value: OptionValue) -> str:
    return _(_VALUES[field][value][0]) if field in _VALUES else str(value)


def rule_sentence(rules: Rules, field: str) -> str:
    """What one option means with the value that it has in these rules."""
    value = getattr(rules, field)
    match field:
        case "highest":
            pattern = ngettext(
                "The double-{highest} set has {count} bone.",
                "The double-{highest} set has {count} bones.",
                len(full_set(value)),
            )
            return pattern.format(highest=value, count=len(full_set(value)))
        case "players":
            pattern = ngettext("There is {count} player.", "There are {count} players.", value)
        case "hand_size":
            pattern = ngettext(
                "Each player is dealt {count} bone.", "Each player is dealt {count} bones.", value
            )
        case "target":
            pattern = ngettext(
                "The first side to reach {count} point wins the match.",
                "The first side to reach {count} points wins the match.",
                value,
            )
        case "matching" if value is Matching.MATADOR:
            return _(
                "Touching halves must add up to {total}. The matadors go on any end: "
                "they are 0-0 and every bone whose halves make {total}."
            ).format(total=rules.highest + 1)
        case _:
            return _(_VALUES[field][value][1])
    return pattern.format(count=value)


def has_effect(rules: Rules, field: str) -> bool:
    """False where the other options leave this one nothing to decide."""
    return {
        "partners": rules.players == 4,
        "reserve": rules.drawing is not Drawing.NONE,
        "highest_is_set": LeadRule.HIGHEST in (rules.first_lead, rules.later_leads),
    }.get(field, True)


def rules_in_force(rules: Rules) -> tuple[str, ...]:
    """A sentence for each option that bears on play."""
    return tuple(
        rule_sentence(rules, field)
        for field in (option.field for option in OPTIONS)
        if has_effect(rules, field)
        and not (field in _SAID_ONLY_WHEN_ON and getattr(rules, field) in (0, "none"))
    )
