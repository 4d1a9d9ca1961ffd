"""Lays out the scene on top, and takes keys and the pointer to its controls."""

from collections.abc import Callable
from contextlib import suppress

from knightmaze.core.grid import Step
from knightmaze.language import is_right_to_left
from knightmaze.ui.app import App
from knightmaze.ui.draw.atlas import Atlas, AtlasFull
from knightmaze.ui.draw.canvas import Canvas
from knightmaze.ui.draw.rect import Point
from knightmaze.ui.input.keys import DIRECTIONS, Command
from knightmaze.ui.input.slips import SlipGuard
from knightmaze.ui.widgets.control import Control, neighbour
from knightmaze.ui.widgets.frames import draw_tip, draw_toast
from knightmaze.ui.widgets.kit import Kit
from knightmaze.ui.widgets.scroll import Fling
from knightmaze.ui.widgets.text_field import TextField

_PASSES_A_FIELD = {"Enter", "Esc", "Tab", "Shift+Tab", "Up", "Down", "F1", "F11"}
_KEY_SCROLL = 90
_MOST_PASSES = 4


def _is_same(one: Control, other: Control) -> bool:
    return (one.name, one.label) == (other.name, other.label)


class Router:
    def __init__(self, app: App, new_canvas: Callable[[Atlas], Canvas]) -> None:
        self._app, self._new_canvas = app, new_canvas
        self._atlas = Atlas(app.host.rasteriser)
        self._kit: Kit | None = None
        self._hovered: Control | None = None
        self._pressed: Control | None = None
        self._pressed_in: object = None
        self._fling: Fling | None = None
        self._draw_clock: Callable[[Kit], object] | None = None
        self.needs_drawing, self.is_only_ticking = True, False
        self.guard = SlipGuard()
        self._is_touched = False

    def set_touched(self, is_touched: bool) -> None:
        """Whether the last input was a finger."""
        if is_touched != self._is_touched:
            self._is_touched = is_touched
            self.changed()

    def changed(self) -> None:
        self._kit, self.needs_drawing, self.is_only_ticking = None, True, False

    def tick(self) -> None:
        """The scene's clock shows another time."""
        self.is_only_ticking |= not self.needs_drawing
        self._kit, self.needs_drawing = None, True

    def drawn(self) -> None:
        if self._kit:
            self.guard.drawn(self._app.scene, self._kit.controls)
        self.needs_drawing = self.is_only_ticking = False

    def patch(self) -> Canvas | None:
        """The clock alone, if nothing else has changed since the last frame."""
        if self.is_only_ticking and self._draw_clock:
            with suppress(AtlasFull):
                kit = Kit(self._new_canvas(self._atlas), self._app.keymap)
                self._draw_clock(kit)
                return kit.canvas
        return None

    @property
    def kit(self) -> Kit:
        """The frame as things stand, so that no input ever meets the controls of an older one."""
        if self._kit is None:
            try:
                self._kit = self._lay_out()
            except AtlasFull:
                self._atlas.clear()
                self._kit = self._lay_out()
        return self._kit

    def _lay_out(self) -> Kit:
        """A scrolling column learns its height by being laid out, and may need another pass."""
        for _ in range(_MOST_PASSES):
            if not (kit := self._one_pass()).is_stale:
                break
        return kit

    def _one_pass(self) -> Kit:
        app = self._app
        kit = Kit(self._new_canvas(self._atlas), app.keymap, is_touched=self._is_touched)
        if app.scene.is_dialog:
            app.backdrop.draw(kit)
        kit.begin(app.scene.focus, self._hovered.name if self._hovered else None)
        kit.bindings |= {
            Command.PASTE: self._paste,
            Command.QUIT: app.go.quit,
            Command.HELP: app.go.help,
            Command.FULL_SCREEN: app.host.screen.toggle_full_screen,
            Command.MUTE: app.toggle_mute,
        }
        app.scene.draw(kit)
        self._draw_clock = kit.draw_clock
        if app.toast:
            draw_toast(kit, app.toast)
        if kit.tip:
            draw_tip(kit.canvas, *kit.tip)
        return kit

    @property
    def focused(self) -> Control | None:
        focus = self._app.scene.focus
        return next((c for c in self.kit.controls if c.name == focus), None) if focus else None

    @property
    def field(self) -> TextField | None:
        return self.focused.field if self.focused else None

    def _paste(self) -> None:
        self._app.go.paste(self.field)

    def key(self, key: str) -> Command | None:
        """Returns the command that the key gave, if any."""
        command, field = self._app.keymap.command(key), self.field
        if field and key == "Ctrl+A":
            field.edit("all")
        elif self._app.scene.take_key(key):
            pass
        elif command and (not field or key in _PASSES_A_FIELD or key.startswith("Ctrl+")):
            self.command(command)
            return command
        self.changed()
        return None

    def command(self, command: Command) -> None:
        focused, bindings, scene = self.focused, self.kit.bindings, self._app.scene
        stops = {control.name: control for control in self.kit.controls if control.tab_stop}
        steers = any(direction in bindings for direction in DIRECTIONS)
        if not self.guard.allows_key(scene, command):
            pass
        elif command is Command.BACK and scene.take_key("Esc"):
            pass  # A pad's B lets go of whatever Esc does, before it leaves.
        elif command in (Command.NEXT_CONTROL, Command.PREVIOUS_CONTROL):
            # Where the arrows steer a board, the board is one more stop.
            here = scene.focus if scene.focus in stops else None
            ring: list[str | None] = [None, *stops] if steers or not here else [*stops]
            index = ring.index(here)
            by = 1 if command is Command.NEXT_CONTROL else -1
            self._focus(stops.get(ring[(index + by) % len(ring)] or ""))
        elif command is Command.PICK and focused and focused.adjust and command in bindings:
            # The arrows change a value, which leaves Enter to the button that shows it.
            bindings[command]()
        elif command is Command.PICK and focused and focused.activate:
            focused.activate()
        elif command in (Command.BACK, Command.PICK) and focused and steers:
            scene.focus = None
        elif command in (Command.LEFT, Command.RIGHT) and focused and focused.adjust:
            focused.adjust(DIRECTIONS[command][0] * (-1 if is_right_to_left() else 1))
        elif command in DIRECTIONS and focused and focused.steer:
            focused.steer(DIRECTIONS[command])
        elif command in DIRECTIONS and focused:
            self._move_focus(focused, DIRECTIONS[command], stops)
        elif command in bindings:
            bindings[command]()
        elif command in DIRECTIONS and not steers and stops:
            first = (control for control in stops.values() if control.activate != self._app.back)
            self._focus(next(first, None))
        self.changed()

    def _move_focus(self, focused: Control, step: Step, stops: dict[str, Control]) -> None:
        """Within a scrolling column first, and on to its end, before leaving it."""
        if focused.slide and focused.slide(step[1] * _KEY_SCROLL):
            return
        if name := neighbour(focused, step, stops):
            self._focus(stops[name])
        elif slide := next((c.slide for c in self.kit.controls if c.slide), None):
            slide(step[1] * _KEY_SCROLL)

    def _focus(self, control: Control | None) -> None:
        if control and control.field and control.name != self._app.scene.focus:
            control.field.edit("all")
        self._app.scene.focus = control.name if control else None

    def _under(self, point: Point) -> Control | None:
        return next((c for c in reversed(self.kit.controls) if c.holds(point)), None)

    def move(self, point: Point | None) -> None:
        before, now = self._hovered, self._under(point) if point else None
        self._hovered = now
        differs = (before and before.name) != (now and now.name)
        if differs and before and before.hover:
            before.hover(None)
        if (now and now.hover and now.hover(point)) or differs:
            self.changed()

    def press(self, point: Point) -> None:
        control, self._pressed_in = self._under(point), self._app.scene
        is_meant = self.guard.allows_press(self._app.scene, control, point)
        control = self._pressed = control if is_meant else None
        slides = (c.slide for c in reversed(self.kit.controls) if c.slide and c.holds(point))
        self._fling = next((Fling(slide, point[1]) for slide in slides), None)
        if is_meant:
            self._focus(control if control and control.field else None)
        if control and control.press:
            control.press(point)
        self.changed()

    def _held(self) -> Control | None:
        """The pressed control, unless its scene has gone meanwhile."""
        return self._pressed if self._pressed_in is self._app.scene else None

    def drag(self, point: Point) -> None:
        held = self._held()
        if held and held.drag:
            held.drag(point)
            self.changed()
        elif self._fling and self._fling.is_held and self._fling.follow(point[1]):
            self._pressed = self._hovered = None
            self.guard.forget()
            self.changed()

    def coast(self, seconds: float) -> None:
        if self._fling and self._app.animates and self._fling.update(seconds):
            self.guard.forget()
            self.changed()

    def release(self, point: Point) -> None:
        if self._fling:
            self._fling.is_held = False
        held, under = self._held(), self._under(point)
        self._pressed = None
        if held and held.release:
            held.release(point)
        elif held and under and under.activate and _is_same(under, held):
            under.activate()
        self.changed()

    def pan(self, point: Point, by: Point) -> None:
        if (control := self._under(point)) and control.pan:
            control.pan(by)
            self.changed()

    def scroll(self, point: Point, by: float) -> None:
        # A pinch has no pointer, and a board zooms about the point that it is told of.
        self.move(point)
        for control in self.kit.controls:
            if control.scroll and control.holds(point):
                control.scroll(by)
                self.guard.forget()
                self.changed()
                return
