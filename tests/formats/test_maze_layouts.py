"""A random maze in each of the layouts that programs print reads as the same maze in blocks."""

import os
from itertools import pairwise
from random import Random

import pytest

from knightmaze.formats.judging import judge
from knightmaze.formats.read import examine
from knightmaze.formats.read.reading import OpenReadingError
from knightmaze.formats.read.source import Hints
from tests.formats import layouts

COUNT = int(os.environ.get("KNIGHTMAZE_LAYOUTS", "40"))
BOXES = " ╴╶─╵┘└┴╷┐┌┬│┤├┼"
"""By the arms that each has: 1 left, 2 right, 4 up, 8 down."""


def underscores(random, rows):
    room, corner = random.choice([1, 1, 2, 3]), random.choice(" _")
    lines = [" " + corner.join(["_" * room] * (len(rows[0]) // 2))]
    is_tall = room > 1 and random.random() < 0.5
    for cells, below in zip(rows[1::2], rows[2::2], strict=True):
        for floor in " " * is_tall + "_":
            parts = [
                (floor if below[x] == "#" else " ") * room if x % 2 else "|" if mark == "#" else " "
                for x, mark in enumerate(cells)
            ]
            lines.append("".join(parts))
    return "\n".join(lines)


def compact_boxes(random, rows):
    def is_wall(y, x):
        return 0 <= y < len(rows) and 0 <= x < len(rows[0]) and rows[y][x] == "#"

    room = random.choice([0, 1, 1, 2, 3])
    return "\n".join(
        "".join(
            BOXES[
                is_wall(y, x - 1)
                + 2 * is_wall(y, x + 1)
                + 4 * is_wall(y - 1, x)
                + 8 * is_wall(y + 1, x)
            ]
            + " ─"[is_wall(y, x + 1)] * room
            for x in range(0, len(rows[0]), 2)
        )
        for y in range(0, len(rows), 2)
    )


def wall_digits(random, rows):
    sides = random.sample([(-1, 0), (0, 1), (1, 0), (0, -1)], 4)
    counted = random.choice("## ")
    form, between = random.choice(
        [("X", ""), ("X", ""), ("x", " "), ("d", " "), ("d", ","), ("2d", " ")]
    )
    return "\n".join(
        between.join(
            format(
                sum(2**n * (rows[y + dy][x + dx] == counted) for n, (dy, dx) in enumerate(sides)),
                form,
            )
            for x in range(1, len(rows[0]), 2)
        )
        for y in range(1, len(rows), 2)
    )


def distances(random, rows):
    def part(y, x):
        if x % 2 and y % 2:
            return f"{len(layouts.shortest(rows, (1, 1), (y, x))) // 2:^3}"
        return (
            ["+", "---", "|"][x % 2 + 2 * (y % 2)] if rows[y][x] == "#" else " " * (1 + x % 2 * 2)
        )

    return "\n".join("".join(part(y, x) for x in range(len(rows[0]))) for y in range(len(rows)))


def a_maze(seed):
    random = Random(seed)
    width, height = random.randint(3, 12), random.randint(3, 9)
    rows = layouts.carved(random, width, height)
    marked = [[*row] for row in rows]
    marked[1][1], marked[-2][-2] = "S", "E"
    return random, rows, marked, examine("\n".join(map("".join, marked))).level.puzzle


@pytest.mark.parametrize("draw", [underscores, compact_boxes, wall_digits, distances])
def test_a_maze_of_cells(draw):
    for seed in range(COUNT):
        random, rows, _, maze = a_maze(seed)
        text = random.choice([*layouts.SURROUNDINGS.values()])(draw(random, rows) + "\n")
        start, exit_ = maze.grid.names((maze.start, *maze.exits))
        assert examine(text, Hints(start=start, exit=exit_)).level.puzzle == maze, text
        with pytest.raises(OpenReadingError, match="has no start"):
            examine(text)


def test_emoji():
    for seed in range(COUNT):
        random, _, marked, maze = a_maze(seed)
        symbols = random.choice(
            [
                ["🧱", "🌿", "🚶", "🚩"],
                ["⬛", "⬜", "🟢", "🔴"],
                ["🟦", "⬜", "🐸", "🍰"],
                ["🌲", "  ", "🐭", "🧀"],
                ["⬛️", "▫️", "🙂", "🏁"],
            ]
        )
        between = random.choice(["", " "]) * (symbols[1] != "  ")
        text = "\n".join(between.join(symbols["# SE".index(x)] for x in row) for row in marked)
        assert examine(text).level.puzzle == maze, text


def test_the_size_and_the_ends_in_lines_above():
    for seed in range(COUNT):
        random, rows, _, maze = a_maze(seed)
        first, order = random.randint(0, 1), random.choice([1, -1])
        size, ends = (len(rows), len(rows[0])), [(1, 1), (len(rows) - 2, len(rows[0]) - 2)]
        pairs = [size[::order], *([first + each for each in end][::order] for end in ends)]
        form = random.choice(
            [
                "{} {}\n{} {}\n{} {}\n",
                "{} {}\n{} {} {} {}\n",
                "{},{}\nStart: ({}, {})\nEnd: ({}, {})\n",
            ]
        )
        wall, floor, between = random.choice(
            [("1", "0", " "), ("0", "1", ""), ("#", ".", ""), ("#", " ", "")]
        )
        grid = "\n".join(between.join(wall if x == "#" else floor for x in row) for row in rows)
        text = form.format(*(number for pair in pairs for number in pair)) + grid
        assert examine(text).level.puzzle == maze, text


def test_ends_that_can_be_read_two_ways_are_asked_about():
    with pytest.raises(OpenReadingError, match="--from b5 --exit e4 or --from a4 --exit b1"):
        examine("0 1\n1 4\n.....\n..#..\n.#...\n.....\n.....\n")


def test_a_maze_and_its_directions_are_checked_together():
    random, rows, _, maze = a_maze(1)
    way = layouts.shortest(rows, (1, 1), (len(rows) - 2, len(rows[0]) - 2))[::2]
    names = {(0, 2): "E", (2, 0): "S", (0, -2): "W", (-2, 0): "N"}
    letters = "".join(names[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(way))
    text = f"{wall_digits(random, rows)}\n\n0,0\n{maze.grid.width - 1},{maze.grid.height - 1}\n"
    assert judge(text + letters).result == "correct"
    assert judge(text + letters[:-1]).result == "unfinished"
