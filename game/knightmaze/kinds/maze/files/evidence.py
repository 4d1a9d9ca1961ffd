"""What shows that a symbol is the wall: it runs round the edge, and it leaves the ends joined."""

from knightmaze.core.work import Pulse
from knightmaze.kinds.maze.files.marks import EXIT_MARKS
from knightmaze.kinds.maze.files.plan import Plan
from knightmaze.kinds.maze.files.sketch import Sketch


def is_walled(sketch: Sketch, symbol: str) -> bool:
    """But for a way in and a way out."""
    if len(sketch.rows) < 3:
        return False
    top, *sides, bottom = (row.text or " " for row in sketch.rows)
    edge = top + bottom + "".join(row[0] + row[-1] for row in sides)
    corners = {top[0], top[-1], bottom[0], bottom[-1]}
    return corners == {symbol} and len(edge) - edge.count(symbol) <= 2


def joins(plan: Plan, pulse: Pulse) -> bool | None:
    """Whether the floor leads from the start to an exit. None if the plan does not show them."""
    width = plan.grid.width + 1
    squares = bytearray(b"#".join([b"#" * width, *plan.rows, b"#" * width]))
    ends = [at for mark in f"S{EXIT_MARKS}AB" if (at := squares.find(ord(mark))) >= 0]
    if len(ends) < 2 and len(gaps := plan.gaps()) <= 2:
        ends = [*dict.fromkeys([*ends, *((row + 1) * width + column + 1 for column, row in gaps)])]
    if len(ends) < 2:
        return None
    wall, front = ord("#"), [ends[0]]
    squares[ends[0]] = wall
    for count, here in enumerate(front):
        if not count % 4096:
            pulse(None)
        for to in (here - 1, here + 1, here - width, here + width):
            if squares[to] != wall:
                squares[to] = wall
                front.append(to)
    return any(squares[end] == wall for end in ends[1:])
