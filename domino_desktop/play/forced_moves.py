"""The moves that are made for a person, and those that need no show of thought."""

from domino_desktop.engine.awards import Loss
from domino_desktop.engine.choices import Drawing
from domino_desktop.engine.moves import Draw, Move, Muggins, Pass, Stop
from domino_desktop.engine.round import Round
from domino_desktop.engine.rules import Rules
from domino_desktop.engine.view import SeatView


def has_claiming(rules: Rules) -> bool:
    return bool(rules.claiming and rules.multiples)


def may_have_missed(state: Round | SeatView) -> bool:
    """Whether an opponent of the seat to move has just laid a bone and called nothing.

    It is the same whether or not the ends made points, so it gives no miss away.
    """
    rules = state.rules
    if not has_claiming(rules) or state.turn is None or not state.events:
        return False
    last = state.events[-1]
    called = any(award.lost is not Loss.MISSED for award in last.awards)
    return bool(last.lay) and not called and rules.side_of(last.seat) != rules.side_of(state.turn)


def moves_but_the_call(view: SeatView) -> tuple[Move, ...]:
    """The legal moves, as they would be had nobody missed a score."""
    return tuple(move for move in view.legal_moves() if move != Muggins())


def forced_move(state: Round, *, auto_draw: bool) -> Move | None:
    """The move to make for a person. It waits while they have the chance to call muggins."""
    legal = state.legal_moves()
    made_for_them = (Pass(), Stop(), Draw()) if auto_draw else (Pass(), Stop())
    forced = len(legal) == 1 and legal[0] in made_for_them
    return legal[0] if forced and not may_have_missed(state) else None


def is_plainly_forced(rules: Rules, move: Move) -> bool:
    """Whether the move itself shows everyone that it was no choice, so that haste tells nothing."""
    if isinstance(move, Draw):
        return rules.drawing in (Drawing.FORCED, Drawing.ONE)
    return isinstance(move, Pass)
