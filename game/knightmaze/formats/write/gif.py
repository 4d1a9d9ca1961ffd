"""Animated GIFs of a run, or of any sequence of pictures."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import GifImagePlugin, Image, ImageChops

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.puzzle import Puzzle
from knightmaze.core.tilings.tiling import Tiling
from knightmaze.core.work import Pulse, portion, steady, unwatched
from knightmaze.formats.write.atomic import write_atomically
from knightmaze.formats.write.destination import check_writable
from knightmaze.kinds.table import paint
from knightmaze.language import tr
from knightmaze.picture.drawing import Drawing, extent
from knightmaze.picture.lettering import wrap
from knightmaze.picture.model import Picture
from knightmaze.picture.palette import (
    BLACK,
    FIRST_SHADE,
    KEY_INKS,
    WHITE,
    Colour,
    Ink,
    Palette,
    mix,
)
from knightmaze.picture.raster import rasterise
from knightmaze.picture.shapes import Box, Shape, Text

MOST_FRAMES, FEWEST_SAMPLES = 300, 24
HOLD_MS = 2500
_MOST_CELLS_DRAWN = 3_000_000
_TILE_COST = 8
"""In squares, which are drawn a row at a time."""
_SHORTEST_MS, _LONGEST_MS = 20, 60_000
"""Browsers play a frame of under 20 ms slowly."""
_RUN_MS = 8000

_NARROWEST, _WIDEST, _TALLEST = 400, 960, 520
_MARGIN, _CAPTION_SIZE, _CAPTION_LINE, _CAPTION_LINES = 16, 16, 21, 2
_TITLE_SIZE = 14
_UNCHANGED = 255
"""The transparent colour, through which the frame before shows."""
_MOVES_A_PULSE = 512


class Slide(NamedTuple):
    pictures: Sequence[Picture]
    """Side by side."""
    caption: str
    titles: Sequence[str] = ()
    """One above each picture, or none."""


def save_gif(
    path: Path | str,
    count: int,
    frame_at: Callable[[int], Slide],
    *,
    palette: Palette,
    step_ms: float,
    overwrite: bool = False,
    pulse: Pulse = unwatched,
) -> None:
    """Save frames 0 to count - 1, or an even sample that includes both, and hold the last.

    `frame_at` is called in rising order, and its pictures are drawn before the next call.
    """
    if count < 1:
        raise KnightmazeError(tr("There is nothing to save as a GIF yet."))
    check_writable(Path(path), overwrite=overwrite)
    frame = frame_at(0)
    size, steps = _canvas(frame), _sample(count, frame.pictures)
    step_ms = round(min(max(step_ms, _SHORTEST_MS), _LONGEST_MS), -1)
    chunks: list[bytes] = []
    previous = None
    for done, step in enumerate(steps):
        if step:
            frame = frame_at(step)
        shapes, share = _shapes(frame, palette, size), portion(pulse, done, len(steps))
        image = rasterise(shapes, size, palette[Ink.BACKGROUND], pulse=share)
        duration = max(HOLD_MS, step_ms) if step == count - 1 else step_ms
        chunks += _encode(image, previous, palette, duration)
        previous = image
    write_atomically(path, b"".join(chunks) + b";", overwrite=overwrite)


def save_run_gif(
    path: Path | str,
    puzzle: Puzzle,
    log: Sequence[int],
    *,
    palette: Palette,
    title: str = "",
    overwrite: bool = False,
    pulse: Pulse = unwatched,
) -> None:
    """Save a game move by move. `log` includes the opening, and every move is checked."""
    position, moves, pulse = puzzle.begin(), puzzle.length(log), steady(pulse)

    before = len(log) - moves
    """What the log holds before the first move, such as a walk's start."""

    def frame_at(move: int) -> Slide:
        for index in range(len(position.log), before + move):
            if index % _MOVES_A_PULSE == 0:
                pulse(None)
            position.push(log[index])
        name = wrap(title, _NARROWEST, _CAPTION_SIZE, 1)
        return Slide(
            [paint(position)],
            " · ".join([*name, tr("Move {move:,} of {moves:,}", move=move, moves=moves)]),
        )

    step_ms = min(max(_RUN_MS / max(moves, 1), 40), 300)
    save_gif(
        path,
        moves + bool(log),
        frame_at,
        palette=palette,
        step_ms=step_ms,
        overwrite=overwrite,
        pulse=pulse,
    )


