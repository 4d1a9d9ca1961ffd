"""From a word or a picture to cells. A code carries the result, so all of this may change."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from knightmaze.core.errors import KnightmazeError, quote
from knightmaze.core.grid import Grid
from knightmaze.core.recipe import Silhouette
from knightmaze.kinds.maze.model.shapes.joining import joined, parts_of
from knightmaze.language import marked, tr
from knightmaze.language.direction import has_right_to_left, is_right_to_left
from knightmaze.picture.text.wrapping import wrapped

Cover = NDArray[np.float64]
"""For each cell, how much of it the shape covers."""

LONGEST_WORD = 30
_LETTER = re.compile(".[\u0300-\u036f]*")
_LETTERS_A_LINE, _GAP = 9, 3
_INK = 190
"""Of 255. A cell with this much counts as full, which makes the letters a little bolder."""
_EMS, _SIDES = range(26, 72), range(40, 161, 4)
"""The scales to try, in cells: of a font, and of a picture's longer side."""
_JOINED_SCALE = 1.4
"""Arabic has small bowls and dots."""
_SPECK, _FEWEST_CELLS = 3, 600


class Traced(NamedTuple):
    grid: Grid
    floor: bytes
    start: int
    exit: int


@lru_cache(maxsize=16)
def traced(source: str | Silhouette, size: Grid | None = None) -> Traced:
    """With no size, it is just large enough for its strokes to be three cells wide."""
    is_word = isinstance(source, str)
    draw = _lettering(source) if isinstance(source, str) else partial(_scaled, _pixels(source))
    scales = _EMS if is_word else _SIDES
    for cover in map(draw, scales):
        if cover.sum() >= _FEWEST_CELLS and _share_as_wide(cover, 3) > 0.85:
            break
    if _share_as_wide(cover, 2) < 0.7:
        raise KnightmazeError(tr("The shape is too thin for a maze: it needs bolder strokes."))
    usual = Grid(*cover.shape[::-1])
    if size and size != usual:
        cover = _fitted(draw, size)
        least = usual.height * 2 // 3 if is_word else 5
        if len(cover) < least or _share_as_wide(cover, 2) < 0.7:
            sentence = marked("{size} is too small for this shape: try {usual}.")
            raise KnightmazeError(tr(sentence, size=size, usual=usual))
        cover = _centred(cover, size.height, size.width)
    grid, inside = size or usual, cover >= 0.5
    for part in parts_of(grid, inside.tobytes()):
        inside.flat[part] = len(part) > _SPECK
    rows, columns = np.nonzero(inside)
    order = columns + rows
    if isinstance(source, str):
        # Which line a cell is on comes first, and then how far along that line.
        lines = (rows - rows.min()) * len(_lines(source)) // (np.ptp(rows) + 1)
        along = -columns if is_right_to_left(source) else columns
        order = (lines * grid.width + along) * grid.height + rows
    start, exit_ = np.flatnonzero(inside)[[order.argmin(), order.argmax()]].tolist()
    return Traced(grid, joined(grid, inside.tobytes()), start, exit_)


def _share_as_wide(cover: Cover, width: int) -> float:
    """How much of the shape lies in squares of that many cells a side."""
    windows = partial(sliding_window_view, window_shape=(width, width))
    whole = windows(np.pad(cover >= 0.5, width - 1)).all(axis=(2, 3))
    return float(cover[windows(whole).any(axis=(2, 3))].sum() / max(cover.sum(), 1))


def _fitted(draw: Callable[[int], Cover], size: Grid) -> Cover:
    def is_too_big(scale: int) -> bool:
        cover = draw(scale)
        return len(cover) > size.height or len(cover.T) > size.width

    scales = range(2, 2 * max(size.width, size.height))
    return draw(bisect_right(scales, False, key=is_too_big) + 1)


def _centred(cover: Cover, height: int, width: int) -> Cover:
    spare = height - cover.shape[0], width - cover.shape[1]
    return np.pad(cover, [(each // 2, each - each // 2) for each in spare])


def _cropped(cover: Cover, *axes: int) -> Cover:
    for axis in axes:
        used = np.flatnonzero((cover >= 0.5).any(axis=1 - axis))
        cover = cover.take(range(used[0], used[-1] + 1), axis) if len(used) else cover
    return cover


def _pixels(picture: Silhouette) -> Cover:
    return np.frombuffer(b"".join(picture), np.uint8).reshape(len(picture), -1) / 255


def _scaled(pixels: Cover, longest: int) -> Cover:
    """Each cell is the mean of a few samples each way."""
    counts = [max(round(side * longest / max(pixels.shape)), 1) for side in pixels.shape]
    rows, columns = (
        ((np.arange(4 * count) + 0.5) * side / (4 * count)).astype(int)
        for count, side in zip(counts, pixels.shape, strict=True)
    )
    samples = pixels[np.ix_(rows, columns)].reshape(counts[0], 4, counts[1], 4)
    return _cropped(samples.mean(axis=(1, 3)), 0, 1)


def _lines(text: str) -> list[str]:
    words = unicodedata.normalize("NFC", text).split()
    longest = max(_LETTERS_A_LINE, *map(len, words))
    return wrapped(" ".join(words), lambda line: len(line) <= longest)


def _lettering(text: str) -> Callable[[int], Cover]:
    # Imported here: a browser fetches HarfBuzz only after its first frame.
    from knightmaze.picture.text.shaping import Face, coverage, lacking

    face = Face(bold=True)
    if len(text) > LONGEST_WORD:
        raise KnightmazeError(tr("A word can have up to {most} characters.", most=LONGEST_WORD))
    if missing := lacking("".join(text.split()), face):
        raise KnightmazeError(tr("The game cannot write {text}.", text=quote("".join(missing))))
    if not text.strip() or not coverage(_lines(text)[0], _EMS[0], face)[0].any():
        raise KnightmazeError(tr("The word is empty: type a letter or more."))

    def piece(letters: str, em: int) -> Cover:
        pixels, _, top = coverage(letters, em, face)
        rows = np.arange(len(pixels)) + top + 2 * em
        # The dot of an i is lifted clear, or the way that joins it on would make an l.
        is_inked = pixels.max(axis=1) >= _INK / 2
        for gap in np.flatnonzero(is_inked[:-1] & ~is_inked[1:])[:1]:
            rows[: gap + 1] -= 2 * is_inked[gap + 1 :].any()
        cover = np.zeros((4 * em, pixels.shape[1] if letters.strip() else em // 4))
        cover[rows.clip(0, len(cover) - 1)] = np.minimum(pixels / _INK, 1)
        return np.pad(_cropped(cover, 1), ((0, 0), (0, _GAP)))

    def line(letters: str, em: int) -> Cover:
        """Unless they must join, letters are set one by one: alike, and never touching."""
        if has_right_to_left(letters):
            cover = piece(letters, round(em * _JOINED_SCALE))
        else:
            cover = np.hstack([piece(each, em) for each in _LETTER.findall(letters)])
        return np.pad(_cropped(cover, 0, 1), ((0, _GAP), (0, 0)))

    def draw(em: int) -> Cover:
        lines = [line(each, em) for each in _lines(text)]
        width = max(each.shape[1] for each in lines)
        return _cropped(np.vstack([_centred(each, len(each), width) for each in lines]), 0)

    return draw
