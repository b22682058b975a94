"""The controls that choose a logic board, and the lines that name the one in view."""

from collections.abc import Callable
from datetime import datetime, time

from domino_desktop.logic import first_board
from domino_desktop.logic.attempt import DAILY_LEVELS, Attempt
from domino_desktop.logic.reasoning import LEVELS
from domino_desktop.logic.sentences import LEVEL_NAMES, solved_count
from domino_desktop.logic.session import Session
from domino_desktop.text import _
from domino_desktop.text.words import bones_words
from domino_desktop.ui.art.theme import Theme
from domino_desktop.ui.widgets.basic import label
from domino_desktop.ui.widgets.controls import Segments
from domino_desktop.ui.widgets.local import day_words


class Choices:
    def __init__(
        self, theme: Theme, session: Session, is_roomy: bool, on_choice: Callable[[], object]
    ) -> None:
        def choose_kind(daily: bool) -> None:
            session.choose_kind(daily=daily)
            on_choice()

        def choose_level(level: int) -> None:
            session.level = level
            on_choice()

        self._session, self._is_roomy = session, is_roomy
        kinds = [(True, _("Today")), (False, _("Endless"))]
        self.kinds = Segments(theme, kinds, session.daily, choose_kind, _("Logic boards"))
        numbers = [(level, str(level)) for level in LEVELS]
        self.levels = Segments(theme, numbers, session.level, choose_level, _("Level"))
        self.name, self.about = label(role="heading"), label(role="caption")
        self.tally = label(role="caption")

    def show(self, attempt: Attempt | None) -> None:
        session = self._session
        self.kinds.set_value(session.daily)
        self.levels.set_value(session.level)
        for level, segment in self.levels.buttons.items():
            name = _(LEVEL_NAMES[level])
            is_done = session.daily and level not in session.unsolved_dailies
            segment.setVisible(level in DAILY_LEVELS or not session.daily)
            text = name if session.daily and self._is_roomy else str(level)
            segment.setText(f"{text} ✓" if is_done else text)
            segment.setToolTip(name)
            segment.setAccessibleName(_("{level}, solved").format(level=name) if is_done else name)
        is_first = attempt and attempt.origin == first_board.ORIGIN
        self.name.setText(_("Your first board") if is_first else _(LEVEL_NAMES[session.level]))
        about = [bones_words(len(attempt.board.bones)) if attempt else _("Making a board…")]
        if attempt and (day := attempt.origin.day):
            about.append(day_words(datetime.combine(day, time())))
        self.about.setText(" · ".join(about))
        self.tally.setText(solved_count(len(session.solved)))
        self.tally.setVisible(bool(session.solved))
