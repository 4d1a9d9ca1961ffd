"""Pictures: flat colours on a square grid as a letter for each square, or any as a silhouette."""

import io
import os
import re
import warnings
from collections.abc import Sequence
from itertools import pairwise, product
from typing import TYPE_CHECKING

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.recipe import Silhouette
from knightmaze.core.work import Pulse
from knightmaze.formats.read.intake import read_bytes
from knightmaze.language import tr

if TYPE_CHECKING:
    from numpy import uint8
    from numpy.typing import NDArray
    from PIL.Image import Image

    Pixels = NDArray[uint8]

LONGEST_SIDE = 4096
WHITE, BLACK, RED, GREEN, COLOURED = TONES = "wkrgc"
_FORMATS = ("PNG", "GIF", "BMP", "JPEG", "WEBP", "TIFF", "PPM")
_SIGNATURE = re.compile(
    rb"\x89PNG|GIF8[79]a|BM....\0\0\0\0|\xff\xd8\xff|RIFF....WEBP|II\*\0|MM\0\*"
    rb"|P[1-6]\s++(?:#[^\n]*+\s++)*+[0-9]++\s++[0-9]++\s",
    re.S,
)
_LOSSY = b"\xff\xd8", b"RIFF"
_MOST_GREY = 0.12
_MOST_COLOURED = 0.45
_LEAST_CONTRAST, _SILHOUETTE_SIDE = 40, 600


def is_picture(data: bytes) -> bool:
    return bool(_SIGNATURE.match(data[:500]))


def squares(data: bytes, pulse: Pulse) -> list[str]:
    """The rows of squares, each a letter of `TONES`, without the picture's margin."""
    import numpy as np

    tones = _cropped(_tones(data))
    pulse(None)
    dark = tones == TONES.index(BLACK)
    # Compression blurs a colour into what lies round it, so edges are taken from elsewhere.
    blurred = tones > TONES.index(BLACK) if data.startswith(_LOSSY) else np.zeros_like(dark)
    for shift, axis in product((1, -1, 2, -2), (0, 1)):
        blurred |= np.roll(blurred, shift, axis)
    across = np.flatnonzero(((dark[:, 1:] != dark[:, :-1]) & ~blurred[:, 1:]).any(axis=0)) + 1
    down = np.flatnonzero(((dark[1:] != dark[:-1]) & ~blurred[1:]).any(axis=1)) + 1
    axes = [[0, *across.tolist(), dark.shape[1]], [0, *down.tolist(), dark.shape[0]]]
    columns, rows = _middles(axes)
    # Squares that are nearly all like the one before are only the pixels of larger ones.
    if data.startswith(_LOSSY) and 3 * (len(across) + len(down)) < len(columns) + len(rows):
        raise _photograph()
    letters = np.frombuffer(TONES.encode(), np.uint8)[tones[np.ix_(rows, columns)]]
    return [row.tobytes().decode() for row in letters]


def silhouette(path: str | os.PathLike[str]) -> Silhouette:
    """What is opaque in a picture that has a clear ground, and what is dark in any other."""
    from PIL import ImageOps

    image = ImageOps.exif_transpose(_opened(read_bytes(path)))
    ink = image.getchannel("A")
    if sum(ink.histogram()[:128]) * 100 < ink.width * ink.height:
        ink = ImageOps.invert(image.convert("L"))
    low, *_, high = [level for level, count in enumerate(ink.histogram()) if count] * 2
    ink = ink.point(lambda level: 255 * (2 * level > low + high))
    if high - low < _LEAST_CONTRAST:
        raise KnightmazeError(tr("The picture is all one shade: it needs a dark shape on white."))
    ink = ink.crop(ink.getbbox())
    ink.thumbnail((_SILHOUETTE_SIDE, _SILHOUETTE_SIDE))
    pixels = ink.tobytes()
    return tuple(pixels[first : first + ink.width] for first in range(0, len(pixels), ink.width))


def _opened(data: bytes) -> "Image":
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
            # Opening reads only the header.
            if is_small := max(image.size) <= LONGEST_SIDE:
                rgba = image.convert("RGBA")
    except Image.DecompressionBombError:
        is_small = False
    except Exception:  # Pillow's decoders raise errors of many classes.
        raise KnightmazeError(
            tr("This picture is damaged, or of a sort that cannot be read.")
        ) from None
    if not is_small:
        raise KnightmazeError(
            tr("A picture can be up to {most} pixels on a side.", most=LONGEST_SIDE)
        )
    return rgba


