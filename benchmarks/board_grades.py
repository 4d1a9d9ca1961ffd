"""Check the grades of seeded knight boards on fresh seeds, by runs that the generator never saw.

Usage: python -m benchmarks.board_grades [--sizes 6x6 8x8] [--seeds 100] [--ends open closed]

The rule is written out again here, with Python's own random numbers, to be a second opinion.
"""

import argparse
import random
import secrets
import sys
import time
from statistics import median

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.kinds.tour.model.recipe import BoardRecipe
from knightmaze.kinds.tour.model.rules import Board

BANDS = {"easy": (70, 100), "medium": (20, 60), "hard": (0, 10)}
ENDS = {
    "open": (False, False),
    "closed": (True, False),
    "finish": (False, True),
    "both": (True, True),
}
"""Whether the tour is closed, and whether its finish is fixed."""


def percent_finished(board: Board, runs: int, chance: random.Random) -> float:
    """How often Warnsdorff's rule with random ties finishes a board from its start."""
    grid, wins = board.grid, 0
    spots = {grid.locate(cell): cell for cell in range(grid.count) if cell not in board.holes}
    leaps = [(x, y) for x in (-2, -1, 1, 2) for y in (-2, -1, 1, 2) if abs(x) != abs(y)]
    reach = {
        cell: {spots[to] for right, down in leaps if (to := (x + right, y + down)) in spots}
        for (x, y), cell in spots.items()
    }
    assert board.start is not None
    for _ in range(runs):
        here, free = board.start, set(reach) - {board.start}
        while moves := reach[here] & free:
            here = min(moves, key=lambda cell: len(reach[cell] & free) + chance.random())
            free.remove(here)
        home = not board.closed or board.start in reach[here]
        wins += not free and home and board.finish in (None, here)
    return 100 * wins / runs


def is_symmetric(board: Board) -> bool:
    """Whether a mirror or a half turn maps the holes onto themselves."""
    holes = set(map(board.grid.locate, board.holes))
    right, bottom = board.grid.width - 1, board.grid.height - 1
    return holes in (
        {(right - x, y) for x, y in holes},
        {(x, bottom - y) for x, y in holes},
        {(right - x, bottom - y) for x, y in holes},
        {(y, x) for x, y in holes},
        {(bottom - y, right - x) for x, y in holes},
    )


def report(grid: Grid, ends: str, grade: str, seeds: list[str], runs: int) -> bool:
    """Print one row. False if a board is outside its band, or only some seeds give a board."""
    closed, finish = ENDS[ends]
    boards, times, refusal = [], [], ""
    for seed in seeds:
        began = time.process_time()
        try:
            boards.append(
                BoardRecipe(grid, seed, grade=grade, closed=closed, finish=finish).build()
            )
        except KnightmazeError as error:
            refusal = str(error)
        times.append(1000 * (time.process_time() - began))
    cost = f"{median(times):.0f} / {max(times):.0f}"
    if not boards:
        print(f"| {grid} {ends} {grade} | {refusal} | | | | {cost} |", flush=True)
        return True
    chance = random.Random(seeds[0])
    rates = [percent_finished(board, runs, chance) for board in boards]
    least, most = BANDS[grade]
    in_band = sum(least <= rate <= most for rate in rates)
    columns = (
        f"{grid} {ends} {grade}",
        f"{min(rates):.0f} / {median(rates):.0f} / {max(rates):.0f}",
        f"{in_band} of {len(seeds)}",
        str(len(set(boards))),
        str(sum(map(is_symmetric, boards))),
        cost,
    )
    print("|", " | ".join(columns), "|", flush=True)
    return in_band == len(seeds)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    usual = [Grid(6, 6), Grid(8, 8), Grid(12, 12)]
    parser.add_argument("--sizes", nargs="+", type=Grid.parse, default=usual)
    parser.add_argument("--ends", nargs="+", choices=ENDS, default=["open"])
    parser.add_argument("--seeds", type=int, default=100)
    parser.add_argument("--runs", type=int, default=1000)
    parser.add_argument("--prefix", default=secrets.token_hex(4), help="repeats an earlier run")
    options = parser.parse_args()
    seeds = [f"{options.prefix} {number}" for number in range(options.seeds)]
    print(f"{len(seeds)} seeds (--prefix {options.prefix}), {options.runs} runs on each board\n")
    print(
        "| Board | Finished %, least / median / most | In band | Different | Symmetric "
        "| CPU ms, median / worst |"
    )
    print("|---" * 6 + "|")
    met = [
        report(grid, ends, grade, seeds, options.runs)
        for grid in options.sizes
        for ends in options.ends
        for grade in BANDS
    ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
