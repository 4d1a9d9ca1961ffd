"""Time and memory of generators and readers at their usual size, and with ten times the cells.

Usage: python -m benchmarks.tenfold

Where the game's limit is lower, the large size is that limit. Times are median CPU times of five
seeds. Memory is the most that Python allocated for the first.
"""

import io
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from typing import Any

import openpyxl

import knightmaze as km
from knightmaze.core.grid import Grid
from knightmaze.formats.read import examine
from knightmaze.formats.read.source import Hints
from tests.formats import layouts

Work = Callable[[], object]
Case = Callable[[Grid, int], Work]


def making(make: Callable[..., object], **options: object) -> Case:
    return lambda grid, seed: partial(make, str(grid), seed, **options)


def maze_file(
    write: Callable[[list[str]], Any], hints: Callable[[Grid], Hints] | None = None
) -> Case:
    def case(grid: Grid, seed: int) -> Work:
        rows = layouts.carved(Random(seed), grid.width, grid.height)
        rows[1][0] = rows[-2][-1] = " "
        content = write(["".join(row) for row in rows])
        return partial(examine, content, hints(grid) if hints else Hints())

    return case


def tour_file(write: Callable[[Grid, list[int]], Any]) -> Case:
    def case(grid: Grid, seed: int) -> Work:
        path = grid.squares(km.solve(km.make_tour(str(grid))).path)
        return partial(examine, write(grid, path))

    return case


def _digits(rows: list[str]) -> str:
    return "".join(",".join("01"[mark == "#"] for mark in row) + "\n" for row in rows)


def _moving_ai(rows: list[str]) -> str:
    heading = f"type octile\nheight {len(rows)}\nwidth {len(rows[0])}\nmap\n"
    return heading + "\n".join(rows).translate(str.maketrans("# ", "@."))


def _ends(grid: Grid) -> Hints:
    return Hints(start="b2", exit=f"b{2 * grid.height}")


def _numbers(grid: Grid, path: list[int]) -> list[list[int]]:
    numbers = {cell: number for number, cell in enumerate(path, 1)}
    return [[numbers[grid.cell(x, y)] for x in range(grid.width)] for y in range(grid.height)]


def _workbook(grid: Grid, path: list[int]) -> bytes:
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in _numbers(grid, path):
        book.active.append(row)
    book.save(file)
    return file.getvalue()


def _pairs(grid: Grid, path: list[int]) -> str:
    return "\n".join(str(grid.locate(cell)[::-1]) for cell in path)


def _pgn(grid: Grid, path: list[int]) -> str:
    return " ".join(f"{number}. N{name}" for number, name in enumerate(grid.names(path), 1))


def clue_grid(grid: Grid, seed: int) -> Work:
    text = str(km.make_clue_tour(str(grid), seed, grade="hard"))
    return lambda: km.solve(km.read_text(text))


CASES: dict[str, tuple[Case, str, str]] = {
    "Clue tour, hard": (making(km.make_clue_tour, grade="hard"), "6x6", "12x12"),
    "Tactic, hard": (making(km.make_tactic, grade="hard"), "8x8", "12x12"),
    "3 guards": (making(km.make_knight_maze, guards=3), "7x7", "20x20"),
    "Sinking stones": (making(km.make_knight_maze, sinking=True), "6x6", "19x19"),
    "Gentle knight maze": (making(km.make_knight_maze, grade="gentle"), "6x6", "19x19"),
    "Ice": (making(km.make_maze, ice=True), "10x8", "32x25"),
    "Hexagons": (making(km.make_maze, grid="hex"), "17x15", "54x47"),
    "Triangles": (making(km.make_maze, grid="triangle"), "25x12", "79x38"),
    "Rings": (making(km.make_maze, grid="round"), "18x18", "57x57"),
    "Weave": (making(km.make_maze, weave=True), "20x15", "63x47"),
    "Reading a maze of 0 and 1": (maze_file(_digits), "20x15", "63x47"),
    "Reading a MovingAI map": (maze_file(_moving_ai, _ends), "20x15", "63x47"),
    "Reading a picture": (maze_file(partial(layouts.picture, wall=2, cell=8)), "20x15", "63x47"),
    "Reading a workbook": (tour_file(_workbook), "8x8", "26x26"),
    "Reading pairs": (tour_file(_pairs), "8x8", "26x26"),
    "Reading PGN": (tour_file(_pgn), "8x8", "26x26"),
    "Reading and solving a clue tour": (clue_grid, "6x6", "12x12"),
}


def cost(case: Case, size: str) -> str:
    works, times = [case(Grid.parse(size), seed) for seed in range(5)], []
    for work in works:
        began = time.process_time()
        work()
        times.append(time.process_time() - began)
    tracemalloc.start()
    works[0]()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return f"{size} | {1000 * median(times):,.0f} | {peak / 1e6:.1f}"


if __name__ == "__main__":
    print("| Work | Usual size | ms | MB | Large size | ms | MB |")
    for name, (case, usual, large) in CASES.items():
        print(f"| {name} | {cost(case, usual)} | {cost(case, large)} |", flush=True)
