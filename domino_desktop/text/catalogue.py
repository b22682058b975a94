"""The language in force, and the look-up of messages in it."""

import gettext
from collections.abc import Iterable

from domino_desktop.files import translations_path

LANGUAGES = {
    "en": "English",
    "es": "Español",
    "pt_BR": "Português (Brasil)",
    "fr": "Français",
    "ru": "Русский",
}
"""Each language's code, and its name in that language."""

_catalogue: gettext.NullTranslations = gettext.NullTranslations()
_code = "en"


def best_language(wanted: Iterable[str]) -> str:
    """The first of some tags such as "pt-PT" whose language is here, or else English."""
    by_language = {code[:2]: code for code in LANGUAGES}
    languages = (tag.replace("-", "_").partition("_")[0] for tag in wanted)
    return next((by_language[each] for each in languages if each in by_language), "en")


def set_language(code: str) -> None:
    """A language with no catalogue gives English."""
    global _catalogue, _code
    _code = code if code in LANGUAGES else "en"
    _catalogue = gettext.translation("domino_desktop", translations_path(), [code], fallback=True)


def language_in_force() -> str:
    return _code


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def N_(message: str) -> str:  # noqa: N802
    """Marks a message in a table for extraction. Pass it to `_` where it is shown."""
    return message
