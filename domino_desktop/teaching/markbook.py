"""Puts together a class's marks from the work that was handed in and the work done here."""

from typing import NamedTuple

from domino_desktop.career.store import Store
from domino_desktop.coach.lessons.course import course
from domino_desktop.storage.progress import LessonProgress
from domino_desktop.teaching.answers import answers_to, counted_answers
from domino_desktop.teaching.class_list import ClassList, Pupil
from domino_desktop.teaching.marks import Column, Marks, marks_of, pack_columns
from domino_desktop.teaching.pack_file import PackLabel
from domino_desktop.teaching.shelf import Shelf
from domino_desktop.teaching.work import Answer
from domino_desktop.text import N_, _
from domino_desktop.text.names import isolated

COURSE_PARTS = (N_("First steps"), N_("More games"))
"""They can be marked as a pack can. No pack's id has a capital."""
THIS_LAPTOP = "Profiles"
"""In place of a class: everyone who has done any of the work on this laptop."""


class Markbook(NamedTuple):
    packs: list[PackLabel]
    classes: list[ClassList]
    pack_id: str
    class_id: str
    marks: Marks
    remarks: list[str]
    """About work that could not be marked."""


def markbook(store: Store, pack_id: str = "", class_id: str = "") -> Markbook:
    """Where an id is empty or unknown, the likeliest pack or class is taken."""
    shelf = Shelf(store.folder)
    packs, classes = shelf.labels(), shelf.classes()
    if pack_id not in COURSE_PARTS and all(each.id != pack_id for each in packs):
        pack_id = shelf.last_gathered(packs) or COURSE_PARTS[0]
    title, columns, answers = _work_on(store, shelf, pack_id)
    group = next((each for each in classes if each.id == class_id), None)
    if group is None and class_id != THIS_LAPTOP:
        busy = [each for each in classes if any(pupil.id in answers for pupil in each.pupils)]
        group = next(iter(busy or ([] if answers else classes)), None)
    if group:
        pupils = list(group.pupils)
    else:
        everyone = (Pupil(each.name or _("You"), each.id) for each in store.profiles())
        pupils = sorted((p for p in everyone if p.id in answers), key=lambda p: p.name.casefold())
    given = {pupil: answers.get(pupil.id, []) for pupil in pupils}
    marks = marks_of(title, group.name if group else "", columns, given)
    remarks = [*shelf.faults, *_packs_to_open(store, packs)]
    return Markbook(packs, classes, pack_id, group.id if group else THIS_LAPTOP, marks, remarks)


def _work_on(
    store: Store, shelf: Shelf, pack_id: str
) -> tuple[str, list[Column], dict[str, list[Answer]]]:
    """The title, the questions, and the answers under each id by which their pupil is known."""
    handed_in = {}
    if pack := shelf.pack(pack_id):
        title, columns, own = pack.title, pack_columns(pack), answers_to(store, pack)[0]
        handed_in = {pupil: list(work.answers) for pupil, work in shelf.work(pack_id).items()}
    elif pack_id in COURSE_PARTS:
        title, columns, own = _(pack_id), _course_columns(pack_id != COURSE_PARTS[0]), {}
        steps = {column.id for column in columns}
        for progress in store.progress(LessonProgress):
            if progress.item in steps:
                own.setdefault(progress.profile, []).extend(counted_answers(progress))
    else:
        return "", [], {}
    answers = dict(handed_in)
    for profile in store.profiles():
        ids = (profile.id, *profile.other_ids)
        if both := {
            *own.get(profile.id, ()),
            *(a for each in ids for a in handed_in.get(each, ())),
        }:
            answers |= dict.fromkeys(ids, sorted(both))
    return title, columns, answers


def _course_columns(extra: bool) -> list[Column]:
    return [
        Column(step.id, chapter.title_of(step), _(chapter.title), None)
        for chapter in course()
        if chapter.is_extra == extra
        for step in chapter.steps
    ]


def _packs_to_open(store: Store, packs: list[PackLabel]) -> list[str]:
    """Work that came in a backup, or from an older release, may be on a pack that is not here."""
    titles = {each.pack for each in store.progress(LessonProgress)} - {
        "",
        *(p.title for p in packs),
    }
    sentence = _("There is also work on “{title}”. Open that pack to see its marks.")
    return [sentence.format(title=isolated(title)) for title in sorted(titles)]
