"""Why a move or a set of options was refused, in a player's words."""

from domino_desktop.engine.choices import Hub, Matching, Spinner
from domino_desktop.engine.conflicts import Conflict
from domino_desktop.engine.legality import Cause, Refusal
from domino_desktop.engine.moves import train_owner
from domino_desktop.engine.rules import Rules
from domino_desktop.text import N_, _
from domino_desktop.text.ends import needed_numbers
from domino_desktop.text.names import Names
from domino_desktop.text.words import either

_CAUSES = {
    Cause.UNREADABLE: N_("That is not a move. Write one like “6-4 left”, “draw” or “pass”."),
    Cause.MATCH_OVER: N_("The match is already over."),
    Cause.ROUND_OVER: N_("The round is already over."),
    Cause.OUT_OF_TURN: N_("It is not your turn yet."),
    Cause.NOT_HELD: N_("The {bone} is not in that hand."),
    Cause.LEAD_FIRST: N_("Nobody draws or passes before the first bone is laid."),
    Cause.LEAD_HAS_NO_ARM: N_("The {bone} is the lead, so there is no end for it to go on."),
    Cause.MUST_LEAD_HIGHEST: N_("The {bone} is the highest bone dealt, so it must be the lead."),
    Cause.MUST_LEAD_LOWEST: N_("The {bone} won the lead, so it must be laid first."),
    Cause.ALREADY_LED: N_("The lead is already laid, so the {bone} needs an end."),
    Cause.ARM_NOT_OPEN: N_("That end is not open. The open ones are written {arms}."),
    Cause.WHICH_END: N_("The {bone} fits more than one end. Say which: {arms}."),
    Cause.NOT_LENGTHWISE: N_("Only a sniff may lie lengthwise, and not when it is the lead."),
    Cause.NO_DRAWING: N_("Nobody draws in this game."),
    Cause.BONEYARD_EMPTY: N_("The boneyard is empty."),
    Cause.ONLY_RESERVE: N_("The last bones of the boneyard are held in reserve."),
    Cause.NOT_IN_BONEYARD: N_("The {bone} is not in the boneyard."),
    Cause.DRAW_WHILE_ABLE: N_("The {bone} fits, and a player who can play may not draw."),
    Cause.PASS_WHILE_ABLE: N_("The {bone} fits, and a player who can play may not pass."),
    Cause.MUST_DRAW: N_("There are bones to draw, and a player who can draw may not pass."),
    Cause.ALREADY_DREW: N_("Only one bone may be drawn, and it has been."),
    Cause.FACES_FIRST: N_("Every face of the {doublet} must be covered first."),
    Cause.DOUBLET_FIRST: N_("The {doublet} is open, and must be covered first."),
    Cause.OWN_TRAIN_FIRST: N_("On a first turn, a player builds only their own train."),
    Cause.PRIVATE_TRAIN: N_("That train has no marker, so only its owner may play on it."),
    Cause.CHAIN_ENDS_BY_STOP: N_("Lay another bone on the chain, or stop."),
    Cause.NO_CHAIN_TO_STOP: N_("Only the chain of a first turn in Mexican Train can be stopped."),
    Cause.CANNOT_HAND_OVER: N_("The lead cannot be handed to a partner here."),
    Cause.NOTHING_TO_CALL: N_("No opponent has just missed a score."),
    Cause.NOTHING_TO_MISS: N_("The {bone} leaves no points to call, so it cannot be missed."),
}

