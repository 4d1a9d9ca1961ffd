"""Judging a maze that somebody's program has carved: it must be perfect, and need have no ends."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.search import breadth_first, way_to
from knightmaze.core.work import Pulse
from knightmaze.formats import read
from knightmaze.formats.judging.drawings import boards
from knightmaze.formats.judging.rules import Finding
from knightmaze.formats.read.source import Source
from knightmaze.kinds.maze.files import plan as plans
from knightmaze.kinds.maze.files.judge import MazeJudge
from knightmaze.kinds.maze.files.symbols import BLOCKS, FLOORS
from knightmaze.kinds.maze.model.square import Maze
from knightmaze.kinds.maze.model.structure import structure
from knightmaze.language.phrases import counted


def judge_carving(output: bytes, grid: Grid, pulse: Pulse) -> Finding:
    """Of several drawings the last is judged, since a program may print each stage."""
    size = Grid(2 * grid.width + 1, 2 * grid.height + 1)
    try:
        tables = MazeJudge().drawings(source := read.opened(Source(output, pulse=pulse)))
        line = read.first_line(source)
    except KnightmazeError as error:
        return Finding("unreadable", str(error))
    if not tables:
        return Finding("unreadable", str(line.fault("No drawing of a maze begins here.")))
    parts = (each for table in tables for each in boards(table, size, table.grid.width)[::-1])
    fitting = [each for each in parts if each.grid == size]
    table = max(fitting or tables, key=lambda x: (x.grid.count, x.lines[0].number))
    if table.fault:
        return Finding("unreadable", str(table.fault))
    if not fitting:
        reason = f"The drawing is {table.grid}, but {grid} cells with their walls take {size}."
        return Finding("wrong-puzzle", reason)
    wall = Counter(table.edge).most_common(1)[0][0]
    walls = () if wall in FLOORS else BLOCKS if wall in BLOCKS else (wall,)
    meanings = {mark: "#" if mark in walls else " " for mark in table.counts}
    return _finding(plans.Plan(plans.redrawn(table, meanings), table.lines), grid, pulse)


def _finding(plan: plans.Plan, grid: Grid, pulse: Pulse) -> Finding:
    floors = plan.floors
    if len(gaps := plan.gaps()) > 2:
        reason = f"The outer wall has {len(gaps)} gaps: it may have a way in and a way out."
        return Finding("illegal", reason)
    if (solid := b"".join(row[1::2] for row in floors[1::2]).find(0)) >= 0:
        return Finding("illegal", f"{grid.name(solid)} is a sealed cell: it is still solid wall.")
    maze = Maze(grid, plan.sides(on_lattice=True), 0, (grid.count - 1,))
    if not (found := structure(maze, pulse)).is_perfect:
        return _flaw(maze, found.loops)
    for row in range(2, plan.grid.height - 1, 2):
        if (post := floors[row][::2].find(1, 1, -1)) >= 0:
            cause = f"Column {2 * post}, counted from 0, is where walls meet, and must be wall."
            return Finding("illegal", str(plan.lines[row].fault(cause)))
    reason = f"A perfect maze, with {counted(found.dead_ends, 'dead end')}."
    return Finding("correct", reason, Level(maze))


def _flaw(maze: Maze, loops: int) -> Finding:
    """Its level leads from one side of the flaw to the other."""
    grid, parents = maze.grid, dict(breadth_first(0, maze.passages))
    if len(parents) < grid.count:
        other = next(cell for cell in range(grid.count) if cell not in parents)
        is_less = 2 * len(parents) < grid.count
        sealed, outside = grid.names((0, other) if is_less else (other, 0))
        reason = f"{sealed} is a sealed cell: no way joins it to {outside}."
        return Finding("illegal", reason, Level(replace(maze, exits=(other,))))
    one, other = next((a, b) for a, b in maze.links() if parents[a] != b and parents[b] != a)
    loop = _round(way_to(one, parents), way_to(other, parents))
    reason = (
        f"There is a loop of {len(loop):,} cells through {grid.name(one)} and {grid.name(other)}."
        + f" It has {loops:,} loops in all." * (loops > 1)
    )
    return Finding("illegal", reason, Level(replace(maze, start=one, exits=(other,)), moves=loop))


def _round(one: Sequence[int], other: Sequence[int]) -> tuple[int, ...]:
    """From the end of one way to the end of another that begins as it does."""
    shared = len({*one} & {*other})
    return (*one[shared - 1 :][::-1], *other[shared:])
