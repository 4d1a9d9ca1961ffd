"""The position just after the move that lost a game, with the reason that held there."""

from collections.abc import Sequence
from dataclasses import dataclass

from knightmaze.core.puzzle import Reason
from knightmaze.language import tr
from knightmaze.picture.palette import Ink
from knightmaze.play.kinds import paint
from knightmaze.ui import theme
from knightmaze.ui.coaching.advice import Analyst, mark_turning_point
from knightmaze.ui.draw.pictures import draw_fitted
from knightmaze.ui.draw.rect import Rect, Space
from knightmaze.ui.widgets.kit import Kit

_SHARE_OF_STAGE = 0.38
_ROOM_FOR_WORDS = 150


@dataclass(frozen=True)
class Loss:
    analyst: Analyst
    path: tuple[int, ...]
    """Up to the losing move."""
    reason: Reason

    def is_behind(self, path: Sequence[int]) -> bool:
        """Whether this game has gone on from it, and so needs a second board to show it."""
        return len(path) > len(self.path) and tuple(path[: len(self.path)]) == self.path

    def draw(self, kit: Kit, stage: Space) -> None:
        words, board = self._below(kit, stage) if kit.is_tall else self._beside(kit, stage)
        title = tr(
            "Just after move {number:,}, {square}",
            number=self.analyst.number(self.path),
            square=self.analyst.puzzle.grid.name(self.path[-1]),
        )
        kit.canvas.label(words.top(20, 2), title, theme.LABEL._replace(bold=True))
        kit.note(words, self.reason.sentence)
        picture = paint(self.analyst.puzzle.replay(self.path))
        self.analyst.mark_reason(picture, self.reason, self.path)
        mark_turning_point(picture, self.path[-1])
        kit.canvas.box(board, Ink.BACKGROUND, 6)
        draw_fitted(kit.canvas, picture, board, labels=not kit.is_tall)

    def _beside(self, kit: Kit, stage: Space) -> tuple[Space, Rect]:
        grid = self.analyst.puzzle.grid
        column = stage.right(stage.rest.width * _SHARE_OF_STAGE, 0).inset(8, 12)
        height = (column.width - 16) * grid.height / grid.width + _ROOM_FOR_WORDS
        card = column.at_most(column.width, max(height, 2 * _ROOM_FOR_WORDS))
        kit.surface(card)
        space = Space(card.inset(8, 10))
        return Space(space.bottom(_ROOM_FOR_WORDS - 24, 6).inset(4, 0)), space.rest

    def _below(self, kit: Kit, stage: Space) -> tuple[Space, Rect]:
        card = stage.bottom(_ROOM_FOR_WORDS + 10, 0).inset(8, 2)
        kit.surface(card)
        space = Space(card.inset(6))
        board = space.left(min(space.rest.height, space.rest.width * _SHARE_OF_STAGE), 8)
        return space, board
