"""The kinds that need more than the usual: picking legal moves, and a replay that names them."""

from collections import defaultdict

from knightmaze.kinds.maze.rules import Maze
from knightmaze.kinds.maze.view import MazeView
from knightmaze.kinds.tour.rules import Board
from knightmaze.kinds.tour.view.board import TourView
from knightmaze.ui.boards.commentary import Commentary, TourCommentary
from knightmaze.ui.boards.jumps import JumpView
from knightmaze.ui.boards.view import BoardView

VIEWS: dict[str, type[BoardView]] = defaultdict(
    lambda: JumpView, {Maze.kind: MazeView, Board.kind: TourView}
)
COMMENTARIES: dict[str, type[Commentary]] = defaultdict(
    lambda: Commentary, {Board.kind: TourCommentary}
)
