"""From opening a link to a playable board, beside a bare start of Pyodide, in Chromium.

Usage: python -m benchmarks.browser_start [--runs N]

The server is held to 10 Mbit/s. A first visit has a new profile. A return visit has the profile of
earlier visits, in a browser that has been started again. The pages take turns. The bare one is
Pyodide as published, in a worker, until it has run one line of Python. Ours ends when a frame with
the board has been drawn. The page keeps the last visit's shaders ready, so a return to another
kind of board is timed too.
"""

import argparse
import shutil
import sys
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from playwright.sync_api import Playwright, sync_playwright

from scripts.website import PYODIDE
from scripts.website.build import build
from tests.browser.serving import serving
from tests.browser.visitor import DESKTOP, Visitor, chromium_profile

MOST_MB, MOST_TIMES_BARE = 7, 0.7
PAGES = {
    "bare Pyodide": "bare/",
    "maze": "game/#maze1-12x9-otter-zjpxkw",
    "tour": "game/#board1-12x5-hayagabqaaadaa-at-k3-q-pbvjkh",
}
_BARE_PAGE = """<script>
new Worker("bare.js", {type: "module"}).onmessage = () => { window.ready = performance.now(); };
</script>"""
_BARE_WORKER = """import {loadPyodide} from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1 + 1"));"""
_WATCH = """window.Worker = class extends Worker {
  constructor(...details) {
    super(...details);
    this.addEventListener("message", ({data}) => {
      if (data?.[0]?.startsWith('["frame"')) window.given ??= performance.now();
    });
  }
};
new MutationObserver((_, observer) => {
  if (!document.querySelector('[data-name="Board"]')) return;
  observer.disconnect();
  // Reading a pixel waits until the frame has really been drawn.
  const gl = document.querySelector("canvas").getContext("webgl2");
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  window.ready = performance.now();
}).observe(document, {childList: true, subtree: true});"""
_READY = """() => window.ready && [
  ready,
  window.given ?? ready,
  performance.timeOrigin + ready,
  Math.max(...[...performance.getEntriesByType("paint"), ...performance.getEntriesByType("resource")
    .filter((each) => each.name.endsWith(".webp"))].map((each) => each.startTime + each.duration)),
]"""


class Visit(NamedTuple):
    seconds: float
    given_seconds: float
    """Until the page had the frame, which software OpenGL then takes long to paint."""
    landscape_seconds: float
    megabytes: float


def visit(playwright: Playwright, server: Any, profile: Path, page: str, is_first: bool) -> Visit:
    with chromium_profile(playwright, profile, **DESKTOP) as context:
        context.add_init_script(_WATCH)
        visitor: Any = Visitor(context)
        # The browser's own start is no part of it.
        visitor.page.wait_for_timeout(1500)
        server.sent.clear()
        visitor.page.goto(server.address + page)
        ready, given, at, seen = visitor.page.wait_for_function(_READY, polling=250).json_value()
        size = sum(each.size for each in server.sent if each.at * 1000 < at)
        if is_first and page.startswith("game/"):
            visitor.wait_for_the_snapshot()
        # The browser stores the code that it has compiled, for either page, a little later.
        visitor.page.wait_for_timeout(3000)
        assert not visitor.errors, visitor.errors
        return Visit(ready / 1000, given / 1000, max(seen, 0) / 1000, size / 1e6)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7)
    runs = parser.parse_args().runs
    visits: dict[tuple[bool, str], list[Visit]] = defaultdict(list)
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        root = Path(folder)
        build(root / "game")
        shutil.copytree(PYODIDE, root / "bare")
        (root / "bare" / "index.html").write_text(_BARE_PAGE)
        (root / "bare" / "bare.js").write_text(_BARE_WORKER)
        with serving(root, bits_a_second=10e6) as server:
            for is_first in [True] * min(runs, 3) + [False] * runs:
                for name, page in PAGES.items():
                    if is_first:
                        shutil.rmtree(root / name, ignore_errors=True)
                    one = visit(playwright, server, root / name, page, is_first)
                    visits[is_first, name].append(one)
                if not is_first:
                    one = visit(playwright, server, root / "maze", PAGES["tour"], is_first)
                    visits[is_first, "tour, after a maze"].append(one)
                    visit(playwright, server, root / "maze", PAGES["maze"], is_first)
    print(
        "| Visit | Page | MB | Landscape, s | Drawn, s | Times bare | Until painting, times bare |"
    )
    is_met = True
    for (is_first, name), made in visits.items():
        seconds, _, landscape, megabytes = map(median, zip(*made, strict=True))
        pairs = [*zip(made, visits[is_first, "bare Pyodide"], strict=True)]
        times = [ours.seconds / bare.seconds for ours, bare in pairs]
        given = median(ours.given_seconds / bare.seconds for ours, bare in pairs)
        print(
            f"| {'First' if is_first else 'Return'} | {name} | {megabytes:.2f} | {landscape:.2f} |"
            f" {seconds:.2f} | {median(times):.2f} ({min(times):.2f} to {max(times):.2f}) |"
            f" {given:.2f} |"
        )
        if name != "bare Pyodide":
            is_met &= megabytes <= MOST_MB if is_first else median(times) <= MOST_TIMES_BARE
    return int(not is_met)


if __name__ == "__main__":
    sys.exit(main())
