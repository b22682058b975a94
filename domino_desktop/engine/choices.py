"""The named values that options take. Each is spelled as a record writes it."""

from enum import StrEnum


class LeftOut(StrEnum):
    NONE = "none"
    DOUBLE_BLANK = "0-0"


class Matching(StrEnum):
    SAME = "same"
    MATADOR = "matador"


class Spinner(StrEnum):
    NONE = "none"
    SNIFF = "sniff"
    SIDES_FIRST = "sides first"
    CROSS = "cross"


class Multiples(StrEnum):
    """The ways of scoring the ends that are not one number."""

    FIVES_AND_THREES = "5 and 3"
    HEADERS = "headers"


class Drawing(StrEnum):
    NONE = "none"
    FORCED = "forced"
    FREE = "free"
    ONE = "one"
    INSTEAD = "instead"
    SPARE = "spare"


class LeadRule(StrEnum):
    LOT = "lot"
    HIGHEST = "highest"
    LOWEST = "lowest"
    LOWEST_DOUBLET = "lowest doublet"
    ROTATE = "rotate"
    WINNER = "winner"
    WINNING_HAND = "winning hand"
    LAST_TO_PLAY = "last to play"
    SET_UP = "set up"  # Not an option: whoever arranged the position chose the seat to move.


class Tally(StrEnum):
    """What a round is worth."""

    OPPONENTS = "opponents"
    DIFFERENCE = "difference"
    COMBINED = "combined"
    ONE = "one"
    LAST_BONE = "last bone"
    NOTHING = "nothing"
    PENALTY = "penalty"


class Direction(StrEnum):
    CLOCKWISE = "clockwise"
    ANTICLOCKWISE = "anticlockwise"


class BlockWonBy(StrEnum):
    SIDE = "side"
    HAND = "hand"
    BLOCKER = "blocker"


class TiedBlock(StrEnum):
    NOTHING = "nothing"
    LEADER = "leader"
    BLOCKER = "blocker"
    CARRIED = "carried"


class DoubleBlank(StrEnum):
    ZERO = "0"
    TEN_ALONE = "10 alone"
    TWENTY_FIVE_ALONE = "25 alone"
    FIFTY = "50"


class Finish(StrEnum):
    TARGET = "target"
    EXACT = "exact"
    LOVE = "love"


class FirstTurn(StrEnum):
    CHAIN = "chain"
    ONE_BONE = "one bone"


class Hub(StrEnum):
    """What grows from a doublet that is on the table before the deal. No house rule changes it."""

    NONE = "none"
    TRAINS = "trains"
    FEET = "feet"
