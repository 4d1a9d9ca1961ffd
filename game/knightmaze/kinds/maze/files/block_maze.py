"""Mazes drawn as text with one symbol for the wall and another for the floor."""

from dataclasses import replace
from functools import partial
from itertools import zip_longest

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.work import Pulse
from knightmaze.formats.read.reading import Claim, Fit, OpenReadingError, Reader, Reading
from knightmaze.formats.read.source import Hints, Source
from knightmaze.formats.read.table import EMPTY, Edges, Table
from knightmaze.kinds.maze.files import drawing, symbols
from knightmaze.kinds.maze.files import plan as plans
from knightmaze.kinds.maze.model.solve import solve
from knightmaze.kinds.maze.model.square import Maze
from knightmaze.language import marked, tr

_BOARD_MARKS = {*EMPTY, *"#x*?sf"}
"""What an unplayed board is drawn with."""


def _claim(source: Source) -> Claim | None:
    if not (table := source.table) or (sureness := _sureness(table, source)) is None:
        return None
    lines = sorted([*table.lines, *table.labels])
    return Claim(Fit.DRAWN, partial(_read, table, source), lines, sureness)


def _sureness(table: Table, source: Source) -> int | None:
    """Against a board of the knight's, whose reader is sure by 0."""
    counts, hints, common = table.counts, source.hints, symbols.common(table)
    numbers = [mark for mark in table.numbers if counts[mark] == 1]
    is_enclosed = any(symbols.is_walled(table, x) for x in common[:2] if x not in symbols.FLOORS)
    if is_enclosed and counts["#"] and len(numbers) > 4:
        return -1  # Distances, or the steps of a path.
    is_varied = 2 * sum(counts[symbol] for symbol in common[:2]) < counts.total() - 2
    if is_varied or len(common) > 7 or "|" in common[:4]:
        return None
    if table.layout == "bare":
        is_usual = {*common[:2]} & {*symbols.BLOCKS} or counts.keys() == {*"01"}
        is_marked = any(counts[mark] == 1 for mark in "sap@2") or hints.wall or hints.start
        return 1 if is_enclosed or is_marked or is_usual else None
    if source.is_printed or len(numbers) > 4 or any(len(number) > 1 for number in numbers):
        return None
    # A tour that has only just begun lies within unvisited squares, but has nothing like a floor.
    if counts["1"] > 1 or hints.start or hints.exit or (is_enclosed and common[1:]):
        return 3
    if numbers and not (counts["s"] or hints.kind):
        return None
    if hints.wall or not _BOARD_MARKS.issuperset(counts) or sum(x not in "#x" for x in common) > 1:
        return 1
    return 0 if counts["s"] and counts["f"] and {*common} - {*symbols.FLOORS} else -1


def _read(table: Table, source: Source) -> Reading:
    large = (each for each in source.tables if 2 * each.grid.count > table.grid.count)
    others = [each for each in large if _sureness(each, source) is not None]
    table, assumed = drawing.last_of(others, source)
    if table.layout == "bare":
        table = narrowed(table)
    # Case makes no difference here, so keys in one and doors in the other would be misread.
    if table.counts["a"] == 2 and all(each in source.text for each in "aA"):
        cause = tr("'a' and 'A' are both in the drawing: write its keys as 1 to 4.")
        raise table.line(table.marks.index("a")).fault(cause)
    if table.edge.count(" ") > 2 and table.layout in ("parted", "sheet"):
        table = table.padded(table.blank)
    reading = drawing.with_stated_ends(table, source, partial(_with_edges, table, source.pulse))
    return reading.assuming(*table.assumed, *assumed)


def narrowed(table: Table) -> Table:
    """Blocks are doubled to look square."""
    wall = next((mark for mark in symbols.BLOCKS[1:] if table.counts[mark]), "")
    pairs = (pair for row in table.rows for pair in zip_longest(row[::2], row[1::2]))
    if not wall or any((left == wall) != (right == wall) for left, right in pairs):
        return table
    sentence = tr("Each square is taken to be two characters wide.")
    return replace(table.narrowed(2), assumed=(*table.assumed, sentence))


def _with_edges(table: Table, pulse: Pulse, hints: Hints) -> Reading:
    """Where floor is a space and no wall runs round the maze, floor at its edge cannot be seen."""
    sides = table.rows[0], table.rows[-1], *([row[at] for row in table.rows] for at in (0, -1))
    doubtful = Edges(*(x * (len({*side}) > 1) for x, side in zip(table.blank, sides, strict=True)))
    if hints.size and table.edge.count(" ") > 2:
        table = next(replace(table, blank=doubtful).restored(hints.size), table)
    reading = read_table(table, hints, pulse)
    if hints.size or not any(doubtful):
        return reading
    wider = table.padded(doubtful)
    if not (hints.start or hints.exit) and _steps(wider, hints, pulse) not in (
        None,
        _steps(table, hints, pulse),
    ):
        raise OpenReadingError(
            f"Line {table.lines[0].number}: the blank space round this maze may be floor, "
            f"which changes its shortest way: give --size {wider.grid} if it is, "
            f"or --size {table.grid} if not.",
            tr("The blank space round this maze may be floor. How big is the maze?"),
            {str(each.grid): hints._replace(size=each.grid) for each in (table, wider)},
        )
    return reading.assuming(tr("The blank space round it is taken as no part of the maze."))


def _steps(table: Table, hints: Hints, pulse: Pulse) -> int | None:
    try:
        maze = read_table(table, hints, pulse).level.puzzle
    except KnightmazeError:
        return None
    assert isinstance(maze, Maze)
    return len(solve(maze, (), pulse).path)


def read_table(table: Table, hints: Hints, pulse: Pulse) -> Reading:
    if max(table.grid.width, table.grid.height) > plans.LONGEST_SIDE:
        with table.lines[0].blamed():
            Maze.check_size(Grid(table.grid.width // 2, table.grid.height // 2))
    meanings = symbols.of(table, hints, pulse)
    return plans.read(meanings.plan(table), hints, pulse).assuming(*meanings.assumed)


READER = Reader(marked("Maze of blocks"), _claim, ("wall", "start", "exit"))
