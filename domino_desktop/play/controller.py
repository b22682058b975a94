"""The controller's loop: commands first, then a slice of each piece of long work."""

import queue
import time
from collections.abc import Callable, Generator
from contextlib import suppress
from typing import Any

from domino_desktop.career.store import Store
from domino_desktop.play import messages as m
from domino_desktop.play.catching_up import catching_up
from domino_desktop.play.match_end import MatchEnded
from domino_desktop.play.match_runner import MatchRunner

RETRY_SECONDS = 3.0
"""How often a disk that refused a save is tried again."""
_SLICE_SECONDS = 0.015
QUIET_SECONDS = 5.0
"""Work that nobody waits for starts this long after the last move, so that it costs no frame."""


class Controller:
    """Call `run` on a thread of its own, or `step` with no thread. `send` is for any thread."""

    def __init__(self, store: Store, emit: Callable[[m.Update], object]) -> None:
        self._store, self._emit = store, emit
        self._commands: queue.SimpleQueue[m.Command] = queue.SimpleQueue()
        self._runner = MatchRunner(store, self._show)
        self._jobs: dict[int, Generator[Any, None, Any]] = {}
        self._retry_at = 0.0
        self._idle_work: Generator[None, None, None] | None = catching_up(store)
        self._idle_at = time.perf_counter() + QUIET_SECONDS
        self.running = True

    def send(self, command: m.Command) -> None:
        self._commands.put(command)

    @property
    def busy(self) -> bool:
        return bool(self._jobs or self._runner.thought) or not self._commands.empty()

    def run(self) -> None:
        while self.running:
            self.step(wait=True)

    def step(self, *, wait: bool = False) -> None:
        command = None
        with suppress(queue.Empty):
            command = self._commands.get(block=wait and not self.busy, timeout=self._patience())
        if command is not None:
            self._guarded(lambda: self._carry_out(command), getattr(command, "token", None))
        elif self._runner.thought:
            self._guarded(self._runner.think)
        if command is None and self._jobs:
            token = next(iter(self._jobs))
            self._guarded(lambda: self._advance(token), token)
        if command is None and not self.busy and time.perf_counter() >= self._idle_at:
            self._guarded(self._catch_up)
        if self.running and not self._store.saving and time.perf_counter() >= self._retry_at:
            self._retry_at = time.perf_counter() + RETRY_SECONDS
            self._guarded(self._store.retry)
        self._pass_on_notices()

    def _patience(self) -> float | None:
        """How long to wait for a command."""
        waits = [] if self._store.saving else [RETRY_SECONDS]
        if self._idle_work:
            waits.append(max(0, self._idle_at - time.perf_counter()))
        return min(waits, default=None)

    def _catch_up(self) -> None:
        """One slice. After an error the rest is dropped."""
        work, self._idle_work = self._idle_work, None
        if work:
            with suppress(StopIteration):
                next(work)
                self._idle_work = work

    def _show(self, update: m.TableUpdate) -> None:
        self._idle_at = time.perf_counter() + QUIET_SECONDS
        if isinstance(update, MatchEnded):
            self._idle_work = catching_up(self._store)
        self._tell(update)

    def _carry_out(self, command: m.Command) -> None:
        runner = self._runner
        match command:
            case m.Open(opened, dealing, profile, details):
                runner.open(opened, dealing=dealing, profile=profile, details=details)
            case m.Resume(match_id):
                runner.resume(match_id)
            case m.MakeMove(revision, move, then):
                runner.move(revision, move, then)
            case m.Proceed(revision, if_plainly_forced):
                runner.proceed(revision, if_plainly_forced=if_plainly_forced)
            case m.Undo():
                runner.undo()
            case m.Redo():
                runner.redo()
            case m.Look(moment):
                runner.look(moment)
            case m.UseAid(aid):
                runner.use_aid(aid)
            case m.OpenHands(on):
                runner.follow(hands_open=on)
            case m.AutoDraw(on):
                runner.follow(auto_draw=on)
            case m.InView(on):
                runner.follow(in_view=on)
            case m.Export(token):
                self._tell(m.Answer(token, runner.session and runner.session.match))
            case m.Ask(token, question):
                self._tell(m.Answer(token, question(self._store)))
            case m.Work(token, job):
                self._jobs[token] = job
            case m.Cancel(token):
                if token in self._jobs:
                    self._jobs.pop(token).close()
            case m.Quit():
                self.running = False
                while self._jobs:
                    self._jobs.popitem()[1].close()
                self._store.close()

    def _advance(self, token: int) -> None:
        """Runs a job for a moment, and puts it at the back of the line."""
        job, progress = self._jobs.pop(token), None
        until = time.perf_counter() + _SLICE_SECONDS
        try:
            while time.perf_counter() < until:
                if (value := next(job)) is not None:
                    progress = value
        except StopIteration as stop:
            self._tell(m.Answer(token, stop.value))
            return
        self._jobs[token] = job
        if progress is not None:
            self._tell(m.Progress(token, progress))

    def _guarded(self, action: Callable[[], object], token: int | None = None) -> None:
        try:
            action()
        except Exception as error:
            self._tell(m.Failure(error, token))

    def _tell(self, update: m.Update) -> None:
        self._pass_on_notices()
        self._emit(update)

    def _pass_on_notices(self) -> None:
        for notice in self._store.take_notices():
            self._emit(notice)