def _tones(data: bytes) -> "Pixels":
    import numpy as np
    from PIL import Image

    rgba = _opened(data)
    paper = Image.new("RGB", rgba.size, "white")
    paper.paste(rgba, mask=rgba)
    grey, (red, green, blue) = np.asarray(paper.convert("L")), map(np.asarray, paper.split())
    brightest = np.maximum(np.maximum(red, green), blue)
    is_coloured = brightest - np.minimum(np.minimum(red, green), blue) > 90
    low, high = int(grey.min()), int(grey.max())
    quarter = (high - low) // 4
    is_grey = (grey > low + quarter) & (grey < high - quarter) & ~is_coloured
    if is_grey.mean() > _MOST_GREY or is_coloured.mean() > _MOST_COLOURED:
        raise _photograph()
    tones = (grey < (low + high + 1) // 2).astype(np.uint8)
    tones[is_coloured] = TONES.index(COLOURED)
    tones[is_coloured & (red == brightest) & (green < 100) & (blue < 100)] = TONES.index(RED)
    tones[is_coloured & (green == brightest) & (red < 100) & (blue < 120)] = TONES.index(GREEN)
    return tones


def _photograph() -> KnightmazeError:
    return KnightmazeError(
        tr("This looks like a photograph or a scan: only a clean black-and-white grid can be read.")
    )


def _cropped(tones: "Pixels") -> "Pixels":
    """A margin is white, and has a black frame within it."""
    import numpy as np

    inked = tones == TONES.index(BLACK)
    if inked.all() or not inked.any():
        raise KnightmazeError(tr("There is nothing to read: the picture has no walls."))
    (top, bottom), (left, right) = (np.flatnonzero(inked.any(axis))[[0, -1]] for axis in (1, 0))
    box = np.s_[top : bottom + 1, left : right + 1]
    inner = inked[box]
    ring = np.concatenate([inner[0], inner[:, -1], inner[-1, ::-1], inner[::-1, 0]])
    is_frame = inner[0, 0] and inner[-1, -1] and np.count_nonzero(np.diff(ring)) <= 4
    return tones[box] if is_frame and ring.mean() > 0.7 else tones


def _middles(axes: Sequence[Sequence[int]]) -> list[list[int]]:
    """Along each axis, the middle pixel of each square, from where black and white meet."""
    runs = sorted(after - before for edges in axes for before, after in pairwise(edges))
    wall, least = axes[0][1], runs[0]
    # Thin walls between wide cells become walls and cells of one size.
    cell = next((run for run in runs if run > least + (least > 2)), 0)
    if cell and wall <= least + 1 and all(found := [_ruled(edges, wall, cell) for edges in axes]):
        return found
    if all(found := [_even(edges, least) for edges in axes]):
        return found
    raise _photograph()


def _ruled(edges: Sequence[int], wall: int, cell: int) -> list[int]:
    length, slack = edges[-1] - wall, 1.01 * (wall > 2)
    for count in _counts(length, wall + cell, 2 * slack):
        pitch = length / count
        if (
            all(min(_off(edge, pitch), _off(edge - wall, pitch)) <= slack for edge in edges)
            and len(edges) > count + 1
        ):
            return [int(half * pitch / 2 + wall / 2) for half in range(2 * count + 1)]
    return []


def _even(edges: Sequence[int], unit: int) -> list[int]:
    """A picture that was not enlarged a whole number of times has squares of two widths."""
    slack = 1.01 * (unit > 2)
    for count in _counts(edges[-1], unit, 2 * slack):
        pitch = edges[-1] / count
        if all(_off(edge, pitch) <= min(slack, pitch / 4) for edge in edges):
            return [int((index + 0.5) * pitch) for index in range(count)]
    return []


def _counts(length: int, least: int, slack: float) -> range:
    """How many times something at least this wide, and little wider, may go into the length."""
    return range(length // least, max(1, int(length / (least + slack))) - 1, -1)


def _off(place: float, pitch: float) -> float:
    return abs(place - round(place / pitch) * pitch)
