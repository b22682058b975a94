"""The player's deals beside the computer's, and beside what chance predicts."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from domino_desktop.career.fairness import Luck
from domino_desktop.career.history import Fairness
from domino_desktop.text import _
from domino_desktop.ui.art.theme import GAP, Theme
from domino_desktop.ui.progress.cards import Bar, empty_card, titled_card
from domino_desktop.ui.widgets.basic import Part, column, frame, label
from domino_desktop.ui.widgets.cards import Tiles
from domino_desktop.ui.widgets.local import number_words, percent_words


def fairness_page(theme: Theme, fairness: Fairness) -> QWidget:
    if fairness.player.pips is None:
        return empty_card(
            _("Finish a match, and your deals are compared here with the computer’s.")
        )
    measures: tuple[tuple[str, str, Callable[[float], str]], ...] = (
        ("pips", _("Pips in a hand"), partial(number_words, decimals=1)),
        ("doublets", _("Doublets in a hand"), partial(number_words, decimals=2)),
        ("first_lead", _("First lead won"), percent_words),
    )
    cards = [
        _card(
            theme, title, getattr(fairness.player, field), getattr(fairness.computer, field), words
        )
        for field, title, words in measures
    ]
    key = _(
        "The dot is what was dealt, and the line is what chance predicts. Fair deals fall inside "
        "the band 19 times in 20, and the band narrows as you play more."
    )
    promise = _(
        "The computer never sees your bones or the boneyard, at any level. Every deal of a match "
        "is fixed by its deal number before the first bone is laid."
    )
    grid = Tiles(cards, theme.px(300), (3, 1))
    return frame(
        column(label(key, "muted"), grid, label(promise, "muted"), None, gap=2 * GAP), "bare"
    )


def _card(
    theme: Theme, title: str, own: Luck | None, other: Luck | None, words: Callable[[float], str]
) -> QFrame:
    sides = [(name, luck) for name, luck in ((_("You"), own), (_("Each computer"), other)) if luck]
    ends = [end for _name, luck in sides for end in (luck.low, luck.high, luck.observed)] or [0]
    span = (max(ends) - min(ends)) or 1

    def along(value: float) -> float:
        return 0.1 + 0.8 * (value - min(ends)) / span

    parts: list[Part] = []
    for name, luck in sides:
        marks = along(luck.expected), along(luck.observed)
        verdict = (
            _("That is within luck.") if luck.is_usual else _("That is unusual, though it happens.")
        )
        allowed = _("Chance predicts {expected}, and luck allows {low} to {high}.").format(
            expected=words(luck.expected), low=words(luck.low), high=words(luck.high)
        )
        counted = _("Times counted: {count}.").format(count=number_words(luck.count))
        bar = Bar(theme, name, words(luck.observed), along(luck.high), along(luck.low), marks)
        parts += [GAP, bar, label(f"{allowed} {verdict} {counted}", "caption")]
    return titled_card(title, *parts)
