"""Where things lie in the kernel's flat arrays of integers.

A set of bones is a row of bit masks: bit `b` of entry `a` stands for the bone a-b, and so does bit
`a` of entry `b`. A single bone is `16 * high + low`.
"""

# The rules. A choice is its index in the engine's enum.
HIGHEST, PLAYERS, SIDES, MATADOR, SPINNER, MULTIPLES = range(6)
DRAWING, RESERVE, GOING_OUT, BLOCKED, ROUNDING, TARGET = range(6, 12)
SNIFF = FORCED = DIFFERENCE = 1
FREE_DRAWING = COMBINED = 2

# The layout. By arm: its number or -1, how often that counts, and whether it is the spinner's.
LAID, SPUN = 12, 13
ENDS, HALVES, BARE = 14, 18, 22
LAYOUT_SIZE = BARE + 4 - LAID

TURN = 26
"""-1 once play has stopped."""
REQUIRED_LEAD, DRAWS_THIS_TURN, PILE_SIZE, RANDOM, WORK, UNLAID_COUNT, UNLAID_PIPS = range(27, 34)
SPREAD = 34
"""How widely a round's points vary, which sets what a lead in the match is worth."""
MOVE_MADE, SLOTS_HELD, EVENT_INDEX = 35, 36, 37
"""Set only in a state from the round's past."""
OPENERS = 38
"""By arm: the seat that played there last."""
SCORES, SIZES, PIPS, MATADORS = 42, 46, 50, 54
LACKS = 58
"""By seat: a mask of the numbers that everyone knows it to lack."""
UNLAID_MATADORS = 62
ROW = 13
UNLAID = 63
HANDS = UNLAID + ROW
PILE = HANDS + 4 * ROW
"""The boneyard, drawn from its end."""
MOST_BONES = 91
STATE_SIZE = PILE + MOST_BONES

# A play is inner + 16 * outer + 256 * arm, and a lead has its left half for inner.
LENGTHWISE, LEAD, DRAW, PASS = 1024, 2048, 4096, 8192
MOST_MOVES = 128

# A frame is a state with room for its moves. Deeper work uses the frames that follow.
MOVES = STATE_SIZE
FRAME = STATE_SIZE + MOST_MOVES
MOST_SOLVED = 26
"""The most bones in the hands for which an exact solution is tried."""
FRAMES = 4 * MOST_SOLVED + 8

# The policy: a bias and a row for each input into the hidden units, then the units' weights.
MOVE_INPUTS, TURN_INPUTS, UNITS = 36, 12, 16
INPUTS = MOVE_INPUTS + TURN_INPUTS
OUTPUT = (1 + INPUTS) * UNITS
WEIGHTS = OUTPUT + UNITS
# The floats that scoring works in: the inputs, then a value for each move.
VALUES = INPUTS
SCRATCH = VALUES + MOST_MOVES

# A belief: a bone for each slot. A slot is a place in the order in which another seat was dealt or
# drew its bones, or a place in the boneyard, which counts as owner 4.
SLOT_COUNT, PAST_COUNT, HAS_DRAWN = range(3)
STARTS = 3
OWNERS = STARTS + 5
SLOTS = OWNERS + MOST_BONES
SAVED = SLOTS + MOST_BONES
CODES = 16 * ROW
PLAYED_AT = SAVED + MOST_BONES
NEVER = 100_000
# By owner and bone: the range of slots that the public moves allow.
FIRSTS = PLAYED_AT + CODES
LIMITS = FIRSTS + 5 * CODES
PAST = LIMITS + 5 * CODES
"""States in which another seat made a choice."""
