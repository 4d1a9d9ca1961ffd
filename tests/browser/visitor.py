"""A visitor to the built site in real Chromium, who knows the game only by its page."""

import shutil
import time

from playwright.sync_api import Browser, BrowserContext, Playwright, expect

from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.play import codes
from scripts.website import SITE
from tests.browser.stored import HAS_SNAPSHOT, STORED, progress_in

PATIENCE_MS = 120_000
DESKTOP = {"viewport": {"width": 960, "height": 600}}
PHONE = {
    "viewport": {"width": 390, "height": 760},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}
WITHOUT_JSPI = "delete WebAssembly.Suspending; delete WebAssembly.promising;"
TOUR = codes.encode(Level(Board(Grid(4, 3))))
_FLAGS = "--disable-quic", "--enable-unsafe-swiftshader"

expect.set_options(timeout=PATIENCE_MS)


def _program(*flags):
    names = "chromium", "chromium-browser", "google-chrome"
    program = next(filter(None, map(shutil.which, names)), None)
    assert program, "These tests need Chromium on the PATH."
    return {"executable_path": program, "args": [*_FLAGS, *flags]}


def chromium(playwright: Playwright, *flags: str) -> Browser:
    return playwright.chromium.launch(**_program(*flags))


def chromium_profile(playwright: Playwright, folder, **options) -> BrowserContext:
    """One that is kept on disk, as a player's is."""
    return playwright.chromium.launch_persistent_context(folder, **_program(), **options)


def wait_until(is_so):
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not (found := is_so()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return found


class Visitor:
    def __init__(self, context: BrowserContext) -> None:
        self.page, self.errors = context.new_page(), []
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._hear)
        self.status = self.page.get_by_role("status")
        self.lines = self.page.locator("#lines")

    def _hear(self, message):
        # A request that fails offline, or a rung bell, is no fault.
        if message.type == "error" and "Failed to load resource" not in message.text:
            self.errors.append(message.text)

    def open(self, address: str) -> None:
        self.page.goto(address)
        self.wait_for_the_game()

    def reload(self):
        self.page.reload()
        self.wait_for_the_game()

    def wait_for_the_game(self):
        self.page.wait_for_selector("#controls > *, .stopped", state="attached")
        assert not self.page.locator("#trouble").text_content(), self.errors

    def follow(self, code):
        """A link to the site, while the game is open."""
        self.page.goto(f"{self.page.url.partition('#')[0]}#{code}")

    def go(self, by):
        """Back or Forward."""
        self.look()
        self.page.evaluate(f"new Promise((go) => {{ onpopstate = () => go(); history.go({by}); }})")
        self.look()

    def look(self):
        """Wait, as a person does, until what has just appeared takes presses."""
        self.page.wait_for_function("!document.querySelector('.behind')")

    def tap(self, *names):
        for name in names:
            self.control(name).wait_for(state="attached")
            self.look()
            self.control(name).tap()

    def wait_to_be_kept_offline(self):
        self.page.wait_for_function("navigator.serviceWorker.controller")

    def wait_for_the_snapshot(self):
        wait_until(lambda: self.page.evaluate(HAS_SNAPSHOT))

    def stored(self):
        """The pieces in the browser's storage, in base 64."""
        return self.page.evaluate(STORED)

    def wait_until_stored(self, is_there):
        wait_until(lambda: is_there(progress_in(self.stored())))

    def faults_of_access(self):
        self.page.evaluate((SITE / "node_modules" / "axe-core" / "axe.min.js").read_text("utf-8"))
        found = self.page.evaluate("axe.run()")["violations"]
        return [(each["id"], each["nodes"][0]["html"]) for each in found]

    def download(self, control):
        self.look()
        with self.page.expect_download() as coming:
            self.control(control).click()
        return coming.value

    def hears(self, text):
        expect(self.status).to_contain_text(text)

    def reads(self, text):
        expect(self.lines).to_contain_text(text)

    def control(self, name):
        return self.page.locator(f'#controls > [data-name="{name}"]')

    def button(self, label):
        return self.page.get_by_role("button", name=label, exact=True)

    def square(self, cell):
        return self.control(f"square {cell}")

    def press(self, *keys):
        for key in keys:
            if key == "Enter":
                self.look()
            self.page.keyboard.press(key)

    def centre(self, element):
        box = element.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def touch(self, *moments):
        """Each moment is where the fingers are."""
        devtools = self.page.context.new_cdp_session(self.page)
        phases = ["touchStart", *["touchMove"] * (len(moments) - 1), "touchEnd"]
        for phase, fingers in zip(phases, [*moments, ()], strict=True):
            points = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(fingers)]
            devtools.send("Input.dispatchTouchEvent", {"type": phase, "touchPoints": points})
        devtools.detach()
