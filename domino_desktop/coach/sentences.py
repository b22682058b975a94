"""Gone once the match screen uses `advice`."""

from collections.abc import Sequence

from domino_desktop.engine.moves import Move
from domino_desktop.engine.view import SeatView


def explain(
    view: SeatView, move: Move, names: Sequence[str], *, searched: bool = True
) -> tuple[str, ...]:
    return ()
