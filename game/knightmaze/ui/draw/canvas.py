"""A frame as plain data. Scenes draw in layout units; the canvas snaps them to whole pixels."""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache, wraps
from typing import Concatenate, Literal, NamedTuple, ParamSpec, TypeVar, cast

import numpy as np

from knightmaze.language import is_right_to_left
from knightmaze.picture.geometry import DIGIT_HEIGHT
from knightmaze.picture.icons import SPANDREL, Icon, Stencil
from knightmaze.picture.palette import Colour, Ink, Palette
from knightmaze.ui.draw.atlas import LARGEST_SPRITE, Atlas
from knightmaze.ui.draw.rect import Point, Rect, Space
from knightmaze.ui.draw.steps import (
    CENTRE,
    COLOUR,
    DIRECTION,
    HALF,
    QUAD,
    SHAPE,
    Clip,
    Fill,
    Floats,
    Shaded,
    Step,
)
from knightmaze.ui.theme import BODY, RADIUS, SMALL, Type

P = ParamSpec("P")
T = TypeVar("T")
Paint = Ink | Colour
Align = Literal["left", "centre", "right"]
_SHARES = {"left": 0, "centre": 0.5, "right": 1}
_PAIRS = (Icon.LEFT, Icon.RIGHT), (Icon.BACK, Icon.ONWARD), (Icon.UNDO, Icon.REDO)
_MIRRORED = {one: other for pair in _PAIRS for one, other in (pair, pair[::-1])}


class Written(NamedTuple):
    text: str
    rect: Rect
    cut: bool


@lru_cache(maxsize=256)
def _scaled(style: Type, scale: float) -> Type:
    return style._replace(size=max(round(style.size * scale * 2) / 2, 1))


def replayed(
    draw: "Callable[Concatenate[Canvas, P], T]",
) -> "Callable[Concatenate[Canvas, P], T]":
    """For drawing that only adds quads and words, which follow from its arguments alone.

    Most of a frame is as it was in the last, so what it added then is added again.
    """

    @wraps(draw)
    def again(canvas: "Canvas", /, *args: P.args, **kwargs: P.kwargs) -> T:
        atlas, quads, written = canvas.atlas, canvas._quads, canvas.written
        key = draw, args, *kwargs.items(), canvas.palette, canvas.visible, canvas._setting
        if drawing := atlas.drawn_before.get(key):
            quads += drawing[0]
            written += drawing[1]
        else:
            first_quad, first_word = len(quads), len(written)
            result = draw(canvas, *args, **kwargs)
            drawing = quads[first_quad:], written[first_word:], result
        atlas.drawn[key] = drawing
        return cast(T, drawing[2])

    return again


