"""From a canvas to the few calls that any host's OpenGL must answer.

What the shaders have drawn is kept in layers, so that a frame shades only the pixels that have
changed. Software OpenGL is paid by the pixel, and copies one far faster than it shades one.
"""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

import numpy as np

from knightmaze.picture.model import Bytes
from knightmaze.picture.palette import Colour, Ink
from knightmaze.ui.draw.canvas import Canvas, Clip, Fill, Floats, Shaded
from knightmaze.ui.draw.rect import Rect

L = TypeVar("L")
Uniforms = Mapping[str, Sequence[float]]


class Gpu(Protocol[L]):
    """Rectangles are in pixels, from the bottom left of the screen or the layer as in OpenGL."""

    def sprite(self, x: int, y: int, mask: Bytes) -> None:
        """Write into the atlas."""

    def fill(self, rect: Rect, colour: Colour) -> None: ...
    def quads(self, clip: Rect, quads: Floats) -> None: ...
    def new_layer(self, width: int, height: int) -> L: ...
    def drop_layer(self, layer: L) -> None: ...

    def shade(self, layer: L, step: Shaded, uniforms: Uniforms, parts: list[Rect]) -> None:
        """Run the step's shader over those parts of the layer, which is the step's size."""

    def copy(self, source: L, target: L | None, to: Rect) -> None:
        """The whole of a layer, into another or onto the screen."""


@dataclass
class _Kept(Generic[L]):
    pixels: L
    spare: L | None = None
    """Pixels cannot be slid within one layer."""
    shows: Shaded | None = None


def _within(whole: Rect, part: Rect) -> Rect:
    return Rect(int(part.x - whole.x), int(whole.bottom - part.bottom), *map(int, part[2:]))


class Painting(Generic[L]):
    def __init__(self, gpu: Gpu[L]) -> None:
        self._gpu = gpu
        self._kept: dict[Hashable, list[_Kept[L]]] = {}
        self._used: dict[Hashable, list[_Kept[L]]] = {}

    def paint(self, canvas: Canvas) -> None:
        gpu, steps = self._gpu, canvas.steps()
        screen = clip = canvas.pixels(canvas.bounds)
        for sprite in canvas.atlas.pending:
            gpu.sprite(*sprite)
        canvas.atlas.pending.clear()
        if not (steps and isinstance(steps[0], Shaded) and steps[0].rect == screen):
            gpu.fill(screen, canvas.palette[Ink.BACKGROUND])
        waiting: list[Floats] = []
        for step in (*steps, Clip(screen)):
            if isinstance(step, np.ndarray):
                waiting.append(step)
                continue
            if waiting:
                gpu.quads(_within(screen, clip), np.concatenate(waiting))
                waiting = []
            if isinstance(step, Clip):
                clip = step.rect
            elif isinstance(step, Fill):
                gpu.fill(_within(screen, step.rect), step.colour)
            elif step.rect.width and step.rect.height:
                gpu.copy(self._shaded(step), None, _within(screen, step.rect))
        self._let_go_of_the_unused()

    def _shaded(self, step: Shaded) -> L:
        gpu, rect = self._gpu, step.rect
        size = int(rect.width), int(rect.height)
        kept = self._kept.get(key := (step.shader, step.defines, size))
        layer = kept.pop(0) if kept else _Kept(gpu.new_layer(*size))
        self._used.setdefault(key, []).append(layer)
        stale = step.stale(layer.shows)
        if layer.shows and stale != [rect] and any(slid := step.slid(layer.shows)):
            layer.pixels, layer.spare = layer.spare or gpu.new_layer(*size), layer.pixels
            gpu.copy(layer.spare, layer.pixels, Rect(int(slid[0]), -int(slid[1]), *size))
        if stale:
            left, top, cell = step.uniforms["grid"]
            own = {"screen": size, "grid": (left - rect.x, top - rect.y, cell)}
            gpu.shade(
                layer.pixels, step, {**step.uniforms, **own}, [_within(rect, s) for s in stale]
            )
        layer.shows = step
        return layer.pixels

    def _let_go_of_the_unused(self) -> None:
        for layers in self._kept.values():
            for layer in layers:
                for pixels in filter(None, (layer.pixels, layer.spare)):
                    self._gpu.drop_layer(pixels)
        self._kept, self._used = self._used, {}
