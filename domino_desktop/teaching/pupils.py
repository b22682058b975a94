"""Pupils on the laptop where they work: their profiles, and handing in what they have done."""

import re
from collections.abc import Generator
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
    """Gives the pupil a profile with the class list's id, or corrects the name of that profile."""
    here = store.profile(pupil.id)
    if here is None or (here.id == pupil.id and here.name != pupil.name):
        store.set_profile(Profile(pupil.id, pupil.name, here.picture if here else ""))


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
    if profile is None or not (answers := answers_to(store, pack)[0].get(profile.id)):
        return None
    ids = (profile.id, *profile.other_ids)
    listed = [p for each in Shelf(store.folder).classes() for p in each.pupils if p.id in ids]
    listed.sort(key=lambda pupil: pupil.id != profile_id)
    pupil = listed[0] if listed else Pupil(profile.name, profile.id)
    return Work(pupil, pack.id, pack.title, tuple(answers))


def handing_in_all(store: Store, folder: Path) -> Generator[float | None, None, int]:
    """Saves all that listed pupils have done here, and counts the files. Raises `OSError`."""
    shelf, packs = Shelf(store.folder), list[Pack]()
    for label in shelf.labels():
        yield None
        packs += filter(None, [shelf.pack(label.id)])
    pupils = {pupil.id: pupil for group in shelf.classes() for pupil in group.pupils}
    profiles = {key: each.id for each in store.profiles() for key in (each.id, *each.other_ids)}
    every = [
        Work(pupil, pack.id, pack.title, tuple(own))
        for pack, answers in zip(packs, answers_to(store, *packs), strict=True)
        for pupil in pupils.values()
        if (own := answers.get(profiles.get(pupil.id, "")))
    ]
    for number, work in enumerate(every):
        yield number / len(every)
        hand_in(work, folder / work_file_name(work))
    return len(every)


def hand_in(work: Work, path: Path) -> None:
    """If the pupil has handed in there from another laptop, both count. Raises `OSError`."""
    with suppress(LessonError):
        earlier = read_work(read_bytes(path, SIZE_LIMIT))
        is_own = (earlier.pupil.id, earlier.pack_id) == (work.pupil.id, work.pack_id)
        if is_own and (work := work.joined(earlier)) == earlier:
            return
    write_file(path, write_work(work).encode())


def work_file_name(work: Work) -> str:
    """Its ids keep apart two pupils of one name, and two packs of one title."""
    name, title = file_stem(work.pupil.name), file_stem(work.pack_title)
    return f"{name} - {title} ({work.pupil.id[-4:]}{work.pack_id[-4:]}){WORK_SUFFIX}"


def file_stem(words: str) -> str:
    safe = " ".join(_UNSAFE_IN_A_FILE_NAME.sub(" ", words).split())
    return safe.encode()[:_LONGEST_PART].decode(errors="ignore").strip() or "_"
