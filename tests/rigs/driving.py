"""Drives the real window by its own mouse and key events."""

import time

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLabel, QLineEdit

from domino_desktop import read_record
from domino_desktop.engine.games import rules_for
from domino_desktop.engine.match import Level, Match, Player
from domino_desktop.engine.moves import Draw, Lay, Lead, Muggins, Partner, Pass, Stop, as_listed
from domino_desktop.storage.settings import Settings
from domino_desktop.text import _
from domino_desktop.text.games import game_name
from domino_desktop.ui.shell import routes
from domino_desktop.ui.table.guides import choice_boxes
from domino_desktop.ui.window.main_window import MainWindow

LEFT = Qt.MouseButton.LeftButton
CALLS = {Muggins: "Muggins!", Partner: "Partner leads", Pass: "Pass", Stop: "Stop here"}


def new_match(game="Draw", deal=1, level=Level.FOUR, people=1, **options):
    rules = rules_for(game, **options)
    players = [Player(level=None if seat < people else level) for seat in range(rules.players)]
    return Match.start(rules, deal, tuple(players))


def position(game, table, *hands, header=""):
    held = "".join(f"Hand {seat}: {hand}\n" for seat, hand in enumerate(hands, 1))
    return read_record(
        f"Dominoes record 1\nGame: {game}\n{header}\nRound 1\nTable: {table}\n{held}Leader: 1\n"
    )


def choose_file(driver, path):
    dialog = driver.window.findChildren(QFileDialog)[-1]
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()
    driver.idle()
    driver.idle()


