"""Animated GIFs of a run, or of any sequence of pictures."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path

import numpy as np
from PIL import GifImagePlugin, Image, ImageChops

from knightmaze.errors import KnightmazeError
from knightmaze.formats.destination import check_writable
from knightmaze.formats.files import write_atomically
from knightmaze.picture.drawing import Drawing, extent
from knightmaze.picture.lettering import wrap
from knightmaze.picture.model import Picture
from knightmaze.picture.painters import paint
from knightmaze.picture.palette import BLACK, FIRST_SHADE, KEY_INKS, WHITE, Ink, Palette, mix
from knightmaze.picture.raster import rasterise
from knightmaze.picture.shapes import Box, Shape, Text
from knightmaze.puzzle import Puzzle
from knightmaze.work import Pulse, portion, unwatched

Frame = tuple[Sequence[Picture], str]
"""Pictures to show side by side, and a caption."""

MOST_FRAMES, FEWEST_SAMPLES = 300, 24
HOLD_MS = 2500
_MOST_CELLS_DRAWN = 3_000_000
_SHORTEST_MS, _LONGEST_MS = 20, 60_000
"""Browsers play a frame of under 20 ms slowly."""
_RUN_MS = 8000

_NARROWEST, _WIDEST, _TALLEST = 400, 960, 520
_MARGIN, _CAPTION_SIZE, _CAPTION_LINE, _CAPTION_LINES = 16, 16, 21, 2
_UNCHANGED = 255
"""The transparent colour, through which the frame before shows."""
_MOVES_A_PULSE = 512


def save_gif(
    path: Path | str,
    count: int,
    frame_at: Callable[[int], Frame],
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
        raise KnightmazeError("There is nothing to save as a GIF yet.")
    check_writable(Path(path), overwrite=overwrite)
    frame = frame_at(0)
    size, steps = _canvas(frame[0]), _sample(count, frame[0])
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
    cells: Sequence[int],
    *,
    palette: Palette,
    title: str = "",
    overwrite: bool = False,
    pulse: Pulse = unwatched,
) -> None:
    """Save a game move by move. `cells` includes the start, and every move is checked."""
    position, moves, share = puzzle.replay(cells[:1]), len(cells) - 1, 0.0

    def watched(done: float | None) -> None:
        nonlocal share
        share = done or share
        pulse(share)

    def frame_at(move: int) -> Frame:
        for index in range(len(position.path), move + 1):
            if index % _MOVES_A_PULSE == 0:
                pulse(share)
            position.push(cells[index])
        name = wrap(title, _NARROWEST, _CAPTION_SIZE, 1)
        return [paint(position)], " · ".join([*name, f"Move {move:,} of {moves:,}"])

    step_ms = min(max(_RUN_MS / max(moves, 1), 40), 300)
    save_gif(
        path,
        len(cells),
        frame_at,
        palette=palette,
        step_ms=step_ms,
        overwrite=overwrite,
        pulse=watched,
    )


def _sample(count: int, pictures: Sequence[Picture]) -> list[int]:
    """A big picture takes longer to draw, so it gets fewer frames."""
    affordable = _MOST_CELLS_DRAWN // max(sum(picture.grid.count for picture in pictures), 1)
    frames = min(count, MOST_FRAMES, max(affordable, FEWEST_SAMPLES))
    return [frame * (count - 1) // max(frames - 1, 1) for frame in range(frames)]


def _canvas(pictures: Sequence[Picture]) -> tuple[int, int]:
    aspect = max((width / height for width, height in map(extent, pictures)), default=1)
    count = max(len(pictures), 1)
    width = min(_TALLEST * aspect, (_WIDEST - _MARGIN) / count - _MARGIN)
    return (
        max(math.ceil(count * (width + _MARGIN) + _MARGIN), _NARROWEST),
        math.ceil(width / aspect) + 2 * _MARGIN + _CAPTION_LINES * _CAPTION_LINE,
    )


def _shapes(frame: Frame, palette: Palette, size: tuple[int, int]) -> Iterator[Shape]:
    (pictures, caption), (width, height) = frame, size
    room = height - 2 * _MARGIN - _CAPTION_LINES * _CAPTION_LINE
    for index, picture in enumerate(pictures):
        pitch = (width - _MARGIN) / len(pictures)
        box = Box(_MARGIN + index * pitch, _MARGIN, pitch - _MARGIN, room)
        yield from Drawing.centred(picture, palette, box, 1).shapes()
    lines = wrap(caption, width - 2 * _MARGIN, _CAPTION_SIZE, _CAPTION_LINES)
    first = _MARGIN + room + _CAPTION_LINE * (1 + (_CAPTION_LINES - len(lines)) / 2)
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
    colours = [*palette.inks.values(), BLACK, WHITE, *palette.table[FIRST_SHADE::2]]
    colours += [mix(*edge, sixths / 6) for edge in edges for sixths in range(1, 6)]
    table = Image.new("P", (1, 1))
    table.putpalette([value for colour in dict.fromkeys(colours) for value in colour])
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
