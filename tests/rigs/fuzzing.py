"""Changes a word or a line of a sound file, and then uses whatever a reader makes of it.

Damaged bytes seldom get past a reader's first check. These changes often do.
Each try says whether anything was accepted.
"""

import gzip
import json
import re
from dataclasses import asdict, replace
from datetime import date
from functools import cache, partial
from pathlib import Path

from activities import random_pack
from classes import NAMES, a_class, a_pack, work_by
from loose_boards import loose_board
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication
from random_play import random_match, random_position

from domino_desktop import RecordError, read_record, write_record
from domino_desktop.ai.search.slices import finish
from domino_desktop.career import backup, history, spreadsheet
from domino_desktop.career.counting import stored_match
from domino_desktop.career.daily import calendar_of
from domino_desktop.career.figures import figures_of
from domino_desktop.career.ratings import rating_changes
from domino_desktop.career.restore import restoring
from domino_desktop.career.store import Store
from domino_desktop.career.trophies import cabinet_of, logic_cabinet
from domino_desktop.club.standing import standing_of
from domino_desktop.coach.lessons.attempt import Attempt, Right
from domino_desktop.coach.lessons.fields import LessonError
from domino_desktop.coach.position_draft import PositionDraft
from domino_desktop.coach.puzzles.practice import set_again, stored
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.logic.board_file import board_data, read_board
from domino_desktop.logic.session import Session
from domino_desktop.logic.solver import solve
from domino_desktop.storage.entries import StoredMatch, Summary, name_key
from domino_desktop.storage.notices import Topic
from domino_desktop.storage.progress import BoardInPlay, PuzzleProgress, SolvedBoard
from domino_desktop.storage.settings import FILE_NAME, load_settings, save_settings
from domino_desktop.teaching.class_list import ClassList, Pupil, names_in, read_class, write_class
from domino_desktop.teaching.draft import loading_draft
from domino_desktop.teaching.mark_words import correction_sentences
from domino_desktop.teaching.markbook import markbook
from domino_desktop.teaching.marks import marks_of, pack_columns
from domino_desktop.teaching.pack_file import read_pack, write_pack
from domino_desktop.teaching.pupils import handing_in_all
from domino_desktop.teaching.work import read_work, write_work
from domino_desktop.ui.window.commands import MENU_ROUTES

SAMPLES = Path(__file__).parents[1] / "storage" / "formats" / "2"
_ODD_WORDS = (
    *("", "0", "1", "8", "9", "13", "-1", "999999999", "9" * 30, "9" * 5000, "1e9", "٣", "²"),
    *("0-0", "12-12", "13-0", "none", "empty", "person", "0001-01-01", "9999-12-31", "2026-02-30"),
    *("{x}", "%s", "<b>", "#", "\0", "\u2028", "\ud800", "\u200e", "ß", "İ", "x" * 300),
)
_ODD_LINES = (
    *("Table: empty", "Table: 6-6", "Scores: 999999 0", "Scores: -5 0", "Daily deal: 0001-01-01"),
    *("Daily deal: 9999-12-31", "Date: 0001-01-01", "Date: 9999-12-31 23:59", "Regular 2: fox"),
    *("Regular 1: x", "Seat 1: master", "Seat 2: person", "Name 1: Ana", "Name 2: Ana", "Round 2"),
)
_ODD_VALUES = (
    *(None, True, -1, 0, 2**31, 2**32, 10**30, 1e300, float("nan"), [], [[]], {}, [None], [1]),
    *([True, 1.5], [["a", "b"]], ["a"], {"a": 1}, *_ODD_WORDS),
)
_LONGEST_MESSAGE = 500


@cache
def _records():
    cases = sorted((Path(__file__).parents[1] / "cases").glob("**/examples/*.domino"))
    played = (random_position(n) if n % 2 else random_match(n, rounds=3) for n in range(40))
    return [*(path.read_text(encoding="utf-8") for path in cases), *map(write_record, played)]


@cache
def _packs():
    usual = [rules_for(game) for game in GAMES]
    return [write_pack(random_pack(*each)) for each in enumerate([*usual, *[None] * 10])]


