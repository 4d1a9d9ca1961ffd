"""Long work in threads that stand still while a frame is drawn."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager


class Threads:
    def __init__(self) -> None:
        self._gate = threading.Event()
        self._gate.set()

    def start(self, run: Callable[[], None]) -> None:
        threading.Thread(target=run, name="job", daemon=True).start()

    def give_way(self) -> None:
        self._gate.wait()

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Every OpenGL call gives up the interpreter, and a busy thread would keep it for 5 ms."""
        was_open = self._gate.is_set()
        self._gate.clear()
        try:
            yield
        finally:
            if was_open:
                self._gate.set()
