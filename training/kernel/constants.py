"""The numbers that the practice extension shares with the scripts that call it."""

# How a round is dealt, as `training.practice.dealing` lists it.
HAND_SIZE, FIRST_LEAD, LATER_LEADS, HIGHEST_IS_SET, PARTNER_MAY_LEAD, CHAINS, LEFT_OUT = range(7)
LOT, HIGHEST, LOWEST, LOWEST_DOUBLET, ROTATE, WINNER, WINNING_HAND, LAST_TO_PLAY = range(8)

# What `play_matches` adds up for the first player.
WON, ROUNDS, MARGIN, HABIT_CHOICES, HABIT_SHOWN, TOTALS = range(6)

PLANNED = -1
"""In place of a style's judgement: the planner in Mexican Train, and the footer in Chicken Foot."""
