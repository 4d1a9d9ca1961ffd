"""Controls that take a whole row of a list."""

from knightmaze.language import tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Ink
from knightmaze.ui import theme
from knightmaze.ui.draw.rect import Rect, Space
from knightmaze.ui.widgets.buttons import Tool
from knightmaze.ui.widgets.control import Action, Control
from knightmaze.ui.widgets.kit import Kit


def draw_explained(kit: Kit, rect: Rect, tool: Tool) -> None:
    """A button with its sentence under its label."""
    canvas, ink = kit.canvas, kit.face(rect, tool)
    space = Space(rect.inset(12, 4))
    canvas.sign(tool.icon or Icon.DISC, space.left(24, 12).centre, 22, ink)
    if tool.command and kit.names_keys:
        key = kit.keymap.label(tool.command)
        canvas.text(space.right(canvas.width_of(key, theme.KEY)), key, theme.KEY, Ink.MUTED)
    if tool.is_on:
        canvas.icon(Icon.CHECK, space.right(14).centre, 14, ink)
    lines = len(canvas.lines_of(tool.about, theme.SMALL, space.rest.width))
    space = Space(space.rest.at_most(space.rest.width, 21 + 15 * lines))
    canvas.label(space.top(19, 0), tool.label, theme.STRONG, ink)
    canvas.label(space.rest, tool.about, theme.SMALL, Ink.MUTED)


def draw_switch(kit: Kit, rect: Rect, name: str, label: str, is_on: bool, flip: Action) -> None:
    canvas, space = kit.canvas, Space(rect)
    track = space.right(46).at_most(46, 24)
    canvas.label(space.rest, label, theme.LABEL, Ink.MUTED)
    canvas.box(track, kit.lit(name, Ink.ACCENT if is_on else Ink.RAISED), 12)
    canvas.box(track, Ink.ACCENT_TEXT if is_on else Ink.MUTED, 12, stroke=1)
    knob = track.inset(12, 0).part(is_on, is_on).centre
    canvas.icon(Icon.DISC, knob, 18 if is_on else 14, Ink.PIECE if is_on else Ink.MUTED)
    if is_on:
        canvas.icon(Icon.CHECK, knob, 10, Ink.ACCENT)
    value = tr("On") if is_on else tr("Off")
    kit.add(Control(name, rect, flip, label=label, value=value))
