"""A position being set up by a teacher: some bones laid, some dealt, and the rest loose.

Its game is never a hub game, whose trains and turns a layout alone does not tell.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from domino_desktop.engine.bones import Bone, Hands
from domino_desktop.engine.choices import LeadRule
from domino_desktop.engine.deal import Deal
from domino_desktop.engine.layout import Layout
from domino_desktop.engine.legality import IllegalMoveError, Turn
from domino_desktop.engine.match import Match, Player, default_players
from domino_desktop.engine.moves import Lay, Play
from domino_desktop.engine.notation import read_move
from domino_desktop.engine.round import Round
from domino_desktop.engine.rules import Rules
from domino_desktop.record.reader import read_record
from domino_desktop.record.writer import write_record


@dataclass(frozen=True, slots=True)
class PositionDraft:
    rules: Rules
    hands: Hands
    table: tuple[Lay, ...] = ()
    turn: int = 0

    @staticmethod
    def empty(rules: Rules) -> "PositionDraft":
        return PositionDraft(rules, ((),) * rules.players)

    @staticmethod
    def of(state: Round) -> "PositionDraft":
        table = tuple(replace(lay, missed=False) for lay in state.lays)
        return PositionDraft(state.rules, state.hands, table, state.turn or 0)

    @staticmethod
    def read(written: Sequence[str]) -> "PositionDraft":
        """Raises `ValueError` unless it is as `written` gives it."""
        header, turn, table, *hands = written
        rules = read_record(header).rules
        if rules.has_hub or len(hands) != rules.players or int(turn) not in range(rules.players):
            raise ValueError("the seats do not agree with the rules")
        draft = replace(PositionDraft.empty(rules), turn=int(turn))
        for text in filter(None, table.split(",")):
            move = read_move(text, draft.bench)
            if not isinstance(move, Lay):
                raise ValueError("that is not a play")
            draft = draft.lay(move)
        names = {str(bone): bone for bone in rules.bones}
        for seat, hand in enumerate(hands):
            for name in hand.split():
                if names.get(name) not in draft.loose:
                    raise ValueError("that bone is not loose")
                draft = draft.give(names[name], seat)
        return draft

    @property
    def written(self) -> tuple[str, ...]:
        """A record can't hold it, since a hand may be empty."""
        rules, hands = self.rules, (" ".join(map(str, hand)) for hand in self.hands)
        header = write_record(Match(rules, default_players(rules), (0,) * rules.sides))
        return header, str(self.turn), ",".join(map(str, self.table)), *hands

    @property
    def bench(self) -> Turn:
        """The loose bones, as a hand to lay from."""
        return Turn(self.rules, self.layout, self.loose, 0, LeadRule.SET_UP)

    @property
    def layout(self) -> Layout:
        return Layout.of(self.rules, self.table)

    @property
    def loose(self) -> tuple[Bone, ...]:
        """They become the boneyard."""
        placed = {bone for hand in self.hands for bone in hand} | {lay.bone for lay in self.table}
        return tuple(bone for bone in self.rules.bones if bone not in placed)

    def lay(self, move: Lay) -> "PositionDraft":
        """Raises `IllegalMoveError`."""
        if refusal := self.bench.check(move):
            raise IllegalMoveError(refusal)
        return replace(self, table=(*self.table, move))

    def without(self, bone: Bone) -> "PositionDraft":
        """With that bone loose again, and so those that were laid beyond it."""
        hands = tuple(tuple(each for each in hand if each != bone) for hand in self.hands)
        table, cut = [], set()
        for move in self.table:
            arm = move.arm if isinstance(move, Play) else None
            if move.bone == bone:
                cut.add(arm)
            elif arm not in cut:
                table.append(move)
        return replace(self, hands=hands, table=tuple(table)).under(self.rules)

    def under(self, rules: Rules) -> "PositionDraft":
        """With all that can stay where it is under other rules."""
        hands = [tuple(bone for bone in hand if bone in rules.bones) for hand in self.hands]
        seated = (*hands, *[()] * rules.players)[: rules.players]
        draft = PositionDraft(rules, seated, turn=min(self.turn, rules.players - 1))
        for move in self.table:
            with suppress(IllegalMoveError):
                draft = draft.lay(move)
        return draft

    def give(self, bone: Bone, seat: int) -> "PositionDraft":
        hands = ((*hand, bone) if at == seat else hand for at, hand in enumerate(self.hands))
        return replace(self, hands=tuple(hands))

    def dealt_out(self, order: tuple[Bone, ...]) -> "PositionDraft":
        """With the empty hands dealt in turn from the loose bones, taken in that order."""
        empty = [seat for seat, hand in enumerate(self.hands) if not hand]
        loose = (bone for bone in order if bone in self.loose)
        draft = self
        for seat, bone in zip(empty * self.rules.hand_size, loose, strict=False):
            draft = draft.give(bone, seat)
        return draft

    def match(self, players: tuple[Player, ...]) -> Match:
        """Every hand must have a bone."""
        scores = (0,) * self.rules.sides
        deal = Deal(self.hands, self.loose, self.turn, self.table)
        return Match(self.rules, players, scores, (Round.start(self.rules, 1, deal, scores),))
