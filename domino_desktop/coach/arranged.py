"""A position being set up by a teacher: some bones laid, some dealt, and the rest loose."""

from dataclasses import dataclass, replace

from domino_desktop.engine.bones import Bone
from domino_desktop.engine.deal import Deal
from domino_desktop.engine.layout import Layout
from domino_desktop.engine.match import Match, Player
from domino_desktop.engine.moves import Lay
from domino_desktop.engine.round import Round
from domino_desktop.engine.rules import Rules
from domino_desktop.engine.scoring import Hands


@dataclass(frozen=True, slots=True)
class Arranged:
    rules: Rules
    hands: Hands
    table: tuple[Lay, ...] = ()

    @staticmethod
    def empty(rules: Rules) -> "Arranged":
        return Arranged(rules, ((),) * rules.players)

    @property
    def layout(self) -> Layout:
        layout = Layout()
        for move in self.table:
            layout = layout.lay(self.rules, move)
        return layout

    @property
    def loose(self) -> tuple[Bone, ...]:
        """They become the boneyard."""
        placed = {bone for hand in self.hands for bone in hand} | {lay.bone for lay in self.table}
        return tuple(bone for bone in self.rules.bones if bone not in placed)

    def lay(self, move: Lay) -> "Arranged":
        return replace(self, table=(*self.table, move))

    def give(self, bone: Bone, seat: int) -> "Arranged":
        hands = ((*hand, bone) if at == seat else hand for at, hand in enumerate(self.hands))
        return replace(self, hands=tuple(hands))

    def dealt_out(self, order: tuple[Bone, ...]) -> "Arranged":
        """With every short hand filled from the loose bones, taken in that order."""
        arranged = self
        for bone in order:
            sizes = list(map(len, arranged.hands))
            if bone in self.loose and min(sizes) < self.rules.hand_size:
                arranged = arranged.give(bone, sizes.index(min(sizes)))
        return arranged

    def match(self, players: tuple[Player, ...], turn: int) -> Match:
        """Every hand must have a bone."""
        scores = (0,) * self.rules.sides
        deal = Deal(self.hands, self.loose, turn, self.table)
        return Match(self.rules, players, scores, (Round.start(self.rules, 1, deal, scores),))
