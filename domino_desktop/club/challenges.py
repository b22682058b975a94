"""The challenges of `resources/challenges.toml`, and the match that begins each one."""

import tomllib
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cache
from typing import Any

from domino_desktop.club.goals import Goal, progress_of
from domino_desktop.engine.bones import Bone
from domino_desktop.engine.deal import Deal
from domino_desktop.engine.games import rules_for
from domino_desktop.engine.match import Match, Player
from domino_desktop.engine.moves import Arm, Lay, Lead, Play
from domino_desktop.engine.notation import halves_of
from domino_desktop.engine.round import Round
from domino_desktop.engine.rules import Rules
from domino_desktop.engine.seating import regular_player
from domino_desktop.files import resource_path
from domino_desktop.storage.match_details import MatchDetails

HOST_SEAT = 1
"""That of the regular who sets a challenge. The player has the first."""


class Kind(StrEnum):
    """Each regular sets one challenge of each kind, in this order."""

    BEAT = "beat"
    FEAT = "feat"
    TURN = "turn"
    """A set position, in which the player is behind."""


@dataclass(frozen=True, slots=True)
class SetPosition:
    """All that the player sees of it. The hidden bones are shuffled for each try."""

    scores: tuple[int, ...]
    hand: tuple[Bone, ...]
    others: tuple[int, ...]
    """How many bones each of the other seats holds."""
    table: tuple[Lay, ...] | None
    """None in a hub game, which begins at its hub."""


@dataclass(frozen=True, slots=True)
class Challenge:
    regular: str
    kind: Kind
    rules: Rules = field(repr=False)
    company: tuple[str, ...] = ()
    """The regulars in the third and later seats. In a game for pairs, the first is the partner."""
    goal: Goal = Goal.WIN
    count: int = 1
    """How much of the goal is needed."""
    position: SetPosition | None = None

    @property
    def id(self) -> str:
        """Stored with matches and medals, so it never changes."""
        return f"{self.regular}-{self.kind}"

    def start(self, deal_number: int | None = None) -> Match:
        players = (Player(), *map(regular_player, (self.regular, *self.company)))
        match = Match.start(self.rules, deal_number, players)
        return _from_position(match, self.position) if self.position else match

    def progress(self, match: Match) -> int:
        """Up to `count`."""
        return min(self.count, progress_of(self.goal, match))

    def is_met(self, match: Match) -> bool:
        return self.progress(match) == self.count


@cache
def challenges() -> dict[str, Challenge]:
    """By id, from the foot of the ladder."""
    club = tomllib.loads(resource_path("challenges.toml").read_text("utf-8"))
    read = (challenge_from(regular, kind, row) for regular, row in club.items() for kind in Kind)
    return {each.id: each for each in read}


def challenge_of(details: MatchDetails) -> Challenge | None:
    """The one that a match is a try at."""
    return challenges().get(details.challenge) if details.challenge else None


def challenges_of(regular: str) -> list[Challenge]:
    return [challenges()[f"{regular}-{kind}"] for kind in Kind]


def favourite_game(regular: str) -> str:
    return challenges_of(regular)[0].rules.game


def challenge_from(regular: str, kind: Kind, row: dict[str, Any]) -> Challenge:
    """`row` is the regular's table in the file."""
    own = {**row, **row[kind]}
    company = tuple(own.get("company", ()))
    rules = rules_for(own["game"], players=2 + len(company), **own.get("rules", {}))
    position = None
    if kind is Kind.TURN:
        hand = tuple(Bone.of(*halves_of(bone)) for bone in own["hand"].split())
        table = tuple(map(_lay_from, own["table"].split(","))) if "table" in own else None
        position = SetPosition(tuple(own["scores"]), hand, tuple(own["others"]), table)
    goal = Goal(own.get("goal", Goal.WIN))
    return Challenge(regular, kind, rules, company, goal, own.get("count", 1), position)


def _lay_from(written: str) -> Lay:
    bone, *where = written.split()
    halves = halves_of(bone)
    return Play(*halves, Arm(where[0]), "lengthwise" in where) if where else Lead(*halves)


def _from_position(dealt: Match, position: SetPosition) -> Match:
    """The hidden bones keep the order that the shuffle gave them."""
    seen = {*position.hand, *(lay.bone for lay in position.table or ())}
    shuffled = (bone for hand in (*dealt.round.hands, dealt.round.boneyard) for bone in hand)
    hidden = (bone for bone in shuffled if bone not in seen)
    others = [tuple(next(hidden) for _bone in range(size)) for size in position.others]
    deal = Deal((position.hand, *others), tuple(hidden), 0, position.table)
    first = Round.start(dealt.rules, 1, deal, position.scores)
    return replace(dealt, opening_scores=position.scores, rounds=(first,))
