"""The rules and the seats of a match that is being chosen."""

from dataclasses import dataclass, field, replace

from domino_desktop.engine.games import house_rules
from domino_desktop.engine.rules import Rules
from domino_desktop.ui.match_draft import Draft as Draft


@dataclass(slots=True)
class Sketch:
    """The draft that the chooser and the house rules both work on."""

    draft: Draft
    _set_aside: dict[str, Rules] = field(default_factory=dict)

    def choose_game(self, game: str) -> None:
        """A game that was left with house rules comes back with them."""
        rules = self.draft.rules
        self._set_aside.pop(rules.game, None)
        if house_rules(rules).keys() - {"highest", "players"}:
            self._set_aside[rules.game] = rules
        kept = self._set_aside.get(game)
        self.draft = replace(self.draft, rules=kept) if kept else self.draft.with_game(game)
