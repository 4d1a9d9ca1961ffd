"""Everywhere that a scene can go. `ui/routing/navigation.py` knows the scenes, so no scene need."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, TypeVar

from knightmaze.core.level import Level
from knightmaze.core.recipe import Recipe
from knightmaze.core.work import Pulse
from knightmaze.play.store import Saved
from knightmaze.ui.routing.address import Address
from knightmaze.ui.widgets.control import Action, Tool
from knightmaze.ui.widgets.text_field import TextField

if TYPE_CHECKING:
    from knightmaze.campaign.journey import Stop
    from knightmaze.lessons.model import Setup

T = TypeVar("T")


class Routes(Protocol):
    # Pages.
    def levels(self) -> None: ...
    def stop(self, stop: "Stop") -> None: ...
    def ending(self, stop: "Stop") -> None: ...
    def my_levels(self) -> None: ...
    def unfinished(self) -> None: ...
    def new_level(self, like: Level | type[Recipe] | None = None) -> None: ...
    def daily(self, date: str = "") -> None: ...
    def record(self) -> None: ...
    def gallery(self, wall: str = "") -> None: ...
    def settings(self) -> None: ...
    def lessons(self) -> None: ...
    def watch(self, name: str, setup: "Setup") -> None: ...
    def drill(self, mode: str) -> None: ...
    def replay(
        self, level: Level, path: Sequence[int], title: str, step: int | None = None
    ) -> None: ...

    def edit(self, level: Level | None = None) -> None:
        """A copy of the level, or else a blank of the player's choice."""

    # Games.
    def resume(self, saved: Saved) -> None: ...

    def play(self, level: Level, *, is_trial: bool = False, judge: bool = False) -> None:
        """Go on with the saved attempt at this level, or begin one."""

    def review(self, level: Level, verdict: str) -> None:
        """Replay the moves of somebody's answer, or show its puzzle if it has none."""

    def lesson(self, level: Level) -> None:
        """Play a level that teaches an idea, and then come back to the game beneath."""

    # Dialogs.
    def export(self) -> None: ...
    def help(self) -> None: ...
    def enter_code(self, text: str = "", problem: str = "") -> None: ...

    def notice(
        self, title: str, sentence: str, choices: Sequence[tuple[str, Action]] = ()
    ) -> None: ...

    def wait(
        self,
        label: str,
        work: Callable[[Pulse], T],
        done: Callable[[T], object],
        refused: Callable[[str], object],
    ) -> None: ...

    def tool_menu(self, tools: Sequence[Tool], title: str = "") -> None:
        """Without a title, Settings and Help are added."""

    def quit(self) -> None:
        """As the player asks to: it warns first if progress could not be saved."""

    # Whatever the player brings.
    def open_file(self, path: Path, *more: Path) -> None: ...
    def open_address(self, address: Address) -> None: ...

    def follow_trail(self, trail: Sequence[Address]) -> None:
        """Be where `App.trail` said. Scenes that are open on the way there stay as they are."""

    def paste(self, field: TextField | None = None) -> None:
        """A code opens from anywhere. Any other line goes into the field that has the focus."""
