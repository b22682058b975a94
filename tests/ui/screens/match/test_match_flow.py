"""Calls, endings, the folded panel and the score sheet, through the window."""

from dataclasses import replace

import pytest
from driving import new_match, position
from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtWidgets import QAbstractButton, QAbstractScrollArea, QApplication, QWidget
from random_play import random_match

from domino_desktop.engine.games import rules_for
from domino_desktop.engine.match import Level, Player
from domino_desktop.engine.moves import Muggins, Partner, Pass, Stop
from domino_desktop.engine.regulars import REGULARS
from domino_desktop.engine.seating import regulars_seated
from domino_desktop.play import computer
from domino_desktop.ui.screens.match.score_sheet import ScoreTable

Key = Qt.Key
CLAIMING = "Claiming: yes\nDrawing: none"


def legal(driver, notation):
    return next(move for move in driver.view.legal_moves() if str(move) == notation)


def all_that_is_told(driver):
    """Every word on the screen, in the list, on the table and for a screen reader."""
    driver.press("Show the moves")
    driver.table.settle()
    screen, moves = driver.screen, driver.screen.panel.moves
    shown = [each for each in screen.findChildren(QWidget) if each.isVisible()]
    names = [(each.accessibleName(), each.isEnabled()) for each in shown]
    rows = [moves.item(at).text() for at in range(moves.count())]
    state = driver.scene.state
    return driver.words(), names, rows, state.prompt, state.count, driver.said[-1]


@pytest.mark.parametrize(
    ("called", "score", "missed"), [("10", 10, False), ("15", 0, True), ("No score", 0, True)]
)
def test_a_person_calls_their_own_total(drive, called, score, missed):
    driver = drive(reduced_motion=True, aid_scores=True)
    driver.start(position("Muggins", "6-2", "2-4 6-1", "3-3 5-5", header=CLAIMING))
    assert driver.scene.state.count == ""
    driver.make(legal(driver, "2-4 right"))
    driver.press(called)
    assert (driver.view.scores[0], driver.view.events[0].move.missed) == (score, missed)


def test_a_false_call_of_ones_own_costs_nothing(drive):
    driver = drive(reduced_motion=True)
    driver.start(position("Muggins", "6-2", "2-4 6-1", "3-3 5-5", header=CLAIMING))
    move = legal(driver, "6-1 left")
    driver.make(move)
    driver.press("5")
    assert (driver.view.events[0].move, driver.view.scores) == (move, (0, 0))


def test_a_miss_looks_like_any_play_until_it_is_caught(drive):
    driver = drive(reduced_motion=True, aid_scores=True)
    start = position("Muggins", "6-4", "6-2 1-1 5-5", "4-3 4-0 2-1", header=CLAIMING).play(
        "6-2 left"
    )
    driver.start(start.play("4-0 right"))
    plain = all_that_is_told(driver)
    driver.press("Muggins!")
    assert (len(driver.exported().round.events), driver.view.scores) == (2, (0, 0))
    assert driver.said[-1] == "No, I missed nothing."
    driver.start(start.play("4-3 right missed"))
    assert not driver.window.snapshot.automatic
    told = all_that_is_told(driver)
    for words in (told[3], told[4], told[5], *told[2]):
        assert "issed 5" not in words and "= 5" not in words and "not called" not in words
    assert [name for name, _on in told[1] if name in ("Muggins!", "Pass")] == ["Muggins!", "Pass"]
    assert told[3].split(". ", 1)[1] == plain[3].split(". ", 1)[1]
    driver.key(Key.Key_M)
    driver.idle()
    assert (driver.view.events[2].move, driver.view.scores) == (Muggins(), (5, 0))


def test_enter_passes_once_the_chance_to_call_has_been_given(drive):
    driver = drive(reduced_motion=True)
    start = position("Muggins", "6-4", "6-2 1-1 5-5", "4-3 4-0 2-1", header=CLAIMING).play(
        "6-2 left"
    )
    driver.start(start.play("4-3 right missed"))
    driver.after(lambda: driver.key(Key.Key_Return))
    assert driver.view.events[2].move == Pass()


