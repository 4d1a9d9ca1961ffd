"""Endurance: random keys, clicks, touches, pastes, links, Backs and reloads in real Chromium.

python -m benchmarks.browser_monkey [EVENTS] [SEED]

An odd seed plays without JSPI.
"""

import random
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks.monkey import KEYS, MOVING, TYPED, clippings
from scripts.website.build import build
from tests.browser.serving import serving
from tests.browser.visitor import WITHOUT_JSPI, Visitor, chromium

_BROWSER_NAMES = {"Esc": "Escape", "Ctrl": "Control"} | {
    name: f"Arrow{name}" for name in ("Left", "Right", "Up", "Down")
}
_SIZES = (360, 640), (390, 760), (780, 360), (800, 600)
_PLACES = """[...document.querySelectorAll("#controls > *")]
  .filter((each) => each.dataset.name !== "full_screen").map((each) => {
    const box = each.getBoundingClientRect();
    return [each.className, box.x + box.width / 2, box.y + box.height / 2, each.dataset.name];
})"""
_PASTE = """(text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  dispatchEvent(new ClipboardEvent("paste", {clipboardData}));
}"""


class Monkey:
    def __init__(self, visitor: Any, seed: int) -> None:
        self._visitor, self._page = visitor, visitor.page
        self._chance, self._clippings = random.Random(seed), clippings()
        self.pressed: set[str] = set()
        self._deeds = {
            self._key: 20, self._move: 16, self._button: 30, self._click: 6, self._drag: 4,
            self._swipe: 4, self._pinch: 2, self._wheel: 2, self._paste: 1.5, self._link: 1,
            self._type: 2, self._back: 3, self._home: 1, self._resize: 0.4, self._reload: 0.05,
        }  # fmt: skip

    def run(self, events: int) -> None:
        for index in range(events):
            deed = self._chance.choices(list(self._deeds), list(self._deeds.values()))[0]
            deed()
            # Not after each, so that some input meets a game that is behind.
            if index % 4 == 3:
                self._page.wait_for_function("!document.querySelector('.behind')", polling=5)
            if index % 1000 == 999:
                print(f"{index + 1:,} events", file=sys.stderr)
            if self._visitor.errors:
                raise AssertionError(f"event {index}, {deed.__name__}: {self._visitor.errors[0]}")

    def _point(self) -> tuple[float, float]:
        size = self._page.viewport_size
        return self._chance.uniform(0, size["width"]), self._chance.uniform(0, size["height"])

    def _press(self, key: str) -> None:
        parts = key.split("+") if len(key) > 1 else [key]
        self._visitor.press("+".join(_BROWSER_NAMES.get(part, part) for part in parts))

    def _key(self) -> None:
        self._press(self._chance.choice(KEYS))

    def _move(self) -> None:
        self._press(self._chance.choice(MOVING))

    def _button(self) -> None:
        places = self._page.evaluate(_PLACES)
        if self._chance.random() < 0.7:
            places = [each for each in places if each[0] != "square"]
        if places:
            pointer = self._chance.choice((self._page.mouse.click, self._page.touchscreen.tap))
            _, x, y, name = self._chance.choice(places)
            self.pressed.add(name.split()[0])
            pointer(x, y)

    def _click(self) -> None:
        self._page.mouse.click(*self._point())

    def _drag(self) -> None:
        mouse = self._page.mouse
        mouse.move(*self._point())
        mouse.down()
        mouse.move(*self._point(), steps=3)
        mouse.up()

    def _swipe(self) -> None:
        self._visitor.touch(*([self._point()] for _ in range(3)))

    def _pinch(self) -> None:
        self._visitor.touch(*([self._point(), self._point()] for _ in range(3)))

    def _wheel(self) -> None:
        self._page.mouse.wheel(0, self._chance.randint(-400, 400))

    def _paste(self) -> None:
        self._page.evaluate(_PASTE, self._chance.choice(self._clippings))

    def _link(self) -> None:
        self._page.evaluate(
            "(text) => { location.hash = text; }", self._chance.choice(self._clippings)
        )

    def _type(self) -> None:
        self._page.keyboard.insert_text(self._chance.choice(TYPED))

    def _back(self) -> None:
        # At the same moment as the game's own Back it would be a second, and leave the site.
        self._visitor.look()
        self._page.wait_for_timeout(300)
        self._page.evaluate(
            "history.state?.past.length && history.back()"
            if self._chance.random() < 0.7
            else "history.forward()"
        )

    def _home(self) -> None:
        self._visitor.press(*["Escape"] * 5, self._chance.choice("123456789"))

    def _resize(self) -> None:
        width, height = self._chance.choice(_SIZES)
        self._page.set_viewport_size({"width": width, "height": height})

    def _reload(self) -> None:
        self._visitor.reload()


def main(events: int = 10_000, seed: int = 0) -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(Path(folder))
        with serving(folder) as server, chromium(playwright) as browser:
            # Software OpenGL would spend most of the time on animation. Settings can turn it on.
            context = browser.new_context(
                viewport={"width": 360, "height": 640}, has_touch=True, reduced_motion="reduce"
            )
            context.add_init_script(WITHOUT_JSPI * (seed % 2))
            visitor, began = Visitor(context), time.monotonic()
            # With a listener, no chooser really opens.
            visitor.page.on("filechooser", lambda chooser: None)
            visitor.page.on("popup", lambda licences: licences.close())
            visitor.open(server.address)
            monkey = Monkey(visitor, seed)
            monkey.run(events)
    print(f"{events:,} events in {time.monotonic() - began:.0f} s: no error, and no freeze")
    print(f"Pressed: {', '.join(sorted(monkey.pressed))}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
