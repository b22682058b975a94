"""Whether the review advises draws."""

from domino_desktop.engine.rules import Rules
from domino_desktop.storage.settings import Settings


def advises_draws(settings: Settings, rules: Rules) -> bool:
    return True
