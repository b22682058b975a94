"""What a restore changed, and the settings that it could change, in sentences."""

from collections.abc import Iterable, Iterator
from typing import Any

from domino_desktop.career.restore import Restored
from domino_desktop.storage.drafts import PACK, POSITION
from domino_desktop.storage.settings import Settings
from domino_desktop.text import N_, _, ngettext
from domino_desktop.text.names import isolated
from domino_desktop.text.words import together
from domino_desktop.ui.progress.profile_words import profile_name

_MOST_NAMED = 8
_DRAFTS = {
    POSITION: (
        N_("The backup’s position is ready in “Set up a position”."),
        N_("You keep the position that you set up here. The backup’s is saved as {path}."),
    ),
    PACK: (
        N_("The backup’s unfinished lesson pack is ready to be written on."),
        N_("You keep the lesson pack that you are writing here. The backup’s is saved as {path}."),
    ),
}
"""Where there was none here, and where there was another."""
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
    N_("Aids"): ("mark_playable", "auto_draw", "aid_scores", "aid_lacks", "aid_blunders"),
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
    if restored.other_progress:
        yield _("Medals, answers or other progress were added.")
    if "last_game" in added:
        yield _("The backup’s last game is ready in “New game”.")
    for name, (taken, beside) in _DRAFTS.items():
        if path := restored.drafts.get(name):
            yield _(taken) if path.match(name) else _(beside).format(path=path)
    if count := len(restored.drafts.keys() - _DRAFTS.keys()):
        yield ngettext(
            "{count} lesson pack, class list or other file was added.",
            "{count} lesson packs, class lists or other files were added.",
            count,
        ).format(count=count)


def _listed(names: list[str]) -> str:
    return together(names) if len(names) <= _MOST_NAMED else ", ".join([*names[:_MOST_NAMED], "…"])
