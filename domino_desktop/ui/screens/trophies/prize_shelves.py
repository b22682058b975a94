"""The tables and bone backs that medals earn. A click puts one to use, or puts it away."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from domino_desktop.club.challenges import challenges
from domino_desktop.club.prizes import PRIZES, Prize
from domino_desktop.storage.settings import Settings
from domino_desktop.text import _, ngettext
from domino_desktop.ui.art.theme import GAP
from domino_desktop.ui.progress.cards import Bar, out_of_words
from domino_desktop.ui.progress.club_medals import next_prize_sentence, prize_picture
from domino_desktop.ui.shell.screen import Shell
from domino_desktop.ui.widgets.basic import column, frame, label
from domino_desktop.ui.widgets.cards import Card, Tiles


def prize_shelves(shell: Shell, medals: int) -> Iterator[QWidget]:
    theme, most = shell.theme, len(challenges())
    total = Bar(theme, next_prize_sentence(medals), out_of_words(medals, most), medals / most)
    yield frame(column(total, margin=2 * GAP))
    for title, setting in ((_("Tables"), "theme"), (_("Bone backs"), "back")):
        cards = [_card(shell, each, medals) for each in PRIZES if each.setting == setting]
        yield label(title, "heading")
        yield Tiles(cards, theme.px(150), (5, 3, 2))


def _card(shell: Shell, prize: Prize, medals: int) -> QWidget:
    """One that somebody else on this laptop has put to use can always be put away."""
    in_use = getattr(shell.settings, prize.setting) == prize.value
    is_earned, name = in_use or medals >= prize.medals, _(prize.name)
    cost = ngettext("Needs {count} medal", "Needs {count} medals", prize.medals)
    state = _("In use") if in_use else _("Use it") if is_earned else cost.format(count=prize.medals)
    picture = prize_picture(shell.settings, prize)
    picture.setMinimumHeight(round(84 * shell.theme.zoom))
    picture.setEnabled(is_earned)
    inside = column(gap=2, margin=GAP)
    inside.addWidget(picture, 1)
    inside.addWidget(label(name, "strong"))
    inside.addWidget(label(state, "good" if in_use else "facts" if is_earned else "caption"))
    if not is_earned:
        locked = frame(inside)
        locked.setAccessibleName(name)
        locked.setAccessibleDescription(state)
        return locked
    change = {prize.setting: getattr(Settings(), prize.setting) if in_use else prize.value}
    card = Card(name, state, inside, partial(shell.change_settings, **change))
    card.setCheckable(True)
    card.setChecked(in_use)
    return card
