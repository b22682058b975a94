"""The first game's table. A finger and a voice say all that the words do."""

import random
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QPointF, QSize, QSizeF, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QPushButton

from domino_desktop.coach.first_game import (
    CHILD,
    find_sentence,
    first_round,
    friends_move,
    suggested_move,
)
from domino_desktop.engine.match import Player
from domino_desktop.engine.moves import Draw, Lay, Move, Pass
from domino_desktop.engine.round import Round
from domino_desktop.engine.seating import regular_player
from domino_desktop.text import _
from domino_desktop.text.names import Names
from domino_desktop.ui.art.icons import icon
from domino_desktop.ui.art.portraits import Face
from domino_desktop.ui.screens.first_game.pointing_finger import PointingFinger
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.table import animations
from domino_desktop.ui.table.table_state import Marks, table_state_of
from domino_desktop.ui.table.view import PACES, TableView
from domino_desktop.ui.widgets.basic import button, column, label
from domino_desktop.ui.widgets.caption_bar import caption_bar
from domino_desktop.ui.widgets.lifetime import call_soon
from domino_desktop.ui.widgets.one_gesture import need_fresh_press

_PLAYERS = Player(), regular_player("duck")
_FRIEND_SECONDS, _PASS_SECONDS, _HELP_SECONDS = 1.6, 2.4, 7.0
_TURNS_SHOWN = 2
"""For so many of the child's plays, the finger does not wait to be needed."""


