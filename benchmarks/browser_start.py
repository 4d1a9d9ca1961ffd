"""Time from opening a link to a playable board, beside a bare start of Pyodide, in Chromium.

Usage: python -m benchmarks.browser_start [--runs N]

Each start has a new profile, so nothing is cached, and comes from this machine, so the network
costs nothing. The two take turns. The bare one is Pyodide as published, in a worker, until it has
run one line of Python. Ours ends when a frame with the board has been shown.
"""

import argparse
import shutil
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from scripts.website import PYODIDE
from scripts.website.build import build
from tests.browser.visitor import DESKTOP, PATIENCE_MS, chromium, serving

TARGET = 2
LINKS = {"maze": "maze1-12x9-otter-zjpxkw", "tour": "board1-12x5-hayagabqaaadaa-at-k3-q-pbvjkh"}
_BARE_PAGE = """<script>
new Worker("bare.js", {type: "module"}).onmessage = () => { window.ready = performance.now(); };
</script>"""
_BARE_WORKER = """import {loadPyodide} from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1 + 1"));"""
_WATCH = """new MutationObserver((_, observer) => {
  if (!document.querySelector('[data-name="Board"]')) return;
  observer.disconnect();
  // Reading a pixel waits until the frame has really been drawn.
  const gl = document.querySelector("canvas").getContext("webgl2");
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  window.ready = performance.now();
}).observe(document, {childList: true, subtree: true});"""


def seconds_to_start(browser: Browser, address: str, is_ours: bool) -> float:
    with browser.new_context(**DESKTOP) as context:  # type: ignore[arg-type]
        page = context.new_page()
        page.add_init_script(_WATCH)
        page.goto(address)
        ready = page.wait_for_function("window.ready", timeout=PATIENCE_MS, polling=250)
        if is_ours:
            page.wait_for_function("navigator.serviceWorker.controller", timeout=PATIENCE_MS)
        return float(ready.json_value()) / 1000


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7)
    runs = parser.parse_args().runs
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        root = Path(name)
        build(root / "game")
        shutil.copytree(PYODIDE, root / "bare")
        (root / "bare" / "index.html").write_text(_BARE_PAGE)
        (root / "bare" / "bare.js").write_text(_BARE_WORKER)
        pages = ["bare/", *(f"game/#{code}" for code in LINKS.values())]
        with serving(root) as server, chromium(playwright) as browser:
            rounds = []
            for _ in range(runs):
                times = []
                for page in pages:
                    server.sent.clear()
                    times.append(seconds_to_start(browser, server.address + page, page != "bare/"))
                rounds.append(times)
            sent = sum(path.stat().st_size for path in server.sent)
            print(f"Chromium {browser.version}. A first visit downloads {sent / 1e6:.2f} MB.")
    bare, *ours = map(median, zip(*rounds, strict=True))
    print(f"bare Pyodide: {bare:.2f} s")
    for kind, seconds in zip(LINKS, ours, strict=True):
        print(f"{kind}: {seconds:.2f} s, {seconds / bare:.2f} times (target {TARGET})")
    return 0 if max(ours) <= TARGET * bare else 1


if __name__ == "__main__":
    sys.exit(main())
