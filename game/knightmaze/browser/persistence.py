"""A browser may clear a site's storage. It is asked not to; if it declines, the player is told."""

from collections.abc import Callable
from functools import partial

from knightmaze.browser.keeping import Keeper
from knightmaze.language import tr
from knightmaze.ui.app import App
from knightmaze.ui.exports import export_progress

_TOLD = "told_to_keep_a_copy"
_FINISHES_WORTH_KEEPING = 3
_PAUSES = {"map", "daily", "mine"}


class Persistence:
    def __init__(self, app: App, keeper: Keeper, ask: Callable[[], object]) -> None:
        """`answer` follows `ask`."""
        self._app, self._keeper, self._ask = app, keeper, ask
        self._has_asked = self._is_declined = False

    def answer(self, is_granted: bool) -> None:
        self._is_declined = not is_granted and _TOLD not in self._app.store.settings()

    def follow(self) -> bool:
        """Call it whenever the game may have moved. Returns whether it has opened a dialog."""
        if self._keeper.take_gain() and not self._has_asked and self._has_something_to_lose():
            self._has_asked = True
            self._ask()
        if self._is_declined and self._is_pausing():
            self._is_declined = False
            self._tell()
            return True
        return False

    def _has_something_to_lose(self) -> bool:
        return self._keeper.has_levels or self._app.store.has_finished(_FINISHES_WORTH_KEEPING)

    def _is_pausing(self) -> bool:
        """Nobody is stopped in the middle of a game."""
        app, address = self._app, self._app.scene.address
        if app.scene.is_dialog or app.scene.is_waiting or not address:
            return len(app.scenes) == 1
        return "won" in address.fields or bool(_PAUSES & {*address.names[:1]})

    def _tell(self) -> None:
        app = self._app
        sentence = tr(
            "This browser may clear your progress, as Safari does after a week away.\n"
            "A saved copy brings it back. Settings can save a newer one, or import it."
        )
        save = tr("Save a copy"), partial(export_progress, app)
        app.go.notice(tr("Keep your progress"), sentence, [save])
        app.store.set_setting(_TOLD, True)
