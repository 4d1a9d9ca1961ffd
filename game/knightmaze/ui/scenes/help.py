"""How the scene beneath works, and the keys as they are set now."""

from knightmaze.language import marked, tr
from knightmaze.picture.palette import Ink
from knightmaze.ui import theme
from knightmaze.ui.app import App
from knightmaze.ui.draw.rect import Space
from knightmaze.ui.keys import DIRECTIONS, Command
from knightmaze.ui.scene import Scene
from knightmaze.ui.widgets.frames import dialog
from knightmaze.ui.widgets.kit import Kit

_EVERYWHERE = Command.PASTE, Command.NEXT_CONTROL, Command.MUTE, Command.FULL_SCREEN, Command.BACK
_GAMEPAD = marked(
    "Gamepad: A picks, B goes back, X hints, Y coaches, the shoulders undo and redo, and Start "
    "reaches the buttons."
)


def toggle(app: App) -> None:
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
        self._text, self._commands = tr(beneath.help_text), (*beneath.help_keys, *_EVERYWHERE)

    def draw(self, kit: Kit) -> None:
        canvas, keymap = kit.canvas, kit.keymap
        space = dialog(kit, tr("Help"), 740, 450, self.app.back)
        kit.bind(Command.PICK, self.app.back)
        table = space.right(290, 26)
        canvas.box(table, Ink.BACKGROUND)
        letters = "".join(
            next((key for key in keymap.keys(Command[name]) if len(key) == 1), "")
            for name in ("UP", "LEFT", "DOWN", "RIGHT")
        )
        rows = [
            (
                tr("Move"),
                tr("Arrows, {keys}", keys=letters)
                if len(letters) == len(DIRECTIONS)
                else tr("Arrows"),
            )
        ]
        rows += [
            (tr(command.label), ", ".join(keymap.keys(command)[:2])) for command in self._commands
        ]
        for rect, (label, keys) in zip(table.inset(14, 8).rows(len(rows), 0), rows, strict=True):
            row = Space(rect)
            box = row.right(min(canvas.width_of(keys, theme.KEY), 130))
            canvas.text(box, keys, theme.KEY, Ink.ACCENT_TEXT, "right")
            canvas.text(row.rest, label, theme.LABEL)
        canvas.paragraph(space.bottom(34), tr(_GAMEPAD), theme.SMALL, Ink.MUTED)
        for paragraph in self._text.split("\n"):
            space.top(canvas.paragraph(space.rest, paragraph), 12)