def test_the_lead_is_handed_to_the_partner_and_a_chain_is_stopped_by_key(drive):
    driver = drive(reduced_motion=True)
    driver.start(next(m for deal in range(1, 99) if (m := new_match("Cuban", deal)).turn == 0))
    driver.after(lambda: driver.key(Key.Key_P))
    assert driver.view.events[0].move == Partner()
    deals = (new_match("Mexican Train", deal) for deal in range(1, 999))
    begun = (match.play(match.legal_moves()[0]) for match in deals if match.turn == 0)
    driver.start(next(m for m in begun if Stop() in m.legal_moves()[1:]))
    assert driver.find("Stop here")
    driver.after(lambda: driver.key(Key.Key_X))
    assert driver.view.events[1].move == Stop()


@pytest.mark.parametrize("folded", [False, True])
def test_no_winner_is_named_before_the_score_has_arrived(drive, folded):
    driver = drive(panel_folded=folded)
    driver.start(position("Draw", "6-4", "4-2", "5-5 3-3", header="Scores: 90 0"))
    driver.after(lambda: driver.make(legal(driver, "4-2 right")))
    assert driver.screen.panel.board.scores == (90, 0)
    assert driver.scene.state.seats[0].score == (90 if folded else None)
    assert "win" not in driver.words() + driver.scene.state.prompt
    driver.key(Key.Key_Return)
    driver.idle()
    assert driver.screen.panel.board.scores == (106, 0)
    assert "You win!" in driver.words()
    assert driver.view.standing.over


@pytest.mark.parametrize(
    ("scores", "sounds"), [("0 0", "domino round_lost"), ("95 95", "win lose")]
)
def test_winning_and_losing_sound_different(drive, scores, sounds):
    driver, heard = drive(reduced_motion=True), []
    driver.window.sound = heard.append
    endings = []
    for hands in (("4-2", "5-5 3-3"), ("4-2 5-5", "6-3")):
        driver.start(position("Draw", "6-4", *hands, header=f"Scores: {scores}"))
        while driver.view.turn is not None:
            driver.step(lambda view: view.legal_moves()[0])
        endings.append(heard[-1])
    assert endings == sounds.split()


@pytest.mark.parametrize(("folded", "text"), [(False, 150), (False, 200), (True, 150)])
@pytest.mark.parametrize(("game", "seats"), [("All Fives", 2), ("Kozel", 4), ("Chicken Foot", 8)])
def test_a_result_fits_the_smallest_window_with_the_longest_names(drive, game, seats, folded, text):
    driver = drive((1024, 600), reduced_motion=True, text_scale=text, panel_folded=folded)
    match = random_match(4, rules_for(game, players=seats), rounds=1)
    driver.start(replace(match, players=tuple(Player(name * 40) for name in "WMЩЖШЮДФ"[:seats])))
    for _ in range(3):
        driver.idle()
    screen = driver.screen
    assert driver.window.size().toTuple() == (1024, 600)

    def box(widget):
        return QRectF(widget.rect().translated(widget.mapTo(screen, QPoint())))

    for each in screen.findChildren(QAbstractButton):
        assert not each.isVisible() or QRectF(screen.rect()).contains(box(each))
    areas = [each for each in screen.findChildren(QAbstractScrollArea) if each.isVisible()]
    assert not [
        area for area in areas for other in areas if other is not area and other.isAncestorOf(area)
    ]
    assert not [
        area
        for area in areas
        if area.horizontalScrollBar().maximum() > 0 and area is not driver.table
    ]
    card = screen.result_card
    assert card.isVisible() and box(driver.table).contains(box(card))
    assert card.layout().totalHeightForWidth(card.width()) <= card.height()
    if not folded:
        chart = screen.panel.chart
        assert not chart.isVisible() or chart.chart.height() >= 46
        assert not chart.isVisible() or box(chart.parentWidget()).contains(box(chart.chart))
        driver.press("See the table")
        assert screen.side_area.notes.height() >= 60


@pytest.mark.parametrize("folded", [False, True])
def test_the_result_is_put_aside_and_brought_back_by_mouse_and_keys(drive, folded):
    driver = drive((1024, 600), reduced_motion=True, text_scale=150, panel_folded=folded)
    driver.start(random_match(4, rules_for("Chicken Foot", players=8), rounds=1))
    driver.idle()
    card = driver.screen.result_card
    shown = card.geometry()
    driver.press("See the table")
    assert not card.isVisible() and not driver.screen.side_area.card.isVisible()
    driver.press("The result")
    assert card.isVisible() and card.geometry() == shown
    for visible in (False, True):
        driver.key(Key.Key_Escape)
        assert card.isVisible() == visible


