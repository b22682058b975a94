"""The puzzles screen, and the command that prints them."""
