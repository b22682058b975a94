"""A move's reasons in a player's words."""

from collections.abc import Sequence

from domino_desktop.coach.reasons import Kind, Reason, reasons_for
from domino_desktop.engine.moves import Move
from domino_desktop.engine.view import SeatView
from domino_desktop.text import N_, _, ngettext

_MOST = 3
_SENTENCES = {
    Kind.WINS_MATCH: N_("Wins the match."),
    Kind.GOES_OUT: N_("Lays the last bone and wins the round."),
    Kind.SCORES: N_("Scores {number}."),
    Kind.ONLY_MOVE: N_("It is the only move."),
    Kind.ONLY_BONE: N_("No other bone in the hand fits."),
    Kind.MUST_DRAW: N_("No bone in the hand fits."),
    Kind.MUST_PASS: N_("No bone fits, and none can be drawn."),
    Kind.THEY_LACK: N_("Asks for a {number}, which the next player ({name}) is known to lack."),
    Kind.NO_SCORING_REPLY: N_("Leaves ends that no unseen bone can score on."),
    Kind.HOLDS_THE_REST: N_("Asks for a {number}, and every one that is left is in this hand."),
    Kind.SHEDS_DOUBLET: N_("Sheds a doublet, which fits only one number."),
    Kind.KEEPS_EVERY_END: N_("Keeps an answer to every end."),
    Kind.DRAWS_FOR_CHOICE: N_("Gives the hand more choice, and leaves the others less to draw."),
    Kind.LONG_SUIT: N_("Asks for a {number}, and the hand has two or more of those."),
}


def explain(
    view: SeatView, move: Move, names: Sequence[str], *, searched: bool = True
) -> tuple[str, ...]:
    """The best few reasons for a move, or the word that there is none.

    A move that was not `searched` for is not claimed to be the best.
    """
    reasons = reasons_for(view, move)[:_MOST]
    if not reasons and not searched:
        return (_("There is no simple reason for this choice."),)
    if not reasons:
        return (_("No simple reason holds, but the search finds that it wins most often."),)
    following = names[(view.seat + 1) % view.rules.players]
    return tuple(_pattern(each).format(number=each.number, name=following) for each in reasons)


def _pattern(reason: Reason) -> str:
    match reason.kind:
        case Kind.KEEPS_MATADOR if reason.number == 1:
            return _("Keeps the last matador in the hand.")
        case Kind.KEEPS_MATADOR:
            return _("Keeps the matadors for later.")
        case Kind.HEAVIEST:
            return ngettext(
                "Sheds {number} pip, the most of any bone that fits.",
                "Sheds {number} pips, the most of any bone that fits.",
                reason.number,
            )
        case Kind.DRAWS_FOR_A_SCORE:
            return ngettext(
                "Nothing in the hand scores, and {number} unseen bone would.",
                "Nothing in the hand scores, and {number} unseen bones would.",
                reason.number,
            )
    return _(_SENTENCES[reason.kind])
