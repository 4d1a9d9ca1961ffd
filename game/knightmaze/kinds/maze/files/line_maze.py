"""Mazes drawn with lines between posts: `+---+`, `+--+`, micromouse `o---o` or box drawing."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from knightmaze.core.errors import quote
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.formats.lines import BOX_DRAWING, Line, dedent
from knightmaze.formats.read.reader import Claim, Fit, Reader
from knightmaze.formats.read.reading import NO_HINTS, Hints, Reading
from knightmaze.formats.read.source import Source
from knightmaze.kinds.maze.files import tracing
from knightmaze.kinds.maze.files.marks import (
    EXIT_MARKS,
    MARKS,
    MOST_MARKS,
    Mark,
    NoEndError,
    furnish,
    unmarked_ends,
)
from knightmaze.kinds.maze.rules import Maze
from knightmaze.kinds.maze.walls import sides_from_flags
from knightmaze.language import marked, tr

_POSTS = "+O.*"
_WALL_ROW = re.compile(f"[{_POSTS}][-{_POSTS} {MARKS}]*[{_POSTS}]")
_WALL = re.compile(f"[{_POSTS}]-+[{_POSTS}]")
_MARK = re.compile(f"[{MARKS}]")
_PATHS = ".*@<>^VX"
_FLOOR = f" {_PATHS}{MARKS}"
_IS_OPEN = bytes(value not in b"|-" for value in range(256))
_NO_POST = marked("Column {column} has {symbol} where a post should be.")
_NO_WALL = marked("Column {column} has {symbol} where a wall or a gap should be.")
_IN_A_CELL = marked("Column {column} has {symbol} inside a cell.")


def find(lines: Sequence[Line]) -> list[Line]:
    """The rows of the line maze among these lines, if there is one."""
    walls = [index for index, line in enumerate(lines) if _is_wall_row(line.text)]
    if not walls:
        return []
    first, last = walls[0], walls[-1]
    # Rows beyond the outermost whole wall are a flaw to report, not a title to skip.
    while first and _is_part(lines[first - 1].text):
        first -= 1
    while last + 1 < len(lines) and _is_part(lines[last + 1].text):
        last += 1
    rows = [line for line in lines[first : last + 1] if line.text.strip()]
    holds = "".join(row.text for row in rows[:400]).upper()
    is_table = re.search("[0-9]", holds) and "S" not in holds and not re.search("[EG]", holds)
    return [] if len(rows) < 2 or is_table else rows


def read_own(rows: Sequence[Line], pulse: Pulse) -> Maze:
    maze = _read(rows, NO_HINTS, pulse, asks=False).level.puzzle
    assert isinstance(maze, Maze)
    return maze


def _read(rows: Sequence[Line], hints: Hints, pulse: Pulse, *, asks: bool = True) -> Reading:
    rows = [Line(row.number, _spelt(row.text)) for row in _with_posts(dedent(rows))]
    pitch = _pitch(rows)
    length = len(rows[0].text)
    grid = Grid((length - 1) // pitch, len(rows) // 2)
    with rows[0].blamed():
        Maze.check_size(grid)
    if (length - 1) % pitch:
        raise rows[0].fault(tr("The posts must be evenly spaced, {pitch} apart.", pitch=pitch))
    openings = []
    for index, row in enumerate(rows):
        pulse(index / len(rows))
        if len(row.text) > length:
            raise row.fault(
                tr(
                    "This row is {found} characters long, the top one {length}.",
                    found=len(row.text),
                    length=length,
                )
            )
        openings.append((_between_cells if index % 2 else _between_rows)(row, length, pitch))
    if not len(rows) % 2:
        raise rows[-1].fault(tr("The maze stops here, without its bottom wall."))
    right = b"".join(row[1:-1] + b"\0" for row in openings[1::2])
    down = b"".join(openings[2:-1:2]) + bytes(grid.width)
    marks = list(islice(_marks(rows, grid, pitch), MOST_MARKS + 1))
    sides = sides_from_flags(grid.width, right, down)
    for name, letters in ((hints.start, "S"), (hints.exit, EXIT_MARKS)):
        if name is not None:
            marks = [mark for mark in marks if mark.letter not in letters]
            marks.append(Mark(letters[0], grid.square(name), rows[0]))
    try:
        maze = furnish(grid, sides, marks, list(_gaps(rows, openings, grid)), rows[0])
    except NoEndError as error:
        ends = (0, grid.count - 1), (grid.count - grid.width, grid.width - 1)
        corners = [(grid.name(start), grid.name(exit_)) for start, exit_ in ends]
        raise error.asking(hints, corners) if asks else error from None
    return Reading(
        Level(maze),
        assumed=tuple(unmarked_ends(maze, marks)),
        traced=lambda: tracing.traced(maze, _drawn_path(rows, grid, pitch), pulse),
    )


def _drawn_path(rows: Sequence[Line], grid: Grid, pitch: int) -> set[int]:
    return {
        grid.cell(match.start() // pitch, down)
        for down, row in enumerate(rows[1::2])
        for match in re.finditer(f"[{re.escape(_PATHS)}]", row.text)
        if match.start() % pitch
    }


def _with_posts(rows: list[Line]) -> list[Line]:
    """Box drawing shows an upright wall running through a post as the wall alone."""
    return [
        row if index % 2 else Line(row.number, re.sub("[│┃║]", "+", row.text))
        for index, row in enumerate(rows)
    ]


def _spelt(text: str) -> str:
    return text.translate(BOX_DRAWING).encode("ascii", "replace").upper().decode()


def _is_wall_row(text: str) -> bool:
    if text.isascii() and "-" not in text:
        return False
    spelt = _spelt(text).strip()
    return bool(_WALL.search(spelt) and _WALL_ROW.fullmatch(spelt))


def _is_part(text: str) -> bool:
    spelt = _spelt(text).strip()
    return (spelt.startswith("|") or "+-" in spelt or "O-" in spelt) and not re.search(
        "[A-Z]{3}", spelt
    )


def _pitch(rows: Sequence[Line]) -> int:
    """How far apart the posts are. Some drawings leave a post out along a straight wall."""
    if not _is_wall_row(rows[0].text) or rows[0].text[0] == " ":
        raise rows[0].fault(tr("A maze of lines must begin with its top wall, like +---+---+."))
    post = re.compile(re.escape(rows[0].text[0]))
    spans = Counter(
        after.start() - before.start()
        for row in rows[:40:2]
        for before, after in pairwise(islice(post.finditer(row.text), 200))
    )
    # The shortest span, unless it is only a slip of the keyboard.
    regular = (span for span in sorted(spans) if _divides_most(span, spans))
    return next(regular, max(2, max(spans, key=spans.__getitem__, default=0)))


def _divides_most(span: int, spans: Counter[int]) -> bool:
    fitting = sum(count for other, count in spans.items() if not other % span)
    return span > 1 and 2 * fitting > spans.total() and 8 * spans[span] >= spans.total()


def _between_rows(row: Line, length: int, pitch: int) -> bytes:
    """For each cell, 1 if this row of posts leaves it open."""
    text = row.text.ljust(length)
    if text[0] == "|" and not re.search("[-+]", text):
        raise row.fault(tr("A row of posts and walls is missing above this row of cells."))
    _allow(row, text, slice(0, None, pitch), f"{_POSTS}-| ", _NO_POST)
    flags = []
    for offset in range(1, pitch):
        part = slice(offset, None, pitch)
        _allow(row, text, part, f"-{_FLOOR}", _NO_WALL)
        flags.append(text[part].encode().translate(_IS_OPEN))
    for other in flags[1:]:
        if other != flags[0]:
            cell = next(index for index, flag in enumerate(other) if flag != flags[0][index])
            raise row.fault(
                tr("The wall at column {column} is only partly drawn.", column=cell * pitch + 2)
            )
    return flags[0]


def _between_cells(row: Line, length: int, pitch: int) -> bytes:
    """For each place where this row of cells could have a wall, 1 if it has none."""
    text = row.text.ljust(length)
    if _is_wall_row(row.text):
        raise row.fault(tr("A row of cells is missing above this row of walls."))
    _allow(row, text, slice(0, None, pitch), f"|{_FLOOR}", _NO_WALL)
    for offset in range(1, pitch):
        _allow(row, text, slice(offset, None, pitch), _FLOOR, _IN_A_CELL)
    return text[::pitch].encode().translate(_IS_OPEN)


def _allow(row: Line, text: str, part: slice, allowed: str, fault: str) -> None:
    if strange := text[part].lstrip(allowed):
        column = part.start + part.step * (len(text[part]) - len(strange))
        raise row.fault(tr(fault, column=column + 1, symbol=quote(strange[0])))


def _marks(rows: Sequence[Line], grid: Grid, pitch: int) -> Iterator[Mark]:
    """A mark in a gap of the outer wall belongs to the cell within."""
    for index, row in enumerate(rows):
        for match in _MARK.finditer(row.text):
            column, offset = divmod(match.start(), pitch)
            between_rows = not index % 2 and 0 < index < len(rows) - 1
            if between_rows or (not offset and 0 < column < grid.width):
                raise row.fault(
                    tr(
                        "The {mark} at column {column} is between cells.",
                        mark=match[0],
                        column=match.start() + 1,
                    )
                )
            cell = grid.cell(min(column, grid.width - 1), min(index // 2, grid.height - 1))
            yield Mark(match[0], cell, row)


def _gaps(rows: Sequence[Line], openings: Sequence[bytes], grid: Grid) -> Iterator[Mark]:
    for index, flags in enumerate(openings):
        if index % 2:
            columns = [column for column, end in ((0, 0), (grid.width - 1, -1)) if flags[end]]
        elif index in (0, len(rows) - 1):
            columns = [column for column, flag in enumerate(flags) if flag]
        else:
            continue
        for column in columns:
            yield Mark(" ", grid.cell(column, min(index // 2, grid.height - 1)), rows[index])


def _claim(source: Source) -> Claim | None:
    rows = find(source.lines)
    return (
        Claim(Fit.DRAWN, lambda: _read(rows, source.hints, source.pulse), rows, 5) if rows else None
    )


READER = Reader(marked("Maze of lines"), _claim, ("start", "exit"))
