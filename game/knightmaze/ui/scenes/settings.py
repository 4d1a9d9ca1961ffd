"""The knight, theme, motion, sound and keys. Each change shows at once and is kept."""

from functools import partial

from knightmaze.language import marked, tr, trc, trn
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Ink
from knightmaze.picture.places import Place
from knightmaze.ui import theme
from knightmaze.ui.app import App, Scene
from knightmaze.ui.draw.rect import Space
from knightmaze.ui.input.keys import REMAPPABLE, Command
from knightmaze.ui.places.looks import LOOKS, looks_open
from knightmaze.ui.places.things import draw_hero
from knightmaze.ui.routing.address import Address
from knightmaze.ui.scenes.journey.progress import JourneyProgress
from knightmaze.ui.settings import CHOICES
from knightmaze.ui.widgets.control import Tool
from knightmaze.ui.widgets.frames import page_in
from knightmaze.ui.widgets.kit import Kit


class SettingsPage(Scene):
    address = Address.screen("settings")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._listening: Command | None = None
        self._stars = 0

    def appear(self) -> None:
        self._stars = JourneyProgress.of(self.app.store).stars()

    def draw(self, kit: Kit) -> None:
        window = page_in(Place.KEEP, kit, tr("Settings"), self.app.back).rest
        with self.scroll.area(kit, window) as space:
            keys = space if kit.is_tall else Space(space.right(window.width * 0.48, 28))
            self._draw_looks(kit, space)
            self._draw_choices(kit, space)
            self._draw_keys(kit, keys)
            space.level_with(keys)

    def _draw_looks(self, kit: Kit, space: Space) -> None:
        canvas, settings = kit.canvas, self.app.settings
        canvas.text(space.top(24, 6), tr("Your knight"), theme.STRONG, Ink.ACCENT_TEXT)
        for rect, (name, look) in zip(
            space.grid(len(LOOKS), len(LOOKS), 72, 4), LOOKS.items(), strict=True
        ):
            is_open, choose = name in looks_open(self._stars), partial(self._choose_look, name)
            tool = Tool(f"look {name}", look.label, choose, is_on=name == settings.look)
            kit.face(rect, tool, "plain" if is_open else "quiet")
            inside = Space(rect.inset(3, 5))
            foot = inside.bottom(16, 0)
            draw_hero(canvas, inside.rest.centre, 40 if is_open else 30, name)
            if is_open:
                canvas.icon(Icon.CHECK if tool.is_on else Icon.RING, foot.centre, 10, Ink.MUTED)
            else:
                price = Space(foot.at_most(canvas.width_of(str(look.stars), theme.KEY) + 14, 16))
                canvas.icon(Icon.STAR, price.left(11, 3).centre, 11, Ink.MUTED)
                canvas.text(price.rest, str(look.stars), theme.KEY, Ink.MUTED)
        space.top(10, 0)

    def _choose_look(self, name: str) -> None:
        if name in looks_open(self._stars):
            self.app.settings["look"] = name
            self.app.sound("jump")
        else:
            self.app.say(
                trn(
                    "“{look}” opens at {count} star. You have {stars}.",
                    "“{look}” opens at {count} stars. You have {stars}.",
                    LOOKS[name].stars,
                    look=LOOKS[name].label,
                    stars=self._stars,
                )
            )

    def _draw_choices(self, kit: Kit, space: Space) -> None:
        settings, screen = self.app.settings, self.app.host.screen
        for name, choice in CHOICES.items():
            row, label, step = space.top(kit.row, 4), tr(choice.label), partial(self._step, name)
            if choice.is_switch:
                kit.switch(row, name, label, settings[name], partial(step, 1))
            else:
                kit.stepper(row, label, settings.shown(name), step, row.width * 0.42, name=name)
            if (
                name == "scale"
                and settings[name] > 100
                and not settings.scale_fits(*screen.extent())
            ):
                kit.note(space, tr("That size needs a bigger window."), Ink.ACCENT_TEXT)
        space.top(4, 0)
        offers, fill = self.app.host.offers, screen.toggle_full_screen
        tools = [
            *[Tool("full_screen", tr("Full screen"), fill, Command.FULL_SCREEN)]
            * offers.full_screen,
            Tool("carry", tr("Progress and links"), self.app.go.export),
            *[Tool("notices", tr("Licences"), offers.notices)] * bool(offers.notices),
        ]
        for rect, tool in zip(space.grid(len(tools), 2, kit.row), tools, strict=True):
            kit.tool(rect, tool)
        space.top(6, 0)

    def _step(self, name: str, by: int) -> None:
        self.app.settings.step(name, by)
        self.app.sound("jump")

    def _draw_keys(self, kit: Kit, space: Space) -> None:
        canvas, title = kit.canvas, Space(space.top(24, 6))
        width = canvas.width_of(trc("keyboard", "Keys"), theme.STRONG)
        canvas.text(title.left(width), trc("keyboard", "Keys"), theme.STRONG, Ink.ACCENT_TEXT)
        about = tr("Choose an action, then press its new key.")
        if self._listening:
            about = tr("Press a key for “{action}”, or Esc.", action=tr(self._listening.label))
        ink = Ink.ACCENT_TEXT if self._listening else Ink.MUTED
        canvas.label(title.rest.inset(0, -3), about, theme.SMALL, ink, "right")
        places = space.grid(len(REMAPPABLE) + 1, 2, kit.row, 4)
        for rect, command in zip(places, REMAPPABLE, strict=False):
            listens, label = command is self._listening, tr(command.label)
            key = "?" if listens else self._own_key(command) or trc("key", "none")
            said = tr("{name}: {value}", name=label, value=key)
            tool = Tool(command.name, said, partial(self._listen, command), is_on=listens)
            colour, row = kit.face(rect, tool, "quiet"), Space(rect.inset(10, 2))
            canvas.text(row.right(canvas.width_of(key, theme.KEY)), key, theme.KEY, Ink.ACCENT_TEXT)
            canvas.label(row.rest, label, theme.LABEL, colour)
        reset = self._reset if self.app.settings.keys else None
        kit.button(places[-1], tr("Reset the keys"), reset, name="reset")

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
        owner, old = self.app.keymap.command(key) or command, self._own_key(command)
        is_kept = (
            owner not in REMAPPABLE or key != self._own_key(owner) or key in ("Enter", "Space")
        )
        if owner is not command and is_kept:
            self.app.say(tr("{key} is kept for “{action}”.", key=key, action=tr(owner.label)))
        elif owner is not command and old == "Enter":
            sentence = marked("{key} is taken: give “{action}” another key first.")
            self.app.say(tr(sentence, key=key, action=tr(owner.label)))
        else:
            # Two swap, so that no action is left without a key.
            self.app.settings["keys"] = self.app.settings.keys | {
                owner.name: old,
                command.name: key,
            }
        return True
