"""Which part of a board shows, and how large."""

from knightmaze.core.grid import Grid
from knightmaze.ui.draw.placement import LABEL_MARGIN, Placement, fitting_cell
from knightmaze.ui.draw.rect import Point, Rect

LEAST_PLAYABLE, CLOSE_UP = 12, 28
"""A board whose cells would be smaller than the first opens zoomed in to the second."""
_LEAST_IN_FOG = 22
"""In fog, seeing the whole board shows nothing more."""
_SMALLEST, _LARGEST = 2, 80
_ZOOM_STEP = 1.3
_FREE_SHARE = 0.15
"""How far from the middle of the window the piece may go before the camera follows."""
_AIR = 0.1
"""A window higher than a phone's leaves this share of the excess to the landscape."""
_PHONE = 420
_FEWEST_CELLS = 7.6
"""A smaller board is not blown up to fill the window."""


class Camera:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.following = True
        self._chosen: float | None = None
        self._focus: Point = (grid.span[0] / 2, grid.span[1] / 2)
        self._fit = self.cell = float(CLOSE_UP)
        """A cell's size with the whole board in view, and as it was last drawn."""

    @property
    def can_zoom(self) -> bool:
        """Whether buttons for it are worth their room. The wheel and a pinch go further."""
        return self._fit < CLOSE_UP or self.zoomed_in

    @property
    def zoomed_in(self) -> bool:
        return self.cell > self._fit

    @property
    def needs_map(self) -> bool:
        return self._fit < CLOSE_UP and self.cell > self._fit * _ZOOM_STEP

    def zoom(self, notches: float, about: Point | None = None) -> None:
        """The point `about`, in cells, stays where it is on the screen."""
        wanted = min(self.cell * _ZOOM_STEP ** min(max(notches, -9), 9), _LARGEST)
        cell = max(wanted, self._fit, _SMALLEST)
        if about:
            (x, y), share = self._focus, 1 - self.cell / cell
            self.look_at((x + (about[0] - x) * share, y + (about[1] - y) * share))
        self.cell, self._chosen = cell, cell if cell > self._fit else 0

    def look_at(self, point: Point) -> None:
        self._focus, self.following = point, False

    def pan(self, by: Point) -> None:
        """Drag the board that far on the screen."""
        self.look_at((self._focus[0] - by[0] / self.cell, self._focus[1] - by[1] / self.cell))

    def place(
        self, window: Rect, scale: float, subject: Point | None, *, in_fog: bool = False
    ) -> Placement:
        air = max(min(window[2:]) - _PHONE, 0) * _AIR / 2
        largest = max(min(window[2:]) / _FEWEST_CELLS, _LARGEST)
        self._fit = min(fitting_cell(self.grid, window.inset(LABEL_MARGIN + air)), largest)
        usual = 0 if self._fit >= (_LEAST_IN_FOG if in_fog else LEAST_PLAYABLE) else CLOSE_UP
        self.cell = max(usual if self._chosen is None else self._chosen, self._fit, _SMALLEST)
        x, y = (self._along(axis, window[2 + axis], subject) for axis in (0, 1))
        self._focus = x, y
        # Whole pixels are sharper, but would make a pinch jerk.
        is_exact = bool(self._chosen) and self.cell > LEAST_PLAYABLE
        return Placement.centred(self.grid, window, self._focus, self.cell, scale, exact=is_exact)

    def _along(self, axis: int, room: float, subject: Point | None) -> float:
        length, seen = self.grid.span[axis], room / self.cell
        focus = self._focus[axis]
        if subject and self.following:
            free = seen * _FREE_SHARE
            focus = min(max(focus, subject[axis] - free), subject[axis] + free)
        least = seen / 2 - LABEL_MARGIN / self.cell
        most = length - least
        return min(max(focus, least), most) if least < most - 1e-6 else length / 2
