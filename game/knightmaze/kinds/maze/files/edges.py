"""Where floor is a space and no wall runs round the maze, a row or column of floor is invisible."""

from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.formats.lines import Line
from knightmaze.formats.read.reading import OpenReadingError, Reading
from knightmaze.formats.read.source import Source
from knightmaze.kinds import table as kinds
from knightmaze.kinds.maze.files import plan as plans
from knightmaze.kinds.maze.files.plan import Plan
from knightmaze.language import tr


class Edges(NamedTuple):
    top: int = 0
    bottom: int = 0
    left: int = 0
    right: int = 0


def read(plan: Plan, source: Source) -> Reading:
    hints, pulse = source.hints, source.pulse
    is_open = _open_edges(plan)
    if not any(is_open) or plan.is_lattice:
        return plans.read(plan, hints, pulse)
    drawn = plan
    if is_open.left or is_open.right:
        plan = _with_blank_rows(plan)
    certain, doubtful = _blank_round(plan, is_open, source.typed_lines)
    plan = _widened(plan, certain)
    if hints.size and (more := _up_to(hints.size, plan.grid, doubtful)):
        plan = _widened(plan, more)
    reading = plans.read(plan, hints, pulse)
    if plan.grid != drawn.grid:
        sentence = tr(
            "Blank rows or columns are taken as floor, which makes it {size}.", size=plan.grid
        )
        reading = reading.assuming(sentence)
    if any(doubtful) and not hints.size:
        wider = _widened(plan, doubtful)
        if not (hints.start or hints.exit) and _steps(wider, source) not in (
            None,
            _steps(plan, source),
        ):
            raise OpenReadingError(
                f"Line {plan.lines[0].number}: the blank space round this maze may be floor, "
                f"which changes its shortest way: give --size {wider.grid} if it is, "
                f"or --size {plan.grid} if not.",
                tr("The blank space round this maze may be floor. How big is the maze?"),
                {str(each.grid): hints._replace(size=each.grid) for each in (plan, wider)},
            )
        reading = reading.assuming(tr("The blank space round it is taken as no part of the maze."))
    return reading


def _open_edges(plan: Plan) -> Edges:
    rows = plan.rows
    edges = rows[0], rows[-1], bytes(row[0] for row in rows), bytes(row[-1] for row in rows)
    return Edges(*(len(edge) - edge.count(b"#") > 1 for edge in edges))


def _spacing(plan: Plan) -> int:
    """2 for a file that is double spaced."""
    gaps = [below.number - above.number for above, below in pairwise(plan.lines)]
    return max(1, min(gaps)) if len(gaps) > 1 else 1


def _with_blank_rows(plan: Plan) -> Plan:
    spacing, rows, lines = _spacing(plan), [plan.rows[0]], [plan.lines[0]]
    for row, line in zip(plan.rows[1:], plan.lines[1:], strict=True):
        for number in range(lines[-1].number + spacing, line.number - spacing + 1, spacing)[:9]:
            rows.append(b" " * len(row))
            lines.append(Line(number, ""))
        rows.append(row)
        lines.append(line)
    return Plan(rows, lines)


def _blank_round(plan: Plan, is_open: Edges, typed: Sequence[str]) -> tuple[Edges, Edges]:
    """Rows of spaces as long as all the others are certainly floor. Other blank space may be."""
    spacing, first, last = _spacing(plan), plan.lines[0].number - 1, plan.lines[-1].number - 1
    texts = [typed[line.number - 1] for line in plan.lines if line.text]
    lengths = {*map(len, texts)}
    certain, doubtful = [], []
    for beyond in (typed[first::-spacing][1:], typed[last::spacing][1:]):
        count = len([*takewhile(lambda text: text.isspace() and {len(text)} == lengths, beyond)])
        certain.append(count)
        doubtful.append(not count and bool(beyond) and not beyond[0].strip())
    doubtful += [all(text[0] == " " for text in texts), all(text[-1] == " " for text in texts)]
    return (
        Edges(*(count * each for count, each in zip(certain, is_open, strict=False))),
        Edges(*(int(doubt and each) for doubt, each in zip(doubtful, is_open, strict=True))),
    )


def _up_to(size: Grid, grid: Grid, doubtful: Edges) -> Edges | None:
    across, down = size.width - grid.width, size.height - grid.height
    if min(across, down) < 0 or max(size.width, size.height) > plans.LONGEST_SIDE:
        return None
    top, left = min(down, doubtful.top), min(across, doubtful.left)
    return Edges(top, down - top, left, across - left)


def _widened(plan: Plan, by: Edges) -> Plan:
    rows = [b" " * by.left + row + b" " * by.right for row in plan.rows]
    blank = [b" " * len(rows[0])]
    lines = [*[plan.lines[0]] * by.top, *plan.lines, *[plan.lines[-1]] * by.bottom]
    return Plan(blank * by.top + rows + blank * by.bottom, lines)


def _steps(plan: Plan, source: Source) -> int | None:
    try:
        maze = plans.built(plan, source.pulse).level.puzzle
    except KnightmazeError:
        return None
    return len(kinds.solve(maze, (), source.pulse).path)
