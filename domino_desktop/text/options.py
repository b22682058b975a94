"""Options and their values by name, and the rules in force as sentences.

An option is known by its field of `Rules`. Its words are in `option_words`.
"""

from domino_desktop.engine.choices import Drawing
from domino_desktop.engine.rules import OPTIONS, OptionValue, Rules
from domino_desktop.text import _
from domino_desktop.text.option_words import OPTION_WORDS


def option_name(field: str) -> str:
    return _(OPTION_WORDS[field].name)


def value_name(field: str, value: OptionValue) -> str:
    values = OPTION_WORDS[field].values
    return _(values[value][0]) if value in values else str(value)


def rule_sentence(rules: Rules, field: str) -> str:
    """What one option means with the value that it has in these rules."""
    return _sentence(rules, field, getattr(rules, field))


def _sentence(rules: Rules, field: str, value: OptionValue) -> str:
    words = OPTION_WORDS[field]
    rule = words.values[value][1] if value in words.values else words.otherwise
    return _(rule) if isinstance(rule, str) else rule(rules)


def rules_in_force(rules: Rules) -> tuple[str, ...]:
    """A sentence for each option that bears on play, in the order of a game."""
    mattering = {option.field for option in OPTIONS if option.matters(rules)}
    values = {field: getattr(rules, field) for field in OPTION_WORDS}
    if not rules.has_boneyard:
        # Whatever the option says, there is nothing to draw.
        values["drawing"] = Drawing.NONE
    return tuple(
        _sentence(rules, field, values[field])
        for field, words in OPTION_WORDS.items()
        if field in mattering and values[field] != words.unsaid
    )
