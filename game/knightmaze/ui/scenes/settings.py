"""Theme, scale, motion, sound and keys. Each change shows at once and is kept."""

from functools import partial

from knightmaze.language import tr, trc
from knightmaze.picture.palette import Ink
from knightmaze.ui import theme
from knightmaze.ui.app import App
from knightmaze.ui.draw.rect import Space
from knightmaze.ui.keys import REMAPPABLE, Command
from knightmaze.ui.scene import Scene
from knightmaze.ui.settings import CHOICES
from knightmaze.ui.widgets.frames import page
from knightmaze.ui.widgets.kit import Kit


class SettingsPage(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._listening: Command | None = None

    def draw(self, kit: Kit) -> None:
        space = page(kit, tr("Settings"), self.app.back)
        area = space.rest._replace(height=min(space.rest.height, 540))
        space = Space(area)
        for rect, draw in (
            (space.left(area.width * 0.42, 14), self._draw_choices),
            (space.rest, self._draw_keys),
        ):
            kit.surface(rect)
            draw(kit, Space(rect.inset(theme.PAD)))

    def _draw_choices(self, kit: Kit, space: Space) -> None:
        kit.canvas.text(space.top(24, 10), tr("Look, sound and play"), theme.STRONG)
        full = self.app.host.screen.toggle_full_screen
        kit.button(space.bottom(theme.ROW), tr("Full screen"), full, Command.FULL_SCREEN, "quiet")
        for name, choice in CHOICES.items():
            value, row = self.app.settings.shown(name), space.top(32, 8)
            kit.stepper(
                row, tr(choice.label), value, partial(self._step, name), row.width * 0.43, name=name
            )

        if not self.app.settings.scale_fits(*self.app.host.screen.extent()):
            kit.canvas.paragraph(
                space.rest, tr("That scale needs a bigger window."), theme.SMALL, Ink.ACCENT_TEXT
            )

    def _step(self, name: str, by: int) -> None:
        self.app.settings.step(name, by)
        self.app.sound("jump")

    def _draw_keys(self, kit: Kit, space: Space) -> None:
        title = Space(space.top(24, 10))
        kit.canvas.text(title.left(50), tr("Keys"), theme.STRONG)
        about = tr("Choose an action, then press its new key.")
        if self._listening:
            about = tr("Press a key for “{action}”, or Esc.", action=tr(self._listening.label))
        ink = Ink.ACCENT_TEXT if self._listening else Ink.MUTED
        kit.canvas.text(title.rest, about, theme.SMALL, ink, "right")
        rows = len(REMAPPABLE) // 2 + 1
        places = [rect for column in space.rest.columns(2) for rect in column.rows(rows, 5)]
        for rect, command in zip(places, REMAPPABLE, strict=False):
            listens = command is self._listening
            key = "?" if listens else self._own_key(command) or trc("key", "none")
            kit.button(
                rect,
                tr(command.label),
                partial(self._listen, command),
                look=kit.on(listens),
                key=key,
                name=command.name,
            )
        reset = self._reset if self.app.settings.keys else None
        kit.button(places[-1], tr("Reset the keys"), reset, look="quiet", name="reset")

    def _own_key(self, command: Command) -> str:
        """The one of its keys that a choice would replace."""
        keys = self.app.keymap.keys(command)
        chosen = self.app.settings.keys.get(command.name)
        return chosen or next((key for key in keys if len(key) == 1), keys[0] if keys else "")

    def _listen(self, command: Command) -> None:
        self._listening = command

    def _reset(self) -> None:
        self.app.settings["keys"], self._listening = {}, None

    def take_key(self, key: str) -> bool:
        command, self._listening = self._listening, None
        if command is None or key == "Esc":
            return command is not None
        key = key.replace("Shift+", "")
        owner = self.app.keymap.command(key)
        if owner not in (None, command):
            if owner not in REMAPPABLE or key != self._own_key(owner) or key in ("Enter", "Space"):
                self.app.say(tr("{key} is kept for “{action}”.", key=key, action=tr(owner.label)))
                return True
            # The two swap, so that no action is left without a key.
            old = self._own_key(command)
            if old == "Enter":
                self.app.say(
                    tr(
                        "{key} is taken: give “{action}” another key first.",
                        key=key,
                        action=tr(owner.label),
                    )
                )
                return True
            self.app.settings["keys"] = {
                **self.app.settings.keys,
                command.name: key,
                owner.name: old,
            }
        else:
            self.app.settings["keys"] = {**self.app.settings.keys, command.name: key}
        return True
