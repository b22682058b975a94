"""Changes one option of some rules, along with any others that must give way to it."""

from collections.abc import Iterator

from domino_desktop.engine.conflicts import RulesError
from domino_desktop.engine.games import house_rules, rules_for
from domino_desktop.engine.rules import OPTIONS, OptionValue, Rules

_OPTIONS = {option.field: option for option in OPTIONS}
_TABLE = ("highest", "players")
"""What the player chose first, and is the last to give way."""


def with_option(rules: Rules, field: str, value: OptionValue) -> Rules:
    """Raises `RulesError` if nothing can give way, as for hands that are too large for the set."""
    changes = {**house_rules(rules), field: value}
    if field == "players":
        # A game for partners has them again when its fourth seat comes back.
        changes.pop("partners", None)
    elif field == "partners" and value:
        changes["players"] = 4
    return _settled(rules.game, changes, frozenset({field, *_TABLE}))


def _settled(game: str, changes: dict[str, OptionValue], fixed: frozenset[str]) -> Rules:
    try:
        return rules_for(game, **changes)
    except RulesError as error:
        wanted = [changes[name] for name in error.fields if name in fixed and name in changes]
        for name in (name for name in error.fields if name not in fixed):
            for attempt in _alternatives(changes, name, wanted):
                try:
                    return _settled(game, attempt, fixed | {name})
                except RulesError:
                    continue
        raise


def _alternatives(
    changes: dict[str, OptionValue], field: str, wanted: list[OptionValue]
) -> Iterator[dict[str, OptionValue]]:
    """The value that was asked of its fellow, as with penalties; the game's own; then the rest."""
    values = _OPTIONS[field].values
    if not isinstance(values, range):
        named = (value for value in wanted if isinstance(value, str) and value in values)
        yield from ({**changes, field: value} for value in named)
    yield {name: value for name, value in changes.items() if name != field}
    # A bonus that conflicts must go altogether, but a target or a hand need only be smaller.
    order = values[:1] if values[0] == 0 and isinstance(values, range) else values
    if isinstance(order, range) and order[0]:
        order = order[:10][::-1]
    yield from ({**changes, field: value} for value in order)
