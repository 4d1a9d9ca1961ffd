"""What a replay says of each stroke."""

from knightmaze.kinds.clue_tour.model.rules import ClueTour
from knightmaze.kinds.clue_tour.model.strokes import Stroke
from knightmaze.language import marked, tr
from knightmaze.picture.model import Picture
from knightmaze.picture.palette import Ink
from knightmaze.ui.boards.commentary import Commentary

_CAPTIONS = {
    "write": marked("{number} goes on {square}."),
    "erase": marked("{square} is erased."),
    "link": marked("{square} is linked to {other}."),
    "unlink": marked("The link from {square} to {other} is erased."),
}


class ClueCommentary(Commentary):
    _puzzle: ClueTour

    @property
    def _stroke(self) -> Stroke:
        return self._puzzle.strokes([self._path[self._step]])[0]

    def caption(self) -> str:
        (verb, square, value), name = self._stroke, self._puzzle.grid.name
        return tr(_CAPTIONS[verb], square=name(square), number=value, other=name(value))

    def decorate(self, picture: Picture) -> None:
        picture.fills = picture.ground()
        picture.fills[self._stroke.square] = Ink.WASH_LOOK
