"""A profile's name and record in words."""

from domino_desktop.text import _, ngettext


def profile_name(name: str) -> str:
    """As it is shown alone or in a sentence."""
    if not name:
        return _("You")
    from domino_desktop.text.names import isolated  # It loads the engine, after the first frame.

    return isolated(name)


def profile_facts(matches: int, steps: int) -> list[str]:
    played = ngettext("{count} finished match", "{count} finished matches", matches)
    learnt = ngettext("{count} lesson step done", "{count} lesson steps done", steps)
    return [played.format(count=matches), learnt.format(count=steps)]
