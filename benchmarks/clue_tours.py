"""Time the making of clue tours on fresh seeds, and count their tours again with CP-SAT.

Usage: python -m benchmarks.clue_tours [--sizes 6x6 8x8] [--seeds 20]

Each puzzle is also altered, by dropping clues or moving one, and then counted by both.
"""

import argparse
import random
import secrets
import sys
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import product
from statistics import mean, median
from typing import TypeVar

from knightmaze.core.grid import Grid
from knightmaze.core.recipe import GRADES
from knightmaze.core.work import OutOfTime, within
from knightmaze.kinds.clue_tour.model.recipe import ClueTourRecipe
from knightmaze.kinds.clue_tour.model.rules import ClueTour
from knightmaze.kinds.clue_tour.model.solve import decide

T = TypeVar("T")

SECONDS = 20


def cp_sat(puzzle: ClueTour) -> int | None:
    """0, 1, or 2 for several: a circuit through one extra node, with a number on each square."""
    from ortools.sat.python import cp_model

    model, extra = cp_model.CpModel(), puzzle.last
    cells = [cell for cell in range(puzzle.grid.count) if cell not in puzzle.holes]
    spots = [divmod(cell, puzzle.grid.width) for cell in cells]
    numbers = [model.new_int_var(1, puzzle.last, "") for _ in cells]
    arcs = []
    for node, (row, column) in enumerate(spots):
        if cells[node] in puzzle.given:
            model.add(numbers[node] == puzzle.given[cells[node]])
        first, last = model.new_bool_var(""), model.new_bool_var("")
        arcs += [(extra, node, first), (node, extra, last)]
        model.add(numbers[node] == 1).only_enforce_if(first)
        model.add(numbers[node] == puzzle.last).only_enforce_if(last)
        for other, (to_row, to_column) in enumerate(spots):
            if abs((row - to_row) * (column - to_column)) == 2:
                arcs.append((node, other, jump := model.new_bool_var("")))
                model.add(numbers[other] == numbers[node] + 1).only_enforce_if(jump)
    model.add_circuit(arcs)
    model.add_all_different(numbers)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers, solver.parameters.max_time_in_seconds = 1, SECONDS
    for count in range(2):
        status = solver.solve(model)
        if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
            return count if status == cp_model.INFEASIBLE else None
        model.add_bool_or([~arc for *_, arc in arcs if solver.value(arc)])
    return 2


def ours(puzzle: ClueTour) -> int | None:
    try:
        return len(decide(puzzle, within(SECONDS)).tours)
    except OutOfTime:
        return None


def altered(puzzle: ClueTour, chance: random.Random) -> ClueTour:
    clues = chance.sample(puzzle.clues, max(len(puzzle.clues) - chance.randint(1, 3), 1))
    if chance.random() < 0.3:
        (square, number), is_dark = clues.pop(), puzzle.grid.is_dark
        free = set(range(puzzle.grid.count)).difference(puzzle.holes, puzzle.given)
        clues.append((chance.choice([at for at in free if is_dark(at) == is_dark(square)]), number))
    return replace(puzzle, clues=tuple(clues))


def timed(work: Callable[[], T], times: list[float]) -> T:
    began = time.process_time()
    result = work()
    times.append(time.process_time() - began)
    return result


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", nargs="+", default=["5x5", "6x6", "8x8"])
    parser.add_argument("--seeds", type=int, default=20)
    arguments, chance, faults = parser.parse_args(), random.Random(), 0
    counts: Counter[int | None] = Counter()
    our_times: list[float] = []
    their_times: list[float] = []
    print("size   grade   shaped  clues  median s  worst s")
    for size, grade, shaped in product(arguments.sizes, GRADES, (False, True)):
        times: list[float] = []
        clues = []
        for _ in range(arguments.seeds):
            recipe = ClueTourRecipe(
                Grid.parse(size), secrets.token_hex(4), grade=grade, shaped=shaped
            )
            puzzle = timed(recipe.build, times)
            clues.append(len(puzzle.clues))
            other = altered(puzzle, chance)
            count = timed(partial(ours, other), our_times)
            theirs = timed(partial(cp_sat, other), their_times)
            counts[None if theirs is None else count] += 1
            if cp_sat(puzzle) != 1 or (count != theirs and None not in (count, theirs)):
                faults += 1
                print(f"CP-SAT disagrees on {recipe}, or on {other}.")
        figures = f"{mean(clues):6.1f} {median(times):9.3f} {max(times):8.3f}"
        print(f"{size:6} {grade:7} {shaped!s:6} {figures}", flush=True)
    print(
        f"Altered: {counts[0]} with none, {counts[1]} with one, {counts[2]} with several,", end=" "
    )
    print(f"{counts[None]} not decided by both. Disagreements: {faults}.")
    for name, times in ("knightmaze", our_times), ("CP-SAT", their_times):
        print(f"{name}: median {median(times):.3f} s, worst {max(times):.3f} s")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
