"""Long work with no threads. It runs in the game's own worker, and gives way at its pulse."""

import time
from collections import deque
from collections.abc import Callable
from importlib import import_module

from knightmaze.browser.bridge import PageBridge

_SLICE, _BLOCKING_SLICE = 0.02, 0.08


class Suspending:
    """With JSPI, a job's stack is set aside while the page's messages are handled."""

    def __init__(self, bridge: PageBridge) -> None:
        self._bridge = bridge
        self.waiting: deque[Callable[[], None]] = deque()
        self._due_at = 0.0

    def start(self, run: Callable[[], None]) -> None:
        self.waiting.append(run)

    def run_next(self) -> None:
        self._due_at = time.monotonic() + _SLICE
        self.waiting.popleft()()

    def give_way(self) -> None:
        if time.monotonic() > self._due_at:
            import_module("pyodide.ffi").run_sync(self._bridge.breathe())
            self._due_at = time.monotonic() + _SLICE


class _Interrupted(BaseException):
    """No work catches this."""


class Restarting:
    """Without JSPI, no message arrives until a job returns.

    So the pulse itself keeps the picture moving and runs newer jobs. When the page rings to say
    that it has input, the job is dropped, and begins again after the input has been handled.
    """

    def __init__(self, bridge: PageBridge, keep_alive: Callable[[], object]) -> None:
        self._bridge, self._keep_alive = bridge, keep_alive
        self.waiting: deque[Callable[[], None]] = deque()
        self._due_at = 0.0

    def start(self, run: Callable[[], None]) -> None:
        self.waiting.append(run)

    def run_next(self) -> None:
        try:
            self._run_newest()
        except _Interrupted:
            return

    def _run_newest(self) -> None:
        run = self.waiting.pop()
        self._due_at = time.monotonic() + _BLOCKING_SLICE
        older, self.waiting = self.waiting, deque()
        try:
            run()
        except _Interrupted:
            older.appendleft(run)
            raise
        finally:
            self.waiting = older + self.waiting

    def give_way(self) -> None:
        if time.monotonic() <= self._due_at:
            return
        if self._bridge.is_rung():
            raise _Interrupted
        self._keep_alive()
        while self.waiting:
            self._run_newest()
        self._due_at = time.monotonic() + _BLOCKING_SLICE