class Canvas:
    def __init__(self, atlas: Atlas, palette: Palette, pixels: tuple[int, int], scale: float):
        self.atlas, self.palette, self.scale = atlas, palette, scale
        self.bounds = Rect(0, 0, pixels[0] / scale, pixels[1] / scale)
        self.visible = self.bounds
        atlas.drawn_before, atlas.drawn = atlas.drawn, {}
        self._setting = pixels, scale, is_right_to_left()
        self.written: list[Written] = []
        """What a player can read, and where."""
        self.afloat: list[float] = []
        """Quads over everything else. They are scattered, and would spoil much of a kept frame."""
        self._steps: list[Step] = []
        self._quads: list[float] = []

    def steps(self) -> list[Step]:
        if self._quads:
            self._steps.append(np.array(self._quads, np.float32).reshape(-1, QUAD))
            self._quads = []
        return self._steps

    def add(self, step: Step) -> None:
        if not isinstance(step, Shaded) or min(step.rect[2:]) > 0:
            self.steps().append(step)

    def add_beneath(self, step: Shaded) -> None:
        self._steps.insert(0, step)

    def colour(self, paint: Paint) -> Colour:
        return paint if isinstance(paint, tuple) else self.palette[paint]

    def pixels(self, rect: Rect) -> Rect:
        scale = self.scale
        x, y = round(rect.x * scale), round(rect.y * scale)
        return Rect(x, y, round(rect.right * scale) - x, round(rect.bottom * scale) - y)

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        before, self.visible = self.visible, self.visible.overlap(rect)
        self.add(Clip(self.pixels(self.visible)))
        yield
        self.visible = before
        self.add(Clip(self.pixels(before)))

    @contextmanager
    def floating(self) -> Iterator[None]:
        quads, self._quads = self._quads, self.afloat
        yield
        self._quads = quads

    def fill(self, rect: Rect, paint: Paint) -> None:
        self.add(Fill(self.pixels(rect.overlap(self.visible)), self.colour(paint)))

    def box(
        self, rect: Rect, paint: Paint, radius: float = RADIUS, stroke: float = 0, alpha: float = 1
    ) -> None:
        """A rounded rectangle, or with `stroke` only its edge."""
        x, y, width, height = self.pixels(rect)
        radius = min(radius * self.scale, width / 2, height / 2)
        self._quads += (
            x + width / 2, y + height / 2, width / 2, height / 2, 1, 0,
            radius, stroke and max(round(stroke * self.scale), 1),
            0, 0, 0, 0, *self.colour(paint), alpha,
        )  # fmt: skip

    def chip(self, centre: Point, size: Point, angle: float, paint: Paint, alpha: float) -> None:
        """A small rectangle, turned."""
        scale = self.scale
        self._quads += (
            centre[0] * scale, centre[1] * scale, size[0] * scale / 2, size[1] * scale / 2,
            math.cos(angle), math.sin(angle), scale, 0, 0, 0, 0, 0, *self.colour(paint), alpha,
        )  # fmt: skip

    def blot(self, centre: Point, size: Point, blur: float, paint: Paint, alpha: float) -> None:
        """A shadow or a glow: a rounded shape that fades out over the last `blur` of its size."""
        scale = self.scale
        across, down = size[0] * scale / 2, size[1] * scale / 2
        self._quads += (
            centre[0] * scale, centre[1] * scale, across, down, 1, 0,
            min(across, down), -2 - blur * scale, 0, 0, 0, 0, *self.colour(paint), alpha,
        )  # fmt: skip

    def corner(self, point: Point, inside: Point, radius: float, paint: Paint) -> None:
        """Paints out the corner at `point` of a picture, to leave it rounded."""
        side = max(round(radius * self.scale), 1)
        right, down = (math.copysign(side / 2, b - a) for a, b in zip(point, inside, strict=True))
        x, y = (round(value * self.scale) for value in point)
        self._quads += (
            x + right, y + down, right, down, 1, 0, 0, 0,
            *self.atlas.icon(SPANDREL, side)[:4], *self.colour(paint), 1,
        )  # fmt: skip

    def figure(
        self,
        layers: Iterable[tuple[Icon | Stencil, Paint, float]],
        centre: Point,
        size: float,
        *,
        stretch: Point = (1, 1),
        angle: float = 0,
        alpha: float = 1,
    ) -> None:
        """Shapes over one another, each with its paint and how far it is spread, as a share."""
        side = max(round(size * self.scale), 1)
        x, y = (round(value * self.scale - side / 2) + side / 2 for value in centre)
        cos, sin, fit = math.cos(angle), math.sin(angle), side / min(side, LARGEST_SPRITE) / 2
        across, down = stretch[0] * fit, stretch[1] * fit
        for shape, paint, spread in layers:
            sprite = self.atlas.icon(shape, side, spread)
            self._quads += (
                x, y, sprite.width * across, sprite.height * down, cos, sin, 0, 0,
                *sprite[:4], *self.colour(paint), alpha,
            )  # fmt: skip

    def strokes(self, origins: Floats, targets: Floats, width: float, paint: Paint) -> None:
        """Many straight strokes with round ends, at once."""
        along = (targets - origins) * self.scale
        lengths = np.hypot(along[:, 0], along[:, 1])
        radius = width * self.scale / 2
        quads = np.zeros((len(origins), QUAD), np.float32)
        quads[:, CENTRE] = (origins + targets) * (self.scale / 2)
        quads[:, HALF] = radius
        quads[:, HALF.start] += lengths / 2
        quads[:, DIRECTION] = np.where(
            lengths[:, None] > 0, along / np.maximum(lengths, 1e-6)[:, None], (1, 0)
        )
        quads[:, SHAPE] = radius, 0
        quads[:, COLOUR] = *self.colour(paint), 1
        self.add(quads)

    def icon(self, icon: Icon, centre: Point, size: float, paint: Paint, alpha: float = 1) -> None:
        side = max(round(size * self.scale), 1)
        x, y = (round(value * self.scale - side / 2) + side / 2 for value in centre)
        sprite = self.atlas.icon(icon, side)
        self._quads += (
            x, y, side / 2, side / 2, 1, 0, 0, 0, *sprite[:4], *self.colour(paint), alpha
        )  # fmt: skip

    def sign(self, icon: Icon, centre: Point, size: float, paint: Paint) -> None:
        """An icon among words. If it means back or onward, it points the way that they read."""
        self.icon(_MIRRORED.get(icon, icon) if is_right_to_left() else icon, centre, size, paint)

    def in_pixels(self, style: Type) -> Type:
        return _scaled(style, self.scale)

    def width_of(self, text: str, style: Type) -> float:
        return self.atlas.lettering.width_of(text, self.in_pixels(style)) / self.scale

    def lines_of(self, text: str, style: Type, width: float) -> tuple[str, ...]:
        return self.atlas.lettering.wrapped(text, self.in_pixels(style), width * self.scale)

    @replayed
    def text(
        self,
        rect: Rect,
        text: str,
        style: Type = BODY,
        paint: Paint = Ink.TEXT,
        align: Align = "left",
    ) -> None:
        """One line, centred in the height of `rect`. What is too long ends in an ellipsis.

        "left" is the side where reading begins.
        """
        if not text or rect.bottom < self.visible.y - style.size or rect.y > self.visible.bottom:
            return
        scale, exact = self.scale, self.in_pixels(style)
        shown = self.atlas.lettering.shortened(text, exact, rect.width * scale + 1)
        runs, width = self.atlas.lettering.runs_of(shown, exact)
        width /= scale
        share = 1 - _SHARES[align] if is_right_to_left() else _SHARES[align]
        x = rect.x + (rect.width - width) * share
        middle = rect.y + rect.height / 2
        start, baseline = round(x * scale), round(middle * scale + exact.size * DIGIT_HEIGHT / 2)
        colour = self.colour(paint)
        for run, offset in runs:
            sprite = self.atlas.text(run, exact)
            across, down = sprite.width / 2, sprite.height / 2
            self._quads += (
                start + round(offset) + sprite.left + across, baseline + sprite.top + down,
                across, down, 1, 0, 0, 0, *sprite[:4], *colour, 1,
            )  # fmt: skip
        box = Rect(x, middle - style.size / 2, width, style.size)
        if self.visible != self.bounds:
            box = box.overlap(self.visible)
        if box.width and box.height:
            self.written.append(Written(text, box, shown != text))

    @replayed
    def label(
        self,
        rect: Rect,
        text: str,
        style: Type = BODY,
        paint: Paint = Ink.TEXT,
        align: Align = "left",
    ) -> None:
        """A few words, centred in the height of `rect`: smaller or on more lines if need be."""
        while True:
            lines, pitch = self.lines_of(text, style, rect.width + 1), style.size * 1.2
            # Words are counted, since lines that run from the right gain marks of direction.
            is_whole = len(" ".join(lines).split()) <= len(text.split())
            if style.size <= SMALL.size or (is_whole and pitch * len(lines) <= rect.height + 2):
                break
            style = style._replace(size=style.size - 1)
        if (room := max(int((rect.height + 2) // pitch), 1)) < len(lines):
            lines = (*lines[: room - 1], " ".join(lines[room - 1 : room + 1]))
        rows = Space(Rect.around(rect.centre, rect.width, pitch * len(lines)))
        first = len(self.written)
        for line in lines:
            self.text(rows.top(pitch, 0), line, style, paint, align)
        if not is_whole:
            # A word that is broken over two lines reads no better than one that is cut.
            self.written[first:] = [each._replace(cut=True) for each in self.written[first:]]

    @replayed
    def paragraph(
        self,
        rect: Rect,
        text: str,
        style: Type = BODY,
        paint: Paint = Ink.TEXT,
        align: Align = "left",
    ) -> float:
        """Wrapped text, in smaller type if that makes it fit. Returns the height used."""
        lines = self.lines_of(text, style, rect.width)
        while len(lines) * style.line_height > rect.height and style.size > SMALL.size:
            style = style._replace(size=style.size - 1)
            lines = self.lines_of(text, style, rect.width)
        room = max(int(rect.height // style.line_height), 1)
        if len(lines) > room:
            lines = (*lines[: room - 1], " ".join(lines[room - 1 : room + 1]))
        for index, line in enumerate(lines):
            row = Rect(rect.x, rect.y + index * style.line_height, rect.width, style.line_height)
            self.text(row, line, style, paint, align)
        return len(lines) * style.line_height
