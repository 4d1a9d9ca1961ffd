"""Draws the widgets of one frame, and notes what each of them and each key would do."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import repeat
from typing import Any, Literal, NamedTuple

from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Colour, Ink, mix
from knightmaze.ui import theme
from knightmaze.ui.draw.canvas import Canvas
from knightmaze.ui.draw.rect import Point, Rect, Space
from knightmaze.ui.jobs import Job
from knightmaze.ui.keys import Command, Keymap
from knightmaze.ui.widgets.control import Action, Control
from knightmaze.ui.widgets.text_field import TextField

Look = Literal["plain", "primary", "on", "quiet"]
_ARROWS = {"Left": Icon.LEFT, "Right": Icon.RIGHT}


_ICON_ROOM, _NOTE_GAP = 20, 5


class Note(NamedTuple):
    text: str
    ink: Ink = Ink.TEXT
    icon: Icon | None = None


def _place(rect: Rect) -> str:
    """The id of a control that has neither a name nor a command."""
    return f"at {rect.x:.0f},{rect.y:.0f}"


class Kit:
    def __init__(self, canvas: Canvas, keymap: Keymap) -> None:
        self.canvas, self.keymap = canvas, keymap
        self.begin(None, None)

    def begin(self, focus: str | None, hovered: str | None) -> None:
        """Start a scene. Whatever is drawn beneath it no longer answers."""
        self.controls: list[Control] = []
        self.bindings: dict[Command, Action] = {}
        self.focus, self.hovered = focus, hovered
        self.canvas.written.clear()

    def add(self, control: Control) -> None:
        self.controls.append(control)
        if control.name == self.focus:
            self.canvas.box(control.rect.inset(-3), Ink.TEXT, theme.RADIUS + 3, stroke=2)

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
        canvas, name = self.canvas, name or (command.name.lower() if command else _place(rect))
        ink, key_ink = self._button_face(rect, name, look if action else "quiet", bool(action))
        key = self.keymap.label(command) if command else key
        style = theme.LABEL._replace(bold=look in ("primary", "on"))
        space = Space(rect.inset(min(10, rect.width / 12), 0))
        if key in _ARROWS:
            canvas.icon(_ARROWS[key], space.right(11, 3).centre, 11, key_ink)
        elif key:
            box = space.right(canvas.width_of(key, theme.KEY), 3)
            canvas.text(box, key, theme.KEY, key_ink, "right")
        if icon:
            canvas.icon(icon, (space.left(14) if label else space.rest).centre, 14, ink)
        if canvas.width_of(label, style) > space.rest.width:
            style = style._replace(size=theme.SMALL.size)
        canvas.text(space.rest, label, style, ink, "left" if key or icon else "centre")
        if action:
            self.add(Control(name, rect, action, label=label))
            if command:
                self.bind(command, action)

    def _button_face(self, rect: Rect, name: str, look: Look, alive: bool) -> tuple[Colour, Colour]:
        canvas, palette = self.canvas, self.canvas.palette
        if look == "primary":
            canvas.box(rect, self.lit(name, Ink.ACCENT))
            return palette.text_on(Ink.ACCENT), palette.text_on(Ink.ACCENT)
        if look != "quiet" or name == self.hovered:
            canvas.box(rect, self.lit(name, Ink.RAISED))
        if look == "on":
            canvas.box(rect, Ink.ACCENT_TEXT, stroke=2)
            return palette[Ink.ACCENT_TEXT], palette[Ink.MUTED]
        canvas.box(rect, Ink.BORDER, stroke=1, alpha=1 if alive else 0.4)
        ink = palette[Ink.TEXT] if alive else mix(palette[Ink.MUTED], palette[Ink.PANEL], 0.4)
        return ink, palette[Ink.MUTED] if alive else ink

    def stepper(
        self,
        rect: Rect,
        label: str,
        value: str,
        step: Callable[[int], object],
        indent: float = 84,
        *,
        name: str = "",
    ) -> None:
        """A label, and a value between two arrows."""
        space, name = Space(rect), name or _place(rect)
        box = space.right(rect.width - indent, 2)
        self.canvas.text(space.rest, label, theme.LABEL, Ink.MUTED)
        self._button_face(box, name, "plain", True)
        self.add(Control(name, box, lambda: step(1), step, label=label))
        inside = Space(box)
        for by, icon, arrow in (
            (-1, Icon.LEFT, inside.left(24, 0)),
            (1, Icon.RIGHT, inside.right(24, 0)),
        ):
            self.canvas.icon(icon, arrow.centre, 11, Ink.MUTED)
            self.add(
                Control(
                    f"{name} {by:+}",
                    arrow,
                    partial(step, by),
                    tab_stop=False,
                    label=f"{label} {by:+}",
                )
            )
        fits = self.canvas.width_of(value, theme.LABEL) <= inside.rest.width
        self.canvas.text(inside.rest, value, theme.LABEL if fits else theme.SMALL, align="centre")

    def slider(
        self, rect: Rect, name: str, share: float, slide: Callable[[float], object], notch: float
    ) -> None:
        """`notch` is how far an arrow key moves it."""
        track = rect.inset(8, rect.height / 2 - 2)
        self.canvas.box(track, Ink.FADED)
        self.canvas.box(track._replace(width=track.width * share), Ink.ACCENT)
        knob = track.x + track.width * share, rect.centre[1]
        self.canvas.icon(Icon.DISC, knob, 18 if name == self.hovered else 16, Ink.ACCENT)

        def to(new: float) -> None:
            slide(min(max(new, 0), 1))

        def point(at: Point) -> None:
            to((at[0] - track.x) / track.width)

        self.add(
            Control(name, rect, adjust=lambda by: to(share + by * notch), press=point, drag=point)
        )

    def field(self, rect: Rect, name: str, field: TextField, hint: str = "") -> None:
        canvas, inside, focused = self.canvas, rect.inset(10, 4), name == self.focus
        canvas.box(rect, Ink.BACKGROUND)
        canvas.box(rect, Ink.ACCENT_TEXT if focused else Ink.FADED, stroke=1)
        # Only the part near the caret is measured: a pasted code can be a million letters long.
        first = max(field.caret - 120, 0) if focused else 0
        while (
            focused and canvas.width_of(field.text[first : field.caret], theme.BODY) > inside.width
        ):
            first += 4
        shown = field.text[first : first + 160]
        width = canvas.width_of(shown, theme.BODY)
        with canvas.clipped(inside.inset(-2)):
            if focused and field.selected:
                canvas.box(inside._replace(width=width), Ink.FADED, 2)
            elif focused:
                x = inside.x + canvas.width_of(field.text[first : field.caret], theme.BODY)
                canvas.box(Rect(x, inside.y + 2, 1.5, inside.height - 4), Ink.ACCENT_TEXT, 0)
            line = inside._replace(width=max(width, inside.width))
            canvas.text(line, shown or hint, theme.BODY, Ink.TEXT if shown else Ink.MUTED)
        self.controls.append(Control(name, rect, field=field))

    def progress(self, rect: Rect, job: Job[Any]) -> None:
        """A bar that fills, or sweeps to and fro while the work cannot tell how far it is."""
        track = rect.at_most(rect.width, 5)
        self.canvas.box(track, Ink.FADED)
        first, length = (0, job.share) if job.share else (abs(job.age % 2 - 1) * 0.75, 0.25)
        bar = track._replace(x=track.x + track.width * first, width=track.width * min(length, 1))
        self.canvas.box(bar, Ink.ACCENT)

    def figures(self, rect: Rect, figures: Sequence[tuple[str, str]]) -> None:
        """Values side by side, each over its label."""
        for box, (label, value) in zip(rect.columns(len(figures)), figures, strict=True):
            space = Space(box)
            fits = self.canvas.width_of(value, theme.HEADING) <= box.width
            self.canvas.text(space.top(24, 0), value, theme.HEADING if fits else theme.STRONG)
            self.canvas.text(space.top(16), label, theme.SMALL, Ink.MUTED)

    def stars(self, centre: Point, count: int, size: float) -> None:
        for index in range(3):
            at = centre[0] + (index - 1) * size * 1.15, centre[1]
            earned = index < count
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

        styles = (theme.LABEL._replace(size=size) for size in (14, 13))
        style = next((each for each in styles if height(each) <= space.rest.height), theme.SMALL)
        for text, ink, icon in notes:
            room = Space(space.rest)
            if icon:
                box = room.left(_ICON_ROOM, 0)
                canvas.icon(icon, (box.x + 7, box.y + style.line_height / 2), 13, ink)
            space.top(canvas.paragraph(room.rest, text, style, ink), _NOTE_GAP)

    def waiting(self, space: Space, text: str, job: Job[Any]) -> None:
        self.progress(space.top(8), job)
        self.note(space, text, Ink.MUTED)
