"""A server for the built site, which can be slow and can cut a download short."""

import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from scripts.website.server import Handler, server

_CHUNK = 1 << 14


class Sent(NamedTuple):
    name: str
    size: int
    at: float


@contextmanager
def serving(folder, bits_a_second=0.0):
    """Its `sent` lists each chunk of a file's contents. Files named in its `cut` end half way."""
    line = threading.Lock()

    class Counting(Handler):
        def end_headers(self):
            if running.cut:
                self.send_header("Cache-Control", "no-store")
            super().end_headers()

        def copyfile(self, source, output):
            name, content = Path(source.name).name, source.read()
            content = content[: len(content) // 2] if name in running.cut else content
            with suppress(ConnectionError):
                for start in range(0, len(content), _CHUNK):
                    chunk = content[start : start + _CHUNK]
                    if bits_a_second:
                        self._wait_for_the_line(8 * len(chunk) / bits_a_second)
                    running.sent.append(Sent(name, len(chunk), time.time()))
                    output.write(chunk)

        def _wait_for_the_line(self, seconds):
            with line:
                # A thread that wakes late does not make the line any slower.
                due = running.free_at = max(running.free_at, time.monotonic() - 0.02) + seconds
            time.sleep(max(due - time.monotonic(), 0))

    with server(folder, handler=Counting) as running:
        running.sent, running.cut, running.free_at = [], set(), 0.0
        threading.Thread(target=running.serve_forever, daemon=True).start()
        running.address = f"http://localhost:{running.server_port}/"
        yield running
        running.shutdown()
