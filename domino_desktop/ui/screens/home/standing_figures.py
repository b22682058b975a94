"""Where the player stands, under their name on Home: the rating, the streak and the medals."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from domino_desktop.text import _, ngettext
from domino_desktop.ui.art.text_painting import width_of
from domino_desktop.ui.art.theme import Theme, Type
from domino_desktop.ui.widgets.basic import column, frame, label
from domino_desktop.ui.widgets.cards import Tiles

if TYPE_CHECKING:
    from domino_desktop.ui.screens.home.home_facts import HomeFacts

_NONE = "–"


def _names(days: int, medals: int) -> tuple[str, str, str]:
    streak = ngettext("Day in a row", "Days in a row", days)
    return _("Rating"), streak, ngettext("Medal", "Medals", medals)


class StandingFigures(Tiles):
    """It has its size from the first frame, and its figures once they have been read."""

    def __init__(self, theme: Theme) -> None:
        names = _names(0, 0)
        self._figures = [label(_NONE, "title") for _name in names]
        self._captions = [label(name, "caption") for name in names]
        self._cells: list[QWidget] = []
        for figure, caption in zip(self._figures, self._captions, strict=True):
            for each in (figure, caption):
                each.setAlignment(Qt.AlignmentFlag.AlignCenter)
            figure.setStyleSheet(f"color: {theme.surround.accent_text}")
            self._cells.append(frame(column(figure, caption, None, gap=0, margin=2), "bare"))
        words = (word for name in names for word in name.split())
        widest = max(width_of(word, theme.font(Type.CAPTION)) for word in words)
        super().__init__(self._cells, round(max(widest, theme.px(72)) + 20 * theme.zoom), (3, 1), 8)

    def show_facts(self, facts: "HomeFacts") -> None:
        from domino_desktop.ui.progress.rating_words import family_name

        rating = facts.standing.rating
        days, medals = facts.calendar.streak, len(facts.standing.medals)
        values = (rating.after if rating else _NONE, days, medals)
        notes = (
            family_name(rating.family) if rating else _("Finish a full match to get a rating."),
            _("Play the daily deal to keep it going."),
            _("Medals are won in the club."),
        )
        for cell, figure, caption, name, value, note in zip(
            self._cells,
            self._figures,
            self._captions,
            _names(days, medals),
            values,
            notes,
            strict=True,
        ):
            figure.setText(str(value))
            caption.setText(name)
            cell.setToolTip(note)
            cell.setAccessibleName(f"{name} {value}")
            cell.setAccessibleDescription(note)
