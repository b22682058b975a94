"""How a round ended: every hand, and the arithmetic of the points."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame

from domino_desktop.engine.bones import pips_of
from domino_desktop.engine.view import SeatView
from domino_desktop.text import _
from domino_desktop.text.moves import (
    pips_words,
    points_words,
    result_arithmetic,
    result_cause,
    result_title,
)
from domino_desktop.text.words import named, sum_of
from domino_desktop.ui.look.bone_row import BoneRow
from domino_desktop.ui.look.theme import GAP, Theme
from domino_desktop.ui.look.widgets import Part, column, frame, label


def result_lines(view: SeatView, names: Sequence[str], sides: Sequence[str]) -> list[str]:
    """The title, the cause, and then any arithmetic and award."""
    result = view.result
    lines = [result_title(result)]
    if result:
        lines.append(result_cause(result, names, sides))
        if result.winner is not None:
            award = _("Round won: {name}, for {points}").format(
                name=sides[result.winner], points=points_words(result.points)
            )
            lines += [result_arithmetic(result), award]
    else:
        lines.append(_("Points for the ends won the match, so the hands are not counted."))
    return lines


def result_card(theme: Theme, view: SeatView, names: Sequence[str], sides: Sequence[str]) -> QFrame:
    title, cause, *sums = result_lines(view, names, sides)
    parts: list[Part] = [label(title, "heading"), label(cause, "muted")]
    if sums:
        parts += [label(sums[0]), label(sums[1], "good")]
    hands = view.shown_hands if view.result and view.shown_hands else ()
    # The hands lie face up on the table too, so they are drawn here only while they are few.
    pictured = len(hands) == 2 and sum(map(len, hands)) <= 12
    for name, hand in zip(names, hands, strict=False):
        bones = sorted(hand, reverse=True)
        pips = (
            sum_of([bone.pips for bone in bones]) if len(bones) > 1 else pips_words(pips_of(bones))
        )
        parts.append(label(named(name, pips), "caption"))
        if bones and pictured:
            parts.append(BoneRow(theme, bones, theme.px(24)))
    for side, name in enumerate(sides if hands and view.rules.partners else ()):
        pips = sum_of([pips_of(hands[seat]) for seat in view.rules.seats_of(side)])
        parts.append(label(named(name, pips), "caption"))
    return frame(column(*parts, gap=3, margin=GAP + 4), "well")
