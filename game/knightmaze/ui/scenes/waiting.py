"""Stands over a scene while the player waits for work, and shows itself only if that is slow."""

from collections.abc import Callable
from functools import partial
from typing import Any

from knightmaze.core.work import Pulse
from knightmaze.language import tr
from knightmaze.ui.app import App
from knightmaze.ui.input.keys import Command
from knightmaze.ui.scene import Scene
from knightmaze.ui.widgets.frames import dialog
from knightmaze.ui.widgets.kit import Kit


class WaitingDialog(Scene):
    is_dialog = is_waiting = True

    def __init__(
        self,
        app: App,
        label: str,
        work: Callable[[Pulse], Any],
        done: Callable[[Any], object],
        refused: Callable[[str], object],
    ) -> None:
        super().__init__(app)
        self._label = label
        self._job = app.meanwhile(work, partial(self._end, done), partial(self._end, refused))

    def _end(self, then: Callable[[Any], object], outcome: Any) -> None:
        self.app.drop(lambda scene: scene is self)
        then(outcome)

    def draw(self, kit: Kit) -> None:
        kit.bind(Command.BACK, self.app.back)
        if self._job.slow:
            kit.progress(
                dialog(kit, self._label, 420, 30, self.app.back, tr("Cancel")).rest, self._job
            )

    def close(self) -> None:
        self._job.cancel()
