"""What the editor says of a level as it is drawn: whether it can be solved, and how hard it is."""

from dataclasses import dataclass

from knightmaze.core.puzzle import Puzzle
from knightmaze.core.work import OutOfTime, Pulse, unwatched
from knightmaze.kinds import table as kinds
from knightmaze.language import tr
from knightmaze.play.editor.draft import DRAFTS


@dataclass(frozen=True)
class Assessment:
    solvable: bool | None
    """None if the time ran out first."""
    sentence: str
    cells: tuple[int, ...] = ()
    """The cells that the sentence blames."""


def assess(puzzle: Puzzle, pulse: Pulse = unwatched) -> Assessment:
    answer = kinds.solve(puzzle, (), pulse)
    if answer.reason:
        return Assessment(False, answer.reason.sentence, answer.reason.cells)
    if answer.verdict == "unknown":
        return Assessment(None, tr("It is not known yet whether this can be solved."))
    try:
        return Assessment(True, DRAFTS[puzzle.kind].rate(puzzle, pulse))
    except OutOfTime:
        return Assessment(True, tr("It can be solved."))
