"""A maze of blocks in our own symbols, whatever it was drawn with, and the maze that it gives.

On the lattice, cells sit at odd rows and columns with walls between them. Any other drawing is
free-form: each square is a cell.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import islice

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import SIDE_STEPS, Grid
from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.formats.lines import TextLine
from knightmaze.formats.read.reading import Reading
from knightmaze.formats.read.source import Hints, Spot
from knightmaze.formats.read.table import Table
from knightmaze.formats.write.text import Findings
from knightmaze.kinds.maze.files.marks import (
    EXIT_MARKS,
    MARKS,
    MOST_MARKS,
    DrawnMark,
    NoEndError,
    furnish,
    unmarked_ends,
)
from knightmaze.kinds.maze.model.square import Maze
from knightmaze.kinds.maze.model.walls import sides_from_flags
from knightmaze.language import tr, trn

LONGEST_SIDE = 2 * Maze.longest_side + 1
_MARK = re.compile(f"[{MARKS}]".encode())
_IS_FLOOR = bytes(value != ord("#") for value in range(256))
_IS_ZERO = bytes(value == 0 for value in range(256))


@dataclass(frozen=True)
class Plan:
    rows: Sequence[bytes]
    """All of one length: `#` for a wall, a space for floor, `*` for a drawn path, and marks."""
    lines: Sequence[TextLine]
    """Where each row came from."""
    in_cells: bool = False
    """Whether it was redrawn from lines, so that a user knows its cells and not its squares."""

    @property
    def grid(self) -> Grid:
        return Grid(len(self.rows[0]), len(self.rows))

    @cached_property
    def floors(self) -> list[bytes]:
        return [row.translate(_IS_FLOOR) for row in self.rows]

    @cached_property
    def is_lattice(self) -> bool:
        """Whether every post is a wall and every passage lies between cells."""
        floors, grid = self.floors, self.grid
        if min(grid.width, grid.height) < 3 or not grid.count % 2:
            return False
        if any(1 in row[::2] for row in floors[::2]):
            return False
        for index in range(1, len(floors), 2):
            row = floors[index]
            passages = (row[:-1:2], row[2::2], floors[index - 1][1::2], floors[index + 1][1::2])
            solid = ~_number(row[1::2])
            if any(_number(flags) & solid for flags in passages):
                return False
        return True

    def gaps(self) -> list[Spot]:
        """The floor along the edge, in reading order."""
        width, last = self.grid.width, self.grid.height - 1
        return [
            (column, index)
            for index, row in enumerate(self.floors)
            for column in (range(width) if index in (0, last) else {0: 0, width - 1: 0})
            if row[column]
        ]

    def marks(self) -> Iterator[Spot]:
        for row, squares in enumerate(self.rows):
            if squares.translate(None, b"# *"):
                yield from ((match.start(), row) for match in _MARK.finditer(squares))

    def with_mark(self, name: str, letters: str) -> "Plan":
        """The first of `letters` on this square, and none of them anywhere else."""
        grid = Grid(self.grid.width // 2, self.grid.height // 2) if self.in_cells else self.grid
        column, row = (at + (at + 1) * self.in_cells for at in grid.locate(grid.square(name)))
        if not self.floors[row][column]:
            raise KnightmazeError(tr("{square} is a wall in the drawing.", square=name))
        blank = bytes.maketrans(letters.encode(), b" " * len(letters))
        rows = [each.translate(blank) for each in self.rows]
        rows[row] = rows[row][:column] + letters[:1].encode() + rows[row][column + 1 :]
        return replace(self, rows=rows)

    def sides(self, on_lattice: bool) -> bytes:
        floors, width = self.floors, self.grid.width
        if on_lattice:
            right = b"".join(row[2:-1:2] + b"\0" for row in floors[1::2])
            down = b"".join(row[1::2] for row in floors[2:-1:2]) + bytes(width // 2)
            void = b"".join(row[1::2] for row in floors[1::2]).translate(_IS_ZERO)
            return sides_from_flags(width // 2, right, down, void)
        cells = b"".join(floors)
        right = _both(cells, b"".join(row[1:] + b"\0" for row in floors))
        down = _both(cells, cells[width:] + bytes(width))
        return sides_from_flags(width, right, down, cells.translate(_IS_ZERO))


def redrawn(table: Table, meanings: Mapping[str, str]) -> list[bytes]:
    """The rows with our own symbol for each of the table's."""
    singles = {ord(mark): ours for mark, ours in meanings.items() if len(mark) == 1}
    return [
        (
            row.translate(singles)
            if isinstance(row, str)
            else "".join(map(meanings.__getitem__, row))
        ).encode()
        for row in table.rows
    ]


