"""The end of a match: who won, its deal number, and the ways to play again."""

from collections.abc import Sequence

from domino_desktop.engine.match import Match, Player
from domino_desktop.play.messages import Snapshot
from domino_desktop.text import _
from domino_desktop.text.words import side_names
from domino_desktop.ui.look.prompt_box import Offer
from domino_desktop.ui.look.sheet import Sheet
from domino_desktop.ui.look.widgets import label
from domino_desktop.ui.screen import Screen


def verdict(snapshot: Snapshot) -> str:
    """Empty while the match goes on."""
    view, players = snapshot.view, snapshot.players
    if view.winner is None:
        return ""
    if sum(player.level is None for player in players) == 1 and view.winner == view.side:
        return _("You win!")
    return _("Winner: {name}").format(name=side_names(view.rules, players)[view.winner])


def match_over(screen: Screen, snapshot: Snapshot) -> tuple[str, list[str], list[Offer]]:
    """The title, the lines and the offers for the prompt box."""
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

    offers = [
        Offer(_("Play again"), lambda: start(players, None), primary=True),
        Offer(_("Review"), lambda: shell.command("review")),
    ]
    if number is None:
        return verdict(snapshot), [], offers
    lines = [_("Deal number {number}").format(number=number)]
    return verdict(snapshot), lines, [*offers, Offer(_("Same deals"), replay)]
