"""The policies that self-play has learned, and which of them suits a set of rules best."""

import json
from array import array
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import Any

from domino_desktop.engine.choices import Drawing, Spinner, Tally
from domino_desktop.engine.games import rules_for
from domino_desktop.engine.rules import OPTIONS, Rules
from domino_desktop.files import resource_path

SCORED_BY_PIPS = (Tally.OPPONENTS, Tally.DIFFERENCE, Tally.COMBINED, Tally.PENALTY)


def _has_draws(rules: Rules) -> bool:
    return rules.drawable(len(rules.bones) - rules.players * rules.hand_size) > 0


_TRAITS: tuple[tuple[Callable[[Rules], object], int], ...] = (
    (lambda rules: rules.hub, 1000),
    (lambda rules: rules.matching, 200),
    (lambda rules: bool(rules.multiples), 100),
    (lambda rules: rules.drawing is Drawing.FREE and _has_draws(rules), 40),
    (lambda rules: rules.drawing is Drawing.INSTEAD and _has_draws(rules), 25),
    (lambda rules: rules.partners, 25),
    (_has_draws, 12),
    (lambda rules: rules.players > 2, 10),
    (lambda rules: rules.spinner is Spinner.NONE, 10),
    (lambda rules: rules.going_out in SCORED_BY_PIPS, 10),
    (lambda rules: rules.multiples, 6),
    (lambda rules: rules.spinner, 5),
    (lambda rules: rules.partners and rules.partner_may_lead, 5),
    (lambda rules: rules.highest > 6, 4),
)
"""What changes the way to play, and by how much. Any other option that differs counts 1."""


def _distance(one: Rules, other: Rules) -> int:
    options = sum(getattr(one, each.field) != getattr(other, each.field) for each in OPTIONS)
    return options + sum(weight for trait, weight in _TRAITS if trait(one) != trait(other))


def nearest(rules: Rules, candidates: Iterable[tuple[str, Rules]]) -> str:
    """The name of the candidate that is played most like these rules."""
    return min(candidates, key=lambda candidate: _distance(rules, candidate[1]))[0]


@cache
def _learned() -> Any:
    return json.loads(resource_path("ai", "policies.json").read_bytes())


@cache
def _trained_rules() -> tuple[tuple[str, Rules], ...]:
    return tuple(
        (name, rules_for(each["game"], **each["changes"])) for name, each in _learned().items()
    )


@lru_cache(256)
def policy_name(rules: Rules) -> str:
    return nearest(rules, _trained_rules())


@cache
def _weights(name: str) -> "array[float]":
    return array("f", _learned()[name]["weights"])


def weights_for(rules: Rules) -> "array[float]":
    return _weights(policy_name(rules))
