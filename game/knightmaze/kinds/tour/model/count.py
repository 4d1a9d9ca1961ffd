"""Count the finishes that follow each move."""

from collections.abc import Sequence

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.work import Pulse, portion, unwatched
from knightmaze.kinds.tour.model.exact.frontier import Frontier
from knightmaze.kinds.tour.model.exact.graph import Ends, Graph, checked_path
from knightmaze.kinds.tour.model.exact.ordering import orders
from knightmaze.kinds.tour.model.exact.propagation import Choices
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.language import tr

MOST_SQUARES_COUNTED, MOST_BYTES = 36, 220_000_000
_MOST_COST = 3**14
"""A sweep that costs more would not fit in memory, so it is not begun."""
_BYTES_A_STATE, _BYTES_A_FIRST = 420, 25
_BITS = 64
"""One number holds the counts of all the first squares, this many bits apart."""


def count_paths(graph: Graph, ends: Ends, pulse: Pulse) -> dict[int, int]:
    """How many paths through every square lead from each first square to any last one."""
    if not all(ends):
        return {}
    choices = Choices(graph, ends, pulse)
    cost, edges = min(orders(choices, graph.board.grid.width))
    room = MOST_BYTES if cost <= _MOST_COST else 0
    most_states = room // (_BYTES_A_STATE + _BYTES_A_FIRST * len(ends.firsts))
    shifts = {(cell, choices.head): _BITS * index for index, cell in enumerate(ends.firsts)}
    frontier, states, total = Frontier(choices, edges), {0: 1}, 0
    for done, edge in enumerate(edges):
        pulse(done / len(edges))
        if len(states) > most_states:
            raise KnightmazeError(
                tr("Too many jumps join the squares left: make a few more moves, and then count.")
            )
        shift = shifts.get(edge, 0)
        without, with_it, complete = frontier.decide(edge, states)
        jumps = graph.board.fold.jumps_between(*edge) if max(edge) < choices.head else 1
        total += sum(complete) * jumps << shift
        states = {}
        if shift or jumps > 1:
            with_it = [(state, ways * jumps << shift) for state, ways in with_it]
        for state, ways in without + with_it:
            states[state] = states[state] + ways if state in states else ways
    return {cell: total >> shift & (1 << _BITS) - 1 for (cell, _), shift in shifts.items()}


def ways_to_play_one(board: Board, path: Sequence[int]) -> int:
    """How many finishes are one and the same tour, played backwards or from another start."""
    squares, is_free = board.square_count, board.finish is None
    if board.knights > 1:
        return 1  # Mirror tours close in more ways than one, so each log counts as a tour.
    if not board.closed:
        return 2 if is_free and not path and squares > 1 else 1
    directions = 2 if squares > 2 else 1
    if not path:
        return directions * (squares if is_free else 1)
    return directions if is_free and len(path) == 1 else 1


def count_finishes(board: Board, path: Sequence[int], pulse: Pulse = unwatched) -> dict[int, int]:
    """For each legal move (or start, before the first move), how many ways win after it."""
    path = checked_path(board, path)
    left = board.squares_each - len(path)
    if left > MOST_SQUARES_COUNTED:
        raise KnightmazeError(
            tr(
                "Finishes can be counted with at most {most_squares_counted} squares left, and "
                "there are {left}.",
                most_squares_counted=MOST_SQUARES_COUNTED * board.knights,
                left=left * board.knights,
            )
        )
    graph = Graph(board, path, pulse)
    fold = board.fold
    if graph.is_ring and board.finish is None and board.knights > 1:
        # The jump that closes it is no move, so the count depends on where the ring is cut.
        rings = {
            start: sum(count_finishes(board, [start], portion(pulse, index, left)).values())
            for index, start in enumerate(graph.squares)
        }
        return {start: rings[fold.node[start]] for start in fold.unfold(rings)}
    options = graph.ends(graph.firsts)
    if graph.is_ring:
        last = graph.lasts[0]
        options = [Ends([*graph.links[last]], [last])]
    counts = dict.fromkeys(graph.firsts, 0)
    for index, ends in enumerate(options):
        counts.update(count_paths(graph, ends, portion(pulse, index, len(options))))
    if graph.is_ring and board.finish is None:
        counts = dict.fromkeys(counts, sum(counts.values()))  # A ring can begin anywhere.
    moves = board.jumps[path[-1]] if path else fold.unfold(counts)
    return {move: counts[fold.node[move]] for move in moves if fold.node[move] in counts}
