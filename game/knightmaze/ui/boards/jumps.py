"""Playing by picking one of the legal moves, as a knight does."""

from collections.abc import Iterable

from knightmaze.core.grid import Grid, Step
from knightmaze.core.walk import Walk
from knightmaze.language import marked
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Line, Mark, Picture
from knightmaze.picture.palette import Ink
from knightmaze.ui.boards.game import Game
from knightmaze.ui.boards.view import BoardView
from knightmaze.ui.draw.rect import Point
from knightmaze.ui.sounds import Sound

_PALE = Ink.LIGHT, Ink.DARK, Ink.WASH_LOOK, Ink.WASH_EVIDENCE, Ink.WASH_WRONG


def hop(grid: Grid, origin: int, step: Step, moves: Iterable[int]) -> int | None:
    """The nearest of the moves that lies that way."""
    costs = {}
    for cell in moves:
        right, down = grid.step_between(origin, cell)
        ahead, aside = right * step[0] + down * step[1], right * step[1] - down * step[0]
        if ahead > 0:
            costs[cell] = ahead + 2 * abs(aside), aside
    return min(costs, key=costs.__getitem__, default=None)


def ink_on(picture: Picture, cell: int) -> Ink:
    """An ink that shows on that square."""
    pale = picture.fills is not None and picture.fills[cell] in _PALE
    return Ink.PIECE if pale else Ink.ACCENT


class JumpView(BoardView):
    position: Walk
    moves_label = marked("Jumps")
    by_touch = marked("Tap a square to jump there.")
    by_keys = marked("Click a square to jump there, or use the arrows and Enter.")
    previews = False
    """Whether pointing at a move tells so much that a finger, while it is down, should point."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.cursor: int | None = None
        self._is_grasped = False
        game.watchers.append(self._put_cursor_away)

    def _put_cursor_away(self) -> None:
        self.cursor, self._is_grasped, self.game.stage.piece.held_at = None, False, None

    @property
    def subject(self) -> int | None:
        return None if self.position.path else self.cursor

    def steer(self, step: Step) -> None:
        position, grid = self.position, self.game.puzzle.grid
        self.game.stage.camera.following = True
        if position.here is not None:
            moves = position.legal_moves()
            cell = hop(grid, position.here if self.cursor is None else self.cursor, step, moves)
            if cell is None and self.cursor is None:
                cell = next(iter(moves), None)
        else:
            corner = grid.cell(0, grid.height - 1)
            cell = corner if self.cursor is None else grid.step(self.cursor, step)
        self.cursor = self.cursor if cell is None else cell

    def pick(self) -> None:
        position = self.position
        moves = position.legal_moves() if position.path else []
        if self.cursor is not None:
            self._jump(self.cursor)
        elif len(moves) == 1:
            self._jump(moves[0])
        else:
            self.steer((1, 0))

    def press(self, point: Point) -> None:
        cell = self.game.stage.cell_at(point)
        self._is_grasped = cell is not None and cell == self.position.here
        if cell is not None and not self._is_grasped:
            self._jump(cell)

    def drag(self, point: Point) -> None:
        if self._is_grasped:
            self.game.stage.piece.held_at = self.game.stage.pointer = point

    def release(self, point: Point) -> None:
        """Let go off the board or on its own square, the knight just goes back."""
        stage, self._is_grasped = self.game.stage, False
        cell = stage.cell_at(point) if stage.piece.held_at else None
        if cell is not None and cell != self.position.here:
            self._jump(cell)
        stage.piece.held_at = None

    def _jump(self, cell: int) -> None:
        if refusal := self.game.position.refusal(cell):
            self.game.refuse(refusal, cell)
        else:
            self.game.play([cell], self._sound_of(cell))

    def _sound_of(self, cell: int) -> Sound:
        return "jump"

    def pointed(self, point: Point | None) -> int | None:
        cell = self.game.stage.cell_at(point)
        return None if cell is None or self.game.position.refusal(cell) else cell

    def decorate(self, picture: Picture) -> None:
        super().decorate(picture)
        if self.solver_is_playing:
            return
        self._mark_moves(picture)
        if len(last := self.position.path[-2:]) == 2:
            picture.lines.append(Line.through(last, Ink.ACCENT, 0.08))
        for cell in {self.cursor, self.pointed(self.game.stage.pointer)}:
            if cell is not None:
                picture.marks.append(Mark(cell, Icon.FRAME, ink_on(picture, cell), 0.94))

    def _mark_moves(self, picture: Picture) -> None:
        position = self.position
        hollow = Icon.FLAG, Icon.FRAME
        taken = {m.cell for m in picture.marks if m.size > 0.5 and m.icon not in hollow}
        for cell in position.legal_moves() if position.path else ():
            icon, size = (Icon.RING, 0.9) if cell in taken else (Icon.DISC, 0.26)
            picture.marks.append(Mark(cell, icon, ink_on(picture, cell), size))
