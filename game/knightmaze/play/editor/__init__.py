"""The editor's logic, with no window in it."""

from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.puzzle import Puzzle
from knightmaze.core.work import OutOfTime, Pulse, unwatched
from knightmaze.language import tr
from knightmaze.play.editor.draft import Assessment, Draft
from knightmaze.play.kinds import DRAFTS, KINDS, solve


def draft_of(level: Level) -> Draft:
    """The level's puzzle and title. Its seed, moves and tips would not survive an edit."""
    return DRAFTS[level.puzzle.kind](level.puzzle, level.title)


def blank(kind: str, grid: Grid) -> Draft:
    KINDS[kind].puzzle_type.check_size(grid)
    return DRAFTS[kind].blank(grid)


def assess(puzzle: Puzzle, pulse: Pulse = unwatched) -> Assessment:
    """Whether a level that is being drawn can be solved, and how hard it is."""
    draft = DRAFTS[puzzle.kind]
    if own := draft.assess(puzzle, pulse):
        return own
    answer = solve(puzzle, (), pulse)
    if answer.reason:
        return Assessment(False, answer.reason.sentence, answer.reason.cells)
    if answer.verdict == "unknown":
        return Assessment(None, tr("It is not known yet whether this can be solved."))
    try:
        return Assessment(True, draft.rate(puzzle, pulse))
    except OutOfTime:
        return Assessment(True, tr("It can be solved."))
