"""The course Playing well, as a page of the lessons: a card for each idea, by chapter."""

from collections.abc import Callable, Collection, Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from domino_desktop.coach.ideas.catalogue import IDEAS
from domino_desktop.coach.ideas.idea import Idea
from domino_desktop.coach.playing_well import PARTS, is_learnt
from domino_desktop.text import _
from domino_desktop.ui.art.theme import GAP, Theme
from domino_desktop.ui.widgets.basic import column, frame, label, row
from domino_desktop.ui.widgets.cards import Card, Tiles


def playing_well_page(
    theme: Theme, done: Collection[str], learn: Callable[[Idea], object]
) -> Iterator[QWidget]:
    for part in PARTS:
        ideas = [IDEAS[name] for name in part.steps]
        made = sum(is_learnt(idea, done) for idea in ideas)
        count = _("{done} of {count} done").format(done=made, count=len(ideas))
        heading = row(label(count, "good" if made == len(ideas) else "caption", wrap=False))
        heading.insertWidget(0, label(_(part.title), "heading"), 1)
        yield frame(column(4, heading, label(_(part.summary), "muted"), gap=2), "bare")
        cards = [_card(idea, is_learnt(idea, done), partial(learn, idea)) for idea in ideas]
        yield Tiles(cards, theme.px(235))


def _card(idea: Idea, is_done: bool, learn: Callable[[], object]) -> Card:
    title = label(f"\N{CHECK MARK} {idea.name}", "good") if is_done else label(idea.name, "strong")
    inside = column(title, label(idea.habit, "muted"), None, gap=4, margin=GAP + 4)
    described = f"{_('Done')}. {idea.habit}" if is_done else idea.habit
    return Card(idea.name, described, inside, learn)
