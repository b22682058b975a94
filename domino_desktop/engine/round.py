"""One deal, played move by move. A round carries the scores, so it knows when the match ends."""

from dataclasses import dataclass, replace
from typing import TypeVar

from domino_desktop.engine.bones import Bone
from domino_desktop.engine.deal import Deal
from domino_desktop.engine.layout import Layout
from domino_desktop.engine.legality import Cause, IllegalMoveError, Refusal, Turn, fits
from domino_desktop.engine.moves import Draw, Lay, Move, Pass
from domino_desktop.engine.notation import read_move
from domino_desktop.engine.rules import LeadRule, Rules
from domino_desktop.engine.scoring import Hands, Result, count_ends, match_winner, score_round
from domino_desktop.engine.view import Event, SeatView

T = TypeVar("T")


def _with(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])


def _without(bones: tuple[Bone, ...], bone: Bone) -> tuple[Bone, ...]:
    return tuple(other for other in bones if other != bone)


@dataclass(frozen=True, slots=True)
class Round:
    rules: Rules
    number: int
    """Counted from 1."""
    deal: Deal
    opening_scores: tuple[int, ...]
    hands: Hands
    boneyard: tuple[Bone, ...]
    layout: Layout
    scores: tuple[int, ...]
    turn: int | None
    """None once the round or the match is over."""
    events: tuple[Event, ...] = ()
    result: Result | None = None
    """None in play, and also when points for the ends won the match in mid-round."""

    @staticmethod
    def start(rules: Rules, number: int, deal: Deal, scores: tuple[int, ...]) -> "Round":
        layout = Layout()
        for move in deal.table or ():
            layout = layout.lay(rules, move)
        begun = Round(
            rules, number, deal, scores, deal.hands, deal.boneyard, layout, scores, deal.leader
        )
        return begun._ended_if_blocked()

    @property
    def winner(self) -> int | None:
        """The side that won the match."""
        return match_winner(self.rules, self.scores)

    @property
    def lead_rule(self) -> LeadRule:
        if self.deal.table is not None:
            return LeadRule.SET_UP
        return self.rules.first_lead if self.number == 1 else self.rules.later_leads

    def legal_moves(self) -> tuple[Move, ...]:
        return () if self.turn is None else self._turn_of(self.turn).legal_moves()

    def play(self, move: Move | str) -> "Round":
        """The round after a move or its notation. Raises `IllegalMoveError`."""
        seat = self.turn
        if seat is None:
            cause = Cause.ROUND_OVER if self.winner is None else Cause.MATCH_OVER
            raise IllegalMoveError(Refusal(cause))
        turn = self._turn_of(seat)
        if isinstance(move, str):
            move = read_move(move, turn)
        if refusal := turn.check(move):
            raise IllegalMoveError(refusal)
        match move:
            case Pass():
                events = (*self.events, Event(seat, move))
                return replace(self, turn=self._after(seat), events=events)
            case Draw(bone):
                return self._draw(seat, self.boneyard[0] if bone is None else bone)
            case _:
                return self._lay(seat, move)

    def states(self) -> tuple["Round", ...]:
        """The round as dealt, then after each of its moves."""
        states = [Round.start(self.rules, self.number, self.deal, self.opening_scores)]
        for event in self.events:
            states.append(states[-1].play(event.move))
        return tuple(states)

    def view(self, seat: int) -> SeatView:
        return SeatView(
            rules=self.rules,
            seat=seat,
            round_number=self.number,
            hand=self.hands[seat],
            hand_sizes=tuple(map(len, self.hands)),
            boneyard=len(self.boneyard),
            layout=self.layout,
            scores=self.scores,
            turn=self.turn,
            leader=self.deal.leader,
            lead_rule=self.lead_rule,
            table=self.deal.table or (),
            events=tuple(event if event.seat == seat else event.public for event in self.events),
            result=self.result,
            shown_hands=self.hands if self.turn is None else None,
        )

    def _turn_of(self, seat: int) -> Turn:
        return Turn(self.rules, self.layout, self.hands[seat], len(self.boneyard), self.lead_rule)

    def _after(self, seat: int) -> int:
        return (seat + 1) % self.rules.players

    def _scores_with(self, side: int, points: int) -> tuple[int, ...]:
        return _with(self.scores, side, self.scores[side] + points)

    def _draw(self, seat: int, bone: Bone) -> "Round":
        if bone not in self.boneyard:
            raise IllegalMoveError(Refusal(Cause.NOT_IN_BONEYARD, bone))
        return replace(
            self,
            hands=_with(self.hands, seat, (*self.hands[seat], bone)),
            boneyard=_without(self.boneyard, bone),
            events=(*self.events, Event(seat, Draw(bone))),
        )._ended_if_blocked()

    def _lay(self, seat: int, move: Lay) -> "Round":
        layout = self.layout.lay(self.rules, move)
        event = Event(seat, move, count_ends(self.rules, layout))
        laid = replace(
            self,
            hands=_with(self.hands, seat, _without(self.hands[seat], move.bone)),
            layout=layout,
            scores=self._scores_with(self.rules.side_of(seat), event.points),
            turn=self._after(seat),
            events=(*self.events, event),
        )
        if not laid.hands[seat]:
            return laid._ended(went_out=seat)
        if laid.winner is not None:
            return replace(laid, turn=None)
        return laid._ended_if_blocked()

    def _ended_if_blocked(self) -> "Round":
        if not self.layout.laid or self.rules.drawable(len(self.boneyard)):
            return self
        held = (bone for hand in self.hands for bone in hand)
        if any(fits(self.rules, bone, end) for bone in held for end in self.layout.ends):
            return self
        return self._ended(went_out=None)

    def _ended(self, went_out: int | None) -> "Round":
        result = score_round(self.rules, self.hands, went_out)
        scores = self.scores
        if result.winner is not None:
            scores = self._scores_with(result.winner, result.points)
        return replace(self, scores=scores, turn=None, result=result)


def leader_by_rule(rules: Rules, previous: Round | None, hands: Hands) -> int | None:
    """The seat that must lead these hands; None where a lot decides."""
    rule = rules.first_lead if previous is None else rules.later_leads
    if rule is LeadRule.HIGHEST:
        return max(range(len(hands)), key=lambda seat: max(bone.rank for bone in hands[seat]))
    if previous is None:
        return None
    if rule is LeadRule.WINNER and previous.result and previous.result.went_out is not None:
        return previous.result.went_out
    return (previous.deal.leader + 1) % rules.players
