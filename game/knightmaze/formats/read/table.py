"""Finding a table of squares in text, however a program or a spreadsheet laid it out."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from knightmaze.core.errors import KnightmazeError, quote
from knightmaze.core.grid import Grid, file_name
from knightmaze.core.work import Pulse
from knightmaze.formats.lines import BOX_DRAWING, Line

MOST_ROWS = 200
_LONGEST_ROW = 20_000
_NUMBER = re.compile(r"@?([-+]?[0-9]{1,9})(?:[.,]0*)?")
_SCIENTIFIC = re.compile(r"-?[0-9](?:\.[0-9]{1,30})?e\+0[0-4]")
_CELL = re.compile(
    f"{_NUMBER.pattern}|{_SCIENTIFIC.pattern}|[-._?#x]{{0,3}}|[sfeo*@]|sf|ok|no|none|null|nan|n/a|na"
)
_RULE = re.compile(r"[-+|: ]*(?:---|\+-|-\+)[-+|: ]*")
_ROW_LABEL = re.compile(r"(?:(?:row|rank) ?)?[0-9]{1,3} ?(?::|\| (?=[^|]*$))")
_HINT = re.compile(r"\([0-8]\)")
_BOXED_CELLS = re.compile(r"\s*(?:\[ *+[^\[\], ]*+ *+\] *+){3,}")
_TUPLE = re.compile(r"[\s(\[]*+([^(),]*+(?:,[^(),]*+){2,}+)\)[\s)\],]*")
_ROW_BREAK = re.compile(r"[\]}] ?,? ?[\[{]")
_WRAPPING = re.compile(r"^.*?(?:array\(|= ?(?=[\[{]))|[\[\]{}\"']|(?<=\])\)")


class Row(NamedTuple):
    line: Line
    cells: list[str]
    """In lower case. A cell may be empty."""
    ranked: bool = False
    """Whether it came with a label, as the rows of our own drawings do."""


def number(cell: str) -> int | None:
    if match := _NUMBER.fullmatch(cell):
        return int(match[1])
    return round(float(cell)) if _SCIENTIFIC.fullmatch(cell) else None


def find(lines: Sequence[Line], pulse: Pulse) -> list[list[Row]]:
    """Each run of lines that is laid out as a table."""
    rows = list(_rows(lines, pulse))
    fits = [all(map(_CELL.fullmatch, set(row.cells))) for row in rows]
    runs: list[list[Row]] = [[]]
    for index, row in enumerate(rows):
        beside = [rows[at] for at in (index - 1, index + 1) if 0 <= at < len(rows) and fits[at]]
        if not _is_header(row.cells) and (fits[index] or _is_flawed_row(row, beside)):
            runs[-1].append(row)
        elif runs[-1]:
            runs.append([])
    return [run for run in map(_without_captions, runs) if _is_table(run)]


def whole(lines: Sequence[Line], pulse: Pulse) -> list[Row]:
    """The rows of lines that are known to hold a table and nothing else."""
    rows = [row for row in _rows(lines, pulse) if any(row.cells) and not _is_header(row.cells)]
    if not rows:
        raise lines[0].fault("the drawing has no squares.")
    return rows


def _rows(lines: Sequence[Line], pulse: Pulse) -> Iterator[Row]:
    has_cells_in_tabs = _parts_cells_by_tabs(lines)
    for index, line in enumerate(lines):
        if not index % 64:
            pulse(index / len(lines))
        if "####" in line.text:  # A large drawing of walls would be slow to part into cells.
            yield Row(line, ["####"])
            continue
        if "\t" in line.text:
            inner = line.text.strip()
            if not has_cells_in_tabs or not ("\t" in inner or _CELL.fullmatch(inner.lower())):
                line = Line(line.number, inner)
        text = _unboxed(line.text.lower())
        parts = _ROW_BREAK.split(text, 1000)
        for part in parts:
            part = _WRAPPING.sub("", part[:_LONGEST_ROW]).translate(BOX_DRAWING).strip(" ")
            if (not part.strip(" ,;") and part != text.strip(" ")) or _RULE.fullmatch(part):
                continue
            label = _ROW_LABEL.match(part)
            cells = _cells(_HINT.sub(".", part[label.end() :]) if label else part)
            yield Row(line, cells, bool(label))


def _parts_cells_by_tabs(lines: Sequence[Line]) -> bool:
    """Tabs that only ever stand before a row, and always as many, are its indentation."""
    tabbed = [line.text for line in lines if "\t" in line.text]
    if any("\t" in text.strip() for text in tabbed):
        return True
    return len({len(text) - len(text.lstrip("\t")) for text in tabbed}) > 1


def _unboxed(text: str) -> str:
    """`[ 1][14][ 9]` and `(1, 14, 9)` are rows."""
    if _BOXED_CELLS.fullmatch(text):
        return re.sub(r"\] *\[|[\[\]]", "|", text)
    row = _TUPLE.fullmatch(text) if ")" in text and "[" not in text[1:] else None
    return row[1] if row else text


def _cells(text: str) -> list[str]:
    for separator in "|;\t,":
        if separator in text:
            inner = text.strip().removeprefix("|").removesuffix("|") if separator == "|" else text
            cells = [cell.strip() for cell in inner.split(separator)]
            if separator == "\t":
                cells = [cell.rstrip(",;") for cell in cells]
            if not any(" " in cell or "\t" in cell for cell in cells):
                return cells
    return re.findall(r"[^\s|;,]+", text)


def _is_header(cells: Sequence[str]) -> bool:
    names = [cell for cell in cells if cell]
    return bool(names) and all(name == file_name(index) for index, name in enumerate(names))


def _is_flawed_row(row: Row, beside: Sequence[Row]) -> bool:
    """Whether this line is a row with a slip in it, which must be reported and not skipped."""
    strange = [cell for cell in row.cells if not _CELL.fullmatch(cell)]
    written = sum(map(bool, row.cells))
    if len(beside) == 2 and all(any(other.cells) for other in beside):
        return 2 * len(strange) < written
    is_caption = re.search(r"[^\W\d]{3}", strange[0]) and "x" in row.cells
    matches = any(len(other.cells) == len(row.cells) for other in beside)
    return matches and len(strange) == 1 and written > 2 and not is_caption


def _without_captions(run: list[Row]) -> list[Row]:
    """Drop a size or a count above or below the table, such as `8 8`, `8 x 8` or `64`."""
    filled = [index for index, row in enumerate(run) if any(row.cells)]
    if len(filled) < 4:
        return run
    first, last = run[filled[0]], run[filled[-1]]
    inner = min(len(run[index].cells) for index in filled[1:-1])
    if _is_caption(last, inner):
        run = run[: filled[-1]]
    return run[filled[0] + 1 :] if _is_caption(first, inner) else run


def _is_caption(row: Row, width: int) -> bool:
    written = [cell for cell in row.cells if cell != "x"]
    return "\t" not in row.line.text and len(written) <= 2 and len(row.cells) < width


def _is_table(run: Sequence[Row]) -> bool:
    cells = {cell for row in run for cell in row.cells}
    if "#" in cells and "e" in cells:
        return False  # A maze with spaces between its blocks.
    if run and all(row.ranked for row in run) and any(cells):
        return True
    if len(run) < 2 or max(len(row.cells) for row in run) < 2 or not any(cells):
        return False
    return any(number(cell) is not None for cell in cells) or len({len(r.cells) for r in run}) == 1


def squared(rows: Sequence[Row], size: Grid | None) -> list[Row]:
    """The rows of the board itself, all of one length: no labels and no blank margins."""
    for row in rows:
        for cell in row.cells:
            if not _CELL.fullmatch(cell):
                raise row.line.fault(
                    f"{quote(cell)} is not a move number: write . for a square not yet visited."
                )
    filled = [row for row in rows if any(row.cells)]
    packed = [row._replace(cells=[cell for cell in row.cells if cell]) for row in filled]
    if _has_no_blanks(filled):
        return _without_labels(_even(packed))
    return _with_blanks(rows, size)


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
    if len(rows) > 3 and len(rows[0].cells) == width - 1 and _counts_up(rows[0].cells):
        rows = [rows[0]._replace(cells=["", *rows[0].cells]), *rows[1:]]
    if 3 * lengths[width] < 2 * len(rows):
        width = max(lengths)  # So many rows differ that squares have been left blank.
    for row in rows:
        if len(row.cells) != width:
            raise _uneven(row, width)
    return rows


def _uneven(row: Row, width: int) -> KnightmazeError:
    advice = ": write . for a square not yet visited" * (len(row.cells) < width)
    return row.line.fault(
        f"this row has {len(row.cells)} squares, but others have {width}{advice}."
    )


def _counts_up(cells: Sequence[str]) -> bool:
    numbers = [number(cell) for cell in cells]
    return len(cells) > 2 and any(numbers == [*range(at, at + len(cells))] for at in (0, 1))


def _without_labels(rows: list[Row]) -> list[Row]:
    """Drop numbers that count the rows or columns. No knight could have written them."""
    top = [cell for cell in rows[0].cells if cell]
    if len(rows) > 3 and _counts_up(top) and _repeats(top, rows[1:]):
        rows = rows[1:]
    side = [row.cells[0] for row in rows]
    rest = [row._replace(cells=row.cells[1:]) for row in rows]
    if (_counts_up(side) or _counts_up(side[::-1])) and _repeats(side, rest):
        is_on_both_sides = side == [row.cells[-1] for row in rest]
        return [row._replace(cells=row.cells[:-1]) for row in rest] if is_on_both_sides else rest
    return rows


def _repeats(labels: Sequence[str], rows: Sequence[Row]) -> bool:
    return any("1" in row.cells for row in rows) and "1" in labels


def _is_indented(rows: Sequence[Row]) -> bool:
    return all(row.line.text.startswith("\t") and not row.cells[0] for row in rows)


def _with_blanks(rows: Sequence[Row], size: Grid | None) -> list[Row]:
    """A part-played board whose unvisited squares are empty cells."""
    width = max(len(row.cells) for row in rows)
    for row in rows:
        if any(row.cells) and len(row.cells) < width and "\t" not in row.line.text:
            raise _uneven(row, width)
    padded = [row._replace(cells=row.cells + [""] * (width - len(row.cells))) for row in rows]
    board = _without_labels(padded)
    if size:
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
            raise board[0].line.fault(
                "the first tab of each row may be an empty square or only an indent: "
                "give the board's --size, or write . for each square not yet visited."
            )
        for row in (board[-1], board[0]):
            if not any(row.cells):
                raise row.line.fault(
                    "this empty row may be part of the board or only a blank row: "
                    "give the board's --size, or write . for each square not yet visited."
                )
    return board
