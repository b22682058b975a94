"""The screen on which a teacher sets up a position."""
