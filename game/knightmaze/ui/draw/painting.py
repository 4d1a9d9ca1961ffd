"""From a canvas to the few calls that any host's OpenGL must answer.

Software OpenGL is paid by the pixel, and copies one far faster than it shades one. So what each
shader has drawn is kept in a layer, the whole frame is kept in another, and only the patches that
differ from the last frame are painted again.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

import numpy as np

from knightmaze.picture.model import Bytes
from knightmaze.picture.palette import Colour
from knightmaze.ui.draw.canvas import Canvas
from knightmaze.ui.draw.frame import FrameTable
from knightmaze.ui.draw.rect import Point, Rect
from knightmaze.ui.draw.steps import QUAD, Fill, Floats, Shaded, Uniforms

L = TypeVar("L")


class Gpu(Protocol[L]):
    """Rectangles are in whole pixels. A layer's first row is its top one."""

    def sprite(self, x: int, y: int, mask: Bytes) -> None:
        """Write into the atlas."""

    def new_layer(self, width: int, height: int) -> L: ...
    def drop_layer(self, layer: L) -> None: ...
    def fill(self, layer: L, rect: Rect, colour: Colour) -> None: ...

    def quads(self, layer: L, quads: Floats, clip: Rect) -> None: ...

    def shade(self, layer: L, step: Shaded, uniforms: Uniforms, parts: list[Rect]) -> None:
        """Run the step's shader over those parts of the layer, which is the step's size."""

    def copy(self, source: L, part: Rect, target: L, to: Point) -> None: ...

    def show(self, layer: L) -> None:
        """Put it on the screen, which is its size."""


@dataclass
class _Kept(Generic[L]):
    pixels: L
    spare: L | None = None
    """Pixels cannot be slid within one layer."""
    shows: Shaded | None = None


def _within(whole: Rect, part: Rect) -> Rect:
    return Rect(part.x - whole.x, part.y - whole.y, part.width, part.height)


class Painting(Generic[L]):
    def __init__(self, gpu: Gpu[L]) -> None:
        self._gpu = gpu
        self._kept: dict[Hashable, list[_Kept[L]]] = {}
        self._last: tuple[FrameTable, L] | None = None
        self._top: tuple[Rect, L] | None = None
        self._amended: set[Rect] = set()

    def paint(self, canvas: Canvas) -> None:
        gpu, frame, atlas = self._gpu, FrameTable(canvas), canvas.atlas
        # Once the atlas has been cleared, the same quad may show another sprite.
        sprites_moved = any(x == y == 0 for x, y, _ in atlas.pending)
        for sprite in atlas.pending:
            gpu.sprite(*sprite)
        atlas.pending.clear()
        layers, stale = self._shade([run.opaque for run in frame.runs])
        stale, self._amended = [*stale, *self._amended], set()
        if self._last and self._last[0].screen == frame.screen:
            before, pixels = self._last
            patches = [frame.screen] if sprites_moved else frame.damage(before, stale)
        else:
            if self._last:
                gpu.drop_layer(self._last[1])
            pixels, patches = gpu.new_layer(*map(int, frame.screen[2:])), [frame.screen]
        # A frame that fails half painted must not be taken for the last.
        self._last = None
        self._repaint(frame, layers, pixels, patches)
        self._last = frame, pixels
        gpu.show(self._with_afloat(pixels, frame.screen, canvas.afloat))

    def _with_afloat(self, pixels: L, screen: Rect, quads: list[float]) -> L:
        gpu = self._gpu
        if self._top and (not quads or self._top[0] != screen):
            gpu.drop_layer(self._top[1])
            self._top = None
        if not quads:
            return pixels
        _, top = self._top = self._top or (screen, gpu.new_layer(*map(int, screen[2:])))
        gpu.copy(pixels, screen, top, (0, 0))
        gpu.quads(top, np.array(quads, np.float32).reshape(-1, QUAD), screen)
        return top

    def amend(self, patch: Canvas, whole: Callable[[], Canvas]) -> None:
        """Paint the fills of `patch`, and what is on them, over the last frame."""
        if not self._last or self._top or patch.atlas.pending:
            self.paint(whole())
            return
        frame, (_, pixels) = FrameTable(patch), self._last
        fills = [run.clip for run in frame.runs[1:] if run.opaque]
        self._amended |= {*fills}
        self._repaint(frame, {}, pixels, fills)
        self._gpu.show(pixels)

    def _repaint(
        self, frame: FrameTable, layers: dict[int, L], pixels: L, patches: list[Rect]
    ) -> None:
        gpu, touched = self._gpu, [frame.showing_in(patch) for patch in patches]
        for index, (rows, clip, opaque) in enumerate(frame.runs):
            for patch, showing in zip(patches, touched, strict=True):
                if not showing[rows].any():
                    continue
                part = clip.overlap(patch)
                if opaque is None:
                    gpu.quads(pixels, frame.rows[rows][showing[rows]], part)
                elif isinstance(opaque, Fill):
                    gpu.fill(pixels, part, opaque.colour)
                else:
                    gpu.copy(layers[index], _within(clip, part), pixels, (part.x, part.y))

    def _shade(self, steps: Sequence[object]) -> tuple[dict[int, L], list[Rect]]:
        """The layer of each `Shaded` step, by its index, and the parts that changed."""
        unused, self._kept = self._kept, {}
        layers, stale = {}, []
        for index, step in enumerate(steps):
            if isinstance(step, Shaded):
                size = int(step.rect.width), int(step.rect.height)
                alike = unused.get(key := (step.shader, step.defines, size))
                layer = alike.pop(0) if alike else _Kept(self._gpu.new_layer(*size))
                self._kept.setdefault(key, []).append(layer)
                stale += self._bring_up_to_date(layer, step)
                layers[index] = layer.pixels
        for layer in (layer for alike in unused.values() for layer in alike):
            for pixels in filter(None, (layer.pixels, layer.spare)):
                self._gpu.drop_layer(pixels)
        return layers, stale

    def _bring_up_to_date(self, layer: _Kept[L], step: Shaded) -> list[Rect]:
        gpu, rect, before = self._gpu, step.rect, layer.shows
        stale, whole = step.stale(before), _within(rect, rect)
        right, down = step.slid(before) if before and stale != [rect] else (0, 0)
        if right or down:
            spare = layer.spare or gpu.new_layer(int(rect.width), int(rect.height))
            part = whole.overlap(Rect(-right, -down, *rect[2:]))
            if part.width and part.height:
                gpu.copy(layer.pixels, part, spare, (part.x + right, part.y + down))
            layer.pixels, layer.spare = spare, layer.pixels
        is_anew = stale == [rect] or right or down
        for each in filter(None, (step.beneath if is_anew else None, step if stale else None)):
            left, top, cell = each.uniforms["grid"]
            own = {"screen": rect[2:], "grid": (left - rect.x, top - rect.y, cell)}
            parts = [_within(rect, part) for part in stale]
            gpu.shade(layer.pixels, each, {**each.uniforms, **own}, parts)
        layer.shows = step
        return [rect] if right or down or not before or before.rect != rect else stale
