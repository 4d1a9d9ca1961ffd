"""From one tour of an empty board, the other starts that are sure to have one too."""

from collections.abc import Sequence

from knightmaze.core.work import Pulse
from knightmaze.kinds.tour.model.exact.graph import Graph
from knightmaze.kinds.tour.model.rules import Board


def starts_like(graph: Graph, tour: Sequence[int], known: set[int], pulse: Pulse) -> None:
    """Add to `known` the starts that follow from `tour` by symmetry, reversal and rotation."""
    board = graph.board
    if board.finish is None and tour[0] in graph.links[tour[-1]]:
        known.update(tour)
        return
    mirrors = _symmetries(board, pulse)
    known.update(mirror[tour[0]] for mirror in mirrors)
    if board.closed:
        return
    for way in (tour, tour[::-1]) if board.finish is None else (tour,):
        known.update(mirror[way[0]] for mirror in mirrors)
        _rotate(graph, way, mirrors, known, pulse)


def _symmetries(board: Board, pulse: Pulse) -> list[list[int]]:
    """Each turn or reflection that leaves the board as it is, as a table from node to node."""
    width, count, node = board.grid.width, board.grid.count, board.fold.node
    rows = [range(first, first + width) for first in range(0, count, width)]
    layouts = [rows]
    if width == board.grid.height:
        layouts.append([range(first, count, width) for first in range(width)])
    mirrors = []
    for layout in layouts:
        for down, across in (1, 1), (1, -1), (-1, 1), (-1, -1):
            pulse(None)
            mirror = [cell for line in layout[::down] for cell in line[::across]]
            keeps_finish = board.finish is None or mirror[board.finish] == board.finish
            if keeps_finish and all(mirror[hole] in board.holes for hole in board.holes):
                mirrors.append(mirror if board.knights == 1 else [node[at] for at in mirror])
    return mirrors


def _rotate(
    graph: Graph, tour: Sequence[int], mirrors: list[list[int]], known: set[int], pulse: Pulse
) -> None:
    """If the start is a jump from a later square, the part before that square can be reversed.

    Each tour reached is kept as the list of its reversals, which is far shorter than the tour.
    """
    place = {cell: index for index, cell in enumerate(tour)}
    queue: list[tuple[int, tuple[int, ...]]] = [(tour[0], ())]
    while queue:
        layer, queue = queue, []
        for start, reversals in layer:
            pulse(None)
            for pivot in graph.links[start]:
                index = place[pivot]
                for last in reversals:
                    if index <= last:
                        index = last - index
                turn = index = index - 1
                for last in reversed(reversals):
                    if index <= last:
                        index = last - index
                if (cell := tour[index]) not in known:
                    known.update(mirror[cell] for mirror in mirrors)
                    queue.append((cell, (*reversals, turn)))
