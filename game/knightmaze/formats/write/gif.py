"""Animated GIFs of a run, or of any sequence of pictures."""

import math
from collections.abc import Callable, Sequence
from functools import cache

import numpy as np
from PIL import GifImagePlugin, Image

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.puzzle import Puzzle
from knightmaze.core.work import Pulse, portion, steady
from knightmaze.formats.write.film import CAPTION_SIZE, NARROWEST, Film, Slide
from knightmaze.language import tr
from knightmaze.language.phrases import dotted
from knightmaze.picture.model import Bytes, Picture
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
from knightmaze.picture.text.lettering import wrap
from knightmaze.play.kinds import paint

MOST_FRAMES, FEWEST_SAMPLES = 300, 24
HOLD_MS = 2500
_MOST_CELLS_DRAWN = 1_200_000
_SHORTEST_MS, _LONGEST_MS = 20, 60_000
"""Browsers play a frame of under 20 ms slowly."""
_RUN_MS = 8000

_UNCHANGED = 255
"""The transparent colour, through which the frame before shows."""
_MOVES_A_PULSE = 512


def gif_of(
    count: int, frame_at: Callable[[int], Slide], palette: Palette, step_ms: float, pulse: Pulse
) -> bytes:
    """Frames 0 to count - 1, or an even sample that includes both, with the last held.

    `frame_at` is called in rising order, and its pictures are drawn before the next call.
    """
    if count < 1:
        raise KnightmazeError(tr("There is nothing to save as a GIF yet."))
    frame = frame_at(0)
    film, steps = Film(frame, palette), _sample(count, frame.pictures)
    step_ms = round(min(max(step_ms, _SHORTEST_MS), _LONGEST_MS), -1)
    chunks: list[bytes] = []
    shown = np.full(film.size[::-1], _UNCHANGED, np.uint8)
    for done, step in enumerate(steps):
        if step:
            frame = frame_at(step)
        before = shown.copy()
        for left, top, image in film.patches(frame, portion(pulse, done, len(steps))):
            indexes = image.quantize(palette=_colours(palette), dither=Image.Dither.NONE)
            shown[top : top + image.height, left : left + image.width] = indexes
        duration = max(HOLD_MS, step_ms) if step == count - 1 else step_ms
        chunks += _encode(shown, before, duration) if done else _open(shown, palette, duration)
    return b"".join(chunks) + b";"


def run_gif(
    puzzle: Puzzle, log: Sequence[int], palette: Palette, title: str, pulse: Pulse
) -> bytes:
    """A game move by move. `log` includes the opening, and every move is checked."""
    position, moves, pulse = puzzle.begin(), puzzle.length(log), steady(pulse)

    before = len(log) - moves
    """What the log holds before the first move, such as a walk's start."""

    def frame_at(move: int) -> Slide:
        for index in range(len(position.log), before + move):
            if index % _MOVES_A_PULSE == 0:
                pulse(None)
            position.push(log[index])
        name = wrap(title, NARROWEST, CAPTION_SIZE, 1)
        return Slide(
            [paint(position)],
            dotted([*name, tr("Move {move:,} of {moves:,}", move=move, moves=moves)]),
        )

    step_ms = min(max(_RUN_MS / max(moves, 1), 40), 300)
    return gif_of(moves + bool(log), frame_at, palette, step_ms, pulse)


def _sample(count: int, pictures: Sequence[Picture]) -> list[int]:
    """A big picture takes longer to draw, so it gets fewer frames."""
    cells = sum(picture.grid.count * picture.grid.drawing_cost for picture in pictures)
    affordable = _MOST_CELLS_DRAWN // max(cells, 1)
    frames = min(count, MOST_FRAMES, max(affordable, FEWEST_SAMPLES))
    return [frame * (count - 1) // max(frames - 1, 1) for frame in range(frames)]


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


def _open(indexes: Bytes, palette: Palette, duration: float) -> list[bytes]:
    first = Image.fromarray(indexes)
    first.putpalette(bytes(_colours(palette).getpalette() or ()).ljust(3 * 256, b"\0"))
    header, _ = GifImagePlugin.getheader(first, info={"loop": 0, "optimize": False})
    return header + GifImagePlugin.getdata(first, duration=duration, disposal=1)


def _encode(indexes: Bytes, before: Bytes, duration: float) -> list[bytes]:
    """Only what changed is written. Pillow's own writer would keep every frame in memory."""
    differs = indexes != before
    left, top, right, bottom = Image.fromarray(differs.view(np.uint8)).getbbox() or (0, 0, 1, 1)
    area = np.s_[top:bottom, left:right]
    patch = np.full_like(indexes[area], _UNCHANGED)
    np.copyto(patch, indexes[area], where=differs[area])
    return GifImagePlugin.getdata(
        Image.fromarray(patch), (left, top), duration=duration, disposal=1, transparency=_UNCHANGED
    )
