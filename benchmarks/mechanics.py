"""Make guards, sinking stones and ice on fresh seeds, and check each against brute force.

Usage: python -m benchmarks.mechanics [--seeds 20]

Times are CPU times at the usual size. The brute force is the tests', which shares no rules with
the game. It finds the shortest way with the rule on and off, and the safe moves of a random game.
"""

import argparse
import random
import secrets
import time
from collections.abc import Callable
from functools import partial
from statistics import median

import knightmaze as km
from knightmaze.core.recipe import ALL_GRADES, GRADES
from tests.kinds.brute import Brute, check_coach
from tests.levels import opened

MAKERS: dict[str, tuple[Callable[..., km.Level], tuple[str, ...]]] = {
    "3 guards": (partial(km.make_knight_maze, guards=3), ALL_GRADES),
    "Sinking": (partial(km.make_knight_maze, sinking=True), ALL_GRADES),
    "Ice": (partial(km.make_maze, ice=True), GRADES),
}


def row(make: Callable[..., km.Level], grade: str, seeds: int) -> list[str]:
    times, moves, on_grade, matter = [], [], 0, 0
    for _ in range(seeds):
        began = time.process_time()
        level = make(seed=secrets.token_hex(4), grade=grade)
        times.append(1000 * (time.process_time() - began))
        inner, brute = opened(level), Brute(level)
        assert inner.recipe
        check_coach(level, random.Random(), longest=6)
        moves.append(brute.fewest())
        on_grade += not inner.recipe.shortfall(inner.puzzle)
        matter += brute.does_the_rule_matter()
    return [
        f"{min(moves)} / {median(moves):.0f} / {max(moves)}",
        f"{on_grade / seeds:.0%}",
        f"{matter / seeds:.0%}",
        f"{median(times):.0f} / {max(times):.0f}",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=20)
    seeds = parser.parse_args().seeds
    print("| Level | Moves: least / median / most | On grade | Rule matters | ms: median / worst |")
    print("|---|---|---|---|---|")
    for name, (make, grades) in MAKERS.items():
        for grade in grades:
            print("|", " | ".join([f"{name}, {grade}", *row(make, grade, seeds)]), "|", flush=True)


if __name__ == "__main__":
    main()
