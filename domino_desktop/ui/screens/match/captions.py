"""The line of words on the table: what just happened, and what is wanted now."""

from domino_desktop.engine.legality import Turn
from domino_desktop.engine.moves import Draw, Partner, Pass, Stop
from domino_desktop.engine.turn_state import bare_faces, open_doublets
from domino_desktop.engine.view import SeatView
from domino_desktop.play.forced_moves import has_claiming, may_have_missed, moves_but_the_call
from domino_desktop.play.messages import Snapshot
from domino_desktop.text import _
from domino_desktop.text.events import event_lines, last_sentence
from domino_desktop.text.names import Names
from domino_desktop.text.results import (
    closing_remarks,
    details_tell_all,
    match_verdict,
    round_story,
    scores_sentence,
)
from domino_desktop.ui.screens.match.pacing import drew_in_vain
from domino_desktop.ui.table.table_state import TableState


def caption_for(snapshot: Snapshot, names: Names, *, covered: bool, counted: bool) -> str:
    """A round's winner is named only once its points are `counted`."""
    view = snapshot.view
    last = _latest(view, names)
    if view.turn is None and counted:
        verdict = " ".join((match_verdict(view, names), *closing_remarks(view, names)))
        return verdict or round_story(view, names).headline
    if covered or snapshot.looking_back or view.turn is None:
        return last
    if snapshot.automatic:
        return _while_waiting(snapshot, names, view.turn, last)
    event = view.events[-1] if view.events else None
    # Of several people each is told of by name, which would jar with the "you" that follows.
    worth_telling = event and (event.seat != view.seat or (not event.lay and names.you is not None))
    assert view.own_turn
    return f"{last if worth_telling else ''} {_wanted(view, view.own_turn, names)}".strip()


def spoken_update(view: SeatView, names: Names, shown: TableState, *, moved: bool) -> list[str]:
    """For a screen reader: what happened, then the ends if they are new, then what is wanted."""
    if view.turn is None:
        return _spoken_result(view, names)
    last, event = _latest(view, names), view.events[-1] if view.events else None
    wanted = shown.prompt.removeprefix(last).strip()
    if event and isinstance(event.move, Draw) and event.move.bone in shown.hand:
        # The caption only counts the draws, because the eye sees each bone arrive.
        last = _("You draw the {bone}.").format(bone=event.move.bone)
    same_ends = moved and event and not event.lay
    said = [last, "" if same_ends else shown.count, wanted]
    if event is None and view.round_number > 1:
        said.insert(0, _("Round {number}").format(number=view.round_number))
    return [*said, _("Press D to draw.")] if wanted == _must_draw() else said


def _spoken_result(view: SeatView, names: Names) -> list[str]:
    """The whole of it at once, with the match's winner before the arithmetic."""
    story, result = round_story(view, names), view.result
    last = _latest(view, names)
    if view.events and (result is None or result.went_out is not None):
        # The story tells the last move's points.
        last = event_lines(view, names)[-1].text
    return [
        last,
        story.title if result else "",
        story.headline,
        match_verdict(view, names),
        *story.details,
        *(() if details_tell_all(view) else story.sides),
        scores_sentence(view, names),
    ]


def _latest(view: SeatView, names: Names) -> str:
    """While a round goes on, the table shows the sum of the ends, unless players must call it."""
    sum_on_show = view.turn is not None and not has_claiming(view.rules)
    return last_sentence(view, names, hide_miss=True, sum_on_show=sum_on_show)


def _must_draw() -> str:
    return _("No bone fits. Draw one from the boneyard.")


def _while_waiting(snapshot: Snapshot, names: Names, seat: int, last: str) -> str:
    if not last:
        return names.say(seat, _("You go first."), _("{name} goes first."))
    if snapshot.view.legal_moves() == (Stop(),):
        return _("Nothing else fits, so your turn ends.")
    if drew_in_vain(snapshot):
        return _("That one does not fit either, so you pass.")
    return last


def _wanted(view: SeatView, turn: Turn, names: Names) -> str:
    moves = moves_but_the_call(view)
    if not turn.layout.laid:
        return _lead_wanted(turn, names, may_hand_over=Partner() in moves)
    if moves == (Pass(),):
        return _("Nothing fits. Call muggins if a score was missed, or pass.")
    if moves == (Draw(),):
        if may_have_missed(view):
            return _("Nothing fits. Call muggins if a score was missed, or draw.")
        return _must_draw()
    if Stop() in moves:
        return _("Add to your train, or stop here.")
    doublets = (*open_doublets(view.rules, view.layout), *bare_faces(view.rules, view.layout))
    if first := next((end for end in turn.open_ends if end in doublets), None):
        return _("Play on the {bone} first.").format(bone=view.layout.laid[first.at].bone)
    if view.seat in view.turn_state.first_turns:
        return _("Start your train, and lay as many bones as you can.")
    if turn.draw_ends_turn and Draw() in moves:
        return _("Play a bone, or draw one and end your turn.")
    return _("Your turn.")


def _lead_wanted(turn: Turn, names: Names, *, may_hand_over: bool) -> str:
    if turn.required_lead is not None:
        return _("Your lead. The {bone} goes first.").format(bone=turn.required_lead)
    if may_hand_over:
        partner = names.seats[turn.rules.seat_after(turn.rules.seat_after(turn.seat))]
        return _("Lead any bone, or let {name} lead.").format(name=partner)
    return _("Your lead. Play any bone.")
