"""Where two pictures of one board differ, so that a film need not redraw the rest."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from knightmaze.picture.model import Picture


class PictureState:
    """A copy of all that decides how a picture looks."""

    def __init__(self, picture: Picture) -> None:
        arrays = picture.ground(), picture.sides, picture.trail, picture.light, picture.numbers
        self._grid, count = picture.grid, picture.grid.count
        self._cells = [each.copy() for each in arrays if each is not None]
        self._marks = set(picture.marks_and_piece)
        self._pencilled = set(picture.pencilled)
        self._strokes: dict[object, NDArray[np.int64]] = {}
        for line in picture.lines:
            style = line.ink, line.width
            origins, targets = (np.asarray(ends, np.int64) for ends in (line.origins, line.targets))
            strokes = self._strokes.get(style, origins[:0]), origins * count + targets
            self._strokes[style] = np.concatenate(strokes)
        self._whole = (
            picture.grid,
            [each is None for each in arrays],
            (bool(picture.lines), picture.number_size, picture.labelled, picture.rounded),
        )
        """A change in any of these can show in every cell."""

    def changed_since(self, before: "PictureState") -> NDArray[np.int64] | None:
        """Cells that span all that has changed, or None if that may be everything."""
        if self._whole != before._whole or not self._grid.is_square:
            return None
        changed: list[Any] = [
            [mark.cell for mark in self._marks ^ before._marks],
            list(self._pencilled ^ before._pencilled),
            *map(np.flatnonzero, map(np.not_equal, self._cells, before._cells)),
        ]
        for style in {*self._strokes, *before._strokes}:
            now, then = (each._strokes.get(style, np.zeros(0, np.int64)) for each in (self, before))
            changed += np.divmod(np.setxor1d(now, then, assume_unique=True), self._grid.count)
        return np.concatenate([np.asarray(cells, np.int64) for cells in changed])
