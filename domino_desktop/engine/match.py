"""Rounds played to the match's goal, and who played them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from domino_desktop.engine.arguments import NoSuchSeatError, WrongTypeError
from domino_desktop.engine.deal import Deal, deal_bones, draw_lot, lot_winner, new_deal_number
from domino_desktop.engine.goal import Standing, standing
from domino_desktop.engine.legality import Cause, IllegalMoveError, Refusal
from domino_desktop.engine.moves import Move
from domino_desktop.engine.round import Round, leader_by_rule
from domino_desktop.engine.rules import Rules
from domino_desktop.engine.view import SeatView

NAME_LIMIT = 40
"""The most characters in a player's name."""


class Level(StrEnum):
    """How well the computer plays, weakest first. `Level(8)` and `Level("casual")` also work."""

    ONE = "1"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    MASTER = "master"

    @classmethod
    def _missing_(cls, value: object) -> "Level | None":
        return LEVELS_BY_NAME.get(str(value))


LADDER = tuple(Level)
LEVELS_BY_NAME = {
    **{str(number): level for number, level in enumerate(LADDER, 1)},
    "beginner": Level.ONE,
    "casual": Level.FOUR,
    "strong": Level.SIX,
    "master": Level.MASTER,
}
"""All that a record, a command or a program may call a level."""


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
    regular: str = ""
    """The id of the computer's character, which has a habit of play; empty for none."""
    profile: str = field(default="", compare=False, repr=False)
    """The id of a person's profile on this computer. No record holds it."""


def people_seats(players: Sequence[Player]) -> tuple[int, ...]:
    return tuple(seat for seat, player in enumerate(players) if player.level is None)


def default_players(rules: Rules) -> tuple[Player, ...]:
    """A person in the first seat, against the computer."""
    return (Player(), *[Player(level=Level.FOUR)] * (rules.players - 1))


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
    daily: str = ""
    """The day whose daily deal this is, as `YYYY-MM-DD`; empty for any other match."""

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
    def standing(self) -> Standing:
        return self.round.standing if self.rounds else standing(self.rules, self.scores, 0)

    @property
    def winner(self) -> int | None:
        """The side that won. None until the match is over, and for a match that is shared."""
        return self.standing.winner

    @property
    def is_over(self) -> bool:
        return self.standing.over

    def legal_moves(self) -> tuple[Move, ...]:
        """The moves of the seat to move; none between rounds or after the match."""
        return self.round.legal_moves() if self.rounds else ()

    def view(self, seat: int | None = None) -> SeatView:
        """All that a seat may know: by default the seat to move or, with none, the first."""
        if not isinstance(seat, int | None):
            raise WrongTypeError("seat", "the number of a seat, counted from 0", seat)
        if seat is not None and not -self.rules.players <= seat < self.rules.players:
            raise NoSuchSeatError(f"seat must be from 0 to {self.rules.players - 1}, not {seat}")
        return self.round.view((self.turn or 0) if seat is None else seat % self.rules.players)

    def play(self, move: Move | str) -> "Match":
        """The match after a move or its notation. Raises `ValueError` if it is illegal."""
        if not isinstance(move, Move | str):
            raise WrongTypeError("move", "a move from legal_moves() or its notation", move)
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
        previous = self.round if self.rounds else None
        leader = leader_by_rule(self.rules, previous, hands)
        if leader is None:
            leader = lot_winner(draw_lot(self.rules, deal_number, number))
        deal = Deal(hands, boneyard, leader)
        if previous:
            return self.at(previous.followed_by(deal))
        return self.at(Round.start(self.rules, number, deal, self.scores))
