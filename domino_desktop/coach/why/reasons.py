"""A reason is something that holds for one of two moves and not for the other."""

from dataclasses import dataclass
from enum import Enum, auto

_WIDE_GAP = 0.2


class Kind(Enum):
    """Mostly in the order in which they are worth telling. Each favours the better move."""

    WINS_MATCH = auto()
    GOES_OUT = auto()
    CALLS_MUGGINS = auto()
    """It takes the `number` points that were just missed."""
    SURE_WIN = auto()
    """Every hand is known, and it wins the round against any defence."""
    SCORES = auto()
    """It gains `better` points at once, and the other `worse`."""
    OVERSHOOT = auto()
    """The other makes `number` points that are lost."""
    SURE_MARGIN = auto()
    """Every hand is known, and best play then ends the round `number` points better."""

    SHUTS_OUT = auto()
    """The opponent in `seat` moves next, and is known to have nothing that fits."""
    SAVES_DOUBLET = auto()
    """After the other, the doublet of `number` can never be played."""
    LONGER_RUN = auto()
    """It leaves a run of `better` bones for the seat's own train, and the other of `worse`."""
    KEEPS_MATADOR = auto()
    LIFTS_MARKER = auto()
    SURE_REPLY = auto()
    """The opponent's hand is known, and can make `better` points at once, or `worse`."""
    REPLY_SCORES = auto()
    """The opponent in `seat` replies with `number` points or more less often."""
    FOLLOW_UP_SCORES = auto()
    """The mover's next bone makes `number` points or more more often."""
    OPPONENT_STUCK = auto()
    """The opponent in `seat` then draws or passes more often."""
    MOVER_STUCK = auto()
    PARTNER_STUCK = auto()

    NO_SCORING_REPLY = auto()
    """No unseen bone scores after it, and `number` of them do after the other."""
    HOLDS_THE_REST = auto()
    """It leaves `number` wanted, and the mover holds every such bone that is left."""
    OPPONENT_LACKS = auto()
    """It leaves `number` wanted, which the opponent in `seat` is known to lack."""
    PARTNER_LACKS = auto()
    """The other leaves `number` wanted, which the partner in `seat` is known to lack."""
    KEEPS_A_PLAY = auto()
    """After the other, nothing in the hand fits."""
    ANSWERS_EVERY_END = auto()
    """After the other, the hand has nothing for an end that shows `number`."""
    SHEDS_DOUBLET = auto()
    LONG_SUIT = auto()
    """It leaves `number` wanted, and the hand has `better` of those: more than of any other."""
    SHEDS_PIPS = auto()
    """It takes `better` pips out of the hand, and the other `worse`."""
    KEEPS_SUIT = auto()
    """The other gives up the hand's last `number`, and leaves it fewer numbers."""
    SHEDS_A_BONE = auto()
    """The other is a draw or a stop."""

    WINS_MATCH_SOON = auto()
    LOSES_MATCH_SOON = auto()
    OUT_FIRST = auto()
    WINS_BLOCK = auto()
    WINS_ROUND = auto()
    PIPS_LEFT = auto()
    """The mover ends the round with `better` pips on average, and after the other `worse`."""
    ROUND_MARGIN = auto()
    """The rest of the round goes `number` points better on average."""


NEXT_TURN_ODDS = frozenset(
    (
        Kind.REPLY_SCORES,
        Kind.FOLLOW_UP_SCORES,
        Kind.OPPONENT_STUCK,
        Kind.MOVER_STUCK,
        Kind.PARTNER_STUCK,
    )
)
OUTCOMES = frozenset(kind for kind in Kind if kind.value >= Kind.WINS_MATCH_SOON.value)
"""These tell how the round tends to end. The others tell what a move does."""


@dataclass(frozen=True, slots=True)
class Reason:
    kind: Kind
    seat: int
    """Whom it speaks of: the mover, unless its kind names another."""
    number: int = 0
    better: float = 0
    """A figure for the better move. Where the kind says "more often", it is a share of 1."""
    worse: float = 0

    @property
    def rank(self) -> tuple[int, float]:
        """Lowest first. Odds go by their gap, and narrow ones come after the plain facts."""
        if self.kind in OUTCOMES:
            return Kind.WINS_MATCH_SOON.value, 0
        if self.kind not in NEXT_TURN_ODDS:
            return self.kind.value, 0
        gap = abs(self.better - self.worse)
        return (Kind.REPLY_SCORES if gap >= _WIDE_GAP else Kind.SHEDS_PIPS).value, 1 - gap
