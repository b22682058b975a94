"""Puts the engine's rules into the kernel's fields. Each option that it heeds has a line here."""

from functools import lru_cache

from domino_desktop.ai.kernel import fields as k
from domino_desktop.engine.blocks import DOUBLE_BLANK, bone_weight
from domino_desktop.engine.choices import (
    BlockWonBy,
    Drawing,
    Finish,
    Hub,
    Matching,
    Multiples,
    Spinner,
    Tally,
    TiedBlock,
)
from domino_desktop.engine.rules import Rules

_GROWTH = {
    Spinner.NONE: k.LINE,
    Spinner.SNIFF: k.SNIFF,
    Spinner.SIDES_FIRST: k.SIDES_FIRST,
    Spinner.CROSS: k.CROSS,
}
_HUB_GROWTH = {Hub.FEET: k.FOOT, Hub.TRAINS: k.TRAIN}
_MULTIPLES = {
    0: k.NO_MULTIPLES,
    5: k.FIVES,
    3: k.THREES,
    Multiples.FIVES_AND_THREES: k.FIVES_AND_THREES,
    Multiples.HEADERS: k.HEADERS,
}
_DRAWING = {
    Drawing.NONE: k.NO_DRAWING,
    Drawing.FORCED: k.FORCED,
    Drawing.FREE: k.FREE,
    Drawing.ONE: k.DRAW_ONE,
    Drawing.INSTEAD: k.INSTEAD,
    Drawing.SPARE: k.SPARE,
}
_TALLY = {
    Tally.OPPONENTS: k.OPPONENTS,
    Tally.DIFFERENCE: k.DIFFERENCE,
    Tally.COMBINED: k.COMBINED,
    Tally.ONE: k.ONE_POINT,
    Tally.LAST_BONE: k.LAST_BONE,
    Tally.NOTHING: k.NOTHING,
    Tally.PENALTY: k.PENALTY,
}
_BLOCK_WON_BY = {
    BlockWonBy.SIDE: k.BY_SIDE,
    BlockWonBy.HAND: k.BY_HAND,
    BlockWonBy.BLOCKER: k.BY_BLOCKER,
}
_TIED_BLOCK = {
    TiedBlock.NOTHING: k.TIE_NOTHING,
    TiedBlock.LEADER: k.TIE_LEADER,
    TiedBlock.BLOCKER: k.TIE_BLOCKER,
    TiedBlock.CARRIED: k.TIE_CARRIED,
}
_FINISH = {Finish.TARGET: k.TO_TARGET, Finish.EXACT: k.EXACT, Finish.LOVE: k.LOVE}
_SPARE_BONES = 3
"""A draw in place of a play pays for longer, but to hoard the boneyard looks broken or crooked."""

_NO_TARGET = 1_000_000
NO_GOAL = {k.FINISH: k.TO_TARGET, k.TARGET: _NO_TARGET, k.ROUNDS: 0, k.FIRST_SCORE: 0}
"""Fields under which every point counts, and no score ends the match."""


@lru_cache(256)
def rule_fields(rules: Rules) -> dict[int, int]:
    hub = rules.has_hub
    return {
        k.HIGHEST: rules.highest,
        k.PLAYERS: rules.players,
        k.SIDES: rules.sides,
        k.MATADOR: rules.matching is Matching.MATADOR,
        k.GROWTH: _HUB_GROWTH[rules.hub] if hub else _GROWTH[rules.spinner],
        k.MULTIPLES: _MULTIPLES[rules.multiples],
        k.DRAWING: _DRAWING[rules.drawing],
        k.RESERVE: rules.reserve,
        k.BOTH_OUT: rules.both_partners_out and rules.partners,
        k.GOING_OUT: k.EVERY_HAND if hub else _TALLY[rules.going_out],
        k.BLOCKED: k.EVERY_HAND if hub else _TALLY[rules.blocked],
        k.ROUNDING: rules.rounding,
        k.BLOCK_WON_BY: _BLOCK_WON_BY[rules.block_won_by],
        k.TIED_BLOCK: _TIED_BLOCK[rules.tied_block],
        k.DOUBLE_BLANK: bone_weight(rules, DOUBLE_BLANK, alone=True),
        k.BLANK_ALONE: not bone_weight(rules, DOUBLE_BLANK),
        k.CAPICUA: rules.capicua,
        k.CHUCHAZO: rules.chuchazo,
        k.EARLY_ROUNDS: rules.early_rounds,
        k.ALL_PASS: rules.all_pass,
        k.LEAD_PASS: rules.lead_pass,
        k.FULL_HAND: rules.hand_size + _SPARE_BONES,
        k.FIRST_SCORE: rules.first_score,
        k.FINISH: _FINISH[rules.finish],
        k.TARGET: _NO_TARGET if hub else rules.target,
        k.ROUNDS: rules.rounds,
    }
