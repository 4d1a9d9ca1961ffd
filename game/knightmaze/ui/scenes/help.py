"""How the scene beneath works, and the keys as they are set now."""

from knightmaze.language import marked, tr
from knightmaze.language.phrases import listed
from knightmaze.picture.palette import Ink
from knightmaze.ui import theme
from knightmaze.ui.app import App, Scene
from knightmaze.ui.draw.rect import Space
from knightmaze.ui.input.keys import DIRECTIONS, Command
from knightmaze.ui.widgets.frames import sheet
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
            if table.rest.y > space.rest.y:
                space.top(table.rest.y - space.rest.y, 0)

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
