"""The families of games, and a change of rating, in words."""

from domino_desktop.career.ratings import RatingChange
from domino_desktop.career.rewards import Unrated
from domino_desktop.engine.games import Family
from domino_desktop.text import N_, _

_FAMILIES = {
    Family.PLAIN: N_("Go out first"),
    Family.SCORING: N_("Score the ends"),
    Family.PARTNERS: N_("In pairs"),
    Family.HUB: N_("Big table"),
}
_UNRATED = {
    Unrated.COMPANY: N_("Matches between people are just for fun, and change no rating."),
    Unrated.CHALLENGE: N_("Challenges are played for medals, and change no rating."),
    Unrated.QUICK_GAME: N_("Quick games are just for fun, and change no rating."),
    Unrated.SETTLING: N_("The daily deal will count for your rating once that has settled."),
    Unrated.UNDO: N_("You took a move back, so your rating stays as it is."),
    Unrated.HINTS: N_("You had hints or open hands, so your rating stays as it is."),
    Unrated.NOT_DEALT_HERE: N_("You played on from a record, so your rating stays as it is."),
    Unrated.NOT_SHUFFLED: N_("This match was set up by hand, so your rating stays as it is."),
    Unrated.DEALS_SEEN: N_("You have played these deals before, so your rating stays as it is."),
}


def family_name(family: Family) -> str:
    return _(_FAMILIES[family])


def change_words(change: RatingChange) -> str:
    return f"{change.after - change.before:+d}".replace("-", "\N{MINUS SIGN}")


def unrated_sentence(why: Unrated) -> str:
    return _(_UNRATED[why])


def change_sentence(change: RatingChange) -> str:
    if change.after > change.before:
        pattern = _("Your rating rises from {before} to {after}.")
    elif change.after < change.before and change.is_provisional:
        pattern = _("Your rating is {after} for now, and will settle as you play.")
    elif change.after < change.before:
        pattern = _("Your rating falls from {before} to {after}.")
    else:
        pattern = _("Your rating stays at {after}.")
    return pattern.format(before=change.before, after=change.after)
