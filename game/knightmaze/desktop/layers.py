"""Keeps what the shaders have drawn, so that a frame shades only the pixels that have changed.

Software OpenGL is paid by the pixel, and copies one some thirty times faster than it shades one.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from arcade import ArcadeContext
from arcade.gl import Framebuffer
from pyglet import gl

from knightmaze.ui.draw.canvas import Shaded
from knightmaze.ui.draw.rect import Point, Rect

Shade = Callable[[Shaded, list[Rect]], None]
"""Shades those parts of the screen into the bound framebuffer, which is the size of the step."""


@dataclass
class _Layer:
    pixels: Framebuffer
    spare: Framebuffer | None = None
    """Pixels cannot be slid within one framebuffer."""
    shows: Shaded | None = None


class Layers:
    def __init__(self, context: ArcadeContext, shade: Shade) -> None:
        self._context, self._shade = context, shade
        self._kept: dict[Hashable, list[_Layer]] = {}
        self._used: dict[Hashable, list[_Layer]] = {}

    def draw(self, step: Shaded, screen: Rect) -> None:
        """It leaves the screen's framebuffer bound, with any viewport and scissor."""
        rect = step.rect
        key = step.shader, step.defines, rect[2:]
        kept = self._kept.get(key)
        layer = kept.pop(0) if kept else _Layer(self._new_pixels(rect))
        self._used.setdefault(key, []).append(layer)
        stale = step.stale(layer.shows)
        if layer.shows and stale != [rect] and any(slid := step.slid(layer.shows)):
            layer.pixels, layer.spare = layer.spare or self._new_pixels(rect), layer.pixels
            _copy(layer.spare, layer.pixels.glo, (slid[0], -slid[1]))  # type: ignore[attr-defined]
        if stale:
            gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, layer.pixels.glo)  # type: ignore[attr-defined]
            self._shade(step, stale)
        layer.shows = step
        _copy(layer.pixels, 0, (rect.x, screen.height - rect.bottom))

    def end_frame(self) -> None:
        """What this frame did not use is let go."""
        for layers in self._kept.values():
            for layer in layers:
                for pixels in filter(None, (layer.pixels, layer.spare)):
                    pixels.color_attachments[0].delete()  # type: ignore[no-untyped-call]
                    pixels.delete()  # type: ignore[no-untyped-call]
        self._kept, self._used = self._used, {}

    def _new_pixels(self, rect: Rect) -> Framebuffer:
        texture = self._context.texture((int(rect.width), int(rect.height)), components=3)
        return self._context.framebuffer(color_attachments=[texture])


def _copy(source: Framebuffer, target: int, to: Point) -> None:
    (width, height), x, y = source.size, int(to[0]), int(to[1])
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, source.glo)  # type: ignore[attr-defined]
    gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, target)
    gl.glDisable(gl.GL_SCISSOR_TEST)
    gl.glBlitFramebuffer(
        0, 0, width, height, x, y, x + width, y + height, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST
    )
    gl.glEnable(gl.GL_SCISSOR_TEST)
    gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, target)