_CONFLICTS = {
    Conflict.UNKNOWN_VALUE: N_("An option has a value that it cannot take."),
    Conflict.PARTNERS_NEED_FOUR: N_("Partners need four players."),
    Conflict.SET_TOO_SMALL: N_("The set has too few bones to deal hands of that size."),
    Conflict.MATADOR_WITH_SPINNER: N_("Matador matching cannot be played with a spinner."),
    Conflict.MATADOR_WITH_MULTIPLES: N_("Matador matching cannot be played with scoring ends."),
    Conflict.NOT_IN_THIS_GAME: N_("This game does not have that option."),
    Conflict.NEEDS_ROUNDS: N_("This game has no target, so it needs a number of rounds."),
    Conflict.TOO_MANY_ROUNDS: N_(
        "Each round needs a doublet for its hub, and the set has too few."
    ),
    Conflict.CROSS_WITH_MULTIPLES: N_("A cross cannot be played with scoring ends."),
    Conflict.NEEDS_TWO_ENDS: N_(
        "That score compares the two ends, so it cannot go with a spinner or with matadors."
    ),
    Conflict.PENALTY_NEEDS_BOTH: N_(
        "If losers count their own pips, they must do so both after going out and after a block."
    ),
    Conflict.PENALTY_WITH_POINTS: N_(
        "When losers count their own pips, nobody wants points, so ends and bonuses cannot score."
    ),
    Conflict.PENALTY_WITH_FINISH: N_(
        "When losers count their own pips, the match simply ends at the target."
    ),
    Conflict.FINISH_NEEDS_SINGLE_POINTS: N_(
        "That finish needs going out to score one point, or to score by the last bone."
    ),
    Conflict.LOVE_WITH_POINTS_IN_PLAY: N_(
        "Winning with none against cannot go with points for the ends or for passes."
    ),
    Conflict.LOVE_TARGET_TOO_HIGH: N_("Winning with none against needs a target of 10 or less."),
    Conflict.FIRST_SCORE_WITH_SINGLE_POINTS: N_(
        "A smallest first score needs going out to be counted in pips."
    ),
    Conflict.PASS_BONUS_WITH_DRAWING: N_("A bonus for a pass needs a game with no drawing."),
    Conflict.PASS_BONUS_WITH_BOTH_OUT: N_(
        "A bonus for a pass cannot be played when both partners must go out."
    ),
    Conflict.NEEDS_BLOCK_BY_SIDE: N_(
        "Scoring the difference, or both partners going out, needs a block to be won by the "
        "lightest side."
    ),
    Conflict.REDEAL_WITH_LARGE_HANDS: N_(
        "Dealing again for five doublets needs hands of 10 bones or fewer."
    ),
}


def conflict_sentence(conflict: Conflict) -> str:
    return _(_CONFLICTS[conflict])


def refusal_sentence(refusal: Refusal, rules: Rules, names: Names | None = None) -> str:
    """With the names, a train is called by its owner's."""
    cause, ends = refusal.cause, refusal.ends
    if cause is Cause.BONEYARD_EMPTY and not rules.has_boneyard:
        cause = Cause.NO_DRAWING
    if cause in (Cause.DOES_NOT_FIT, Cause.FITS_NOWHERE):
        return _misfit(refusal, rules)
    if cause is Cause.ARM_NOT_OPEN and rules.spinner is Spinner.SIDES_FIRST and len(ends) == 2:
        return _("A spinner opens its halves only when both of its long sides are covered.")
    if cause is Cause.PRIVATE_TRAIN and names and (owner := train_owner(ends[0].arm)) is not None:
        pattern = _("{name}’s train has no marker, so nobody else may play on it.")
        return pattern.format(name=names.seats[owner])
    pattern = _(_CAUSES[cause])
    if cause is Cause.FACES_FIRST and rules.hub is Hub.FEET and ends[0].at:
        pattern = _("The foot on the {doublet} needs all three toes first.")
    # The arms are asked for only of someone who is writing notation.
    arms = either([_("“{text}”").format(text=end.arm) for end in ends])
    doublet = f"{ends[0].number}-{ends[0].number}" if ends else ""
    return pattern.format(bone=refusal.bone, arms=arms, doublet=doublet)


def _misfit(refusal: Refusal, rules: Rules) -> str:
    numbers = either(needed_numbers(rules, refusal.ends))
    if not numbers:
        sentence = _("The {bone} does not fit: only a matador answers a blank.")
    elif refusal.cause is Cause.FITS_NOWHERE and rules.matching is Matching.MATADOR:
        sentence = _("The {bone} fits no end. Making {total} takes {numbers}, or a matador.")
    elif refusal.cause is Cause.FITS_NOWHERE:
        sentence = _("The {bone} fits no end. The ends need {numbers}.")
    elif rules.matching is Matching.MATADOR:
        sentence = _("The {bone} does not fit there: that {end} needs {numbers} to make {total}.")
    else:
        sentence = _("The {bone} does not fit there: that end needs {numbers}.")
    end = refusal.ends[0].number
    return sentence.format(bone=refusal.bone, end=end, numbers=numbers, total=rules.matador_total)
