"""The installers' own words. The rest of what they say comes translated with their tools."""

import json

from domino_desktop.text import N_, _
from domino_desktop.text.catalogue import LANGUAGES, set_language

WORDS = {
    "Dominoes": N_("Dominoes"),
    "Summary": N_("Play and learn twenty games of dominoes, offline"),
    "Record": N_("Domino record"),
    "LessonPack": N_("Domino lesson pack"),
    "ClassList": N_("Domino class list"),
    "HandedIn": N_("Domino work handed in"),
    "SystemTooOld": N_("Domino Desktop needs 64-bit Windows 10, version 1809, or a later Windows."),
    "DesktopIcon": N_("Desktop icon"),
    "CloseFirst": N_("Close Domino Desktop, and then try again."),
}


def translated(key):
    """By language, with English first."""
    words = {}
    for code in LANGUAGES:
        set_language(code)
        words[code] = _(WORDS[key])
    set_language("en")
    return words


if __name__ == "__main__":
    print(json.dumps({key: translated(key) for key in WORDS}))
