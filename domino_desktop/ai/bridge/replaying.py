"""Brings a kernel state from a round's deal up to the present, by the engine's record of it."""

from array import array
from collections.abc import Iterable, Iterator, Sequence

from domino_desktop.ai.bridge.encoding import MoveCodes, bone_code, end_index
from domino_desktop.ai.bridge.kernel_loader import kernel
from domino_desktop.ai.bridge.point_spread import spread_fields
from domino_desktop.ai.bridge.state_arrays import new_frames, set_fields
from domino_desktop.ai.kernel import fields as k
from domino_desktop.engine.awards import scores_after
from domino_desktop.engine.bones import Bone
from domino_desktop.engine.moves import Draw, Move, Partner, Play, as_listed
from domino_desktop.engine.round import Round
from domino_desktop.engine.view import Event, SeatView


class Replay:
    """`hands` are as dealt, and the `boneyard` is drawn from its end. Both are given by codes."""

    def __init__(
        self, view: SeatView, hands: Sequence[Iterable[int]], boneyard: Iterable[int], seed: int = 0
    ) -> None:
        rules, self._view = view.rules, view
        self.frames = new_frames(rules, hands, boneyard, view.round_number, seed)
        self.codes = MoveCodes(rules)
        set_fields(self.frames, spread_fields(rules))
        self.frames[k.LEADER] = view.leader
        self.frames[k.LAST_TO_LAY] = (view.leader - 1) % rules.players
        for move in view.table:
            kernel.set_on_table(self.frames, self.codes.code(move))

    def events(self) -> Iterator[tuple[int, Event]]:
        """Yields each event with its index, while the state is as it was just before it."""
        view, frames, codes = self._view, self.frames, self.codes
        scores = array("i", view.opening_scores)
        for index, event in enumerate(view.events):
            self._restore(event.seat, scores)
            frames[k.PARTNER_MAY_LEAD] = isinstance(event.move, Partner)
            yield index, event
            kernel.make_move(frames, codes.code(event.move, ends_turn=event.ends_turn))
            codes.follow(event.move)
            if event.awards:
                scores = array("i", scores_after(scores, event.awards))
        self._restore(view.seat, array("i", view.scores))
        if not view.layout.laid and (turn := view.own_turn):
            self.frames[k.PARTNER_MAY_LEAD] = turn.check(Partner()) is None
            if turn.required_lead is not None:
                self.frames[k.REQUIRED_LEAD] = bone_code(turn.required_lead)

    def _restore(self, seat: int, scores: "array[int]") -> None:
        """An imagined deal may have scored, or been blocked, where the true one was not."""
        frames = self.frames
        frames[k.TURN], frames[k.CARRIED], frames[k.WINNER] = seat, self._view.carried, -1
        frames[k.SCORES : k.SCORES + len(scores)] = scores

    def listed_code(self, move: Move, *, ends_turn: bool = False) -> int:
        """The code under which the kernel now lists a move, or another that comes to the same."""
        code = self.codes.code(as_listed(move), ends_turn=ends_turn)
        if not isinstance(move, Play):
            return code
        end = end_index(code)
        return code + k.END * (kernel.first_twin(self.frames, end) - end)


def replay_of(state: Round, boneyard: Sequence[Bone]) -> Replay:
    """Of a round with every hand known and a seat to move. Its `boneyard` is drawn from the end."""
    moves = (event.move for event in reversed(state.events))
    drawn = [move.bone for move in moves if isinstance(move, Draw) and move.bone is not None]
    hands = [map(bone_code, hand) for hand in state.deal.hands]
    replay = Replay(state.view(state.turn or 0), hands, map(bone_code, (*boneyard, *drawn)))
    for _event in replay.events():
        pass
    return replay
