"""The command line, run as a user runs it."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage
from random_play import random_match

from domino_desktop import read_record, write_record
from domino_desktop.engine.games import rules_for

CASES = Path(__file__).parent.parent / "cases"
GOOD, BAD = CASES / "examples/muggins-doublet-lead.domino", CASES / "refused/out-of-turn.domino"


def run(*arguments, python=("-m", "domino_desktop")):
    command = [sys.executable, *python, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=300)


def lines_of(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.mark.parametrize("command", ["replay", "hint", "review", "render"])
def test_a_bad_file_is_named_and_the_others_are_still_done(command):
    done = run(command, BAD, "missing.domino", GOOD, "--json")
    bad, missing, good = lines_of(done)
    assert "line 10" in bad["error"]
    assert "no such file" in missing["error"]
    assert "error" not in good
    assert done.returncode == 1
    assert bad["error"] in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize("command", ["replay", "hint", "review"])
def test_a_command_with_no_picture_loads_no_qt(command):
    script = (
        "import sys, domino_desktop.__main__ as m; m.main(); assert 'PySide6' not in sys.modules"
    )
    done = run(command, GOOD, python=("-c", script))
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout


def test_a_hint_values_every_legal_move_and_is_the_same_each_time():
    first, second = lines_of(run("hint", GOOD, GOOD, "--json"))
    assert first == second
    legal = read_record(GOOD.read_text()).legal_moves()
    assert sorted(option["move"] for option in first["options"]) == sorted(map(str, legal))
    values = [option["value"] for option in first["options"]]
    assert values == sorted(values, reverse=True)
    assert first["move"] == first["options"][0]["move"]
    assert first["reasons"]


def test_a_review_names_the_line_of_each_choice():
    (found,) = lines_of(run("review", GOOD, "--json"))
    lines = GOOD.read_text().splitlines()
    assert found["choices"]
    for choice in found["choices"]:
        assert lines[choice["line"] - 1].startswith(f"{choice['seat']}: {choice['move'][:3]}")


def test_render_draws_the_window_and_reports_its_bones(tmp_path, home):
    match = random_match(3, rules_for("Sniff", target=1000), rounds=1)
    (tmp_path / "r.domino").write_text(write_record(match))
    picture = tmp_path / "r.png"
    (found,) = lines_of(
        run("render", tmp_path / "r.domino", "--size", "1024x600", "--output", picture, "--json")
    )
    image = QImage(picture)
    assert image.size().toTuple() == (1024, 600)
    assert [each["bone"] for each in found["table"]] == [
        str(laid.bone) for laid in match.round.layout.laid
    ]
    boxes = [QRectF(*each["box"]) for each in found["table"] + found["hand"]]
    for at, box in enumerate(boxes):
        assert not any(box.intersects(other) for other in boxes[:at])
        corner = box.topLeft().toPoint()
        assert image.pixelColor(corner.x() + round(box.width() / 2) - 4, corner.y() + 3).red() > 120
    assert not home.exists()


def test_render_gives_the_seats_the_ends_and_what_is_folded(tmp_path):
    games = {"Dominican": 4, "Mexican Train": 2, "Chicken Foot": 8}
    matches = [random_match(2, rules_for(game, players=n), rounds=1) for game, n in games.items()]
    files = [tmp_path / f"{at}.domino" for at in range(len(matches))]
    for file, match in zip(files, matches, strict=True):
        file.write_text(write_record(match))
    reports, window = lines_of(run("render", *files, "--json")), QRectF(0, 0, 1366, 768)
    for found, match in zip(reports, matches, strict=True):
        layout = match.round.layout
        assert len(found["table"]) + found["folded"] == len(layout.laid)
        assert [each["end"] for each in found["ends"]] == [end.arm for end in layout.ends]
        assert [each["seat"] - 1 for each in found["seats"]] == list(range(match.rules.players))
        assert all(window.contains(QRectF(*each["box"])) for each in found["seats"] + found["ends"])
        assert min(min(each["box"][2:]) for each in found["ends"]) >= 24
        for each in found["table"]:
            xs, ys = zip(*each["corners"], strict=True)
            bounds = [min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)]
            assert bounds == pytest.approx(each["box"], abs=0.01)
    assert [bool(found["folded"]) for found in reports] == [False, True, False]
    you, following, across, last = (QRectF(*each["box"]).center() for each in reports[0]["seats"])
    assert last.x() < across.x() < following.x(), "Dominican goes anticlockwise"
    assert across.y() < following.y() < you.y()


def test_a_render_that_runs_out_of_memory_fails_and_keeps_the_old_picture(tmp_path):
    picture = tmp_path / "r.png"
    picture.write_bytes(b"the old picture")
    script = (
        "import sys, domino_desktop.__main__ as m, domino_desktop.ui.app.render as r;"
        "from PySide6.QtGui import QPixmap;"
        "r.MainWindow.grab = lambda window: QPixmap(); sys.exit(m.main())"
    )
    done = run("render", GOOD, "--output", picture, python=("-c", script))
    assert (done.returncode, picture.read_bytes()) == (1, b"the old picture")
    assert "memory" in done.stderr


def test_an_svg_has_its_bones_as_shapes(tmp_path):
    assert run("render", GOOD, "--output", tmp_path / "r.svg").returncode == 0
    assert (tmp_path / "r.svg").read_text().count("<circle") > 60


def test_the_arena_prints_a_share_with_its_interval():
    done = run("arena", "strong", "beginner", "--game", "all fives", "--matches", 6)
    assert "of 6 All Fives matches against beginner" in done.stdout
    assert "95% interval" in done.stdout
    assert "not one of" in run("arena", "strong", "beginner", "--game", "chess").stderr


def test_the_self_check_passes_and_touches_no_real_data(home):
    done = run("self-check")
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "Everything works."), done.stderr
    assert not home.exists()


def test_render_draws_the_bones_that_it_is_asked_for(tmp_path):
    record, picture = tmp_path / "r.domino", tmp_path / "r.svg"
    record.write_text(
        "Dominoes record 3\nGame: Draw\nRound 1\nTable: 6-5\nHand 1: 5-2\nHand 2: 1-1\nLeader: 1\n"
    )
    run("render", record, "--bones", "sums", "--output", picture)
    assert "2+3" in picture.read_text("utf-8")
