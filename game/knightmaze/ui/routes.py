"""The ways from scene to scene. A scene is imported on first use, to keep the launch quick."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.recipe import Recipe
from knightmaze.core.work import Pulse
from knightmaze.play import codes
from knightmaze.play.attempt import Attempt
from knightmaze.ui.scene import Scene
from knightmaze.ui.widgets.text_field import TextField

if TYPE_CHECKING:
    from knightmaze.lessons.model import Setup
    from knightmaze.ui.app import App
    from knightmaze.ui.boards.game import Game

_OPENING = "Opening the level"
_USUAL_BOARDS = 5, 6, 7, 8


class Routes:
    def __init__(self, app: "App") -> None:
        self._app = app

    def open(self, scene: Scene) -> None:
        """Dialogs close, and so does an older scene of its class: the stack stays short."""
        self._app.drop(lambda other: other.is_dialog or type(other) is type(scene))
        self._app.push(scene)

    def menu(self) -> None:
        from knightmaze.ui.scenes.menu import Menu

        self.open(Menu(self._app))

    def levels(self) -> None:
        from knightmaze.ui.scenes.levels import Levels

        self.open(Levels(self._app))

    def new_level(self, like: Level | type[Recipe] | None = None) -> None:
        from knightmaze.ui.scenes.new_level import NewLevel

        self.open(NewLevel(self._app, like))

    def daily(self) -> None:
        from knightmaze.ui.scenes.daily import Daily

        self.open(Daily(self._app))

    def settings(self) -> None:
        from knightmaze.ui.scenes.settings import SettingsPage

        self.open(SettingsPage(self._app))

    def lessons(self) -> None:
        from knightmaze.ui.scenes.lessons import Lessons

        self.open(Lessons(self._app))

    def watch(self, name: str, setup: "Setup") -> None:
        from knightmaze.ui.scenes.watch import open_view

        open_view(self._app, name, setup)

    def help(self) -> None:
        from knightmaze.ui.scenes.help import Help

        if isinstance(self._app.scene, Help):
            self._app.back()
        else:
            beneath = next(scene for scene in reversed(self._app.scenes) if not scene.is_dialog)
            self._app.drop(lambda scene: isinstance(scene, Help))
            self._app.push(Help(self._app, beneath))

    def share(self, game: "Game") -> None:
        from knightmaze.ui.scenes.share import Share

        self.open(Share(game))

    def edit(self, level: Level | None = None, file: Path | None = None) -> None:
        from knightmaze.ui.scenes.drafts import choose_draft, open_editor

        if level:
            open_editor(self._app, level, file)
        else:
            choose_draft(self._app)

    def replay(self, level: Level, path: Sequence[int], title: str, step: int = 0) -> None:
        from knightmaze.ui.scenes.replay import Replay

        self.open(Replay(self._app, level, tuple(path), title, step))

    def play(self, level: Level, *, is_trial: bool = False, judge: bool = False) -> None:
        """Go on with the saved attempt at this level, or begin one."""

        def attempt(pulse: Pulse) -> Attempt:
            return (None if is_trial else self._app.store.resume(level, pulse)) or Attempt(level)

        self.resume(attempt, is_trial=is_trial, judge=judge)

    def resume(
        self, load: Callable[[Pulse], Attempt], *, is_trial: bool = False, judge: bool = False
    ) -> None:
        from knightmaze.ui.boards.game import Game
        from knightmaze.ui.boards.view import VIEWS
        from knightmaze.ui.scenes.play import Play

        def prepare(pulse: Pulse) -> tuple[Attempt, str]:
            attempt = load(pulse)
            return attempt, codes.encode(replace(attempt.level, run=None))

        def show(prepared: tuple[Attempt, str]) -> None:
            attempt, code = prepared
            level = attempt.level
            if attempt.position.won and tuple(attempt.position.log) == level.moves:
                self.replay(level, level.moves, VIEWS[level.puzzle.kind].when_valid, -1)
                return
            self._app.drop(lambda scene: scene.needs_game)
            play = Play(Game(self._app, attempt, code, is_trial=is_trial))
            self.open(play)
            play.greet(judge=judge)

        self._app.work(_OPENING, prepare, show)

    def paste(self, field: TextField | None = None) -> None:
        """A code opens from anywhere. Any other line goes into the field that has the focus."""
        text = self._app.desktop.pasted()
        if field and "\n" not in text.strip() and not codes.looks_like_code(text[:10_000]):
            field.type(text.strip())
        elif text.strip():
            self.open_text(text)
        else:
            self.enter_code("", "The clipboard holds no text.")

    def enter_code(self, text: str = "", problem: str = "") -> None:
        from knightmaze.ui.scenes.enter_code import EnterCode

        self.open(EnterCode(self._app, text, problem))

    def open_text(self, text: str) -> None:
        # A friend's position is a challenge; a student's list of moves asks for a verdict.
        self._read(lambda: text, text, judge=not codes.looks_like_code(text[:10_000]))

    def open_file(self, path: Path) -> None:
        from knightmaze.formats.read.intake import read_bytes

        self._read(lambda: read_bytes(path), str(path), judge=True)

    def _read(self, source: Callable[[], bytes | str], typed: str, *, judge: bool) -> None:
        from knightmaze.formats.read import examine
        from knightmaze.formats.read.reading import Hints, Reading
        from knightmaze.ui.scenes.notice import Notice

        play, refused = partial(self.play, judge=judge), partial(self.enter_code, typed)

        def on_board(size: Grid) -> None:
            self._app.work(
                _OPENING, lambda p: examine(source(), Hints(size=size), p).level, play, refused
            )

        def show(reading: Reading) -> None:
            level, smallest = reading.level, reading.level.puzzle.grid
            boards = [
                Grid(n, n) for n in _USUAL_BOARDS if n >= max(smallest.width, smallest.height)
            ]
            sizes = list(dict.fromkeys([smallest, *boards]))
            if not reading.is_size_guessed or len(level.moves) == smallest.count or not sizes[1:]:
                play(level)
                return
            sentence = (
                f"A list of squares does not show its board. {smallest} is the least it needs."
            )
            choices = [(str(size), partial(on_board, size)) for size in sizes]
            self.open(Notice(self._app, "Which board is it on?", sentence, choices))

        self._app.work(_OPENING, lambda pulse: examine(source(), pulse=pulse), show, refused)
