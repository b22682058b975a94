"""Reads the value of a header's line: a choice of words, a number, or an option's value."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from domino_desktop.engine.bones import Bone, full_set
from domino_desktop.engine.notation import BONE, halves_of
from domino_desktop.engine.rules import Option, OptionValue
from domino_desktop.record.errors import excerpt
from domino_desktop.record.keys import written_value
from domino_desktop.record.lines import Line, nearest, squashed, whole_number
from domino_desktop.text import _
from domino_desktop.text.words import either

T = TypeVar("T")

_SYNONYMS = {"counterclockwise": "anticlockwise", "3and5": "5and3", "5sand3s": "fivesandthrees"}
_UNIT = re.compile(r"(?i) ?(?:points?|pts\.?|rounds?|players|(?:bones|tiles)(?: each)?)$")
_SET_WORDS = {6: "six|sixes|seis", 9: "nines?|nueve|nove|neuf", 12: "twelves?|doce|doze|douze"}


def read_choice(line: Line, written: str, choices: Mapping[str, T]) -> T:
    meant = squashed(written).replace("&", "and")
    meant = _SYNONYMS.get(meant, meant)
    for name, choice in choices.items():
        if squashed(name) == meant:
            return choice
    near = nearest(written, choices)
    if not written:
        sentence = _("“{key}” has no value. Choose {choices}.")
    elif near:
        sentence = _("“{key}” cannot be “{value}”. Did you mean “{near}”?")
    else:
        sentence = _("“{key}” cannot be “{value}”. Choose {choices}.")
    raise line.error(sentence, value=excerpt(written), near=near, choices=either(list(choices)))


def read_number(line: Line, numbers: range) -> int:
    number = whole_number(_UNIT.sub("", line.value))
    if number is None or number not in numbers:
        sentence = _("“{key}” must be a whole number from {least} to {most}, not “{value}”.")
        raise line.error(sentence, least=numbers[0], most=numbers[-1])
    return number


def read_option(line: Line, option: Option) -> OptionValue:
    if option.field == "highest" and (highest := _set_named(line.value)):
        return highest
    if isinstance(option.values, range):
        is_nothing = 0 in option.values and squashed(line.value) in ("no", "none")
        return 0 if is_nothing else read_number(line, option.values)
    if option.field == "left_out" and re.fullmatch(BONE, line.value):
        line = replace(line, value=str(Bone.of(*halves_of(line.value))))
    choices = {written_value(option, value): value for value in option.values}
    return read_choice(line, line.value, choices)


def _set_named(written: str) -> int | None:
    """The highest number of a set that is named in words, by its top bone or by its size."""
    for highest, words in _SET_WORDS.items():
        if re.fullmatch(BONE, written) and halves_of(written) == (highest, highest):
            return highest
        name = rf"(?:the)?(?:double|doble|duplo|d)?(?:{words}|{highest}(?:{highest}|s)?)(?:set)?"
        size = rf"{len(full_set(highest))}(?:bones|tiles|dominoes|pieces)"
        if re.fullmatch(rf"{name}(?:[(,]{size}\)?)?|{size}", squashed(written)):
            return highest
    return None
