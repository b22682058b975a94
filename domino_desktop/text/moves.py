"""Moves and results in a player's words."""

from collections.abc import Sequence

from domino_desktop.engine.layout import End, Layout
from domino_desktop.engine.moves import Draw, Lay, Lead, Move, Pass, Play
from domino_desktop.engine.rules import Drawing, Matching, Rules, Tally
from domino_desktop.engine.scoring import Count, Result
from domino_desktop.engine.view import Event
from domino_desktop.text import _
from domino_desktop.text.words import arm_name, either, sum_of
from domino_desktop.text.words import bones_words as bones_words
from domino_desktop.text.words import pips_words as pips_words
from domino_desktop.text.words import points_words as points_words


def move_words(move: Move) -> str:
    """A move that might be made."""
    match move:
        case Lead():
            return str(move)
        case Play(inner, outer, arm, lengthwise):
            pattern = _("{bone} {arm}, lengthwise") if lengthwise else "{bone} {arm}"
            return pattern.format(bone=f"{inner}-{outer}", arm=arm_name(arm))
        case Draw():
            return _("draw a bone")
        case _:
            return _("pass")


def event_words(event: Event, names: Sequence[str]) -> str:
    move = event.move
    match move:
        case Lead():
            pattern = _("{name} led {move}")
        case Play():
            pattern = _("{name} played {move}")
        case Draw(bone):
            pattern = _("{name} drew a bone") if bone is None else _("{name} drew {move}")
        case _:
            pattern = _("{name} passed")
    what = move.bone if isinstance(move, Draw) else move_words(move)
    words = pattern.format(name=names[event.seat], move=what)
    return f"{words} (+{event.points})" if event.points else words


def event_sentence(
    event: Event, names: Sequence[str], rules: Rules, layout: Layout, boneyard: int
) -> str:
    """The move and, for a pass, its cause. The layout and the boneyard are as they now are."""
    if not isinstance(event.move, Pass):
        return event_words(event, names) + "."
    return pass_sentence(names[event.seat], rules, layout, boneyard)


def pass_sentence(name: str, rules: Rules, layout: Layout, boneyard: int) -> str:
    if rules.drawing is Drawing.NONE:
        sentence = _("{name} passed: no {needs}, and no drawing in this game.")
    elif boneyard:
        sentence = _("{name} passed: no {needs}, and the last bones are in reserve.")
    else:
        sentence = _("{name} passed: no {needs}, and the boneyard is empty.")
    return sentence.format(name=name, needs=needs_words(rules, layout.ends))


def needs_words(rules: Rules, ends: Sequence[End]) -> str:
    needed = {rules.needed(end.number) for end in ends}
    words = [str(number) for number in sorted(n for n in needed if n is not None)]
    return either([*words, _("matador")] if rules.matching is Matching.MATADOR else words)


def end_sentence(rules: Rules, end: End) -> str:
    sentence = _("End {arm}: shows {number}, needs {needs}.")
    return sentence.format(
        arm=arm_name(end.arm), number=end.number, needs=needs_words(rules, [end])
    )


def way_words(rules: Rules, move: Lay) -> str:
    """What tells one way of laying a bone on an end from the other."""
    if isinstance(move, Play) and rules.is_matador(move.bone):
        return _("New end: {number}").format(number=move.outer)
    return _("Lengthwise") if isinstance(move, Play) and move.lengthwise else _("Crosswise")


def count_words(count: Count) -> str:
    return _("Ends: {sum}").format(sum=sum_of(count.terms))


def result_title(result: Result | None) -> str:
    if result is None:
        return _("Target reached")
    return _("Blocked") if result.went_out is None else _("Domino!")


def result_cause(result: Result, names: Sequence[str], sides: Sequence[str]) -> str:
    if result.went_out is not None:
        return _("Last bone laid: {name}.").format(name=names[result.went_out])
    if result.winner is None:
        return _("Nobody can play, and a tie for the fewest pips scores nothing.")
    return _("Nobody can play. Fewest pips: {name}.").format(name=sides[result.winner])


def result_arithmetic(result: Result) -> str:
    pattern = {
        Tally.OPPONENTS: _("Pips left with the others: {sum}"),
        Tally.DIFFERENCE: _("The difference: {sum}"),
        Tally.COMBINED: _("Everyone’s pips: {sum}"),
    }.get(result.tally, "{sum}")
    words = pattern.format(sum=sum_of(result.terms))
    if sum(result.terms) == result.points:
        return words
    return _("{sum}, rounded to {points}").format(sum=words, points=result.points)


def scores_sentence(sides: Sequence[str], scores: Sequence[int], target: int) -> str:
    each = (f"{name}: {points_words(score)}." for name, score in zip(sides, scores, strict=True))
    return " ".join((*each, _("Target: {target}.").format(target=target)))
