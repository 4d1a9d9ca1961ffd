"""One short visit in WebKit, the engine of every browser on an iPhone.

With KNIGHTMAZE_BROWSER=firefox it is made in Firefox, which also needs geckodriver on the PATH.
"""

import io
import os
import re
import subprocess
import sys

import pytest
from PIL import Image

import knightmaze as km
from knightmaze.core.grid import SIDE_STEPS
from knightmaze.play import codes
from knightmaze.play.kinds import solve
from scripts.website import PYODIDE
from tests.browser.driven import driving
from tests.browser.stored import HAS_SNAPSHOT, STORED, progress_in
from tests.browser.visitor import TOUR, wait_until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="WebKitGTK is Linux's.")

BROWSER = os.environ.get("KNIGHTMAZE_BROWSER", "webkit")
ARROWS = dict(zip(SIDE_STEPS, ("Left", "Right", "Up", "Down"), strict=True))
MAZE = km.encode(km.make_maze(4, "a"))
REFUSALS = """(async () => {
  const [trampoline, errors] = [Uint8Array.fromHex("%s"), Uint8Array.fromBase64("%s")];
  const ways = [async () => new WebAssembly.Module(trampoline), () => WebAssembly.compile(errors)];
  const refusals = () => Promise.all(ways.map((way) => way().then(() => false, () => true)));
  const before = await refusals();
  await import(new URL("webkit.js", document.querySelector("script[src]").src));
  return [before, await refusals(), "Suspending" in WebAssembly];
})()"""


@pytest.fixture
def browser(tmp_path):
    with driving(BROWSER, tmp_path) as driven:
        driven.resize(500, 640)
        yield driven


def clipboard():
    command = "xclip", "-o", "-selection", "clipboard"
    return subprocess.run(command, capture_output=True, text=True, timeout=60).stdout


def modules_that_collect_garbage():
    """Some releases of iOS 18 crash on them."""
    glue, loader = ((PYODIDE / f"pyodide{n}.mjs").read_text("utf-8") for n in (".asm", ""))
    return re.search('"(0061736d\\w+)"', glue)[1], re.search('"(AGFzbQ[^"]+)"', loader)[1]


def walk_out(browser):
    maze = codes.decode(MAZE).puzzle
    way = solve(maze).path
    browser.look()
    while "Legal moves" in (before := browser.text("status")):
        done = int(found[1]) if (found := re.search(r"Move (\d+)", before)) else 0
        browser.press(ARROWS[maze.grid.step_between(way[done], way[done + 1])])
        wait_until(lambda: before.partition("Legal")[0] not in browser.text("status"))


def test_links_are_played_copied_and_kept_through_a_reload_and_offline(site, browser):
    browser.open(f"{site.game}#{MAZE}")
    browser.hears("Maze, 4x4. You start on")
    wait_until(lambda: len(Image.open(io.BytesIO(browser.screenshot())).getcolors(1 << 24)) > 2000)
    before, after, has_jspi = browser.evaluate(REFUSALS % modules_that_collect_garbage())
    assert (before, after) == ([False] * 2, [BROWSER == "webkit" and not has_jspi] * 2)
    browser.look()
    browser.press("x")
    browser.click("level")
    wait_until(lambda: clipboard() == f"{site.game}#{MAZE}")
    walk_out(browser)
    browser.reads("Solved!")

    way = solve(codes.decode(TOUR).puzzle).path
    browser.open(f"{site.game}#{TOUR}")
    browser.hears("Knight's tour, 4x3.")
    for number, cell in enumerate(way[:3], 1):
        browser.click(f"square {cell}")
        browser.hears(f"Move {number}:")
    wait_until(lambda: (last := progress_in(browser.evaluate(STORED)).latest()) and last.moves == 2)
    wait_until(lambda: browser.evaluate("!!navigator.serviceWorker.controller"))
    wait_until(lambda: browser.evaluate(HAS_SNAPSHOT))

    site.shutdown()
    site.server_close()
    browser.reload()
    browser.hears("Move 3:")
    assert browser.evaluate("localStorage['knightmaze shortcut']") == ""
    for cell in way[3:]:
        browser.click(f"square {cell}")
    browser.reads("Tour complete!")
    wait_until(lambda: len(progress_in(browser.evaluate(STORED)).stars()) == 2)
