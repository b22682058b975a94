"""How long the table waits before a move that needs no person.

Every wait depends on public facts alone. A move that may have been a choice takes as long when it
was forced, and only one that shows itself to be forced goes by sooner.
"""

import time
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer

from domino_desktop.engine.moves import Draw, Partner, Pass, Stop
from domino_desktop.play.messages import Proceed, Snapshot
from domino_desktop.ui.table.view import PACES

_CHOICE, _FORCED = 0.45, 0.3
_AFTER = {Draw: 0.2, Pass: 0.7, Partner: 1.0, Stop: 0.15}
_IN_A_CHAIN, _OWN_PASS, _BEFORE_THE_COVER = 0.02, 1.1, 2.0
"""Seconds at the normal pace, from the bones' coming to rest."""
_CHAIN_HASTE, _CROWD_HASTE = 0.28, 0.6


class Pauses(NamedTuple):
    plainly_forced: float
    choice: float


def haste_of(snapshot: Snapshot) -> float:
    """The share of its usual time that the latest move takes."""
    view = snapshot.view
    if view.turn_state.chaining and snapshot.automatic:
        return _CHAIN_HASTE
    by_computer = view.events and snapshot.players[view.events[-1].seat].level
    crowded = view.rules.players > 4 or view.rules.has_hub
    return _CROWD_HASTE if by_computer and crowded and view.turn is not None else 1


def drew_in_vain(snapshot: Snapshot) -> bool:
    """Whether one of several people has drawn and must pass, which will hide their hand."""
    view = snapshot.view
    last = view.events[-1] if view.events else None
    drew = last is not None and isinstance(last.move, Draw) and last.seat == view.seat
    return drew and len(snapshot.people) > 1 and view.legal_moves() == (Pass(),)


def pauses_of(snapshot: Snapshot) -> Pauses:
    view = snapshot.view
    last = view.events[-1] if view.events else None
    if drew_in_vain(snapshot):
        return Pauses(_BEFORE_THE_COVER, _BEFORE_THE_COVER)
    if view.turn_state.chaining:
        return Pauses(_IN_A_CHAIN, _IN_A_CHAIN)
    if last and isinstance(last.move, Pass) and not snapshot.players[last.seat].level:
        return Pauses(_OWN_PASS, _OWN_PASS)
    pause = _AFTER.get(type(last.move), _CHOICE) if last else _CHOICE
    forced = min(pause, _FORCED) if view.rules.has_hub else pause
    return Pauses(forced * haste_of(snapshot), pause * haste_of(snapshot))


class Pacing(QObject):
    def __init__(self, parent: QObject, send: Callable[[Proceed], object]) -> None:
        super().__init__(parent)
        self._send, self._revision, self._since = send, 0, 0.0
        self._sooner, self._later = QTimer(self, singleShot=True), QTimer(self, singleShot=True)
        self._sooner.timeout.connect(self._proceed_if_plainly_forced)
        self._later.timeout.connect(self.proceed)

    def follow(self, snapshot: Snapshot) -> None:
        self.stop()
        self._revision, self._since = snapshot.revision, time.perf_counter()

    def start(self, snapshot: Snapshot, pace_name: str) -> None:
        if not self._later.isActive():
            pace, pauses = PACES[pace_name], pauses_of(snapshot)
            thinking = snapshot.think_seconds - (time.perf_counter() - self._since)
            self._sooner.start(round(1000 * pauses.plainly_forced * pace))
            self._later.start(round(1000 * max(pauses.choice * pace, thinking)))

    def stop(self) -> None:
        self._sooner.stop()
        self._later.stop()

    def proceed(self) -> None:
        self._send(Proceed(self._revision))

    def _proceed_if_plainly_forced(self) -> None:
        self._send(Proceed(self._revision, if_plainly_forced=True))
