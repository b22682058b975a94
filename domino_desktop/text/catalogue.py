"""The language in force, and the look-up of messages in it."""

import gettext

from domino_desktop.files import translations_path

LANGUAGES = {"en": "English"}
"""Each language's code, and its name in that language."""

_catalogue: gettext.NullTranslations = gettext.NullTranslations()


def set_language(code: str) -> None:
    """A language with no catalogue gives English."""
    global _catalogue
    _catalogue = gettext.translation("domino_desktop", translations_path(), [code], fallback=True)


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _catalogue.pgettext(context, message)


def N_(message: str) -> str:  # noqa: N802
    """Marks a message in a table for extraction. Pass it to `_` where it is shown."""
    return message
