"""The dialogs that any scene can open: a notice, a wait, a menu, help, a warning on quitting."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.work import Pulse
from knightmaze.language import marked, tr
from knightmaze.language.phrases import listed
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Ink
from knightmaze.play import codes
from knightmaze.play.store import Store
from knightmaze.ui import theme
from knightmaze.ui.app import App, Scene
from knightmaze.ui.draw.rect import Space
from knightmaze.ui.input.keys import DIRECTIONS, TOOLS, Command
from knightmaze.ui.widgets.buttons import Look
from knightmaze.ui.widgets.control import Action, Tool
from knightmaze.ui.widgets.frames import dialog, help_tool, sheet
from knightmaze.ui.widgets.kit import Kit

_EVERYWHERE = Command.PASTE, Command.NEXT_CONTROL, Command.MUTE, Command.FULL_SCREEN, Command.BACK
_GAMEPAD = marked(
    "Gamepad: A picks, B goes back, X hints, Y coaches, the shoulders undo and redo, and Start "
    "reaches the buttons."
)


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
        self._label, self._work = label, self.slot()
        self._work.start(work, partial(self._end, done), partial(self._end, refused))

    def _end(self, then: Callable[[Any], object], outcome: Any) -> None:
        self.app.drop(lambda scene: scene is self)
        then(outcome)

    def draw(self, kit: Kit) -> None:
        kit.bind(Command.BACK, self.app.back)
        if job := self._work.slow:
            kit.progress(dialog(kit, self._label, 420, 30, self.app.back, tr("Cancel")).rest, job)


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
                    kit.explained(space.top(max(34 + 15 * lines, 56), 8), tool)
            for rect, tool in zip(space.grid(len(plain), 2, theme.TOUCH, 8), plain, strict=True):
                kit.tool(rect, tool, "quiet")


_LONGEST_CODE_SHOWN = 150


def ask_to_quit(app: App) -> None:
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


def toggle_help(app: App) -> None:
    if isinstance(app.scene, Help):
        app.back()
    else:
        app.drop(lambda scene: isinstance(scene, Help))
        app.push(Help(app))


class Help(Scene):
    is_dialog = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        beneath = app.backdrop
        self._text = "\n".join(map(tr, filter(None, (beneath.help_text, beneath.more_help))))
        self._commands = *beneath.help_keys, *_EVERYWHERE

    def draw(self, kit: Kit) -> None:
        kit.bind(Command.PICK, self.app.back)
        with sheet(kit, self.scroll, tr("Help"), 760, self.app.back) as space:
            table = space if kit.is_tall else Space(space.right(300, 26))
            for paragraph in self._text.split("\n"):
                space.top(kit.canvas.paragraph(space.rest, paragraph), 12)
            space.top(kit.canvas.paragraph(space.rest, tr(_GAMEPAD), theme.SMALL, Ink.MUTED), 12)
            self._draw_keys(kit, table)
            space.level_with(table)

    def _draw_keys(self, kit: Kit, space: Space) -> None:
        canvas, keymap = kit.canvas, kit.keymap
        letters = "".join(
            next((key for key in keymap.keys(Command[name]) if len(key) == 1), "")
            for name in ("UP", "LEFT", "DOWN", "RIGHT")
        )
        has_letters = len(letters) == len(DIRECTIONS)
        rows = [(tr("Move"), tr("Arrows, {keys}", keys=letters) if has_letters else tr("Arrows"))]
        rows += [(tr(each.label), listed(keymap.keys(each)[:2])) for each in self._commands]
        table = space.top(len(rows) * 25 + 16, 0)
        canvas.box(table, Ink.BACKGROUND)
        for rect, (label, keys) in zip(table.inset(14, 8).rows(len(rows), 0), rows, strict=True):
            row = Space(rect)
            box = row.right(min(canvas.width_of(keys, theme.KEY), 130))
            canvas.text(box, keys, theme.KEY, Ink.ACCENT_TEXT, "right")
            canvas.label(row.rest, label, theme.LABEL)
