"""The `logic` command makes boards, solves files, and says what is wrong with a bad one."""

import json
import subprocess
import sys

import pytest
from PySide6.QtPdf import QPdfDocument

from domino_desktop.__main__ import main

BOARD = {
    "bones": ["1-6", "3-3", "4-0"],
    "regions": [
        {"squares": [[0, 0]], "rule": "more", "number": 4},
        {"squares": [[0, 1], [0, 2]], "rule": "sum", "number": 4},
        {"squares": [[1, 2], [1, 1]], "rule": "different"},
        {"squares": [[1, 0]], "rule": "less", "number": 1},
    ],
}
TEXT = json.dumps(BOARD, indent=1)
SOLVED = {"solutions": 1, "solution": [[[0, 1], [0, 0]], [[0, 2], [1, 2]], [[1, 1], [1, 0]]]}


@pytest.fixture
def logic(capsys):
    def run(*arguments):
        status = main(["logic", "--json", *map(str, arguments)])
        return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


@pytest.fixture
def solved(logic, tmp_path):
    def run(text, encoding="utf-8"):
        (tmp_path / "board.json").write_text(text, encoding)
        status, (line,) = logic(tmp_path / "board.json")
        assert status == ("error" in line)
        return line

    return run


def test_a_made_board_can_be_saved_and_solved(logic, solved):
    status, boards = logic("--level", 2, "--count", 3, "--seed", 5)
    assert (status, len(boards)) == (0, 3)
    assert logic("--level", 2, "--seed", 5)[1] == boards[:1]
    for board in boards:
        assert board["level"] == 2
        assert {"only way", "only place", "odd part"} & set(board["steps"])
        line = solved(json.dumps(board))
        assert line["solutions"] == 1
        assert [*map(sorted, line["solution"])] == [*map(sorted, board["solution"])]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_halves_are_given_in_the_order_that_the_file_has_them(solved, encoding):
    assert solved(TEXT.replace(": 4", ": 4.0"), encoding) == SOLVED


def test_a_board_may_have_no_solution_or_several(solved):
    assert solved(TEXT.replace("1-6", "1-2")) == {"solutions": 0, "solution": None}
    squares = [square for region in BOARD["regions"] for square in region["squares"]]
    free = BOARD | {"regions": [{"squares": squares, "rule": "any"}]}
    assert solved(json.dumps(free))["solutions"] == 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TEXT.replace('"3-3",', '"3-3"'), "line 5: This is not JSON"),
        (TEXT + TEXT, "A file holds one board"),
        ("[" * 50_000, "needs a list of “bones”"),
        (" " * 100_001, "The limit is 100 KB"),
        (json.dumps(BOARD | {"bones": ["1-1"] * 17}), "up to 16 bones"),
        (TEXT.replace("3-3", "6-1"), "The 6-1 is listed twice"),
        (TEXT.replace("3-3", "7-3"), '"7-3" is not a bone'),
        (TEXT.replace('"3-3",', ""), "is 6, but the bones cover 4"),
        (json.dumps(BOARD).replace("[1, 0]", "[0, 0]"), "[0, 0] is listed twice"),
        (json.dumps(BOARD).replace("[1, 0]", "[1, true]"), "region 4: [1, true] is not a row"),
        (TEXT.replace("different", "odd"), 'region 3: "odd" is not one of the rules'),
        (TEXT.replace("different", "sum"), "needs a whole “number”"),
        (TEXT.replace("less", "same"), "takes no “number”"),
        (TEXT.replace('"number": 1', '"number": 1, "number": 2'), "“number” is given twice"),
    ],
    ids=lambda text: text[-30:],
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(solved, text, cause):
    error = solved(text)["error"]
    assert "board.json" in error
    assert cause in error


@pytest.mark.parametrize("arguments", [[], ["--level", "6"], ["a.json", "--level", "1"]])
def test_it_is_told_either_to_make_or_to_solve(logic, arguments):
    with pytest.raises(SystemExit, match="2"):
        logic(*arguments)


def test_a_sheet_has_its_key_on_a_page_of_its_own(qapp, tmp_path):
    command = ["logic", "--level", "1", "--count", "2", "--output", tmp_path / "sheet.pdf"]
    subprocess.run([sys.executable, "-m", "domino_desktop", *command], check=True)
    sheet = QPdfDocument()
    sheet.load(str(tmp_path / "sheet.pdf"))
    pages = [sheet.getAllText(page).text() for page in range(sheet.pageCount())]
    assert ["Answer key" in page for page in pages] == [False, True]
    assert "2. Gentle" in pages[0]
