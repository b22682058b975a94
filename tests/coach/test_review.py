import pytest
from driving import position
from random_play import random_match

from domino_desktop.ai.search import analysis
from domino_desktop.ai.search.analysis import MoveValue
from domino_desktop.ai.search.slices import finish
from domino_desktop.coach.grades import Grade, judge
from domino_desktop.coach.review import accuracy_of, grade_moves, review, states_of
from domino_desktop.engine.games import rules_for
from domino_desktop.engine.moves import Draw, Lead

pytestmark = pytest.mark.usefixtures("little_work")
BEST, OTHER = Lead(6, 4), Lead(3, 1)


@pytest.mark.parametrize(
    ("loss", "error", "grade"),
    [
        (0, 0, Grade.BEST),
        (0.01, 0, Grade.GOOD),
        (0.02, 0, Grade.INACCURACY),
        (0.05, 0, Grade.MISTAKE),
        (0.2, 0.01, Grade.BLUNDER),
        (0.2, 0.1, Grade.GOOD),
    ],
)
def test_a_grade_follows_the_loss_unless_that_may_be_noise(loss, error, grade):
    values = [MoveValue(BEST, 0.5, 0), MoveValue(OTHER, 0.5 - loss, error)]
    assert judge(values, Lead(1, 3)).grade is grade


def test_missing_a_win_at_once_is_a_mistake_however_safe_the_match_is():
    match = position("Muggins", "6-4", "4-2 6-1", "6-3 5-5", header="Scores: 995 0\nTarget: 1000")
    verdict = finish(review(match.play("4-2 right"))).frames[1].verdict
    assert (verdict.grade, str(verdict.best)) == (Grade.MISTAKE, "6-1 left")


def test_only_choices_are_graded_and_only_deals_and_draws_have_luck():
    frames = finish(review(random_match(4, rules_for("Draw", target=40)))).frames
    for before, frame in zip([None, *frames], frames, strict=False):
        events = frame.state.events
        assert (frame.verdict is not None) == bool(events and len(before.state.legal_moves()) > 1)
        assert (frame.luck is not None) == (not events or isinstance(events[-1].move, Draw))
        assert sum(frame.chances) == pytest.approx(1)
    assert sorted(frames[-1].chances) == [0, 1]


def test_drawing_the_one_bone_that_wins_is_luck():
    start = position("Muggins", "6-4", "3-2", "4-4 5-5", header="Scores: 195 195\nDrawing: forced")
    good, bad = (finish(review(start.play(f"draw {bone}"))).frames[1] for bone in ("6-1", "6-2"))
    assert good.luck[0] > 0.2 > 0 > bad.luck[0]


def test_the_turning_points_are_a_seats_three_worst_faults_in_the_order_of_play(monkeypatch):
    monkeypatch.setattr(analysis, "FULL_WORK", 2_000_000)
    findings = finish(review(random_match(1, rules_for("Sniff"), rounds=4)))
    points, faults = findings.turning_points(0), findings.faults(0)
    assert len(points) == 3 < len(faults)
    assert points == sorted(points)
    assert {findings.frames[at].state.turn for at in faults} == {0}
    lesser = max(findings.verdict_at(at).loss for at in faults if at not in points)
    assert min(findings.verdict_at(at).loss for at in points) >= lesser


def test_a_clear_blunder_is_searched_until_it_is_beyond_noise(monkeypatch):
    monkeypatch.setattr(analysis, "FULL_WORK", 3_000_000)
    verdicts = finish(grade_moves(states_of(random_match(1, rules_for("Sniff"), rounds=3))))
    grades = [verdict.grade for verdict in verdicts if verdict and verdict.loss > 0.12]
    assert grades
    assert set(grades) == {Grade.BLUNDER}


def test_a_second_look_weighs_only_the_move_that_was_made_and_its_rival():
    view = position("Draw", "6-4", "4-2 6-1 6-3 4-1", "5-3 5-5").view()
    made, rival, *others = view.legal_moves()
    values = finish(analysis.analyse(view, 0.1, judged=made, rival=rival))
    assert others
    assert {each.move for each in values} == {made, rival}


def test_a_long_match_gets_no_more_search_than_a_short_one(monkeypatch):
    def spent(rounds):
        efforts = []

        def counting(view, effort, **more):
            efforts.append(effort)
            return analysis.analyse(view, effort, **more)

        monkeypatch.setattr("domino_desktop.coach.review.analyse", counting)
        finish(grade_moves(states_of(random_match(2, rules_for("Sniff", target=1000), rounds))))
        return sum(efforts)

    assert spent(6) == pytest.approx(spent(3), rel=0.25)


def test_random_play_gets_a_poor_mark_and_the_best_moves_a_full_one(monkeypatch):
    monkeypatch.setattr(analysis, "FULL_WORK", 1_000_000)
    verdicts = finish(grade_moves(states_of(random_match(1, rules_for("Muggins"), rounds=4))))
    graded = [each for each in verdicts if each]
    assert accuracy_of(graded) < 60
    assert accuracy_of([each for each in graded if each.grade is Grade.BEST]) == 100
    assert accuracy_of([]) is None
