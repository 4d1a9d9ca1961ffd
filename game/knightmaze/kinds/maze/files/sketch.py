"""Finding a grid of a few symbols in text: bare, spaced, as CSV or as a program's list."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from knightmaze.core.work import Pulse
from knightmaze.formats.lines import Line, has_word
from knightmaze.formats.read import table
from knightmaze.formats.read.source import LONGEST_TABLE
from knightmaze.kinds.maze.files.plan import LONGEST_SIDE

_MOST_SYMBOLS = 9
_OPENING = re.compile(
    r"^(?:.{0,80}?(?:=|ARRAY)(?=[^=]{0,30}[\[{]))?(?:[\w. ]{0,20}\(?[\[{])*[\s\[{(]*"
)
_CLOSING = re.compile(r"(?:[\]})][\s,;]*)+(?:DTYPE=.{1,20}|(?:#|//).{0,60})?$")
_ROW_BREAK = re.compile(r"[\]})] ?[,;]? ?[\[{(]")
_ENDS = frozenset("PGFABDT@$.")
_NUMBERS = re.compile(r"[\s,;x()0-9]+")
_FIRST_STAND_IN = 0xE000


@dataclass(frozen=True)
class Sketch:
    rows: Sequence[Line]
    """A character for each square, in upper case."""
    is_parted: bool = False
    """Whether its squares came as separate cells, so that its edges are known."""
    words: Mapping[str, str] = field(default_factory=dict)
    """The longer symbol, such as `-1`, for which a character stands."""
    margins: Sequence[Line] = ()
    """Sizes and labels next to it."""

    @cached_property
    def counts(self) -> Counter[str]:
        text = "".join(row.text for row in self.rows)
        return Counter({symbol: text.count(symbol) for symbol in sorted(set(text))})

    @cached_property
    def has_spaces(self) -> bool:
        """Whether spaces are its floor, and not just what lies outside its outline."""
        is_inside = any(" " in row.text.strip() for row in self.rows)
        has_no_other = sum(count > 1 for symbol, count in self.counts.items() if symbol != " ") < 2
        return is_inside or (" " in self.counts if self.is_parted else has_no_other)

    def word(self, symbol: str) -> str:
        return self.words.get(symbol, symbol)


def upper(text: str) -> str:
    """Unlike `str.upper`, it keeps the length."""
    return text.upper() if text.isascii() else re.sub("[a-z]+", lambda m: m[0].upper(), text)


def bare(lines: Sequence[Line]) -> Sketch | None:
    rows = [Line(line.number, upper(line.text)) for line in lines if line.text.strip()]
    texts = [row.text.strip() for row in rows]
    span = _span(texts)
    if not span or max(map(len, texts[span])) < 3:
        return None
    rows = rows[span]
    # A size, or a rule under a title.
    widths = Counter(len(row.text) for row in rows)
    while len(rows) > 3 and _is_apart(rows[0], rows[1:], widths):
        rows = rows[1:]
    while len(rows) > 3 and _is_apart(rows[-1], rows[:-1], widths):
        rows = rows[:-1]
    return Sketch(rows)


def _is_apart(row: Line, others: Sequence[Line], widths: Counter[int]) -> bool:
    is_size = re.fullmatch(r"\s*[0-9]{1,4}(?:[ ,X]+[0-9]{1,4})?", row.text)
    if not is_size or widths[len(row.text)] > len(others) / 2:
        return False
    return " " in row.text.strip() or 2 * len(row.text.strip()) < len(others[1].text.strip())


def parted(lines: Sequence[Line], pulse: Pulse) -> Sketch | None:
    if len(lines) > 3 * LONGEST_SIDE or any(len(line.text) > LONGEST_TABLE for line in lines):
        return None
    found: list[tuple[Line, list[str]]] = []
    for index, line in enumerate(lines):
        if not index % 64:
            pulse(index / len(lines))
        for part in _ROW_BREAK.split(upper(line.text), LONGEST_SIDE):
            if (cells := _cells(part)) != [" "] or line.text.isspace():
                found.append((line, cells))
    found, labels = _without_labels(found)
    span = _span([cells if len(cells) > 1 else [] for _, cells in found])
    if not span:
        return None
    rows, margins = _trimmed(found[span])
    beside = [*found[: span.start][-3:], *found[span.stop :][:3]]
    margins += [line for line, _ in beside if _NUMBERS.fullmatch(line.text[:200])]
    symbols = {cell for _, cells in rows for cell in cells}
    if len(rows) < 2 or len(symbols) > 4 * _MOST_SYMBOLS or max(len(c) for _, c in rows) < 3:
        return None
    longer = sorted(symbol for symbol in symbols if len(symbol) > 1)
    stand_ins = {word: chr(_FIRST_STAND_IN + index) for index, word in enumerate(longer)}
    return Sketch(
        [Line(line.number, "".join(map(stand_ins.get, cells, cells))) for line, cells in rows],
        is_parted=True,
        words={symbol: word for word, symbol in stand_ins.items()},
        margins=[*labels, *margins],
    )


def _cells(text: str) -> list[str]:
    if re.search(r"[\[\]{}()]", text):
        end = _CLOSING.sub("", text[-100:])
        text = _OPENING.sub("", text[:-100] + end, 1).rstrip(", ")
    separator = next((each for each in ",;\t|" if each in text), None)
    cells = text.strip(" |").split(separator) if separator else []
    spelt = {cell: _symbol(cell) for cell in set(cells)}
    if not cells or any(" " in symbol.strip() for symbol in spelt.values()):
        # Uneven spaces between lone symbols are floor, and not what parts them.
        if "'" in text:
            cells = re.findall(r"'.?'|[^\s,;]+", text)
        elif len({*re.findall(r"(?<=\S) +(?=\S)", text)}) > 1 and not re.search(r"\S\S", text):
            return [text]
        else:
            cells = re.findall(r"[^\s,;]+", text) or [""]
        spelt = {cell: _symbol(cell) for cell in set(cells)}
    return [spelt[cell] for cell in cells]


def _symbol(cell: str) -> str:
    symbol = cell.strip()
    if len(symbol) > 1 and symbol[0] == symbol[-1] and symbol[0] in "'\"":
        symbol = symbol[1:-1]
    number = table.number(symbol.lower()) if len(symbol) > 1 else None
    return (symbol or " ") if number is None else str(number)


Rows = list[tuple[Line, list[str]]]


def _without_labels(rows: Rows) -> tuple[Rows, list[Line]]:
    """Drop a row that counts the columns, and the numbers that count the rows below it."""
    for index, (line, cells) in enumerate(rows[:10]):
        numbers = [cell for cell in cells if cell != " "]
        if len(numbers) > 3 and table.counts_up(numbers):
            body = [row for row in rows[index + 1 :] if len(row[1]) == len(numbers) + 1]
            if table.counts_up([each[0] for _, each in body]):
                return [(each, marks[1:]) for each, marks in body], [line]
            return rows[index + 1 :], [line]
    return rows, []


def _span(rows: Sequence[Sequence[str]]) -> slice | None:
    """From the first to the last row that is mostly made of the grid's commonest symbols."""
    plain = [row for row in rows[: 2 * LONGEST_SIDE] if 0 < len({*row}) <= _MOST_SYMBOLS]
    counts: Counter[str] = Counter()
    for row in plain[:: max(1, len(plain) // 50)]:
        if not (isinstance(row, str) and has_word(row) and len({*row}) > len(row) / 2):
            counts.update(row)
    common = {symbol for symbol, count in counts.most_common(3) if count > 1 or symbol == " "}
    if len(common) < 2 or 3 * sum(n for _, n in counts.most_common(2)) < 1.6 * counts.total():
        return None

    def fits(row: Sequence[str]) -> bool:
        odd = sum(row.count(symbol) for symbol in {*row} - common - {"S", "E"})
        return bool(row) and (
            odd < len(row) / 3 or (odd == 1 and (len(row) > 2 or not _ENDS.isdisjoint(row)))
        )

    fitting = [index for index, row in enumerate(rows) if fits(row)]
    if len(fitting) < 2:
        return None
    first, last = fitting[0], fitting[-1]
    # A flaw in the first or last row must be reported, and not cost the maze a row.
    if first and _adjoins(rows[first - 1], rows[first], common):
        first -= 1
    if last + 1 < len(rows) and _adjoins(rows[last + 1], rows[last], common):
        last += 1
    return slice(first, last + 1) if 2 * len(fitting) > last - first else None


def _adjoins(row: Sequence[str], other: Sequence[str], common: set[str]) -> bool:
    is_worded = any(map(has_word, [row] if isinstance(row, str) else row))
    return len(row) == len(other) and not common.isdisjoint(row) and not is_worded


def _trimmed(rows: Rows) -> tuple[Rows, list[Line]]:
    """Without a size or a pair of numbers above and below, or a spreadsheet's empty margins."""
    width = Counter(len(cells) for _, cells in rows).most_common(1)[0][0]

    def is_margin(cells: list[str]) -> bool:
        return (
            len(cells) < min(width - 1, 5)
            or any(len(cell) > 5 for cell in cells)
            or (len(cells) == 2 < width)
            or any(
                has_word(cell) and cells.count(cell) == 1 and cell not in ("TRUE", "FALSE")
                for cell in cells
            )
        )

    kept = [index for index, (_, cells) in enumerate(rows) if not is_margin(cells)]
    if not kept:
        return [], []
    margins = [
        line for line, _ in (*rows[: kept[0]], *rows[kept[-1] + 1 :]) if not has_word(line.text)
    ]
    rows = rows[kept[0] : kept[-1] + 1]
    if any(len(cells) != width for _, cells in rows):
        return rows, margins
    down = [index for index, (_, cells) in enumerate(rows) if {*cells} != {" "}]
    across = [index for index in range(width) if any(cells[index] != " " for _, cells in rows)]
    if not down:
        return [], []
    inner = [
        (line, cells[across[0] : across[-1] + 1]) for line, cells in rows[down[0] : down[-1] + 1]
    ]
    # Where empty cells are floor and no wall runs round it, an empty edge is part of the maze.
    edge = [*inner[0][1], *inner[-1][1], *(cells[at] for _, cells in inner for at in (0, -1))]
    if edge.count(" ") > 2:
        return rows, margins
    return inner, [*margins, *(line for line, _ in (*rows[: down[0]], *rows[down[-1] + 1 :]))]
