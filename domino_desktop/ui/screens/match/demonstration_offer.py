"""Offers a game's demonstration, by one plain button, to someone who has never played it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from domino_desktop.career.history import Filter, select
from domino_desktop.career.store import Store
from domino_desktop.coach.demonstrations.script import has_demonstration
from domino_desktop.play.messages import Change, Snapshot
from domino_desktop.text import _
from domino_desktop.ui.shell.services import Services
from domino_desktop.ui.widgets.prompt_box import Offer

_PLAYS = 3
"""Whoever lays so many bones without it does not want it."""


class DemonstrationOffer(QObject):
    """It asks nothing, takes no key and covers nothing. `changed` is called if it has an offer."""

    def __init__(
        self,
        parent: QObject,
        services: Services,
        first: Snapshot,
        watch: Callable[[], object],
        changed: Callable[[], object],
    ) -> None:
        super().__init__(parent)
        self._watch, self._changed, self._is_wanted = watch, changed, False
        if first.change is Change.DEALT and has_demonstration(first.view.rules.game):
            question = partial(_is_new, services.settings.profile, first)
            services.controller.ask(self, question, self._take_answer)

    def offers(self, snapshot: Snapshot) -> list[Offer]:
        view = snapshot.view
        plays = sum(event.seat == view.seat for event in view.events if event.lay)
        if plays >= _PLAYS or view.turn is None:
            self._is_wanted = False
        return [Offer(_("Watch how to play"), self._accept)] if self._is_wanted else []

    def _take_answer(self, is_new: bool) -> None:
        if is_new:
            self._is_wanted = True
            self._changed()

    def _accept(self) -> None:
        self._is_wanted = False
        self._watch()
        self._changed()


def _is_new(profile: str, snapshot: Snapshot, store: Store) -> bool:
    """Whether that profile has no other match of the game, finished or not."""
    game = snapshot.view.rules.game
    if store.query(lambda db: select(db, "1", Filter(profile, game), "LIMIT 1")):
        return False
    others = (each for each in store.unfinished() if each.id != snapshot.match_id)
    own = store.player(profile).profile
    theirs = (each for each in others if own in each.profiles or not each.profiles)
    return not any(each.rules.game == game for each in theirs)
