"""Home's way into the club: the medals, and the stretch of the ladder that is being climbed."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from domino_desktop.club.standing import ClubStanding
from domino_desktop.engine.regulars import REGULARS
from domino_desktop.text import _
from domino_desktop.ui.art.portraits import Face, paint_portrait
from domino_desktop.ui.art.theme import Theme
from domino_desktop.ui.progress.club_medals import next_prize_sentence, paint_medal_row
from domino_desktop.ui.screens.home.still_life import BANNER_HEIGHT
from domino_desktop.ui.widgets.basic import column, label, row
from domino_desktop.ui.widgets.cards import Card
from domino_desktop.ui.widgets.kept_picture import KeptPicture


def club_banner(theme: Theme, standing: ClubStanding, on_click: Callable[[], object]) -> Card:
    if standing.medals:
        text = next_prize_sentence(len(standing.medals))
    else:
        text = _("Sixteen regulars, and five-minute challenges.")
    inside = row(4, margin=8)
    inside.addLayout(
        column(None, label(_("The club"), "topic"), label(text, "caption"), None, gap=0), 2
    )
    inside.addWidget(KeptPicture(partial(_paint_faces, theme, standing), corner=0), 3)
    card = Card(_("The club"), text, inside, on_click)
    inside.addStrut(theme.px(BANNER_HEIGHT) - 16)
    return card


def _paint_faces(theme: Theme, standing: ClubStanding, painter: QPainter, rect: QRectF) -> None:
    """As many as fit, around the next opponent."""
    ladder, colours = list(REGULARS), theme.surround
    side = min(rect.height() * 0.76, theme.px(56))
    count = max(1, min(len(ladder), int(rect.width() / (1.15 * side))))
    now = ladder.index(standing.next_opponent)
    first = max(0, min(now - count // 2, len(ladder) - count))
    for place, regular in enumerate(ladder[first : first + count]):
        left = (place + 0.5) * rect.width() / count - side / 2
        box = QRectF(left, (rect.height() - 1.3 * side) / 2, side, side)
        medals, is_next = standing.medals_from(regular), first + place == now
        painter.setOpacity(1 if first + place <= now or any(medals) else 0.45)
        face = Face.PLEASED if is_next else Face.CALM
        paint_portrait(painter, box, regular, colours.accent if is_next else "", face=face)
        discs = QRectF(left, box.bottom() + 0.08 * side, side, 0.2 * side)
        paint_medal_row(painter, discs, medals, colours.muted)
