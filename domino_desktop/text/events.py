"""Moves in a player's words: one that might be made, and those that were."""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from domino_desktop.engine.awards import Award, AwardCause, Loss
from domino_desktop.engine.choices import Drawing, Hub
from domino_desktop.engine.layout import End, Layout
from domino_desktop.engine.moves import Draw, Lead, Move, Muggins, Partner, Pass, Play, Stop
from domino_desktop.engine.turn_state import TurnState, open_ends
from domino_desktop.engine.view import Event, SeatView
from domino_desktop.text import _, ngettext
from domino_desktop.text.awards import award_sentences, cause_sentence, is_bare_sum
from domino_desktop.text.ends import lacked_words, place_words
from domino_desktop.text.names import Names


@dataclass(frozen=True, slots=True)
class EventLine:
    """One move, or a run of draws. `first` and `last` are places in the round's events."""

    first: int
    last: int
    seat: int
    text: str
    """One sentence, without the points."""
    awards: tuple[Award, ...]


class _Moment(NamedTuple):
    """An event, with the table as it was just before."""

    at: int
    event: Event
    layout: Layout
    state: TurnState


class _Replay(NamedTuple):
    opening: object
    events: tuple[Event, ...]
    moments: tuple[_Moment, ...]
    layout: Layout
    state: TurnState


_last_replay: _Replay | None = None


def move_words(
    move: Move, names: Names, layout: Layout | None = None, mover: int | None = None
) -> str:
    """A move that might be made on that layout: "6-4 on the 6"."""
    match move:
        case Lead():
            return str(move.bone)
        case Play():
            return _play_words(move, names, layout, mover)
        case Draw():
            return _("draw a bone")
        case Pass():
            return _("pass")
        case Partner():
            return _("hand over the lead")
        case Stop():
            return _("stop here")
        case Muggins():
            return _("call “Muggins!”")


def event_lines(view: SeatView, names: Names, *, hide_miss: bool = False) -> list[EventLine]:
    """With `hide_miss`, a missed score is left out for as long as it can still be caught."""
    return [_line(view, run, names, hide_miss) for run in _runs(view)]


def last_sentence(
    view: SeatView, names: Names, *, hide_miss: bool = False, sum_on_show: bool = False
) -> str:
    """The latest line in full, with what a pass led to and the arithmetic of any points.

    With `sum_on_show`, a sentence that would only add up the ends again is left out.
    """
    runs = _runs(view)
    if not runs:
        return ""
    line, moment = _line(view, runs[-1], names, hide_miss), runs[-1][-1]
    sentences = [line.text]
    if isinstance(moment.event.move, Pass):
        sentences += _after_pass(view, moment, names)
    if view.result and view.result.went_out is not None and any(a.lost for a in line.awards):
        # The rest of the lump is in the result, which says why all of it was lost.
        sentences += [cause_sentence(award, names) for award in line.awards]
    elif line.awards:
        told = award_sentences(line.awards, names, view.scores_before_move)
        first = line.awards[0]
        is_known = first.cause is AwardCause.MUGGINS or (sum_on_show and is_bare_sum(first, names))
        sentences += told[is_known:]
    return " ".join(sentences)


def pass_bubble(view: SeatView, index: int) -> str:
    """What a seat says as it knocks, for the pass at that place in the events."""
    moment = _moments(view)[index]
    return _("No {needs}").format(needs=_lacked(view, moment))


def _play_words(move: Play, names: Names, layout: Layout | None, mover: int | None) -> str:
    rules, bone = names.rules, move.bone
    end = layout.end(move.arm) if layout else None
    if end is None:
        # Either kind of matching is its own inverse.
        end, layout = End(move.arm, rules.needed(move.inner) or 0, 0, 0), None
    place = place_words(end, names, layout, mover)
    if rules.is_matador(move.bone) and layout is None:
        pattern = _("{bone}, with the {number} facing out")
    elif rules.is_matador(move.bone) and not move.bone.is_doublet:
        pattern = _("{bone} {place}, with the {number} facing out")
    else:
        pattern = _("{bone} {place}, lengthwise") if move.lengthwise else "{bone} {place}"
    return pattern.format(bone=bone, place=place, number=move.outer)


