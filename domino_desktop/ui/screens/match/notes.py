"""What the match has to say at length: a question, a hint, or a round’s count."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtWidgets import QFrame, QWidget

from domino_desktop.engine.view import SeatView
from domino_desktop.text import _
from domino_desktop.text.names import Names
from domino_desktop.text.results import details_tell_all, round_story
from domino_desktop.ui.art.theme import GAP, Theme
from domino_desktop.ui.widgets.basic import clear, column, frame
from domino_desktop.ui.widgets.panel_label import panel_label
from domino_desktop.ui.widgets.prompt_box import PromptBox
from domino_desktop.ui.widgets.scrolling import scrolled


class Notes(QWidget):
    """Whatever holds it gives it `height_for` its width if it can, and it scrolls if not."""

    resized = Signal()
    """The height that it wants may have changed."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.prompt_box = PromptBox(theme)
        self.prompt_box.hide()
        self._cards = column()
        self._content = column(self.prompt_box, self._cards, None)
        self._area = scrolled(self._content)
        self._area.setAccessibleName(_("Notes"))
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._area.verticalScrollBar().rangeChanged.connect(self._offer_to_keys)
        inside = self._area.widget()
        assert inside
        inside.installEventFilter(self)
        self.setLayout(column(self._area))

    @property
    def is_empty(self) -> bool:
        return self.prompt_box.isHidden() and not self._cards.count()

    def set_cards(self, cards: Sequence[QWidget]) -> None:
        if not cards and not self._cards.count():
            return
        clear(self._cards)
        for card in cards:
            self._cards.addWidget(card)
            card.show()
        self._area.verticalScrollBar().setValue(0)
        self.resized.emit()

    def height_for(self, width: int) -> int:
        if self.is_empty:
            return 0
        # Or a scroll bar that came for a moment would narrow the words, and then have to stay.
        content, width = self._content, width - self._area.verticalScrollBar().sizeHint().width()
        wraps = content.hasHeightForWidth()
        return content.totalHeightForWidth(width) if wraps else content.sizeHint().height()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.resized.emit()
        return False

    def _offer_to_keys(self, _least: int, most: int) -> None:
        self._area.setFocusPolicy(Qt.FocusPolicy.TabFocus if most else Qt.FocusPolicy.NoFocus)


def round_story_card(theme: Theme, view: SeatView, names: Names) -> QFrame:
    """How the round ended, and what it brought each side that took points."""
    story, scoring = round_story(view, names), {award.side for award in view.awards}
    # In a hub game each side adds just its hand, which the table shows.
    is_told = details_tell_all(view) or view.rules.has_hub
    sides = [] if is_told else [story.sides[side] for side in sorted(scoring)]
    lines = [
        panel_label(theme, each, "caption") for each in (" ".join(story.details), *sides) if each
    ]
    return frame(
        column(panel_label(theme, story.headline, "strong"), *lines, gap=4, margin=GAP), "well"
    )
