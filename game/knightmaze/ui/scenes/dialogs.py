"""The dialogs that any scene can open: a notice, a wait, a menu of tools, a warning on quitting."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.work import Pulse
from knightmaze.language import tr
from knightmaze.picture.icons import Icon
from knightmaze.play import codes
from knightmaze.play.store import Store
from knightmaze.ui import theme
from knightmaze.ui.app import App, Scene
from knightmaze.ui.input.keys import TOOLS, Command
from knightmaze.ui.widgets.buttons import Look, Tool
from knightmaze.ui.widgets.control import Action
from knightmaze.ui.widgets.frames import dialog, help_tool, sheet
from knightmaze.ui.widgets.kit import Kit
from knightmaze.ui.widgets.rows import draw_explained


class Notice(Scene):
    is_dialog = True

    def __init__(
        self, app: App, title: str, sentence: str, choices: Sequence[tuple[str, Action]] = ()
    ) -> None:
        super().__init__(app)
        self._title, self._sentence, self._choices = title, sentence, choices

    def draw(self, kit: Kit) -> None:
        kit.bind(Command.PICK, self.app.back)
        with sheet(kit, self.scroll, self._title, 480, self.app.back) as space:
            for paragraph in self._sentence.split("\n"):
                space.top(kit.canvas.paragraph(space.rest, paragraph), 12)
            for index, (label, action) in enumerate(self._choices):
                command = (Command.PICK, *TOOLS[1:], None)[min(index, len(TOOLS))]
                look: Look = "plain" if index else "primary"
                choose = partial(self._choose, action)
                kit.button(space.top(theme.TOUCH, 8), label, choose, command, look)

    def _choose(self, action: Action) -> None:
        self.app.back()
        action()


class WaitingDialog(Scene):
    """Stands over a scene while the player waits, and shows itself only if the work is slow."""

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


class ToolMenu(Scene):
    """What a screen can do besides the few things that it has buttons for. Keys work here too."""

    is_dialog = True

    def __init__(self, app: App, tools: Sequence[Tool], title: str) -> None:
        super().__init__(app)
        settings = Tool("settings", tr("Settings"), app.go.settings, icon=Icon.GEAR)
        usual = [] if title else [settings, help_tool(app.go.help)]
        names, self._title = {tool.name for tool in tools}, title
        self._tools = [
            tool._replace(action=tool.action and partial(self._choose, tool.action))
            for tool in (*tools, *(each for each in usual if each.name not in names))
        ]

    def _choose(self, action: Action) -> None:
        self.app.back()
        # The arrows go back to steering the board.
        self.app.scene.focus = None
        action()

    def draw(self, kit: Kit) -> None:
        plain = [tool for tool in self._tools if not tool.about]
        with sheet(kit, self.scroll, self._title or tr("Menu"), 460, self.app.back) as space:
            space.top(3, 0)
            for tool in self._tools:
                if tool.about:
                    lines = len(kit.canvas.lines_of(tool.about, theme.SMALL, space.rest.width - 90))
                    draw_explained(kit, space.top(max(34 + 15 * lines, 56), 8), tool)
            for rect, tool in zip(space.grid(len(plain), 2, theme.TOUCH, 8), plain, strict=True):
                kit.tool(rect, tool, "quiet")


_LONGEST_CODE_SHOWN = 150


def ask(app: App) -> None:
    for scene in app.scenes:
        scene.save()
    if app.store.has_unsaved():
        app.work(tr("Saving"), partial(_position_code, app.store), partial(_warn, app))
    else:
        app.host.screen.quit()


def _position_code(store: Store, pulse: Pulse) -> str:
    """Of the game that was played last, if it is unfinished."""
    with suppress(KnightmazeError):
        if saved := store.latest():
            attempt = saved.load(pulse)
            return codes.encode(replace(attempt.level, moves=(*attempt.position.log,), run=None))
    return ""


def _warn(app: App, code: str) -> None:
    sentences = [tr("If you quit now, you lose what you have played since saving failed.")]
    choices: list[tuple[str, Action]] = [(tr("Keep playing"), lambda: None)]
    if code:
        sentences.append(tr("This position's code opens it again. Paste it somewhere safe first."))
        sentences += [code] * (len(code) <= _LONGEST_CODE_SHOWN)
        choices.insert(
            0, (tr("Copy the position's code"), partial(app.copy, code, tr("Code copied.")))
        )
    choices.append((tr("Quit anyway"), app.host.screen.quit))
    app.go.notice(tr("Your progress is not saved"), "\n".join(sentences), choices)
