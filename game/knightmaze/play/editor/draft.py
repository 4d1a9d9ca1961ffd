"""A level being drawn: its strokes and its undo history, for any kind of puzzle.

A draft always holds a valid puzzle, solvable or not, so it can be saved at any moment.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid, Point
from knightmaze.core.level import Level
from knightmaze.core.puzzle import Puzzle
from knightmaze.core.work import Pulse
from knightmaze.language import marked, tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Picture
from knightmaze.play.editor.strokes import Aim, cells_along

Stroke = Callable[[Point, Point], None]
"""Carries a press on while the pointer is dragged from one point to the next."""

REMEMBERED_CELLS = 100_000_000
"""Bounds the undo history: 25 steps of the largest maze, and in effect all of a usual one."""


@dataclass(frozen=True)
class DraftTool:
    name: str
    label: str
    icon: Icon
    help: str
    on_sides: bool = False
    """Whether `Draft.apply` takes a side of the cell."""
    takes_digits: bool = False
    """Whether `Draft.type_digit` writes on a cell."""


@dataclass(frozen=True)
class Switch:
    name: str
    """The puzzle's field."""
    label: str


@dataclass(frozen=True)
class Assessment:
    solvable: bool | None
    """None if the time ran out first, or if it is no puzzle yet though it has a solution."""
    sentence: str
    cells: tuple[int, ...] = ()
    """The cells that the sentence blames."""


START = DraftTool("start", marked("Start"), Icon.KNIGHT, marked("Choose where the player starts."))
EXIT = DraftTool("exit", marked("Exit"), Icon.EXIT, marked("Choose the way out."))
HOLE = DraftTool(
    "hole",
    marked("Hole"),
    Icon.FRAME,
    marked("Press or drag to cut squares out, or to put them back."),
)


