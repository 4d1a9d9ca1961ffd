"""The exact solver: it finishes a tour whenever that can be done, and otherwise says why not.

docs/solver.md explains the method.
"""

from collections.abc import Sequence

from knightmaze.core.puzzle import Answer
from knightmaze.core.work import OutOfTime, Pulse, unwatched
from knightmaze.kinds.tour.model.exact.explanation import explain, plain_reason
from knightmaze.kinds.tour.model.exact.graph import Graph, checked_path
from knightmaze.kinds.tour.model.exact.search import find_finish
from knightmaze.kinds.tour.model.rules import Board

__all__ = ["solve", "tour_from"]


def solve(board: Board, path: Sequence[int] = (), pulse: Pulse = unwatched) -> Answer:
    """Finish the tour that begins with `path`. With no path and no fixed start, pick a start."""
    path = checked_path(board, path)
    try:
        graph = Graph(board, path, pulse)
        reason = plain_reason(graph)
        finish = None if reason else find_finish(graph, pulse)
        if finish is None:
            return Answer("lost", reason=board.with_twins(reason or explain(graph, pulse)))
    except OutOfTime:
        return Answer("unknown")
    return Answer("winnable", (*path, *finish))


def tour_from(board: Board, path: Sequence[int], pulse: Pulse = unwatched) -> tuple[int, ...]:
    """A whole tour that begins with a legal `path`, or nothing. No time is spent on a reason."""
    graph = Graph(board, path or board.opening, pulse)
    finish = None if plain_reason(graph) else find_finish(graph, pulse)
    return () if finish is None else (*graph.path, *finish)
