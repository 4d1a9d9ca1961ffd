"""Time the exact solver beside CP-SAT and Warnsdorff-ordered backtracking, on the same positions.

Usage: python -m benchmarks.solver [WORK...] [--seed N] [--count N]

WORK is a kind of position to generate (everyday, shaped, large, thin, midgame, strip, mirror), a
JSON Lines file of positions, `coach`, `batch` or `scaling`.
The default is every row that has a target.
Times are CPU times.
The status is 1 if a target is missed, a verdict is disputed or one of ours is undecided.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from itertools import chain
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.solver_peers import backtracking, cp_sat
from benchmarks.solver_positions import KINDS, Case, chessboard, generate, read
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.puzzle import Verdict
from knightmaze.core.work import within
from knightmaze.formats.write.report import describe
from knightmaze.kinds.tour.model.coach import advise
from knightmaze.kinds.tour.model.exact import solve
from knightmaze.kinds.tour.model.rules import Board

Solver = Callable[[Board, Sequence[int], float], Verdict]

CAP = 5.0
TIMES_FASTER = {"everyday": 40, "shaped": 40, "large": 50}
COUNTS = {"everyday": 800, "shaped": 250, "large": 40, "thin": 40, "midgame": 40, "coach": 300}
COUNTS |= {"strip": 200, "mirror": 400}


class Run(NamedTuple):
    seconds: list[float]
    verdicts: list[Verdict]


def exact(board: Board, path: Sequence[int], seconds: float) -> Verdict:
    return solve(board, path, within(seconds)).verdict


def coach(board: Board, path: Sequence[int], seconds: float) -> Verdict:
    advice = advise(board, path, within(seconds))
    settled = advice.winnable_until is not None and not advice.undecided
    return advice.answer.verdict if settled else "unknown"


def measure(name: str, solver: Solver, cases: list[Case], cap: float) -> Run:
    run = Run([], [])
    for board, path in cases:
        board = replace(board)  # Nothing that another solver has cached on it.
        began = time.process_time()
        run.verdicts.append(solver(board, path, cap))
        run.seconds.append(time.process_time() - began)
    total, middle, worst = (1000 * figure(run.seconds) for figure in (sum, median, max))
    undecided = run.verdicts.count("unknown")
    print(f"  {name:<20}{total:>12,.0f}{middle:>12,.2f}{worst:>12,.1f}{undecided:>12}", flush=True)
    return run


def compare(
    name: str, cases: list[Case], ours: Solver, target: int | None, patience: float
) -> bool:
    heading = f"{name}, {len(cases)}"
    print(f"{heading:<22}{'total ms':>12}{'median':>12}{'worst':>12}{'undecided':>12}")
    own = measure(ours.__name__, ours, cases, CAP)
    peers = [measure("CP-SAT", cp_sat, cases, CAP)]
    if patience:
        peers.append(measure(f"backtracking, {patience:g} s", backtracking, cases, patience))
    by_case = zip(own.verdicts, *(peer.verdicts for peer in peers), strict=True)
    disputed = [index for index, said in enumerate(by_case) if {"winnable", "lost"} <= set(said)]
    ratio = sum(peers[0].seconds) / sum(own.seconds)
    aim = f" (target {target})" if target else ""
    print(f"  {ratio:.0f} times less than CP-SAT{aim}; disputed: {disputed or 'none'}\n")
    return ratio >= (target or 0) and not disputed and "unknown" not in own.verdicts


def batch(seed: int, count: int) -> bool:
    """The whole command, from its start to its last line, on ten sets of everyday positions."""
    sets = [generate(KINDS["everyday"], count, seed + each) for each in range(10)]
    lines = (describe(Level(board, moves=tuple(path))) for board, path in chain(*sets))
    with TemporaryDirectory() as folder:
        (file := Path(folder, "batch.jsonl")).write_text("\n".join(map(json.dumps, lines)))
        ours, theirs = 0.0, 0.0
        for cases in sets[:3]:
            theirs += sum(measure("CP-SAT", cp_sat, cases, CAP).seconds) / count
            before = sum(os.times()[2:4])
            command = sys.executable, "-m", "knightmaze", "tour", "--batch", file
            with Path(folder, "answers.jsonl").open("w") as out:
                subprocess.run(command, check=True, stdout=out, stderr=subprocess.DEVNULL)
            ours += (sum(os.times()[2:4]) - before) / (count * len(sets))
    print(f"tour --batch: {ours / 3e-6:.0f} µs a position, {theirs / ours:.0f} times less")
    return theirs >= 50 * ours


def first_tour(side: int, closed: bool) -> tuple[float, float]:
    """Seconds for a tour of an empty board, and this process's peak megabytes."""
    began = time.process_time()
    board = Board(Grid(side, side), closed=closed)
    tour = solve(board).path
    seconds = time.process_time() - began
    if not board.replay(tour).won:
        raise SystemExit(f"No tour was found on {board.grid}.")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return seconds, peak / (1e6 if sys.platform == "darwin" else 1e3)


def scaling(closed: bool) -> bool:
    """Each tour is found in a new process, so that no table has been made beforehand."""
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        runs = list(pool.map(first_tour, [64, 200] * 5, [closed] * 10))
    small, large = (median(seconds for seconds, _ in runs[first::2]) for first in (0, 1))
    megabytes = max(peak for _, peak in runs)
    print(
        f"{'Closed' if closed else 'Open'} tour: 64x64 {1000 * small:.1f} ms, "
        f"200x200 {1000 * large:.0f} ms: {large / small:.1f} times (target 20), "
        f"{megabytes:.0f} MB (target 300)"
    )
    return large <= 20 * small and megabytes < 300


def perform(work: str, seed: int, count: int | None, patience: float) -> bool:
    if work == "scaling":
        return all([scaling(closed=False), scaling(closed=True)])
    cp_sat(Board(Grid(5, 5)), [0], CAP)  # Importing OR-Tools is not held against it.
    if work == "batch":
        return batch(seed, count or COUNTS["everyday"])
    if work in COUNTS:
        name, cases = work, generate(KINDS.get(work, chessboard), count or COUNTS[work], seed)
    else:
        name, cases = Path(work).stem, list(read(Path(work)))[:count]
    if name == "coach":
        return compare(name, cases, coach, 1, 0)
    return compare(name, cases, exact, TIMES_FASTER.get(name), patience)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    # Scaling comes first: on Linux a child's peak memory starts from that of its parent.
    parser.add_argument("work", nargs="*", default=["scaling", "coach", "batch", *TIMES_FASTER])
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--count", type=int, help="positions of each kind")
    parser.add_argument(
        "--backtracking", type=float, default=0.5, metavar="SECONDS", help="its cap; 0 skips it"
    )
    given = parser.parse_args()
    for work in given.work:
        if work not in (*COUNTS, "scaling", "batch") and not Path(work).is_file():
            parser.error(f"{work} is neither a kind of work nor a file.")
    met = [perform(work, given.seed, given.count, given.backtracking) for work in given.work]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
