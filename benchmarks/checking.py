"""CPU time of `knightmaze check` on folders of 8x8 tours, start-up included."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from knightmaze.core.grid import Grid
from knightmaze.kinds.tour.model import trials
from knightmaze.kinds.tour.model.rules import Board

GRID = Grid(8, 8)


def answer(number: int) -> str:
    """Two in three are grids of move numbers, and the rest lists of squares."""
    path = trials.run(Board(GRID), [number % GRID.count], "warnsdorff").path
    numbers = {cell: move for move, cell in enumerate(path, 1)}
    rows = (" ".join(f"{numbers.get(8 * y + x, 0):2}" for x in range(8)) for y in range(8))
    return "\n".join([f"Student {number}", *(rows if number % 3 else GRID.names(path))])


def seconds(count: int) -> float:
    with TemporaryDirectory() as folder:
        for number in range(count):
            Path(folder, f"{number}.txt").write_text(answer(number))
        before = os.times()
        command = [sys.executable, "-m", "knightmaze", "check", folder, "--csv"]
        rows = subprocess.run(command, capture_output=True, check=False).stdout.splitlines()
        after = os.times()
    assert len(rows) == count + 1
    return sum(after[2:4]) - sum(before[2:4])


if __name__ == "__main__":
    for count in (300, 3000):
        print(f"{count:>5} files  {seconds(count):.2f} s")
