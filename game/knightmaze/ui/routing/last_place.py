"""For a host with no address bar: a game that was killed opens again where it stood."""

from contextlib import suppress

from knightmaze.ui.app import App
from knightmaze.ui.routing.address import Address

_SETTING = "trail"


class LastPlace:
    def __init__(self, app: App) -> None:
        self._app = app
        self._noted: list[Address] = []
        self._is_returning = False

    def go_back(self) -> None:
        if trail := self._app.store.settings().get(_SETTING):
            # If that very place is what kills the game, the next launch is at the menu.
            self.forget()
            self._is_returning = True
            with suppress(TypeError, AttributeError):
                self._app.go.follow_trail([*map(Address.parse, trail)])

    def note(self, *, is_after_input: bool) -> None:
        self._is_returning &= not is_after_input
        if not self._is_returning and (trail := self._app.trail) not in (None, self._noted):
            self._noted = trail or []
            self._app.store.set_setting(_SETTING, [*map(str, self._noted)])

    def forget(self) -> None:
        if self._app.store.settings().get(_SETTING):
            self._app.store.set_setting(_SETTING, [])
