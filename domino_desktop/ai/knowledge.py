"""What was learned by self-play: a policy for each family of rules, and how widely points vary."""

import json
from array import array
from functools import cache
from typing import Any

from domino_desktop.engine.rules import Matching, Rules, Spinner
from domino_desktop.files import resource_path


def family_of(rules: Rules) -> str:
    if rules.matching is Matching.MATADOR:
        kind = "matador"
    elif rules.multiples:
        kind = "ends" if rules.spinner is Spinner.NONE else "spinner"
    else:
        kind = "plain"
    table = "partners" if rules.partners else "two" if rules.players == 2 else "many"
    return f"{kind} {rules.drawing} {table}"


@cache
def _learned() -> Any:
    return json.loads(resource_path("ai", "policies.json").read_bytes())


@cache
def _weights(family: str) -> "array[float]":
    return array("f", _learned()[family]["weights"])


def weights_for(rules: Rules) -> "array[float]":
    return _weights(family_of(rules))


def spread_for(rules: Rules) -> int:
    """The mean square of a round's margin over its mean points."""
    return int(_learned()[family_of(rules)]["spread"][str(rules.highest)])
