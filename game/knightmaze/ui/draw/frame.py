"""A canvas as one table, with a row for everything drawn, so that two frames can be compared."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from knightmaze.picture.palette import Ink
from knightmaze.ui.draw.canvas import Canvas
from knightmaze.ui.draw.rect import Rect
from knightmaze.ui.draw.steps import CENTRE, DIRECTION, HALF, QUAD, Clip, Fill, Shaded

Boxes = NDArray[np.int64]
"""Rows of left, top, right and bottom, in pixels."""

_MOST_PATCHES, _LEAST_GAP, _MOST_BOXES = 8, 12, 120
_MIXERS = np.array([pow(0x9E3779B97F4A7C15, n + 1, 1 << 64) for n in range(QUAD + 4)], np.uint64)


class Batch(NamedTuple):
    """Rows that are drawn at one go: quads within a clip, or the one row of an opaque step."""

    rows: slice
    clip: Rect
    opaque: Fill | Shaded | None


def _row_of(step: Fill | Shaded) -> NDArray[np.float32]:
    rect, colour = step.rect, step.colour if isinstance(step, Fill) else (-1, -1, -1)
    row = *rect.centre, rect.width / 2, rect.height / 2, 1, 0, -1, 0, 0, 0, 0, 0, *colour, 1
    return np.array([row], np.float32)


class FrameTable:
    def __init__(self, canvas: Canvas) -> None:
        self.screen = clip = canvas.pixels(canvas.bounds)
        self.runs: list[Batch] = []
        tables, count = [], 0
        for step in (Fill(clip, canvas.palette[Ink.BACKGROUND]), *canvas.steps()):
            if isinstance(step, Clip):
                clip = step.rect
                continue
            first, last = count, self.runs[-1] if self.runs else None
            tables.append(step if isinstance(step, np.ndarray) else _row_of(step))
            count += len(tables[-1])
            if not isinstance(step, np.ndarray):
                self.runs.append(Batch(slice(first, count), step.rect, step))
            elif last and last.opaque is None and last.clip == clip:
                self.runs[-1] = Batch(slice(last.rows.start, count), clip, None)
            else:
                self.runs.append(Batch(slice(first, count), clip, None))
        self.rows = np.concatenate(tables)
        self.boxes = self._boxes()
        words = np.hstack((self.rows.view(np.uint32), self.boxes.astype(np.uint32)))
        self._digests = words.astype(np.uint64) @ _MIXERS

    def _boxes(self) -> Boxes:
        half, way = abs(self.rows[:, HALF]), abs(self.rows[:, DIRECTION])
        reach = half * way[:, :1] + half[:, ::-1] * way[:, 1:] + 2
        boxes = np.hstack((self.rows[:, CENTRE] - reach, self.rows[:, CENTRE] + reach))
        lengths = [run.rows.stop - run.rows.start for run in self.runs]
        clips = np.repeat([corners(run.clip) for run in self.runs], lengths, axis=0)
        inside = np.minimum(np.maximum(boxes, clips[:, [0, 1, 0, 1]]), clips[:, [2, 3, 2, 3]])
        return np.asarray(inside, np.int64)

    def showing_in(self, patch: Rect) -> NDArray[np.bool_]:
        """The rows that touch it, from the last opaque one that covers all of it."""
        left, top, right, bottom = self.boxes.T
        rows = (left < patch.right) & (right > patch.x) & (top < patch.bottom) & (bottom > patch.y)
        covers = (r for r in reversed(self.runs) if r.opaque and r.clip.overlap(patch) == patch)
        rows[: next(covers).rows.start] = False
        return np.asarray(rows & (left < right) & (top < bottom))

    def damage(self, before: "FrameTable", stale: list[Rect]) -> list[Rect]:
        """Patches that do not overlap, and hold the `stale` parts and all that differs."""
        stays, stayed = (
            _among(self._digests, before._digests),
            _among(before._digests, self._digests),
        )
        if not np.array_equal(self._digests[stays], before._digests[stayed]):
            # The same things in another order.
            return [self.screen]
        boxes = np.vstack((self.boxes[~stays], before.boxes[~stayed]))
        boxes = boxes[(boxes[:, 2:] > boxes[:, :2]).all(axis=1)]
        if len(boxes) > _MOST_BOXES:
            boxes = np.hstack((boxes[:, :2].min(axis=0), boxes[:, 2:].max(axis=0)))[None]
        found, gap = [*boxes.tolist(), *map(corners, stale)], _LEAST_GAP
        while found and (gap == _LEAST_GAP or len(found) > _MOST_PATCHES):
            found, gap = _gathered(found, gap), gap * 3
        patches = (Rect(x, y, right - x, bottom - y) for x, y, right, bottom in found)
        return [part for each in patches if min((part := each.overlap(self.screen))[2:]) > 0]


def corners(rect: Rect) -> list[int]:
    return [int(rect.x), int(rect.y), int(rect.right), int(rect.bottom)]


def _among(digests: NDArray[np.uint64], others: NDArray[np.uint64]) -> NDArray[np.bool_]:
    ordered = np.sort(others)
    return np.asarray(ordered.take(np.searchsorted(ordered, digests), mode="clip") == digests)


def _gathered(boxes: list[list[int]], gap: int) -> list[list[int]]:
    """Each box swallows those that come within `gap` of it."""
    done: list[list[int]] = []
    for left, top, right, bottom in boxes:
        while near := [
            other
            for other in done
            if other[0] - gap < right
            and left < other[2] + gap
            and other[1] - gap < bottom
            and top < other[3] + gap
        ]:
            for other in near:
                done.remove(other)
                left, top = min(left, other[0]), min(top, other[1])
                right, bottom = max(right, other[2]), max(bottom, other[3])
        done.append([left, top, right, bottom])
    return done
