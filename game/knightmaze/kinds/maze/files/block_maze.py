"""Mazes drawn with `#` for walls.

On the lattice, cells sit at odd rows and columns with walls between them. Any other drawing is
free-form: each character is a cell.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from knightmaze.core.errors import quote
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.work import Pulse, unwatched
from knightmaze.formats.lines import Line, dedent
from knightmaze.formats.read.reader import Claim, Fit, Reader
from knightmaze.formats.read.reading import Reading
from knightmaze.formats.read.source import Source
from knightmaze.kinds.maze.files.marks import MARKS, MOST_MARKS, Mark, furnish
from knightmaze.kinds.maze.rules import Maze
from knightmaze.kinds.maze.walls import sides_from_flags
from knightmaze.language import marked

_BLOCKS = "█▓▒■⬛"
_FLOORS = " .*@+O_-<>^V"
_ALPHABET = f"#{_FLOORS}{MARKS}".encode()
_SPELLINGS = str.maketrans(dict.fromkeys(_BLOCKS, "#") | dict.fromkeys("·•░□⬜", "."))
_TWO_WALLS = re.compile(f"[#{_BLOCKS}]{{2}}|# # #")
_HEADING = re.compile(r"\s*#{1,6} [a-z]{3}[^#]*$", re.I)
_MARK = re.compile(f"[{MARKS}]".encode())
_IS_FLOOR = bytes(value != ord("#") for value in range(256))
_IS_ZERO = bytes(value == 0 for value in range(256))
_MOST_ROWS = 2 * Maze.longest_side + 1

Spot = tuple[int, int]
"""(column, row) of a character."""


def find(lines: Sequence[Line]) -> list[Line]:
    """The rows of the block maze among these lines, if there is one."""
    walled = [index for index, line in enumerate(lines) if _is_wall(line.text)]
    if not walled:
        return _without_long_walls(lines)
    first, last = walled[0], walled[-1]
    # A maze need not have an outer wall, and a flaw in its first or last row must be reported.
    while first and _adjoins(lines[first - 1], lines[first]):
        first -= 1
    while last + 1 < len(lines) and _adjoins(lines[last + 1], lines[last]):
        last += 1
    rows = [line for line in lines[first : last + 1] if line.text.strip()]
    return _without_banner(rows) if len(rows) > 1 else []


def read(rows: Sequence[Line], pulse: Pulse = unwatched) -> Maze:
    if len(rows) > _MOST_ROWS:
        raise rows[_MOST_ROWS].fault(f"a maze can be up to {Maze.longest_side} cells high.")
    _refuse_a_second_maze(rows)
    rows = dedent(rows)
    picture = _narrowed([_characters(row, pulse) for row in rows], rows)
    _refuse_ragged_rows(picture, rows)
    width = max(map(len, picture))
    if width > _MOST_ROWS:
        raise rows[0].fault(f"a maze can be up to {Maze.longest_side} cells wide.")
    picture = [row.ljust(width) for row in picture]
    floors = [row.translate(_IS_FLOOR) for row in picture]
    spots = list(islice(_marked_spots(picture, pulse), MOST_MARKS + 1))
    on_lattice = _is_lattice(floors) and all(column % 2 and row % 2 for column, row in spots)
    grid = Grid(width // 2, len(rows) // 2) if on_lattice else Grid(width, len(rows))
    with rows[0].blamed():
        Maze.check_size(grid)
    sides = _lattice_sides(floors) if on_lattice else _free_sides(floors)

    def mark(column: int, row: int) -> Mark:
        place = column, row
        if on_lattice:
            place = min(column // 2, grid.width - 1), min(row // 2, grid.height - 1)
        return Mark(chr(picture[row][column]), grid.cell(*place), rows[row])

    gaps = [mark(*spot) for spot in _gaps(floors)]
    return furnish(grid, sides, [mark(*spot) for spot in spots], gaps, rows[0])


def _without_long_walls(lines: Sequence[Line]) -> list[Line]:
    """A maze of lone blocks, or one with a spreadsheet's cell for each character."""
    lines = [line for line in lines[: 2 * _MOST_ROWS] if len(line.text) <= 2 * _MOST_ROWS]
    rows = [Line(line.number, _out_of_cells(line.text)) for line in lines if line.text.strip()]
    rows = [row for row in rows if _is_drawn(row.text) and not re.search("[A-Za-z]{3}", row.text)]
    letters = b"".join(_spelt(row.text) for row in rows)
    is_maze = b"#" in letters and b"S" in letters and (b"E" in letters or b"G" in letters)
    return rows if is_maze and len(rows) > 1 else []


def _out_of_cells(text: str) -> str:
    cells = re.split("[,;\t]", text.strip(" ")) if re.search("[,;]|\\S\t", text) else ()
    is_cells = cells and max(map(len, cells)) == 1
    return "".join([cell or " " for cell in cells]) if is_cells else text


def _spelt(text: str) -> bytes:
    text = text if text.isascii() else text.translate(_SPELLINGS)
    return text.encode("ascii", "replace").upper()


def _is_wall(text: str) -> bool:
    return bool(_TWO_WALLS.search(text)) and _is_drawn(text) and not _HEADING.match(text)


def _is_drawn(text: str) -> bool:
    return not _spelt(text).translate(None, _ALPHABET + b"\t")


