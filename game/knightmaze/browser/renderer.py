"""Turns a canvas into the plain list of calls that site/src/gl.js makes."""

import numpy as np
from numpy.typing import NDArray

from knightmaze.browser.bridge import Bridge, tell
from knightmaze.picture.palette import Ink
from knightmaze.ui.draw import SHADERS
from knightmaze.ui.draw.atlas import SIDE
from knightmaze.ui.draw.canvas import Canvas, Clip, Fill, Floats, Shaded
from knightmaze.ui.draw.rect import Rect
from knightmaze.ui.draw.shaders import fragment_source

_HEADER = "#version 300 es\nprecision highp float;\nprecision highp int;\n"


def _for_webgl(source: str) -> str:
    return _HEADER + source.partition("\n")[2]


class Renderer:
    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge
        self._programs: set[str] = set()
        self._calls: list[tuple[object, ...]] = []
        self._data = bytearray()

    def render(self, canvas: Canvas) -> None:
        self._calls, self._data = [], bytearray()
        screen = clip = canvas.pixels(canvas.bounds)
        if not self._programs:
            self._calls.append(("prepare", SIDE))
        self._calls.append(("begin", screen.width, screen.height))
        for x, y, mask in canvas.atlas.pending:
            self._calls.append(("sprite", (x, y, *mask.shape[::-1]), self._attach(mask)))
        canvas.atlas.pending.clear()
        self._calls.append(("fill", screen, canvas.palette[Ink.BACKGROUND]))
        waiting: list[Floats] = []
        for step in canvas.steps():
            if isinstance(step, np.ndarray):
                waiting.append(step)
                continue
            self._quads(waiting, clip)
            waiting = []
            if isinstance(step, Clip):
                clip = step.rect
            elif isinstance(step, Fill):
                self._calls.append(("fill", step.rect, step.colour))
            elif isinstance(step, Shaded):
                self._shade(step)
        self._quads(waiting, clip)
        tell(self._bridge, "frame", self._calls, data=bytes(self._data))

    def _attach(self, array: NDArray[np.generic]) -> tuple[int, int]:
        """Where it begins and ends in the frame's data."""
        start = len(self._data)
        self._data += array.tobytes()
        return start, len(self._data)

    def _program(self, shader: str, vertex: str, defines: tuple[tuple[str, int], ...] = ()) -> str:
        name = f"{shader} {defines}"
        if name not in self._programs:
            self._programs.add(name)
            sources = (SHADERS / f"{vertex}.vert").read_text(), fragment_source(shader, defines)
            self._calls.append(("program", name, *map(_for_webgl, sources)))
        return name

    def _quads(self, batches: list[Floats], clip: Rect) -> None:
        if batches:
            quads = np.concatenate(batches)
            program = self._program("quads", "quads")
            self._calls.append(("quads", program, clip, self._attach(quads)))

    def _shade(self, step: Shaded) -> None:
        program = self._program(step.shader, "cells", step.defines)
        uniforms = {name: np.ravel(value).tolist() for name, value in step.uniforms.items()}
        size = step.cells.shape[1::-1]
        self._calls.append(("shade", program, step.rect, uniforms, size, self._attach(step.cells)))
