"""The installers' own words. The rest of what they say comes translated with their tools."""

import json

from domino_desktop.text import N_, _
from domino_desktop.text.catalogue import LANGUAGES, set_language

WORDS = {
    "Dominoes": N_("Dominoes"),
    "Summary": N_("Play and learn eight games of dominoes, offline"),
    "Record": N_("Domino record"),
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
