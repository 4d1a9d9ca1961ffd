"""Which idea would have saved the player from their first wrong mark."""

from collections.abc import Sequence

from knightmaze.core.hints import Miss
from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.kinds.clue_tour.model.mistakes import check
from knightmaze.kinds.clue_tour.model.rules import ClueTour
from knightmaze.kinds.clue_tour.model.solve import TRIAL, decide, steps


def review(level: Level, log: Sequence[int], pulse: Pulse) -> Miss | None:
    puzzle = level.puzzle
    assert isinstance(puzzle, ClueTour)
    checked = check(puzzle.replay(log), pulse)
    if not checked or not checked.wrong:
        return None
    square = checked.wrong[0].square
    for step in steps(puzzle, decide(puzzle, pulse)):
        if square in step.squares and step.technique != TRIAL:
            return Miss(level.moves, step.technique)
    return None
