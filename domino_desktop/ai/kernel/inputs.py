"""The named inputs of the policy's network, and where its weights lie.

Inputs come in groups of a multiple of four. A move is described by the common group and at most
one other. *Own* is the mover's, and all is as it would be after the move.
"""

from domino_desktop.ai.kernel.fields import MOST_MOVES, Fields

_inputs = Fields()

# What any move leaves.
OWN_ANSWERS = _inputs.add()
NO_OWN_ANSWER = _inputs.add()
UNSEEN_ANSWERS = _inputs.add()
NO_UNSEEN_ANSWER = _inputs.add()
NO_ANSWER_AT_ALL = _inputs.add()
NEXT_STUCK = _inputs.add()
PREVIOUS_STUCK = _inputs.add()
PARTNER_STUCK = _inputs.add()
NUMBERS_HELD = _inputs.add()
LONE_DOUBLETS = _inputs.add()
SURE_ENDS = _inputs.add()
"""Ends that only the mover can answer."""
NUMBERS_WANTED = _inputs.add()
FACES_DUE = _inputs.add()
CAPICUA_READY = _inputs.add()
# The move itself.
IS_DRAW = _inputs.add()
IS_PARTNER = _inputs.add()
WEIGHT = _inputs.add()
IS_DOUBLET = _inputs.add()
IS_MATADOR = _inputs.add()
GOES_OUT = _inputs.add()
SHOWS_MATADOR_BLANK = _inputs.add()
# The number that its end now needs.
OPENED_HELD = _inputs.add()
OPENED_UNSEEN = _inputs.add()
OPENED_DOUBLET_HELD = _inputs.add()
OPENED_DOUBLET_UNSEEN = _inputs.add()
OPENED_NEXT_LACKS = _inputs.add()
OPENED_PARTNER_LACKS = _inputs.add()
# The number that its end needed before.
COVERED_HELD = _inputs.add()
COVERED_UNSEEN = _inputs.add()
COVERED_NEXT_LACKS = _inputs.add()
COVERED_OWN_END = _inputs.add()
COVERED_PARTNERS_END = _inputs.add()
COMMON_LIMIT = _inputs.size

# Where the ends score.
SCORING_FIRST = _inputs.size
END_POINTS = _inputs.add()
END_TOTAL = _inputs.add()
THEIR_LIKELY_SCORE = _inputs.add()
THEIR_BEST_SCORE = _inputs.add()
THEIR_SCORING_SHARE = _inputs.add()
OWN_BEST_SCORE = _inputs.add()
OWN_SCORING_BONES = _inputs.add()
NO_SCORE_FOR_THEM = _inputs.add()
SCORING_LIMIT = _inputs.size

# Mexican Train. The chain is the best one from the mover's own train.
TRAIN_FIRST = _inputs.size
CHAIN_BONES = _inputs.add()
NO_CHAIN = _inputs.add()
BONES_OFF_CHAIN = _inputs.add()
PIPS_OFF_CHAIN = _inputs.add()
ALL_ON_CHAIN = _inputs.add()
ON_OWN_TRAIN = _inputs.add()
ON_MEXICAN = _inputs.add()
OWNER_NEARLY_OUT = _inputs.add()
KEEPS_MARKER = _inputs.add()
DOUBLET_UNCOVERED = _inputs.add()
MEXICAN_ANSWERS = _inputs.add()
IS_STOP = _inputs.add()
TRAIN_LIMIT = _inputs.size

# Chicken Foot. A bone is stranded if it fits no end, due or not.
FOOT_FIRST = _inputs.size
STRANDED_BONES = _inputs.add()
STRANDED_PIPS = _inputs.add()
STRANDED_DOUBLET_PIPS = _inputs.add()
COVERED_ENDS_LEFT = _inputs.add()
OPENED_ENDS = _inputs.add()
UNSEEN_DOUBLETS_FITTING = _inputs.add()
UNSEEN_FITTING = _inputs.add()
FOOT_CANNOT_FILL = _inputs.add()
FOOT_LIMIT = _inputs.size

# What is the same for every move of a turn.
TURN_FIRST = _inputs.size
HAND_SIZE = _inputs.add()
NEARLY_OUT = _inputs.add()
FEWEST_RIVAL_BONES = _inputs.add()
RIVAL_NEARLY_OUT = _inputs.add()
PARTNER_NEARLY_OUT = _inputs.add()
DRAWABLE = _inputs.add()
CAN_DRAW = _inputs.add()
PIPS_ADVANTAGE = _inputs.add()
HAND_WEIGHT = _inputs.add()
BONES_LAID = _inputs.add()
OWN_MATADORS_OR_SPUN = _inputs.add()
UNSEEN_MATADORS = _inputs.add()
LARGE_SET = _inputs.add()
CROWD = _inputs.add()
IS_FIRST_TURN = _inputs.add()
IS_LEAD = _inputs.add()
COUNT = _inputs.size

# The floats that scoring works in are the inputs, and then these.
VALUES = _inputs.add(MOST_MOVES)
SCRATCH = _inputs.size

# The weights: a bias and a row for each input into the hidden units, then the units' own weights.
UNITS = 16
OUTPUT = (1 + COUNT) * UNITS
WEIGHTS = OUTPUT + UNITS

WINS_MATCH = 1000
"""Added to the value of a play whose points for the ends win the match."""
