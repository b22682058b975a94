"""How a regular feels, and when it speaks. Both go by what everyone at the table has seen."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple

from domino_desktop.engine.awards import AwardCause
from domino_desktop.engine.goal import Standing
from domino_desktop.engine.moves import Draw, Muggins, Pass
from domino_desktop.engine.rules import Rules
from domino_desktop.engine.view import Event, SeatView

_LONG_DRAW = 4
_FINE_SHARE = 0.1
"""A score of this much of the target is worth a remark."""


class Mood(Enum):
    GREETS = auto()
    PLEASED = auto()
    ADMIRES = auto()
    PRAISES_PARTNER = auto()
    DRAWS_ON = auto()
    TEASES = auto()
    WORRIES = auto()
    CAUGHT = auto()
    WON_ROUND = auto()
    LOST_ROUND = auto()
    WON_MATCH = auto()
    LOST_MATCH = auto()


class Reaction(NamedTuple):
    seat: int
    mood: Mood
    variant: int
    """Chooses among the ways of saying it."""


@dataclass(frozen=True, slots=True)
class PublicFacts:
    """It has no hand in it, and no drawn bone."""

    rules: Rules
    round_number: int
    events: tuple[Event, ...]
    hand_sizes: tuple[int, ...]
    standing: Standing
    winning_seat: int | None
    in_play: bool

    @staticmethod
    def of(view: SeatView) -> "PublicFacts":
        return PublicFacts(
            view.rules,
            view.round_number,
            tuple(event.public for event in view.events),
            view.hand_sizes,
            view.standing,
            view.result.winning_seat if view.result else None,
            view.turn is not None,
        )


def reaction_to(facts: PublicFacts, people: Collection[int]) -> Reaction | None:
    """To the last move or, before any, to the deal."""
    variant = facts.round_number + len(facts.events)
    moods = _in_play(facts, people) if facts.in_play else _at_the_end(facts)
    found = ((seat, mood) for seat, mood in moods if seat not in people)
    return next((Reaction(seat, mood, variant) for seat, mood in found), None)


def feelings(facts: PublicFacts) -> dict[int, bool]:
    """The seats that the last move has pleased, as True, or dismayed, as False."""
    rules, events, seats = facts.rules, facts.events, range(facts.rules.players)
    if not facts.in_play:
        won = [] if facts.winning_seat is None else [rules.side_of(facts.winning_seat)]
        winners = facts.standing.winners or won
        return {seat: rules.side_of(seat) in winners for seat in seats} if winners else {}
    if not events:
        return {}
    last, felt = events[-1], {}
    rivals = list(_seats_after(rules, last.seat, rivals=True))
    if gained := sum(each.gained for each in last.awards if each.side == rules.side_of(last.seat)):
        felt = {
            seat: seat not in rivals
            for seat in seats
            if seat not in rivals or _is_fine(rules, gained)
        }
    elif isinstance(last.move, Draw | Pass):
        stuck_by = (event.seat for event in events[-2:-1] if event.lay and event.seat in rivals)
        felt = {last.seat: False, **dict.fromkeys(stuck_by, True)}
    elif last.lay and facts.hand_sizes[last.seat] == 1:
        felt = {seat: seat not in rivals for seat in seats}
    return felt


def _is_fine(rules: Rules, gained: int) -> bool:
    return gained >= max(3, rules.target * _FINE_SHARE)


def _seats_after(rules: Rules, seat: int, *, rivals: bool) -> Iterator[int]:
    others = ((seat + step) % rules.players for step in range(1, rules.players))
    return (each for each in others if (rules.side_of(each) != rules.side_of(seat)) == rivals)


def _at_the_end(facts: PublicFacts) -> Iterator[tuple[int, Mood]]:
    rules, winners, over = facts.rules, facts.standing.winners, facts.standing.over
    won, lost = (Mood.WON_MATCH, Mood.LOST_MATCH) if over else (Mood.WON_ROUND, Mood.LOST_ROUND)
    seat = rules.seats_of(winners[0])[0] if winners else facts.winning_seat
    if seat is None or len(winners) > 1:
        return
    yield seat, won
    partners = _seats_after(rules, seat, rivals=False)
    yield from ((each, won if over else Mood.PRAISES_PARTNER) for each in partners)
    yield from ((each, lost) for each in _seats_after(rules, seat, rivals=True))


def _in_play(facts: PublicFacts, people: Collection[int]) -> Iterator[tuple[int, Mood]]:
    rules, events = facts.rules, facts.events
    if not events:
        if facts.round_number == 1:
            yield from ((seat, Mood.GREETS) for seat in range(rules.players))
        return
    last = events[-1]
    rivals = list(_seats_after(rules, last.seat, rivals=True))
    gained = sum(each.gained for each in last.awards if each.cause is AwardCause.ENDS)
    if isinstance(last.move, Muggins) and len(events) > 1:
        yield events[-2].seat, Mood.CAUGHT
    elif _is_fine(rules, gained):
        yield last.seat, Mood.PLEASED
        partners = _seats_after(rules, last.seat, rivals=False)
        yield from ((seat, Mood.PRAISES_PARTNER) for seat in partners)
        yield from ((seat, Mood.ADMIRES) for seat in rivals)
    elif isinstance(last.move, Draw):
        run = takewhile(lambda event: event == last, reversed(events))
        if len(list(run)) == _LONG_DRAW:
            yield last.seat, Mood.DRAWS_ON
    elif last.seat in people and last.lay and facts.hand_sizes[last.seat] == 1:
        yield from ((seat, Mood.WORRIES) for seat in rivals)
    elif last.seat in people and isinstance(last.move, Pass):
        yield from ((e.seat, Mood.TEASES) for e in events[-2:-1] if e.lay and e.seat in rivals)
