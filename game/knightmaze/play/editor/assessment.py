"""What the editor says of a level as it is drawn: whether it can be solved, and how hard it is."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from knightmaze.core.puzzle import Puzzle
from knightmaze.core.work import OutOfTime, Pulse, unwatched
from knightmaze.kinds import table as kinds
from knightmaze.language import tr
from knightmaze.play.editor.draft import DRAFTS


@dataclass(frozen=True)
class Assessment:
    solvable: bool | None
    """None if the time ran out first, or if it is no puzzle yet though it has a solution."""
    sentence: str
    cells: tuple[int, ...] = ()
    """The cells that the sentence blames."""


_OWN = kinds.Part[Callable[[Any, Pulse], Assessment]]("edit", "assess")
"""For a kind that asks more of a puzzle than that it can be solved."""


def assess(puzzle: Puzzle, pulse: Pulse = unwatched) -> Assessment:
    if own := _OWN.get(puzzle.kind):
        return own(puzzle, pulse)
    answer = kinds.solve(puzzle, (), pulse)
    if answer.reason:
        return Assessment(False, answer.reason.sentence, answer.reason.cells)
    if answer.verdict == "unknown":
        return Assessment(None, tr("It is not known yet whether this can be solved."))
    try:
        return Assessment(True, DRAFTS[puzzle.kind].rate(puzzle, pulse))
    except OutOfTime:
        return Assessment(True, tr("It can be solved."))
