"""Why a move or a set of options was refused, in a player's words."""

from domino_desktop.engine.legality import Cause, Refusal
from domino_desktop.engine.rules import Conflict, Matching, Rules, Spinner
from domino_desktop.text import N_, _
from domino_desktop.text.words import arm_name, either

_CAUSES = {
    Cause.UNREADABLE: N_("That is not a move. Write one like “6-4 left”, “draw” or “pass”."),
    Cause.MATCH_OVER: N_("The match is already over."),
    Cause.ROUND_OVER: N_("The round is already over."),
    Cause.OUT_OF_TURN: N_("It is not your turn yet."),
    Cause.NOT_HELD: N_("The {bone} is not in that hand."),
    Cause.LEAD_FIRST: N_("Nobody draws or passes before the first bone is laid."),
    Cause.LEAD_HAS_NO_ARM: N_("The {bone} is the lead, so there is no end for it to go on."),
    Cause.MUST_LEAD_HIGHEST: N_("The {bone} is the highest bone dealt, so it must be the lead."),
    Cause.ALREADY_LED: N_("The lead is already laid, so the {bone} needs an end."),
    Cause.ARM_NOT_OPEN: N_("That end is not open. Play {arms}."),
    Cause.WHICH_END: N_("The {bone} fits more than one end. Say which: {arms}."),
    Cause.NOT_LENGTHWISE: N_("Only a sniff may lie lengthwise, and not when it is the lead."),
    Cause.NO_DRAWING: N_("Nobody draws in this game."),
    Cause.BONEYARD_EMPTY: N_("The boneyard is empty."),
    Cause.ONLY_RESERVE: N_("The last bones of the boneyard are held in reserve."),
    Cause.NOT_IN_BONEYARD: N_("The {bone} is not in the boneyard."),
    Cause.DRAW_WHILE_ABLE: N_("The {bone} fits, and a player who can play may not draw."),
    Cause.PASS_WHILE_ABLE: N_("The {bone} fits, and a player who can play may not pass."),
    Cause.MUST_DRAW: N_("There are bones to draw, and a player who can draw may not pass."),
}

_CONFLICTS = {
    Conflict.UNKNOWN_VALUE: N_("An option has a value that it cannot take."),
    Conflict.PARTNERS_NEED_FOUR: N_("Partners need four players."),
    Conflict.SET_TOO_SMALL: N_("The set has too few bones to deal hands of that size."),
    Conflict.MATADOR_WITH_SPINNER: N_("Matador matching cannot be played with a spinner."),
    Conflict.MATADOR_WITH_MULTIPLES: N_("Matador matching cannot be played with scoring ends."),
}


def conflict_sentence(conflict: Conflict) -> str:
    return _(_CONFLICTS[conflict])


def refusal_sentence(refusal: Refusal, rules: Rules) -> str:
    if refusal.cause in (Cause.DOES_NOT_FIT, Cause.FITS_NOWHERE):
        return _misfit(refusal, rules)
    if refusal.cause is Cause.ARM_NOT_OPEN and rules.spinner is Spinner.SIDES_FIRST:
        return _("A spinner opens up and down only when both of its long sides are covered.")
    arms = either([arm_name(end.arm) for end in refusal.ends])
    return _(_CAUSES[refusal.cause]).format(bone=refusal.bone, arms=arms)


def _misfit(refusal: Refusal, rules: Rules) -> str:
    needed = {rules.needed(end.number) for end in refusal.ends}
    numbers = either([str(number) for number in sorted(n for n in needed if n is not None)])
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
    return sentence.format(bone=refusal.bone, end=end, numbers=numbers, total=rules.highest + 1)
