"""Backtracking, in two orders of moves side by side."""

from dataclasses import replace
from itertools import islice
from typing import cast

from knightmaze.core.grid import Grid
from knightmaze.core.work import Pulse, paced
from knightmaze.kinds.tour.lessons.boards import RunPainter
from knightmaze.kinds.tour.lessons.knight import EXACT, OnBoard
from knightmaze.kinds.tour.model.backtracking import Order, backtrack
from knightmaze.kinds.tour.model.rules import Board, Tour
from knightmaze.language import marked, tr
from knightmaze.language.phrases import numeral
from knightmaze.lessons.model import Frame, Panel, Setup, sizes
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Mark
from knightmaze.picture.palette import Ink

MOST_STEPS = 20_000
_NAMES: dict[Order, str] = {"plain": marked("Plain order"), "warnsdorff": marked("Warnsdorff")}
_DEEDS = {
    "start": marked("{knight} starts on {square}."),
    "on": marked("{knight} tries {square}."),
    "back": marked("{knight} has no move left, and retreats to {square}."),
    "end": marked("{knight} has a tour."),
    "none": marked("{knight} has tried everything: no tour."),
    "cut": marked("{knight} is still searching."),
}


class Search:
    """The positions tried make a tree: each is a square, and the position that it follows."""

    def __init__(self, board: Board, start: int, order: Order, pulse: Pulse) -> None:
        tour = cast(Tour, board.replay([start]))
        self.name, self.squares, self.parents = _NAMES[order], [start], [-1]
        self.positions, self.tried = [0], [1]
        """For each step, where it stands and how many it has tried."""
        for is_jump in paced(islice(backtrack(tour, order), MOST_STEPS), pulse, MOST_STEPS):
            if is_jump:
                self.squares.append(tour.path[-1])
                self.parents.append(self.positions[-1])
            self.positions.append(
                len(self.squares) - 1 if is_jump else self.parents[self.positions[-1]]
            )
            self.tried.append(len(self.squares))
        self.last = len(self.positions) - 1
        self._ending = "end" if tour.won else "cut" if self.last == MOST_STEPS else "none"

    def deed(self, step: int) -> str:
        """It ends with a step of its own, which says how."""
        if step > self.last:
            return self._ending
        return "start" if not step else "on" if self.tried[step] > self.tried[step - 1] else "back"

    def path(self, step: int) -> list[int]:
        path, position = [], self.positions[min(step, self.last)]
        while position >= 0:
            path.append(self.squares[position])
            position = self.parents[position]
        return path[::-1]


class Race(OnBoard):
    def __init__(self, name: str, setup: Setup, pulse: Pulse) -> None:
        super().__init__(name, setup)
        self.searches = [Search(self.board, self.start, order, pulse) for order in _NAMES]
        self._slower = max(self.searches, key=lambda search: search.last)
        self.length = self._slower.last + 2

    def deed(self, step: int) -> str:
        return self._slower.deed(step)

    def frame(self, step: int) -> Frame:
        panels, facts, sentences = [], [], []
        for search in self.searches:
            path, deed, knight = search.path(step), search.deed(step), tr(search.name)
            picture = RunPainter(self.board, path).tour(len(path) - 1)
            if deed == "back":
                picture.marks.append(Mark(search.path(step - 1)[-1], Icon.CROSS, Ink.BAD, 0.5))
            tried = search.tried[min(step, search.last)]
            title = tr("{knight}. Positions tried: {count:,}", knight=knight, count=tried)
            panels.append(Panel(title, picture))
            facts.append((tr("{knight} took back", knight=knight), numeral(tried - len(path))))
            sentences.append(tr(_DEEDS[deed], knight=knight, square=self.board.grid.name(path[-1])))
        return Frame(panels, " ".join(sentences), facts)


BACKTRACKING = replace(
    EXACT,
    name="backtracking",
    title=marked("Backtracking"),
    summary=marked("Take a move back when stuck. Plain order races Warnsdorff's."),
    make=Race,
    usual=Setup(Grid(4, 5)),
    controls=(sizes("4x4 4x5 7x3 5x5 6x6 8x8"),),
)
