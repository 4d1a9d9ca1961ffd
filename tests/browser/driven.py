"""A browser that Playwright cannot drive, through WebDriver: Debian's WebKit, or Firefox."""

import base64
import json
import os
import shutil
import signal
import socket
import subprocess
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path

from tests.browser.visitor import PATIENCE_MS, wait_until

_KEYS = {"Left": "\ue012", "Up": "\ue013", "Right": "\ue014", "Down": "\ue015"}


def _webkit(port):
    # Each system keeps it in a folder of its own.
    places = "lib/*/webkit*/MiniBrowser", "libexec/webkit*/MiniBrowser", "lib/webkit*/MiniBrowser"
    program = next((each for place in places for each in Path("/usr").glob(place)), None)
    assert program, "These tests need WebKitGTK's MiniBrowser."
    options = {"binary": str(program), "args": ["--automation"]}
    command = "WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"
    return command, {"webkitgtk:browserOptions": options}


def _firefox(port):
    program = shutil.which("firefox") or shutil.which("firefox-esr")
    assert program, "This needs Firefox on the PATH."
    options = {"binary": program, "prefs": {"webgl.force-enabled": True}}
    command = "geckodriver", f"--port={port}", "--websocket-port=0"
    return command, {"moz:firefoxOptions": options}


BROWSERS = {"webkit": _webkit, "firefox": _firefox}


@contextmanager
def driving(name, folder):
    """It keeps its files, and its log, in that folder."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command, wanted = BROWSERS[name](port)
    assert shutil.which(command[0]), f"These tests need {command[0]} on the PATH."
    homes = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), folder)
    # This asks for reduced motion: software OpenGL would spend most of the time on animation.
    for toolkit in ("gtk-3.0", "gtk-4.0"):
        (folder / toolkit).mkdir()
        (folder / toolkit / "settings.ini").write_text("[Settings]\ngtk-enable-animations=0\n")
    with (folder / "driver.log").open("wb") as log:
        driver = subprocess.Popen(
            command, env=os.environ | homes, stdout=log, stderr=log, start_new_session=True
        )
    try:
        yield Driven(port, wanted)
    finally:
        os.killpg(driver.pid, signal.SIGKILL)
        driver.wait()


class Driven:
    def __init__(self, port, wanted):
        self._port, self._session = port, ""
        wait_until(self._is_listening)
        made = self._ask("POST", "/session", capabilities={"alwaysMatch": wanted})
        self._name = made["capabilities"]["browserName"]
        self._session = f"/session/{made['sessionId']}"
        self._ask("POST", "/timeouts", script=PATIENCE_MS)

    def _is_listening(self):
        with suppress(ConnectionError):
            return self._ask("GET", "/status")["ready"]
        return False

    def _ask(self, verb, path, **fields):
        with closing(HTTPConnection("127.0.0.1", self._port, PATIENCE_MS / 1000)) as connection:
            body = json.dumps(fields) if verb == "POST" else None
            headers = {"Content-Type": "application/json"}
            connection.request(verb, self._session + path, body, headers)
            response = connection.getresponse()
            value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    def evaluate(self, expression):
        return self._ask("POST", "/execute/sync", script=f"return ({expression})", args=[])

    def open(self, address):
        self._ask("POST", "/url", url=address)

    def reload(self):
        if self._name != "firefox":
            self._ask("POST", "/refresh")
            return
        # Its driver forces a reload, which passes by the offline copy.
        address = self.evaluate("location.href")
        self.open("about:blank")
        self.open(address)

    def resize(self, width, height):
        self._ask("POST", "/window/rect", width=width, height=height)

    def screenshot(self):
        return base64.b64decode(self._ask("GET", "/screenshot"))

    def text(self, name):
        """Of the element with this id. A game that has stopped fails the test at once."""
        text, trouble, cause = self.evaluate(
            f"['{name}', 'trouble', 'cause'].map((id) => document.getElementById(id).textContent)"
        )
        assert not cause, f"{trouble} {cause}"
        return text

    def hears(self, words):
        wait_until(lambda: words in self.text("status"))

    def reads(self, words):
        wait_until(lambda: words in self.text("lines"))

    def look(self):
        wait_until(lambda: not self.evaluate("!!document.querySelector('.behind')"))

    def box(self, name):
        found = f"document.querySelector('#controls > [data-name=\"{name}\"]')"
        return wait_until(lambda: self.evaluate(f"{found}?.getBoundingClientRect().toJSON()"))

    def click(self, name):
        self.box(name)
        self.look()
        box = self.box(name)
        x, y = round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)
        presses = ({"type": each, "button": 0} for each in ("pointerDown", "pointerUp"))
        self._act("pointer", {"type": "pointerMove", "x": x, "y": y}, *presses)

    def press(self, key):
        self._act("key", *({"type": t, "value": _KEYS.get(key, key)} for t in ("keyDown", "keyUp")))

    def _act(self, device, *actions):
        self._ask("POST", "/actions", actions=[{"type": device, "id": device, "actions": actions}])
