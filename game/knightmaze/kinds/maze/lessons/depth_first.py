"""Depth-first search on an open grid, by recursion, and on the knight's graph."""

from collections.abc import Callable, Iterator

import numpy as np

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import KNIGHT_STEPS, SIDE_STEPS, Grid, Step
from knightmaze.core.search import Neighbours, Visit, depth_first, depth_first_recursive
from knightmaze.core.work import Pulse
from knightmaze.language import marked, tr, trn
from knightmaze.language.phrases import numeral, out_of
from knightmaze.lessons.model import Column, Frame, Lesson, Panel, Setup, SetupControl, Topic, sizes
from knightmaze.lessons.timeline import LONGEST_LINE, Descent, never
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import NO_NUMBER, Bytes, Line, Mark, Picture
from knightmaze.picture.painters import knight, squares
from knightmaze.picture.palette import Ink

CHAPTER = marked("Depth-first search")
MOST_CELLS_RECURSED = 750
"""Python allows 1,000 calls, and the game needs some of them."""

DIRECTIONS: dict[Step, str] = {
    (-1, -1): marked("up-left"),
    (1, -1): marked("up-right"),
    (-1, 1): marked("down-left"),
    (1, 1): marked("down-right"),
    (-1, 0): marked("left"),
    (1, 0): marked("right"),
    (0, -1): marked("up"),
    (0, 1): marked("down"),
}
"""Diagonals come first: tried last, on an open grid they would hardly ever be taken."""


def direction(step: Step) -> str:
    return tr(DIRECTIONS[step])


