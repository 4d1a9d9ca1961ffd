"""A `Gpu` that lists its calls, for site/src/gl.js to make."""

from itertools import count

import numpy as np
from numpy.typing import NDArray

from knightmaze.browser.bridge import PageBridge, tell
from knightmaze.picture.model import Bytes
from knightmaze.picture.palette import Colour
from knightmaze.ui.draw.atlas import SIDE
from knightmaze.ui.draw.canvas import Canvas
from knightmaze.ui.draw.painting import Painting
from knightmaze.ui.draw.rect import Point, Rect
from knightmaze.ui.draw.shaders import SHADERS, fragment_source
from knightmaze.ui.draw.steps import Floats, Shaded, Uniforms

_HEADER = "#version 300 es\n" + "".join(
    f"precision highp {name};\n" for name in ("float", "int", "sampler2D")
)


def for_webgl(source: str) -> str:
    return _HEADER + source.partition("\n")[2]


class Renderer:
    def __init__(self, bridge: PageBridge) -> None:
        self._bridge, self._painting = bridge, Painting(self)
        self._programs: set[str] = set()
        self._layer_numbers = count(1)
        self._calls: list[tuple[object, ...]] = [("prepare", SIDE)]
        self._data = bytearray()

    def render(self, canvas: Canvas) -> None:
        self._painting.paint(canvas)
        tell(self._bridge, "frame", self._calls, data=bytes(self._data))
        self._calls, self._data = [], bytearray()

    def sprite(self, x: int, y: int, mask: Bytes) -> None:
        self._calls.append(("sprite", (x, y, *mask.shape[::-1]), self._attach(mask)))

    def fill(self, layer: int, rect: Rect, colour: Colour) -> None:
        self._calls.append(("fill", layer, rect, [int(each) for each in colour]))

    def quads(self, layer: int, quads: Floats, clip: Rect) -> None:
        program = self._program("quads", "quads")
        self._calls.append(("quads", layer, program, clip, self._attach(quads)))

    def new_layer(self, width: int, height: int) -> int:
        self._calls.append(("newLayer", layer := next(self._layer_numbers), width, height))
        return layer

    def drop_layer(self, layer: int) -> None:
        self._calls.append(("dropLayer", layer))

    def shade(self, layer: int, step: Shaded, uniforms: Uniforms, parts: list[Rect]) -> None:
        program = self._program(step.shader, "cells", step.defines)
        values = {name: np.ravel(value).tolist() for name, value in uniforms.items()}
        cells = step.cells.shape[1::-1], self._attach(step.cells)
        self._calls.append(("shade", layer, program, values, parts, *cells))

    def copy(self, source: int, part: Rect, target: int, to: Point) -> None:
        self._calls.append(("copy", source, part, target, to))

    def show(self, layer: int) -> None:
        self._calls.append(("show", layer))

    def _attach(self, array: NDArray[np.generic]) -> tuple[int, int]:
        """Where it begins and ends in the frame's data."""
        start = len(self._data)
        self._data += array.tobytes()
        return start, len(self._data)

    def _program(self, shader: str, vertex: str, defines: tuple[tuple[str, int], ...] = ()) -> str:
        name = f"{shader} {defines}"
        if name not in self._programs:
            self._programs.add(name)
            corners = (SHADERS / f"{vertex}.vert").read_text("utf-8")
            sources = map(for_webgl, (corners, fragment_source(shader, defines)))
            self._calls.append(("program", name, *sources))
        return name
