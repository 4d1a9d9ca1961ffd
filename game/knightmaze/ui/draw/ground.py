"""The step that shades a picture's fills, trail, walls and fog."""

from collections.abc import Iterable, Mapping, Sequence

from knightmaze.core.tilings import TILINGS
from knightmaze.core.tilings.rings import Rings
from knightmaze.core.tilings.tiling import Tiling
from knightmaze.core.tilings.woven import without_bridges
from knightmaze.picture.model import TRAIL_WIDTH, Picture
from knightmaze.picture.palette import Colour, Ink, Palette
from knightmaze.picture.tiled import RAIL_WIDTH, ribbon_width
from knightmaze.ui.draw.canvas import Canvas
from knightmaze.ui.draw.cells import SquareCells, cell_texture, wall_pixels
from knightmaze.ui.draw.placement import Placement
from knightmaze.ui.draw.rect import Rect
from knightmaze.ui.draw.steps import Shaded
from knightmaze.ui.draw.tiles import TiledCells, tile_texture

Uniforms = Mapping[str, Sequence[float]]

_INKS = Ink.FADED, Ink.TRAIL, Ink.WALL, Ink.FOG, Ink.FLOOR


def shares(colours: Iterable[Colour]) -> tuple[float, ...]:
    return tuple(value / 255 for colour in colours for value in colour)


def named_inks(palette: Palette, behind: Colour) -> tuple[float, ...]:
    """The `inks` of glsl/common.glsl."""
    return shares([*(palette[ink] for ink in _INKS), behind])


def ground_step(
    canvas: Canvas,
    picture: Picture,
    placement: Placement,
    area: Rect,
    shader: str,
    defines: Mapping[str, int],
    uniforms: Uniforms,
) -> Shaded:
    grid, palette, size = picture.grid, canvas.palette, placement.cell * canvas.scale
    rect = canvas.pixels(area.overlap(canvas.visible))
    radii = wall_pixels(size) / 2, max(size * TRAIL_WIDTH / 2, 0.6)
    defines = {**defines, "FOG": int(picture.light is not None)}
    uniforms = {
        "grid": (*(round(each * canvas.scale) for each in placement.origin), size),
        "radii": (*radii, 0, 0),
        "inks": named_inks(palette, palette[Ink.BACKGROUND]),
        **uniforms,
    }
    if not isinstance(grid, Tiling):
        columns, rows = placement.visible
        uniforms["part"] = columns.start - 1, rows.start - 1, len(columns) + 2, len(rows) + 2
        texture = cell_texture(picture, palette, columns, rows)
        return SquareCells(rect, shader, (*defines.items(),), uniforms, texture)
    plain = without_bridges(grid)
    if plain is not grid:
        ribbon = ribbon_width(plain) * size / 2
        rail = min(max(RAIL_WIDTH * size, 1), wall_pixels(size), ribbon / 3)
        uniforms["radii"] = *radii, ribbon, ribbon - rail
    extent = (len(plain.counts), 0) if isinstance(plain, Rings) else (plain.width, plain.height)
    uniforms["size"] = *extent, grid.places
    defines |= {"SHAPE": list(TILINGS).index(plain.word), "RIBBONS": int(plain is not grid)}
    texture = tile_texture(picture, grid, palette)
    return TiledCells(rect, shader, (*defines.items(),), uniforms, texture, grid)


def plain_ground(canvas: Canvas, picture: Picture, placement: Placement) -> Shaded:
    has_walls = picture.sides is not None or picture.trail is not None
    area = placement.board.inset(-8 if picture.sides is not None else 0)
    return ground_step(canvas, picture, placement, area, "plain", {"WALLS": int(has_walls)}, {})
