"""Printed pages, read back from their PDFs."""

import pytest
from driving import new_match
from printed import choose, fives, opened, texts
from PySide6.QtCore import QSize
from PySide6.QtGui import QPageRanges
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QFileDialog
from random_play import random_match, random_position, random_rules

from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.engine.moves import Draw
from domino_desktop.text.catalogue import set_language
from domino_desktop.ui.printing.cut_outs import cut_outs
from domino_desktop.ui.printing.match_sheet import match_sheet
from domino_desktop.ui.printing.pages import Paper, pages_of, pdf_of
from domino_desktop.ui.printing.rule_sheet import rule_sheet
from domino_desktop.ui.printing.score_sheet import score_sheet
from domino_desktop.ui.printing.worksheet import Exercise, worksheet
from domino_desktop.ui.screens.print_preview.printer import send

pytestmark = pytest.mark.usefixtures("qtbot")


def test_a_worksheet_keeps_its_answers_on_a_page_of_their_own():
    questions, key = texts(worksheet("Adding to fives", fives()))
    assert "What do the <b>ends</b> make?" in questions
    assert "14" not in questions.replace("14 bones", "")
    assert "1. 6 + 4 + 4 = 14" in key
    assert "2. 6-2 on the 6, for 10 points (2 + 4 + 4 = 10)" in key


def test_a_worksheet_shows_other_hands_only_where_they_are_open():
    match = random_position(1, rules_for("Partnership"))
    closed, shown = (
        texts(worksheet("Endings", [Exercise(match, "Win.", moves=(), open_hands=is_open)]))[0]
        for is_open in (False, True)
    )
    assert (closed.count("hand"), shown.count("hand")) == (1, 4)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_rule_sheet_is_one_page(language):
    set_language(language)
    for rules in [*map(rules_for, GAMES), *map(random_rules, range(8))]:
        assert len(pages_of(rule_sheet(rules), Paper.LETTER)) == 1


def test_a_rule_sheet_names_its_house_rules():
    (page,) = texts(rule_sheet(rules_for("Draw", target=175), "Grandad’s"))
    assert page.startswith("Grandad’s")
    assert "175" in page.partition("House rules")[2].partition("Rules in force")[0]


def test_a_hub_games_score_sheet_has_a_row_for_each_hub():
    (page,) = texts(score_sheet(rules_for("Mexican Train", rounds=4)))
    assert "12-12 11-11 10-10 9-9 Total" in page


@pytest.mark.parametrize("game", ["All Fives", "Mexican Train", "Chicken Foot"])
def test_a_printed_match_has_its_scores_and_every_play(game):
    match = random_match(1, rules_for(game), rounds=2)
    text = " ".join(texts(match_sheet(match)))
    assert f"Total {' '.join(map(str, match.scores))}" in text
    for played in match.rounds:
        for laid in played.layout.laid[1:]:
            assert f"the {laid.bone}" in text


def test_a_printed_match_in_play_names_no_hidden_bone():
    match = new_match("Muggins", people=2, drawing="instead")
    match = match.play(match.legal_moves()[0]).play(Draw())
    match = match.play(Draw())
    text = " ".join(texts(match_sheet(match)))
    assert not [bone for hand in match.round.hands for bone in hand if f" {bone}" in text]


@pytest.mark.parametrize(("paper", "size"), [(Paper.A4, (595, 842)), (Paper.LETTER, (612, 792))])
def test_pages_are_vector_art_in_black_on_white_inside_their_margins(paper, size):
    documents = (
        cut_outs(12),
        worksheet("W" * 300, [Exercise(fives()[0].match, "long " * 3000, number=1), *fives()]),
        match_sheet(random_match(2, rules_for("Mexican Train", players=8), rounds=1)),
    )
    for document in documents:
        data = pdf_of(document, paper)
        pdf = opened(data)
        assert b"/Subtype /Image" not in data
        assert pdf.pagePointSize(0).toSize() == QSize(*size)
        for page in range(pdf.pageCount()):
            picture = pdf.render(page, QSize(*size) / 2)
            inside = picture.rect().adjusted(18, 18, -18, -18)
            assert picture.allGray()
            inked = (
                (x, y)
                for x in range(picture.width())
                for y in range(picture.height())
                if not inside.contains(x, y) and picture.pixelColor(x, y).alpha()
            )
            assert next(inked, None) is None


def test_a_printer_gets_the_pages_that_were_asked_for(tmp_path):
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFileName(str(tmp_path / "out.pdf"))
    printer.setPageRanges(QPageRanges.fromString("2"))
    assert send(printer, worksheet("Fives", fives()), Paper.A4)
    pdf = opened((tmp_path / "out.pdf").read_bytes())
    assert (pdf.pageCount(), pdf.getAllText(0).text()[:10]) == (1, "Answer key")


def test_a_printer_can_get_the_last_page_first(tmp_path):
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFileName(str(tmp_path / "out.pdf"))
    printer.setPageOrder(QPrinter.PageOrder.LastPageFirst)
    assert send(printer, worksheet("Fives", fives()), Paper.A4)
    pdf = opened((tmp_path / "out.pdf").read_bytes())
    assert (pdf.pageCount(), pdf.getAllText(0).text()[:10]) == (2, "Answer key")


def test_the_menu_prints_the_rules_in_play_as_a_pdf(drive, tmp_path):
    driver = drive()
    driver.start(random_match(1, rules_for("Block", target=30)))
    driver.command("print")
    assert "30 points" in texts(driver.screen.document)[0]
    driver.press("Letter")
    driver.press("Save as PDF…")
    dialog = driver.window.findChild(QFileDialog)
    dialog.fileSelected.emit(str(tmp_path / "match.pdf"))
    dialog.close()
    pdf = opened((tmp_path / "match.pdf").read_bytes())
    assert pdf.pagePointSize(0).toSize() == QSize(612, 792)
    assert "Block" in pdf.getAllText(0).text()
    assert driver.window.settings.paper == "LETTER"


def test_a_worksheet_of_puzzles_is_made_or_refused_with_the_reason(drive):
    driver = drive()
    driver.command("print")
    choose(driver, "What to print", "Worksheet of puzzles")
    choose(driver, "Kind of puzzle", "Count the ends")
    assert "there is nothing to count" in driver.words()
    assert driver.screen.document is None
    choose(driver, "Game", "All Fives")
    *questions, key = texts(driver.screen.document)
    assert " ".join(questions).count("What do the ends add up to?") == 6
    assert key.startswith("Answer key")
