"""The browser's history, kept in step with the game's trail of addresses.

Each place that the player goes to is an entry. An entry holds its whole trail, so a reload, Back
and Forward only have to follow that. It also holds a key for each entry before it, so that the
game's own Back can go back through the history, which leaves Forward to work.
"""

import time
import zlib
from collections.abc import Callable, Sequence
from typing import Any

from knightmaze.ui.app import App
from knightmaze.ui.routing.address import DIALOG, Address

_LONGEST_SHOWN = 8000
_MOST_PAST = 20
"""Browsers keep about fifty entries, and ignore an order to go further back."""
_SECONDS_BETWEEN_CHANGES = 0.25
"""Safari refuses more than a hundred changes in ten seconds."""


def _key(trail: Sequence[Address]) -> int:
    return zlib.crc32(" ".join(each.head for each in trail).encode(errors="replace"))


class BrowserHistory:
    def __init__(self, app: App, order: Callable[..., object]) -> None:
        """`order` gets "push" or "replace" with an entry and its text, or "go" with a distance."""
        self._app, self._order = app, order
        self._trail: list[Address] = []
        """Of the present entry."""
        self._past: list[int] = []
        self._is_arriving = False
        """Whether the game has yet to say what became of the address that it was sent to."""
        self._going_to: int | None = None
        self._changed_at = 0.0
        self.may_push = False
        """Whether the player has pressed anything since the browser last moved. Chrome's Back
        leaves a site that adds an entry without that, so the present entry is rewritten instead."""
        self.is_behind = False
        """Whether a change is waiting for its turn."""

    def begin(self, entry: Any, text: str) -> None:
        """Where the page was loaded. Back from a link leads to the menu before it leaves."""
        if not _is_ours(entry):
            self._order("replace", {"trail": [], "past": []}, "")
            if not text:
                return
            self._order("push", None, text)
        self.arrive(entry, text)

    def arrive(self, entry: Any, text: str) -> None:
        """The browser has moved to this entry. A link that was followed has none of ours."""
        going_to, self._going_to = self._going_to, None
        self.may_push = False
        if not _is_ours(entry):
            address = Address.parse(text).public()
            self._past, self._trail = self._with_present(), [*self._trail, address]
            self._is_arriving = True
            self._app.go.open_address(address) if text else self._app.go.follow_trail([])
            return
        self._past, self._trail = entry["past"], [*map(Address.parse, entry["trail"])]
        if _key(self._trail) != going_to:
            self._is_arriving = True
            self._app.go.follow_trail(self._trail)

    def follow(self) -> None:
        """Call it whenever the game may have moved."""
        trail, self.is_behind = self._app.trail, False
        if trail is None or self._going_to is not None:
            return
        key, is_arriving, self._is_arriving = _key(trail), self._is_arriving, False
        if key == _key(self._trail):
            if is_arriving or trail != self._trail:
                is_soon = time.monotonic() < self._changed_at + _SECONDS_BETWEEN_CHANGES
                self.is_behind = is_soon and not is_arriving
                if not self.is_behind:
                    self._write("replace", trail)
        elif self._past[-1:] == [key] or (key in self._past and len(trail) < len(self._trail)):
            self._going_to = key
            self._order("go", -1 - self._past[::-1].index(key))
        elif is_arriving or not self.may_push or (self._trail and self._trail[-1].head == DIALOG):
            self._write("replace", trail)
        else:
            self._past = self._with_present()
            self._write("push", trail)

    def _with_present(self) -> list[int]:
        return [*self._past, _key(self._trail)][-_MOST_PAST:]

    def _write(self, verb: str, trail: list[Address]) -> None:
        self._trail, self._changed_at = trail, time.monotonic()
        shown = next((str(each.public()) for each in trail[::-1] if each.head != DIALOG), "")
        entry = {"trail": [*map(str, trail)], "past": self._past}
        self._order(verb, entry, shown if len(shown) < _LONGEST_SHOWN else "")


def _is_ours(entry: Any) -> bool:
    return isinstance(entry, dict) and "trail" in entry
