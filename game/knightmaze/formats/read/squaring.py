"""From the rows of a table to those of its board: all of one length, and without labels."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from knightmaze.core.errors import KnightmazeError, quote
from knightmaze.core.grid import Grid
from knightmaze.formats.read.reading import Hints, OpenReadingError
from knightmaze.formats.read.table import CELL, Row, counts_up, number
from knightmaze.language import marked, tr


def squared(rows: Sequence[Row], hints: Hints) -> list[Row]:
    for row in rows:
        for cell in row.cells:
            if not CELL.fullmatch(cell):
                raise row.line.fault(
                    tr(
                        "{text} is not a move number: write . for a square not yet visited.",
                        text=quote(cell),
                    )
                )
    filled = [row for row in rows if any(row.cells)]
    packed = [row._replace(cells=[cell for cell in row.cells if cell]) for row in filled]
    if aligned := _by_position(rows):
        return _without_labels(aligned)
    if _has_no_blanks(filled):
        return _without_labels(_even(packed))
    return _with_blanks(rows, hints)


def _by_position(rows: Sequence[Row]) -> list[Row]:
    """Rows printed in columns, some of whose squares are nothing but spaces."""
    if not any(re.search("[0-9]{2}", row.line.text) for row in rows):
        return []
    words = [list(re.finditer(r"\S+", row.line.text.lower())) for row in rows]
    if any(
        [word[0] for word in each] != row.cells for each, row in zip(words, rows, strict=True)
    ) or any("\t" in row.line.text for row in rows):
        return []
    for edge in (re.Match.end, re.Match.start):
        columns = sorted({edge(word) for each in words for word in each})
        if (
            len({after - before for before, after in pairwise(columns)}) == 1
            and columns[1] - columns[0] > 1
        ):
            placed = [{edge(word): word[0] for word in each} for each in words]
            if all(len(each) == len(columns) for each in placed):
                return []
            return [
                row._replace(cells=[each.get(column, "") for column in columns], aligned=True)
                for row, each in zip(rows, placed, strict=True)
            ]
    return []


def _has_no_blanks(rows: Sequence[Row]) -> bool:
    """Whether empty cells are only margins and padding, so that none stands for a square."""
    cells = [cell for row in rows for cell in row.cells if cell]
    numbers = [number(cell) for cell in cells]
    if None in numbers or numbers.count(0) > 1 or numbers.count(-1) > 1:
        return len({sum(map(bool, row.cells)) for row in rows}) == 1 or all(
            all(row.cells) for row in rows
        )
    counts = Counter(sum(map(bool, row.cells)) for row in rows)
    spans = {_span(row.cells) for row in rows}
    solid = all(all(row.cells[slice(*_span(row.cells))]) for row in rows)
    if all(all(row.cells) for row in rows):
        return True
    return len(counts) == 1 and min(counts) > 2 and (len(spans) == 1 or solid or _is_tabbed(rows))


def _is_tabbed(rows: Sequence[Row]) -> bool:
    return all("\t\t" in row.line.text for row in rows)


def _span(cells: Sequence[str]) -> tuple[int, int]:
    written = [index for index, cell in enumerate(cells) if cell]
    return written[0], written[-1] + 1


def _even(rows: list[Row]) -> list[Row]:
    # A row of column numbers has no cell above the row numbers.
    lengths = Counter(len(row.cells) for row in rows)
    width = max(lengths, key=lambda length: (lengths[length], length))
    if len(rows) > 3 and len(rows[0].cells) == width - 1 and counts_up(rows[0].cells):
        rows = [rows[0]._replace(cells=["", *rows[0].cells]), *rows[1:]]
    if 3 * lengths[width] < 2 * len(rows):
        width = max(lengths)  # So many rows differ that squares have been left blank.
    for row in rows:
        if len(row.cells) != width:
            raise _uneven(row, width)
    return rows


def _uneven(row: Row, width: int) -> KnightmazeError:
    if len(row.cells) < width:
        cause = marked(
            "This row has {found} squares, but others have {width}: "
            "write . for a square not yet visited."
        )
    else:
        cause = marked("This row has {found} squares, but others have {width}.")
    return row.line.fault(tr(cause, found=len(row.cells), width=width))


def _without_labels(rows: list[Row]) -> list[Row]:
    """Drop numbers that count the rows or columns. No knight could have written them."""
    top = [cell for cell in rows[0].cells if cell]
    if len(rows) > 3 and counts_up(top) and _repeats(top, rows[1:]):
        rows = rows[1:]
    side = [row.cells[0] for row in rows]
    rest = [row._replace(cells=row.cells[1:]) for row in rows]
    if (counts_up(side) or counts_up(side[::-1])) and _repeats(side, rest):
        is_on_both_sides = side == [row.cells[-1] for row in rest]
        return [row._replace(cells=row.cells[:-1]) for row in rest] if is_on_both_sides else rest
    return rows


def _repeats(labels: Sequence[str], rows: Sequence[Row]) -> bool:
    return any(1 in map(number, row.cells) for row in rows) and 1 in map(number, labels)


def _is_indented(rows: Sequence[Row]) -> bool:
    return all(row.line.text.startswith("\t") and not row.cells[0] for row in rows)


def _with_blanks(rows: Sequence[Row], hints: Hints) -> list[Row]:
    """A part-played board whose unvisited squares are empty cells."""
    width = max(len(row.cells) for row in rows)
    for row in rows:
        if any(row.cells) and len(row.cells) < width and "\t" not in row.line.text:
            raise _uneven(row, width)
    padded = [row._replace(cells=row.cells + [""] * (width - len(row.cells))) for row in rows]
    board = _without_labels(padded)
    if size := hints.size:
        while len(board) > size.height and not any(board[-1].cells):
            board = board[:-1]
        while len(board) > size.height and not any(board[0].cells):
            board = board[1:]
        while _is_indented(board) and len(board[0].cells) > size.width:
            board = [row._replace(cells=row.cells[1:]) for row in board]
        if not any(any(row.cells[size.width :]) for row in board):
            board = [row._replace(cells=row.cells[: size.width]) for row in board]
    elif len(board) != len(board[0].cells):
        if _is_indented(board):
            doubt = "the first tab of each row may be an empty square or only an indent"
            raise _open_size(board[0], doubt, board, hints)
        for row in (board[-1], board[0]):
            if not any(row.cells):
                doubt = "this empty row may be part of the board or only a blank row"
                raise _open_size(row, doubt, board, hints)
    return board


def _open_size(row: Row, doubt: str, board: Sequence[Row], hints: Hints) -> OpenReadingError:
    width, height = len(board[0].cells), len(board)
    sizes = [Grid(width, height)]
    if _is_indented(board):
        sizes.append(Grid(width - 1, height))
    else:
        filled = [index for index, each in enumerate(board) if any(each.cells)] or [0]
        sizes.append(Grid(width, filled[-1] - filled[0] + 1))
    return OpenReadingError(
        f"Line {row.line.number}: {doubt}: "
        "give the board's --size, or write . for each square not yet visited.",
        tr("How big is the board?"),
        {str(size): hints._replace(size=size) for size in sizes},
    )