class Driver:
    def __init__(self, size=(1366, 768), **settings):
        self.window = MainWindow(Settings(**{"muted": True, "language": "en", **settings}))
        self.errors, self.said = [], []
        self.window.controller.failed.connect(self.errors.append)
        self.window.announce = self.said.append
        self.window.resize(*size)
        self.window.fit_to_size()
        self.window.show()
        self.window.activateWindow()
        self.idle()

    @property
    def screen(self):
        return self.window.stack.top

    @property
    def table(self):
        return self.screen.table

    @property
    def scene(self):
        return self.table.table_scene

    @property
    def view(self):
        return self.window.snapshot.view

    def close(self):
        self.window.shut()
        self.window.deleteLater()
        self.pump()

    def pump(self):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def until(self, condition, seconds=60, failure="the window stopped answering"):
        """A gap counts as a second at most, so a suspended machine is not taken for a hang."""
        last = time.monotonic()
        while self.pump() or not condition():
            assert not self.errors, self.errors
            before, last = last, time.monotonic()
            seconds -= min(1, last - before)
            assert seconds > 0, failure
            time.sleep(0.0005)

    def idle(self):
        """Until the controller has dealt with all that was sent to it."""
        self.pump()
        self.window.controller.ask(self.window, lambda store: None)
        self.until(lambda: not self.window.controller.expecting)

    def after(self, action):
        before = self.window.snapshot
        action()
        self.until(lambda: self.window.snapshot is not before)

    def start(self, match, dealing=False):
        self.after(lambda: self.window.play(match, dealing=dealing))

    def review(self, match):
        self.window.open(routes.Review(match))

    def command(self, name):
        self.window.command(name)
        self.idle()

    def ask(self, question):
        """The store's answer."""
        found = []
        self.window.controller.ask(self.window, question, found.append)
        self.until(lambda: found)
        return found[0]

    def exported(self):
        found = []
        self.window.controller.export(self.window, found.append)
        self.idle()
        return found[0]

    def key(self, key, modifiers=Qt.KeyboardModifier.NoModifier):
        self.pump()  # A new control takes the focus only once it is shown.
        target = QApplication.activeModalWidget() or self.window
        QTest.keyClick(target.focusWidget() or target, key, modifiers)

    def find(self, name):
        """The button in view with that name. Qt shows a new one only at the next event."""
        if not self._buttons_named(name):
            self.until(lambda: self._buttons_named(name), 5, f"there is no button “{name}”")
        return self._buttons_named(name)[0]

    def _buttons_named(self, name):
        top = QApplication.activeModalWidget() or self.screen
        buttons = [each for each in top.findChildren(QAbstractButton) if each.isVisible()]
        return [each for each in buttons if name in (each.accessibleName(), each.text())]

    def press(self, name):
        self.pump()
        QTest.mouseClick(self.find(name), LEFT)
        self.idle()

    def choose_game(self, game):
        """In the chooser, on whichever page has it."""
        self.screen.cards.turn_to(self.screen.cards.page_of(game))
        self.press(game_name(game))

    def words(self):
        """All the text of the labels in view."""
        self.pump()
        top = QApplication.activeModalWidget() or self.window
        return "\n".join(each.text() for each in top.findChildren(QLabel) if each.isVisible())

    def click(self, point):
        QTest.mouseClick(self.table.viewport(), LEFT, pos=QPointF(point).toPoint())

    def carry(self, start, stop):
        viewport, start, stop = self.table.viewport(), QPointF(start), QPointF(stop)
        QTest.mousePress(viewport, LEFT, pos=start.toPoint())
        for share in (0.3, 0.7, 1):
            QTest.mouseMove(viewport, (start + (stop - start) * share).toPoint())

    def drag(self, start, stop):
        self.carry(start, stop)
        QTest.mouseRelease(self.table.viewport(), LEFT, pos=QPointF(stop).toPoint())

    def place_of(self, bone):
        return self.scene.bones.spots[bone].pose.centre

    def make(self, move):
        """By the mouse: a drag, then a click on the choice if there is one."""
        plan = self.scene.plan
        if type(move) in CALLS:
            QTest.mouseClick(self.find(_(CALLS[type(move)])), LEFT)
            return
        if isinstance(move, Draw):
            self.click(plan.boneyard.center())
            return
        target = (
            plan.chain.topLeft() + QPoint(9, 9) if isinstance(move, Lead) else plan.spot(move.arm)
        )
        self.drag(self.place_of(move.bone), target)
        if self.scene.drag and (way := as_listed(move)) in (ways := self.scene.drag.choice):
            self.click(choice_boxes(self.scene.plan, ways)[ways.index(way)].center())

    def call_score(self, move):
        """Under Claiming, types the right number, unless the move is one that misses it."""
        if self.view.rules.claiming and isinstance(move, Lay):
            count = self.view.count_after(move)
            if count and not move.missed:
                headers = self.view.rules.multiples == "headers"
                for digit in str(count.points if headers else count.total):
                    self.key(digit)
            if count:
                self.key(Qt.Key.Key_Return)

    def step(self, choose):
        """One move or one deal. Enter hurries the computer, lifts a cover and deals."""
        self.table.motion.finish()
        self.pump()
        if self.screen.hand_over.isVisible():
            self.key(Qt.Key.Key_Return)
        if self.view.own_turn and not self.window.snapshot.automatic:
            move = choose(self.view)
            self.after(lambda: self.make(move) or self.call_score(move))
            return move
        self.after(lambda: self.key(Qt.Key.Key_Return))
        return None

    def check_table(self, settle=True):
        """The scene shows the view, and no more. Without `settle`, animations run on."""
        if settle:
            self.table.settle()
        view, scene = self.screen.snapshot.view, self.scene
        hands = self.screen.snapshot.open_hands or view.shown_hands
        own = [bone for hand in hands for bone in hand] if hands else view.hand
        allowed = {laid.bone for laid in view.layout.laid} | set(() if self.screen.covered else own)
        items = scene.bones.items
        assert len(items) == len(view.rules.bones)
        faces = [tuple(sorted(item.face, reverse=True)) for item in items.values() if item.face]
        # Once the round is over, the boneyard may have been turned up.
        assert sorted(faces) in (
            sorted(allowed),
            sorted(view.rules.bones if view.shown_hands else allowed),
        )
        for laid, place in zip(view.layout.laid, scene.plan.arrangement.places, strict=True):
            item = items[laid.bone]
            assert (item.face, item.pose if settle else item.goal) == (
                (laid.inner, laid.outer),
                scene.plan.pose_at(place),
            ), (laid.bone, item.face, item.pose, item.goal, scene.plan.pose_at(place))
            assert scene.plan.zoomed or scene.plan.chain.adjusted(-1, -1, 1, 1).contains(
                item.goal.box
            )
        assert self.screen.panel.board.scores == view.scores or not settle
        assert len(scene.items()) <= len(items) + 120