def _moments(view: SeatView) -> list[_Moment]:
    """A round is told again at every move, so the last replay is kept and only extended."""
    global _last_replay
    rules, opening = view.rules, (view.rules, view.table, view.round_number, view.leader)
    known = _last_replay
    if known and known.opening == opening and view.events[: len(known.events)] == known.events:
        moments, layout, state = list(known.moments), known.layout, known.state
    else:
        moments, layout = [], Layout.of(rules, view.table, view.round_number)
        state = TurnState.opening(rules, layout, view.leader)
    for event in view.events[len(moments) :]:
        moments.append(_Moment(len(moments), event, layout, state))
        layout = layout.lay(rules, event.lay) if event.lay else layout
        state, _again = state.after(
            rules, event.seat, event.move, layout, ends_turn=event.ends_turn
        )
    _last_replay = _Replay(opening, view.events, tuple(moments), layout, state)
    return moments


def _runs(view: SeatView) -> list[list[_Moment]]:
    def run_of(moment: _Moment) -> tuple[int, int | None]:
        drawing = isinstance(moment.event.move, Draw) and not moment.event.ends_turn
        return moment.event.seat, None if drawing else moment.at

    return [list(run) for _key, run in groupby(_moments(view), run_of)]


def _line(view: SeatView, run: list[_Moment], names: Names, hide_miss: bool) -> EventLine:
    last = run[-1]
    awards = last.event.awards
    if hide_miss and view.turn_state.missed and last.at == len(view.events) - 1:
        awards = tuple(award for award in awards if award.lost is not Loss.MISSED)
    return EventLine(run[0].at, last.at, last.event.seat, _sentence(view, run, names), awards)


def _sentence(view: SeatView, run: list[_Moment], names: Names) -> str:
    moment = run[-1]
    seat, move = moment.event.seat, moment.event.move
    match move:
        case Lead():
            words = move_words(move, names)
            return names.say(
                seat, _("You lead the {move}."), _("{name} leads the {move}."), move=words
            )
        case Play():
            words = move_words(move, names, moment.layout, seat)
            return names.say(
                seat, _("You play the {move}."), _("{name} plays the {move}."), move=words
            )
        case Draw():
            return _draws(moment.event, len(run), names)
        case Pass():
            forms = _("You pass: you have no {needs}."), _("{name} has no {needs}, and passes.")
            return names.say(seat, *forms, needs=_lacked(view, moment))
        case Partner():
            partner = next(s for s in view.rules.seats_of(view.rules.side_of(seat)) if s != seat)
            if partner == names.you:
                return _("{name} hands the lead to you.").format(name=names.seats[seat])
            forms = _("You hand the lead to {partner}."), _("{name} hands the lead to {partner}.")
            return names.say(seat, *forms, partner=names.seats[partner])
        case Stop():
            return names.say(seat, _("You stop there."), _("{name} stops there."))
        case Muggins():
            return names.say(seat, _("You call “Muggins!”"), _("{name} calls “Muggins!”"))


def _draws(event: Event, count: int, names: Names) -> str:
    bone = event.move.bone if isinstance(event.move, Draw) else None
    if event.ends_turn:
        you = _("You draw a bone instead of playing.")
        other = _("{name} draws a bone instead of playing.")
    elif count > 1:
        you = ngettext("You draw {count} bone.", "You draw {count} bones.", count)
        other = ngettext("{name} draws {count} bone.", "{name} draws {count} bones.", count)
    elif bone is None or event.seat != names.you:
        # Among several people, the list of moves is read by all of them.
        you, other = _("You draw a bone."), _("{name} draws a bone.")
    else:
        return _("You draw the {bone}.").format(bone=bone)
    return names.say(event.seat, you, other, count=count)


def _lacked(view: SeatView, moment: _Moment) -> str:
    ends = open_ends(view.rules, moment.layout, moment.state, moment.event.seat)
    return lacked_words(view.rules, ends)


def _after_pass(view: SeatView, moment: _Moment, names: Names) -> list[str]:
    seat, sentences = moment.event.seat, []
    if view.rules.has_boneyard and view.rules.drawing is not Drawing.NONE and not view.drawable:
        reserve = _("The last bones of the boneyard are held in reserve.")
        sentences.append(reserve if view.boneyard else _("The boneyard is empty."))
    if view.rules.hub is Hub.TRAINS and seat not in moment.state.markers:
        you, other = _("Your train is now open to all."), _("{name}’s train is now open to all.")
        sentences.append(names.say(seat, you, other))
    return sentences