def reworded(text, chance):
    for _ in range(chance.choice((1, 1, 2, 3))):
        lines, other = text.split("\n"), chance.choice(_records()).split("\n")
        at, way = chance.randrange(len(lines)), chance.random()
        if way < 0.5:
            words = re.split('([ "])', lines[at])
            known = chance.choice(chance.choice([lines, other])).split(" ")
            words[chance.randrange(0, len(words), 2)] = chance.choice(
                chance.choice([known, _ODD_WORDS])
            )
            lines[at] = "".join(words)
        elif way < 0.8:
            header = other[: other.index("")] if "" in other else other
            lines.insert(at, chance.choice(chance.choice([header, header, lines, _ODD_LINES])))
        else:
            del lines[at : at + chance.choice((1, 1, 2, len(lines)))]
        text = "\n".join(lines)
    return text


def changed(value, chance):
    """A JSON value with one part of it changed."""
    if value and isinstance(value, dict | list) and chance.random() < 0.9:
        key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
        value = value.copy()
        value[key] = changed(value[key], chance)
        return value
    if isinstance(value, str) and chance.random() < 0.7:
        return reworded(value, chance)
    return chance.choice(_ODD_VALUES)


def try_record(chance):
    try:
        match = read_record(reworded(chance.choice(_records()), chance))
    except RecordError as error:
        assert 0 < len(str(error)) < _LONGEST_MESSAGE
        return False
    for _ in range(chance.choice((0, 3, 30))):
        if match.turn is not None:
            match = match.play(chance.choice(match.legal_moves()))
        elif not match.is_over:
            match = match.next_round()
    assert read_record(write_record(match)) == match
    if match.is_over and match.rounds:
        Summary.of(stored_match(StoredMatch("a", "", 0), match, 1e9), {}).checked()
        figures_of(match)
    return True


def try_logic_board(chance):
    data = json.loads(json.dumps(board_data(loose_board(chance.random(), chance.randint(1, 6)))))
    text = json.dumps(changed(data, chance), indent=1)
    try:
        text = reworded(text, chance) if chance.random() < 0.2 else text
        board = read_board(text.encode(errors="replace")).board
    except RecordError as error:
        assert 0 < len(str(error)) < _LONGEST_MESSAGE
        return False
    assert all(map(board.is_solved_by, solve(board)))
    return True


def try_pack(chance):
    try:
        pack = read_pack(reworded(chance.choice(_packs()), chance).encode(errors="replace"))
    except LessonError as error:
        assert 0 < len(str(error)) < _LONGEST_MESSAGE
        return False
    assert read_pack(write_pack(pack).encode()) == pack
    for step in pack.chapter().steps:
        assert any(isinstance(outcome, Right) for _tried, outcome in Attempt.start(step).tries())
    return True


def _is_class(make):
    """One that is accepted must be saved and read back whole."""
    try:
        group = make()
    except LessonError as error:
        assert 0 < len(str(error)) < _LONGEST_MESSAGE
        return False
    assert read_class(write_class(group).encode()) == group
    return True


def try_class(chance):
    text = reworded(write_class(a_class(3)), chance)
    return _is_class(lambda: read_class(text.encode(errors="replace")))


def try_work(chance):
    """Half of them have odd answers under a right check, which only the marks can catch."""
    pack, pupil = a_pack(6), chance.choice(a_class().pupils)
    work = work_by(pupil, pack)
    odd = (each._replace(given=reworded(each.given, chance)[:40]) for each in work.answers)
    texts = (reworded(write_work(work), chance), "")
    try:
        text = chance.choice(texts) or write_work(replace(work, answers=tuple(odd)))
        work = read_work(text.encode(errors="replace"))
    except UnicodeError:
        return False
    except LessonError as error:
        assert 0 < len(str(error)) < _LONGEST_MESSAGE
        return False
    marks = marks_of(pack.title, "", pack_columns(pack), {work.pupil: work.answers})
    for column, cell in zip(marks.columns, marks.rows[0].cells, strict=True):
        assert all(correction_sentences(column, cell))
    return True


def try_names(chance):
    """As a teacher pastes them."""
    names = names_in(reworded("\n".join(f"{n}. {name}" for n, name in enumerate(NAMES)), chance))
    assert all(map(name_key, names))
    return _is_class(lambda: ClassList("4B").with_pupils(map(Pupil, names)))


