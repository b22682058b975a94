"""The buttons for the moves that are not made on the table, and the words for the main button."""

from collections.abc import Callable, Iterable
from functools import partial

from domino_desktop.engine.moves import Move, Muggins, Partner
from domino_desktop.play.forced_moves import has_claiming, may_have_missed, moves_but_the_call
from domino_desktop.text import _
from domino_desktop.ui.screens.match.showing import Showing
from domino_desktop.ui.table.move_buttons import MOVE_BUTTONS
from domino_desktop.ui.widgets.prompt_box import Offer


def move_offers(
    showing: Showing, make: Callable[[Move], object], answer: Callable[[int, str], object]
) -> dict[int, Offer]:
    """By their keys. `answer` has a seat say why a call of muggins came to nothing."""
    view, may_move = showing.snapshot.view, showing.may_move
    if view.turn is None or showing.snapshot.looking_back or showing.covered or showing.question:
        return {}

    def call_muggins() -> None:
        if may_move and Muggins() in view.legal_moves():
            make(Muggins())
        elif may_move and may_have_missed(view):
            answer(view.events[-1].seat, _("No, I missed nothing."))
        else:
            answer(view.seat, _("There is nothing to call just now."))

    moves, offers = moves_but_the_call(view) if may_move else (), {}
    # It is always there, since a button that came and went would give a miss away.
    if has_claiming(view.rules):
        text, key = MOVE_BUTTONS[Muggins()]
        offers[int(key)] = Offer(_(text), call_muggins)
    for move, (text, key) in MOVE_BUTTONS.items():
        if move in moves:
            offers[key] = Offer(_(text), partial(make, move), primary=move != Partner())
    return offers


def enter_sentence(offers: Iterable[Offer]) -> str:
    """Names the main button, which Enter presses although the focus stays on the table."""
    main = next((offer.text for offer in offers if offer.primary), "")
    return main and _("Press Enter for “{button}”.").format(button=main)
