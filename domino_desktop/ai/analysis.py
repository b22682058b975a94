"""What each move and position is worth, as the chance of winning the match."""

from collections.abc import Generator
from dataclasses import dataclass

from domino_desktop.ai.build import kernel, scaled
from domino_desktop.ai.encoding import bone_code, move_code, new_frames, new_scratch, set_scores
from domino_desktop.ai.kernel import state as k
from domino_desktop.ai.knowledge import spread_for, weights_for
from domino_desktop.ai.position import Position
from domino_desktop.ai.search import Budget, search
from domino_desktop.engine.bones import Bone, pips_of
from domino_desktop.engine.moves import Draw, Lead, Move, Play, as_listed
from domino_desktop.engine.round import Round
from domino_desktop.engine.rules import Rules
from domino_desktop.engine.view import SeatView

FULL_WORK = 12_000_000
_DOUBT = 4


@dataclass(frozen=True, slots=True)
class MoveValue:
    move: Move
    value: float
    """The chance that the seat's side wins the match."""
    error: float
    """The standard error of the gap between this value and the best move's."""
    wins_at_once: bool = False


def wins_at_once(view: SeatView, move: Move) -> bool:
    """Whether the move wins the match however the unseen bones lie."""
    if not isinstance(move, Lead | Play):
        return False
    rules, count = view.rules, view.count_after(move)
    points = count.points if count else 0
    if len(view.hand) == 1:
        rivals = (seat for seat in range(rules.players) if rules.side_of(seat) != view.side)
        lightest = sorted(view.unseen, key=lambda bone: bone.pips)
        least = pips_of(lightest[: sum(view.hand_sizes[seat] for seat in rivals)])
        step = rules.rounding or 1
        points += (least + step // 2) // step * step
    return view.scores[view.side] + points >= rules.target


def analyse(
    view: SeatView, effort: float = 1.0, *, draws: bool = True, judged: Move | None = None
) -> Generator[None, None, tuple[MoveValue, ...]]:
    """Every legal move, best first. The same view and effort always give the same values.

    Without `draws`, nobody draws by choice, and such a draw is left out. A move that is to be
    `judged` is searched until its gap to the best is sure, or the effort is spent.
    """
    yield
    position = Position(view, seed=0)
    if not draws:
        position.forgo_draws()
    code = position.codes.get(as_listed(judged)) if judged else None
    found = yield from search(position, Budget(scaled(FULL_WORK * effort)), _DOUBT, code)
    ranks = {code: rank for rank, code in enumerate(found)}
    values = []
    for move in sorted(position.codes, key=lambda move: ranks[position.codes[move]]):
        value, error = found[position.codes[move]]
        wins = wins_at_once(view, move)
        values.append(MoveValue(move, 1.0 if wins else round(min(1.0, value), 6), error, wins))
    return tuple(sorted(values, key=lambda each: (-each.value, not each.wins_at_once)))


def match_chance(rules: Rules, scores: tuple[int, ...], side: int) -> float:
    """A side's chance before a deal."""
    frames = new_frames(rules, (), ())
    frames[k.SPREAD] = spread_for(rules)
    set_scores(frames, scores)
    return kernel.match_chance(frames, side)


def position_chance(state: Round, rounds: int, drawn: Bone | None = None) -> tuple[float, ...]:
    """Each side's chance with every hand known, after the seat to move has `drawn` any bone given.

    It is the mean of so many rounds played out, so the boneyard's order does not count.
    """
    rules = state.rules
    if state.turn is None:
        return tuple(match_chance(rules, state.scores, side) for side in range(rules.sides))
    laid = (event.move for event in state.events if isinstance(event.move, Lead | Play))
    hands = [map(bone_code, hand) for hand in state.hands]
    pile = sorted(state.boneyard, key=lambda bone: (bone == drawn, bone))
    frames = new_frames(rules, hands, map(bone_code, pile), (*(state.deal.table or ()), *laid))
    frames[k.TURN], frames[k.SPREAD] = state.turn, spread_for(rules)
    set_scores(frames, state.scores)
    turn = state.view(state.turn).own_turn
    if turn and (required := turn.required_lead) is not None:
        frames[k.REQUIRED_LEAD] = bone_code(required)
    if drawn is not None:
        kernel.make_move(frames, move_code(Draw()))
    return tuple(kernel.mean_chances(frames, weights_for(rules), new_scratch(), scaled(rounds)))
