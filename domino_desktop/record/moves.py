"""Plays a move of a record, and checks any points that are written after it."""

import re

from domino_desktop.engine.awards import AwardCause
from domino_desktop.engine.legality import Cause, IllegalMoveError
from domino_desktop.engine.round import Round
from domino_desktop.record.errors import RecordError
from domino_desktop.record.lines import Line
from domino_desktop.text import _, ngettext
from domino_desktop.text.refusals import refusal_sentence

_POINTS = re.compile(
    r"(?P<move>.{1,60}?)(?:[ ,;]++(?:[-–—] )?|(?=[(\[+=]))"
    r"[(\[]? ?(?:(?:for|scores?|scoring|scored|points?|pts\.?):? |=>? ?|-> ?|→ ?)?\+? ?"
    r"(?P<points>[0-9]{1,4}) ?(?:points?|pts?\.?|p)? ?[)\]]?!?",
    re.IGNORECASE,
)


def after_move(state: Round, line: Line, seat: int, written: str) -> Round:
    if state.turn not in (None, seat):
        sentence = _("Seat {seat} moves out of turn. It is the turn of seat {due}.")
        raise line.error(sentence, seat=seat + 1, due=(state.turn or 0) + 1)
    written = written.rstrip(" ,;.!")
    if after := _played(state, line, written):
        return after
    scored = _POINTS.fullmatch(written)
    if scored and (after := _played(state, line, scored["move"])):
        _check_points(state, after, line, int(scored["points"]))
        return after
    raise line.error(_("“{text}” is not a move. Write one like “6-4 left”, “draw” or “pass”."))


def _played(state: Round, line: Line, written: str) -> Round | None:
    """None if the text is no move at all."""
    try:
        return state.play(written)
    except IllegalMoveError as error:
        if error.refusal.cause is Cause.UNREADABLE:
            return None
        raise RecordError(refusal_sentence(error.refusal, state.rules), line.number) from None


def _check_points(before: Round, after: Round, line: Line, written: int) -> None:
    """A scorer writes the points for the ends, or all that the move brings about."""
    event, rules = after.events[-1], after.rules
    awards = after.awards[len(before.awards) :]
    earned = sum(each.points for each in awards if each.cause is not AwardCause.WIPE)
    gained = sum(each.gained for each in awards if each.side == rules.side_of(event.seat))
    gained = earned if rules.low_wins else max(0, gained)
    if written not in (sum(award.points for award in event.awards), gained, earned):
        sentence = ngettext(
            "This move scores {count} point, not {written}.",
            "This move scores {count} points, not {written}.",
            gained,
        )
        raise line.error(sentence, count=gained, written=written)
