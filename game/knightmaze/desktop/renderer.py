"""Hands a canvas to OpenGL. Its few GL objects are made once and reused by every scene."""

import numpy as np
from arcade import ArcadeContext
from arcade.gl import BufferDescription, Program, Texture2D
from pyglet import gl

from knightmaze.picture.model import TRAIL_WIDTH, Bytes
from knightmaze.picture.palette import Ink, Palette, mix
from knightmaze.ui.draw import SHADERS
from knightmaze.ui.draw.atlas import SIDE, Atlas
from knightmaze.ui.draw.canvas import QUAD, Canvas, Cells, Clip, Fill, Floats, Shaded
from knightmaze.ui.draw.cells import wall_pixels
from knightmaze.ui.draw.rect import Rect

_BATCH = 4096


class Renderer:
    def __init__(self, context: ArcadeContext) -> None:
        self._context = context
        self._quad_program = self._program("quads")
        self._cell_programs: dict[bool, Program] = {}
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
        self._textures: dict[int, Texture2D] = {}
        self._screen = Rect(0, 0, 1, 1)

    def render(self, canvas: Canvas) -> None:
        self._screen = clip = canvas.pixels(canvas.bounds)
        # Arcade's viewport is rounded down from points, and can be a pixel short.
        gl.glViewport(0, 0, int(clip.width), int(clip.height))
        self._upload(canvas.atlas)
        self._clear(Fill(clip, canvas.palette[Ink.BACKGROUND]))
        waiting: list[Floats] = []
        for step in canvas.steps():
            if isinstance(step, np.ndarray):
                waiting.append(step)
                continue
            self._draw_quads(waiting, clip)
            waiting = []
            if isinstance(step, Clip):
                clip = step.rect
            elif isinstance(step, Fill):
                self._clear(step)
            elif isinstance(step, Shaded):
                self._draw_shaded(step)
            else:
                self._draw_cells(step, canvas.palette)
        self._draw_quads(waiting, clip)
        self._cut_to(self._screen)

    def _program(self, name: str, vertex: str = "", **defines: str) -> Program:
        shaders = SHADERS / name
        return self._context.program(
            vertex_shader=(SHADERS / f"{vertex or name}.vert").read_text(),
            fragment_shader=shaders.with_suffix(".frag").read_text(),
            defines=defines,
        )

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

    def _draw_cells(self, step: Cells, palette: Palette) -> None:
        walled = step.corners is not None
        if walled not in self._cell_programs:
            self._cell_programs[walled] = self._program("cells", WALLS=str(int(walled)))
        program = self._cell_programs[walled]
        program["screen"] = self._screen[2:]
        program["grid"] = (*step.origin, step.size)
        self._bind(step.cells, 0)
        if step.corners is not None:
            self._bind(step.corners[:, :, None], 1)
            program["corners"] = 1
            program["radii"] = wall_pixels(step.size) / 2, max(step.size * TRAIL_WIDTH / 2, 0.6)
            remembered = mix(palette[Ink.WALL], palette[Ink.FLOOR], 0.55)
            inks = (palette[Ink.FADED], palette[Ink.TRAIL], remembered, palette[Ink.WALL])
            program["inks"] = [value / 255 for colour in inks for value in colour]
        self._cut_to(step.rect)
        self._context.enable_only()
        self._triangle.render(program, vertices=3)

    def _draw_shaded(self, step: Shaded) -> None:
        if (key := (step.shader, step.defines)) not in self._shaded_programs:
            defines = {name: str(value) for name, value in step.defines}
            self._shaded_programs[key] = self._program(step.shader, "cells", **defines)
        program = self._shaded_programs[key]
        for name, value in {"screen": self._screen[2:], **step.uniforms}.items():
            program.set_uniform_safe(name, value)
        self._bind(step.cells, 0)
        self._cut_to(step.rect)
        self._context.enable_only()
        self._triangle.render(program, vertices=3)

    def _bind(self, data: Bytes, unit: int) -> None:
        height, width, components = data.shape
        texture = self._textures.get(unit)
        if texture is None or texture.width < width or texture.height < height:
            side = max(64, 1 << (max(width, height) - 1).bit_length())
            if texture is not None:
                texture.delete()  # type: ignore[no-untyped-call]
            texture = self._textures[unit] = self._context.texture(
                (side, side), components=components, filter=(gl.GL_NEAREST, gl.GL_NEAREST)
            )
        texture.write(data.tobytes(), viewport=(0, 0, width, height))
        texture.use(unit)
