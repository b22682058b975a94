"""What a puzzle is, and which kinds suit which games."""

from dataclasses import dataclass
from enum import StrEnum

from domino_desktop.engine.choices import Multiples
from domino_desktop.engine.match import Match
from domino_desktop.engine.moves import Move, as_listed
from domino_desktop.engine.rules import Rules
from domino_desktop.text import N_, _

LEVELS = range(1, 6)


class Kind(StrEnum):
    COUNT = "count"
    SCORE = "score"
    WIN = "win"
    BEST = "best"


_WORDS = {
    Kind.COUNT: (N_("Count the ends"), N_("What do the ends add up to?")),
    Kind.SCORE: (N_("Find the best score"), N_("Which play scores the most from the ends?")),
    Kind.WIN: (
        N_("Win the endgame"),
        N_("Every hand is face up, and nothing can be drawn. Which move is sure to win the round?"),
    ),
    Kind.BEST: (N_("Find the best move"), N_("What is the best move here?")),
}


@dataclass(frozen=True, slots=True)
class Puzzle:
    kind: Kind
    match: Match
    """The solver is the seat to move."""
    answers: tuple[str, ...]
    """Every right move in notation or, for a count, the total."""
    level: int
    idea: str = ""
    """The id of the idea that explains a best move, if one does."""

    @property
    def question(self) -> str:
        return _(_WORDS[self.kind][1])

    @property
    def open_hands(self) -> bool:
        return self.kind is Kind.WIN

    @property
    def number(self) -> int | None:
        """The answer, where that is no move."""
        return int(self.answers[0]) if self.kind is Kind.COUNT else None

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(move for move in self.match.legal_moves() if str(move) in self.answers)

    def is_solved_by(self, answer: Move | int) -> bool:
        return answer == self.number if isinstance(answer, int) else as_listed(answer) in self.moves


def kind_name(kind: Kind) -> str:
    return _(_WORDS[kind][0])


def unsuited(rules: Rules, kind: Kind) -> str:
    """Why the game has no puzzles of that kind; empty if it has."""
    if kind in (Kind.COUNT, Kind.SCORE) and not rules.multiples:
        return _("The ends score nothing in this game, so there is nothing to count.")
    if kind is Kind.COUNT and rules.multiples is Multiples.HEADERS:
        return _("This game scores for ends that match, so their total does not matter.")
    return ""


def kinds_for(rules: Rules) -> tuple[Kind, ...]:
    return tuple(kind for kind in Kind if not unsuited(rules, kind))
