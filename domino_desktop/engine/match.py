"""Rounds played to the target, and who played them."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from domino_desktop.engine.deal import Deal, deal_bones, draw_lot, lot_winner, new_deal_number
from domino_desktop.engine.legality import Cause, IllegalMoveError, Refusal
from domino_desktop.engine.moves import Move
from domino_desktop.engine.round import Round, leader_by_rule
from domino_desktop.engine.rules import Rules
from domino_desktop.engine.scoring import match_winner
from domino_desktop.engine.view import SeatView

NAME_LIMIT = 40
"""The most characters in a player's name."""


class Level(StrEnum):
    BEGINNER = "beginner"
    CASUAL = "casual"
    STRONG = "strong"
    MASTER = "master"


class Aid(StrEnum):
    """Help that a person had, which the history marks."""

    UNDO = "undo"
    HINTS = "hints"


@dataclass(frozen=True, slots=True)
class Player:
    name: str = ""
    """Empty where none was given."""
    level: Level | None = None
    """None for a person."""


def default_players(rules: Rules) -> tuple[Player, ...]:
    """A person in the first seat, against the computer."""
    return (Player(), *[Player(level=Level.CASUAL)] * (rules.players - 1))


@dataclass(frozen=True, slots=True)
class Match:
    """An immutable match. Each move gives a new one."""

    rules: Rules
    players: tuple[Player, ...]
    opening_scores: tuple[int, ...]
    rounds: tuple[Round, ...] = field(default=(), repr=False)
    deal_number: int | None = None
    """Fixes every deal. Without one, each new round is shuffled afresh."""
    date: str = ""
    """When it began, as `YYYY-MM-DD` or `YYYY-MM-DD HH:MM` in local time; empty if unknown."""
    aids: frozenset[Aid] = frozenset()

    @staticmethod
    def start(
        rules: Rules, deal_number: int | None = None, players: tuple[Player, ...] | None = None
    ) -> "Match":
        """A match with its first round dealt."""
        number = new_deal_number() if deal_number is None else deal_number
        seated = players or default_players(rules)
        return Match(rules, seated, (0,) * rules.sides, deal_number=number).next_round()

    @property
    def round(self) -> Round:
        """The latest round. A record may stop before its first, and then there is none."""
        if not self.rounds:
            raise IllegalMoveError(Refusal(Cause.ROUND_OVER))
        return self.rounds[-1]

    @property
    def scores(self) -> tuple[int, ...]:
        return self.round.scores if self.rounds else self.opening_scores

    @property
    def turn(self) -> int | None:
        return self.round.turn if self.rounds else None

    @property
    def winner(self) -> int | None:
        return match_winner(self.rules, self.scores)

    @property
    def is_over(self) -> bool:
        return self.winner is not None

    def legal_moves(self) -> tuple[Move, ...]:
        """The moves of the seat to move; none between rounds or after the match."""
        return self.round.legal_moves() if self.rounds else ()

    def view(self, seat: int | None = None) -> SeatView:
        """All that a seat may know: by default the seat to move or, with none, the first."""
        return self.round.view((self.turn or 0) if seat is None else seat)

    def play(self, move: Move | str) -> "Match":
        """The match after a move or its notation. Raises `ValueError` if it is illegal."""
        return self.at(self.round.play(move))

    def at(self, state: Round) -> "Match":
        """The match at another state of one of its rounds, without the rounds after that."""
        return replace(self, rounds=(*self.rounds[: state.number - 1], state))

    def next_round(self) -> "Match":
        """The match with its next round dealt. Raises `ValueError` unless it is between rounds."""
        if self.is_over:
            raise IllegalMoveError(Refusal(Cause.MATCH_OVER))
        if self.turn is not None:
            raise ValueError("the round in play is not over")
        deal_number = new_deal_number() if self.deal_number is None else self.deal_number
        number = len(self.rounds) + 1
        hands, boneyard = deal_bones(self.rules, deal_number, number)
        leader = leader_by_rule(self.rules, self.round if self.rounds else None, hands)
        if leader is None:
            leader = lot_winner(draw_lot(self.rules, deal_number))
        return self.at(Round.start(self.rules, number, Deal(hands, boneyard, leader), self.scores))