class FirstGame(Screen):
    def __init__(self, shell: Shell, state: Round | None = None) -> None:
        super().__init__(shell)
        self._chance = random.Random()
        self.state = state or first_round(self._chance)
        self._names = Names.of(self.state.rules, _PLAYERS)
        self._plays = 0
        self._next: Callable[[], object] = lambda: None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(lambda: self._next())
        self.setAccessibleName(_("First game"))
        self.table = table = TableView(
            shell, pips="pictures", mark_playable=True, large_bones=False, sort_hand=False
        )
        self.finger = PointingFinger(table)
        home = self._round_button(_("Back"), shell.back, "home", 56)
        self.again = self._round_button(_("Play again"), self._play_again, "again", 104)
        need_fresh_press(self.again)
        self.again.setParent(table)
        self.caption = label(role="title")
        listen = self._round_button(_("Say it again"), self._say, "speaker", 56)
        self.setLayout(column(caption_bar(self.theme, home, self.caption, listen), table, gap=2))
        self.setFocusProxy(table)
        table.move_chosen.connect(self._make)
        table.confirmed.connect(lambda: self.again.click() if self.state.turn is None else None)
        table.move_input.refused.connect(lambda _why: call_soon(self, self._help_after_a_slip))
        table.move_input.changed.connect(lambda: call_soon(self, self._choose_end))

    def reopen(self) -> Screen:
        return FirstGame(self.shell, self.state)

    def commands(self) -> dict[str, Callable[[], object]]:
        return {"hint": self._point} if self.state.turn == CHILD else {}

    def entered(self) -> None:
        super().entered()
        self._show(None)

    def left(self) -> None:
        self._timer.stop()
        self.finger.put_away()

    def resizeEvent(self, event: QResizeEvent) -> None:
        call_soon(self, self._place_again)
        if not self.finger.isHidden():
            call_soon(self, self._point)

    def _round_button(
        self, name: str, action: Callable[[], object], picture: str, size: int
    ) -> QPushButton:
        theme, size = self.theme, round(size * self.theme.zoom)
        result = button(theme, name, action, "icon")
        result.setIcon(icon(picture, theme.cloth.on_glow, size * 2 // 3))
        result.setIconSize(QSize(size, size) * 2 / 3)
        result.setStyleSheet(
            f"QPushButton {{ background: {theme.cloth.glow}; border: none; padding: 0; "
            f"border-radius: {size // 2}px; min-width: {size}px; max-width: {size}px; "
            f"min-height: {size}px; max-height: {size}px }}"
        )
        return result

    def _make(self, move: Move) -> None:
        self._plays += self.state.turn == CHILD and isinstance(move, Lay)
        self.state = self.state.play(move)
        self._show(move)

    def _play_again(self) -> None:
        self.state = first_round(self._chance)
        self.table.forget_round()
        self.shell.sound("deal")
        self._show(None)

    def _show(self, move: Move | None) -> None:
        self.left()
        view, words = self.state.view(CHILD), self._words()
        face = Face.THINKING if view.turn not in (None, CHILD) else Face.PLEASED
        shown = table_state_of(view, self._names, players=_PLAYERS, faces=(face, face))
        seats = tuple(replace(seat, running_count=None) for seat in shown.seats)
        self.table.present(replace(shown, seats=seats, knock=None, large=True), move)
        self.again.setVisible(view.turn is None)
        self._place_again()
        self.caption.setText(words)
        self._say()
        if view.turn is None:
            self._cheer(move)
        elif view.turn != CHILD:
            friend = self.state.view(view.turn)
            self._wait(_FRIEND_SECONDS, lambda: self._make(friends_move(friend)))
        elif suggested_move(view) == Pass():
            self._wait(_PASS_SECONDS, lambda: self._make(Pass()))
        else:
            is_new = self._plays < _TURNS_SHOWN or isinstance(suggested_move(view), Draw)
            self._wait(animations.LANDING + 0.2 if is_new else _HELP_SECONDS, self._point)

    def _say(self) -> None:
        """Read aloud need not be on, since the child could not find that switch."""
        if words := self.caption.text():
            self.shell.announce(words)
            if not self.shell.settings.muted:
                self.shell.voice.say(words, self.shell.settings.volume)
        self.table.setFocus()

    def _place_again(self) -> None:
        if self.state.turn is None and self.table.has_state:
            self.again.setGeometry(self.table.clear_rect(QSizeF(self.again.sizeHint())).toRect())

    def _words(self) -> str:
        view, result = self.state.view(CHILD), self.state.result
        if result:
            lost = _("{name} laid them all. Shall we play again?")
            return self._names.say(result.last_seat, _("You laid them all. Hooray!"), lost)
        if view.turn != CHILD:
            return ""
        match suggested_move(view):
            case Draw():
                return _("Nothing fits. Take one from the pile.")
            case Pass():
                return _("That one does not fit yet.")
        return find_sentence(view)

    def _wait(self, seconds: float, then: Callable[[], object]) -> None:
        self._next = then
        self._timer.start(round(1000 * seconds * max(1, PACES[self.shell.settings.pace])))

    def _point(self) -> None:
        if self.state.turn != CHILD or self.table.pointer.carried or not self.isVisible():
            return
        scene, move = self.table.table_scene, suggested_move(self.state.view(CHILD))
        if isinstance(move, Lay):
            self.table.mark(Marks(move=move))
            box = scene.bones.spots[move.bone].pose.box
        elif isinstance(move, Draw):
            self.table.mark(Marks(boneyard=True))
            box = scene.plan.boneyard
        else:
            return
        tip = QPointF(box.center().x(), box.top() + box.height() / 12)
        self.finger.point_at(tip, 64 * scene.plan.scale, still=self.table.still)

    def _help_after_a_slip(self) -> None:
        """The table's own reason speaks of numbers, so it is replaced. No wait begins anew."""
        if self.state.turn == CHILD and suggested_move(self.state.view(CHILD)) != Pass():
            self._show(None)
            self._point()
        else:
            self.table.present(self.table.state)

    def _choose_end(self) -> None:
        """One touch lays a bone, even if it fits both ends. A drag still chooses."""
        drag, move_input = self.table.table_scene.drag, self.table.move_input
        if drag and drag.loose:
            self.finger.put_away()
        elif not drag and self.finger.isHidden() and not self._timer.isActive():
            self._point()  # The bone was put back.
        elif drag and not drag.settled and (ways := move_input.choices(drag.bone)):
            shown = self.table.table_scene.marks.move
            move_input.lay(next((way for way in ways if way == shown), ways[0]))

    def _cheer(self, move: Move | None) -> None:
        result = self.state.result
        if move and result:
            is_lost = result.last_seat != CHILD
            self.shell.sound("correct" if is_lost else "win")
            if not is_lost and not self.table.still:
                animations.confetti(self.table.table_scene, animations.LANDING)
