"""All that a player or a pupil can finish, as the long runs set it up and play it."""

import random
from dataclasses import replace
from datetime import date, timedelta
from functools import cache

from classes import a_class, stocked_shelf
from logic_play import open_boards
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from random_play import random_move, random_position
from stocking import add_people

from domino_desktop.ai.levels import player
from domino_desktop.ai.search import analysis
from domino_desktop.career.daily import daily_match
from domino_desktop.club.challenges import challenges
from domino_desktop.coach.first_game import CHILD, suggested_move
from domino_desktop.coach.ideas.catalogue import IDEAS
from domino_desktop.coach.playing_well import GAME_OF, step_id
from domino_desktop.coach.puzzles.practice import Topic
from domino_desktop.coach.puzzles.puzzle import Kind
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.engine.match import LADDER, Match, Player
from domino_desktop.engine.moves import Lay, Pass
from domino_desktop.engine.seating import regular_player, regulars_near
from domino_desktop.storage.drafts import PACK
from domino_desktop.storage.folders import data_folder
from domino_desktop.storage.match_details import MatchDetails
from domino_desktop.teaching.pack import Pack
from domino_desktop.teaching.pack_file import write_pack
from domino_desktop.teaching.question_edits import asking_number, counts_offered, new_question
from domino_desktop.ui.shell import routes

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
    driver.command("home")
    open_pack(driver, pack, folder)
    return _answer(driver, pack)


def _answer(driver, pack):
    move, number = pack.questions
    driver.until(lambda: "of 2 done" in driver.words())
    driver.press("Start")
    driver.table.settle()
    driver.make(move.match.play(move.moves[0]).round.events[-1].move)
    driver.press("Next")
    QTest.keyClicks(driver.screen.panel.entry, f"{number.number}\r")
    assert "You got 2 of 2" in driver.words()
    driver.idle()
    return [step.id for step in pack.chapter().steps]


def start_pupil_mode(driver, seed, folder):
    """Returns the class and its pack."""
    group, rules = a_class(3), rules_for(list(GAMES)[seed % len(GAMES)])
    stocked_shelf(data_folder(), group, pack := replace(random_pack(seed, rules), id=f"p{seed}"))
    driver.window.change_settings(pupil_class="")
    driver.window.change_settings(
        pupil_class=group.id, pupil_packs=(pack.id,), hand_in_folder=str(folder)
    )
    return group, pack


def hand_in_as_pupil(driver, seed, folder):
    """Returns the ids of the pack and the pupil, once the pupil has been thanked."""
    group, pack = start_pupil_mode(driver, seed, folder)
    pupil = group.pupils[seed % len(group.pupils)]
    driver.press(pupil.name)
    _answer(driver, pack)
    driver.press("Done")
    driver.press("Hand in")
    driver.until(lambda: "Who are you?" in driver.words())
    driver.window.change_settings(pupil_class="")
    return pack.id, pupil.id


def gather(driver, folder):
    """It ends at the marks."""
    driver.command("home")
    driver.window.open_file(str(folder))
    driver.until(lambda: hasattr(driver.screen, "grid"))
    driver.idle()
    if report := QApplication.activeModalWidget():
        report.reject()


@cache
def _last_move_of_a_medal(challenge):
    """A try that meets the challenge with the player's own move, and that move."""
    for seed in range(1, 2000):
        chance, match = random.Random(seed), challenge.start(seed)
        while not match.is_over:
            before, move = match, match.turn is not None and random_move(match, chance)
            match = match.play(move) if move else match.next_round()
        if challenge.is_met(match) and before.turn == 0 and isinstance(move, Lay):
            return before, move
    raise AssertionError(challenge.id)


def win_medal(driver, number):
    """Returns the id of the challenge."""
    challenge = list(challenges().values())[number % 9]
    match, move = _last_move_of_a_medal(challenge)
    details = MatchDetails(for_fun=True, challenge=challenge.id)
    driver.command("club")
    driver.after(lambda: driver.window.play(match, dealing=True, details=details))
    driver.step(lambda _view: move)
    assert driver.window.snapshot.meets_challenge
    driver.idle()
    return challenge.id


def solve_board(driver):
    """Returns the item under which it is stored."""
    driver.command("home")
    screen = open_boards(driver)
    if screen.attempt.origin.level > 1:
        driver.press("Endless")
        driver.press("Gentle")
    driver.until(lambda: screen.attempt)
    for place in screen.attempt.solution:
        screen.board.changed.emit(screen.attempt.lay(place))
        driver.pump()
    assert screen.attempt.is_solved
    driver.ask(lambda store: None)
    return screen.attempt.origin.item


def learn_idea(driver, number):
    """Returns the id of its step in Playing well."""
    idea = IDEAS[list(GAME_OF)[number % len(GAME_OF)]]
    driver.command("home")
    driver.window.open(routes.IdeaStep(idea.id))
    driver.press("See it played")
    for _stage in range(2):
        driver.press("Next")
        driver.table.settle()
        driver.make(driver.screen.attempt.posed.puzzle.moves[0])
        assert driver.screen.attempt.is_over
    driver.idle()
    return step_id(idea)


def watch_demonstration(driver, number):
    driver.command("home")
    driver.window.open(routes.Demonstration(rules_for(list(GAMES)[number % len(GAMES)])))
    while not driver.screen.is_over:
        driver.key(Qt.Key.Key_Right)
        driver.pump()
    driver.key(Qt.Key.Key_Return)


def play_first_game(driver):
    """The friend and the passes are not waited for."""
    driver.command("first_game")
    screen = driver.screen
    while screen.state.turn is not None:
        screen.table.settle()
        if screen.state.turn == CHILD and screen.state.legal_moves() != (Pass(),):
            driver.make(suggested_move(screen.state.view(CHILD)))
        else:
            screen._next()
        driver.pump()
