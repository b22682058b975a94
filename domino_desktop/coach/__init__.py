"""Hints, review, luck and lessons."""
