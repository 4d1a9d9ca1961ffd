"""What the player made, sewn into one picture: a patch for each level won, with the way on it."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import cycle, product
from pathlib import Path
from typing import NamedTuple

import numpy as np

from knightmaze.campaign.journey import Entry
from knightmaze.core.errors import KnightmazeError
from knightmaze.core.work import Pulse
from knightmaze.picture.drawing import Drawing
from knightmaze.picture.geometry import centres_of, strokes_of
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Picture
from knightmaze.picture.palette import PALETTES, THREAD_INKS, Colour, Ink, colour_of, mix
from knightmaze.picture.places import Place
from knightmaze.picture.shapes import Box, Figure, Patches, Strokes, Text
from knightmaze.play import codes
from knightmaze.play.kinds import PAINTERS, paint
from knightmaze.play.store import Store
from knightmaze.ui.draw.canvas import Canvas
from knightmaze.ui.draw.rect import Rect

_DYES = {
    Place.GARDEN: "23553f ffc2d4", Place.POND: "14566b fff0c0", Place.HALL: "4d2233 ffcf6a",
    Place.STUDY: "f1e6c8 2350a8", Place.GLACIER: "3a6ea8 f4fbff", Place.KEEP: "4b3c70 ffb070",
    Place.NIGHT: "182254 e4f28a",
}  # fmt: skip
"""Each place's cloth and thread."""
_PALETTE = PALETTES["dark"]
_SEAM, _HEM, _MOST_CELLS_SHOWN = 0.035, 0.09, 400
_STITCHES = np.array(
    [
        (at, edge, at + 0.04, edge)[::way]
        for at, edge, way in product(np.linspace(0.06, 0.9, 12), (0.035, 0.965), (1, -1))
    ]
)


class Patch(NamedTuple):
    """Its strokes lie in a square whose side is 1."""

    place: Place
    board: Sequence[Strokes] = ()
    threads: Sequence[Strokes] = ()
    emblem: Icon | None = None


def _dyes(place: Place) -> list[Colour]:
    return [*map(colour_of, _DYES[place].split()), *(_PALETTE[ink] for ink in THREAD_INKS[1:])]


def patch_of(entry: Entry, store: Store, pulse: Pulse) -> Patch:
    """Earlier releases kept only the ways of tours, so a win with no way gets a star."""
    pulse(None)
    level, place = entry.load(), entry.stop.place
    game = store.won_game(level, pulse)
    is_own = game and game.position.won and not game.solver_moved_last
    log = tuple(game.position.log) if game and is_own else ()
    if not log and (code := store.history.latest_tours([entry.key]).get(entry.key)):
        # A damaged row costs only its picture.
        with suppress(KnightmazeError):
            log = codes.decode(code, pulse).moves
    position, paint_won = level.puzzle.replay(log), PAINTERS[entry.kind].paint_won
    if not position.won:
        return Patch(place, emblem=Icon.STAR)
    return _sewn(paint_won(position, lambda: log) if paint_won else paint(position), place)


def _sewn(picture: Picture, place: Place) -> Patch:
    grid, (cloth, *dyes) = picture.grid, _dyes(place)
    cell = (1 - 2 * _HEM) / max(grid.span)
    corner = np.tile((1 - np.array(grid.span) * cell) / 2, 2)
    lines = [line for line in picture.lines if len(line.origins) and not line.dotted]
    board, faint = [Strokes(_STITCHES, mix(cloth, dyes[0], 0.3), 0.006)], mix(cloth, dyes[0], 0.2)
    if picture.sides is None:
        nothing = Ink.FLOOR if picture.rounded else Ink.BACKGROUND
        sunk = [cell for line in lines for cell in line.origins]
        dots = np.tile(centres_of(grid, [*np.flatnonzero(picture.ground() != nothing), *sunk]), 2)
        board.append(Strokes(dots * cell + corner, faint, cell * 0.3))
    elif grid.count <= _MOST_CELLS_SHOWN:
        maze = Picture(grid, sides=picture.sides)
        for shape in Drawing(grid, (0, 0), 1, maze, _PALETTE, 0.01).shapes():
            if isinstance(shape, Strokes):
                colour = faint if shape.colour == _PALETTE[Ink.WALL] else cloth
                board.append(Strokes(shape.ends * cell + corner, colour, shape.width * cell))
    width = min(cell * (0.11 if picture.sides is None else 0.34), 0.026)
    threads = [
        Strokes(strokes_of(grid, line) * cell + corner, dye, width)
        for line, dye in zip(lines, cycle(dyes))
    ]
    return Patch(place, board, threads)


