"""A stored match, or a daily deal's result and Master's, in a few words."""

from domino_desktop.career.daily import DayResult
from domino_desktop.play.masters_daily import MastersResult
from domino_desktop.storage.entries import Summary
from domino_desktop.text import _
from domino_desktop.text.games import game_name
from domino_desktop.text.names import Names
from domino_desktop.text.words import standings


def summary_words(summary: Summary) -> str:
    scores = standings(Names.of(summary.rules, summary.players).sides, summary.scores)
    return f"{game_name(summary.rules.game)} · {scores}"


def day_result_sentence(result: DayResult) -> str:
    won, lost = _("You won {score} to {against}."), _("You lost {score} to {against}.")
    return (won if result.won else lost).format(score=result.score, against=result.against)


def masters_sentence(result: MastersResult) -> str:
    if result.won:
        pattern = _("With the same bones in your seat, Master won {score} to {against}.")
    else:
        pattern = _("With the same bones in your seat, Master lost {score} to {against}.")
    return pattern.format(score=result.score, against=result.against)
