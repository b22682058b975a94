"""The named fields of the kernel's flat arrays of integers, and the codes of bones and moves.

A set of bones is a row of bit masks: bit `b` of entry `a` stands for the bone a-b, and so does bit
`a` of entry `b`. A single bone is `16 * high + low`.
"""


class Fields:
    """Gives out consecutive places in an array."""

    def __init__(self, first: int = 0) -> None:
        self.size = first

    def add(self, length: int = 1) -> int:
        self.size += length
        return self.size - length


SEATS = 8
BONEYARD = SEATS
"""The boneyard's number, where it counts as an owner of bones."""
ROW = 13
"""The numbers of the largest set."""
MOST_BONES = ROW * (ROW + 1) // 2
ARMS = 4
TRAINS = SEATS + 1
MOST_ENDS = ARMS + 2 * (ROW - 1)
"""Every doublet but the hub may be a foot, which turns one end into three."""
MOST_MOVES = ROW * ROW + 2
"""A bone is listed once for each half, or once for each train; then a draw and a call."""

# A play is inner + 16 * outer + END * its end's index. A lead has its left half for inner.
END, END_MASK = 256, 31
LENGTHWISE, MISSED, LEAD = 1 << 13, 1 << 14, 1 << 15
NO_BONE = 1 << 16
"""The moves from here up lay nothing."""
DRAW, DRAW_INSTEAD, PASS, STOP, PARTNER, MUGGINS = range(NO_BONE, NO_BONE + 6)

# The values of the options that are choices.
LINE, SNIFF, SIDES_FIRST, CROSS, FOOT, TRAIN = range(6)
NO_MULTIPLES, FIVES, THREES, FIVES_AND_THREES, HEADERS = range(5)
NO_DRAWING, FORCED, FREE, DRAW_ONE, INSTEAD, SPARE = range(6)
OPPONENTS, DIFFERENCE, COMBINED, ONE_POINT, LAST_BONE, NOTHING, PENALTY, EVERY_HAND = range(8)
BY_SIDE, BY_HAND, BY_BLOCKER = range(3)
TIE_NOTHING, TIE_LEADER, TIE_BLOCKER, TIE_CARRIED = range(4)
TO_TARGET, EXACT, LOVE = range(3)

_state = Fields()

# The rules.
HIGHEST = _state.add()
PLAYERS = _state.add()
SIDES = _state.add()
MATADOR = _state.add()
GROWTH = _state.add()
MULTIPLES = _state.add()
DRAWING = _state.add()
RESERVE = _state.add()
BOTH_OUT = _state.add()
GOING_OUT = _state.add()
BLOCKED = _state.add()
ROUNDING = _state.add()
BLOCK_WON_BY = _state.add()
TIED_BLOCK = _state.add()
DOUBLE_BLANK = _state.add()
BLANK_ALONE = _state.add()
"""Whether `DOUBLE_BLANK` counts only as a seat's one bone."""
CAPICUA = _state.add()
CHUCHAZO = _state.add()
EARLY_ROUNDS = _state.add()
ALL_PASS = _state.add()
LEAD_PASS = _state.add()
FULL_HAND = _state.add()
"""No rule, but manners: under Drawing instead, no level is first to go past so many bones."""
FIRST_SCORE = _state.add()
FINISH = _state.add()
TARGET = _state.add()
ROUNDS = _state.add()
"""After which the match ends, or 0."""

# What a round under these rules is like, in hundredths. `bridge/point_spread.py` measures it.
ROUND_POINTS = _state.add()
"""The mean points of two sides together."""
GAP_SQUARED = _state.add()
"""The mean square of the gap between two sides' points."""
POLICY_POINTS = _state.add()
"""How many of the policy's points one point of the game is worth."""

# The ends.
LAID = _state.add()
SPUN = _state.add()
"""The spinner's number, or -1."""
END_COUNT = _state.add()
BARE = _state.add()
"""A mask of the ends that are bare faces of the spinner, hub or foot, or a train's doublet."""
HALVES = _state.add(ARMS)
"""By arm: how often its number counts toward the total."""
NUMBERS = _state.add(MOST_ENDS)
LINE_LAYOUT_SIZE = NUMBERS + ARMS - LAID
DOUBLET_LAID_AT = _state.add(TRAINS)
LAYOUT_SIZE = _state.size - LAID
OPENERS = _state.add(ARMS)
"""By arm: the seat that played there last, or `SEATS`."""

