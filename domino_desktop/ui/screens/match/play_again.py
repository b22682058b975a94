"""The ways to play again once a match is over."""

from collections.abc import Sequence
from functools import partial

from domino_desktop.career.gains import Gains
from domino_desktop.engine.match import LADDER, Level, Match, Player
from domino_desktop.engine.seating import regulars_near, regulars_seated
from domino_desktop.play.messages import Snapshot
from domino_desktop.text import _
from domino_desktop.text.regulars import regular_name
from domino_desktop.text.words import level_name
from domino_desktop.ui.shell import routes
from domino_desktop.ui.shell.screen import Screen
from domino_desktop.ui.widgets.basic import label
from domino_desktop.ui.widgets.prompt_box import Offer
from domino_desktop.ui.widgets.sheet import Sheet


def offers_after_match(screen: Screen, snapshot: Snapshot, gains: Gains | None) -> list[Offer]:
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
    if gains and gains.daily:
        calendar = Offer(
            _("Calendar"), partial(shell.open, routes.Daily(gains.daily)), primary=True
        )
        return [calendar, *offers[1:]]
    won = snapshot.view.side in snapshot.view.standing.winners
    if gains and gains.next_level and (seated := _seated_at(snapshot, gains.next_level, won=won)):
        rival = next(each for each in seated if each.level and each not in players)
        text = _("Play {name}, {level}").format(
            name=regular_name(rival.regular), level=level_name(gains.next_level)
        )
        offers[0] = offers[0]._replace(primary=not won)
        offers.insert(0, Offer(text, lambda: start(seated, None), primary=won))
    return offers


def _seated_at(snapshot: Snapshot, level: Level, *, won: bool) -> list[Player]:
    """The same table with opponents of that level; empty unless that follows from the result."""
    rules, players, own = snapshot.view.rules, list(snapshot.players), snapshot.view.side
    rivals = [seat for seat, each in enumerate(players) if rules.side_of(seat) != own]
    now = max(LADDER.index(players[seat].level or level) for seat in rivals)
    if not (LADDER.index(level) > now if won else LADDER.index(level) < now):
        return []
    staying = {each for seat, each in enumerate(regulars_seated(players)) if seat not in rivals}
    free = (each for each in regulars_near(level) if each not in staying)
    for seat, regular in zip(rivals, free, strict=False):
        players[seat] = Player(level=level, regular=regular)
    return players
