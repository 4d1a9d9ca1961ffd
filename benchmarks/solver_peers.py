"""Two other ways to decide a tour position. They share no code with the exact solver."""

import time
from collections.abc import Sequence

from knightmaze.puzzle import Verdict
from knightmaze.tour.rules import Board


def cp_sat(board: Board, path: Sequence[int], seconds: float) -> Verdict:
    """The colour count, then one `AddCircuit` over the unvisited squares, with one worker."""
    from ortools.sat.python import cp_model

    here, visited = path[-1], set(path)
    free = [cell for cell in range(board.grid.count) if cell not in visited]
    free = [cell for cell in free if cell not in board.holes]
    if not free:
        return "winnable" if board.replay(path).won else "lost"
    dark = board.grid.is_dark
    if sum(dark(cell) != dark(here) for cell in free) != (len(free) + 1) // 2:
        return "lost"
    last_is_dark = dark(here) == (len(free) % 2 == 0)
    lasts = [
        cell
        for cell in free
        if dark(cell) == last_is_dark
        and board.finish in (None, cell)
        and (not board.closed or path[0] in board.jumps[cell])
    ]
    node = {cell: index for index, cell in enumerate([here, *free])}
    arcs = [(node[a], node[b]) for a in node for b in board.jumps[a] if b not in visited]
    arcs += [(node[cell], 0) for cell in lasts]
    # A node that no arc names would simply be left out of the circuit.
    if len({a for a, _ in arcs}) < len(node) or len({b for _, b in arcs}) < len(node):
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
    tour = board.replay(path)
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
