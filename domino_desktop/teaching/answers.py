"""The answers that the profiles on this laptop have given."""

import time
from collections import defaultdict
from dataclasses import replace

from domino_desktop.career.store import Store
from domino_desktop.storage.entries import new_id
from domino_desktop.storage.migrations.old_packs import old_step_id
from domino_desktop.storage.progress import AnswerProgress, LessonProgress, Progress
from domino_desktop.teaching.pack import Pack
from domino_desktop.teaching.work import RIGHT, SHOWN, WRONG, Answer

_MOST_REPEATS = 50
"""After so many answers to a question, only new ones are kept, so that a file stays small."""


def note_answer(store: Store, profile: str, step_id: str, given: str) -> None:
    own = [each for each in store.progress(AnswerProgress, profile) if each.step == step_id]
    if len(own) < _MOST_REPEATS or all(each.given != given for each in own):
        # An old laptop's clock may go back, but the order of the answers decides the mark.
        when = max([time.time(), *(each.when + 0.001 for each in own)])
        store.add_progress(AnswerProgress(profile, new_id(), step_id, given, round(when, 3)))


def answers_to(store: Store, *packs: Pack) -> list[dict[str, list[Answer]]]:
    """For each pack, by profile, the earliest first."""
    take_up(store, *packs)
    given = defaultdict(list)
    for each in store.progress(AnswerProgress):
        given[each.step].append(each)

    def by_profile(pack: Pack) -> dict[str, list[Answer]]:
        answers = defaultdict(list)
        for question in pack.questions:
            for each in given[pack.step_id(question)]:
                answers[each.profile].append(Answer(each.when, question.id, each.given))
        return {profile: sorted(own) for profile, own in answers.items()}

    return list(map(by_profile, packs))


def counted_answers(progress: LessonProgress) -> list[Answer]:
    """What can be told of a step whose tries were only counted. They have an order, and no date."""
    wrong = [Answer(0, progress.item, WRONG)] * (progress.tries > progress.done)
    shown = [Answer(1, progress.item, SHOWN)] * bool(progress.shown)
    return [*wrong, *shown, *[Answer(2, progress.item, RIGHT)] * progress.done]


def take_up(store: Store, *packs: Pack) -> None:
    """Brings what is stored into line with packs that are being opened.

    Titles may have changed, and questions gone. In an old pack, tries were counted and not kept.
    """
    stored = defaultdict(list)
    for progress in store.progress(LessonProgress):
        stored[progress.item].append(progress)
    steps = {pack.step_id(question) for pack in packs for question in pack.questions}
    ids = {pack.id for pack in packs}
    gone = (each for step, own in stored.items() if step not in steps for each in own)
    changed: list[Progress] = [
        replace(each, pack="") for each in gone if each.pack and each.item.partition("/")[0] in ids
    ]
    old = []
    for pack in packs:
        for place, question in enumerate(pack.questions):
            step, old_step = pack.step_id(question), old_step_id(question.id)
            for each in stored[step] or stored[old_step or step]:
                named = replace(each, item=step, title=question.title, pack=pack.title, place=place)
                changed += [named] * (named != each)
                old += [named] * (old_step is not None)
    if changed := [*changed, *_converted(store, old)]:
        store.put_progress(changed)


def _converted(store: Store, old: list[LessonProgress]) -> list[AnswerProgress]:
    """The same counts give the same entries, so a restore that brings them again adds nothing."""
    answered = {(each.profile, each.step) for each in store.progress(AnswerProgress)} if old else ()
    return [
        AnswerProgress(step.profile, f"{step.item} {each.given}", step.item, each.given, each.when)
        for step in old
        if (step.profile, step.item) not in answered
        for each in counted_answers(step)
    ]
