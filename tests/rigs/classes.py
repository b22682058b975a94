"""A class, a pack, and answers as a class might give them."""

import random
from dataclasses import replace
from functools import cache

from random_play import random_position

from domino_desktop.coach.lessons.attempt import Attempt, Right
from domino_desktop.engine.games import rules_for
from domino_desktop.teaching.class_list import ClassList, Pupil
from domino_desktop.teaching.pack import Pack
from domino_desktop.teaching.pupils import hand_in, work_file_name
from domino_desktop.teaching.question_edits import asking_number, counts_offered, new_question
from domino_desktop.teaching.shelf import Shelf
from domino_desktop.teaching.work import MISFIT, SHOWN, Answer, Work
from domino_desktop.text import _

NAMES = (
    *("Ana", "Bo", "Chloé", "Dmitri", "Elif", "Femi", "Grace", "Hana", "Илья", "João", "Kai"),
    *("Leila", "Mateo", "Nia", "Omar", "Priya", "Quentin", "Rosa", "Sam B", "Sam T", "Tomás"),
    *("Uma", "Viktor", "Wen", "Ximena", "Yusuf", "Zoë", "Maximilian Featherstone", "<b>Lu", "=Mo"),
)


def a_class(count=30):
    names = (*NAMES, *(f"Pupil {number}" for number in range(count)))[:count]
    return ClassList(
        "4B", tuple(Pupil(name, f"{at:032x}") for at, name in enumerate(names, 1)), "4b"
    )


def a_pack(count=20, seed=0):
    """Every third question asks for a number. Its words are in the present language."""
    return _pack_in(_("Your move"), count, seed)


@cache
def _pack_in(_language, count, seed):
    questions = []
    for at in range(count):
        question = new_question(random_position(seed + at, rules_for(("Muggins", "Sniff")[at % 2])))
        if at % 3 == 2:
            question = asking_number(question, counts_offered(question.match)[0])
        questions.append(replace(question, id=f"q{at}"))
    return Pack("Adding to fives", tuple(questions), f"fives-{seed}", 1)


def work_by(pupil, pack):
    chance, answers = random.Random(pupil.id), []
    skill = chance.uniform(0.35, 0.95)
    for question, step in zip(pack.questions, pack.chapter().steps, strict=True):
        tries = [(str(tried), isinstance(out, Right)) for tried, out in Attempt.start(step).tries()]
        right = next(given for given, is_right in tries if is_right)
        wrong = [given for given, is_right in tries if not is_right]
        if question.count:
            wrong = [str(question.number + each) for each in (1, 1, 2, 5)]
        wrong = wrong or [f"{MISFIT}{step.start.hands[step.learner][0]}"]
        given = [right]
        if chance.random() > skill:
            ending = chance.choice([[right], [right], [SHOWN, right], []])
            given = [*chance.choices(wrong, k=chance.randint(1, 3)), *ending]
        for each in given if chance.random() < 0.95 else ():
            answers.append(Answer(1_790_000_000.5 + 9 * len(answers), question.id, each))
    return Work(pupil, pack.id, pack.title, tuple(answers))


def stocked_shelf(home, group, pack):
    shelf = Shelf(home)
    shelf.keep_class(group)
    shelf.keep_pack(pack)
    return shelf


def handed_in(folder, group, pack):
    """The paths of the whole class's files."""
    works = [work_by(pupil, pack) for pupil in group.pupils]
    for work in works:
        hand_in(work, folder / work_file_name(work))
    return [folder / work_file_name(work) for work in works]
