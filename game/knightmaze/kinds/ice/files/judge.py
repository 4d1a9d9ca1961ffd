"""Judging a way over the ice, which may name where each slide ends, or every square passed."""

from collections.abc import Collection, Iterable, Iterator
from itertools import chain, pairwise

from knightmaze.core.grid import SIDE_STEPS, Step
from knightmaze.formats.judging.rules import Cell, Judge, Scale
from knightmaze.formats.read.source import Hints, Spot
from knightmaze.kinds.ice.model.rules import Rink
from knightmaze.language import tr


class EverySquare(Scale):
    def __init__(self, rink: Rink) -> None:
        super().__init__(rink)
        self._rink, self.sentence = rink, tr("It names every square that is slid over.")

    def cells(self, spots: Iterable[Spot], start: int | None) -> Iterator[Cell]:
        before = start
        for here, onward in pairwise(chain(super().cells(spots, start), [None])):
            is_passed = False
            if isinstance(before, int) and isinstance(here, int):
                step = self.grid.step_between(before, here)
                slide = self._rink.slide(before, step) if step in SIDE_STEPS else range(0)
                is_passed = len(slide) > 1 and onward == slide[1]
            yield None if is_passed else here
            before = here if isinstance(here, int) else None


class IceJudge(Judge[Rink]):
    def scales(self, puzzle: Rink, hints: Hints) -> list[Scale]:
        return [Scale(puzzle), EverySquare(puzzle)]

    def move(self, puzzle: Rink, cell: int, step: Step) -> int | None:
        return (puzzle.slide(cell, step) or [puzzle.grid.step(cell, step)])[-1]

    def blocked(self, puzzle: Rink) -> Collection[int]:
        return puzzle.rocks

    def furnished(self, puzzle: Rink) -> Collection[int]:
        return {puzzle.start, puzzle.exit, *puzzle.snow, *puzzle.targets}
