"""One deal, played move by move. A round carries the scores, so it knows when the match ends."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from domino_desktop.engine.awards import Award, AwardCause, Loss, scores_after, settle
from domino_desktop.engine.bones import Bone, Hands
from domino_desktop.engine.bonuses import pass_bonuses
from domino_desktop.engine.choices import LeadRule
from domino_desktop.engine.deal import Deal
from domino_desktop.engine.end_points import count_ends
from domino_desktop.engine.goal import Standing, standing
from domino_desktop.engine.layout import Layout
from domino_desktop.engine.leads import best_lead
from domino_desktop.engine.legality import Cause, IllegalMoveError, Refusal, Turn, fits
from domino_desktop.engine.moves import Draw, Lay, Move, Muggins, Partner, Pass
from domino_desktop.engine.notation import read_move
from domino_desktop.engine.result import Result, block_result, going_out_result
from domino_desktop.engine.rules import BY_RANK, Rules
from domino_desktop.engine.turn_state import TurnState, reachable_ends
from domino_desktop.engine.view import Event, SeatView, awards_in, lays_in


def _with_hand(hands: Hands, seat: int, hand: tuple[Bone, ...]) -> Hands:
    return (*hands[:seat], hand, *hands[seat + 1 :])


def _without(bones: tuple[Bone, ...], bone: Bone) -> tuple[Bone, ...]:
    return tuple(other for other in bones if other != bone)


@dataclass(frozen=True, slots=True)
class Round:
    rules: Rules
    number: int
    """Counted from 1."""
    deal: Deal
    opening_scores: tuple[int, ...]
    carried: int
    """Points from tied blocks before this round, which wait for a round with a winner."""
    lead_rule: LeadRule
    """The rule that chose this round's leader."""
    hands: Hands
    boneyard: tuple[Bone, ...]
    layout: Layout
    scores: tuple[int, ...]
    turn: int | None
    """None once the round or the match is over."""
    turn_state: TurnState
    events: tuple[Event, ...] = ()
    result: Result | None = None
    """None in play, and also when the match was won in mid-round."""

    @staticmethod
    def start(
        rules: Rules,
        number: int,
        deal: Deal,
        scores: tuple[int, ...],
        carried: int = 0,
        lead_rule: LeadRule | None = None,
    ) -> "Round":
        """A round as dealt. `followed_by` begins a later round with all that it inherits."""
        layout = Layout.of(rules, deal.table or (), number)
        usual = rules.first_lead if number == 1 else rules.later_leads
        return Round(
            rules=rules,
            number=number,
            deal=deal,
            opening_scores=scores,
            carried=carried,
            lead_rule=(lead_rule or usual) if deal.table is None else LeadRule.SET_UP,
            hands=deal.hands,
            boneyard=deal.boneyard,
            layout=layout,
            scores=scores,
            turn=deal.leader,
            turn_state=TurnState.opening(rules, layout, deal.leader),
        )._ended_if_blocked()

    def followed_by(self, deal: Deal) -> "Round":
        """The next round, as dealt."""
        carried = self.result.carried_on if self.result else 0
        rule = lead_rule_after(self.rules, self)
        return Round.start(self.rules, self.number + 1, deal, self.scores, carried, rule)

    @property
    def standing(self) -> Standing:
        return standing(self.rules, self.scores, self.number - (self.result is None))

    @property
    def winner(self) -> int | None:
        """The side that won the match, unless it was shared."""
        return self.standing.winner

    @property
    def leader(self) -> int:
        """The first seat to move or, if it handed over the lead, its partner."""
        return (self.deal.leader + 2 * self.turn_state.handed_over) % self.rules.players

    @property
    def awards(self) -> tuple[Award, ...]:
        """All of this round's, in order. They lead from `opening_scores` to `scores`."""
        return awards_in(self.events, self.result)

    @property
    def score_changes(self) -> tuple[int, ...]:
        """What this round has added to each side's score, or taken from it."""
        return tuple(now - was for now, was in zip(self.scores, self.opening_scores, strict=True))

    @property
    def lays(self) -> tuple[Lay, ...]:
        """The moves that made the layout, those that were set up first."""
        return (*(self.deal.table or ()), *lays_in(self.events))

    def legal_moves(self) -> tuple[Move, ...]:
        return () if self.turn is None else self._turn_of(self.turn).legal_moves()

    def play(self, move: Move | str) -> "Round":
        """The round after a move or its notation. Raises `IllegalMoveError`."""
        seat = self.turn
        if seat is None:
            cause = Cause.MATCH_OVER if self.standing.over else Cause.ROUND_OVER
            raise IllegalMoveError(Refusal(cause))
        turn = self._turn_of(seat)
        if isinstance(move, str):
            move = read_move(move, turn)
        if refusal := turn.check(move):
            raise IllegalMoveError(refusal)
        match move:
            case Draw(bone):
                return self._draw(turn, self.boneyard[0] if bone is None else bone)
            case Pass():
                event = Event(seat, move, open_numbers=turn.open_numbers)
                return self._moved(event, self._earned_by_pass(seat))
            case Muggins():
                called = Award(self.rules.side_of(seat), self.turn_state.missed, AwardCause.MUGGINS)
                return self._moved(Event(seat, move), [called])
        return self._lay(seat, move) if isinstance(move, Lay) else self._moved(Event(seat, move))

    def states(self) -> tuple["Round", ...]:
        """The round as dealt, then after each of its moves."""
        inherited = self.opening_scores, self.carried, self.lead_rule
        states = [Round.start(self.rules, self.number, self.deal, *inherited)]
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
            turn_state=self.turn_state,
            opening_scores=self.opening_scores,
            carried=self.carried,
        )

    def _turn_of(self, seat: int) -> Turn:
        hand, boneyard = self.hands[seat], len(self.boneyard)
        return Turn(self.rules, self.layout, hand, boneyard, self.lead_rule, seat, self.turn_state)

    def _following(self, seat: int, move: Move) -> int:
        """The seat to move after one whose turn is over. A seat with no bones is skipped."""
        players = self.rules.players
        steps = range(2 if isinstance(move, Partner) else 1, players + 1)
        seats = ((seat + step) % players for step in steps)
        return next((each for each in seats if self.hands[each]), seat)

    def _moved(self, event: Event, earned: Sequence[Award] = ()) -> "Round":
        """With a move recorded and paid, once its bone has changed places."""
        rules, seat, move = self.rules, event.seat, event.move
        state, again = self.turn_state.after(
            rules, seat, move, self.layout, ends_turn=event.ends_turn
        )
        turn = seat if again else self._following(seat, move)
        if rules.side_of(turn) != rules.side_of(seat):
            for award in earned:
                state = replace(state, missed=award.points) if award.lost else state
        if awards := settle(rules, self.scores, earned):
            event = replace(event, awards=awards)
        scores, events = scores_after(self.scores, awards), (*self.events, event)
        over = bool(awards) and standing(rules, scores, self.number - 1).over
        return replace(
            self, scores=scores, turn=None if over else turn, turn_state=state, events=events
        )

    def _earned_by_pass(self, seat: int) -> list[Award]:
        if not (self.rules.all_pass or self.rules.lead_pass):
            return []
        following, state = self.rules.seat_after(seat), self.turn_state
        able = bool(self._turn_of(following).playable)
        return list(pass_bonuses(self.rules, self.layout, state, following, it_can_play=able))

    def _draw(self, turn: Turn, bone: Bone) -> "Round":
        if bone not in self.boneyard:
            raise IllegalMoveError(Refusal(Cause.NOT_IN_BONEYARD, bone))
        hands = _with_hand(self.hands, turn.seat, (*turn.hand, bone))
        drawn = replace(self, hands=hands, boneyard=_without(self.boneyard, bone))
        numbers = turn.open_numbers
        event = Event(turn.seat, Draw(bone), ends_turn=turn.draw_ends_turn, open_numbers=numbers)
        return drawn._moved(event)._ended_if_blocked()

    def _lay(self, seat: int, move: Lay) -> "Round":
        rules, side = self.rules, self.rules.side_of(seat)
        hands = _with_hand(self.hands, seat, _without(self.hands[seat], move.bone))
        laid = replace(self, hands=hands, layout=self.layout.lay(rules, move))
        count, earned = count_ends(rules, laid.layout), []
        if count and count.points:
            lost = Loss.MISSED if move.missed else None
            earned = [Award(side, count.points, AwardCause.ENDS, count.terms, lost)]
        event = Event(seat, move, count)
        if any(
            hands[each] for each in (rules.seats_of(side) if rules.both_partners_out else [seat])
        ):
            return laid._moved(event, earned)._ended_if_blocked()
        result = going_out_result(
            rules, hands, seat, self.layout, move.bone, self.number, self.carried
        )
        # All that a last bone earns is one lump, though its points for the ends go with the move.
        lump = settle(rules, self.scores, [*earned, *result.awards])
        ended = laid._moved(replace(event, awards=lump[: len(earned)]))
        result = replace(result, awards=lump[len(earned) :])
        return replace(ended, scores=scores_after(self.scores, lump), turn=None, result=result)

    def _ended_if_blocked(self) -> "Round":
        rules = self.rules
        if self.turn is None or not self.layout.laid or rules.drawable(len(self.boneyard)):
            return self
        ends = reachable_ends(rules, self.layout)
        if any(fits(rules, bone, end) for hand in self.hands for bone in hand for end in ends):
            return self
        blocker = self.turn_state.last_to_lay or 0
        result = block_result(rules, self.hands, self.leader, blocker, self.carried)
        result = replace(result, awards=settle(rules, self.scores, result.awards))
        scores = scores_after(self.scores, result.awards)
        return replace(self, scores=scores, turn=None, result=result)


def lead_rule_after(rules: Rules, previous: Round | None) -> LeadRule:
    """The rule that chooses the leader of the round after that one, or of the first."""
    rule, result = rules.later_leads, previous.result if previous else None
    if result is None or result.wiped:
        return rules.first_lead
    if rule in (LeadRule.WINNING_HAND, LeadRule.LAST_TO_PLAY) and result.winner is None:
        return rules.first_lead
    return LeadRule.ROTATE if rule is LeadRule.WINNER and result.went_out is None else rule


def leader_by_rule(rules: Rules, previous: Round | None, hands: Hands) -> int | None:
    """The seat that must lead these hands; None where a lot decides."""
    rule = lead_rule_after(rules, previous)
    if rule in BY_RANK:
        best = best_lead(rule, (bone for hand in hands for bone in hand))
        return next(seat for seat, hand in enumerate(hands) if best in hand)
    if rule is LeadRule.LOT or previous is None or previous.result is None:
        return None
    if rule is LeadRule.ROTATE:
        return rules.seat_after(previous.leader)
    result = previous.result
    return result.winning_seat if rule is LeadRule.WINNING_HAND else result.last_seat
