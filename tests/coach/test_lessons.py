import random
import re

import pytest

from domino_desktop.coach.ideas.catalogue import IDEAS
from domino_desktop.coach.lessons.attempt import Attempt, Right
from domino_desktop.coach.lessons.chapter import GuidedRound, Picture
from domino_desktop.coach.lessons.course import course
from domino_desktop.coach.lessons.facts import end_points
from domino_desktop.coach.lessons.fields import SIZE_LIMIT, LessonError
from domino_desktop.coach.lessons.reader import read_chapter
from domino_desktop.coach.lessons.rehearsal import rehearse
from domino_desktop.coach.playing_well import is_learnt, next_idea
from domino_desktop.engine.end_points import count_ends
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.engine.layout import Layout
from domino_desktop.engine.moves import Lay, Lead, Pass
from domino_desktop.files import resource_path

STEPS = [step for chapter in course() for step in chapter.steps[:-1]]


@pytest.mark.parametrize("step", STEPS, ids=lambda step: step.id)
def test_a_step_can_be_solved_and_every_other_try_is_answered(step):
    attempt = Attempt.start(rehearse(step))
    while attempt.task:
        outcomes = [outcome for _tried, outcome in attempt.tries()]
        assert all(isinstance(outcome, Right) or outcome.why for outcome in outcomes)
        attempt = next(outcome.attempt for outcome in outcomes if isinstance(outcome, Right))
    for text in step.messages():
        assert len(re.findall(r"[.?!](?: |$)", text)) <= 2, text


def test_every_game_is_taught_and_each_chapter_ends_with_a_test_and_a_guided_round():
    assert {game for chapter in course() for game in chapter.games} == set(GAMES)
    for chapter in course():
        assert chapter.steps[-3:-1] == chapter.questions
        assert isinstance(chapter.steps[-1], GuidedRound)


def test_the_first_releases_steps_keep_their_ids():
    ids = "halves suit lead draw-by-choice four-faces keep-matador reserve house-rules"
    assert set(ids.split()) <= {step.id for step in STEPS}


def test_the_steps_of_the_old_tactics_chapter_count_in_playing_well():
    done = {"weight", "doublets-first", "variety", "long-suit", "read-pass", "block-light"}
    learnt = {name for name, idea in IDEAS.items() if is_learnt(idea, done)}
    assert learnt == {
        "shed_weight",
        "doublet_early",
        "long_suit",
        "hit_the_pass",
        "count_the_block",
    }
    assert next_idea(done).id == "escorted_lead"


@pytest.mark.parametrize("step", [step for step in STEPS if step.is_question], ids=lambda s: s.id)
def test_a_question_accepts_every_move_that_does_what_it_asks(step):
    attempt, legal = Attempt.start(step), step.start.legal_moves()
    right = {tried for tried, outcome in attempt.tries() if isinstance(outcome, Right)}
    after = {move: step.start.play(move) for move in legal if isinstance(move, Lay)}
    best = max((end_points(step.start, move) for move in legal), default=0)
    asked = {
        "scores the most": {move for move in after if end_points(step.start, move) == best},
        "can be played": set(after),
        "blocks the round": {move for move in after if after[move].result},
        "must pass again": {move for move in after if after[move].legal_moves() == (Pass(),)},
    }
    assert right
    assert all(right == moves for words, moves in asked.items() if words in attempt.task.text)


def test_a_mangled_lesson_is_read_or_refused_with_its_place():
    chance, refused = random.Random(1), 0
    samples = [path.read_bytes() for path in sorted(resource_path("lessons").glob("*.toml"))]
    for _ in range(200):
        lines = chance.choice(samples).splitlines()
        at = chance.randrange(len(lines))
        key, value = lines[at].partition(b"=")[0], chance.choice(lines).partition(b"=")[2]
        mangled = [b"", chance.choice(lines), key + b"=" + value, lines[at].replace(b"4", b"9")]
        lines[at] = chance.choice([*mangled, chance.randbytes(9)])
        try:
            assert [rehearse(step) for step in read_chapter(b"\n".join(lines)).steps[:-1]]
        except LessonError as error:
            refused += 1
            assert 0 < len(str(error)) < 400
    assert refused > 50
    with pytest.raises(LessonError, match="limit"):
        read_chapter(b"#" * (SIZE_LIMIT + 1))


def test_matching_is_taught_before_the_first_guided_round():
    assert {"match", "either-end"} <= {step.id for step in course()[0].steps}


def test_no_lesson_lets_a_draw_stand_in_for_a_play():
    assert all(step.start.rules.drawing != "instead" for step in STEPS)
    assert all(chapter.steps[-1].match.rules.drawing != "instead" for chapter in course())


def test_the_picture_of_scoring_leads_has_those_that_the_engine_scores():
    rules = rules_for("Muggins")
    leads = {bone: Layout.of(rules, [Lead(*bone)]) for bone in rules.bones}
    scoring = {bone for bone, layout in leads.items() if count_ends(rules, layout).points}
    assert {*Picture.SCORING_LEADS.rows(rules)[0]} == scoring