@dataclass(frozen=True)
class Quilt:
    """The last patch is the large one in the middle. The rest run in rows around it."""

    patches: Sequence[Patch]
    across: int
    down: int
    middle: int
    """The side of the large patch, in small ones."""

    @classmethod
    def fitting(cls, patches: Sequence[Patch], room: Rect) -> "Quilt":
        middle = max(round(math.sqrt(len(patches)) / 1.8), 2)
        needed = len(patches) - 1 + middle**2
        shapes = [(n, max(math.ceil(needed / n), middle)) for n in range(middle, needed + 1)]

        def worth(shape: tuple[int, int]) -> float:
            across, down = shape
            is_centred = (across - middle) % 2 == (down - middle) % 2 == 0
            side = min(room.width / across, room.height / down)
            return side * needed / (across * down) * (1.15 if is_centred else 1)

        return cls(patches, *max(shapes, key=worth), middle)

    def _placed(self) -> Iterator[tuple[Patch, int, int, int]]:
        *small, large = self.patches
        left, top = (self.across - self.middle) // 2, (self.down - self.middle) // 2
        spots = [
            (x, y)
            for y, x in product(range(self.down), range(self.across))
            if not (0 <= x - left < self.middle and 0 <= y - top < self.middle)
        ]
        small += [Patch(large.place, emblem=Icon.KNIGHT)] * (len(spots) - len(small))
        yield from ((patch, *spot, 1) for patch, spot in zip(small, spots, strict=True))
        yield large, left, top, self.middle

    def shapes(self, box: Box, sewn: float = 1) -> Iterator[Patches | Strokes | Figure]:
        """`sewn` is the share of the work that is done: the small patches, and then the large."""
        unit, count = box.width / self.across, max(len(self.patches) - 1, 1)
        for index, (patch, x, y, span) in enumerate(self._placed()):
            side, (cloth, thread, *_) = (span - _SEAM) * unit, _dyes(patch.place)
            corner = np.add(box[:2], np.add((x, y), _SEAM / 2) * unit)
            cloth = mix(cloth, thread, 0.05 * ((x + y) % 2 if span == 1 else 0))
            yield Patches([corner + side * np.array(((0, 0), (1, 0), (1, 1), (0, 1)))], cloth)
            share = 2 * sewn - 1 if span > 1 else 4 * sewn - index / count
            for strokes, part in (*product(patch.board, [1]), *product(patch.threads, [share])):
                ends = strokes.ends[: max(round(len(strokes.ends) * part), 0)]
                yield Strokes(
                    ends * side + np.tile(corner, 2), strokes.colour, strokes.width * side
                )
            if patch.emblem:
                dye = mix(cloth, thread, 0.8 if patch.emblem is Icon.STAR else 0.2)
                yield Figure(
                    patch.emblem, corner[0] + side / 2, corner[1] + side / 2, side * 0.4, dye
                )

    def draw(self, canvas: Canvas, room: Rect, sewn: float) -> None:
        unit = min((room.width - 12) / self.across, (room.height - 12) / self.down)
        rect = Rect.around(room.centre, unit * self.across, unit * self.down)
        canvas.box(rect.inset(-6), _PALETTE[Ink.BACKGROUND], 6)
        for shape in self.shapes(Box(*rect), sewn):
            if isinstance(shape, Patches):
                (x, y), _, (right, bottom), _ = shape.polygons[0].tolist()
                canvas.box(Rect(x, y, right - x, bottom - y), shape.colour, 0)
            elif isinstance(shape, Figure):
                canvas.figure([(shape.icon, shape.colour, 0)], (shape.x, shape.y), shape.size)
            else:
                origins, targets = np.hsplit(shape.ends.astype(np.float32), 2)
                canvas.strokes(origins, targets, max(shape.width, 0.8), shape.colour)

    def save(self, title: str, path: Path, pulse: Pulse) -> None:
        from knightmaze.formats.printing.page import Page
        from knightmaze.formats.write.atomic import write_atomically
        from knightmaze.formats.write.still import encoded

        unit, mount = 1000 // max(self.across, self.down), 30
        box = Box(mount, mount, unit * self.across, unit * self.down)
        middle, ink = box.left + box.width / 2, _PALETTE[Ink.TEXT]
        caption = Text(title, middle, box.bottom + 48, 26, ink, bold=True, anchor=0.5)
        page = Page((box.right + mount, box.bottom + 80), title, [*self.shapes(box), caption])
        write_atomically(path, encoded(page, _PALETTE, path.suffix, pulse))
