"""The moves that are said and not laid: muggins, pass, stop, and handing the lead to a partner."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt

from domino_desktop.engine.moves import Move, Muggins, Partner, Pass, Stop
from domino_desktop.engine.view import SeatView
from domino_desktop.play.forced_moves import has_claiming, may_have_missed, moves_but_the_call
from domino_desktop.text import _
from domino_desktop.ui.look.prompt_box import Offer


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
        calls[int(Qt.Key.Key_M)] = Offer(_("Muggins!"), call_muggins)
    if Pass() in moves:
        calls[Qt.Key.Key_P] = Offer(_("Pass"), partial(make, Pass()), primary=True)
    if Partner() in moves:
        calls[Qt.Key.Key_P] = Offer(_("Partner leads"), partial(make, Partner()))
    if Stop() in moves:
        calls[Qt.Key.Key_X] = Offer(_("Stop here"), partial(make, Stop()), primary=True)
    return calls
