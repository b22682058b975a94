"""A daily deal's result as text to send to a friend. It gives none of the bones away."""

from datetime import date

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from domino_desktop.career.daily import calendar_of, run_through
from domino_desktop.career.store import Store
from domino_desktop.engine.round import Round
from domino_desktop.text import _, ngettext
from domino_desktop.text.games import game_name
from domino_desktop.ui.shell.services import Services

_WON, _LOST, _EVEN = "\N{LARGE GREEN CIRCLE}", "\N{LARGE RED SQUARE}", "\N{WHITE LARGE SQUARE}"


def copy_daily_result(owner: QObject, services: Services, day: date) -> None:
    def copy(text: str) -> None:
        if text:
            QGuiApplication.clipboard().setText(text)
            services.notify(_("Your result is copied. Paste it into a message."))

    profile = services.settings.profile
    services.controller.ask(owner, lambda store: daily_text(store, profile, day), copy)


def daily_text(store: Store, profile: str, day: date) -> str:
    """Of the day's first finish; empty if there is none."""
    results = store.query(lambda db: calendar_of(db, profile, day)).results
    result = results.get(day)
    match = store.load(result.match_id) if result else None
    if not result or not match:
        return ""
    verdict = _("I won {score} to {against}.") if result.won else _("I lost {score} to {against}.")
    lines = [
        f"Domino Desktop · {_('Daily deal')} · {day.isoformat()}",
        f"{game_name(match.rules.game)} {''.join(map(_mark, match.rounds))}",
        verdict.format(score=result.score, against=result.against),
    ]
    if result.aided:
        lines.append(_("I used undo or hints."))
    if (streak := run_through(day, [each for each in results if each <= day])) > 1:
        days = ngettext("{count} day in a row.", "{count} days in a row.", streak)
        lines.append(days.format(count=streak))
    return "\n".join(lines)


def _mark(played: Round) -> str:
    """By who gained more in the round."""
    own, other = played.score_changes[:2]
    return _WON if own > other else _LOST if own < other else _EVEN
