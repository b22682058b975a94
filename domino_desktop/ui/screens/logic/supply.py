"""Makes boards ahead of need, in slices on the controller's thread."""

from collections.abc import Callable, Generator
from datetime import date
from functools import partial

from PySide6.QtCore import QObject

from domino_desktop.engine.deal import new_deal_number
from domino_desktop.logic.attempt import Attempt, Origin
from domino_desktop.logic.maker import Puzzle, make
from domino_desktop.logic.reasoning import LEVELS
from domino_desktop.logic.session import Session
from domino_desktop.ui.shell.controller_thread import ControllerThread

_LEVELS_AHEAD = 2
"""The hardest boards take seconds to make, which a beginner's laptop is spared."""
_made: dict[Origin, Puzzle] = {}
_next_seeds: dict[int, str] = {}
"""These outlast a screen, so that opening it again makes nothing twice."""


class Supply:
    def __init__(self, controller: ControllerThread, owner: QObject, session: Session) -> None:
        self._session = session
        self._work = partial(controller.work, owner)
        self._cancel: Callable[[], object] = lambda: None
        self._waiting: tuple[Origin, Callable[[Attempt], object]] | None = None
        self._making: Origin | None = None

    @staticmethod
    def next_origin(level: int) -> Origin:
        return Origin(level, _next_seeds.setdefault(level, str(new_deal_number())))

    def fetch(self, origin: Origin, take: Callable[[Attempt], object]) -> None:
        """`take` is called at once if the board is ready. It replaces any earlier request."""
        self._waiting = origin, take
        self.go_on()

    def forget_request(self) -> None:
        self._waiting = None

    def go_on(self) -> None:
        """Makes what is asked for, and then the boards that the player may want next."""
        if self._waiting and self._waiting[0] in _made:
            (origin, take), self._waiting = self._waiting, None
            puzzle = _made[origin] if origin.day else _made.pop(origin)
            if not origin.day:
                _next_seeds.pop(origin.level, None)
            take(Attempt(origin, puzzle.board, puzzle.solution))
        wanted = [self._waiting[0]] if self._waiting else []
        ahead = [Origin.daily(level, date.today()) for level in self._session.unsolved_dailies]
        ahead += [self.next_origin(level) for level in LEVELS]
        wanted += [each for each in ahead if each.level <= self._session.level + _LEVELS_AHEAD]
        first = next((each for each in wanted if each not in _made), None)
        if first and (self._making is None or (self._waiting and self._making != first)):
            self.pause()
            self._making = first
            self._cancel = self._work(make(*first), partial(self._keep, first))

    def pause(self) -> None:
        self._cancel()
        self._making = None

    def _keep(self, origin: Origin, puzzle: Puzzle) -> None:
        _made[origin], self._making = puzzle, None
        self.go_on()


def making_sheet(level: int, count: int) -> Generator[None, None, list[Puzzle]]:
    puzzles = []
    for _ in range(count):
        puzzles.append((yield from make(level, str(new_deal_number()))))
    return puzzles
