"""The children's worksheets, and children's bones on paper."""

import pytest
from driving import position
from printed import choose, fives, opened, texts
from random_play import random_states

from domino_desktop.__main__ import main
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.geometry.chain import arrange
from domino_desktop.ui.printing.childrens_sheets import matching_sheet, matching_tasks, shortened
from domino_desktop.ui.printing.cut_outs import cut_outs
from domino_desktop.ui.printing.ink_bones import InkLayout
from domino_desktop.ui.printing.pages import Paper, Style
from domino_desktop.ui.printing.rule_sheet import rule_sheet
from domino_desktop.ui.printing.worksheet import Exercise, worksheet
from domino_desktop.ui.shell import routes

pytestmark = pytest.mark.usefixtures("qtbot")


@pytest.mark.parametrize("paper", Paper)
def test_every_page_has_a_line_for_a_name_and_at_most_four_tasks(paper):
    small = Exercise(position("Muggins", "6-4", "1-0", "3-3"), "How many?", number=10)
    for sheet, asked in (
        (worksheet("Ends", [small] * 9, Style(large=True)), "How many?"),
        (matching_sheet(1, 9, Style("pictures")), "Circle the bone"),
    ):
        *pages, key = texts(sheet, paper)
        counts = [page.count(asked) for page in pages]
        assert sum(counts) == 9
        assert max(counts) <= 4
        assert all("Name" in page for page in pages)
        assert "Answer key" in key


def test_a_childs_answers_are_drawn_or_circled():
    questions, key = texts(worksheet("Fives", fives(), Style(large=True)))
    assert "Draw that many pips." in questions
    assert "Circle the bone" in questions
    assert "6 + 4 + 4 = 14" in key


def test_a_line_is_folded_to_keep_its_bones_large():
    chain = "0-1, 1-2 right, 2-3 right, 3-4 right, 4-5 right, 5-6 right, 6-0 right, 0-2 right"
    state = position("Draw", chain, "2-2", "3-3").round
    straight, folded = (InkLayout(state.rules, state.layout, width=each) for each in (None, 22))
    assert folded.size_in(1700, 1100) > straight.size_in(1700, 1100)


def test_a_rule_sheet_marks_its_pictures_as_the_rule_book_does():
    (page,) = texts(rule_sheet(rules_for("Muggins")))
    assert page.count("2 + 4 + 4 = 10") == 2


@pytest.mark.parametrize("game", GAMES)
def test_a_shortened_layout_keeps_every_end_as_it_counts(game):
    rules = rules_for(game)
    for match in list(random_states(3, rules, 1))[::3]:
        state = match.round
        short, stand_ins = shortened(rules, state.layout, state.number)
        assert [(end.arm, end.number, end.halves) for end in short.ends] == [
            (end.arm, end.number, end.halves) for end in state.layout.ends
        ]
        assert not stand_ins & {end.at for end in short.ends}
        shown = {laid.bone for at, laid in enumerate(short.laid) if at not in stand_ins}
        assert shown <= {laid.bone for laid in state.layout.laid}
        assert len(short.laid) <= (5 if len(short.ends) == 2 and not rules.has_hub else 99)
        assert len(arrange(rules, short).places) == len(short.laid)


def test_just_one_choice_fits_either_end_of_a_first_task():
    for task in matching_tasks(5, 200, drawing=True):
        left, right = task.line[0][0], task.line[1][1]
        if task.choices:
            assert sum(left in bone or right in bone for bone in task.choices) == 1
        else:
            assert task.line[2][0] == right > 0


def test_a_larger_set_keeps_its_pips_on_paper():
    assert "2+3" in texts(cut_outs(6, Style("sums")))[0]
    assert "+" not in texts(cut_outs(9, Style("sums")))[0]


def test_the_print_screen_follows_the_pips_setting_and_offers_the_large_sheet(drive):
    driver = drive(pips="sums")
    driver.window.open(routes.Print(worksheet("Fives", fives())))
    assert "\N{MINUS SIGN}" in texts(driver.screen.document)[0]
    choose(driver, "Pips", "Classic")
    driver.press("Large, for children")
    page = texts(driver.screen.document)[0]
    assert "\N{MINUS SIGN}" not in page
    assert "Draw that many pips." in page


def test_the_command_writes_a_large_sheet_of_the_same_puzzles(tmp_path, capsys):
    command = ["puzzles", "--game", "Muggins", "--kind", "count", "--seed", "2", "--json"]
    assert main(command) == 0
    plain, path = capsys.readouterr().out, tmp_path / "sheet.pdf"
    assert main([*command, "--large", "--bones", "sums", "--output", str(path)]) == 0
    assert capsys.readouterr().out == plain
    first = opened(path.read_bytes()).getAllText(0).text()
    assert 1 <= first.count("Draw that many pips.") <= 4
    assert "\N{MINUS SIGN}" in first
    with pytest.raises(SystemExit):
        main([*command, "--large"])
    assert "needs --output" in capsys.readouterr().err
