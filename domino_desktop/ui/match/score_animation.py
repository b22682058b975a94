"""What follows a move: points fly to the score, the hands are counted, and a win is cheered."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QWidget

from domino_desktop.engine.view import SeatView
from domino_desktop.text.moves import result_title
from domino_desktop.ui.look.widgets import label
from domino_desktop.ui.match.scoreboard import Scoreboard
from domino_desktop.ui.table import animations
from domino_desktop.ui.table.motion import eased
from domino_desktop.ui.table.view import TableView

_FLIGHT = 0.7


class ScoreAnimation:
    def __init__(
        self, screen: QWidget, table: TableView, board: Scoreboard, sound: Callable[[str], object]
    ) -> None:
        self._screen, self._table, self._board, self._sound = screen, table, board, sound

    def after_move(self, view: SeatView, people: Sequence[int], verdict: str) -> None:
        """`people` are the sides that have a person, and `verdict` words the end of the match."""
        event, result, scene = view.events[-1], view.result, self._table.table_scene
        sounds, now = [], animations.LANDING
        if event.points:
            start = scene.bones.spots[view.layout.laid[-1].bone].pose.centre
            self._fly(event.points, start, view.rules.side_of(event.seat), now)
            sounds.append((now, "score"))
            now += _FLIGHT
        if result:
            animations.banner(scene, result_title(result), now, 1.1)
            sounds.append((now, "blocked" if result.went_out is None else "domino"))
            now += 0.9
            if result.winner is not None and result.points:
                plates = (station.plate for station in scene.plan.stations)
                for seat, plate in zip(scene.state.seats, plates, strict=True):
                    if view.rules.side_of(seat.number) != result.winner:
                        self._fly(result.points, plate.center(), result.winner, now)
                        break
                now += _FLIGHT
        if view.winner is not None:
            animations.banner(scene, verdict, now, 2.0)
            sounds.append((now, "win" if view.winner in people else "lose"))
            if view.winner in people:
                animations.confetti(scene, now)
        if self._table.still:
            scene.motion.finish()
            sounds = [(0, name) for _delay, name in sounds[-1:]]
        for delay, name in sounds:
            self._cue(name, delay)

    def _cue(self, name: str, delay: float) -> None:
        if delay:
            self._table.motion.cue(lambda: self._sound(name), delay)
        else:
            self._sound(name)

    def _fly(self, points: int, start: QPointF, side: int, delay: float) -> None:
        chip = label(f"+{points}", "points", wrap=False)
        chip.setParent(self._screen)
        chip.adjustSize()

        def step(share: float) -> None:
            if share == 1:
                chip.hide()
                chip.deleteLater()
                scores = list(self._board.scores)
                scores[side] += points
                self._board.set_scores(scores)
                return
            way = QPointF(self._board.place_of(side, self._screen)) - start
            rise = QPointF(0, -chip.height() * min(1, share * 4) * (1 - share))
            centre = start + rise + way * eased(max(0, share - 0.35) / 0.65)
            chip.move(centre.toPoint() - chip.rect().center())
            chip.show()

        self._table.motion.run(chip, step, _FLIGHT, delay)
