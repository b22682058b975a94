"""The calls that a person may make at this moment of a match."""

from collections.abc import Callable
from functools import partial

from domino_desktop.engine.moves import Move, Muggins, Partner
from domino_desktop.engine.view import SeatView
from domino_desktop.play.forced_moves import has_claiming, may_have_missed, moves_but_the_call
from domino_desktop.text import _
from domino_desktop.ui.table.move_buttons import MOVE_BUTTONS
from domino_desktop.ui.widgets.prompt_box import Offer


def calls_on_offer(
    view: SeatView,
    *,
    may_move: bool,
    make: Callable[[Move], object],
    answer: Callable[[int, str], object],
) -> dict[int, Offer]:
    """By their keys. `answer` has a seat say why a call of muggins came to nothing."""

    def call_muggins() -> None:
        if may_move and Muggins() in view.legal_moves():
            make(Muggins())
        elif may_move and may_have_missed(view):
            answer(view.events[-1].seat, _("No, I missed nothing."))
        else:
            answer(view.seat, _("There is nothing to call just now."))

    moves, calls = moves_but_the_call(view) if may_move else (), {}
    # It is always there, since a button that came and went would give a miss away.
    if has_claiming(view.rules):
        calls[int(MOVE_BUTTONS[Muggins()].key)] = Offer(
            _(MOVE_BUTTONS[Muggins()].text), call_muggins
        )
    for move, call in MOVE_BUTTONS.items():
        if move in moves:
            calls[call.key] = Offer(_(call.text), partial(make, move), primary=move != Partner())
    return calls
