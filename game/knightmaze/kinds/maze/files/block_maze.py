"""Mazes drawn as text with one symbol for the wall and another for the floor."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from knightmaze.core.work import Pulse
from knightmaze.formats.lines import Line, dedent, has_word
from knightmaze.formats.read.reader import Claim, Fit, Reader
from knightmaze.formats.read.reading import NO_HINTS, Hints, Reading
from knightmaze.formats.read.source import Source
from knightmaze.kinds.maze.files import edges, hashes, legend, sketch
from knightmaze.kinds.maze.files import plan as plans
from knightmaze.kinds.maze.files.evidence import is_walled
from knightmaze.kinds.maze.files.rectangle import rectangle
from knightmaze.kinds.maze.files.sketch import Sketch
from knightmaze.kinds.maze.rules import Maze
from knightmaze.language import marked, tr

_UNDERSCORES = marked("A maze of _ and | cannot be read: draw it with # or with +--+.")
_FRAMED = marked("This maze has a frame of lines: take it off, or draw it with the wall's symbol.")
_MOST_SYMBOLS = 24
_SQUARE = re.compile("[A-Z][1-9][0-9]?")
_BOARD_MARKS = {*"#X.-_* SF0?", "-1", "NONE", "..", "--", "__", "##", "XX"}
"""What an unplayed board is drawn with."""


def _claim(source: Source) -> Claim | None:
    hashed = _sketch(hashes.find(source.lines))

    def claim(found: Sketch, sureness: int, fit: Fit = Fit.DRAWN) -> Claim | None:
        rows = sorted([*found.rows, *found.margins])
        return Claim(fit, lambda: _read(found, source), rows, sureness) if rows else None

    if 2 * len(hashed.rows) > len(source.lines) and any("##" in r.text for r in hashed.rows[:9]):
        # No board has so many holes, so the other readers can be spared a large drawing.
        is_certain = sum("####" in row.text for row in hashed.rows[:20]) > 2
        return claim(hashed, 1, Fit.SIGNED if is_certain else Fit.DRAWN)
    cells = {cell for table in source.tables for row in table[1:] for cell in row.cells[1:]}
    if len(cells) > _MOST_SYMBOLS and len(hashed.rows) < 3:
        return None
    if source.is_printed:
        return claim(hashed, -1)
    parted = sketch.parted(source.lines, source.pulse)
    bare = sketch.bare(source.lines)
    if bare and all(_SQUARE.fullmatch(row.text.strip()) for row in bare.rows):
        return claim(hashed, -1)
    longest = max(len(hashed.rows), len(bare.rows) if bare and parted and parted.words else 0)
    if (
        parted
        and len([*parted.rows, *parted.margins]) >= longest
        and not _has_spaces_for_floor(parted)
    ):
        sureness = _against_a_board(parted, source.hints)
        return None if sureness is None else claim(parted, sureness)
    if not bare or len(bare.rows) <= len(hashed.rows) + bool(hashed.rows):
        return claim(hashed, -1)
    symbols = legend.common(bare)[:4]
    if (
        "|" in symbols
        and "S" in bare.counts
        and all(r.text.count("|") in (0, 2) for r in bare.rows)
    ):
        return Claim(Fit.NEARLY, lambda: _refuse(bare.rows[0], _FRAMED), bare.rows, 1)
    if "|" in symbols and "_" in symbols:
        return Claim(Fit.NEARLY, lambda: _refuse(bare.rows[0], _UNDERSCORES), bare.rows, 1)
    if any(each in "|│║┃" for each in symbols) or len(symbols) < 2:
        return claim(hashed, -1)
    flush = Sketch(dedent(bare.rows))
    if any(is_walled(flush, each) for each in symbols if not (each.isdigit() and bare.has_spaces)):
        return claim(bare, 1)
    if len(bare.rows) <= 2 * max(map(len, source.tables), default=0):
        return claim(hashed, -1)
    is_marked = any(bare.counts[mark] == 1 for mark in "SAP@2") or source.hints != NO_HINTS
    return claim(bare, -1, Fit.DRAWN if is_marked else Fit.NEARLY)


def _sketch(rows: Sequence[Line]) -> Sketch:
    return Sketch([Line(row.number, sketch.upper(row.text)) for row in rows])


def _has_spaces_for_floor(parted: Sketch) -> bool:
    """Whether what seemed to part the cells is the floor itself."""
    is_uneven = len({len(row.text) for row in parted.rows}) > 1
    if any(
        len(word) > 1 and len({*word}) < 3 and not re.search("[0-9]", word)
        for word in parted.words.values()
    ):
        return is_uneven or len(parted.words) > 2
    return (is_uneven and len(legend.common(parted)) < 2) or any(
        " " in word for word in parted.words.values()
    )


def _against_a_board(found: Sketch, hints: Hints) -> int | None:
    """How sure it is that these cells are a maze and not a board of the knight's. 0 is a tie."""
    words = {found.word(symbol): count for symbol, count in found.counts.items()}
    numbers = [word for word, count in words.items() if count == 1 and word.isdigit()]
    walls = [each for each in legend.common(found)[:2] if each not in legend.FLOORS]
    # A tour that has only just begun lies within unvisited squares, but has nothing like a floor.
    has_floor = {"0": words.get("1", 0) > 1, "-1": sum(n > 1 for n in words.values()) > 1}
    is_enclosed = any(is_walled(found, w) for w in walls if has_floor.get(found.word(w), True))
    if (
        len(numbers) > 4
        or {"2", "3"} <= {*legend.common(found)}
        or len(legend.common(found)) > 5
        or any(len(number) > 1 for number in numbers)
    ):
        return None
    if numbers and not (is_enclosed or "S" in words or words.get("1", 0) > 1 or hints.kind):
        return None
    if is_enclosed or hints.start or hints.exit or words.get("1", 0) > 1:
        return 3
    if hints.wall or not _BOARD_MARKS.issuperset(words):
        return 1
    return 0 if "S" in words and "F" in words and walls else -1


