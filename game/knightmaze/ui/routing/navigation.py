"""The scene at the end of each route. Each is loaded on first use, so a launch loads few."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from knightmaze.core.level import Level
from knightmaze.core.recipe import Recipe
from knightmaze.core.work import Pulse
from knightmaze.language import marked
from knightmaze.play.store import Saved
from knightmaze.ui.app import App
from knightmaze.ui.routing.address import Address
from knightmaze.ui.routing.routes import Routes
from knightmaze.ui.widgets.control import Action, Tool
from knightmaze.ui.widgets.text_field import TextField

if TYPE_CHECKING:
    from knightmaze.campaign.journey import Stop
    from knightmaze.lessons.model import Setup

T = TypeVar("T")


class Navigation(Routes):
    def __init__(self, app: App) -> None:
        self._app = app

    def levels(self) -> None:
        from knightmaze.ui.scenes.journey.map import Map

        self._app.open(Map(self._app))

    def stop(self, stop: "Stop") -> None:
        from knightmaze.ui.scenes.journey.stop import StopPage

        self._app.open(StopPage(self._app, stop))

    def ending(self, stop: "Stop") -> None:
        from knightmaze.ui.scenes.journey.ending import Ending

        self._app.drop(lambda scene: scene.needs_game)
        self._app.open(Ending(self._app, stop))

    def my_levels(self) -> None:
        from knightmaze.ui.scenes.editing.my_levels import MyLevels

        self._app.open(MyLevels(self._app))

    def unfinished(self) -> None:
        from knightmaze.ui.scenes.progress.unfinished import Unfinished

        self._app.open(Unfinished(self._app))

    def new_level(self, like: Level | type[Recipe] | None = None) -> None:
        from knightmaze.ui.scenes.new_level import NewLevel

        self._app.open(NewLevel(self._app, like))

    def daily(self, date: str = "") -> None:
        from knightmaze.ui.scenes.progress.daily import Daily

        self._app.open(Daily(self._app, date))

    def record(self) -> None:
        from knightmaze.ui.scenes.progress.record import RecordPage

        self._app.open(RecordPage(self._app))

    def gallery(self, wall: str = "") -> None:
        from knightmaze.ui.scenes.progress.gallery import Gallery

        self._app.open(Gallery(self._app, wall))

    def settings(self) -> None:
        from knightmaze.ui.scenes.settings import SettingsPage

        self._app.open(SettingsPage(self._app))

    def lessons(self) -> None:
        from knightmaze.ui.scenes.watching.lessons import Lessons

        self._app.open(Lessons(self._app))

    def watch(self, name: str, setup: "Setup") -> None:
        from knightmaze.ui.scenes.watching.watch import open_view

        open_view(self._app, name, setup)

    def drill(self, mode: str) -> None:
        self.open_address(Address.screen("practise", mode))

    def replay(
        self, level: Level, path: Sequence[int], title: str, step: int | None = None
    ) -> None:
        from knightmaze.ui.scenes.game.replay import open_replay

        open_replay(self._app, level, tuple(path), title, step)

    def review(self, level: Level, verdict: str) -> None:
        if level.moves:
            self.replay(replace(level, moves=()), level.moves, marked("Review"))
        else:
            self.play(level, is_trial=True, judge=True)
        self._app.say(verdict)

    def edit(self, level: Level | None = None) -> None:
        from knightmaze.ui.scenes.editing.drafts import choose_blank, edit_copy

        edit_copy(self._app, level) if level else choose_blank(self._app)

    def resume(self, saved: Saved) -> None:
        from knightmaze.ui.scenes.game.starting import resume

        resume(self._app, saved)

    def play(self, level: Level, *, is_trial: bool = False, judge: bool = False) -> None:
        from knightmaze.ui.scenes.game.starting import play

        play(self._app, level, is_trial=is_trial, judge=judge)

    def lesson(self, level: Level) -> None:
        from knightmaze.ui.scenes.game.starting import lesson

        lesson(self._app, level)

    def export(self) -> None:
        from knightmaze.ui.scenes.progress.export import ExportDialog

        self._app.open(ExportDialog(self._app))

    def help(self) -> None:
        from knightmaze.ui.scenes.dialogs import toggle_help

        toggle_help(self._app)

    def enter_code(self, text: str = "", problem: str = "") -> None:
        from knightmaze.ui.scenes.enter_code import EnterCode

        self._app.open(EnterCode(self._app, text, problem))

    def notice(self, title: str, sentence: str, choices: Sequence[tuple[str, Action]] = ()) -> None:
        from knightmaze.ui.scenes.dialogs import Notice

        self._app.open(Notice(self._app, title, sentence, choices))

    def wait(
        self,
        label: str,
        work: Callable[[Pulse], T],
        done: Callable[[T], object],
        refused: Callable[[str], object],
    ) -> None:
        from knightmaze.ui.scenes.dialogs import WaitingDialog

        self._app.drop(lambda scene: isinstance(scene, WaitingDialog))
        self._app.push(WaitingDialog(self._app, label, work, done, refused))

    def tool_menu(self, tools: Sequence[Tool], title: str = "") -> None:
        from knightmaze.ui.scenes.dialogs import ToolMenu

        self._app.open(ToolMenu(self._app, tools, title))

    def quit(self) -> None:
        from knightmaze.ui.scenes.dialogs import ask_to_quit

        ask_to_quit(self._app)

    def open_file(self, path: Path, *more: Path) -> None:
        from knightmaze.ui.routing.opening import open_file

        open_file(self._app, path, *more)

    def open_address(self, address: Address) -> None:
        from knightmaze.ui.routing.revisit import open_address

        open_address(self._app, address)

    def follow_trail(self, trail: Sequence[Address]) -> None:
        from knightmaze.ui.routing.revisit import follow_trail

        follow_trail(self._app, trail)

    def paste(self, field: TextField | None = None) -> None:
        from knightmaze.ui.routing.opening import paste

        paste(self._app, field)
