"""Rectangles in layout units, with y downwards, and a way to share one out.

In a language that reads from the right, `Space.left`, `Space.right`, `Rect.columns` and `Rect.part`
are mirrored, and so is any layout made with them. A board is placed by its own coordinates.
"""

from typing import NamedTuple

from knightmaze.language import is_right_to_left
from knightmaze.ui.theme import GAP

Point = tuple[float, float]


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Rect":
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def inset(self, across: float, down: float | None = None) -> "Rect":
        down = across if down is None else down
        return Rect.around(self.centre, self.width - 2 * across, self.height - 2 * down)

    def at_most(self, width: float, height: float) -> "Rect":
        return Rect.around(self.centre, min(width, self.width), min(height, self.height))

    def overlap(self, other: "Rect") -> "Rect":
        (x, y, width, height), (left, top, across, down) = self, other
        right, bottom = min(x + width, left + across), min(y + height, top + down)
        x, y = max(x, left), max(y, top)
        return Rect(x, y, max(right - x, 0), max(bottom - y, 0))

    def meets(self, other: "Rect") -> bool:
        return min(self.overlap(other)[2:]) > 0

    def columns(self, count: int, gap: float = GAP) -> list["Rect"]:
        width = (self.width - gap * (count - 1)) / count
        order = range(count)[:: -1 if is_right_to_left() else 1]
        return [Rect(self.x + i * (width + gap), self.y, width, self.height) for i in order]

    def part(self, first: float, last: float) -> "Rect":
        """From one share of the width to another, in the direction of reading."""
        start = 1 - last if is_right_to_left() else first
        return self._replace(x=self.x + self.width * start, width=self.width * (last - first))

    def share_at(self, x: float) -> float:
        share = (x - self.x) / self.width
        return 1 - share if is_right_to_left() else share

    def rows(self, count: int, gap: float = GAP) -> list["Rect"]:
        height = (self.height - gap * (count - 1)) / count
        return [Rect(self.x, self.y + i * (height + gap), self.width, height) for i in range(count)]


class Space:
    """Hands out strips from the edges of a rectangle. `rest` is what is left."""

    def __init__(self, rect: Rect) -> None:
        self.rest = rect
        self.last_gap = 0.0

    def top(self, height: float, gap: float = GAP) -> Rect:
        x, y, width, whole = self.rest
        self.rest, self.last_gap = Rect(x, y + height + gap, width, whole - height - gap), gap
        return Rect(x, y, width, height)

    def level_with(self, other: "Space") -> None:
        """Pass over as much as a column beside it has handed out."""
        if other.rest.y > self.rest.y:
            self.top(other.rest.y - self.rest.y, 0)

    def bottom(self, height: float, gap: float = GAP) -> Rect:
        x, y, width, whole = self.rest
        self.rest = Rect(x, y, width, whole - height - gap)
        return Rect(x, y + whole - height, width, height)

    def grid(self, count: int, across: int, height: float, gap: float = GAP) -> list[Rect]:
        """So many cells from the top, row by row."""
        rows = [self.top(height, gap) for _ in range(0, count, across)]
        return [cell for row in rows for cell in row.columns(across, gap)][:count]

    def left(self, width: float, gap: float = GAP) -> Rect:
        """From the side where reading begins."""
        return self._side(width, gap, is_left=not is_right_to_left())

    def right(self, width: float, gap: float = GAP) -> Rect:
        return self._side(width, gap, is_left=is_right_to_left())

    def _side(self, width: float, gap: float, *, is_left: bool) -> Rect:
        x, y, whole, height = self.rest
        self.rest = Rect(x + width + gap if is_left else x, y, whole - width - gap, height)
        return Rect(x if is_left else x + whole - width, y, width, height)