def _sample(count: int, pictures: Sequence[Picture]) -> list[int]:
    """A big picture takes longer to draw, so it gets fewer frames."""
    grids = [picture.grid for picture in pictures]
    cells = sum(grid.count * (_TILE_COST if isinstance(grid, Tiling) else 1) for grid in grids)
    affordable = _MOST_CELLS_DRAWN // max(cells, 1)
    frames = min(count, MOST_FRAMES, max(affordable, FEWEST_SAMPLES))
    return [frame * (count - 1) // max(frames - 1, 1) for frame in range(frames)]


def _height_of_words(slide: Slide) -> int:
    return (_CAPTION_LINES + bool(slide.titles)) * _CAPTION_LINE


def _canvas(slide: Slide) -> tuple[int, int]:
    aspect = max(width / height for width, height in map(extent, slide.pictures))
    count = len(slide.pictures)
    width = min(_TALLEST * aspect, (_WIDEST - _MARGIN) / count - _MARGIN)
    return (
        max(math.ceil(count * (width + _MARGIN) + _MARGIN), _NARROWEST),
        math.ceil(width / aspect) + 2 * _MARGIN + _height_of_words(slide),
    )


def _shapes(slide: Slide, palette: Palette, size: tuple[int, int]) -> Iterator[Shape]:
    (pictures, caption, titles), (width, height) = slide, size
    top, pitch = _MARGIN + bool(titles) * _CAPTION_LINE, (width - _MARGIN) / len(pictures)
    room = height - 2 * _MARGIN - _height_of_words(slide)
    for index, picture in enumerate(pictures):
        box = Box(_MARGIN + index * pitch, top, pitch - _MARGIN, room)
        yield from Drawing.centred(picture, palette, box, 1).shapes()
        for title in wrap(titles[index], box.width, _TITLE_SIZE, 1) if titles else ():
            x = box.left + box.width / 2
            yield Text(title, x, top - 9, _TITLE_SIZE, palette[Ink.MUTED], anchor=0.5)
    lines = wrap(caption, width - 2 * _MARGIN, _CAPTION_SIZE, _CAPTION_LINES)
    first = top + room + _CAPTION_LINE * (1 + (_CAPTION_LINES - len(lines)) / 2)
    for index, line in enumerate(lines):
        y = first + index * _CAPTION_LINE
        yield Text(line, width / 2, y, _CAPTION_SIZE, palette[Ink.TEXT], anchor=0.5)


@cache
def _colours(palette: Palette) -> Image.Image:
    """One table for all frames, so that nothing flickers: the inks, and blends for their edges."""
    on_floor = (Ink.WALL, Ink.TRAIL, Ink.FADED, Ink.ACCENT, Ink.GOOD, Ink.FOG, *KEY_INKS)
    edges = [(palette[Ink.FLOOR], palette[ink]) for ink in on_floor]
    edges += [(palette[Ink.BACKGROUND], palette[Ink.TEXT]), (BLACK, WHITE)]
    edges += [(palette[Ink.FOG], palette[Ink.WALL]), (palette[Ink.TRAIL], palette[Ink.ACCENT])]
    for fill in (Ink.LIGHT, Ink.DARK, Ink.VISITED_LIGHT, Ink.VISITED_DARK, Ink.ACCENT):
        edges += [(palette[fill], palette.text_on(fill)), (palette[fill], palette[Ink.PATH])]
    colours = [
        palette[Ink.BACKGROUND],
        palette[Ink.FLOOR],
        *palette.inks.values(),
        BLACK,
        WHITE,
        *palette.table[FIRST_SHADE::2],
    ]
    colours += [mix(*edge, sixths / 6) for edge in edges for sixths in range(1, 6)]
    # Pillow matches colours coarsely, and would take a blend for the ink that it is close to.
    kept: list[Colour] = []
    for colour in colours:
        if all(math.dist(colour, other) > 7 for other in kept):
            kept.append(colour)
    table = Image.new("P", (1, 1))
    table.putpalette([value for colour in kept for value in colour])
    return table


def _encode(
    image: Image.Image, previous: Image.Image | None, palette: Palette, duration: float
) -> list[bytes]:
    """Only what changed is written. Pillow's own writer would keep every frame in memory."""
    table = _colours(palette)
    if previous is None:
        first = image.quantize(palette=table, dither=Image.Dither.NONE)
        first.putpalette(bytes(table.getpalette() or ()).ljust(3 * 256, b"\0"))
        header, _ = GifImagePlugin.getheader(first, info={"loop": 0, "optimize": False})
        return header + GifImagePlugin.getdata(first, duration=duration, disposal=1)
    difference = ImageChops.difference(image, previous)
    changed = difference.getbbox() or (0, 0, 1, 1)
    patch = image.crop(changed).quantize(palette=table, dither=Image.Dither.NONE)
    patch.paste(_UNCHANGED, mask=Image.fromarray(~np.asarray(difference.crop(changed)).any(axis=2)))
    return GifImagePlugin.getdata(
        patch, changed[:2], duration=duration, disposal=1, transparency=_UNCHANGED
    )
