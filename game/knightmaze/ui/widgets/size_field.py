"""A size to type, with buttons beside it for the mouse and the gamepad."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.language import tr
from knightmaze.picture.icons import Icon
from knightmaze.ui import theme
from knightmaze.ui.draw.rect import Rect, Space
from knightmaze.ui.widgets.control import Tool
from knightmaze.ui.widgets.kit import Kit
from knightmaze.ui.widgets.text_field import TextField

_MOST_PASSED = 4


def resized(grid: Grid, by: int, longest: int) -> Grid:
    """One size up or down, keeping the shape: by a cell when small, by a quarter when big."""
    side = max(grid.width, grid.height, 1)
    change = max(side // (4 if by > 0 else 5), 1) if side > 12 else 1
    new = min(max(side + by * change, 2), longest)
    return Grid(*(max(round(length * new / side), 1) for length in (grid.width, grid.height)))


class SizeField(TextField):
    def __init__(
        self, changed: Callable[[], object], allows: Callable[[Grid], bool] = lambda grid: True
    ) -> None:
        """The buttons pass over a few sizes that it does not allow."""
        super().__init__("", 24, changed)
        self._allows = allows

    def draw(self, kit: Kit, rect: Rect, longest: int) -> None:
        space = Space(rect)
        for name, label, icon, by in (
            ("Larger", tr("Larger"), Icon.PLUS, 1),
            ("Smaller", tr("Smaller"), Icon.MINUS, -1),
        ):
            tool = Tool(name, label, partial(self._step, by, longest), icon=icon)
            kit.sign_button(
                space.right(theme.TOUCH if kit.is_for_fingers else 30, 3), tool, "quiet"
            )
        kit.field(space.rest, "Size", self, "20x15", tr("Size"))

    def _step(self, by: int, longest: int) -> None:
        sizes = [Grid(8, 8)]
        with suppress(KnightmazeError):
            sizes = [resized(Grid.parse(self.text), by, longest)]
        for _ in range(_MOST_PASSED):
            sizes.append(resized(sizes[-1], by, longest))
        self.set(str(next(filter(self._allows, sizes), sizes[0])))
        self._changed()
