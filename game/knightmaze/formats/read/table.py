"""Finding a table of squares in text, however a program or a spreadsheet laid it out."""

import re
from collections.abc import Iterator, Sequence
from string import ascii_lowercase
from typing import NamedTuple

from knightmaze.core.grid import file_name
from knightmaze.core.work import Pulse
from knightmaze.formats.lines import BOX_DRAWING, Line
from knightmaze.language import tr

MOST_ROWS = 200
_LONGEST_ROW = 20_000
_NUMBER = re.compile(r"@?([-+]?[0-9]{1,9})(?:[.,]0*)?")
_SCIENTIFIC = re.compile(r"-?[0-9](?:\.[0-9]{1,30})?e\+0[0-4]")
CELL = re.compile(
    f"{_NUMBER.pattern}|{_SCIENTIFIC.pattern}|[-._?#x]{{0,3}}|[sfeo*@]|sf|ok|no|none|null|nan|n/a|na"
)
_RULE = re.compile(r"[-+|: ]*(?:---|\+-|-\+)[-+|: ]*")
_ROW_LABEL = re.compile(r"(?:(?:row|rank) ?)?[0-9]{1,3} ?(?::|\| (?=[^|]*$))")
_HINT = re.compile(r"\([0-8]\)")
_BOXED_CELLS = re.compile(r"\s*(?:\[ *+[^\[\], ]*+ *+\] *+){3,}")
_TUPLE = re.compile(r"[\s(\[]*+([^(),]*+(?:,[^(),]*+){2,}+)\)[\s)\],]*")
_ROW_BREAK = re.compile(r"[\]}] ?,? ?[\[{]")
_WRAPPING = re.compile(r"^.*?(?:array\(|= ?(?=[\[{]))|[\[\]{}\"']|(?<=\])(?:, dtype=\w+)?\)")


class Row(NamedTuple):
    line: Line
    cells: list[str]
    """In lower case. A cell may be empty."""
    ranked: bool = False
    """Whether it came with a label, as the rows of our own drawings do."""
    aligned: bool = False
    """Whether its empty cells were found by where the others stand."""
    lettered: bool = False


def number(cell: str) -> int | None:
    if match := _NUMBER.fullmatch(cell):
        return int(match[1])
    return round(float(cell)) if _SCIENTIFIC.fullmatch(cell) else None


def find(lines: Sequence[Line], pulse: Pulse) -> list[list[Row]]:
    """Each run of lines that is laid out as a table."""
    rows = _without_letters(list(_rows(lines, pulse)))
    fits = [all(map(CELL.fullmatch, set(row.cells))) for row in rows]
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
        raise lines[0].fault(tr("The drawing has no squares."))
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
            if not has_cells_in_tabs or not ("\t" in inner or CELL.fullmatch(inner.lower())):
                line = Line(line.number, inner)
        text = _unboxed(line.text.lower())
        parts = _ROW_BREAK.split(text, 1000)
        for part in parts:
            part = _WRAPPING.sub("", part[:_LONGEST_ROW]).translate(BOX_DRAWING).strip(" ")
            if (
                not part.strip(" ,;") and part != text.replace('"', "").strip(" ")
            ) or _RULE.fullmatch(part):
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


def _without_letters(rows: list[Row]) -> list[Row]:
    """Drop letters that label the rows, downwards or upwards, and the columns' numbers."""
    firsts = "".join(_letter(row) for row in rows)
    for labels in re.finditer(r"abc[a-z]*|[a-z]*cba", firsts if "b" in firsts else ""):
        letters = "".join(sorted(labels[0]))
        if not ascii_lowercase.startswith(letters):
            continue
        for index in range(*labels.span()):
            first, *cells = rows[index].cells
            cells = cells[:-1] if cells[-1] == first else cells
            rows[index] = rows[index]._replace(cells=cells, lettered=True)
        for index in (labels.start() - 1, labels.end()):
            if 0 <= index < len(rows) and counts_up([*filter(None, rows[index].cells)]):
                rows[index] = rows[index]._replace(cells=["a"])
    return rows


def _letter(row: Row) -> str:
    first = row.cells[0].rstrip(":.)") if len(row.cells) > 2 else ""
    return first if len(first) == 1 and first in ascii_lowercase else " "


def counts_up(cells: Sequence[str]) -> bool:
    numbers = [number(cell) for cell in cells]
    return len(cells) > 2 and any(numbers == [*range(at, at + len(cells))] for at in (0, 1))


def _is_header(cells: Sequence[str]) -> bool:
    names = [cell for cell in cells if cell]
    return bool(names) and all(name == file_name(index) for index, name in enumerate(names))


def _is_flawed_row(row: Row, beside: Sequence[Row]) -> bool:
    """Whether this line is a row with a slip in it, which must be reported and not skipped."""
    strange = [cell for cell in row.cells if not CELL.fullmatch(cell)]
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
    margin = min(_indent(run[index]) for index in filled[1:-1])
    if _is_caption(last, inner, margin):
        run = run[: filled[-1]]
    return run[filled[0] + 1 :] if _is_caption(first, inner, margin) else run


def _indent(row: Row) -> int:
    return len(row.line.text) - len(row.line.text.lstrip(" "))


def _is_caption(row: Row, width: int, margin: int) -> bool:
    if _indent(row) > margin + 1 and "x" not in row.cells:
        return False  # The short row of a shaped board.
    written = [cell for cell in row.cells if cell != "x"]
    return "\t" not in row.line.text and len(written) <= 2 and len(row.cells) < width


def _is_table(run: Sequence[Row]) -> bool:
    cells = {cell for row in run for cell in row.cells}
    if run and all(row.ranked for row in run) and any(cells):
        return True
    if 2 * sum(len(row.cells) == 1 and len(row.cells[0]) > 3 for row in run) > len(run):
        return False  # Digits that are run together are a drawing.
    if len(run) < 2 or max(len(row.cells) for row in run) < 2 or not any(cells):
        return False
    return any(number(cell) is not None for cell in cells) or len({len(r.cells) for r in run}) == 1