def _refuse(top: Line, cause: str) -> Reading:
    raise top.fault(tr(cause))


def _read(found: Sketch, source: Source) -> Reading:
    found = _as_quoted(found.rows, source) or found
    rows, passed = _last_drawing(found.rows)
    found = rectangle(replace(found, rows=rows))
    if 3 * len(found.rows[0].text) < 2 * max(len(row.text.strip()) for row in rows):
        passed.append(tr("Each square is taken to be two characters wide."))
    meanings = legend.of(found, source.hints, source.pulse)
    plan = meanings.plan(found)
    if found.is_parted or not found.has_spaces:
        reading = plans.read(plan, source.hints, source.pulse)
    else:
        reading = edges.read(plan, source)
    if any(re.search("[0-9]", line.text) for line in found.margins):
        passed.append(tr("The numbers round the drawing were passed over."))
    return reading.assuming(*meanings.assumed, *passed)


def _as_quoted(rows: Sequence[Line], source: Source) -> Sketch | None:
    """Quotes show where a row begins and ends, and a row of nothing but floor."""
    typed = source.typed_lines

    def is_quoted(line: Line) -> bool:
        return any(
            f"{mark}{line.text}{mark}" in sketch.upper(typed[line.number - 1]) for mark in "\"'"
        )

    if (
        len(rows[0].text) < 3
        or not is_quoted(rows[0])
        or not rows[0].text[1::2].strip() + rows[-1].text[1::2].strip()
    ):
        return None
    lines = _sketch(source.lines).rows
    runs = ([*run] for quoted, run in groupby(lines, is_quoted) if quoted)
    return next((Sketch(run, is_parted=True) for run in runs if {*rows} <= {*run}), None)


def read_own(rows: Sequence[Line], pulse: Pulse) -> Maze:
    """The drawing of a level file, which leaves nothing open."""
    found = rectangle(_sketch(_last_drawing(rows)[0]))
    plan = legend.of(found, NO_HINTS, pulse).plan(found)
    maze = plans.built(plan, pulse).level.puzzle
    assert isinstance(maze, Maze)
    return maze


def _last_drawing(rows: Sequence[Line]) -> tuple[Sequence[Line], list[str]]:
    """A program may print its maze and then the same one solved. Any other second is refused."""
    spacing = min((below.number - above.number for above, below in pairwise(rows)), default=1)
    drawings: list[list[Line]] = [[]]
    for row in rows:
        above = drawings[-1][-1] if len(drawings[-1]) > 2 else None
        if (
            above
            and len(row.text) != len(above.text)
            and has_word(row.text)
            and len({*row.text}) > len(row.text.strip()) / 2
        ):
            drawings.append([])
        elif (
            above
            and row.number - above.number > spacing
            and _is_outer(above)
            and _is_outer(row)
            and len(row.text) == len(above.text) == len(rows[0].text)
        ):
            drawings.append([row])
        else:
            drawings[-1].append(row)
    if len(drawings) == 1 or len(drawings[-1]) < 2:
        return rows, []
    first, last = ("\n".join(row.text for row in each) for each in (drawings[0], drawings[-1]))
    changes = {now for was, now in zip(first, last, strict=False) if was != now}
    if (
        len(drawings[0]) != len(drawings[-1])
        or not changes
        or not changes.isdisjoint(
            first.replace(".", "").replace("*", "") if " " in first else first
        )
    ):
        second = next(each for each in drawings[1:] if each)
        raise second[0].fault(tr("A second maze begins here: keep one maze to a file."))
    return drawings[-1], [tr("The maze is drawn more than once, and the last drawing was read.")]


def _is_outer(row: Line) -> bool:
    text = row.text.strip()
    return (
        len(text) > 2
        and text[0] != "."
        and text[0] == text[-1]
        and text.count(text[0]) >= len(text) - 1
    )


READER = Reader(marked("Maze of blocks"), _claim, ("wall", "start", "exit"))
