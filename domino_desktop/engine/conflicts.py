"""Which options cannot go together, and why."""

from collections.abc import Iterator
from enum import Enum

from domino_desktop.engine.choices import (
    BlockWonBy,
    Drawing,
    Finish,
    Matching,
    Multiples,
    Spinner,
    Tally,
)
from domino_desktop.engine.rules import OPTIONS, Rules

MOST_LOVE_TARGET = 10
MOST_REDEALT_HAND = 10


class Conflict(Enum):
    """The values are for programmers; `text` has a player's words."""

    UNKNOWN_VALUE = "an option has a value that it cannot take"
    NOT_IN_THIS_GAME = "this game does not have that option"
    PARTNERS_NEED_FOUR = "partners need four players"
    SET_TOO_SMALL = "the set has too few bones for those hands"
    NEEDS_ROUNDS = "a game with no target needs a number of rounds"
    TOO_MANY_ROUNDS = "the set has too few doublets for that many rounds"
    MATADOR_WITH_SPINNER = "matador matching cannot go with a spinner"
    MATADOR_WITH_MULTIPLES = "matador matching cannot go with multiples"
    CROSS_WITH_MULTIPLES = "a cross cannot go with multiples"
    NEEDS_TWO_ENDS = "that score needs one line with two matching ends"
    PENALTY_NEEDS_BOTH = "penalties must apply both to going out and to a block"
    PENALTY_WITH_POINTS = "penalties cannot go with multiples or bonuses"
    PENALTY_WITH_FINISH = "a match of penalties ends at the target"
    FINISH_NEEDS_SINGLE_POINTS = "that finish needs going out to score one, or by the last bone"
    LOVE_WITH_POINTS_IN_PLAY = "a love finish cannot go with points scored in mid-round"
    LOVE_TARGET_TOO_HIGH = "a love finish needs a target of 10 or less"
    FIRST_SCORE_WITH_SINGLE_POINTS = "a first score needs going out to score pips"
    PASS_BONUS_WITH_DRAWING = "a bonus for a pass needs a game with no drawing"
    PASS_BONUS_WITH_BOTH_OUT = "a bonus for a pass cannot go with both partners out"
    NEEDS_BLOCK_BY_SIDE = "that option needs a block to be won by the lighter side"
    REDEAL_WITH_LARGE_HANDS = "a redeal needs hands of 10 or fewer"


class RulesError(ValueError):
    """Options that cannot go together. `fields` names them."""

    def __init__(self, conflict: Conflict, *fields: str) -> None:
        super().__init__(f"{conflict.value} ({', '.join(fields)})")
        self.conflict = conflict
        self.fields = fields


def checked(rules: Rules) -> Rules:
    """The same rules. Raises `RulesError` if they cannot be played."""
    for option in OPTIONS:
        if getattr(rules, option.field) not in option.values:
            raise RulesError(Conflict.UNKNOWN_VALUE, option.field)
    for error in _conflicts_in(rules):
        raise error
    return rules


def _conflicts_in(rules: Rules) -> Iterator[RulesError]:
    def clash(conflict: Conflict, ones: dict[str, object], **others: object) -> list[RulesError]:
        """An error for each pair of fields, one from either group, whose conditions both hold."""
        held = [field for field, holds in ones.items() if holds]
        return [
            RulesError(conflict, one, other) for one in held for other in others if others[other]
        ]

    matador, spins = rules.matching is Matching.MATADOR, rules.spinner is not Spinner.NONE
    singles = rules.going_out in (Tally.ONE, Tally.LAST_BONE)
    love, other_finish = rules.finish is Finish.LOVE, rules.finish is not Finish.TARGET
    penalties: dict[str, object] = {
        "going_out": rules.low_wins,
        "blocked": rules.blocked is Tally.PENALTY,
    }
    passes: dict[str, object] = {"all_pass": rules.all_pass, "lead_pass": rules.lead_pass}

    if rules.partners and rules.players != 4:
        yield RulesError(Conflict.PARTNERS_NEED_FOUR, "partners", "players")
    if rules.players * rules.hand_size > len(rules.bones) - rules.has_hub:
        yield RulesError(Conflict.SET_TOO_SMALL, "hand_size", "players", "highest", "left_out")
    if rules.has_hub and not rules.rounds:
        yield RulesError(Conflict.NEEDS_ROUNDS, "rounds")
    if rules.has_hub and rules.rounds > rules.highest + 1:
        yield RulesError(Conflict.TOO_MANY_ROUNDS, "rounds", "highest")
    yield from clash(Conflict.MATADOR_WITH_SPINNER, {"matching": matador}, spinner=spins)
    yield from clash(
        Conflict.MATADOR_WITH_MULTIPLES, {"matching": matador}, multiples=rules.multiples
    )
    yield from clash(
        Conflict.CROSS_WITH_MULTIPLES,
        {"spinner": rules.spinner is Spinner.CROSS},
        multiples=rules.multiples,
    )
    yield from clash(
        Conflict.NEEDS_TWO_ENDS,
        {
            "capicua": rules.capicua,
            "going_out": rules.going_out is Tally.LAST_BONE,
            "multiples": rules.multiples is Multiples.HEADERS,
        },
        spinner=spins,
        matching=matador,
    )
    if penalties["going_out"] != penalties["blocked"]:
        yield RulesError(Conflict.PENALTY_NEEDS_BOTH, *penalties)
    if rules.low_wins:
        for field in ("multiples", "capicua", "chuchazo", "early_rounds", *passes):
            if getattr(rules, field):
                yield RulesError(Conflict.PENALTY_WITH_POINTS, *penalties, field)
        if other_finish:
            yield RulesError(Conflict.PENALTY_WITH_FINISH, *penalties, "finish")
    yield from clash(
        Conflict.FINISH_NEEDS_SINGLE_POINTS, {"finish": other_finish}, going_out=not singles
    )
    yield from clash(
        Conflict.LOVE_WITH_POINTS_IN_PLAY, {"finish": love}, multiples=rules.multiples, **passes
    )
    yield from clash(
        Conflict.LOVE_TARGET_TOO_HIGH, {"finish": love}, target=rules.target > MOST_LOVE_TARGET
    )
    yield from clash(
        Conflict.FIRST_SCORE_WITH_SINGLE_POINTS,
        {"first_score": rules.first_score},
        going_out=singles,
    )
    yield from clash(
        Conflict.PASS_BONUS_WITH_DRAWING, passes, drawing=rules.drawing is not Drawing.NONE
    )
    yield from clash(
        Conflict.PASS_BONUS_WITH_BOTH_OUT, passes, both_partners_out=rules.both_partners_out
    )
    yield from clash(
        Conflict.NEEDS_BLOCK_BY_SIDE,
        {
            "blocked": rules.blocked is Tally.DIFFERENCE,
            "both_partners_out": rules.both_partners_out,
        },
        block_won_by=rules.block_won_by is not BlockWonBy.SIDE,
    )
    yield from clash(
        Conflict.REDEAL_WITH_LARGE_HANDS,
        {"redeal": rules.redeal},
        hand_size=rules.hand_size > MOST_REDEALT_HAND,
    )
