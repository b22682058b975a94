"""The answers that the profiles on this laptop have given."""

import time
from collections import defaultdict
from dataclasses import replace

from domino_desktop.career.store import Store
from domino_desktop.storage.answer_progress import AnswerProgress
from domino_desktop.storage.entries import new_id
from domino_desktop.storage.migrations.old_packs import old_step_id
from domino_desktop.storage.progress import LessonProgress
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


def answers_to(store: Store, pack: Pack) -> dict[str, list[Answer]]:
    """By profile, the earliest first."""
    take_up(store, pack)
    questions = {pack.step_id(each): each.id for each in pack.questions}
    answers = defaultdict(list)
    for each in store.progress(AnswerProgress):
        if each.step in questions:
            answers[each.profile].append(Answer(each.when, questions[each.step], each.given))
    return {profile: sorted(own) for profile, own in answers.items()}


def counted_answers(progress: LessonProgress) -> list[Answer]:
    """What can be told of a step whose tries were only counted. They have an order, and no date."""
    wrong = [Answer(0, progress.item, WRONG)] * (progress.tries > progress.done)
    shown = [Answer(1, progress.item, SHOWN)] * bool(progress.shown)
    return [*wrong, *shown, *[Answer(2, progress.item, RIGHT)] * progress.done]


def take_up(store: Store, pack: Pack) -> None:
    """Brings what is stored into line with a pack that is being opened.

    Its titles may have changed. If it is an old pack, its tries were counted and not kept.
    """
    stored = defaultdict(list)
    for progress in store.progress(LessonProgress):
        stored[progress.item].append(progress)
    answered = {(each.profile, each.step) for each in store.progress(AnswerProgress)}
    for place, question in enumerate(pack.questions):
        step = pack.step_id(question)
        for old in stored[step] or stored[old_step_id(question.id) or step]:
            named = replace(old, item=step, title=question.title, pack=pack.title, place=place)
            counted = [] if (old.profile, step) in answered else counted_answers(named)
            answers = (
                AnswerProgress(old.profile, f"{step} {each.given}", step, each.given, each.when)
                for each in counted
            )
            if named != old or counted:
                store.join_progress([named, *answers])
