"""What a restore changed, and the settings that it could change, in sentences."""

from collections.abc import Iterable, Iterator
from typing import Any

from domino_desktop.career.restore import Restored
from domino_desktop.storage.settings import Settings
from domino_desktop.text import N_, _, ngettext
from domino_desktop.text.names import isolated
from domino_desktop.text.words import together
from domino_desktop.ui.progress.profile_picker import profile_name

_MOST_NAMED = 8
_TAKEN = {
    "set_up": N_("The backup’s position is ready in “Set up a position”."),
    "pack_draft": N_("The backup’s unfinished lesson pack is ready to be written on."),
    "last_game": N_("The backup’s last game is ready in “New game”."),
}
_KEPT = {
    "set_up": N_("You keep the position that you set up here, and not the backup’s."),
    "pack_draft": N_("You keep the lesson pack that you are writing here, and not the backup’s."),
}
_SETTING_NAMES = {
    N_("Table"): ("theme",),
    N_("Bones"): ("bones",),
    N_("Surroundings"): ("surround",),
    N_("Pips"): ("pips",),
    N_("Language"): ("language",),
    N_("Text size"): ("text_scale",),
    N_("Large bones"): ("large_bones",),
    N_("Pace"): ("pace",),
    N_("Reduced motion"): ("reduced_motion",),
    N_("Volume"): ("volume", "muted"),
    N_("Aids"): ("aid_scores", "aid_unseen", "aid_lacks", "aid_blunders"),
    N_("For a teacher"): ("classroom", "aid_counting"),
}


def changes_sentences(restored: Restored, before: Settings, added: dict[str, Any]) -> list[str]:
    """`added` holds the changes that were made to the settings."""
    lines = list(_additions(restored, before, added)) or [_("The backup holds nothing new.")]
    if count := restored.present:
        here = ngettext(
            "{count} match was here already.", "{count} matches were here already.", count
        )
        lines.append(here.format(count=count))
    for field, kept in _KEPT.items():
        own, other = getattr(before, field), getattr(restored.settings or before, field)
        if own and other and own != other:
            lines.append(_(kept))
    if restored.refused or not restored.whole:
        lines.append(_("Part of the backup was damaged. All that could be read is restored."))
    return lines


def settings_words(fields: Iterable[str]) -> str:
    names = (
        next((name for name, own in _SETTING_NAMES.items() if field in own), N_("At the table"))
        for field in fields
    )
    return together([_("“{text}”").format(text=_(name)) for name in dict.fromkeys(names)])


def _additions(restored: Restored, before: Settings, added: dict[str, Any]) -> Iterator[str]:
    if count := restored.finished:
        yield ngettext(
            "{count} finished match was added.", "{count} finished matches were added.", count
        ).format(count=count)
    if count := restored.unfinished:
        yield ngettext(
            "{count} unfinished match was added.", "{count} unfinished matches were added.", count
        ).format(count=count)
    if count := len(restored.profiles):
        yield ngettext(
            "{count} profile is new: {names}.", "{count} profiles are new: {names}.", count
        ).format(count=count, names=_listed([profile_name(name) for name in restored.profiles]))
    if count := restored.steps:
        yield ngettext(
            "Progress was added for {count} lesson step.",
            "Progress was added for {count} lesson steps.",
            count,
        ).format(count=count)
    if count := restored.puzzles:
        yield ngettext(
            "Progress was added for {count} puzzle.",
            "Progress was added for {count} puzzles.",
            count,
        ).format(count=count)
    if sets := [
        isolated(name) for name, _header in added.get("rule_sets", ())[len(before.rule_sets) :]
    ]:
        yield _("These house rules were added: {names}.").format(names=_listed(sets))
    yield from (_(sentence) for field, sentence in _TAKEN.items() if field in added)


def _listed(names: list[str]) -> str:
    return together(names) if len(names) <= _MOST_NAMED else ", ".join([*names[:_MOST_NAMED], "…"])
