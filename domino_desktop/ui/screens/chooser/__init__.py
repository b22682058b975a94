"""The screen that chooses a new match: its game, its seats and its house rules."""
