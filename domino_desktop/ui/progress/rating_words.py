"""The families of games, and a change of rating, in words."""

from domino_desktop.engine.games import Family
from domino_desktop.storage.ratings import RatingChange
from domino_desktop.text import N_, _

_FAMILIES = {
    Family.PLAIN: N_("Go out first"),
    Family.SCORING: N_("Score the ends"),
    Family.PARTNERS: N_("In pairs"),
    Family.HUB: N_("Big table"),
}


def family_name(family: Family) -> str:
    return _(_FAMILIES[family])


def change_words(change: RatingChange) -> str:
    return f"{change.after - change.before:+d}".replace("-", "\N{MINUS SIGN}")


def change_sentence(change: RatingChange) -> str:
    if change.after > change.before:
        pattern = _("Your rating rises from {before} to {after}.")
    elif change.after < change.before:
        pattern = _("Your rating falls from {before} to {after}.")
    else:
        pattern = _("Your rating stays at {after}.")
    return pattern.format(before=change.before, after=change.after)
