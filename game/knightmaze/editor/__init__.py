"""The editor's logic, with no window in it."""

from knightmaze.editor.assessment import Assessment, assess
from knightmaze.editor.boards import BoardDraft, StonesDraft
from knightmaze.editor.draft import Draft, Switch, Tool
from knightmaze.editor.mazes import MazeDraft
from knightmaze.editor.strokes import Aim
from knightmaze.grid import Grid
from knightmaze.kinds import KINDS
from knightmaze.knight_maze.rules import Stones
from knightmaze.level import Level
from knightmaze.maze.rules import Maze
from knightmaze.tour.rules import Board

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
