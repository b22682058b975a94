"""What format 1 can hold. It is all that the first release reads, so it never changes."""

from collections.abc import Container, Mapping

from domino_desktop.engine.match import Match
from domino_desktop.engine.rules import OPTIONS, Rules

_GAMES = ("Draw", "Block", "Muggins", "Sniff", "Matador", "All Fives", "All Threes", "Partnership")
_LEVELS = (None, "beginner", "casual", "strong", "master")
_AIDS = frozenset(("undo", "hints"))
_VALUES: Mapping[str, Container[object]] = {
    "Set": (6, 9, 12),
    "Players": (2, 3, 4),
    "Partners": (False, True),
    "Hand size": range(1, 46),
    "Matching": ("same", "matador"),
    "Spinner": ("none", "sniff", "sides first"),
    "Multiples": (0, 5, 3),
    "Drawing": ("none", "forced", "free"),
    "Reserve": (0, 2),
    "First lead": ("lot", "highest"),
    "Later leads": ("rotate", "winner", "highest"),
    "Highest is set": (True, False),
    "Going out": ("opponents", "combined"),
    "Blocked": ("opponents", "difference", "combined"),
    "Rounding": (0, 5, 3),
    "Target": range(1, 1001),
}
_DEFAULTS = Rules()

FORMAT_1_OPTIONS = tuple(option for option in OPTIONS if option.name in _VALUES)


def fits_format_1(match: Match) -> bool:
    """A new kind of move needs a new option, so the header decides."""
    rules = match.rules
    has_old_options = all(
        getattr(rules, option.field) in _VALUES.get(option.name, [getattr(_DEFAULTS, option.field)])
        for option in OPTIONS
    )
    has_old_seats = all(player.level in _LEVELS and not player.regular for player in match.players)
    has_old_keys = match.aids <= _AIDS and not match.daily
    return rules.game in _GAMES and has_old_options and has_old_seats and has_old_keys