def _adjoins(line: Line, row: Line) -> bool:
    """Whether a line next to a row of the maze is one too, and not a title such as `# Maze`."""
    text = _spelt(line.text.strip())
    strange = len(text.translate(None, _ALPHABET))
    if len(line.text.rstrip()) == len(row.text.rstrip()) and not re.search(b"[A-Z]{3}", text):
        return strange <= 1 and bool(text.strip(b"-_*="))
    return b"#" in text and not strange and not re.search(b"[A-Z]{3}|^#+ ?[A-Z0-9]+$", text)


def _without_banner(rows: list[Line]) -> list[Line]:
    """Drop a title that has a rule of `#` above it, below it or both."""
    for index, row in enumerate(rows[:3]):
        if re.search(r"[^\W\d]{3}", row.text) and not _is_wall(row.text):
            rows = rows[index + 1 :]
            break
    if len(rows) > 3 and _is_solid(rows[0]) and _is_solid(rows[1]):
        apart = rows[1].number - rows[0].number > rows[2].number - rows[1].number
        return rows[1:] if apart else rows
    return rows


def _is_solid(row: Line) -> bool:
    return not row.text.strip(f"# \t{_BLOCKS}") and " " not in row.text.strip()


def _refuse_a_second_maze(rows: Sequence[Line]) -> None:
    spacing = min((below.number - above.number for above, below in pairwise(rows)), default=1)
    for above, below in pairwise(rows[1:-1]):
        if below.number - above.number > spacing and _is_solid(above) and _is_solid(below):
            raise below.fault("a second maze begins here: keep one maze to a file.")


def _characters(row: Line, pulse: Pulse) -> bytes:
    pulse(None)
    spelt = _spelt(row.text)
    if strange := spelt.translate(None, _ALPHABET):
        column = spelt.index(strange[:1])
        raise row.fault(
            f"{quote(row.text[column])} means nothing in a maze: "
            "use # for a wall, a space for floor, S for the start and E for the exit."
        )
    return spelt


def _narrowed(picture: list[bytes], rows: Sequence[Line]) -> list[bytes]:
    """Undo the two ways of making blocks look square: `# # #` and `██████`."""
    if b"# #" in picture[0] and not any(row[1::2].strip() for row in picture):
        return [row[::2] for row in picture]
    if any("#" in row.text for row in rows):
        return picture
    halves = [(row[::2], (row + b" " * (len(row) % 2))[1::2]) for row in picture]
    if all(left.translate(_IS_FLOOR) == right.translate(_IS_FLOOR) for left, right in halves):
        return [bytes(map(max, left, right)) for left, right in halves]
    return picture


def _refuse_ragged_rows(picture: Sequence[bytes], rows: Sequence[Line]) -> None:
    """One row that breaks a walled rectangle has lost or gained a character."""
    width = Counter(map(len, picture)).most_common(1)[0][0]
    odd = [index for index, row in enumerate(picture) if len(row) != width]
    if len(odd) != 1 or len(picture) < 3:
        return
    (index,) = odd
    row = picture[index]
    if len(row) < width:
        # It may instead have lost trailing spaces, where the wall has a gap.
        floors = [each.ljust(width).translate(_IS_FLOOR) for each in picture]
        walled = bytes(column % 2 and index % 2 for column in range(width))
        mended = [*floors[:index], walled, *floors[index + 1 :]]
        if _is_lattice(floors) or not _is_lattice(mended):
            return
    raise rows[index].fault(f"this row is {len(row)} characters long, but the others are {width}.")


def _marked_spots(picture: Sequence[bytes], pulse: Pulse) -> Iterator[Spot]:
    for row, characters in enumerate(picture):
        pulse(row / len(picture))
        if characters.translate(None, b"# ."):
            yield from ((match.start(), row) for match in _MARK.finditer(characters))


def _gaps(floors: Sequence[bytes]) -> list[Spot]:
    """The floor along the edge, in reading order."""
    width, last = len(floors[0]), len(floors) - 1
    return [
        (column, index)
        for index, row in enumerate(floors)
        for column in (range(width) if index in (0, last) else (0, width - 1))
        if row[column]
    ]


def _number(flags: bytes) -> int:
    return int.from_bytes(flags, "big")


def _both(first: bytes, second: bytes) -> bytes:
    return (_number(first) & _number(second)).to_bytes(len(first), "big")


def _is_lattice(floors: Sequence[bytes]) -> bool:
    """Whether every post is a wall and every passage lies between cells."""
    if min(len(floors), len(floors[0])) < 3 or not len(floors) % 2 or not len(floors[0]) % 2:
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


def _lattice_sides(floors: Sequence[bytes]) -> bytes:
    width = len(floors[0]) // 2
    right = b"".join(row[2:-1:2] + b"\0" for row in floors[1::2])
    down = b"".join(row[1::2] for row in floors[2:-1:2]) + bytes(width)
    void = b"".join(row[1::2] for row in floors[1::2]).translate(_IS_ZERO)
    return sides_from_flags(width, right, down, void)


def _free_sides(floors: Sequence[bytes]) -> bytes:
    width, cells = len(floors[0]), b"".join(floors)
    right = _both(cells, b"".join(row[1:] + b"\0" for row in floors))
    down = _both(cells, cells[width:] + bytes(width))
    return sides_from_flags(width, right, down, cells.translate(_IS_ZERO))


def _claim(source: Source) -> Claim | None:
    rows = find(source.lines)
    return (
        Claim(Fit.DRAWN, lambda: Reading(Level(read(rows, source.pulse))), rows, -1)
        if rows
        else None
    )


READER = Reader(marked("Maze of blocks"), _claim)