def try_position(chance):
    """The draft of a position that is being set up."""
    rules = rules_for(chance.choice(("Sniff", "Matador", "Cross", "Partnership")))
    written = list(PositionDraft.of(random_position(chance.randrange(20), rules).round).written)
    at = chance.randrange(len(written))
    written[at] = reworded(written[at], chance)
    try:
        draft = PositionDraft.read(written)
    except ValueError:
        return False
    assert PositionDraft.read(draft.written) == draft
    return True


@cache
def _backup_lines(sample):
    with gzip.open(SAMPLES.with_name(sample) / "all.dominobackup") as file:
        lines = [json.loads(line[9:]) for line in file.readlines()[1:-1]]
    owner = next(value["profile"] for kind, value in lines if kind == "step")
    item, *rest = stored(random_position(1, rules_for("Muggins")), "count")
    return lines + [("puzzle", asdict(PuzzleProgress(owner, item, *rest, missed=True)))] * 2


def write_odd_backup(chance, path):
    """Of the last version or of the one before, which is read by way of a migration."""
    sample, version = chance.choice((("2", 2), ("3", 3), ("2.0", 3)))
    lines = [
        (kind, value if kind == "profile" and chance.random() < 0.7 else changed(value, chance))
        for kind, value in _backup_lines(sample)
    ]
    body = b"".join(backup.line_of(*line) for line in lines)
    path.write_bytes(gzip.compress(b"Domino Desktop backup %d\n" % version + body))
    return path


def try_backup(chance, folder):
    store = Store(folder)
    folder.mkdir(parents=True, exist_ok=True)
    restored = finish(restoring(store, write_odd_backup(chance, folder / "odd")))
    for name in (profile.id for profile in store.profiles()):
        for question in (rating_changes, cabinet_of, partial(calendar_of, today=date(2026, 3, 3))):
            store.query(partial(question, profile=name))
        for question in (history.overview, history.fairness):
            store.query(partial(question, chosen=history.Filter(name)))
        finish(spreadsheet.exporting(store, history.Filter(name), folder / "matches.csv"))
        for tried in store.puzzles(name):
            finish(set_again(tried))
        standing_of(store, name)
        logic_cabinet(solved := store.progress(SolvedBoard, name))
        Session().read(name, store.progress(BoardInPlay, name), solved)
    markbook(store)
    finish(handing_in_all(store, folder / "handed in"))
    finish(loading_draft(folder))
    # Whatever was taken in can be backed up, and taken in again.
    finish(backup.backing_up(store, folder / "again", restored.settings or load_settings()[0]))
    again = finish(restoring(store, folder / "again"))
    assert (again.whole, again.refused, again.finished, again.unfinished) == (True, 0, 0, 0)
    assert store.saving and not store.take_notices()
    store.close()
    return bool(restored.profiles)


def odd_settings(chance, folder):
    """As they are loaded from a file in which some of the values were changed."""
    values = json.loads((SAMPLES.with_name(chance.choice("23")) / FILE_NAME).read_bytes())
    header = chance.choice(_records()).partition("\nRound")[0]
    draft = PositionDraft.of(random_position(chance.randrange(99), rules_for("Sniff")).round)
    work = {
        "last_game": header,
        "game_choices": [header],
        "rule_sets": [["Club", header]],
        "set_up": list(draft.written),
        "pack_draft": chance.choice(_packs()),
        "profile": "Zoë",
    }
    values = changed(
        values | {name: changed(value, chance) for name, value in work.items()}, chance
    )
    folder.mkdir(parents=True, exist_ok=True)
    (folder / FILE_NAME).write_text(json.dumps(values), encoding="utf-8")
    return load_settings(folder)[0]


def try_settings(chance, folder):
    settings = odd_settings(chance, folder)
    if Topic.SETTINGS_NEWER in (each.topic for each in save_settings(settings, folder)):
        return False
    assert load_settings(folder) == (settings, ())
    return True


def try_window(open_window, chance, folder):
    """Every screen, over odd settings and whatever an odd backup held."""
    settings, store = odd_settings(chance, folder), Store(folder)
    finish(restoring(store, write_odd_backup(chance, folder / "odd")))
    store.close()
    driver = open_window(**asdict(replace(settings, muted=True)))
    for name in (*MENU_ROUTES, "write_pack", "home"):
        driver.command(name)
        driver.idle()
        if sheet := QApplication.activeModalWidget():
            sheet.reject()
    driver.command("new")
    driver.after(lambda: driver.key(Qt.Key.Key_Return))
    driver.check_table()
    return driver
