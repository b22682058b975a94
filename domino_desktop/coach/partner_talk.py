"""Once a round is over, the computer says why it covered its partner's suit."""

from collections.abc import Generator
from functools import lru_cache
from typing import NamedTuple

from domino_desktop.ai.levels.conventions import partner_of, respectful_moves
from domino_desktop.ai.search.analysis import analyse
from domino_desktop.coach.advice import cited_case
from domino_desktop.coach.ideas.catalogue import explanations
from domino_desktop.coach.ideas.idea import suit_words
from domino_desktop.coach.ideas.prospect import Reading
from domino_desktop.engine.deal import Deal
from domino_desktop.engine.moves import Draw, Play, as_listed
from domino_desktop.engine.round import Round
from domino_desktop.engine.view import SeatView, lays_in
from domino_desktop.text import _
from domino_desktop.text.events import move_words
from domino_desktop.text.names import Names


class Breach(NamedTuple):
    """A play that covered the partner's suit when another would not have."""

    view: SeatView
    play: Play


@lru_cache(1)
def breaches(view: SeatView) -> tuple[Breach, ...]:
    """By the partner of the seat that sees this finished round.

    After a draw the hands on show no longer tell what was held when, so nothing is found.
    """
    rules, shown, events = view.rules, view.shown_hands, view.events
    if not rules.partners or shown is None or any(isinstance(e.move, Draw) for e in events):
        return ()
    hands = tuple(
        (*hand, *(lay.bone for lay in lays_in(e for e in events if e.seat == seat)))
        for seat, hand in enumerate(shown)
    )
    boneyard = tuple(bone for bone in view.unseen if not any(bone in hand for hand in shown))
    deal = Deal(hands, boneyard, view.leader, view.table or None)
    inherited = view.opening_scores, view.carried, view.lead_rule
    state, found = Round.start(rules, view.round_number, deal, *inherited), []
    for event in events:
        seen, move = state.view(event.seat), as_listed(event.move)
        if isinstance(move, Play) and partner_of(seen) == view.seat:
            respectful = respectful_moves(seen)
            found += [Breach(seen, move)] * bool(respectful and move not in respectful)
        state = state.play(event.move)
    return tuple(found)


def question_on(breach: Breach, names: Names) -> str:
    return _("Why did {name} cover my {suit}?").format(
        name=names.seats[breach.view.seat], suit=suit_words(breach.play.inner)
    )


def answer_to(breach: Breach, names: Names) -> Generator[None, None, str]:
    """What was played, and the idea that came first or else that it was a slip."""
    view, play = breach
    values = yield from analyse(view, judged=play)
    made = next(each for each in values if each.move == play)
    kinder = [each for each in values if each.move in respectful_moves(view)]
    told = _("You had shown {suit}, and {name} still played the {move}.").format(
        suit=suit_words(play.inner),
        name=names.seats[view.seat],
        move=move_words(play, names, view.layout, view.seat),
    )
    other = move_words(kinder[0].move, names, view.layout, view.seat)
    reading = Reading(view)
    if kinder[0].value >= made.value:
        why = _("That was a slip. The {move} would have left your suit open.").format(move=other)
    elif cited := explanations(reading, play, [each.move for each in kinder]):
        why = " ".join(cited_case(reading.after(play), cited[0], names).reasons)
    else:
        why = _("Leaving your suit open meant the {move}, and that would have cost more.")
        why = why.format(move=other)
    return f"{told}\n{why}"
