"""The position just after the move that lost a game, with the reason that held there."""

from collections.abc import Sequence
from dataclasses import dataclass

from knightmaze.core.puzzle import Reason
from knightmaze.kinds.table import paint
from knightmaze.language import tr
from knightmaze.picture.palette import Ink
from knightmaze.ui import theme
from knightmaze.ui.boards.advice import Subject, mark_turning_point
from knightmaze.ui.draw.pictures import draw_fitted
from knightmaze.ui.draw.rect import Space
from knightmaze.ui.widgets.kit import Kit

_SHARE_OF_STAGE = 0.38
_ROOM_FOR_WORDS = 150


@dataclass(frozen=True)
class Loss:
    subject: Subject
    path: tuple[int, ...]
    """Up to the losing move."""
    reason: Reason

    def is_behind(self, path: Sequence[int]) -> bool:
        """Whether this game has gone on from it, and so needs a second board to show it."""
        return len(path) > len(self.path) and tuple(path[: len(self.path)]) == self.path

    def draw(self, kit: Kit, stage: Space) -> None:
        grid = self.subject.puzzle.grid
        column = stage.right(stage.rest.width * _SHARE_OF_STAGE, 0).inset(8, 12)
        height = (column.width - 16) * grid.height / grid.width + _ROOM_FOR_WORDS
        card = column.at_most(column.width, max(height, 2 * _ROOM_FOR_WORDS))
        kit.surface(card)
        space = Space(card.inset(8, 10))
        title = tr(
            "Just after move {number:,}, {square}",
            number=self.subject.number(self.path),
            square=grid.name(self.path[-1]),
        )
        kit.canvas.text(space.top(22, 4), title, theme.LABEL._replace(bold=True), align="centre")
        kit.note(Space(space.bottom(_ROOM_FOR_WORDS - 50, 6).inset(4, 0)), self.reason.sentence)
        picture = paint(self.subject.puzzle.replay(self.path))
        self.subject.mark_reason(picture, self.reason, self.path)
        mark_turning_point(picture, self.path[-1])
        kit.canvas.box(space.rest, Ink.BACKGROUND, 6)
        draw_fitted(kit.canvas, picture, space.rest, labels=True)
