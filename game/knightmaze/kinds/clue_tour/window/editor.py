"""Drawing a clue tour."""

from collections.abc import Iterable
from typing import Any, Self

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.work import OutOfTime, Pulse
from knightmaze.kinds.clue_tour.model.paint import paint
from knightmaze.kinds.clue_tour.model.rules import ClueTour
from knightmaze.kinds.clue_tour.model.solve import decide, why_none
from knightmaze.language import marked, tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Picture
from knightmaze.play.editor.draft import HOLE, Assessment, Draft, DraftTool, Stroke

_NUMBERS_A_CELL = 8
"""How fast a drag turns a number."""


class ClueDraft(Draft):
    puzzle: ClueTour

    tools = (
        DraftTool(
            "number",
            marked("Number"),
            Icon.KNIGHT,
            marked("Press squares to number them in turn. To change one, type it or drag it."),
            takes_digits=True,
        ),
        DraftTool(
            "erase", marked("Erase"), Icon.CROSS, marked("Press or drag to rub numbers out.")
        ),
        DraftTool("lower", marked("Lower"), Icon.LEFT, marked("Press a number to lower it.")),
        DraftTool("higher", marked("Higher"), Icon.RIGHT, marked("Press a number to raise it.")),
        HOLE,
    )
    _latest = 0
    """The number last touched, from which the next one counts on."""
    _typed = 0

    @classmethod
    def blank(cls, grid: Grid) -> Self:
        return cls(ClueTour(grid))

    def picture(self) -> Picture:
        return paint(self.puzzle.begin())

    def type_digit(self, cell: int, digit: str) -> None:
        puzzle, name = self.puzzle, self.grid.name
        if cell in puzzle.holes:
            raise KnightmazeError(tr("{square} is a hole.", square=name(cell)))
        number = self._typed * 10 + int(digit)
        self._typed = number if number * 10 <= puzzle.last else 0
        for square, taken in self._without([cell]):
            if taken == number:
                sentence = marked("{number} is already on {square}.")
                raise KnightmazeError(tr(sentence, number=number, square=name(square)))
        self._edit(clues=(*self._without([cell]), (cell, number)))
        self._latest = number

    def release(self) -> None:
        super().release()
        self._typed = 0

    def _begin_on(self, tool: str, cell: int) -> Stroke | None:
        puzzle, point = self.puzzle, self._point
        if tool == "erase":
            return self._brush(cell, lambda cells: self._edit(clues=self._without(cells)), {})
        if tool == "hole":
            change = frozenset.difference if cell in puzzle.holes else frozenset.union

            def cut(cells: list[int]) -> None:
                self._edit(holes=change(self.puzzle.holes, cells), clues=self._without(cells))

            return self._brush(cell, cut, {})
        if cell in puzzle.holes:
            raise KnightmazeError(tr("{square} is a hole.", square=self.grid.name(cell)))
        free = sorted({*range(1, puzzle.last + 1)} - {n for _, n in self._without([cell])})
        if cell in puzzle.given:
            at = free.index(puzzle.given[cell]) + {"lower": -1, "higher": 1}.get(tool, 0)
        else:
            at = next((at for at, number in enumerate(free) if number > self._latest), 0)

        def write(at: int) -> None:
            self._latest = free[at % len(free)]
            self._edit(clues=(*self._without([cell]), (cell, self._latest)))

        write(at)
        return lambda _, to: write(at + int((to[0] - point[0]) * _NUMBERS_A_CELL))

    def _without(self, cells: Iterable[int]) -> tuple[tuple[int, int], ...]:
        gone = set(cells)
        return tuple(clue for clue in self.puzzle.clues if clue[0] not in gone)

    def _resized(self, grid: Grid) -> dict[str, Any]:
        holes = frozenset(self._moved(self.puzzle.holes, grid))
        clues = [
            (square, number)
            for old, number in self.puzzle.clues
            for square in self._moved([old], grid)
            if number <= grid.count - len(holes)
        ]
        return {"holes": holes, "clues": tuple(clues)}

    @staticmethod
    def assess(puzzle: ClueTour, pulse: Pulse) -> Assessment:
        try:
            decision = decide(puzzle, pulse)
        except OutOfTime:
            return Assessment(None, tr("It is not known yet how many tours fit."))
        if not decision.tours:
            reason = why_none(puzzle)
            return Assessment(False, reason.sentence, reason.cells)
        if len(puzzle.clues) == puzzle.last:
            return Assessment(None, tr("This is a whole tour. Erase numbers to make it a puzzle."))
        if len(decision.tours) == 1:
            return Assessment(True, decision.sentence)
        square = next(one for one, other in zip(*decision.tours, strict=True) if one != other)
        one, other = sorted(tour.index(square) + 1 for tour in decision.tours)
        sentence = tr(
            "Several tours fit: {square} could be {one} or {other}, for example.",
            square=puzzle.grid.name(square),
            one=one,
            other=other,
        )
        return Assessment(None, sentence, (square,))
