"""Visits every screen, and each state of the table that has words of its own."""

from dataclasses import replace

from classes import a_class, a_pack, stocked_shelf, work_by
from driving import new_match, position
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QComboBox
from random_play import finished, random_match, random_states

from domino_desktop.career.recognising import Arrival
from domino_desktop.club.challenges import challenges
from domino_desktop.club.standing import award_medal
from domino_desktop.coach.lessons.course import course
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.engine.match import Aid
from domino_desktop.storage.entries import Profile
from domino_desktop.storage.folders import data_folder
from domino_desktop.storage.match_details import MatchDetails
from domino_desktop.teaching.class_list import Pupil
from domino_desktop.teaching.pupils import hand_in
from domino_desktop.text import _
from domino_desktop.text.regulars import regular_name
from domino_desktop.ui.progress.club_medals import start_challenge
from domino_desktop.ui.progress.namesake_sheet import NamesakeSheet
from domino_desktop.ui.shell import routes


def mid_round(rules, laid):
    states = (match for seed in range(99) for match in random_states(seed, rules, 2))
    return next(m for m in states if m.turn == 0 and len(m.round.layout.laid) >= laid)


def club_stops(driver):
    for each in list(challenges().values())[:2]:
        driver.ask(lambda store, each=each: award_medal(store, "", each, each.id))
    driver.command("club")
    for regular in ("pig", "owl"):
        driver.press(regular_name(regular))
        yield f"club at {regular}"
    driver.after(lambda: start_challenge(driver.window, challenges()["owl-feat"]))
    yield "challenge"
    last = challenges()["rabbit-turn"]
    won = next(filter(last.is_met, (finished(last.start(seed), seed) for seed in range(1, 99))))
    details = MatchDetails(for_fun=True, challenge=last.id)
    driver.after(lambda: driver.window.play(won, dealing=True, details=details))
    yield "medal"
    driver.command("new")
    driver.press(_("Play a friend"))
    yield "friend"
    QApplication.activeModalWidget().reject()


def logic_boards(driver):
    driver.command("logic")
    yield "first logic board"
    for _press in range(3 * len(driver.screen.attempt.solution)):
        driver.command("hint")
    yield "logic board solved"
    driver.press(_("Next board"))
    yield "daily logic board"
    driver.press(_("Endless"))
    driver.press(_("Tricky"))
    for name in ("where to look", "why"):
        driver.command("hint")
        yield name