@pytest.mark.parametrize("people", [1, 4])
def test_nothing_shows_who_goes_first_until_the_lot_is_over(drive, people):
    driver = drive()
    match = next(m for deal in range(1, 20) if (m := new_match("Cuban", deal, people=people)).turn)
    driver.start(match, dealing=True)
    assert driver.window.snapshot.lot
    assert not any(seat.to_move for seat in driver.scene.state.seats)
    assert driver.scene.state.seats[0].number == 0
    driver.table.motion.finish()
    assert driver.scene.state.seat(match.turn).to_move


def test_the_score_sheet_has_a_row_for_each_hub_and_leads_to_each_round(drive):
    driver = drive(reduced_motion=True)
    match = random_match(1, rules_for("Chicken Foot", highest=6), rounds=2)
    driver.start(match)
    driver.press("Scores")
    table = QApplication.activeModalWidget().findChild(ScoreTable)
    columns = [[table.item(row, at).text() for row in range(table.rowCount())] for at in range(5)]
    assert columns[0] == ["6-6", "5-5", "4-4", "3-3", "2-2", "1-1", "0-0", "Total"]
    for column, total in zip(columns[1:], match.scores, strict=True):
        assert sum(int(cell) for cell in column[:2] if cell[0] == "+") == int(column[-1]) == total
    assert "Lowest" in driver.words()
    driver.after(lambda: table.cellClicked.emit(0, 0))
    assert (driver.view.round_number, driver.view.turn) == (1, None)


def test_the_regulars_can_be_told_to_keep_quiet(drive):
    for quiet in (False, True):
        driver = drive(reduced_motion=True, quiet_regulars=quiet)
        driver.start(new_match(), dealing=True)
        assert bool(driver.scene.bubbles.said) != quiet


def test_a_won_match_shows_the_rating_and_offers_the_next_step_up(drive):
    driver = drive(reduced_motion=True)
    for deal in range(1, 20):
        driver.start(new_match("Draw", deal, Level.ONE, target=10, hand_size=2), dealing=True)
        while not driver.view.standing.over:
            driver.step(lambda view: view.legal_moves()[0])
        if driver.view.winner == 0:
            break
    driver.until(lambda: "rating" in driver.words(), 10)
    beaten, ladder = regulars_seated(driver.window.snapshot.players)[1], list(REGULARS)
    driver.after(lambda: driver.key(Key.Key_Return))
    assert ladder.index(driver.window.snapshot.players[1].regular) > ladder.index(beaten)


def test_classroom_says_what_the_computer_missed(drive, monkeypatch):
    def careless(view, *_details, **_named):
        yield
        return next(move for move in view.legal_moves() if str(move) == "6-1 left")

    monkeypatch.setattr(computer, "think", careless)
    driver = drive(reduced_motion=True, classroom=True)
    header = "Drawing: none\nScores: 195 195"
    start = position("Muggins", "6-3", "3-2 1-3 5-0 4-4", "2-4 6-1", header=header)
    driver.start(start.play("3-2 right"))
    driver.press("Next move")
    driver.until(lambda: "A better move: 4-2" in driver.words())


def test_arrow_keys_leave_enter_free_to_lift_the_cover(drive):
    driver = drive(reduced_motion=True)
    driver.start(new_match(people=2))
    driver.until(driver.screen.hand_over.isVisible)
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Down, Qt.Key.Key_Return):
        driver.key(key)
    assert not driver.screen.covered


def test_the_caption_leaves_the_count_of_a_full_rack_in_view(drive):
    driver = drive((1024, 600), reduced_motion=True)
    held = "6-6 6-3 4-4 1-1 2-0 6-2 2-1 5-2 3-1"
    match = position("Muggins", "5-5", held, "5-4")
    while match.turn is not None:
        match = match.play(match.legal_moves()[0])
    driver.start(match)
    driver.press("See the table")
    tally, words = driver.scene.plan.seat_areas[0].chips, driver.scene._words.items
    assert len(words) == 2
    assert not any(each.box.intersects(tally) for each in words)


def test_the_table_names_the_goats_when_kozel_ends(drive):
    driver = drive(reduced_motion=True)
    hands = ("6-4", "5-5 1-1", "2-2", "3-3")
    driver.start(position("Kozel", "6-1", *hands, header="Scores: 0 100").play("6-4 left"))
    assert driver.scene.state.prompt.endswith("reached 101, and are the goats.")
