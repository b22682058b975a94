"""What has been chosen for each game, shared by the chooser and the house rules."""

import re
from dataclasses import replace

from domino_desktop.engine.deal import DEAL_NUMBERS
from domino_desktop.engine.games import READY_MADE, rules_for
from domino_desktop.engine.rules import Rules
from domino_desktop.play.match_draft import Draft
from domino_desktop.storage.settings import Settings
from domino_desktop.ui.shell.known_profiles import KnownProfiles
from domino_desktop.ui.shell.services import Services
from domino_desktop.ui.widgets.local import system_region

SHORT_ROUNDS = 4
"""The length of a hub game's short match."""


def remembered_drafts(settings: Settings) -> dict[str, Draft]:
    """By game, the latest first."""
    drafts: dict[str, Draft] = {}
    for draft in map(Draft.parse, (settings.last_game, *settings.game_choices)):
        if draft:
            drafts.setdefault(draft.rules.game, draft)
    return drafts


def first_offer(game: str) -> Rules:
    """The game as the player's region plays it. A hub game takes an hour, so it starts short."""
    local = (row for row in READY_MADE.values() if system_region() in row.regions)
    rules = rules_for(next((row for row in local if row.name == game), game))
    return rules_for(game, rounds=SHORT_ROUNDS) if rules.has_hub else rules


class GameChoices:
    def __init__(self, shell: Services, profiles: KnownProfiles) -> None:
        self._shell, self._profiles = shell, profiles
        self._drafts = remembered_drafts(shell.settings)
        self._seats_were_chosen = False
        self.recent = tuple(self._drafts)
        """The games that were remembered when the chooser opened, the latest first."""
        self.draft = self._seated(Draft.read(shell.settings.last_game))
        self.deal_text = ""
        self.next_opponent = ""
        """The club's, once it is known."""
        self._follows_club = shell.settings.follows_club or not shell.settings.last_game

    @property
    def could_meet_next(self) -> bool:
        """Whether one person has the first seat, and the next opponent is not in the second."""
        seated = self.draft.players[1].regular
        return self.draft.people == (0,) and self.next_opponent not in ("", seated)

    def learn_next_opponent(self, regular: str) -> None:
        """A newcomer, or whoever last chose the next opponent, is seated against this one."""
        self.next_opponent = regular
        self._follow_club()

    def _follow_club(self) -> None:
        if self._follows_club and not self._seats_were_chosen and self.could_meet_next:
            self.draft = self.draft.against(self.next_opponent)

    def rules_of(self, game: str) -> Rules:
        return self._drafts[game].rules if game in self._drafts else first_offer(game)

    def choose_game(self, game: str) -> None:
        """It comes back as it was left, but players who have just been seated stay."""
        if game in self._drafts and not self._seats_were_chosen:
            self.draft = self._seated(self._drafts[game])
        else:
            self.draft = replace(self.draft, rules=self.rules_of(game))
        self._follow_club()

    def set_rules(self, rules: Rules) -> None:
        self.draft = replace(self.draft, rules=rules)
        self._remember()

    def set_seats(self, draft: Draft) -> None:
        self.draft, self._seats_were_chosen = draft, True
        self._remember()

    def deal_number(self) -> int | None:
        """None where none is typed. Raises `ValueError` for text that is no deal number."""
        typed = re.sub(r"[\s.,'’#]", "", self.deal_text)
        if typed and not (typed.isdecimal() and int(typed) in DEAL_NUMBERS):
            raise ValueError(typed)
        return int(typed) if typed else None

    def _seated(self, draft: Draft) -> Draft:
        profiles = self._profiles
        return draft.with_people(profiles.player).for_profile(profiles.playing)

    def _remember(self) -> None:
        self._drafts[self.draft.rules.game] = self.draft
        self.store()

    def store(self, **changes: bool) -> None:
        """Saves the draft as the last game, and keeps the stored choices of every other game."""
        settings, game = self._shell.settings, self.draft.rules.game
        others = (
            header
            for header in dict.fromkeys((settings.last_game, *settings.game_choices))
            if header and ((draft := Draft.parse(header)) is None or draft.rules.game != game)
        )
        if self.next_opponent:
            changes["follows_club"] = self.draft.players[1].regular == self.next_opponent
        self._shell.change_settings(
            last_game=self.draft.header, game_choices=tuple(others), **changes
        )
