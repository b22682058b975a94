"""A stored match in a few words."""

from domino_desktop.storage.entries import Summary
from domino_desktop.text.games import game_name
from domino_desktop.text.names import Names
from domino_desktop.text.words import standings


def summary_words(summary: Summary) -> str:
    scores = standings(Names.of(summary.rules, summary.players).sides, summary.scores)
    return f"{game_name(summary.rules.game)} · {scores}"
