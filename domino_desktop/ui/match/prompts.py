"""The line of words on the table: what just happened, and what is wanted now."""

from collections.abc import Sequence

from domino_desktop.ai.beliefs import known_lacks
from domino_desktop.engine.moves import Draw, Pass
from domino_desktop.engine.view import SeatView
from domino_desktop.play.messages import Snapshot
from domino_desktop.text import _
from domino_desktop.text.moves import event_sentence, result_cause
from domino_desktop.text.words import either, level_name, side_names


def last_move_sentence(view: SeatView, names: Sequence[str]) -> str:
    if not view.events:
        return ""
    return event_sentence(view.events[-1], names, view.rules, view.layout, view.boneyard)


def prompt_for(snapshot: Snapshot, names: Sequence[str], *, covered: bool) -> str:
    view = snapshot.view
    last = view.events[-1] if view.events else None
    if covered:
        return _("Next to play: {name}. Click your bones when the others look away.").format(
            name=names[view.seat]
        )
    if view.result:
        cause = result_cause(view.result, names, side_names(view.rules, snapshot.players))
        return f"{last_move_sentence(view, names)} {cause}".strip()
    if snapshot.looking_back or view.turn is None:
        return last_move_sentence(view, names)
    worth_telling = last and (last.seat != view.seat or isinstance(last.move, Pass))
    before = last_move_sentence(view, names) if worth_telling else ""
    return f"{before} {_wanted(snapshot, names, view.turn)}".strip()


def _wanted(snapshot: Snapshot, names: Sequence[str], seat: int) -> str:
    turn = snapshot.view.own_turn
    if snapshot.players[seat].level:
        return _("Next to play: {name}.").format(name=names[seat])
    if turn is None or snapshot.automatic:
        return _("{name}: no bone fits, and none can be drawn.").format(name=names[seat])
    if turn.required_lead is not None:
        return _("Your lead. The {bone} is the highest, so it goes first.").format(
            bone=turn.required_lead
        )
    if not turn.layout.laid:
        return _("Your lead. Drag any bone onto the table.")
    if turn.legal_moves() == (Draw(),):
        return _("No bone fits. Click the boneyard to draw.")
    return _("Your turn.")


def seat_notes(snapshot: Snapshot, *, lacks: bool) -> list[str]:
    """What each plate says beside its count: the numbers that it lacks, or else its level."""
    notes = [level_name(player.level) if player.level else "" for player in snapshot.players]
    if snapshot.view.rules.partners:
        notes[snapshot.view.seat ^ 2] = _("Partner")
    for seat, numbers in enumerate(known_lacks(snapshot.view) if lacks else ()):
        if numbers and seat != snapshot.view.seat:
            notes[seat] = _("no {numbers}").format(numbers=either([*map(str, sorted(numbers))]))
    return notes
