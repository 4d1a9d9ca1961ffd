"""A picture as lines of text. The characters tell the story; colour, where there is any, helps.

In a maze `#` is wall, `*` the way being followed, `.` ground already seen and `@` the head of the
search. On a board `N` is the knight and `(7)` a cell that the search has finished with.
"""

from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

import numpy as np
from numpy.typing import NDArray
from rich.color import Color
from rich.style import Style
from rich.text import Text

from knightmaze.core.grid import DOWN, LEFT, RIGHT, SIDES, UP, VOID, file_name
from knightmaze.core.trail import LEADS_BACK, WALKED_SHIFT
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import NO_NUMBER, Bytes, Picture, Tracks
from knightmaze.picture.palette import FIRST_SHADE, Ink, Palette

_LETTERS = {
    Icon.KNIGHT: "N",
    Icon.EXIT: "E",
    Icon.RING: "S",
    Icon.CHECK: "+",
    Icon.CROSS: "x",
}
_BRACKETS = {Icon.FRAME: "[{}]", Icon.RING: "<{}>"}


@dataclass
class _Tiles:
    """Rows and columns of equal tiles: a board's squares, or a maze's cells and walls."""

    texts: NDArray[np.object_]
    fills: Bytes
    focus: tuple[int, int]
    """The row and column to keep in sight."""