class OpenGrid(Lesson):
    search: Callable[[int, Neighbours], Iterator[Visit]] = staticmethod(depth_first)
    stack_title, depth_label, row_form = marked("Stack"), marked("Stack depth"), "{}"
    on_start = marked("Push {here}. Each cell tries {ways}, in that order.")
    on_enter = marked("Go {way} to {here}, the first unvisited neighbour of {last}, and push it.")
    on_leave = marked("{last} has no unvisited neighbour: pop it and go back to {here}.")
    line_width = 0.14

    def __init__(self, name: str, setup: Setup, pulse: Pulse) -> None:
        super().__init__(name, setup)
        grid, holes, steps = self.grid, setup.holes, self.steps
        start = setup.start
        if start is None:
            # From the middle, the search has to step back long before it is done.
            middle = grid.cell(grid.width // 2, grid.height // 2)
            start = min(set(range(grid.count)) - holes, key=lambda c: (abs(c - middle), c))

        def neighbours(cell: int) -> list[int]:
            return [to for to in grid.around(cell, steps) if to not in holes]

        self.descent = descent = Descent(grid, self.search(start, neighbours), pulse)
        self.length = len(descent)
        self._holes = np.array(sorted(holes), np.intp)
        self._parents = np.array(descent.parents)
        self._ranks = never(grid.count)
        self._ranks[descent.order] = np.arange(1, len(descent.order) + 1)
        self._deepest = np.maximum.accumulate(np.array(descent.depths)[descent.heads])

    @property
    def steps(self) -> tuple[Step, ...]:
        return tuple(DIRECTIONS) if self.setup.options["diagonals"] == "on" else SIDE_STEPS

    def frame(self, step: int) -> Frame:
        descent = self.descent
        facts = [
            (tr("Visited"), out_of(descent.visits_by[step], self.grid.count - len(self._holes))),
            (tr(self.depth_label), numeral(descent.depths[descent.heads[step]])),
            (tr("Deepest"), numeral(self._deepest[step])),
            (tr("Steps back"), numeral(step + 1 - descent.visits_by[step])),
        ]
        return Frame(
            [Panel(tr("Numbered in the order of their visits"), self._picture(step))],
            self._caption(step),
            facts,
            Column.of(tr(self.stack_title), descent.rows(step, self.row_form)),
        )

    def deed(self, step: int) -> str:
        return self.descent.deed(step)

    def _caption(self, step: int) -> str:
        descent, grid = self.descent, self.grid
        here, last = descent.heads[step], descent.heads[step - 1]
        if step == self.length - 1:
            missed = grid.count - len(self._holes) - len(descent.order)
            if not missed:
                return tr(
                    "Nothing is left to try at the start, {square}: the search is done.",
                    square=grid.name(here),
                )
            return trn(
                "Nothing is left to try at the start, {square}: {count:,} cell cannot be reached.",
                "Nothing is left to try at the start, {square}: {count:,} cells cannot be reached.",
                missed,
                square=grid.name(here),
            )
        ways = tr("left, right, up, down")
        if len(self.steps) > len(SIDE_STEPS):
            ways = tr("the diagonals, then left, right, up, down")
        if not step:
            return tr(self.on_start, here=grid.name(here), ways=ways)
        form = self.on_leave if descent.goes_back(step) else self.on_enter
        way = self._way(grid.step_between(last, here))
        return tr(form, here=grid.name(here), last=grid.name(last), way=way)

    def _way(self, step: Step) -> str:
        return direction(step)

    def _picture(self, step: int) -> Picture:
        descent, head = self.descent, self.descent.heads[step]
        fills = self._fills(step)
        fills[self._holes], fills[head] = Ink.BACKGROUND, Ink.ACCENT
        picture = Picture(self.grid, fills, labelled=True, rounded=self.steps != KNIGHT_STEPS)
        if self.grid.count <= LONGEST_LINE:
            picture.numbers = np.where(descent.entered <= step, self._ranks, np.int32(NO_NUMBER))
        # Links backed out of stay as hairlines, so that the search's tree shows.
        done = np.flatnonzero(descent.left <= step)
        done = done[np.argsort(descent.left[done])[-LONGEST_LINE:]]
        picture.lines = [
            Line(self._parents[done].tolist(), done.tolist(), Ink.MUTED, 0.025),
            Line.through(descent.stack(step)[-LONGEST_LINE:], Ink.PATH, self.line_width),
        ]
        self._put_piece(picture, head)
        return picture

    def _fills(self, step: int) -> Bytes:
        fills = np.full(self.grid.count, Ink.RAISED, np.uint8)
        fills[self.descent.entered <= step] = Ink.FADED
        fills[self.descent.on_stack(step)] = Ink.VISITED_LIGHT
        return fills

    def _put_piece(self, picture: Picture, head: int) -> None:
        picture.piece = Mark(head, Icon.FRAME, Ink.TEXT, 0.96)


class Recursive(OpenGrid):
    search = staticmethod(depth_first_recursive)
    stack_title, depth_label, row_form = marked("Call stack"), marked("Call depth"), "visit({})"
    on_start = marked("Call visit({here}). It tries {ways}.")
    on_enter = marked("visit({last}) finds {here} unvisited, and calls visit({here}).")
    on_leave = marked("visit({last}) has no neighbour left to try, and returns to visit({here}).")

    def __init__(self, name: str, setup: Setup, pulse: Pulse) -> None:
        if setup.size.count - len(setup.holes) > MOST_CELLS_RECURSED:
            raise KnightmazeError(
                tr(
                    "{size} could overflow Python's stack: the recursive search can visit up to "
                    "{most_cells_recursed} cells.",
                    size=setup.size,
                    most_cells_recursed=MOST_CELLS_RECURSED,
                )
            )
        super().__init__(name, setup, pulse)


class KnightGraph(OpenGrid):
    click_hint = marked("Pick any square to start there.")
    on_start = marked(
        "Push {here}. The search is the same: only its neighbours are now knight's moves."
    )
    on_enter = marked(
        "From {last}, move type {way} is the first to reach an unvisited square: push {here}."
    )
    on_leave = marked(
        "Every jump from {last} lands on a visited square: pop it and go back to {here}."
    )
    line_width = 0.06

    @property
    def steps(self) -> tuple[Step, ...]:
        return KNIGHT_STEPS

    def _way(self, step: Step) -> str:
        return str(KNIGHT_STEPS.index(step))

    def _fills(self, step: int) -> Bytes:
        fills = squares(self.grid, self.descent.stack(step))
        fills[self.descent.left <= step] = Ink.FADED
        return fills

    def _put_piece(self, picture: Picture, head: int) -> None:
        picture.piece = knight(head)
        if picture.numbers is not None:
            picture.numbers[head] = NO_NUMBER


_DIAGONALS = SetupControl("diagonals", marked("Diagonals"), ("off", "on"))

OPEN_GRID = Topic(
    "dfs",
    CHAPTER,
    marked("An open grid"),
    marked("Go on while you can, and step back when you cannot."),
    OpenGrid,
    Setup(Grid(9, 7)),
    (sizes("5x4 9x7 16x12 30x20 80x60 200x200"), _DIAGONALS),
    takes=("start", "holes"),
)
RECURSIVE = Topic(
    "recursive",
    CHAPTER,
    marked("By recursion"),
    marked("The same search, with Python's calls as its stack."),
    Recursive,
    Setup(Grid(9, 7)),
    (sizes("5x4 9x7 16x12 30x20"), _DIAGONALS),
    takes=("start", "holes"),
)
KNIGHT_GRAPH = Topic(
    "knight-dfs",
    CHAPTER,
    marked("On the knight's graph"),
    marked("The search knows nothing of grids, only of neighbours."),
    KnightGraph,
    Setup(Grid(8, 8)),
    (sizes("3x3 5x5 8x8 12x12 20x20 50x50 200x200"),),
    takes=("start", "holes"),
)
