"""A visitor to the built site in real Chromium, who knows the game only by its page."""

import shutil
import threading
from contextlib import contextmanager, suppress
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Playwright, expect

from scripts.website import SITE
from scripts.website.server import Handler, server

PATIENCE_MS = 120_000
DESKTOP = {"viewport": {"width": 960, "height": 600}}
PHONE = {
    "viewport": {"width": 390, "height": 760},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}
WITHOUT_JSPI = "delete WebAssembly.Suspending; delete WebAssembly.promising;"
_FLAGS = "--disable-quic", "--enable-unsafe-swiftshader"
_STORED = """async () => {
  const done = (request) => new Promise((go) => (request.onsuccess = () => go(request.result)));
  const database = await done(indexedDB.open((await indexedDB.databases())[0].name));
  const record = await done(database.transaction("progress").objectStore("progress").get(0));
  database.close();
  return [...(record?.content ?? [])];
}"""

_STORE = """async (bytes) => {
  const opening = indexedDB.open(`knightmaze ${location.pathname.replace(/[^/]*$/, "")}`, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("progress");
  await new Promise((go) => (opening.onsuccess = go));
  const transaction = opening.result.transaction("progress", "readwrite");
  transaction.objectStore("progress").put({revision: "x", content: new Uint8Array(bytes)}, 0);
  await new Promise((go) => (transaction.oncomplete = go));
  opening.result.close();
}"""

expect.set_options(timeout=PATIENCE_MS)


def chromium(playwright: Playwright) -> Browser:
    names = "chromium", "chromium-browser", "google-chrome"
    program = next(filter(None, map(shutil.which, names)), None)
    assert program, "These tests need Chromium on the PATH."
    return playwright.chromium.launch(executable_path=program, args=_FLAGS)


@contextmanager
def serving(folder):
    """Its `sent` lists the files whose contents it has sent."""
    sent = []

    class Counting(Handler):
        def copyfile(self, source, output):
            sent.append(Path(source.name))
            with suppress(ConnectionError):
                super().copyfile(source, output)

    with server(folder, handler=Counting) as running:
        running.sent = sent
        threading.Thread(target=running.serve_forever, daemon=True).start()
        running.address = f"http://localhost:{running.server_port}/"
        yield running
        running.shutdown()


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

    def store(self, content):
        """Put a record in the browser's storage, as another release would have."""
        self.page.evaluate(_STORE, [*content])

    def wait_to_be_kept_offline(self):
        self.page.wait_for_function("navigator.serviceWorker.controller")

    def stored(self):
        """The record in the browser's storage."""
        return bytes(self.page.evaluate(_STORED))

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
