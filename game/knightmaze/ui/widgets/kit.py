"""Draws the widgets of one frame, and notes what each of them and each key would do."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import repeat
from typing import Any, NamedTuple

from knightmaze.language import tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Colour, Ink, mix
from knightmaze.ui import theme
from knightmaze.ui.draw.canvas import Canvas
from knightmaze.ui.draw.rect import Point, Rect, Space
from knightmaze.ui.input.keys import Command, Keymap
from knightmaze.ui.jobs import Job
from knightmaze.ui.widgets.buttons import Look, draw_face, draw_legend
from knightmaze.ui.widgets.control import Action, Control, Tool
from knightmaze.ui.widgets.text_field import TextField, draw_field

_ICON_ROOM, _NOTE_GAP = 20, 5
_LEAST_ROOMY = 500


class Note(NamedTuple):
    text: str
    ink: Ink = Ink.TEXT
    icon: Icon | None = None


def _place(rect: Rect) -> str:
    """The id of a control that has neither a name nor a command."""
    return f"at {rect.x:.0f},{rect.y:.0f}"


class Kit:
    def __init__(self, canvas: Canvas, keymap: Keymap, *, is_touched: bool = False) -> None:
        self.canvas, self.keymap = canvas, keymap
        self.is_tall = canvas.bounds.height > canvas.bounds.width
        """As a phone is: controls go under the board."""
        self.is_low = not self.is_tall and canvas.bounds.height < _LEAST_ROOMY
        """As a phone on its side is: laid out as a wide window, with less air."""
        self.is_for_fingers = self.is_tall or self.is_low
        """Buttons are bigger."""
        self.names_keys = not (self.is_for_fingers or is_touched)
        """Whether words and buttons are for a keyboard and a mouse."""
        self.row = theme.TOUCH if self.is_for_fingers else theme.ROW
        """The height of a button."""
        self.margin = theme.PAD if self.is_tall else theme.MARGIN
        self.is_stale = False
        """Whether laying this frame out has changed something that it depends on."""
        self.begin(None, None)

    def begin(self, focus: str | None, hovered: str | None) -> None:
        """Start a scene. Whatever is drawn beneath it no longer answers."""
        self.controls: list[Control] = []
        self.bindings: dict[Command, Action] = {}
        self.focus, self.hovered = focus, hovered
        self.draw_clock: Callable[[Kit], object] | None = None
        """Paints over the part of the scene that shows `Scene.clock`."""
        self.tip: tuple[Rect, str] | None = None
        """The name of the wordless button that is pointed at."""
        self.knight: Rect | None = None
        """Where the player's piece is, for whatever floats to keep clear of."""
        self.canvas.written.clear()
        self.canvas.afloat.clear()

    def add(self, control: Control) -> None:
        self.controls.append(control)
        if control.name == self.focus:
            self.canvas.box(control.rect.inset(-3), Ink.TEXT, theme.RADIUS + 3, stroke=2)

    def shows(self, rect: Rect) -> bool:
        """Whether any of it is in view, and so worth drawing."""
        return self.canvas.visible.overlap(rect).height > 0

    def bind(self, command: Command, action: Action) -> None:
        self.bindings[command] = action

    def lit(self, name: str, ink: Ink) -> Colour:
        """The ink, lighter or darker under the pointer."""
        palette = self.canvas.palette
        return mix(palette[ink], palette[Ink.TEXT], 0.07 if name == self.hovered else 0)

    def surface(self, rect: Rect, name: str = "", ink: Ink = Ink.PANEL, radius: float = 12) -> None:
        self.canvas.box(rect, self.lit(name, ink), radius)
        hovered = bool(name) and name == self.hovered
        self.canvas.box(rect, Ink.MUTED if hovered else Ink.BORDER, radius, stroke=1)

    def button(
        self,
        rect: Rect,
        label: str,
        action: Action | None,
        command: Command | None = None,
        look: Look = "plain",
        *,
        icon: Icon | None = None,
        name: str = "",
        key: str = "",
    ) -> None:
        """Without an action it is greyed out. With a command it shows that key and answers it."""
        name = name or (command.name.lower() if command else _place(rect))
        self.tool(rect, Tool(name, label, action, command, icon), look, key=key)

    def tool(self, rect: Rect, tool: Tool, look: Look = "plain", *, key: str = "") -> None:
        key = (
            "" if not self.names_keys else self.keymap.label(tool.command) if tool.command else key
        )
        ink, is_bold = self.face(rect, tool, look), tool.is_on or look in ("primary", "on")
        draw_legend(self.canvas, rect, tool.label, tool.icon, key, ink, bold=is_bold)

    def sign_button(self, rect: Rect, tool: Tool, look: Look = "bare") -> None:
        """Only its icon shows. The pointer or the focus brings up its label."""
        draw_legend(self.canvas, rect, "", tool.icon, "", self.face(rect, tool, look), bold=False)
        if tool.name == self.focus or (tool.name == self.hovered and not self.is_tall):
            key = self.keymap.label(tool.command) if tool.command else ""
            self.tip = rect, tr("{name} ({key})", name=tool.label, key=key) if key else tool.label

    def face(self, rect: Rect, tool: Tool, look: Look = "plain") -> Colour:
        """A button with nothing on it yet. Returns the colour to write on it in."""
        look, is_lit = self.on(tool.is_on, look), tool.name == self.hovered
        ink = draw_face(self.canvas, rect, look, alive=bool(tool.action), lit=is_lit)
        if tool.action:
            self.add(Control(tool.name, rect, tool.action, label=tool.label))
            self.offer(tool)
        return ink

    def offer(self, *tools: Tool) -> None:
        """Their keys work, whether or not they have buttons."""
        self.bindings |= {t.command: t.action for t in tools if t.command and t.action}

    def explained(self, rect: Rect, tool: Tool) -> None:
        """A button with its sentence under its label."""
        canvas, ink = self.canvas, self.face(rect, tool)
        space = Space(rect.inset(12, 4))
        canvas.sign(tool.icon or Icon.DISC, space.left(24, 12).centre, 22, ink)
        if tool.command and self.names_keys:
            key = self.keymap.label(tool.command)
            canvas.text(space.right(canvas.width_of(key, theme.KEY)), key, theme.KEY, Ink.MUTED)
        if tool.is_on:
            canvas.icon(Icon.CHECK, space.right(14).centre, 14, ink)
        lines = len(canvas.lines_of(tool.about, theme.SMALL, space.rest.width))
        space = Space(space.rest.at_most(space.rest.width, 21 + 15 * lines))
        canvas.label(space.top(19, 0), tool.label, theme.STRONG, ink)
        canvas.label(space.rest, tool.about, theme.SMALL, Ink.MUTED)

    def switch(self, rect: Rect, name: str, label: str, is_on: bool, flip: Action) -> None:
        canvas, space = self.canvas, Space(rect)
        track = space.right(46).at_most(46, 24)
        canvas.label(space.rest, label, theme.LABEL, Ink.MUTED)
        canvas.box(track, self.lit(name, Ink.ACCENT if is_on else Ink.RAISED), 12)
        canvas.box(track, Ink.ACCENT_TEXT if is_on else Ink.MUTED, 12, stroke=1)
        knob = track.inset(12, 0).part(is_on, is_on).centre
        canvas.icon(Icon.DISC, knob, 18 if is_on else 14, Ink.PIECE if is_on else Ink.MUTED)
        if is_on:
            canvas.icon(Icon.CHECK, knob, 10, Ink.ACCENT)
        value = tr("On") if is_on else tr("Off")
        self.add(Control(name, rect, flip, label=label, value=value))

    def stepper(
        self,
        rect: Rect,
        label: str,
        value: str,
        step: Callable[[int], object],
        indent: float = 84,
        *,
        name: str,
    ) -> None:
        """A label, and a value between two arrows."""
        space = Space(rect)
        box = space.right(rect.width - indent, 2)
        self.canvas.label(space.rest, label, theme.LABEL, Ink.MUTED)
        draw_face(self.canvas, box, "quiet", alive=True, lit=name == self.hovered)
        self.add(Control(name, box, lambda: step(1), step, label=label, value=value))
        inside, side = Space(box), theme.TOUCH if self.is_for_fingers else 24
        for by, icon, arrow, said in (
            (-1, Icon.LEFT, inside.left(side, 0), tr("{name}: previous", name=label)),
            (1, Icon.RIGHT, inside.right(side, 0), tr("{name}: next", name=label)),
        ):
            self.canvas.sign(icon, arrow.centre, 11, Ink.MUTED)
            self.add(
                Control(f"{name} {by:+}", arrow, partial(step, by), tab_stop=False, label=said)
            )
        self.canvas.label(box.inset(side / 2 + 9, 0), value, theme.LABEL, align="centre")

    def slider(
        self, rect: Rect, name: str, share: float, slide: Callable[[float], object], notch: float
    ) -> None:
        """`name` is its label too, for `tr`. `notch` is how far an arrow key moves it."""
        track = rect.inset(8, rect.height / 2 - 2)
        self.canvas.box(track, Ink.FADED)
        self.canvas.box(track.part(0, share), Ink.ACCENT)
        knob = track.part(share, share).centre
        self.canvas.icon(Icon.DISC, knob, 18 if name == self.hovered else 16, Ink.ACCENT)

        def to(new: float) -> None:
            slide(min(max(new, 0), 1))

        def point(at: Point) -> None:
            to(track.share_at(at[0]))

        def adjust(by: int) -> None:
            to(share + by * notch)

        self.add(Control(name, rect, adjust=adjust, press=point, drag=point, label=tr(name)))

    def field(
        self, rect: Rect, name: str, field: TextField, hint: str = "", label: str = ""
    ) -> None:
        draw_field(self.canvas, rect, field, hint, focused=name == self.focus)
        self.controls.append(Control(name, rect, field=field, label=label or hint))

    def progress(self, rect: Rect, job: Job[Any]) -> None:
        """A bar that fills, or sweeps to and fro while the work cannot tell how far it is."""
        track = rect.at_most(rect.width, 5)
        self.canvas.box(track, Ink.FADED)
        first, length = (0, job.share) if job.share else (abs(job.age % 2 - 1) * 0.75, 0.25)
        self.canvas.box(track.part(first, min(first + length, 1)), Ink.ACCENT)

    def figures(self, rect: Rect, figures: Sequence[tuple[str, str]]) -> None:
        """Values side by side, each over its label."""
        canvas, row = self.canvas, Space(rect)
        widths = [
            max(
                canvas.width_of(label, theme.SMALL), canvas.width_of("0" * len(value), theme.STRONG)
            )
            for label, value in figures
        ]
        gap = (rect.width - sum(widths)) / len(widths)
        for width, (label, value) in zip(widths, figures, strict=True):
            space = Space(row.left(width + gap, 0))
            self.canvas.label(space.top(24, 0), value, theme.HEADING)
            self.canvas.text(space.top(16), label, theme.SMALL, Ink.MUTED)

    def stars(self, centre: Point, count: int, size: float) -> None:
        for index, box in enumerate(Rect.around(centre, size * 3.45, size).columns(3, 0)):
            at, earned = box.centre, index < count
            self.canvas.icon(
                Icon.STAR, at, size * (1 if earned else 0.7), Ink.ACCENT if earned else Ink.FADED
            )

    @staticmethod
    def on(is_on: object, otherwise: Look = "plain") -> Look:
        return "on" if is_on else otherwise

    def note(self, space: Space, text: str, ink: Ink = Ink.TEXT, icon: Icon | None = None) -> None:
        """A sentence or two, next in a column."""
        self.notes(space, [Note(text, ink, icon)])

    def notes(self, space: Space, notes: Sequence[Note]) -> None:
        """All in one size of type: the largest at which they fit."""
        canvas, notes = self.canvas, [note for note in notes if note.text]

        def height(style: theme.Type) -> float:
            widths = (space.rest.width - _ICON_ROOM * bool(note.icon) for note in notes)
            lines = map(canvas.lines_of, (note.text for note in notes), repeat(style), widths)
            return sum(len(each) * style.line_height + _NOTE_GAP for each in lines) - _NOTE_GAP

        is_small = canvas.bounds.width < 1000
        styles = (theme.LABEL._replace(size=size) for size in (15, 14, 13)[is_small:])
        style = next((each for each in styles if height(each) <= space.rest.height), theme.SMALL)
        for text, ink, icon in notes:
            room = Space(space.rest)
            if icon:
                box = room.left(_ICON_ROOM, 0)
                canvas.icon(
                    icon, (box.part(0, 0.7).centre[0], box.y + style.line_height / 2), 13, ink
                )
            space.top(canvas.paragraph(room.rest, text, style, ink), _NOTE_GAP)

    def waiting(self, space: Space, text: str, job: Job[Any]) -> None:
        self.progress(space.top(8), job)
        self.note(space, text, Ink.MUTED)
