"""A random level in a random layout reads back the same, or is refused. Few are refused."""

import os
from collections import Counter
from random import Random

import pytest

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.formats.read import examine
from knightmaze.kinds.tour.model import trials
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.play import kinds
from tests.formats import layouts

COUNT = int(os.environ.get("KNIGHTMAZE_LAYOUTS", "400"))
LEGENDS = [
    "# SE", "#.SG", "x SE", "X.SF", "* SE", "*.AB", "@-SE", "% P.", "10SE", "01SE", "1023", "0123",
    "█ SE", "wcSE", "+ SE", "#.@$", "O.SD", "#0SE", "🟥🟩SE", "X_ST",
]  # fmt: skip


def drawn_steps(reading):
    return reading.remarks(kinds.solve(reading.level.puzzle).path).keys["drawn_steps"]


def a_maze(random):
    shape = random.choice(["lattice", "gaps", "walled", "open"])
    width, height = random.randint(4, 11), random.randint(4, 9)
    if shape in ("lattice", "gaps"):
        rows = layouts.carved(random, width, height)
        ends = [(1, 1), (2 * height - 1, 2 * width - 1)]
        ends = [(0, 1), (2 * height, 2 * width - 1)] if shape == "gaps" else ends
    else:
        rows, inset = (
            layouts.scattered(random, width, height, walled=shape == "walled"),
            shape == "walled",
        )
        ends = [(0 + inset, 0 + inset), (height - 1 + inset, width - 1 + inset)]
    for y, x in ends:
        rows[y][x] = " "
    way = layouts.shortest(rows, *ends)
    if not way and (shape == "open" or random.random() < 0.8):
        return a_maze(random)
    wall, floor, *marks = random.choice(LEGENDS)
    drawn = [[wall if each == "#" else floor for each in row] for row in rows]
    for (y, x), mark in zip(ends, marks if shape != "gaps" else (), strict=False):
        drawn[y][x] = mark
    write = random.choice(
        [*(layouts.PARTED | layouts.SPACED).values(), *[*layouts.BARE.values()] * 4]
    )
    size = Grid(len(rows[0]), len(rows))
    sizes = {size, Grid(size.width // 2, size.height // 2)} if shape != "open" else None

    def is_right(reading):
        maze = reading.level.puzzle
        is_sized = sizes is None or maze.grid in sizes
        return maze.kind == "maze" and is_sized and drawn_steps(reading) == (way and len(way) - 1)

    return write(drawn), is_right


def a_tour(random):
    grid = Grid(random.randint(5, 11), random.randint(5, 11))
    path = trials.run(Board(grid), [random.randrange(grid.count)], "warnsdorff").path
    places, first = [divmod(cell, grid.width) for cell in path], random.randint(0, 1)
    if len(path) < grid.count:
        return a_tour(random)
    numbers = [
        [path.index(grid.cell(x, y)) + first for x in range(grid.width)] for y in range(grid.height)
    ]
    pairs, names = [(y + first, x + first) for y, x in places], grid.names(path)
    padded = [
        [f"{each:{random_fill}3}" for each in row]
        for random_fill in [random.choice(" 0") + ">"]
        for row in numbers
    ]
    lettered = [["   ", *(f"{x + 1:3}" for x in range(grid.width))]]
    lettered += [[f"{chr(65 + y):3}", *row] for y, row in enumerate(padded)]
    form = random.choice(
        [
            "({1}, {2})\n",
            "{1} {2}\n",
            "{1},{2}\n",
            "{0}: [{1},{2}]\n",
            "({1},{2}) -> ",
            "{0},{1},{2}\n",
            "Step {0}: row {1}, col {2}\n",
            "{1},{2} ",
        ]
    )
    text = random.choice(
        [
            random.choice([*layouts.PARTED.values()])(numbers),
            layouts.SPACED["spaced"](random.choice([numbers, padded, lettered])),
            random.choice([*layouts.PARTED.values()][:-1])(pairs),
            "".join(form.format(at, *pair) for at, pair in enumerate(pairs, 1)),
            f"Starting square: {names[0]}\n{' '.join(names[random.randint(0, 1) :])}",
        ]
    )
    return text, lambda reading: (reading.level.puzzle, reading.level.moves) == (Board(grid), path)


@pytest.mark.parametrize("make", [a_maze, a_tour])
def test_it_reads_back_the_same_or_is_refused(make):
    outcomes = Counter()
    for seed in range(COUNT):
        random = Random(seed)
        text, is_right = make(random)
        text = random.choice([*layouts.SURROUNDINGS.values()])(text)
        try:
            reading = examine(text.encode(random.choice(["utf-8", "utf-8", "utf-16"])))
        except KnightmazeError:
            outcomes["refused"] += 1
        else:
            assert is_right(reading), f"Seed {seed} was misread:\n{text}\n{reading.assumed}"
    assert outcomes["refused"] < COUNT // 10
