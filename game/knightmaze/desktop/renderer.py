"""Hands a canvas to OpenGL. Its few GL objects are made once and reused by every scene."""

import numpy as np
from arcade import ArcadeContext
from arcade.gl import BufferDescription, Program, Texture2D
from pyglet import gl

from knightmaze.desktop.layers import Layers
from knightmaze.picture.model import Bytes
from knightmaze.picture.palette import Ink
from knightmaze.ui.draw import SHADERS
from knightmaze.ui.draw.atlas import SIDE, Atlas
from knightmaze.ui.draw.canvas import QUAD, Canvas, Clip, Fill, Floats, Shaded
from knightmaze.ui.draw.rect import Rect
from knightmaze.ui.draw.shaders import fragment_source

_BATCH = 4096


class Renderer:
    def __init__(self, context: ArcadeContext) -> None:
        self._context = context
        self._quad_program = self._program("quads", fragment_source("quads", ()))
        self._shaded_programs: dict[object, Program] = {}
        self._vertices = context.buffer(reserve=_BATCH * 4 * QUAD * 4, usage="stream")
        # Four vertices a quad: software OpenGL draws these far faster than instances.
        indexes = (np.arange(_BATCH)[:, None] * 4 + (0, 1, 2, 2, 1, 3)).astype(np.uint32)
        layout = BufferDescription(
            self._vertices, "4f 4f 4f 4f", ["place", "shape", "sprite", "colour"]
        )
        self._quads = context.geometry(
            [layout], index_buffer=context.buffer(data=indexes.tobytes())
        )
        self._triangle = context.geometry()
        self._atlas = context.texture((SIDE, SIDE), components=1)
        self._cells = self._cell_texture(256)
        self._layers = Layers(context, self._shade)
        self._screen = Rect(0, 0, 1, 1)

    def render(self, canvas: Canvas) -> None:
        self._screen = clip = canvas.pixels(canvas.bounds)
        # Arcade's viewport is rounded down from points, and can be a pixel short.
        gl.glViewport(0, 0, int(clip.width), int(clip.height))
        self._upload(canvas.atlas)
        steps = canvas.steps()
        if not (steps and isinstance(steps[0], Shaded) and steps[0].rect == clip):
            self._clear(Fill(clip, canvas.palette[Ink.BACKGROUND]))
        waiting: list[Floats] = []
        for step in steps:
            if isinstance(step, np.ndarray):
                waiting.append(step)
                continue
            self._draw_quads(waiting, clip)
            waiting = []
            if isinstance(step, Clip):
                clip = step.rect
            elif isinstance(step, Fill):
                self._clear(step)
            else:
                self._layers.draw(step, self._screen)
        self._layers.end_frame()
        self._draw_quads(waiting, clip)
        self._cut_to(self._screen)

    def render_over(self, patch: Canvas) -> None:
        """Plain shapes and text, over what is there."""
        self._upload(patch.atlas)
        for step in patch.steps():
            if isinstance(step, Fill):
                self._clear(step)
            elif isinstance(step, np.ndarray):
                self._draw_quads([step], self._screen)
        self._cut_to(self._screen)

    def _program(self, vertex: str, fragment: str) -> Program:
        vertex = (SHADERS / f"{vertex}.vert").read_text("utf-8")
        return self._context.program(vertex_shader=vertex, fragment_shader=fragment)

    def _cut_to(self, rect: Rect) -> None:
        # Straight to OpenGL: Arcade's own scissor takes window units, which blur on dense screens.
        bottom = self._screen.height - rect.bottom
        gl.glScissor(int(rect.x), int(bottom), int(rect.width), int(rect.height))

    def _clear(self, fill: Fill) -> None:
        self._cut_to(fill.rect)
        red, green, blue = fill.colour
        gl.glClearColor(red / 255, green / 255, blue / 255, 1)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)

    def _upload(self, atlas: Atlas) -> None:
        for x, y, mask in atlas.pending:
            self._atlas.write(mask.tobytes(), viewport=(x, y, *mask.shape[::-1]))
        atlas.pending.clear()

    def _draw_quads(self, batches: list[Floats], clip: Rect) -> None:
        if not batches:
            return
        quads = np.concatenate(batches)
        self._cut_to(clip)
        self._context.enable(self._context.BLEND)
        self._context.blend_func = (
            gl.GL_SRC_ALPHA,
            gl.GL_ONE_MINUS_SRC_ALPHA,
            gl.GL_ONE,
            gl.GL_ONE,
        )
        self._quad_program["screen"] = self._screen[2:]
        self._atlas.use(0)
        for first in range(0, len(quads), _BATCH):
            batch = quads[first : first + _BATCH]
            self._vertices.write(np.repeat(batch, 4, axis=0).data)
            self._quads.render(self._quad_program, vertices=len(batch) * 6)

    def _shade(self, step: Shaded, parts: list[Rect]) -> None:
        if (key := (step.shader, step.defines)) not in self._shaded_programs:
            self._shaded_programs[key] = self._program("cells", fragment_source(*key))
        program, (x, y, width, height) = self._shaded_programs[key], step.rect
        left, top, size = step.uniforms["grid"]
        uniforms = {**step.uniforms, "screen": (width, height), "grid": (left - x, top - y, size)}
        for name, value in uniforms.items():
            # The compiler drops what a shader does not use, even the end of an array.
            setter = program.set_uniform_array_safe if len(value) > 4 else program.set_uniform_safe
            setter(name, list(value))
        self._bind(step.cells)
        self._context.enable_only()
        gl.glViewport(0, 0, int(width), int(height))
        for part in parts:
            gl.glScissor(*map(int, (part.x - x, y + height - part.bottom, *part[2:])))
            self._triangle.render(program, vertices=3)
        gl.glViewport(0, 0, *map(int, self._screen[2:]))

    def _bind(self, data: Bytes) -> None:
        height, width, _ = data.shape
        if self._cells.width < width or self._cells.height < height:
            self._cells.delete()  # type: ignore[no-untyped-call]
            self._cells = self._cell_texture(1 << (max(width, height) - 1).bit_length())
        self._cells.write(data.tobytes(), viewport=(0, 0, width, height))
        self._cells.use(0)

    def _cell_texture(self, side: int) -> Texture2D:
        return self._context.texture((side, side), filter=(gl.GL_NEAREST, gl.GL_NEAREST))
