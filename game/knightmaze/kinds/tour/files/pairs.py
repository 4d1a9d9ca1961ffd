"""A tour as pairs of numbers: the row from the top and then the column, from 0 or from 1."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from knightmaze.core.errors import KnightmazeError, quote
from knightmaze.core.grid import KNIGHT_STEPS, Grid
from knightmaze.formats.lines import Line
from knightmaze.formats.read.reader import Claim, Fit, Reader
from knightmaze.formats.read.reading import Reading
from knightmaze.formats.read.source import LONGEST_TABLE, Source
from knightmaze.kinds.tour.files import written_moves
from knightmaze.language import marked, tr

_N = r"(-?[0-9]{1,3})(?:\.0)?"
_NUMPY_SCALAR = re.compile(r"np\.int[0-9]+\(([0-9]+)\)")
_FIELD = rf"(?:[a-z]++ ?[=:] ?)?{_N}"
_BRACKETED = re.compile(rf"[(\[{{<] *+{_FIELD}(?: *+[,;] *+| ++|\]\[){_FIELD} *+[)\]}}>]")
_NAMED = re.compile(rf"\b(?:row|r|x) ?[=:]? ?{_N}[ ,;]*+(?:column|col|c|y) ?[=:]? ?{_N}")
_JOINED = re.compile(rf"(?<![0-9,.]){_N},{_N}(?![0-9]|,[0-9])")
_ALONE = re.compile(
    rf"\s*+(?:(?:move|step)? ?#?[0-9]{{1,5}}(?: ?[:.)] *+|[\s,;]++))??{_N}[\s,;]++{_N}[\s,;]*+"
)
_CAPTION = re.compile(r"\b(?:start|end|finish|final|initial|last|size|board|from|enter)")
_CELLS = re.compile("[,;\t]")
_SPOILT = re.compile(
    r"[\s(\[]*+(?:[0-9]{1,3} ?[,;][^,;]{0,12}|[^,;]{0,12}[,;] ?[0-9]{1,3}[\s)\]]*+)"
)
_COLUMN_FIRST = re.compile(r"\bcol(?:umn)?\W{1,4}row\b", re.I)


class Pair(NamedTuple):
    row: int
    column: int
    line: Line

    def reaches(self, other: "Pair") -> bool:
        return (other.row - self.row, other.column - self.column) in KNIGHT_STEPS


def _pairs_in(line: Line) -> list[Pair]:
    text = line.text.lower().replace('"', "").replace("\t", " ")
    text = _NUMPY_SCALAR.sub(r"\1", text) if "np." in text else text
    found = _BRACKETED.findall(text) or _NAMED.findall(text)
    if not found and (alone := _ALONE.fullmatch(text)):
        found = [alone.groups()]
    if not found and "," in text and not re.search(r"[0-9],[0-9]+,[0-9]", text):
        found = _JOINED.findall(text)
        found = found if len(found) > 1 or ":" in text else []
    return [Pair(int(row), int(column), line) for row, column in found]


def _named_columns(lines: Sequence[Line]) -> Sequence[Line]:
    """Of a table with other columns too, the two that are headed row and column."""
    for index, line in enumerate(lines[:5]):
        heads = [head.strip(' "') for head in _CELLS.split(line.text[:200].lower())]
        kept = [at for at, head in enumerate(heads) if head in ("row", "col", "column")]
        if len(kept) == 2 < len(heads):
            rows = ((each.number, _CELLS.split(each.text)) for each in lines[index + 1 :])
            return [Line(n, f"{row[kept[0]]},{row[kept[1]]}") for n, row in rows if row[kept[1] :]]
    return lines


def _refuse_a_spoilt_pair(pairs: Sequence[Pair], lines: Sequence[Line]) -> None:
    """Passing over a first or last line that has lost a number would give another tour."""
    numbers = {pair.line.number for pair in pairs}
    for line in lines if len(numbers) > 2 else ():
        is_beside = line.number not in numbers and {line.number - 1, line.number + 1} & numbers
        if is_beside and _SPOILT.fullmatch(line.text) and not _pairs_in(line):
            raise line.fault(tr("{text} is not a row and a column.", text=quote(line.text.strip())))


def _find(lines: Sequence[Line]) -> list[Pair]:
    rows = [row for row in map(_pairs_in, _named_columns(lines)) if row]
    remarks = [row for row in rows if len(row) < 3 and _CAPTION.search(row[0].line.text.lower())]
    if 2 * len(remarks) > len(rows) + 2:  # "From (0, 0) to (1, 2)" on every line.
        remarks = []
    skipped = {row[0].line for row in remarks}
    pairs = [pair for row in rows if row[0].line not in skipped for pair in row]
    if len(pairs) > 2 and not pairs[0].reaches(pairs[1]) and _is_size(pairs[0], pairs[1:]):
        pairs = pairs[1:]
    joints = list(zip(pairs[1::2], pairs[2::2], strict=False))
    if joints and not len(pairs) % 2 and all(to[:2] == origin[:2] for to, origin in joints):
        pairs = [pairs[0], *pairs[1::2]]
    for start, *_ in remarks if pairs else ():
        is_start = re.search("start|initial", start.line.text.lower())
        if is_start and start.reaches(pairs[0]) and all(start[:2] != p[:2] for p in pairs[:-1]):
            return [start, *pairs]
    return pairs


def _is_size(first: Pair, rest: Sequence[Pair]) -> bool:
    is_alone = first.line != rest[0].line and _ALONE.fullmatch(first.line.text)
    most = max(max(pair[:2]) for pair in rest)
    return bool(is_alone) and max(first[:2]) >= most and first.row * first.column >= len(rest)


def _read(pairs: Sequence[Pair], source: Source) -> Reading:
    _refuse_a_spoilt_pair(pairs, source.lines)
    heading = [line.text for line in source.lines[:10] if line.number <= pairs[0].line.number]
    is_column_first = any(_COLUMN_FIRST.search(text[:200]) for text in heading)
    if is_column_first:
        pairs = [Pair(column, row, line) for row, column, line in pairs]
    first = 0 if any(min(pair[:2]) <= 0 for pair in pairs) else 1
    least = Grid(max(p.column for p in pairs) + 1 - first, max(p.row for p in pairs) + 1 - first)
    grid, given = written_moves.board_for(least, len(pairs), source)
    if source.hints.start:
        first = _first_number(pairs[0], grid, source.hints.start)
    moves: list[written_moves.Written] = []
    for row, column, line in pairs:
        if not grid.contains(column - first, row - first):
            fault = tr(
                "Row {row}, column {column} is off the {size} board.",
                row=row,
                column=column,
                size=grid,
            )
            raise written_moves.off_the_board(grid, moves, str(line.fault(fault)))
        moves.append((grid.cell(column - first, row - first), line))
    if is_column_first:
        order = tr(
            "Each pair is the column, then the row from the top, counted from {first}.", first=first
        )
    else:
        order = tr(
            "Each pair is the row from the top, then the column, counted from {first}.", first=first
        )
    return written_moves.reading(written_moves.played(grid, moves), given, source).assuming(order)


def _first_number(pair: Pair, grid: Grid, start: str) -> int:
    """A part of a tour with no 0 in it may still count from 0: its first square shows which."""
    column, row = grid.locate(grid.square(start))
    if (first := pair.row - row) not in (0, 1) or pair.column - column != first:
        raise KnightmazeError(f"The first pair is not {start} on a {grid} board, from 0 or 1.")
    return first


def _claim(source: Source) -> Claim | None:
    is_board = any(len(row.cells) > 3 for table in source.tables for row in table)
    is_board = is_board and _named_columns(source.lines) is source.lines
    if is_board or len(source.text) > LONGEST_TABLE:
        return None
    pairs = _find(source.lines)
    rows = [pair.line for pair in pairs]
    jumps = sum(here.reaches(to) for here, to in pairwise(pairs))
    if len(pairs) > 1 and 2 * jumps >= len(pairs):
        # Two or three numbers on every line look like a narrow board too.
        rows = max([rows, *([row.line for row in table] for table in source.tables)], key=len)
        return Claim(
            Fit.DRAWN if source.tables else Fit.LISTED, lambda: _read(pairs, source), rows, 4
        )
    if len(pairs) < 3 or (source.tables and len({pair.row for pair in pairs}) == len(pairs)):
        return None

    def refuse() -> Reading:
        raise rows[0].fault(tr("These pairs could be squares, but few are a knight's move apart."))

    is_narrow = source.tables and all(len(row.cells) == 2 for row in source.tables[0])
    is_listed = is_narrow and len({pair.column for pair in pairs} - {0, -1}) < len(pairs) - 3
    return Claim(Fit.DRAWN if is_listed and jumps else Fit.NEARLY, refuse, rows, 1)


READER = Reader(marked("Tour as pairs of numbers"), _claim, ("start",))