def tour(driver):
    """Yields a name at each stop."""
    window = driver.window
    for seed in range(12):
        match = random_match(seed, rules_for(list(GAMES)[seed % 3], target=50))
        match = replace(match, aids=frozenset([Aid.UNDO] * (seed % 4 == 0)))
        window.controller.ask(window, lambda store, m=match, n=seed: store.save(f"m{n}", m))
    driver.start(mid_round(rules_for("Sniff"), 9))
    driver.command("hint")
    yield "hint"
    driver.start(position("Sniff", "6-4", "4-4 6-2 5-1", "3-3 2-1"))
    driver.table.move_input.pick(driver.scene.order[0])
    yield "choice"
    driver.start(mid_round(rules_for("Sniff", highest=12, players=4, target=1000), 55))
    yield "crowded"
    for game, players in (("Mexican Train", 4), ("Mexican Train", 8), ("Chicken Foot", 8)):
        driver.start(mid_round(rules_for(game, players=players), 20))
        yield f"{game} for {players}"
    driver.start(random_match(1, rules_for("Mexican Train", players=8), rounds=1))
    yield "result for 8"
    driver.start(mid_round(rules_for("Fives and Threes"), 5))
    yield "peg board"
    driver.start(random_match(2, rules_for("Partnership"), rounds=1))
    yield "result"
    driver.key(Qt.Key.Key_Escape)
    driver.screen.panel.show_moves(shown=True)
    yield "behind the result"
    driver.start(random_match(5, rules_for("Matador")))
    yield "match over"
    driver.command("score_sheet")
    yield "score sheet"
    QApplication.activeModalWidget().reject()
    driver.screen.side_area.offers[-1].action()
    yield "replay"
    QApplication.activeModalWidget().reject()
    driver.start(new_match(people=2))
    yield "cover"
    window.change_settings(classroom=True, aid_counting=True, aid_lacks=True)
    driver.idle()
    driver.start(position("Muggins", "6-4, 4-3 right", "3-1 6-2 5-1", "3-3 2-1 5-5 0-0"))
    driver.table.move_input.pick(driver.scene.order[0])
    yield "classroom"
    window.change_settings(classroom=False, aid_counting=False)
    driver.review(random_match(3, rules_for("Muggins", target=80)))
    driver.idle()
    yield "review summary"
    driver.screen._go_to_fault()
    driver.screen._reveal()
    driver.idle()
    yield "review"
    window.controller.ask(window, lambda store: store.save("open", mid_round(rules_for("Draw"), 6)))
    driver.command("home")
    yield "home"
    driver.command("new")
    yield "new"
    driver.choose_game("Mexican Train")
    driver.screen.options.set_option("players", 8)
    yield "new hub game"
    driver.screen.options.seats.offer(1)
    yield "seat"
    QApplication.activeModalWidget().reject()
    for game in ("Bergen", "Cross", "Dominican"):
        driver.choose_game(game)
        yield f"new {game}"
    driver.screen._edit_rules()
    yield "house rules"
    for name in ("daily", "trophies", "profiles", "teacher", "puzzles"):
        driver.command(name)
        yield name
    twins = Arrival(Profile("a", "Аня", "sun"), matches=21, namesake=Profile("b", "Аня", "moon", 3))
    sheet = NamesakeSheet(driver.screen, window.theme, twins, ["Аня"], id)
    yield "one person or two"
    sheet.reject()
    driver.command("print")
    yield "print"
    if sheet := QApplication.activeModalWidget():
        sheet.reject()
    yield from logic_boards(driver)
    for name in ("settings", "shortcuts", "about", "set_up", "lessons", "rule_book"):
        driver.command(name)
        yield name
    driver.screen.findChild(QComboBox).setCurrentIndex(len(GAMES))
    driver.screen.turn_to("words")
    yield "words"
    window.open(routes.Demonstration(rules_for("Muggins")))
    driver.screen.turn_to(1)
    yield "demonstration"
    driver.command("first_game")
    yield "first game"
    driver.command("lessons")
    driver.press(_("Playing well"))
    yield "playing well"
    window.open(routes.IdeaStep("respect_partner"))
    yield "idea"
    window.open(routes.Lesson(course()[2], 0))
    yield "question"
    window.open(routes.Lesson(course()[1], 1))
    yield "lesson"
    yield from club_stops(driver)
    driver.command("statistics")
    for page in ("overview", "rating", "ideas", "past", "fairness"):
        driver.idle()
        driver.screen.show_page(page)
        yield page
    window.controller.ask(window, lambda store: store.note_lesson("", "halves", tries=1))
    for name in ("daily", "trophies", "teacher", "profiles"):
        driver.command(name)
        driver.idle()
        yield name
    yield from teachers_tour(driver)


def teachers_tour(driver):
    """It ends in pupil mode."""
    window, group, pack = driver.window, a_class(8), a_pack(6)
    # A teacher's own words go through the catalogue, so that they are not taken for the program's.
    pupils = tuple(replace(each, name=_(each.name)) for each in group.pupils)
    group, pack = replace(group, pupils=pupils), replace(pack, title=_(pack.title))
    window.change_settings(hand_in_folder=_("Handed in"))
    shelf = stocked_shelf(data_folder(), group, pack)
    driver.command("marks")
    yield "no marks"
    driver.command("home")
    driver.command("teacher")
    yield "teacher's packs and classes"
    driver.press(group.name)
    yield "class list"
    for pupil in group.pupils[1:]:
        shelf.add_work(work_by(pupil, pack))
    hand_in(work_by(Pupil("Zed"), pack), stranger := data_folder() / "zed.dominowork")
    window.open_files([str(stranger)])
    driver.until(QApplication.activeModalWidget)
    yield "gathered"
    QApplication.activeModalWidget().reject()
    driver.idle()
    for place in ((None, None), (1, None), (1, 2), (None, 1)):
        driver.screen.grid.go_to(*place)
        yield f"marks at {place}"
    driver.press(_("Show it on the table"))
    driver.press(_("Show the right answer"))
    yield "answers on the table"
    window.open(routes.PackCover(pack))
    yield "pack"
    driver.press(_("Edit"))
    driver.idle()
    yield "pack editor"
    driver.command("teacher")
    driver.press(_("Start pupil mode"))
    yield "starting pupil mode"
    driver.press(_("Start"))
    yield "pupils' names"
    driver.press(group.pupils[0].name)
    yield "a pupil's work"
