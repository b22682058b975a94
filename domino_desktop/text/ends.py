"""An end by what the player sees: its number, the doublet that shows it, or its train.

"Left" and "right" are only notation, since a chain bends.
"""

from collections.abc import Iterable, Sequence

from domino_desktop.engine.choices import Matching, Spinner
from domino_desktop.engine.end_points import Count
from domino_desktop.engine.layout import End, Layout
from domino_desktop.engine.moves import MEXICAN, Lay, Play, train_owner
from domino_desktop.engine.rules import Rules
from domino_desktop.text import _
from domino_desktop.text.names import Names
from domino_desktop.text.words import either, neither, sum_of


def end_name(end: End, names: Names) -> str:
    """As a label: "the 5", "Ana’s train"."""
    owner = train_owner(end.arm)
    if owner is not None:
        return names.say(owner, _("your train"), _("{name}’s train"))
    if end.arm == MEXICAN:
        return _("the Mexican train")
    return number_name(end.number)


def number_name(number: int) -> str:
    return _("the {number}").format(number=number) if number else _("the blank")


def place_words(
    end: End, names: Names, layout: Layout | None = None, mover: int | None = None
) -> str:
    """Where a bone goes: "on the 5". The layout tells apart like ends that count differently."""
    owner = train_owner(end.arm)
    if owner is not None and owner == mover != names.you:
        return _("on their own train")
    if owner is not None:
        return names.say(owner, _("on your train"), _("on {name}’s train"))
    if end.arm == MEXICAN:
        return _("on the Mexican train")
    if layout is not None and names.rules.multiples and layout.shows_doublet(end):
        twins = [each for each in layout.ends if each.number == end.number]
        bone = layout.laid[end.at].bone
        is_sniff = names.rules.spinner is Spinner.SNIFF and end.at == layout.spinner
        if is_sniff and any(each.at == end.at and each.halves != end.halves for each in twins):
            pattern = _("on a half of the {bone}") if end.halves else _("on a side of the {bone}")
            return pattern.format(bone=bone)
        if any(each.at != end.at for each in twins):
            return _("on the {bone}").format(bone=bone)
    return _("on the {number}").format(number=end.number) if end.number else _("on the blank")


def end_sentence(end: End, names: Names, layout: Layout | None = None) -> str:
    """For a screen reader. With the layout, it names the bone that shows the end."""
    rules = names.rules
    if train_owner(end.arm) is not None or end.arm == MEXICAN:
        pattern = _("The end of {train} calls for {number}s.")
        return pattern.format(train=end_name(end, names), number=end.number)
    if layout is None:
        shows = _("This end shows {number}.").format(number=end.number)
    else:
        pattern = _("The {bone} leaves its {number} open.")
        shows = pattern.format(bone=layout.laid[end.at].bone, number=end.number)
    if rules.matching is Matching.SAME:
        return shows
    if rules.needed(end.number) is None:
        return f"{shows} {_('Only a matador goes on it.')}"
    return f"{shows} {_('It needs {needs}.').format(needs=needs_words(rules, [end]))}"


def needs_words(rules: Rules, ends: Sequence[End]) -> str:
    """What would go on those ends: "3 or 4"."""
    return either(_needs(rules, ends))


def lacked_words(rules: Rules, ends: Sequence[End]) -> str:
    """As `needs_words`, after a "no", where players name the blank and never say 0."""
    return neither([_("blank") if each == "0" else each for each in _needs(rules, ends)])


def lacks_words(numbers: Iterable[int]) -> str:
    return _("no {numbers}").format(numbers=neither([*map(str, sorted(numbers))]))


def way_words(rules: Rules, move: Lay) -> str:
    """What tells one way of laying a bone on an end from the other."""
    if isinstance(move, Play) and rules.is_matador(move.bone):
        return _("New end: {number}").format(number=move.outer)
    return _("Lengthwise") if isinstance(move, Play) and move.lengthwise else _("Crosswise")


def count_words(count: Count) -> str:
    return _("Ends: {sum}").format(sum=sum_of(count.terms))


def needed_numbers(rules: Rules, ends: Iterable[End]) -> list[str]:
    needed = {rules.needed(end.number) for end in ends}
    return [str(number) for number in sorted(n for n in needed if n is not None)]


def _needs(rules: Rules, ends: Sequence[End]) -> list[str]:
    words = needed_numbers(rules, ends)
    return [*words, _("matador")] if rules.matching is Matching.MATADOR else words
