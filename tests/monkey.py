"""Does seeded, senseless things to the real window, and checks the table after each."""

import random

from driving import CALLS, LEFT
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QWidget
from random_play import random_rules

from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.engine.match import Level, Match, Player
from domino_desktop.text.catalogue import LANGUAGES
from domino_desktop.ui.match.match_screen import MatchScreen
from domino_desktop.ui.table.view import TableView
from domino_desktop.ui.window import SCREENS

KEYS = [
    getattr(Qt.Key, f"Key_{name}")
    for name in [
        "Left",
        "Right",
        "Up",
        "Return",
        "Space",
        "Escape",
        "Tab",
        "D",
        "H",
        "S",
        "E",
        "B",
        "M",
        "P",
        "X",
        "0",
        "1",
        "2",
    ]
]
LOOKS = {
    "theme": ("felt", "wood", "contrast"),
    "surround": ("dark", "light"),
    "pips": ("classic", "coloured", "numerals"),
    "language": tuple(LANGUAGES),
    "text_scale": (100, 100, 150, 200),
}
SWITCHES = [
    *(
        "reduced_motion",
        "sort_hand",
        "large_bones",
        "classroom",
        "mark_playable",
    ),
    *("panel_folded", "auto_draw", "quiet_regulars"),
    *("aid_scores", "aid_unseen", "aid_lacks", "aid_blunders", "aid_counting"),
]


class Monkey:
    def __init__(self, driver, seed):
        self.driver, self.window, self.chance = driver, driver.window, random.Random(seed)
        self.checked = 0
        self._acts = {
            self._play: 300,
            self._drag: 130,
            self._hold: 25,
            self._click: 110,
            self._key: 220,
            self._button: 40,
            self._command: 60,
            self._resize: 12,
            self._switch: 20,
            self._restyle: 3,
            self._visit: 4,
            self._new_game: 10,
        }

    def step(self):
        for dialog in self.window.findChildren(QFileDialog):
            dialog.reject()
        act = self.chance.choices(list(self._acts), self._acts.values())[0]
        at_table = (
            isinstance(getattr(self.driver.screen, "table", None), TableView)
            and not QApplication.activeModalWidget()
        )
        if not at_table and act in (self._play, self._drag, self._hold, self._click):
            act = self._button if self.chance.random() < 0.7 else self._new_game
        act()
        # Half of the time the next step comes before the controller has answered.
        self.driver.pump() if self.chance.random() < 0.5 else self._catch_up()
        assert not self.driver.errors, self.driver.errors
        del self.driver.said[:-1]
        if isinstance(self.driver.screen, MatchScreen):
            self._check()

    def _catch_up(self):
        answered = []
        self.window.controller.ask(self.window, lambda store: None, answered.append)
        self.driver.until(lambda: answered)

    def _check(self):
        driver = self.driver
        snapshot = driver.screen.snapshot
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
        return chance.choice(marks) if chance.random() < 0.7 else anywhere

    def _own_bone(self):
        order = self.driver.scene.order
        return self.driver.place_of(self.chance.choice(order)) if order else self._point()

    def _play(self):
        turn = self.driver.scene.state.turn
        moves = [move for move in turn.legal_moves() if type(move) not in CALLS] if turn else []
        if moves:
            self.driver.make(self.chance.choice(moves))
        else:
            cover = getattr(self.driver.screen, "hand_over", None)
            (cover if cover and cover.isVisible() else self.driver.table).setFocus()
            self.driver.key(Qt.Key.Key_Return)

    def _drag(self):
        self.driver.drag(self._own_bone(), self._point())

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
        if popup := QApplication.activePopupWidget():
            popup.close()

    def _button(self):
        top = QApplication.activeModalWidget() or self.driver.screen
        buttons = [each for each in top.findChildren(QAbstractButton) if each.isVisible()]
        if buttons:
            self.chance.choice(buttons).click()

    def _command(self):
        self.window.command(
            self.chance.choice(["undo", "undo", "redo", "redo", "hint", "sort", "score_sheet"])
        )

    def _resize(self):
        self.window.resize(self.chance.randint(800, 1500), self.chance.randint(520, 900))

    def _switch(self):
        self.window.change_settings(**{self.chance.choice(SWITCHES): self.chance.random() < 0.3})

    def _restyle(self):
        field = self.chance.choice(list(LOOKS))
        self.window.change_settings(**{field: self.chance.choice(LOOKS[field])})

    def _visit(self):
        self.window.command(self.chance.choice([*SCREENS, "review", "home"]))

    def _new_game(self):
        chance = self.chance
        if sheet := QApplication.activeModalWidget():
            sheet.reject()
        game = chance.choice(list(GAMES))
        rules = (
            random_rules(chance.randrange(10**6), [game])
            if chance.random() < 0.6
            else rules_for(game)
        )
        people, level = chance.choice((1, 1, 1, 2, 3)), chance.choice(list(Level))
        names = ("", "Ana", "W" * 40, "\u202eשרה")
        players = [Player(chance.choice(names)) for _seat in range(min(people, rules.players))]
        players += [Player(level=level)] * (rules.players - len(players))
        chance.shuffle(players)
        self.window.play(Match.start(rules, chance.randint(1, 10**6), tuple(players)), dealing=True)
