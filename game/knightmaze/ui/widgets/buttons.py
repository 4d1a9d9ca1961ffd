"""How a button looks. `Kit.button` draws one and makes it answer."""

from typing import Literal

from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import BLACK, Colour, Ink, mix
from knightmaze.ui import theme
from knightmaze.ui.draw.canvas import Canvas, replayed
from knightmaze.ui.draw.rect import Rect, Space

Look = Literal["plain", "primary", "on", "quiet", "bare"]
_ARROW_KEYS = {"Left": Icon.LEFT, "Right": Icon.RIGHT}
_SIGN, _LIP = 16, 3
_STACKED, _GRAND = 52, 54
"""The heights from which a sign goes over its label, and a main button takes large type."""


@replayed
def draw_face(canvas: Canvas, rect: Rect, look: Look, *, alive: bool, lit: bool) -> Colour:
    """Returns the colour for what is written on it."""
    palette = canvas.palette
    ink = Ink.ACCENT if look == "primary" else Ink.RAISED
    fill = mix(palette[ink], palette[Ink.TEXT], 0.09 * (lit and alive))
    if not alive:
        if look != "bare":
            canvas.box(rect, Ink.BORDER, stroke=1, alpha=0.5)
        return mix(palette[Ink.MUTED], palette[Ink.PANEL], 0.4)
    if look in ("plain", "primary"):
        lip = mix(fill, BLACK, 0.3) if look == "primary" else palette[Ink.BORDER]
        canvas.box(rect, lip)
        canvas.box(rect._replace(height=rect.height - _LIP), fill)
    elif look == "on" or lit:
        canvas.box(rect, fill)
    if look == "on":
        canvas.box(rect, Ink.ACCENT_TEXT, stroke=2)
    elif look == "quiet" or (look == "plain" and palette[Ink.BORDER] == palette[Ink.TEXT]):
        canvas.box(rect, Ink.BORDER, stroke=1)
    if look == "primary":
        return palette.text_on(Ink.ACCENT)
    return palette[Ink.ACCENT_TEXT if look == "on" else Ink.TEXT]


@replayed
def draw_legend(
    canvas: Canvas, rect: Rect, label: str, icon: Icon | None, key: str, ink: Colour, *, bold: bool
) -> None:
    """As much as there is room for. The label comes first, then the sign, then the key."""
    style, space = theme.LABEL._replace(bold=bold), Space(rect.inset(min(11, rect.width / 16), 1))
    faint = ink if ink != canvas.palette[Ink.TEXT] else Ink.MUTED
    if icon and label and rect.height >= _STACKED and rect.width < 2.4 * rect.height:
        lines = len(canvas.lines_of(label, theme.SMALL._replace(bold=bold), rect.width - 5))
        if key and canvas.width_of(key, theme.KEY) < rect.width / 2 - 22:
            canvas.text(Space(rect.inset(9, 6)).top(12), key, theme.KEY, faint)
        space = Space(rect.inset(3, 1).at_most(rect.width, 26 + 14 * lines))
        canvas.sign(icon, space.top(21, 1).centre, 20, ink)
        canvas.label(space.rest, label, theme.SMALL._replace(bold=bold), ink, "centre")
        return
    if not label:
        if icon:
            canvas.sign(icon, rect.centre, min(rect.height * 0.46, 20), ink)
        return
    if bold and rect.height > _GRAND and canvas.width_of(label, theme.HEADING) < rect.width - 40:
        style = theme.HEADING
    wanted = canvas.width_of(label, style)
    icon = icon if wanted + _SIGN + 7 <= space.rest.width else None
    wanted += (_SIGN + 7) * bool(icon)
    key_width = 11 if key in _ARROW_KEYS else canvas.width_of(key, theme.KEY)
    if key and wanted + key_width + 6 <= space.rest.width:
        is_roomy = wanted + 2 * key_width + 12 <= space.rest.width
        box = (Space(space.rest) if is_roomy else space).right(key_width, 3)
        if key in _ARROW_KEYS:
            canvas.icon(_ARROW_KEYS[key], box.centre, 11, ink, 0.7)
        else:
            canvas.text(box, key, theme.KEY, faint, "centre")
    if icon:
        space = Space(space.rest.at_most(wanted, rect.height))
        canvas.sign(icon, space.left(_SIGN, 7).centre, _SIGN, ink)
    canvas.label(space.rest, label, style, ink, "centre")
