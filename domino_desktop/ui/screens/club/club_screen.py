"""The club: the ladder, beside the chosen regular and their three challenges."""

from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from domino_desktop.career.store import Store
from domino_desktop.club.challenges import Challenge, challenges, challenges_of, favourite_game
from domino_desktop.club.standing import ClubStanding, standing_of
from domino_desktop.club.words import task_of, title_of
from domino_desktop.engine.regulars import REGULARS
from domino_desktop.text import _, ngettext
from domino_desktop.text.games import game_name, game_summary
from domino_desktop.text.regulars import regular_line, regular_name
from domino_desktop.text.results import goal_words
from domino_desktop.text.words import level_name
from domino_desktop.ui.art.portraits import portrait_label
from domino_desktop.ui.art.theme import GAP
from domino_desktop.ui.progress.club_medals import (
    challenge_medal,
    medals_words,
    next_prize_sentence,
    start_challenge,
)
from domino_desktop.ui.screens.club.ladder_view import LadderView
from domino_desktop.ui.shell import routes
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.widgets.basic import (
    ButtonRole,
    button,
    clear,
    column,
    frame,
    label,
    row,
    spaced,
)
from domino_desktop.ui.widgets.cards import Card
from domino_desktop.ui.widgets.scrolling import reveal, scrolled


class Club(Screen):
    def __init__(self, shell: Shell, regular: str = "") -> None:
        super().__init__(shell)
        self._is_roomy = shell.height() >= self.theme.px(700)
        self._chosen = regular
        """Empty while it follows the next opponent."""
        self._begun: dict[str, str] = {}
        """The unfinished match of each challenge that has one."""
        self._has_large_text = shell.settings.has_large_text
        self._ladder, self._details = column(), column(margin=GAP + 4)
        self._medals, self._to_go = label("", "strong"), label("", "caption")
        if self._has_large_text:
            self._to_go.hide()
        heading = self.header(_("The club"))
        heading.addLayout(column(self._medals, self._to_go, gap=0), 1)
        role: ButtonRole = "icon" if self._has_large_text else "plain"
        cabinet = partial(shell.command, "trophies")
        heading.addWidget(button(self.theme, _("Prizes and trophies"), cabinet, role, "trophy"))
        body = row(gap=GAP + 4)
        body.addWidget(scrolled(self._ladder), 1)
        body.addWidget(scrolled(column(frame(self._details))), 1)
        page = column(heading, margin=GAP + 4)
        page.addLayout(body, 1)
        self.setLayout(page)

    def reopen(self) -> Screen:
        return Club(self.shell, self._chosen)

    def entered(self) -> None:
        super().entered()
        profile = self.shell.settings.profile
        self.shell.controller.ask(
            self,
            lambda store: (standing_of(store, profile), _tries_begun(store, profile)),
            lambda found: self._show(*found),
        )

    def _show(self, standing: ClubStanding, begun: dict[str, str]) -> None:
        self._begun, count = begun, len(standing.medals)
        self._medals.setText(medals_words(count, len(challenges())))
        self._to_go.setText(next_prize_sentence(count))
        regular = self._chosen or standing.next_opponent
        ladder = LadderView(self.theme, standing, regular, partial(self._choose, standing))
        clear(self._ladder)
        self._ladder.addWidget(ladder)
        reveal(ladder.rungs[regular])
        self._show_regular(standing, regular).setFocus()

    def _choose(self, standing: ClubStanding, regular: str) -> None:
        self._chosen = regular
        self._show_regular(standing, regular)

    def _show_regular(self, standing: ClubStanding, regular: str) -> QWidget:
        """Returns the challenge to try next."""
        theme = self.theme
        about = column(
            None,
            label(regular_name(regular), "title"),
            label(f"{level_name(REGULARS[regular].level)} · {_record(standing, regular)}", "facts"),
            label(regular_line(regular), "muted"),
            None,
            gap=2,
        )
        face = portrait_label(regular, spaced(136 if self._is_roomy else 72))
        top = row(face, gap=12)
        top.addLayout(about, 1)
        cards = {
            each: self._card(each, each.id in standing.medals) for each in challenges_of(regular)
        }
        terms = label(
            _("Challenges are unrated. A medal must be won without undo or hints."), "caption"
        )
        clear(self._details)
        self._details.addLayout(top, 1)
        for card in cards.values():
            self._details.addWidget(card, 1)
        # Where there is little room, the challenges come first.
        favourite = self._favourite(favourite_game(regular))
        self._details.insertWidget(1 if self._is_roomy else -1, favourite)
        self._details.addWidget(terms)
        if following := standing.next_challenge(regular):
            cards[following].setStyleSheet(f"Card {{ border-color: {theme.surround.accent} }}")
        return cards[following or next(iter(cards))]

    def _favourite(self, game: str) -> QFrame:
        name = _("Favourite game: {game}").format(game=game_name(game))
        inside = row(margin=GAP)
        inside.addLayout(
            column(label(name, "strong"), label(game_summary(game), "caption"), gap=0), 1
        )
        read = partial(self.shell.open, routes.RuleBook(game))
        inside.addWidget(button(self.theme, _("How to play"), read, "icon", "book"))
        return frame(inside, "well")

    def _card(self, challenge: Challenge, is_won: bool) -> Card:
        title, task, begun = title_of(challenge), task_of(challenge), self._begun.get(challenge.id)
        rounds = challenge.rules.rounds
        length = ngettext("{count} round", "{count} rounds", rounds).format(count=rounds)
        length = length if rounds else goal_words(challenge.rules)
        verb = _("Continue") if begun else _("Play again") if is_won else _("Play")
        size = spaced(76 if self._is_roomy else 52)
        inside = row(
            challenge_medal(self.theme, challenge, size, earned=is_won), margin=GAP, gap=10
        )
        words = (
            label(title, "heading" if self._is_roomy else "strong"),
            label(task),
            label(length, "caption"),
        )
        inside.addLayout(column(None, *words, None, gap=0), 1)
        if not self._has_large_text:
            inside.addWidget(label(verb, "muted" if is_won and not begun else "topic", wrap=False))
            inside.addSpacing(GAP)
        play = partial(start_challenge, self.shell, challenge)
        state = _("You have this medal.") if is_won else ""
        told = f"{task} {length}. {state} {verb}"
        return Card(title, told, inside, partial(self.shell.resume, begun) if begun else play)


def _tries_begun(store: Store, profile: str) -> dict[str, str]:
    """By challenge, the profile's latest unfinished match that can still win its medal."""
    person = store.player(profile).profile
    own = (
        each for each in store.unfinished() if each.details.challenge and person in each.profiles
    )
    unaided = [each for each in own if (match := store.load(each.id)) and not match.aids]
    return {each.details.challenge: each.id for each in reversed(unaided)}


def _record(standing: ClubStanding, regular: str) -> str:
    won, played = standing.records.get(regular, (0, 0))
    if not played:
        return _("You have not met yet")
    return ngettext(
        "You have won {won} of {count} match", "You have won {won} of {count} matches", played
    ).format(won=won, count=played)
