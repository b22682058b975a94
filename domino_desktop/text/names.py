"""Who a sentence is about: the players' names, and which of them is "you"."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace

from domino_desktop.engine.match import Player, people_seats
from domino_desktop.engine.rules import Rules
from domino_desktop.engine.seating import regulars_seated
from domino_desktop.text import _
from domino_desktop.text.regulars import regular_name
from domino_desktop.text.words import together

_DIRECTION_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_PARAGRAPH_BREAKS = re.compile("[\n\r\x1c-\x1e\x85\u2029]")
"""Each would end an isolate early."""
_RIGHT_TO_LEFT = {"R", "AL", "AN"}


def isolated(text: str) -> str:
    """A player's own text, made unable to reorder a sentence. Left-to-right text is unchanged."""
    text = _PARAGRAPH_BREAKS.sub(" ", _DIRECTION_CONTROLS.sub("", text))
    if _RIGHT_TO_LEFT.isdisjoint(map(unicodedata.bidirectional, text)):
        return text
    return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"


def numbered_name(seat: int) -> str:
    """For a person who gave no name, where "you" would not say who is meant."""
    return _("Player {seat}").format(seat=seat + 1)


def seat_names(players: Sequence[Player]) -> tuple[str, ...]:
    """A name for every seat, as it was given or else one that tells it from the others.

    These are for files and fields. `Names` has those that are safe in a sentence.
    """
    people, regulars = len(people_seats(players)), regulars_seated(players)

    def name(seat: int) -> str:
        if regulars[seat]:
            return regular_name(regulars[seat])
        return _("You") if people == 1 else numbered_name(seat)

    return tuple(player.name or name(seat) for seat, player in enumerate(players))


@dataclass(frozen=True, slots=True)
class Names:
    rules: Rules
    seats: tuple[str, ...]
    """Each is `isolated`."""
    you: int | None
    """The seat that sentences speak to."""

    @staticmethod
    def of(rules: Rules, players: Sequence[Player]) -> "Names":
        """A person who is alone with the computer is "you". Of several people, nobody is."""
        people = people_seats(players)
        seats = tuple(map(isolated, seat_names(players)))
        return Names(rules, seats, people[0] if len(people) == 1 else None)

    def seen_by(self, seat: int) -> "Names":
        """The names for sentences that speak to that seat."""
        seats = list(self.seats)
        if self.you not in (None, seat) and seats[self.you] == _("You"):
            seats[self.you] = numbered_name(self.you)
        return replace(self, seats=tuple(seats), you=seat)

    @property
    def sides(self) -> tuple[str, ...]:
        def name(side: int) -> str:
            return together([self.seats[seat] for seat in self._seats_of(side)])

        return tuple(map(name, range(self.rules.sides)))

    def is_your_side(self, side: int) -> bool:
        return self.you is not None and self.rules.side_of(self.you) == side

    def say(self, seat: int, you: str, other: str, /, **values: object) -> str:
        """The form of a sentence that suits the seat, with its `{name}` and the values put in."""
        return (you if seat == self.you else other).format(name=self.seats[seat], **values)

    def say_side(
        self, side: int, you: str, you_and_partner: str, one: str, pair: str, /, **values: object
    ) -> str:
        """As `say`, for a side. A partner's name is `{partner}`."""
        first, *partner = (self.seats[seat] for seat in self._seats_of(side))
        if self.is_your_side(side):
            pattern = you_and_partner if partner else you
        else:
            pattern = pair if partner else one
        return pattern.format(name=first, partner="".join(partner), **values)

    def _seats_of(self, side: int) -> list[int]:
        return sorted(self.rules.seats_of(side), key=lambda seat: seat != self.you)
