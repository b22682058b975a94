"""Pupils on the laptop where they work: their profiles, and handing in what they have done."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from domino_desktop.career.store import Store
from domino_desktop.coach.lessons.fields import LessonError, read_bytes
from domino_desktop.storage.entries import Profile
from domino_desktop.storage.files import write_file
from domino_desktop.teaching import WORK_SUFFIX
from domino_desktop.teaching.answers import answers_to
from domino_desktop.teaching.class_list import ClassList, Pupil
from domino_desktop.teaching.pack import Pack
from domino_desktop.teaching.shelf import Shelf
from domino_desktop.teaching.work import SIZE_LIMIT, Work, read_work, write_work

_UNSAFE_IN_A_FILE_NAME = re.compile(r'[<>:"/\\|?*.]')
_LONGEST_PART = 100
"""Of a file's name, in bytes. Two of them stay within what any system allows."""


def enrol(store: Store, pupil: Pupil) -> None:
    """Gives the pupil a profile with the class list's id, unless they have one."""
    if store.profile(pupil.id) is None:
        store.set_profile(Profile(pupil.id, pupil.name))


def namesakes(store: Store, group: ClassList) -> list[tuple[Pupil, Profile]]:
    """Pupils who are new to this laptop, each with a profile of that name that may be theirs."""
    listed = {pupil.id for each in Shelf(store.folder).classes() for pupil in each.pupils}
    unlisted = (each for each in store.profiles() if listed.isdisjoint((each.id, *each.other_ids)))
    pairs = ((group.named(profile.name), profile) for profile in unlisted)
    return [(pupil, profile) for pupil, profile in pairs if pupil and not store.profile(pupil.id)]


def join_namesake(store: Store, pupil: Pupil, profile: Profile) -> None:
    """The profile is known by the pupil's id too."""
    enrol(store, pupil)
    store.merge_profiles(pupil.id, profile.id)


def work_of(store: Store, pack: Pack, profile_id: str) -> Work | None:
    """Under the id and the name of their class list, if they are on one. None if not begun."""
    profile = store.profile(profile_id)
    if profile is None or not (answers := answers_to(store, pack).get(profile.id)):
        return None
    ids = (profile.id, *profile.other_ids)
    listed = [p for each in Shelf(store.folder).classes() for p in each.pupils if p.id in ids]
    listed.sort(key=lambda pupil: pupil.id != profile_id)
    pupil = listed[0] if listed else Pupil(profile.name, profile.id)
    return Work(pupil, pack.id, pack.title, tuple(answers))


def class_work(store: Store) -> Iterable[Work]:
    """What the pupils of every class have done on this laptop."""
    shelf = Shelf(store.folder)
    pupils = {pupil.id: pupil for group in shelf.classes() for pupil in group.pupils}
    profiles = {key: each.id for each in store.profiles() for key in (each.id, *each.other_ids)}
    for pack in filter(None, (shelf.pack(label.id) for label in shelf.labels())):
        answers = answers_to(store, pack)
        for pupil in pupils.values():
            if own := answers.get(profiles.get(pupil.id, "")):
                yield Work(pupil, pack.id, pack.title, tuple(own))


def hand_in(work: Work, path: Path) -> None:
    """If the pupil has handed in there from another laptop, both count. Raises `OSError`."""
    with suppress(LessonError):
        earlier = read_work(read_bytes(path, SIZE_LIMIT))
        if (earlier.pupil.id, earlier.pack_id) == (work.pupil.id, work.pack_id):
            work = work.joined(earlier)
    write_file(path, write_work(work).encode())


def work_file_name(work: Work) -> str:
    """Its ids keep apart two pupils of one name, and two packs of one title."""
    name, title = file_stem(work.pupil.name), file_stem(work.pack_title)
    return f"{name} - {title} ({work.pupil.id[-4:]}{work.pack_id[-4:]}){WORK_SUFFIX}"


def file_stem(words: str) -> str:
    safe = " ".join(_UNSAFE_IN_A_FILE_NAME.sub(" ", words).split())
    return safe.encode()[:_LONGEST_PART].decode(errors="ignore").strip() or "_"
