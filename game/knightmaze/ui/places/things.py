"""What stands on a board, as it looks in a place: the knight, its shadow, doors and the gate."""

from knightmaze.picture.art.knight import hero
from knightmaze.picture.art.things import (
    CREAM,
    DARK_LINE,
    DOOR_FRAME,
    DOOR_SIZE,
    GUARDS,
    LAMPLIGHT,
    PRIZES,
    door_leaf,
    gate,
    layers_of,
)
from knightmaze.picture.icons import Icon, Stencil
from knightmaze.picture.model import Mark, Picture
from knightmaze.picture.outlines import traced
from knightmaze.picture.palette import BLACK, Ink
from knightmaze.picture.places import Place
from knightmaze.ui.draw.canvas import Canvas
from knightmaze.ui.draw.pictures import draw_lettering, draw_mark
from knightmaze.ui.draw.rect import Point
from knightmaze.ui.places.looks import USUAL_LOOK

_CAGE = Stencil(traced("44,0 56,0 56,14 84,34 78,98 22,98 16,34 44,14", 4))
_FLAME = Stencil(traced("24,37 76,37 72,90 28,90", 4))
_LEAST_DRESSED, _LEAST_GATE = 9, 20
"""In pixels."""
_LEAST_DETAILED = 20
"""In pixels."""


def piece_size(picture: Picture, cell: float) -> float:
    """Between walls the knight stands a little taller than its cell."""
    return cell * (0.86 if picture.sides is None else 0.88)


def look_on(canvas: Canvas, picture: Picture) -> str | None:
    """In high contrast, whatever the player's look: yellow between walls, and black on squares."""
    if canvas.palette.theme != "contrast":
        return None
    return "black" if picture.sides is None else "yellow"


def draw_hero(
    canvas: Canvas,
    centre: Point,
    size: float,
    look: str | None = None,
    *,
    stretch: Point = (1, 1),
    angle: float = 0,
    alpha: float = 1,
) -> None:
    """In the look that the player has chosen, unless another is named."""
    look = look or canvas.palette.look or USUAL_LOOK
    layers = hero(look, size * canvas.scale >= _LEAST_DETAILED)
    canvas.figure(layers, centre, size, stretch=stretch, angle=angle, alpha=alpha)


def draw_shadow(canvas: Canvas, centre: Point, size: float, alpha: float = 1) -> None:
    """Under something of this size that stands there."""
    foot = centre[0], centre[1] + size * 0.45
    canvas.blot(foot, (size * 1.05, size * 0.36), size * 0.16, BLACK, 0.42 * alpha)


def draw_lantern(canvas: Canvas, centre: Point, size: float) -> None:
    canvas.figure(((_CAGE, DARK_LINE, 0), (_FLAME, (255, 236, 160), 0)), centre, size)


def on_floor(picture: Picture, centre: Point, cell: float) -> Point:
    """The wall below a cell hides some of it, so the middle of what shows is higher."""
    return centre[0], centre[1] - cell * 0.055 * (picture.sides is not None)


def draw_thing(picture: Picture, canvas: Canvas, mark: Mark, centre: Point, cell: float) -> None:
    icon, size = mark.icon, mark.size * cell
    at, place = on_floor(picture, centre, cell), picture.place
    if place and icon is Icon.EXIT and mark.size > 0.5:
        room = cell * (1 if picture.sides is None else 0.9)
        _draw_exit(canvas, mark, at, max(room, _LEAST_DRESSED), place)
    elif place and icon is Icon.EXIT and picture.rounded:
        # A guard stands in the gateway, so its flag is flown from the corner.
        middle = at[0] - mark.offset[0] * cell, at[1] - (mark.offset[1] + 0.07) * cell
        canvas.blot(middle, (cell * 2, cell * 2), cell, LAMPLIGHT, 0.8)
        stone = canvas.palette[int(picture.ground()[mark.cell])]
        outline, (arch, _, _), (doorway, _, _), *_ = gate(place, True)
        canvas.figure((outline, (arch, LAMPLIGHT, 0), (doorway, stone, 0)), middle, cell * 1.1)
        flag = (Icon.EXIT, CREAM, 0.08), (Icon.EXIT, DARK_LINE, 0)
        canvas.figure(flag, (at[0] + cell * 0.2, at[1] - cell * 0.25), size)
    elif size * canvas.scale < _LEAST_DRESSED and icon is not Icon.GEM:
        draw_mark(canvas, mark, centre, cell)
    elif icon is Icon.DOOR:
        canvas.figure(DOOR_FRAME + door_leaf(canvas.colour(mark.ink)), at, size * DOOR_SIZE)
        draw_lettering(canvas, mark, (at[0], at[1] + size * 0.08), size * 0.8)
    elif icon in GUARDS or icon in PRIZES or icon is Icon.FLAG:
        if icon in GUARDS:
            draw_shadow(canvas, at, size)
        canvas.figure(layers_of(icon, canvas.colour(mark.ink)), at, size)
    else:
        draw_mark(canvas, mark, centre, cell)


def _draw_exit(canvas: Canvas, mark: Mark, at: Point, cell: float, place: Place) -> None:
    is_open = mark.ink != Ink.MUTED
    if is_open:
        canvas.blot(at, (cell * 1.7, cell * 1.7), cell * 0.85, LAMPLIGHT, 0.7)
    if cell * canvas.scale >= _LEAST_GATE:
        canvas.figure(gate(place, is_open), (at[0], at[1] - cell * 0.02), cell * 0.82)
    else:
        canvas.icon(Icon.DISC, at, cell * 1.1, LAMPLIGHT if is_open else Ink.MUTED)
        canvas.icon(Icon.EXIT, at, cell * 0.72, DARK_LINE)
