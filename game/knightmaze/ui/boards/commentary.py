"""What a replay says about each move of a game."""

from collections.abc import Sequence

from knightmaze.core.puzzle import Puzzle
from knightmaze.language import tr
from knightmaze.picture.model import Picture
from knightmaze.ui.app import App
from knightmaze.ui.draw.rect import Space
from knightmaze.ui.widgets.kit import Kit


class Commentary:
    """Names each move. A step is an index into the log."""

    turning_step: int | None = None
    """The move that lost the game."""

    def __init__(self, app: App, puzzle: Puzzle, path: Sequence[int]) -> None:
        self._puzzle, self._path, self._step = puzzle, path, 0

    def show(self, step: int) -> None:
        self._step = step

    def caption(self) -> str:
        step, path = self._step, self._path
        (name,) = self._puzzle.spell(path[step : step + 1])
        if not self._puzzle.way(path):
            return name
        if not step:
            return tr("The start, {square}.", square=name)
        if step > 1 and path[step] == path[step - 2]:
            return tr("Back to {square}.", square=name)
        return tr("To {square}.", square=name)

    def decorate(self, picture: Picture) -> None:
        """Add what it knows of this step to the picture."""

    def draw_notes(self, kit: Kit, space: Space) -> None:
        """What it makes of the whole game."""

    def close(self) -> None:
        """Stop any search."""
