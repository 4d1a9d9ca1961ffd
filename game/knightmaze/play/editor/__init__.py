"""The editor's logic, with no window in it."""

from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.kinds.knight_maze.rules import Stones
from knightmaze.kinds.maze.edit import MazeDraft
from knightmaze.kinds.maze.rules import Maze
from knightmaze.kinds.table import KINDS
from knightmaze.kinds.tour.edit import BoardDraft, StonesDraft
from knightmaze.kinds.tour.rules import Board
from knightmaze.play.editor.assessment import Assessment, assess
from knightmaze.play.editor.draft import Draft, Switch, Tool
from knightmaze.play.editor.strokes import Aim

__all__ = ["Aim", "Assessment", "Draft", "Switch", "Tool", "assess", "blank", "draft_of"]

_DRAFTS: dict[str, type[Draft]] = {
    Maze.kind: MazeDraft,
    Board.kind: BoardDraft,
    Stones.kind: StonesDraft,
}


def draft_of(level: Level) -> Draft:
    """The level's puzzle and title. Its seed, moves and tips would not survive an edit."""
    return _DRAFTS[level.puzzle.kind](level.puzzle, level.title)


def blank(kind: str, grid: Grid) -> Draft:
    KINDS[kind].puzzle_type.check_size(grid)
    return _DRAFTS[kind].blank(grid)