def draw(picture: Picture, palette: Palette | None, room: tuple[int, int] | None) -> list[Text]:
    """Lines of equal width. In too little `room`, (columns, lines), the part round the piece."""
    columns, lines = room or (1 << 30, 1 << 30)
    if not picture.grid.is_square:
        return [Text("(Text cannot draw this grid: use the window or --gif.)"[:columns])]
    if picture.labelled:
        return _labelled(picture, palette, columns, lines)
    tiles = _maze_tiles(picture)
    height, width = tiles.fills.shape
    if palette and (width > columns or height > lines):
        return _half_blocks(tiles, palette, columns, lines)
    # Two characters make a tile nearly square.
    wide = 2 if palette and 2 * width <= columns else 1
    down, across = _around(tiles, lines, columns // wide)
    texts = tiles.texts[down, across]
    if wide == 2:
        texts = np.where(texts == "#", "##", texts + " ")
    return [_line(*row, palette) for row in zip(texts, tiles.fills[down, across], strict=True)]


def _around(tiles: _Tiles, rows: int, columns: int) -> tuple[slice, slice]:
    """The view moves in jumps of half its size, because a scrolling terminal is hard to read."""

    def span(focus: int, length: int, room: int) -> slice:
        room = max(room, 1)
        jump = max(room // 2, 1)
        first = max(min(focus // jump * jump - room // 4, length - room), 0)
        return slice(first, min(first + room, length))

    (row, column), (height, width) = tiles.focus, tiles.fills.shape
    return span(row, height, rows), span(column, width, columns)


def _labelled(picture: Picture, palette: Palette | None, columns: int, lines: int) -> list[Text]:
    grid, tiles = picture.grid, _board_tiles(picture)
    margin, wide = len(str(grid.height)) + 1, len(str(grid.count)) + 2
    down, across = _around(tiles, lines - 1, (columns - margin) // wide)
    rows = []
    for row in range(down.start, down.stop):
        texts = [_centred(text, wide) for text in tiles.texts[row, across]]
        rank = Text(f"{grid.height - row} ".rjust(margin))
        rows.append(rank + _line(texts, tiles.fills[row, across], palette))
    files = (_centred(file_name(column), wide) for column in range(across.start, across.stop))
    return [*rows, Text(" " * margin + "".join(files))]


def _centred(text: str, wide: int) -> str:
    """Numbers line up on their last digit, in brackets or not."""
    return (text if text.endswith((")", "]", ">")) else f"{text} ").rjust(wide)


def _board_tiles(picture: Picture) -> _Tiles:
    grid = picture.grid
    fills = picture.ground()
    texts = np.where(fills == Ink.BACKGROUND, "", ".").astype(object)
    if picture.numbers is not None:
        numbered = picture.numbers != NO_NUMBER
        texts[numbered] = picture.numbers[numbered].astype(str)
        finished = numbered & (fills == Ink.FADED)
        texts[finished] = "(" + texts[finished] + ")"
    for mark in picture.marks_and_piece:
        bare = texts[mark.cell].strip("()[]<>")
        if mark.text:
            texts[mark.cell] = ("<{}>" if mark.ink == Ink.ACCENT else "[{}]").format(mark.text)
        elif mark.icon in _BRACKETS:
            texts[mark.cell] = _BRACKETS[mark.icon].format(bare)
        elif bare == "." or mark is picture.piece:
            texts[mark.cell] = _LETTERS.get(mark.icon, "@")
    column, row = grid.locate(picture.piece.cell if picture.piece else 0)
    shape = grid.height, grid.width
    return _Tiles(texts.reshape(shape), fills.reshape(shape), (row, column))


def _maze_tiles(picture: Picture) -> _Tiles:
    grid, walled = picture.grid, picture.sides is not None
    shape, fills = (grid.height, grid.width), picture.ground()
    trail = np.zeros(grid.count, np.uint16) if picture.trail is None else picture.trail
    fills[trail > 0], fills[trail & LEADS_BACK > 0] = Ink.FADED, Ink.TRAIL
    tiles = fills.reshape(shape)
    if picture.sides is not None:
        tiles = _with_walls(tiles, picture.sides.reshape(shape), trail.reshape(shape))

    def place(cell: int) -> tuple[int, int]:
        column, row = grid.locate(cell)
        return (2 * row + 1, 2 * column + 1) if walled else (row, column)

    for line in picture.lines:
        for origin, target in zip(map(place, line.origins), map(place, line.targets), strict=True):
            middle = (origin[0] + target[0]) // 2, (origin[1] + target[1]) // 2
            if tiles[middle] != Ink.WALL:
                tiles[origin] = tiles[middle] = tiles[target] = Ink.TRAIL
    letters = np.full(256, " ", object)
    letters[FIRST_SHADE:] = letters[Ink.FADED] = "."
    letters[Ink.WALL], letters[Ink.TRAIL], letters[Ink.ACCENT] = "#", "*", "@"
    texts = letters[tiles]
    for mark in picture.marks_and_piece:
        is_piece = mark is picture.piece
        texts[place(mark.cell)] = "@" if is_piece else _LETTERS.get(mark.icon, "?")
        if is_piece or mark.icon in _LETTERS:
            tiles[place(mark.cell)] = Ink.ACCENT if is_piece else Ink.GOOD
    return _Tiles(texts, tiles, place(picture.piece.cell if picture.piece else 0))


def _with_walls(fills: Bytes, sides: Bytes, trail: Tracks) -> Bytes:
    """Cells on the odd rows and columns, and a tile for each wall and corner between them."""
    height, width = sides.shape
    floor = np.zeros((2 * height + 1, 2 * width + 1), np.bool_)
    for down, right in np.ndindex(3, 3):
        floor[down : down + 2 * height : 2, right : right + 2 * width : 2] |= sides != VOID
    tiles = np.where(floor, np.uint8(Ink.WALL), np.uint8(Ink.BACKGROUND))
    tiles[1::2, 1::2] = np.where((sides == 0) & (fills == Ink.RAISED), Ink.WALL, fills)
    for between, side, axis in ((np.s_[1::2, 2::2], RIGHT, 1), (np.s_[2::2, 1::2], DOWN, 0)):
        bare = (trail > 0) | (np.roll(fills, -1, axis) == Ink.FLOOR) | (fills == Ink.ACCENT)
        tiles[between] = np.select(
            [trail & side > 0, trail >> WALKED_SHIFT & side > 0, sides & side == 0, bare],
            [Ink.TRAIL, Ink.FADED, tiles[between], Ink.FLOOR],
            fills,
        )
    # A corner that no wall touches is open floor.
    free = (sides[:-1, :-1] & (RIGHT | DOWN) | sides[1:, 1:] & (LEFT | UP)) == sum(SIDES)
    tiles[2:-1:2, 2:-1:2][free] = Ink.FLOOR
    return tiles


def _line(texts: "list[str] | NDArray[np.object_]", fills: Bytes, palette: Palette | None) -> Text:
    if palette is None:
        return Text("".join(texts))
    line = Text()
    for fill, run in groupby(zip(fills.tolist(), texts, strict=True), lambda tile: tile[0]):
        ink = palette[fill] if fill == Ink.WALL else palette.text_on(fill)
        line.append("".join(text for _, text in run), _style(ink, palette[fill]))
    return line


def _half_blocks(tiles: _Tiles, palette: Palette, columns: int, lines: int) -> list[Text]:
    """Two tiles to a character, one above the other."""
    fills = tiles.fills[_around(tiles, 2 * lines, columns)]
    fills = np.pad(fills, ((0, len(fills) % 2), (0, 0)), constant_values=Ink.BACKGROUND)
    rows = []
    for upper, lower in zip(fills[::2].tolist(), fills[1::2].tolist(), strict=True):
        rows.append(row := Text())
        for (top, bottom), run in groupby(zip(upper, lower, strict=True)):
            row.append("▀" * len(list(run)), _style(palette[top], palette[bottom]))
    return rows


@lru_cache(maxsize=4096)
def _style(ink: tuple[int, int, int], paper: tuple[int, int, int]) -> Style:
    return Style(color=Color.from_rgb(*ink), bgcolor=Color.from_rgb(*paper))
