"""Show that the grades of mazes and knight mazes lie apart, on seeds that were never tuned on.

Usage: python -m benchmarks.maze_grades [--sizes 8x8 20x15] [--seeds 100] [--loops] [--keys 2]
"""

import argparse
import secrets
import sys
import time
from collections.abc import Callable
from functools import partial
from statistics import median
from typing import Any

from knightmaze.core.grid import Grid
from knightmaze.core.recipe import GRADES, Recipe
from knightmaze.kinds.knight_maze.model.grade import measure as measure_stones
from knightmaze.kinds.knight_maze.model.recipe import KnightMazeRecipe
from knightmaze.kinds.maze.model.generators import GENERATORS
from knightmaze.kinds.maze.model.grade import measure
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.kinds.shared.wandering import Measure


def report(
    name: str, recipe: Callable[..., Recipe], measure: Callable[[Any], Measure], seeds: list[str]
) -> bool:
    """Print one row. True if each grade wastes at least twice what the one below it does."""
    wasted, decisions, times, on_grade = [], [], [], 0
    for grade in GRADES:
        measures = []
        for seed in seeds:
            began = time.process_time()
            puzzle = recipe(seed, grade=grade).build()
            times.append(1000 * (time.process_time() - began))
            measures.append(measure(puzzle))
        wasted.append(median(each.wasted for each in measures))
        decisions.append(median(each.decisions for each in measures))
        on_grade += sum(each.word == grade for each in measures)
    easy, medium, hard = wasted
    columns = (
        name,
        " / ".join(f"{value:g}" for value in wasted),
        f"{medium / max(easy, 1):.1f}, {hard / max(medium, 1):.1f}",
        " / ".join(f"{value:g}" for value in decisions),
        f"{on_grade / len(times):.0%}",
        f"{median(times):.0f} / {max(times):.0f}",
    )
    print("|", " | ".join(columns), "|", flush=True)
    return hard >= 2 * medium > 0 and medium >= 2 * easy


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", nargs="+", type=Grid.parse, default=[Grid(8, 8), Grid(20, 15)])
    parser.add_argument("--seeds", type=int, default=100)
    parser.add_argument("--prefix", default=secrets.token_hex(4), help="repeats an earlier run")
    parser.add_argument("--loops", action="store_true")
    parser.add_argument("--keys", type=int, default=0)
    parser.add_argument("--targets", type=int, default=0)
    options = parser.parse_args()
    seeds = [f"{options.prefix} {number}" for number in range(options.seeds)]
    print(f"Medians of easy / medium / hard on {len(seeds)} seeds (--prefix {options.prefix})\n")
    print("| Maze | Wasted steps | Ratios | Decisions | On grade | CPU ms, median / worst |")
    print("|---" * 6 + "|")
    extras = {name: getattr(options, name) for name in ("loops", "keys", "targets")}
    apart = []
    for grid in options.sizes:
        for name in GENERATORS:
            recipe = partial(MazeRecipe, grid, generator=name, **extras)
            apart.append(report(f"{grid} {name}", recipe, measure, seeds))
        knight = partial(KnightMazeRecipe, grid)
        apart.append(report(f"{grid} knight maze", knight, measure_stones, seeds))
    return 0 if all(apart) else 1


if __name__ == "__main__":
    sys.exit(main())
