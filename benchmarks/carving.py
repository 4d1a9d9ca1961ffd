"""Time the depth-first carver beside mazelib's, and making and solving at two large sizes.

Usage: python -m benchmarks.carving [--largest]

Our time is for a finished, checked `Maze` from a seed. mazelib's is for its grid of walls alone.
"""

import argparse
import resource
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from statistics import median

from knightmaze.core.grid import Grid
from knightmaze.core.work import Pulse, unwatched
from knightmaze.kinds.maze.model.generators import GENERATORS
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.kinds.maze.model.solve import solve


def seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def make(side: int, seed: int) -> None:
    MazeRecipe(Grid(side, side), str(seed)).build()


def make_and_solve(side: int, seed: int, generator: str = "dfs", pulse: Pulse = unwatched) -> None:
    maze = MazeRecipe(Grid(side, side), str(seed), generator=generator).build(pulse)
    if solve(maze, (), pulse).verdict != "winnable":
        raise SystemExit(f"Seed {seed} at {maze.grid} was not solved.")


def against_mazelib(side: int, runs: int, target: int) -> bool:
    from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator

    peer = BacktrackingGenerator(side, side).generate
    pairs = [(seconds(partial(make, side, seed)), seconds(peer)) for seed in range(runs)]
    ours, theirs = map(median, zip(*pairs, strict=True))
    print(
        f"Carving {side}x{side}: {1000 * ours:.1f} ms, mazelib {1000 * theirs:.0f} ms: "
        f"{theirs / ours:.0f} times faster (target {target})"
    )
    return bool(theirs >= target * ours)


def footprint(side: int, generator: str) -> tuple[float, float, float]:
    """Seconds, the longest wait for a pulse, and this process's peak megabytes."""
    beats = [time.process_time()]
    make_and_solve(side, 0, generator, lambda _: beats.append(time.process_time()))
    beats.append(time.process_time())
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / (1e6 if sys.platform == "darwin" else 1e3)
    return beats[-1] - beats[0], max(map(float.__sub__, beats[1:], beats)), megabytes


def in_new_process(side: int, generator: str) -> tuple[float, float, float]:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(footprint, side, generator).result()


def scaling() -> bool:
    pairs = [
        [seconds(partial(make_and_solve, side, seed)) for side in (316, 1000)] for seed in range(9)
    ]
    small, large = map(median, zip(*pairs, strict=True))
    megabytes = in_new_process(1000, "dfs")[2]
    print(
        f"Making and solving: 316x316 {small:.3f} s, 1000x1000 {large:.2f} s: "
        f"{large / small:.1f} times (target 13), {megabytes:.0f} MB (target 300)"
    )
    return bool(large <= 13 * small and megabytes < 300)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--largest", action="store_true", help="also 2000x2000, every generator")
    largest = parser.parse_args().largest
    met = [scaling(), against_mazelib(100, 31, 15), against_mazelib(300, 3, 50)]
    for generator in GENERATORS if largest else ():
        total, wait, megabytes = in_new_process(2000, generator)
        print(
            f"2000x2000 {generator}: {total:.1f} s, {megabytes:.0f} MB, "
            f"longest wait for a pulse {1000 * wait:.0f} ms"
        )
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
