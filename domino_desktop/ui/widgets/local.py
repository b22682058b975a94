"""Dates and numbers as the player's locale writes them."""

from datetime import datetime

from PySide6.QtCore import QDate, QLocale, QTime

_SHORT = QLocale.FormatType.ShortFormat


def system_region() -> str:
    """As an ISO 3166 code; empty if the system names none."""
    return QLocale.territoryToCode(QLocale.system().territory())


def day_words(when: datetime) -> str:
    return QLocale().toString(QDate(when.year, when.month, when.day), _SHORT)


def moment_words(when: datetime) -> str:
    return f"{day_words(when)} {QLocale().toString(QTime(when.hour, when.minute), _SHORT)}"


def number_words(number: float, decimals: int = 0) -> str:
    return QLocale().toString(float(number), "f", decimals)


def percent_words(share: float, decimals: int = 0) -> str:
    return number_words(100 * share, decimals) + QLocale().percent()
