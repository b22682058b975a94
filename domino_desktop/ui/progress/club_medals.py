"""The club's medals and prizes in pictures and words, and the way into a challenge."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QWidget

from domino_desktop.club.challenges import Challenge, Kind
from domino_desktop.club.prizes import Prize, next_prize
from domino_desktop.club.words import task_of, title_of
from domino_desktop.storage.match_details import MatchDetails
from domino_desktop.storage.settings import Settings
from domino_desktop.text import _, ngettext
from domino_desktop.ui.art.bone_art import paint_bone_at
from domino_desktop.ui.art.cloth_art import paint_cloth, paint_rim
from domino_desktop.ui.art.theme import Theme, theme_for
from domino_desktop.ui.progress.medal_art import METALS, MedalView
from domino_desktop.ui.progress.trophy_list import Medal, Metal
from domino_desktop.ui.shell.screen import Shell
from domino_desktop.ui.widgets.kept_picture import KeptPicture

_LOOKS: dict[Kind, tuple[Metal, str]] = {
    Kind.BEAT: ("bronze", "flag"),
    Kind.FEAT: ("silver", "bone"),
    Kind.TURN: ("gold", "chart"),
}
"""The metal and the emblem of each kind of challenge."""


def start_challenge(shell: Shell, challenge: Challenge) -> None:
    details = MatchDetails(for_fun=True, challenge=challenge.id)
    shell.play(challenge.start(), dealing=True, details=details)


def challenge_medal(theme: Theme, challenge: Challenge, size: int, *, earned: bool) -> QWidget:
    medal = Medal(*_LOOKS[challenge.kind], title_of(challenge), task_of(challenge))
    return MedalView(theme, medal, size, earned=earned)


def paint_medal_row(painter: QPainter, rect: QRectF, medals: Sequence[bool], ink: str) -> None:
    """A regular's three, as small discs. One that is not won yet is a ring in `ink`."""
    radius = rect.height() / 2
    for place, (is_won, (metal, _emblem)) in enumerate(zip(medals, _LOOKS.values(), strict=True)):
        light, shade, *_others = METALS[metal]
        painter.setPen(QPen(QColor(shade if is_won else ink), 2 if is_won else 1))
        painter.setBrush(QColor(light) if is_won else Qt.BrushStyle.NoBrush)
        size = radius * (0.9 if is_won else 0.65)
        painter.drawEllipse(rect.center() + QPointF((place - 1) * 2.6 * radius, 0), size, size)


def medals_words(won: int, count: int) -> str:
    pattern = ngettext("{won} of {count} medal", "{won} of {count} medals", count)
    return pattern.format(won=won, count=count)


def next_prize_sentence(medals: int) -> str:
    prize = next_prize(medals)
    if prize is None:
        return _("You are the champion of the club.")
    count = prize.medals - medals
    table = ngettext(
        "{count} more medal wins a new table.", "{count} more medals win a new table.", count
    )
    backs = ngettext(
        "{count} more medal wins new bone backs.", "{count} more medals win new bone backs.", count
    )
    return (table if prize.setting == "theme" else backs).format(count=count)


def prize_picture(settings: Settings, prize: Prize) -> QWidget:
    """High contrast hides every back, so a back is shown on the usual table."""
    change: dict[str, Any] = {"theme": Settings().theme, prize.setting: prize.value}
    return KeptPicture(partial(_paint_prize, theme_for(replace(settings, **change)), prize))


def prize_badge(settings: Settings, prize: Prize, size: int) -> QWidget:
    badge = prize_picture(settings, prize)
    badge.setFixedSize(size, size)
    return badge


def _paint_prize(theme: Theme, prize: Prize, painter: QPainter, rect: QRectF) -> None:
    size = min(rect.width() / 3.4, rect.height() / 2.4)
    paint_cloth(painter, theme, rect)
    if prize.setting == "theme":
        paint_rim(painter, theme, rect, size / 5)
        paint_bone_at(painter, theme, (5, 3), rect.center(), size * 0.6, -12)
    else:
        paint_bone_at(painter, theme, None, rect.center(), size * 1.2, -12)
