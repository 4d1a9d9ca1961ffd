"""Two other ways to decide a tour position. They share no code with the exact solver."""

import time
from collections.abc import Sequence
from dataclasses import replace

from knightmaze.core.puzzle import Verdict
from knightmaze.kinds.tour.model.rules import Board, Tour


def _least_twins(board: Board) -> Sequence[int]:
    """For each cell, the least of those that a mirror tour's knights visit together."""
    cells, side = range(board.grid.count), board.grid.width
    if board.knights == 1:
        return cells
    halves = [min(cell, cells[-1] - cell) for cell in cells]
    if board.knights == 2:
        return halves
    return [min(halves[at], halves[(side - 1 - at % side) * side + at // side]) for at in cells]


def cp_sat(board: Board, path: Sequence[int], seconds: float) -> Verdict:
    """The colour count, then one `AddCircuit` over the unvisited squares, with one worker."""
    from ortools.sat.python import cp_model

    least, dark = _least_twins(board), board.grid.is_dark
    jumps = board.jumps
    if board.knights > 1:
        jumps = tuple(tuple({least[to] for to in each}) for each in jumps)
    visited = {least[cell] for cell in path}
    free = sorted(set(least) - visited - board.holes)
    if not free:
        return "winnable" if board.replay(path).won else "lost"
    if board.closed and not path:
        return cp_sat(replace(board, finish=None), free[:1], seconds)
    surplus = 2 * sum(map(dark, free)) - len(free)
    firsts = [cell for cell in jumps[path[-1]] if cell not in visited] if path else free
    firsts = [cell for cell in firsts if surplus in (0, 1 if dark(cell) else -1)]
    last_colours = {dark(cell) == bool(surplus) for cell in firsts}
    lasts = [
        cell
        for cell in free
        if dark(cell) in last_colours
        and (board.finish is None or least[board.finish] == cell)
        and (not board.closed or least[path[0]] in jumps[cell])
    ]
    if not lasts:
        return "lost"
    node = {cell: index for index, cell in enumerate(free, 1)}
    arcs = [(node[a], node[b]) for a in node for b in jumps[a] if b in node]
    arcs += [(0, node[cell]) for cell in firsts] + [(node[cell], 0) for cell in lasts]
    # A node that no arc names would simply be left out of the circuit.
    if min(len(set(column)) for column in zip(*arcs, strict=True)) <= len(node):
        return "lost"
    model = cp_model.CpModel()
    model.add_circuit([(a, b, model.new_bool_var("")) for a, b in arcs])
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = seconds
    status = solver.solve(model)
    if status in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        return "winnable"
    return "lost" if status == cp_model.INFEASIBLE else "unknown"


def backtracking(board: Board, path: Sequence[int], seconds: float) -> Verdict:
    """Try every continuation, the least accessible square first."""
    deadline = time.process_time() + seconds
    tour = Tour(board)
    for cell in path:
        tour.push(cell)
    untried: list[list[int]] = []
    steps = 0
    while not tour.won:
        steps += 1
        if not steps % 1024 and time.process_time() > deadline:
            return "unknown"
        untried.append(sorted(tour.legal_moves(), key=lambda cell: -tour.accessibility[cell]))
        while not untried[-1]:
            untried.pop()
            if not untried:
                return "lost"
            tour.pop()
        tour.push(untried[-1].pop())
    return "winnable"
