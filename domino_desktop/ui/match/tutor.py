"""Whether the review advises draws."""

from domino_desktop.engine.rules import Rules
from domino_desktop.storage.settings import Settings


def advises_draws(settings: Settings, rules: Rules) -> bool:
    """Where the ends score a draw is so often best that it would drown all other advice."""
    return settings.coach_draws or not rules.multiples
