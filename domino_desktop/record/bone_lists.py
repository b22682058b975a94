"""Splits a list of bones, which may be wrapped over several lines, into its bones."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from domino_desktop.engine.bones import Bone
from domino_desktop.engine.notation import BONE, bone_pattern, halves_of
from domino_desktop.record.errors import excerpt
from domino_desktop.record.lines import Line, items_of
from domino_desktop.text import _

_ONLY_BONES = re.compile(rf"(?:{BONE}[ ,;]*+)++")
_LIST_START = re.compile(r"[ ,;]*+(?:[\[(]? ?[0-9](?![0-9]*[.)] )|[\U0001f031-\U0001f093])")
_END_WORD = re.compile(r"(?:left|right|up|down|[lrud]|lengthwise|crosswise)\b", re.IGNORECASE)


class Listed(NamedTuple):
    line: Line
    written: str
    words: tuple[str, ...]
    """What stands between it and the next bone."""

    @property
    def bone(self) -> Bone:
        return Bone.of(*halves_of(self.written))


def continues(line: Line, start: Line) -> bool:
    """Whether a line with no key carries on the list that began at `start`."""
    if ":" in line.text:
        return ":" in start.value and _ONLY_BONES.fullmatch(line.text) is not None
    is_end = start.key == "table" and _END_WORD.match(line.text) is not None
    return is_end or _LIST_START.match(line.text) is not None


def is_one_move(line: Line, highest: int) -> bool:
    return len(_bones_in(line.text, highest)) == 1


def listed_bones(lines: Sequence[Line], highest: int) -> Iterator[Listed]:
    """The bones after the first line's key, and in the lines that carry it on."""
    text, starts = lines[0].value, [0]
    for line in lines[1:]:
        # An e-mail may break a line at the dash of a bone.
        text += "" if text.endswith("-") else " "
        starts.append(len(text))
        text += line.text
    found = _bones_in(text, highest)
    refuse_words(lines[0], items_of(text[: found[0].start()] if found else text))
    stops = [each.start() for each in found[1:]]
    for bone, stop in zip(found, [*stops, len(text)], strict=False):
        line = lines[sum(start <= bone.start() for start in starts) - 1]
        yield Listed(line, bone[0], tuple(items_of(text[bone.end() : stop])))


def _bones_in(text: str, highest: int) -> list[re.Match[str]]:
    return list(re.finditer(f"(?<![0-9]){bone_pattern(highest)}", text))


def refuse_words(line: Line, words: Sequence[str]) -> None:
    if words:
        sentence = _("“{word}” is not a bone. Write a bone like 6-4.")
        raise line.error(sentence, word=excerpt(words[0]))
