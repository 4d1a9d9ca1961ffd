"""Finding and reading mazes whose walls are lines."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby, pairwise

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.work import Pulse, paced
from knightmaze.formats.lines import TextLine, dedent, has_word
from knightmaze.formats.read.reading import Claim, Fit, Reader, Reading
from knightmaze.formats.read.source import Hints, Source
from knightmaze.formats.read.table import Table
from knightmaze.kinds.maze.files import drawing, line_layouts
from knightmaze.kinds.maze.files import plan as plans
from knightmaze.kinds.maze.files.line_layouts import is_wall_row, spelt
from knightmaze.kinds.maze.files.marks import MARKS
from knightmaze.kinds.maze.model.square import Maze
from knightmaze.language import marked, tr

_PART = re.compile(r"[|_]|[+o.*] ?-|^\s*[+o.][+o. ]*$|^[\sse*.]*$")
_TOP_OF_BARS = re.compile(r"[ .]*+_[ .]*+_[ ._]*+")
_MOST = 8 * plans.LONGEST_SIDE**2
"""Characters, once short rows have been filled out."""
LARGE = 410
"""No ruled table has so many lines, so other readers can be spared such a drawing."""


def find(lines: Sequence[TextLine], pulse: Pulse) -> list[Table]:
    """A drawing with a flaw in it is a table that has only its fault."""
    tables = []
    for is_drawn, run in groupby(paced(lines, pulse), _is_part):
        rows = [line for line in run if is_drawn and line.text.strip()]
        gap = rows[1].number - rows[0].number if rows[1:] else 1
        tops = [at for at in range(2, len(rows)) if _is_top(rows[at - 1], rows[at], gap)]
        for first, last in pairwise([0, *tops, len(rows)]):
            drawn = rows[first:last]
            try:
                if redraw := _layout(drawn):
                    if (length := max(len(row.text) for row in drawn)) * len(drawn) > _MOST:
                        Maze.check_size(Grid(length // 4, len(drawn) // 2))
                    tables.append(redraw(dedent(drawn), pulse))
            except KnightmazeError as error:
                tables.append(Table(["#"] * len(drawn), drawn, "lines", fault=error))
    return tables


def _is_part(line: TextLine) -> bool:
    text = spelt(line.text[:400])
    return "+-" in text[:9] or (bool(_PART.search(text)) and not has_word(text))


def _is_top(above: TextLine, row: TextLine, gap: int) -> bool:
    """Whether a second maze begins here."""
    if re.fullmatch(r"\s*└[^│├┤]*┘", above.text) and row.text.lstrip().startswith("┌"):
        return True
    is_apart = row.number - above.number > gap and is_wall_row(above.text) and is_wall_row(row.text)
    return is_apart or bool(_TOP_OF_BARS.fullmatch(row.text))


def _layout(rows: Sequence[TextLine]) -> Callable[[Sequence[TextLine], Pulse], Table] | None:
    texts = [spelt(row.text[:400]) for row in rows[:400]]
    if len(rows) < 2 or (whole := "".join(texts)).count("#") > 2:
        return None
    if _TOP_OF_BARS.fullmatch(texts[0]) and "|" in whole:
        return None if re.search("[0-9]", whole) else line_layouts.of_bars
    if not any(is_wall_row(row.text) for row in rows[:400] if "-" in spelt(row.text[:400])):
        return None
    if not rows[1].text.isascii() and 4 * sum("+" in text for text in texts[1::2]) > len(texts):
        return line_layouts.of_boxes
    # A ruled table has no gap between its rows, and a frame has no posts within.
    posts, cells = " ".join(text.strip() for text in texts[2:-1:2]), "".join(texts[1::2])
    is_ruled = not re.search(r"[+o.*|]  +[+o.*|]", posts) and len(re.findall("[0-9*.]", cells)) > 4
    is_framed = not re.search("[-+]", "".join(texts[1:-1])) and re.search(r"[^\s|]", posts)
    return None if is_framed or (is_ruled and "+ +" not in whole) else line_layouts.of_posts


def plan_of(table: Table) -> plans.Plan:
    """Digits are keys, unless there are more of them, as of distances."""
    if table.fault:
        raise table.fault
    digits = [mark for mark in table.numbers for _ in range(min(table.counts[mark], 5))]
    ours = {*"# ", *MARKS} - ({*digits} if digits[4:] or {*digits} - {*MARKS} else set())
    meanings = {mark: mark.upper() if mark.upper() in ours else "*" for mark in table.counts}
    plan = plans.Plan(plans.redrawn(table, meanings), table.lines, in_cells=True)
    for at in range(2, plan.grid.width - 4, 2) if plan.grid.height > 3 else ():
        if all(row[at : at + 3] == b"# #" for row in plan.rows):
            raise table.lines[0].fault(tr("Two mazes stand side by side: keep one maze to a file."))
    return plan


def read_table(table: Table, pulse: Pulse, hints: Hints) -> Reading:
    reading = plans.read(plan := plan_of(table), hints, pulse)
    are_keys = not table.numbers or any(b"1" in row for row in plan.rows)
    return (
        reading if are_keys else reading.assuming(tr("The numbers in the cells were passed over."))
    )


def _claim(source: Source) -> Claim | None:
    def read() -> Reading:
        table, assumed = drawing.last_of(tables, source)
        read = partial(read_table, table, source.pulse)
        return drawing.with_stated_ends(table, source, read).assuming(*assumed)

    if not (tables := find(source.lines, source.pulse)):
        return None
    lines = sorted({line for table in tables for line in table.lines})
    return Claim(Fit.SIGNED if len(lines) > LARGE else Fit.DRAWN, read, lines, 5)


READER = Reader(marked("Maze of lines"), _claim, ("start", "exit"))
