"""Does seeded, senseless things to the real window, and checks the table after each."""

import random
from collections import Counter
from dataclasses import fields, replace
from threading import Event
from typing import get_args
from unittest.mock import patch

from activities import (
    PUPILS,
    open_pack,
    past_daily,
    play_as,
    random_pack,
    short_match,
    start_pupil_mode,
)
from classes import a_class, handed_in
from driving import CALLS, LEFT
from logic_play import fumble
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QPlainTextEdit,
    QWidget,
)
from random_play import HUB_GAMES, random_match, random_position, random_rules

from domino_desktop.club.challenges import challenges
from domino_desktop.coach.playing_well import GAME_OF
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.engine.match import Level, Match, Player
from domino_desktop.engine.regulars import REGULARS
from domino_desktop.engine.seating import regular_player
from domino_desktop.record.writer import write_record
from domino_desktop.storage.folders import data_folder
from domino_desktop.storage.settings import Bones, Pips, Settings, Surround, Theme
from domino_desktop.teaching.class_list import write_class
from domino_desktop.teaching.pack_file import write_pack
from domino_desktop.text.catalogue import LANGUAGES
from domino_desktop.ui.progress.club_medals import start_challenge
from domino_desktop.ui.screens.logic.logic_screen import LogicScreen
from domino_desktop.ui.screens.match.match_screen import MatchScreen
from domino_desktop.ui.shell import routes
from domino_desktop.ui.table.view import TableView
from domino_desktop.ui.window.commands import MENU_ROUTES

_NAMED_KEYS = "Left Right Up Down Return Return Space Escape Tab Backspace Delete Plus Minus Home"
KEYS = [getattr(Qt.Key, f"Key_{name}") for name in (*_NAMED_KEYS.split(), *"DHSEBMPRTXZ0125")]
LOOKS = {
    "theme": get_args(Theme),
    "bones": get_args(Bones),
    "surround": get_args(Surround),
    "pips": get_args(Pips),
    "language": tuple(LANGUAGES),
    "text_scale": (100, 100, 150, 200),
}
SWITCHES = [each.name for each in fields(Settings) if each.type is bool]
_RICH_SCREENS = ("review", "next_lesson", "set_up", "write_pack", "profiles", "new")
_FILE_COMMANDS = ("open", "back_up", "restore")
_PUPILS_SCREENS = ("PupilNames", "PackCover", "Lesson")
_RUSHED_SHARE, _LONGEST_STALL = 0.1, 0.3
"""The stall, in seconds, ends by itself for an act that waits for the controller."""
NAMES = ("", *PUPILS, "W" * 40, "\u202eשרה")
TYPED = (*NAMES, " ", "5", "0", "-1", "9" * 30, "٣", "{0} %s", '"""\\', "a\nb", "# x")


def _no_printer(*_parts):
    return None


