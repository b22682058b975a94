"""The rules of every game, as immutable values. Standard library only.

Seats and sides count from 0 here; records and sentences count them from 1.
"""