# The turn's state.
TURN = _state.add()
"""-1 once play has stopped."""
LEADER = _state.add()
LAST_TO_LAY = _state.add()
REQUIRED_LEAD = _state.add()
"""A bone, or -1."""
PARTNER_MAY_LEAD = _state.add()
DRAWS_THIS_TURN = _state.add()
MARKERS = _state.add()
"""A mask of trains."""
FIRST_TURNS = _state.add()
"""A mask of the seats whose chain is still to come, or is being laid."""
CHAIN_BEGUN = _state.add()
MISSED_POINTS = _state.add()
"""What a call of muggins would give the seat to move."""
LEAD_PASS_DUE = _state.add()
"""What the leader's side would get if the seat to move passed and the next could play."""

# The awards.
ROUND = _state.add()
"""The number of the round in play, or else of the last one."""
SCORES = _state.add(SEATS)
CARRIED = _state.add()
WENT_OUT = _state.add()
WINNER = _state.add()
"""The side that won the round. It and `WENT_OUT` are -1 where there is none."""

# The search's own.
RANDOM = _state.add()
WORK = _state.add()
"""Counted so that a unit takes about as long in every game."""
MOVE_MADE = _state.add()
SLOTS_HELD = _state.add()
EVENT_INDEX = _state.add()
"""These three are set only in a state from the round's past."""

# The bones.
SIZES = _state.add(SEATS)
PIPS = _state.add(SEATS)
MATADORS = _state.add(SEATS)
LACKS = _state.add(SEATS)
"""By seat: a mask of the numbers that everyone knows it to lack."""
UNLAID_COUNT = _state.add()
UNLAID_PIPS = _state.add()
UNLAID_MATADORS = _state.add()
UNLAID = _state.add(ROW)
PILE_SIZE = _state.add()
HANDS = _state.add(SEATS * ROW)
PILE = _state.add(MOST_BONES)
"""The boneyard, drawn from its end."""
STATE_SIZE = _state.size

# A frame is a state with room for its moves. Deeper work uses the frames that follow.
MOVES = _state.add(MOST_MOVES)
FRAME = _state.size
MOST_SOLVED = 26
"""The most bones in the hands for which an exact solution is tried."""
MOST_DEPTH = 3 * MOST_SOLVED
"""The solver gives up on a longer line of moves."""
FRAMES = MOST_DEPTH + 4

# A belief: a bone for each slot. A slot is a place in the order in which another seat was dealt or
# drew its bones, or a place in the boneyard.
CODES = 16 * ROW
NEVER = 100_000
_belief = Fields()
SLOT_COUNT = _belief.add()
PAST_COUNT = _belief.add()
HAS_DRAWN = _belief.add()
STARTS = _belief.add(SEATS + 1)
"""By owner: its first slot."""
OWNERS = _belief.add(MOST_BONES)
SLOTS = _belief.add(MOST_BONES)
SAVED = _belief.add(MOST_BONES)
PLAYED_AT = _belief.add(CODES)
"""By bone: the index of the move that laid it, or `NEVER`."""
FIRSTS = _belief.add((SEATS + 1) * CODES)
LIMITS = _belief.add((SEATS + 1) * CODES)
"""With `FIRSTS`, by owner and bone: the range of slots that the public moves allow."""
PAST = _belief.size
"""States, without their boneyards, in which another seat made a choice."""

# A chain is worth its pips and five more for each bone. Its low bits count the bones.
CHAIN_PIP = 128
CHAIN_BONE = 5 * CHAIN_PIP + 1

# A style is the floats that say how a level plays without a search. `ai.levels` explains them.
JUDGEMENT, NOTICES, REMEMBERS, OVERLOOKS, VENTURES, WHIM, HABIT, HABIT_PULL = range(8)
NO_HABIT, DOUBLETS_FIRST, KEEPS_DOUBLETS, SHEDS_HEAVY, LIGHT_FIRST = range(5)
CHASES_FIVES, MATCHES_ENDS, BLOCKS, KEEPS_VARIETY, LONG_SUIT = range(5, 10)
