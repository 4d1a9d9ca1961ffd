"""From a tap to its frame and to its save in Chromium, with no, one and ten years of play stored.

Usage: python -m benchmarks.browser_taps [--rounds N]

A year is every daily of every day. The three games are open together and take turns, with a bare
Pyodide that answers a tap with one line of Python. A frame counts when the page has given it to
WebGL, since software OpenGL would hide all else. A save counts when its transaction is complete.
"""

import argparse
import shutil
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import sync_playwright

from knightmaze.campaign.export import Bundle, packed
from knightmaze.play import codes
from knightmaze.play.kinds import solve
from scripts.website import PYODIDE
from scripts.website.build import build
from tests.browser import stored
from tests.browser.serving import serving
from tests.browser.visitor import PHONE, TOUR, Visitor, chromium
from tests.play.store.years import years_of_play

YEARS = 0, 1, 10
_BARE_PAGE = """<button style="width: 100vw; height: 100vh">Tap</button><script>
const worker = new Worker("bare.js", {type: "module"});
worker.onmessage = () => { window.isReady = true; };
onpointerup = () => worker.postMessage(0);
</script>"""
_BARE_WORKER = """import {loadPyodide} from "./pyodide.mjs";
const add = (await loadPyodide()).runPython("lambda: 1 + 1");
onmessage = () => postMessage([`["frame", ${add()}]`]);
onmessage();"""
_WATCH = """window.times = {tap: 0};
const note = (name) => { times[name] ??= performance.now() - times.tap; };
addEventListener("pointerup", (event) => { times = {tap: event.timeStamp}; }, true);
navigator.storage.persist = async () => true;
window.tabs = new BroadcastChannel(`knightmaze ${location.pathname}`);
tabs.onmessage = () => note("save");
window.Worker = class extends Worker {
  set onmessage(hear) {
    super.onmessage = (event) => {
      hear(event);
      if (event.data?.[0].startsWith('["frame"')) note("frame");
      if (event.data?.[0].includes("Finished")) note("result");
    };
  }
};"""


def timed(visitor: Any, name: str, *awaited: str) -> list[float]:
    visitor.tap(name)
    times = f"[{', '.join(f'times.{each}' for each in awaited)}]"
    found = visitor.page.wait_for_function(f"{times}.every(Boolean) && {times}", polling=100)
    return [*found.json_value()]


def one_round(visitor: Any) -> Iterator[tuple[str, float]]:
    tap: Callable[..., list[float]] = partial(timed, visitor)
    *way, last = solve(codes.decode(TOUR).puzzle).path
    visitor.follow(TOUR)
    for cell in way:
        frame, save = tap(f"square {cell}", "frame", "save")
        yield from (("A move, to its frame", frame), ("A move, to its save", save))
    yield "The winning move, to its result", tap(f"square {last}", "result")[0]
    yield "Back to the menu", tap("back", "frame")[0]
    yield "The map", tap("map", "frame")[0]
    visitor.tap("back")
    yield "Today's puzzles", tap("daily", "frame")[0]
    for key, name in (("6", "The record"), ("7", "The gallery")):
        visitor.look()
        visitor.page.evaluate("times = {tap: performance.now()}")
        visitor.press(key)
        yield name, visitor.page.wait_for_function("times.frame", polling=100).json_value()
        visitor.tap("back")
    visitor.tap("back")
    visitor.look()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    times: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        build((root := Path(folder)) / "game")
        shutil.copytree(PYODIDE, root / "bare")
        (root / "bare" / "index.html").write_text(_BARE_PAGE)
        (root / "bare" / "bare.js").write_text(_BARE_WORKER)
        with serving(root) as server, chromium(playwright) as browser:
            visitors: list[Any] = []
            for _ in range(len(YEARS) + 1):
                options: Any = PHONE | {"device_scale_factor": 1, "reduced_motion": "reduce"}
                (context := browser.new_context(**options)).add_init_script(_WATCH)
                visitors.append(Visitor(context))
            *games, bare = visitors
            bare.page.goto(f"{server.address}bare/")
            bare.page.wait_for_function("window.isReady")
            for years, visitor in zip(YEARS, games, strict=True):
                database = years_of_play(years).read(sqlite3.Connection.serialize)
                visitor.page.goto(f"{server.address}game/notices.txt")
                visitor.page.evaluate(stored.putting_as_release_2(packed(Bundle(database, {}))))
                visitor.open(f"{server.address}game/")
                visitor.wait_for_the_snapshot()
            for _ in range(3):
                for years, visitor in zip(YEARS, games, strict=True):
                    visitor.reload()
                    times["A reload"][years].append(visitor.page.evaluate("times.frame"))
            floor = []
            for _ in range(rounds):
                for steps in zip(*map(one_round, games), strict=True):
                    for years, (name, time) in zip(YEARS, steps, strict=True):
                        times[name][years].append(time)
                    bare.page.tap("button")
                    floor.append(bare.page.wait_for_function("times.frame").json_value())
            assert not [error for each in games for error in each.errors]
    print(f"Bare Pyodide answers a tap in {median(floor):.0f} ms.")
    print("| Median ms |", " | ".join(f"{years} years" for years in YEARS), "|")
    for name, each in times.items():
        print(f"| {name} |", " | ".join(f"{median(each[years]):.0f}" for years in YEARS), "|")


if __name__ == "__main__":
    main()
