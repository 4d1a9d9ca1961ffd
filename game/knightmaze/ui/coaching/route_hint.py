"""The usual hint: the next stretch of the shortest way."""

from collections.abc import Callable
from functools import partial

from knightmaze.core.puzzle import GAVE_UP, Answer
from knightmaze.language import tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Line, Mark, Picture
from knightmaze.picture.palette import Ink
from knightmaze.play import kinds
from knightmaze.ui.boards.game import Game
from knightmaze.ui.draw.rect import Space
from knightmaze.ui.jobs import Slot
from knightmaze.ui.widgets.kit import Kit


class RouteHint:
    def __init__(self, game: Game, least_moves: int, when_lost: Callable[[Answer], None]) -> None:
        self._least_moves, self._when_lost = least_moves, when_lost
        self._game, self._search = game, Slot(game.app.meanwhile)
        self._cells: list[int] = []
        """From where the player stands."""
        self._move = ""
        """The next move, where there is no piece whose way could be drawn."""
        game.watchers.append(self._keep_what_lies_ahead)

    def ask(self) -> None:
        """Each press shows a stretch more, or stops a search that is taking its time."""
        game = self._game
        if self._search.slow:
            self.stop()
        else:
            self._search.start(partial(kinds.solve, game.puzzle, (*game.position.log,)), self._show)

    def stop(self) -> None:
        self._search.cancel()

    def _show(self, answer: Answer) -> None:
        game = self._game
        if answer.verdict == "unknown":
            game.refuse(tr(GAVE_UP))
            return
        game.use("hint")
        game.did("hint")
        if answer.reason:
            self._when_lost(answer)
            return
        here = len(game.position.log) - 1
        if not game.puzzle.way(answer.path):
            self._move = "".join(game.puzzle.spell(answer.path[here + 1 : here + 2]))
            return
        end = here + max(len(self._cells), 1)
        least = min(end + self._least_moves, len(answer.path))
        while end < least:
            end += len(game.position.stretch(answer.path, end))
        self._cells = list(answer.path[here:end])

    def _keep_what_lies_ahead(self) -> None:
        self.stop()
        self._move = ""
        here, ahead = self._game.position.log[-1:], self._cells[1:-1]
        self._cells = self._cells[ahead.index(here[0]) + 1 :] if here and here[0] in ahead else []

    def decorate(self, picture: Picture) -> None:
        if self._cells:
            picture.lines.append(Line.through(self._cells, Ink.ACCENT_TEXT, 0.11))
            picture.marks.append(Mark(self._cells[-1], Icon.RING, Ink.ACCENT_TEXT, 0.7))

    def draw_note(self, kit: Kit, space: Space) -> bool:
        if job := self._search.slow:
            kit.waiting(space, tr("Looking for the way. Hint again stops it."), job)
        elif self._cells:
            kit.note(
                space, tr("The shortest way goes along the line. Hint again shows more of it.")
            )
        elif self._move:
            kit.note(space, tr("The shortest way goes on with {move}.", move=self._move))
        return bool(job or self._cells or self._move)
