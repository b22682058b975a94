"""Old import paths, which go once their callers have moved."""

from domino_desktop.engine.bones import Hands
from domino_desktop.engine.end_points import Count, count_ends
from domino_desktop.engine.result import Ending, Result

__all__ = ["Count", "Ending", "Hands", "Result", "count_ends"]
