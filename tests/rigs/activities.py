"""Short matches, puzzles and lesson packs, as the long runs set them up and play them."""

from datetime import date, timedelta

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from random_play import random_position
from stocking import add_people

from domino_desktop.ai.levels import player
from domino_desktop.ai.search import analysis
from domino_desktop.career.daily import daily_match
from domino_desktop.coach.puzzles.practice import Topic
from domino_desktop.coach.puzzles.puzzle import Kind
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.engine.match import LADDER, Match, Player
from domino_desktop.engine.seating import regular_player, regulars_near
from domino_desktop.storage.drafts import PACK
from domino_desktop.storage.folders import data_folder
from domino_desktop.teaching.pack import Pack
from domino_desktop.teaching.pack_file import write_pack
from domino_desktop.teaching.question_edits import asking_number, counts_offered, new_question

PUPILS = ("Ana", "Илья", "<b>Bo")


def think_little():
    player.FULL_WORK = analysis.FULL_WORK = 20_000


def short_match(number, person=None):
    """Each game in turn. Every other time round, a hub game has eight seats."""
    game = list(GAMES)[number % len(GAMES)]
    if rules_for(game).has_hub:
        crowded = number // len(GAMES) % 2
        rules = rules_for(game, rounds=1, players=8 if crowded else 3, highest=9, hand_size=3)
    else:
        rules = rules_for(game, target=max(1, rules_for(game).target // 20), hand_size=3)
    rivals = regulars_near(LADDER[number % len(LADDER)])[: rules.players - 1]
    return Match.start(rules, number + 1, (person or Player(), *map(regular_player, rivals)))


def past_daily(number, person=None):
    return daily_match(date(2026, 1, 1) - timedelta(number % 5000), person)


def random_pack(seed, rules=None):
    """A question that asks for a move, and one that asks for a number."""
    move, number = (new_question(random_position(2 * seed + n, rules)) for n in range(2))
    counts = counts_offered(number.match)
    return Pack(f"Pack {seed}", (move, asking_number(number, counts[seed % len(counts)])))


def open_pack(driver, pack, folder):
    path = folder / "long run.dominolesson"
    folder.mkdir(exist_ok=True)
    path.write_text(write_pack(pack), encoding="utf-8")
    driver.window.open_file(str(path))


def draft_path():
    return data_folder() / PACK


def keep_draft(text):
    draft_path().parent.mkdir(parents=True, exist_ok=True)
    draft_path().write_text(text, encoding="utf-8")


def play_as(driver, name):
    """Its name is its id too."""
    profiles = driver.ask(lambda store: add_people(store, name, picture="moon").profiles())
    driver.window.profiles.take(profiles)
    driver.window.profiles.choose(name)


def play_match(driver, match):
    driver.start(match, dealing=True)
    play_on(driver)


def play_on(driver):
    while not driver.view.standing.over:
        driver.step(lambda view: view.legal_moves()[0])
    driver.check_table()


def solve_puzzle(driver):
    """Returns the item under which it is stored."""
    driver.command("home")
    driver.command("puzzles")
    driver.screen._choose(Topic("Muggins", Kind.COUNT))
    driver.until(lambda: driver.screen.attempt)
    for key in (*str(driver.screen.attempt.posed.puzzle.number), Qt.Key.Key_Return):
        driver.key(key)
    assert driver.screen.attempt.is_over
    driver.idle()
    return driver.screen.attempt.posed.stored.item


def do_pack(driver, seed, folder):
    """Returns the ids of its steps."""
    pack = random_pack(seed, rules_for(list(GAMES)[seed % len(GAMES)]))
    move, number = pack.questions
    driver.command("home")
    open_pack(driver, pack, folder)
    driver.until(lambda: "of 2 done" in driver.words())
    driver.press("Start")
    driver.table.settle()
    driver.make(move.match.play(move.moves[0]).round.events[-1].move)
    driver.press("Next")
    QTest.keyClicks(driver.screen.panel.entry, f"{number.number}\r")
    assert "You got 2 of 2" in driver.words()
    driver.idle()
    return [step.id for step in pack.chapter().steps]