class Draft(ABC):
    """Tools and switches are given by their names."""

    tools: ClassVar[tuple[DraftTool, ...]]
    switches: ClassVar[tuple[Switch, ...]] = ()
    fill_label: ClassVar[str] = ""

    def __init__(self, puzzle: Puzzle, title: str = "") -> None:
        self.puzzle = puzzle
        """Frozen, and replaced by each edit."""
        self.title = title
        self._saved = puzzle, title
        self._settled = puzzle
        """The puzzle before the stroke in progress."""
        self._past: list[Puzzle] = []
        self._future: list[Puzzle] = []
        self._stroke: Stroke | None = None
        self._point = 0.0, 0.0

    @classmethod
    @abstractmethod
    def blank(cls, grid: Grid) -> Self: ...

    @staticmethod
    def assess(puzzle: Any, pulse: Pulse) -> Assessment | None:
        """For a kind that asks more of a puzzle than that it can be solved."""
        return None

    @staticmethod
    def rate(puzzle: Any, pulse: Pulse) -> str:
        """What to say of a puzzle that can be solved."""
        return tr("It can be solved.")

    @property
    def grid(self) -> Grid:
        return self.puzzle.grid

    @property
    def changed(self) -> bool:
        return (self.puzzle, self.title) != self._saved

    def mark_saved(self) -> None:
        self._saved = self.puzzle, self.title

    def level(self) -> Level:
        # A copy, so that the tables which play and solvers cache on it stay out of the history.
        return Level(replace(self.puzzle), title=" ".join(self.title.split()))

    @abstractmethod
    def picture(self) -> Picture: ...

    def aim(self, tool: str, x: float, y: float) -> Aim | None:
        cell = self.grid.cell_at((x, y))
        return None if cell is None else Aim(cell)

    def press(self, tool: str, x: float, y: float) -> None:
        """Begin a stroke. Only a press is ever refused: a drag passes over what it cannot do."""
        self.release()
        self._point = x, y
        self._stroke = self._begin(tool, self._point)

    def drag(self, x: float, y: float) -> None:
        if self._stroke:
            self._stroke(self._point, (x, y))
            self._point = x, y

    def release(self) -> None:
        """End the stroke. All that it did is one step to undo."""
        self._stroke = None
        if self.puzzle != self._settled:
            self._past.append(self._settled)
            del self._past[: -(REMEMBERED_CELLS // self.grid.count)]
            self._future.clear()
            self._settled = self.puzzle

    def apply(self, tool: str, cell: int, side: int | None = None) -> None:
        """The keyboard's click."""
        column, row = self.grid.locate(cell)
        self.press(tool, column + 0.5, row + 0.5)
        self.release()

    def type_digit(self, cell: int, digit: str) -> None:
        """The digits typed on one cell until the next `release` make a number, and one step."""
        raise NotImplementedError

    def is_on(self, switch: str) -> bool:
        return bool(getattr(self.puzzle, switch))

    def toggle(self, switch: str) -> None:
        self.release()
        self._edit(**{switch: not self.is_on(switch)})
        self.release()

    def resize(self, grid: Grid) -> None:
        """Add or crop at the right and the bottom. A start or an exit that is cut off moves in."""
        self.release()
        self.puzzle.check_size(grid)
        self._edit(grid=grid, **self._resized(grid))
        self.release()

    def filled(self, seed: str, pulse: Pulse) -> Puzzle:
        """What `fill_label` offers, for `adopt`. It changes nothing, and may be slow."""
        raise NotImplementedError

    def adopt(self, puzzle: Puzzle) -> None:
        """As one step to undo."""
        self.release()
        self.puzzle = puzzle
        self.release()

    @property
    def can_undo(self) -> bool:
        return bool(self._past) or self.puzzle != self._settled

    @property
    def can_redo(self) -> bool:
        return bool(self._future) and self.puzzle == self._settled

    def undo(self) -> None:
        self._travel(self._past, self._future)

    def redo(self) -> None:
        self._travel(self._future, self._past)

    def _travel(self, source: list[Puzzle], sink: list[Puzzle]) -> None:
        self.release()
        if source:
            sink.append(self.puzzle)
            self.puzzle = self._settled = source.pop()

    def _begin(self, tool: str, point: Point) -> Stroke | None:
        cell = self.grid.cell_at(point)
        return None if cell is None else self._begin_on(tool, cell)

    @abstractmethod
    def _begin_on(self, tool: str, cell: int) -> Stroke | None:
        """Do what a press on this cell does, and say how a drag goes on."""

    @abstractmethod
    def _resized(self, grid: Grid) -> dict[str, Any]:
        """The puzzle's fields on another grid."""

    def _edit(self, **fields: Any) -> None:
        """The puzzle checks itself, so an edit that breaks a rule is refused in its words."""
        self.puzzle = replace(self.puzzle, **fields)

    def _in_the_way(self, role: str, cell: int) -> KnightmazeError:
        sentence = marked("The {role} is on {square}: move it first.")
        return KnightmazeError(tr(sentence, role=tr(role), square=self.grid.name(cell)))

    def _brush(self, cell: int, paint: Callable[[list[int]], None], kept: dict[int, str]) -> Stroke:
        """Paint each cell passed, but for those `kept` by the thing that stands on them."""
        if cell in kept:
            raise self._in_the_way(kept[cell], cell)
        paint([cell])

        def stroke(origin: Point, target: Point) -> None:
            with suppress(KnightmazeError):
                paint([each for each in cells_along(self.grid, origin, target) if each not in kept])

        return stroke

    def _carry(
        self, first: int, click: Callable[[int], None], drop: Callable[[int], None]
    ) -> Stroke:
        """Press on one cell, or else drag the thing from there and drop it on another."""
        before = self.puzzle
        click(first)
        over = first

        def stroke(origin: Point, target: Point) -> None:
            nonlocal over
            cell = self.grid.cell_at(target)
            if cell is not None and cell != over:
                over, last_good, self.puzzle = cell, self.puzzle, before
                with suppress(KnightmazeError):
                    drop(cell)
                    last_good = self.puzzle
                self.puzzle = last_good

        return stroke

    def _moved(self, cells: Iterable[int], grid: Grid) -> list[int]:
        """Those of `cells` that the new grid still holds, by their new numbers."""
        spots = map(self.grid.locate, cells)
        return [grid.cell(*spot) for spot in spots if grid.contains(*spot)]

    def _moved_in(self, cell: int, grid: Grid, taken: Collection[int]) -> int:
        """The cell on the new grid, or the nearest that is not taken."""
        column, row = self.grid.locate(cell)
        column, row = min(column, grid.width - 1), min(row, grid.height - 1)
        reach = range(-len(taken), len(taken) + 1)
        spots = sorted((abs(x) + abs(y), column + x, row + y) for x in reach for y in reach)
        cells = (grid.cell(x, y) for _, x, y in spots if grid.contains(x, y))
        return next(each for each in cells if each not in taken)
