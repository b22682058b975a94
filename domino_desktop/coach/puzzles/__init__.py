"""Puzzles made from self-play, and the order in which a player meets them."""
