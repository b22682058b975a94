"""The ways to play again once a match is over."""

from collections.abc import Sequence
from functools import partial

from domino_desktop.club.challenges import Challenge
from domino_desktop.club.prizes import prize_at
from domino_desktop.engine.match import Match, Player
from domino_desktop.engine.regulars import REGULARS
from domino_desktop.engine.seating import rival_regulars
from domino_desktop.play.match_draft import Draft
from domino_desktop.play.match_end import MatchEnded
from domino_desktop.play.messages import Snapshot
from domino_desktop.text import _
from domino_desktop.text.regulars import regular_name
from domino_desktop.text.words import level_name
from domino_desktop.ui.progress.club_medals import start_challenge
from domino_desktop.ui.progress.daily_text import copy_daily_result
from domino_desktop.ui.shell import routes
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.widgets.basic import label
from domino_desktop.ui.widgets.prompt_box import Offer
from domino_desktop.ui.widgets.sheet import Sheet


def offers_after_match(screen: Screen, snapshot: Snapshot, ended: MatchEnded | None) -> list[Offer]:
    if snapshot.challenge:
        return _offers_after_challenge(screen.shell, snapshot, snapshot.challenge, ended)
    shell, players, number = screen.shell, snapshot.players, snapshot.deal_number

    def start(seated: Sequence[Player], deal_number: int | None) -> None:
        shell.play(Match.start(snapshot.view.rules, deal_number, tuple(seated)), dealing=True)

    def replay() -> None:
        text = _(
            "Deal number {number} fixed every deal before the first bone was laid. With the same "
            "rules it gives the same bones on any computer, so a friend can try them too."
        )
        sheet = Sheet(
            screen, screen.theme, _("Replay these deals"), label(text.format(number=number))
        )
        sheet.add_button(_("Cancel"))
        sheet.add_button(_("Other seat"), lambda: start((players[-1], *players[:-1]), number))
        sheet.add_button(_("Same seat"), lambda: start(players, number), "primary").setFocus()
        sheet.open()

    offers = [Offer(_("Play again"), lambda: start(players, None), primary=True)]
    if number is not None:
        offers.append(Offer(_("Same deals"), replay))
    if ended and ended.earned and (day := ended.earned.daily):
        copy = Offer(_("Copy the result"), partial(copy_daily_result, screen, shell, day))
        calendar = Offer(_("Calendar"), partial(shell.open, routes.Daily(day)), primary=True)
        return [calendar, copy, *offers[1:]]
    standing, view = ended and ended.standing, snapshot.view
    if standing and (seated := _seated_against(snapshot, standing.next_opponent)):
        rival, won = REGULARS[standing.next_opponent], view.side in view.standing.winners
        text = _("Play {name}, {level}").format(
            name=regular_name(rival.id), level=level_name(rival.level)
        )
        offers[0] = offers[0]._replace(primary=not won)
        offers.insert(0, Offer(text, lambda: start(seated, None), primary=won))
    return offers


def _offers_after_challenge(
    shell: Shell, snapshot: Snapshot, challenge: Challenge, ended: MatchEnded | None
) -> list[Offer]:
    """A new regular is met in the club, where the climb can be seen."""
    standing = ended and ended.standing
    club = Offer(_("The club"), partial(shell.command, "club"))
    is_met = snapshot.meets_challenge and not snapshot.aids
    if not standing or not is_met:
        return [Offer(_("Try again"), partial(start_challenge, shell, challenge), True), club]
    following, offers = standing.next_challenge(standing.next_opponent), [club]
    if following is None:
        offers = [club._replace(primary=True)]
    elif following.regular == challenge.regular:
        offers.insert(
            0, Offer(_("Next challenge"), partial(start_challenge, shell, following), True)
        )
    else:
        text = f"{_('Next opponent')} · {regular_name(following.regular)}"
        offers = [Offer(text, club.action, primary=True)]
    prize = prize_at(ended.medal) if ended else None
    if prize and getattr(shell.settings, prize.setting) != prize.value:
        text = _("Use the new table") if prize.setting == "theme" else _("Use the new backs")
        offers.append(Offer(text, partial(shell.change_settings, **{prize.setting: prize.value})))
    return offers


def _seated_against(snapshot: Snapshot, regular: str) -> tuple[Player, ...]:
    """The same game against that regular; empty if it was an opponent already."""
    rules, view = snapshot.view.rules, snapshot.view
    if regular in rival_regulars(snapshot.players, rules.sides, view.side):
        return ()
    return Draft(rules, picked={0: snapshot.players[view.seat]}).against(regular).players
