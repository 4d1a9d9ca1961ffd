"""Shows a frame in which only the clock has moved, without drawing the rest of it again.

What a window's buffer holds after it has been shown is undefined, so the frame is kept in another.
"""

from collections.abc import Callable

from arcade import ArcadeContext
from arcade.gl import Framebuffer
from pyglet import gl

from knightmaze.desktop.renderer import Renderer
from knightmaze.ui.draw.canvas import Canvas


class StillFrame:
    def __init__(self, context: ArcadeContext, renderer: Renderer) -> None:
        self._context, self._renderer = context, renderer
        self._copy: Framebuffer | None = None
        self._is_kept = False

    def render(self, canvas: Canvas) -> None:
        """Nothing is kept yet, so that motion pays nothing for it."""
        self._is_kept = False
        self._renderer.render(canvas)

    def amend(self, patch: Canvas, whole: Callable[[], Canvas]) -> None:
        size = width, height = (
            round(patch.bounds.width * patch.scale),
            round(patch.bounds.height * patch.scale),
        )
        if self._copy is None or self._copy.size != size:
            if self._copy:
                self._copy.color_attachments[0].delete()  # type: ignore[no-untyped-call]
                self._copy.delete()  # type: ignore[no-untyped-call]
            self._copy = self._context.framebuffer(color_attachments=[self._context.texture(size)])
            self._is_kept = False
        copy = self._copy.glo.value  # type: ignore[attr-defined]
        if self._is_kept:
            _blit(copy, 0, width, height)
            self._renderer.render_over(patch)
        else:
            self._renderer.render(whole())
            _blit(0, copy, width, height)
            self._is_kept = True


def _blit(source: int, target: int, width: int, height: int) -> None:
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, source)
    gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, target)
    gl.glScissor(0, 0, width, height)
    whole = 0, 0, width, height
    gl.glBlitFramebuffer(*whole, *whole, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
    gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, 0)
