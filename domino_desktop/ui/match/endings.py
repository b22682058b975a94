"""The ways to play again once a match is over."""

from collections.abc import Sequence

from domino_desktop.engine.match import Match, Player
from domino_desktop.play.messages import Snapshot
from domino_desktop.text import _
from domino_desktop.ui.look.prompt_box import Offer
from domino_desktop.ui.look.sheet import Sheet
from domino_desktop.ui.look.widgets import label
from domino_desktop.ui.screen import Screen


def offers_after_match(screen: Screen, snapshot: Snapshot) -> list[Offer]:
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

    again = Offer(_("Play again"), lambda: start(players, None), primary=True)
    return [again] if number is None else [again, Offer(_("Same deals"), replay)]