def read(plan: Plan, hints: Hints, pulse: Pulse) -> Reading:
    for name, letters in ((hints.start, "S"), (hints.exit, EXIT_MARKS)):
        plan = plan if name is None else plan.with_mark(name, letters)
    try:
        return built(plan, pulse)
    except NoEndError as error:
        ends = [] if plan.in_cells else _loose_ends(plan)
        lacking = ["S"] * error.lacks_start + [EXIT_MARKS] * error.lacks_exit
        if len(ends) != len(lacking):
            raise error.asking(hints, _corners(plan)) from None
    for name, letters in zip(ends, lacking, strict=True):
        plan = plan.with_mark(name, letters)
    return built(plan, pulse).assuming(tr("The maze is taken to end where its drawn path does."))


def built(plan: Plan, pulse: Pulse) -> Reading:
    pulse(None)
    spots, drawn = list(islice(plan.marks(), MOST_MARKS + 1)), plan.grid
    between = [(column, row) for column, row in spots if not (column % 2 and row % 2)]
    on_lattice = plan.in_cells or (plan.is_lattice and not between)
    for column, row in between if plan.in_cells else ():
        if (column, row) not in plan.gaps():
            letter = chr(plan.rows[row][column])
            raise plan.lines[row].fault(tr("The {mark} is between cells.", mark=letter))
    grid = Grid(drawn.width // 2, drawn.height // 2) if on_lattice else drawn
    with plan.lines[0].blamed():
        Maze.check_size(grid)

    def mark(column: int, row: int) -> DrawnMark:
        place = column, row
        if on_lattice:
            place = min(column // 2, grid.width - 1), min(row // 2, grid.height - 1)
        return DrawnMark(chr(plan.rows[row][column]), grid.cell(*place), plan.lines[row])

    marks, gaps = [mark(*spot) for spot in spots], [mark(*spot) for spot in plan.gaps()]
    maze = furnish(grid, plan.sides(on_lattice), marks, gaps, plan.lines[0])
    by_gaps = unmarked_ends(maze, marks)
    reading = Reading(
        Level(maze), assumed=tuple(by_gaps), gaps={*plan.gaps()} if on_lattice else None
    )
    if on_lattice and (solid := grid.count - maze.cell_count):
        sentence = tr(
            "Cells that are solid wall are taken as no part of the maze: {count}.", count=solid
        )
        reading = reading.assuming(sentence)
    steps = partial(_drawn_steps, len(by_gaps) if on_lattice else None)
    return reading if plan.in_cells else reading._replace(remarks=steps)


def _drawn_steps(gaps: int | None, way: Sequence[int]) -> Findings:
    """On the lattice a step is two squares, and each end that is a gap lies one square further."""
    steps = len(way) - 1 if gaps is None else 2 * (len(way) - 1) + gaps
    sentence = trn(
        "In the drawing's own squares, the shortest way takes {count:,} step.",
        "In the drawing's own squares, the shortest way takes {count:,} steps.",
        steps,
    )
    is_news = way and gaps is not None
    return Findings({"drawn_steps": steps if way else None}, [sentence] if is_news else [])


def _loose_ends(plan: Plan) -> list[str]:
    """Where a drawn path stops. Programs often draw it over the start and the exit."""
    squares, grid = b"".join(plan.rows), plan.grid
    return [
        grid.name(each.start())
        for each in islice(re.finditer(rb"\*", squares), 100_000)
        if sum(squares[to] not in b"# " for to in grid.around(each.start(), SIDE_STEPS)) < 2
    ]


def _corners(plan: Plan) -> list[tuple[str, str]]:
    """The floor at the ends of the two diagonals."""
    grid = plan.grid
    if plan.in_cells:
        return _corners(Plan([b" " * (grid.width // 2)] * (grid.height // 2), plan.lines))
    free = [(row, squares) for row, squares in enumerate(plan.rows) if b" " in squares]
    if not free:
        return []
    (top, first), (bottom, last) = free[0], free[-1]
    down = grid.cell(first.index(b" "), top), grid.cell(last.rindex(b" "), bottom)
    up = grid.cell(last.index(b" "), bottom), grid.cell(first.rindex(b" "), top)
    return [(grid.name(start), grid.name(exit_)) for start, exit_ in (down, up)]


def _number(flags: bytes) -> int:
    return int.from_bytes(flags, "big")


def _both(first: bytes, second: bytes) -> bytes:
    return (_number(first) & _number(second)).to_bytes(len(first), "big")
