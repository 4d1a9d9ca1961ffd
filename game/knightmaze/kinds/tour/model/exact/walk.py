"""The quick first try: Warnsdorff's rule, with a rotation whenever it is stuck.

If the last square of a path is a jump from an earlier one, the part after that one can be walked
backwards. The path keeps its squares and gets a new last square, from which it may go on.
"""

from functools import lru_cache

from knightmaze.core.grid import Grid
from knightmaze.core.work import BATCH, Pulse
from knightmaze.kinds.tour.model.exact.graph import Ends, Graph

_LINK = 1 << 20
"""What one unvisited neighbour adds to a square's score: more than any tie-break."""
_VISITED = 1 << 29
_ROTATIONS = 24


@lru_cache(maxsize=16)
def _tie_breaks(grid: Grid) -> list[int]:
    """Lowest at the rim, so that the well-linked centre is kept for the end."""
    across = [(2 * column + 1 - grid.width) ** 2 for column in range(grid.width)]
    down = [_LINK // 2 - (2 * row + 1 - grid.height) ** 2 for row in range(grid.height)]
    return [y - x for y in down for x in across]


def walk(graph: Graph, ends: Ends, pulse: Pulse) -> list[int]:
    """A path from one of the first squares: with luck a finish, else a head start for matching."""
    links, count = graph.links, len(graph.squares)
    score = _tie_breaks(graph.board.grid).copy()
    for cell in graph.squares:
        score[cell] += len(links[cell]) * _LINK
    lasts = set(ends.lasts)
    # Keep one last square back: the only one, a dead end, or else the best linked.
    if len(lasts) <= 8:
        score[max(ends.lasts, key=score.__getitem__)] += 9 * _LINK
    for cell in ends.lasts:
        if len(links[cell]) == 1 and cell not in ends.firsts:
            score[cell] += 9 * _LINK
            break

    path: list[int] = []
    tried: set[int] = set()
    here = min(ends.firsts, key=score.__getitem__)
    for length in range(1, count + 1):
        path.append(here)
        score[here] = 2 * _VISITED
        if not length % BATCH:
            pulse(None)
        lowest = _VISITED
        for cell in links[here]:
            score[cell] = value = score[cell] - _LINK
            if value < lowest:
                lowest, here = value, cell
        while lowest == _VISITED:
            if length == count and path[-1] in lasts:
                return path
            tried.add(path[-1])
            if len(tried) > _ROTATIONS:
                return path
            if count > BATCH:
                pulse(None)
            best, turn = 4 * _VISITED, 0
            for pivot in links[path[-1]]:
                index = path.index(pivot) + 1
                end = path[index]
                if end not in tried:
                    if length == count:
                        value = end not in lasts
                    else:
                        value = min(map(score.__getitem__, links[end]))
                    if value < best:
                        best, turn = value, index
            if not turn:
                return path
            path[turn:] = path[: turn - 1 : -1]
            for cell in links[path[-1]]:
                if score[cell] < lowest:
                    lowest, here = score[cell], cell
    return path
