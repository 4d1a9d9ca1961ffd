"""The window's `Gpu`. Arcade's framebuffers take window units, which blur on dense screens."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from arcade import ArcadeContext
from arcade.gl import BufferDescription, Program, Texture2D
from pyglet import gl

from knightmaze.picture.model import Bytes
from knightmaze.picture.palette import Colour
from knightmaze.ui.draw.atlas import SIDE
from knightmaze.ui.draw.rect import Point, Rect
from knightmaze.ui.draw.shaders import SHADERS, fragment_source
from knightmaze.ui.draw.steps import QUAD, Floats, Shaded, Uniforms

_BATCH = 4096


class _Layer(NamedTuple):
    frame: int
    texture: int
    width: int
    height: int


class DesktopRenderer:
    def __init__(self, context: ArcadeContext) -> None:
        self._context = context
        self._quad_program = self._program("quads", fragment_source("quads", ()))
        self._shaded_programs: dict[object, tuple[Program, dict[str, Sequence[float]]]] = {}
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
        gl.glBlendFuncSeparate(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ONE, gl.GL_ONE)

    def sprite(self, x: int, y: int, mask: Bytes) -> None:
        self._atlas.write(mask.tobytes(), viewport=(x, y, *mask.shape[::-1]))

    def new_layer(self, width: int, height: int) -> _Layer:
        frame, texture = gl.GLuint(), gl.GLuint()
        gl.glGenTextures(1, texture)
        gl.glBindTexture(gl.GL_TEXTURE_2D, texture)
        # In the screen's own order of colours, software OpenGL copies it twenty times faster.
        gl.glTexImage2D(
            gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, width, height, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None
        )
        gl.glGenFramebuffers(1, frame)
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, frame)
        gl.glFramebufferTexture(gl.GL_FRAMEBUFFER, gl.GL_COLOR_ATTACHMENT0, texture, 0)
        return _Layer(frame.value, texture.value, width, height)

    def drop_layer(self, layer: _Layer) -> None:
        gl.glDeleteFramebuffers(1, gl.GLuint(layer.frame))
        gl.glDeleteTextures(1, gl.GLuint(layer.texture))

    def fill(self, layer: _Layer, rect: Rect, colour: Colour) -> None:
        _draw_into(layer)
        gl.glScissor(*map(int, rect))
        red, green, blue = colour
        gl.glClearColor(red / 255, green / 255, blue / 255, 1)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)

    def quads(self, layer: _Layer, quads: Floats, clip: Rect) -> None:
        _draw_into(layer)
        gl.glEnable(gl.GL_BLEND)
        self._quad_program["screen"] = layer[2:]
        self._atlas.use(0)
        gl.glScissor(*map(int, clip))
        for first in range(0, len(quads), _BATCH):
            batch = quads[first : first + _BATCH]
            self._vertices.write(np.repeat(batch, 4, axis=0).data)
            self._quads.render(self._quad_program, vertices=len(batch) * 6)

    def shade(self, layer: _Layer, step: Shaded, uniforms: Uniforms, parts: list[Rect]) -> None:
        if (key := (step.shader, step.defines)) not in self._shaded_programs:
            self._shaded_programs[key] = self._program("cells", fragment_source(*key)), {}
        program, given = self._shaded_programs[key]
        for name, value in uniforms.items():
            if given.get(name) != value:
                # The compiler drops what a shader does not use, even the end of an array.
                is_array, given[name] = len(value) > 4, value
                setter = program.set_uniform_array_safe if is_array else program.set_uniform_safe
                setter(name, list(value))
        self._bind(step.cells)
        _draw_into(layer)
        gl.glDisable(gl.GL_BLEND)
        for part in parts:
            gl.glScissor(*map(int, part))
            self._triangle.render(program, vertices=3)

    def copy(self, source: _Layer, part: Rect, target: _Layer, to: Point) -> None:
        x, y = to
        _blit(source, part, target.frame, (x, y, x + part.width, y + part.height))

    def show(self, layer: _Layer) -> None:
        _blit(layer, Rect(0, 0, *layer[2:]), 0, (0, layer.height, layer.width, 0))
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, 0)

    def _program(self, vertex: str, fragment: str) -> Program:
        vertex = (SHADERS / f"{vertex}.vert").read_text("utf-8")
        return self._context.program(vertex_shader=vertex, fragment_shader=fragment)

    def _bind(self, data: Bytes) -> None:
        height, width, _ = data.shape
        if self._cells.width < width or self._cells.height < height:
            self._cells.delete()  # type: ignore[no-untyped-call]
            self._cells = self._cell_texture(1 << (max(width, height) - 1).bit_length())
        self._cells.write(data.tobytes(), viewport=(0, 0, width, height))
        self._cells.use(0)

    def _cell_texture(self, side: int) -> Texture2D:
        return self._context.texture((side, side), filter=(gl.GL_NEAREST, gl.GL_NEAREST))


def _draw_into(layer: _Layer) -> None:
    gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, layer.frame)
    gl.glViewport(0, 0, layer.width, layer.height)
    gl.glEnable(gl.GL_SCISSOR_TEST)


def _blit(source: _Layer, part: Rect, target: int, corners: tuple[float, ...]) -> None:
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, source.frame)
    gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, target)
    gl.glDisable(gl.GL_SCISSOR_TEST)
    edges = map(int, (part.x, part.y, part.right, part.bottom, *corners))
    gl.glBlitFramebuffer(*(*edges, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST))