class Monkey:
    def __init__(self, driver, seed):
        self.driver, self.window, self.chance = driver, driver.window, random.Random(seed)
        self.window.sound = lambda name: None
        self._folder = data_folder() / "monkey"
        self._folder.mkdir(parents=True, exist_ok=True)
        self.window.change_settings(hand_in_folder=str(self._folder))
        self.checked = 0
        self.seen = Counter()
        """The steps that it has taken in each screen, game and number of seats."""
        self._acts = {
            self._play: 300,
            self._drag: 130,
            self._hold: 25,
            self._click: 110,
            self._key: 220,
            self._button: 40,
            self._command: 60,
            self._resize: 8,
            self._switch: 15,
            self._restyle: 2,
            self._visit: 12,
            self._new_game: 6,
            self._open_something: 10,
        }
        self._elsewhere = {self._button: 50, self._poke: 25, self._fill_in: 20, self._new_game: 5}
        self._in_file_dialog = {
            self._choose_file: 6,
            self._close_sheet: 2,
            self._new_game: 1,
            self._restyle: 1,
        }
        """Its own buttons are left alone, since they reach any folder on the machine."""

    def step(self):
        self._rush() if self.chance.random() < _RUSHED_SHARE else self._do_something()
        # Half of the time the next step comes before the controller has answered.
        self.driver.pump() if self.chance.random() < 0.5 else self._catch_up()
        assert not self.driver.errors, self.driver.errors
        del self.driver.said[:-1]
        self.seen[type(self.driver.screen).__name__] += 1
        if self.window.settings.pupil_class:
            self.seen["pupil mode"] += 1
            assert type(self.driver.screen).__name__ in _PUPILS_SCREENS
        if isinstance(self.driver.screen, MatchScreen):
            self._check()

    def _rush(self):
        """Several things happen while the controller is busy, as they may on a slow laptop."""
        busy = Event()
        self.window.controller.ask(self.window, lambda store: busy.wait(_LONGEST_STALL))
        for _ in range(self.chance.randint(2, 5)):
            self._do_something()
            self.driver.pump()
        busy.set()

    def _do_something(self):
        act, screen = self._one_of(self._acts), self.driver.screen
        table = getattr(screen, "table", None)
        at_table = isinstance(table, TableView) and table.has_state and table.isVisible()
        if act in (self._play, self._drag, self._hold, self._click) and (
            not at_table
            or QApplication.activeModalWidget()
            or (not isinstance(screen, MatchScreen) and self.chance.random() < 0.4)
        ):
            on_board = isinstance(screen, LogicScreen) and not QApplication.activeModalWidget()
            act = self._move_on_board if on_board else self._one_of(self._elsewhere)
        if isinstance(QApplication.activeModalWidget(), QFileDialog):
            act = self._one_of(self._in_file_dialog)
        with patch("domino_desktop.ui.screens.print_preview.printer.ask_and_print", _no_printer):
            act()
        if popup := QApplication.activePopupWidget():
            self._choose_from(popup)

    def _one_of(self, weights):
        return self.chance.choices(list(weights), weights.values())[0]

    def _catch_up(self):
        self.driver.ask(lambda store: None)

    def _check(self):
        driver = self.driver
        snapshot = driver.screen.snapshot
        self.seen.update([snapshot.view.rules.game, f"{snapshot.view.rules.players} seats"])
        driver.check_table(settle=self.chance.random() < 0.2)
        if not snapshot.open_hands and not snapshot.view.shown_hands:
            hidden = {*snapshot.view.unseen, *(snapshot.view.hand * driver.screen.covered)}
            named = " ".join(each.accessibleName() for each in driver.table.findChildren(QWidget))
            words = {word.strip(".,;:") for word in named.split()}
            assert not words & {*map(str, hidden)}, named
        self._check_controls()
        self.checked += 1

    def _check_controls(self):
        """Whatever the names and the size of the text, every button is within the window."""
        self.driver.pump()
        screen = self.driver.screen
        if isinstance(screen, MatchScreen):
            for each in screen.side_area.findChildren(QAbstractButton):
                if each.isVisible() and not screen.side_area.notes.isAncestorOf(each):
                    box = each.rect().translated(each.mapTo(screen, QPoint()))
                    assert screen.rect().contains(box), each.accessibleName()

    def _point(self):
        scene, chance = self.driver.scene, self.chance
        marks = [spot.pose.centre for spot in scene.bones.spots.values()]
        marks += [scene.plan.spot(end.arm) for end in scene.state.layout.ends] * 5
        area = scene.plan.area
        anywhere = QPointF(
            chance.uniform(-20, area.width() + 20), chance.uniform(-20, area.height() + 20)
        )
        return chance.choice(marks) if marks and chance.random() < 0.7 else anywhere

    def _own_bone(self):
        order = self.driver.scene.order
        return self.driver.place_of(self.chance.choice(order)) if order else self._point()

    def _play(self):
        turn = self.driver.scene.state.turn
        moves = [move for move in turn.legal_moves() if type(move) not in CALLS] if turn else []
        if moves:
            self.driver.make(self.chance.choice(moves))
        elif turn:
            self._button()
        else:
            cover = getattr(self.driver.screen, "hand_over", None)
            (cover if cover and cover.isVisible() else self.driver.table).setFocus()
            self.driver.key(Qt.Key.Key_Return)

    def _drag(self):
        self.driver.drag(self._own_bone(), self._point())

    def _move_on_board(self):
        fumble(self.driver, self.chance)

    def _hold(self):
        """Something else happens while a bone is in the air."""
        table, point = self.driver.table, self._point()
        self.driver.carry(self._own_bone(), point)
        self.chance.choice([self._key, self._command, self._resize, self._switch])()
        self._catch_up()
        still_there = getattr(self.driver.screen, "table", None) is table
        QTest.mouseRelease(
            table.viewport() if still_there else self.window, LEFT, pos=point.toPoint()
        )

    def _click(self):
        self.driver.click(self._point())

    def _key(self):
        shifted = self.chance.random() < 0.1
        modifiers = Qt.KeyboardModifier.ShiftModifier if shifted else Qt.KeyboardModifier.NoModifier
        self.driver.key(self.chance.choice(KEYS), modifiers)

    def _choose_from(self, popup):
        for _ in range(self.chance.randrange(4)):
            QTest.keyClick(popup.focusWidget() or popup, Qt.Key.Key_Down)
        # The menu bar's menus are left alone, since one of their items quits.
        if self.chance.random() < 0.7 and popup.parent() is not self.window.menuBar():
            QTest.keyClick(popup.focusWidget() or popup, Qt.Key.Key_Return)
        if popup := QApplication.activePopupWidget():
            popup.close()

    def _in_view(self, *kinds):
        top = QApplication.activeModalWidget() or self.driver.screen
        found = (each for kind in kinds for each in top.findChildren(kind))
        return [each for each in found if each.isVisible() and each.isEnabled()]

    def _button(self):
        if buttons := self._in_view(QAbstractButton):
            QTest.mouseClick(self.chance.choice(buttons), LEFT)

    def _poke(self):
        """A click or two anywhere, which reaches calendars, charts and the rows of tables."""
        top, chance = QApplication.activeModalWidget() or self.driver.screen, self.chance
        point = QPoint(chance.randrange(top.width()), chance.randrange(top.height()))
        if widget := top.childAt(point):
            click = chance.choice((QTest.mouseClick, QTest.mouseClick, QTest.mouseDClick))
            click(widget, LEFT, pos=widget.mapFrom(top, point))

    def _fill_in(self):
        field = self.chance.choice(self._in_view(QComboBox, QLineEdit, QPlainTextEdit) or [None])
        if field is None:
            self._button()
        elif isinstance(field, QComboBox):
            if field.count():
                field.setCurrentIndex(index := self.chance.randrange(field.count()))
                field.activated.emit(index)
        else:
            field.setFocus()
            field.selectAll()
            insert = field.insert if isinstance(field, QLineEdit) else field.insertPlainText
            insert(self.chance.choice(TYPED))

    def _command(self):
        usual = ["undo", "undo", "redo", "redo", "hint", "sort", "score_sheet"]
        self.window.command(self.chance.choice([*usual * 6, *self.driver.screen.commands()]))

    def _resize(self):
        self.window.resize(self.chance.randint(800, 1500), self.chance.randint(520, 900))

    def _switch(self):
        self.window.change_settings(**{self.chance.choice(SWITCHES): self.chance.random() < 0.3})

    def _restyle(self):
        field = self.chance.choice(list(LOOKS))
        self.window.change_settings(**{field: self.chance.choice(LOOKS[field])})

    def _close_sheet(self):
        if sheet := QApplication.activeModalWidget():
            sheet.reject()

    def _mostly_close_sheet(self):
        """A file that is opened from outside arrives even under a sheet."""
        if self.chance.random() < 0.7:
            self._close_sheet()

    def _choose_file(self):
        """It saves among its own files, and opens one of those, most often of the right kind."""
        dialog, folder = QApplication.activeModalWidget(), self._folder
        if dialog.fileMode() == QFileDialog.FileMode.Directory:
            path = folder
        elif dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            path = folder / f"{self.chance.randrange(3)}.{dialog.defaultSuffix()}"
            path.unlink(missing_ok=True)
        else:
            path = folder / "0.domino"
            path.write_text(write_record(random_match(self.chance.randrange(10**6), rounds=1)))
            files = sorted(folder.iterdir())
            right = [each for each in files if f"*{each.suffix})" in dialog.nameFilters()[0]]
            path = self.chance.choice(files + right * 10)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()

    def _visit(self):
        self._close_sheet()
        self.window.change_settings(pupil_class="")
        self.window.command(self.chance.choice([*MENU_ROUTES, *_RICH_SCREENS, *_FILE_COMMANDS]))

    def _open_something(self):
        self.window.change_settings(pupil_class="")
        self._mostly_close_sheet()
        window, seed = self.window, self.chance.randrange(10**6)
        person = window.profiles.playing
        self.chance.choice(
            [
                lambda: window.play(past_daily(seed, person), dealing=True),
                lambda: window.play(short_match(seed, person), dealing=True),
                lambda: start_challenge(window, self.chance.choice([*challenges().values()])),
                lambda: window.play(random_position(seed)),
                lambda: self.driver.review(random_match(seed, rounds=1)),
                lambda: open_pack(self.driver, random_pack(seed), self._folder),
                lambda: self._open_class_files(seed),
                lambda: window.command("puzzles"),
                lambda: window.command("logic"),
                lambda: window.command("first_game"),
                lambda: window.open(routes.Demonstration(random_rules(seed))),
                lambda: window.open(routes.IdeaStep(self.chance.choice(list(GAME_OF)))),
                *[lambda: self._work_as_pupil(seed)] * 2,
                lambda: play_as(self.driver, self.chance.choice(PUPILS)),
            ]
        )()

    def _work_as_pupil(self, seed):
        self._close_sheet()
        start_pupil_mode(self.driver, seed % 40, self._folder)

    def _open_class_files(self, seed):
        """A pack and a class list, with or without the pupils' work."""
        group, pack = a_class(3), replace(random_pack(seed % 40), id=f"pack-{seed % 40}")
        work = handed_in(self._folder, group, pack) if seed % 2 else []
        texts = {"4b.dominoclass": write_class(group), "4b.dominolesson": write_pack(pack)}
        for name, text in texts.items():
            (self._folder / name).write_text(text, encoding="utf-8")
        self.window.open_files([str(self._folder / each) for each in (*texts, *work)])

    def _new_game(self):
        self.window.change_settings(pupil_class="")
        self._mostly_close_sheet()
        chance = self.chance
        game = chance.choice([*GAMES, *HUB_GAMES])
        seats = {"players": 8} if game in HUB_GAMES and chance.random() < 0.4 else {}
        rules = (
            random_rules(chance.randrange(10**6), [game], **seats)
            if chance.random() < 0.6
            else rules_for(game, **seats)
        )
        people = min(chance.choice((1, 1, 1, 2, 3, 8)), rules.players)
        computers = [*map(regular_player, REGULARS), *(Player(level=level) for level in Level)]
        players = [Player(chance.choice(NAMES)) for _seat in range(people)]
        players += chance.sample(computers, rules.players - people)
        chance.shuffle(players)
        self.window.play(Match.start(rules, chance.randint(1, 10**6), tuple(players)), dealing=True)
