"""Everywhere that a scene can go, by name. What is named is loaded on first use.

So no scene imports another, and the launch loads only the menu.
"""

from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from knightmaze.core.level import Level
from knightmaze.core.recipe import Recipe
from knightmaze.core.work import Pulse
from knightmaze.play.attempt import Attempt
from knightmaze.ui.stack import Stack
from knightmaze.ui.widgets.control import Action
from knightmaze.ui.widgets.text_field import TextField

if TYPE_CHECKING:
    from knightmaze.campaign.journey import Stop
    from knightmaze.core.hints import Idea
    from knightmaze.lessons.model import Setup


class Routes:
    def __init__(self, app: Stack) -> None:
        self._app = app

    def _call(self, name: str, *args: object, **kwargs: object) -> Any:
        """`name` is a class or function under ui/ that takes the app first."""
        module, _, attribute = name.rpartition(".")
        return getattr(import_module(f"{__package__}.{module}"), attribute)(
            self._app, *args, **kwargs
        )

    def _open(self, scene: str, *args: object) -> None:
        self._app.open(self._call(f"scenes.{scene}", *args))

    def menu(self) -> None:
        self._open("menu.Menu")

    def levels(self) -> None:
        self._open("journey.map.Map")

    def stop(self, stop: "Stop") -> None:
        self._open("journey.stop.StopPage", stop)

    def ending(self, stop: "Stop") -> None:
        self._call("scenes.journey.ending.show", stop)

    def my_levels(self) -> None:
        self._open("my_levels.MyLevels")

    def new_level(self, like: Level | type[Recipe] | None = None) -> None:
        self._open("new_level.NewLevel", like)

    def daily(self) -> None:
        self._open("daily.Daily")

    def record(self) -> None:
        self._open("record.Record")

    def gallery(self) -> None:
        self._open("gallery.Gallery")

    def exhibit(self, exhibit: object, framed: object) -> None:
        self._open("exhibit.ExhibitPage", exhibit, framed)

    def settings(self) -> None:
        self._open("settings.SettingsPage")

    def carry(self) -> None:
        self._open("carry.Carry")

    def lessons(self) -> None:
        self._open("lessons.Lessons")

    def watch(self, name: str, setup: "Setup") -> None:
        self._call("scenes.watch.open_view", name, setup)

    def help(self) -> None:
        self._call("scenes.help.toggle")

    def quit(self) -> None:
        """As the player asks to: it warns first if progress could not be saved."""
        self._call("scenes.quitting.ask")

    def notice(self, title: str, sentence: str, choices: Sequence[tuple[str, Action]] = ()) -> None:
        self._open("notice.Notice", title, sentence, choices)

    def tool_menu(self, tools: Sequence[object], title: str = "") -> None:
        """`tools` are `Tool`s. Without a title, Settings and Help are added."""
        self._open("tool_menu.ToolMenu", tools, title)

    def wait(self, label: str, *job: Callable[..., object]) -> None:
        self._call("scenes.waiting.wait", label, *job)

    def enter_code(self, text: str = "", problem: str = "") -> None:
        self._open("enter_code.EnterCode", text, problem)

    def edit(self, level: Level | None = None, file: Path | None = None) -> None:
        self._call("scenes.drafts.edit", level, file)

    def replay(self, level: Level, path: Sequence[int], title: str, step: int = 0) -> None:
        self._open("replay.Replay", level, tuple(path), title, step)

    def share(self, game: object) -> None:
        """`game` is a `Game`, which itself stands on the app."""
        self._open("share.Share", game)

    def win(self, view: object) -> None:
        """`view` is the finished game's `BoardView`."""
        self._open("win.Win", view)

    def play(self, level: Level, *, is_trial: bool = False, judge: bool = False) -> None:
        """Go on with the saved attempt at this level, or begin one."""
        self._call("scenes.starting.play", level, is_trial=is_trial, judge=judge)

    def lesson(self, level: Level) -> None:
        """Play a level that teaches an idea, and then come back to the game beneath."""
        self._call("scenes.starting.lesson", level)

    def climb(self) -> None:
        self._call("scenes.training.drill", "climb")

    def rush(self) -> None:
        self._call("scenes.training.drill", "rush")

    def mistakes(self) -> None:
        self._call("scenes.training.drill", "mistakes")

    def practise(self, idea: "Idea") -> None:
        """A fresh puzzle that turns on it."""
        self._call("scenes.training.practise", idea)

    def resume(self, load: Callable[[Pulse], Attempt], *, is_trial: bool = False) -> None:
        self._call("scenes.starting.resume", load, is_trial=is_trial)

    def paste(self, field: TextField | None = None) -> None:
        """A code opens from anywhere. Any other line goes into the field that has the focus."""
        self._call("opening.paste", field)

    def open_text(self, text: str) -> None:
        self._call("opening.open_text", text)

    def open_link(self, text: str) -> None:
        self._call("scenes.starting.open_link", text)

    def open_file(self, *paths: Path) -> None:
        self._call("opening.open_file", *paths)

    def check(self, paths: Sequence[str], folder: Path) -> None:
        """A class's answers. They are named from `folder`."""
        self._call("scenes.checked.show", paths, folder)
