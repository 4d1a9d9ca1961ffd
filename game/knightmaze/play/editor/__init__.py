"""The editor's logic, with no window in it."""

from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.kinds.table import KINDS
from knightmaze.play.editor.assessment import Assessment, assess
from knightmaze.play.editor.draft import DRAFTS, Draft, Switch, Tool
from knightmaze.play.editor.strokes import Aim

__all__ = ["DRAFTS", "Aim", "Assessment", "Draft", "Switch", "Tool", "assess", "blank", "draft_of"]


def draft_of(level: Level) -> Draft:
    """The level's puzzle and title. Its seed, moves and tips would not survive an edit."""
    return DRAFTS[level.puzzle.kind](level.puzzle, level.title)


def blank(kind: str, grid: Grid) -> Draft:
    KINDS[kind].puzzle_type.check_size(grid)
    return DRAFTS[kind].blank(grid)
