"""Look for the solver's worst case, by hill-climbing on its time.

Usage: python -m benchmarks.solver_worst [--seconds N] [--seed N] [--save FILE]

Each climb begins on a strip, on rooms or on a holed board of up to 1,000 squares. It moves, cuts or
fills holes, and keeps a change that makes solving no quicker. The status is 1 if any position took
more than 2 s of CPU time.
"""

import argparse
import json
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random

from benchmarks.solver import exact
from benchmarks.solver_peers import cp_sat
from benchmarks.solver_positions import Case, holed, rooms, strip
from knightmaze.core.errors import KnightmazeError
from knightmaze.core.level import Level
from knightmaze.formats.write.report import describe

LIMIT, CAP = 2.0, 5.0
_SECONDS_A_CLIMB = 10
_STARTS_TRIED = 30
FAMILIES: tuple[Callable[[Random], Case], ...] = (strip, rooms, holed)


def timed(case: Case) -> float:
    began = time.process_time()
    exact(replace(case.board), case.path, CAP)
    return time.process_time() - began


def changed(case: Case, random: Random) -> Case:
    """Most changes keep the count of colours, without which a position is lost at a glance."""
    board, grid = case.board, case.board.grid
    free = sorted(set(range(grid.count)) - board.holes - {*case.path, board.finish})
    first, second = random.choice(free), random.choice(free)
    holes = sorted(board.holes)
    old, other = (random.choice(holes), random.choice(holes)) if holes else (first, first)
    if random.random() < 0.05:
        return Case(replace(board, closed=not board.closed), case.path)
    if grid.is_dark(old) == grid.is_dark(first):
        toggled = {old, first}
    elif grid.is_dark(first) != grid.is_dark(second):
        toggled = {first, second}
    else:
        toggled = {old, other}
    return Case(replace(board, holes=board.holes ^ toggled), case.path)


def climb(family: Callable[[Random], Case], random: Random) -> tuple[float, Case]:
    deadline = time.process_time() + _SECONDS_A_CLIMB
    starts = [family(random) for _ in range(_STARTS_TRIED)]
    worst, case = max(((timed(each), each) for each in starts), key=lambda pair: pair[0])
    while time.process_time() < deadline and worst < CAP:
        with suppress(KnightmazeError):
            other = changed(case, random)
            # A little slack lets the climb cross a plateau, and forget a lucky timing.
            if (seconds := timed(other)) > 0.9 * worst:
                worst, case = seconds, other
    return worst, case


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--save", type=Path, help="add each climb's worst to this JSON Lines file")
    given = parser.parse_args()
    found: list[tuple[float, Case]] = []
    while time.process_time() < given.seconds:
        family = FAMILIES[len(found) % len(FAMILIES)]
        seconds, case = climb(family, Random(f"{given.seed} {len(found)}"))
        found.append((seconds, case))
        size, holes = str(case.board.grid), len(case.board.holes)
        print(f"{family.__name__:<6}{size:>8}{holes:>5} holes{seconds:>8.2f} s", flush=True)
        if given.save:
            with given.save.open("a", encoding="utf-8") as file:
                print(json.dumps(describe(Level(case.board, moves=case.path))), file=file)
    seconds, case = max(found, key=lambda pair: pair[0])
    began = time.process_time()
    verdict = cp_sat(case.board, case.path, CAP)
    print(f"Worst: {seconds:.2f} s. CP-SAT on it: {verdict}, {time.process_time() - began:.2f} s.")
    return int(seconds > LIMIT)


if __name__ == "__main__":
    sys.exit(main())
