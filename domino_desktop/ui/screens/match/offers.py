"""The buttons that a moment of the match calls for."""

from collections.abc import Callable, Iterable
from functools import partial

from domino_desktop.career.gains import Gains
from domino_desktop.play.messages import Look, Snapshot
from domino_desktop.text import _
from domino_desktop.ui.screens.match.play_again import offers_after_match
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.widgets.prompt_box import Offer


def waits_for_teacher(shell: Shell, snapshot: Snapshot) -> bool:
    """In Classroom the computer moves only when it is asked to."""
    return shell.settings.classroom and snapshot.view.turn not in snapshot.people


def offers_for(
    screen: Screen,
    snapshot: Snapshot,
    calls: Iterable[Offer],
    proceed: Callable[[], object],
    gains: Gains | None,
) -> list[Offer]:
    shell, view, offers = screen.shell, snapshot.view, list(calls)
    if snapshot.looking_back:
        back = partial(shell.controller.send, Look(None))
        return [Offer(_("Back to the game"), back, primary=True)]
    if view.standing.over:
        offers += offers_after_match(screen, snapshot, gains)
    elif view.turn is None:
        offers.append(Offer(_("Next round"), proceed, primary=True))
    elif snapshot.automatic and waits_for_teacher(shell, snapshot):
        offers.append(Offer(_("Next move"), proceed, primary=True))
    if snapshot.can_redo:
        offers.append(Offer(_("Redo"), partial(shell.command, "redo")))
    if shell.way_back:
        offers.append(Offer(_("Back to the review"), shell.way_back))
    return offers


def enter_sentence(offers: Iterable[Offer]) -> str:
    """Names the main button, which Enter presses although the focus stays on the table."""
    main = next((offer.text for offer in offers if offer.primary), "")
    return main and _("Press Enter for “{button}”.").format(button=main)
