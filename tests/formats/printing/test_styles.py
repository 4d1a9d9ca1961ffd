from dataclasses import replace

import numpy as np
import pytest

from knightmaze.campaign import journey
from knightmaze.core.grid import Grid
from knightmaze.formats import STYLES
from knightmaze.kinds.knight_maze.model.recipe import KnightMazeRecipe
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.picture.drawing import Drawing
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import BLACK, PALETTES, WHITE, Ink
from knightmaze.picture.raster import rasterise
from knightmaze.picture.shapes import Box
from knightmaze.play.kinds import family_of, solve


def test_a_mazes_key_shows_every_side_trip_and_no_fog():
    maze = MazeRecipe(Grid(12, 9), "otter", keys=2, targets=2, fog=True).build()
    way = solve(maze).path
    sheet, key = (STYLES["maze"].picture(maze, (), answer) for answer in ((), way))
    assert sheet.light is None
    assert not sheet.trail.any()
    assert set(np.flatnonzero(key.trail & 15)) == set(way)
    assert sheet.marks == key.marks
    numbered = {mark.cell: mark.text for mark in key.marks if mark.text}
    assert [numbered[cell] for cell in (*maze.keys, *maze.doors)] == list("1212")
    assert tuple(mark.cell for mark in key.marks if mark.icon is Icon.GEM) == maze.targets


def test_a_speck_in_a_fine_maze_stands_on_grey():
    maze = MazeRecipe(Grid(130, 5), "otter", exit="k3").build()
    fills = STYLES["maze"].picture(maze, (), ()).fills
    assert fills[[*maze.exits, 300]].tolist() == [Ink.PATH, Ink.FLOOR]


@pytest.mark.parametrize(
    ("options", "gaps"),
    [
        ({}, 2),
        ({"outline": "heart"}, 2),
        ({"word": "Jo"}, 2),
        ({"tiling": "hex"}, 2),
        ({"tiling": "triangle"}, 2),
        ({"weave": True}, 2),
        ({"tiling": "hex", "weave": True}, 2),
        ({"tiling": "round"}, 1),
        ({"exit": "k8"}, 1),
        ({"outline": "ring", "origin": "f8"}, 1),
    ],
)
def test_an_end_at_the_edge_is_a_gap_with_an_arrow(options, gaps):
    maze = family_of(MazeRecipe).recipe(None, "otter", **options).build()
    picture = STYLES[maze.kind].picture(maze, (), ())
    assert len(picture.gaps) == gaps
    assert [gap.is_way_in for gap in picture.gaps] == [g.cell == maze.start for g in picture.gaps]
    drawing = Drawing.centred(picture, PALETTES["paper"], Box(0, 0, 600, 600), 1)
    walls = replace(drawing, picture=replace(picture, marks=[]))
    image = rasterise(walls.shapes(), (600, 600), WHITE).convert("L")
    for gap in picture.gaps:
        inside, arrow = drawing.centre(gap.cell), drawing.to_screen(gap.at(0.4))
        assert image.getpixel(arrow) < 128
        # From the cell's middle to the arrow's end, nothing is in the way.
        way = np.linspace(inside, drawing.to_screen(gap.at(-0.06)), 30)
        assert min(image.getpixel(tuple(point)) for point in way) > 200
        beside = drawing.to_screen(gap.at(0, 0.14 / gap.size))
        assert image.getpixel(beside) > 128


def test_a_tours_key_numbers_the_squares_and_the_sheet_only_those_given():
    board = Board(Grid(6, 5), closed=True)
    tour = solve(board).path
    sheet, key = (STYLES["tour"].picture(board, tour[:3], answer) for answer in ((), tour))
    assert tuple(np.argsort(key.numbers)) == tour
    assert sheet.numbers.max() == 3
    assert STYLES["tour"].instructions(board, tour[:3])[1:] == [
        "Carry on from the knight.",
        "End a knight’s move away from square 1.",
    ]


@pytest.mark.parametrize("number", [94, 146])
def test_the_players_knight_is_told_from_a_guard_knight(number):
    stones = next(each for each in journey.entries() if each.number == number).load().puzzle
    guard = next(cell for cell, mark in stones.things if mark == "n")
    for answer in (), solve(stones).path:
        marks = STYLES["knight-maze"].picture(stones, (), answer).marks
        shades = {m.cell: PALETTES["paper"][m.ink] for m in marks if m.icon is Icon.KNIGHT}
        assert (shades[stones.start], shades[guard]) == (WHITE, BLACK)
    assert "the white knight" in STYLES["knight-maze"].instructions(stones, ())[0]


def test_a_knight_mazes_key_numbers_the_jumps():
    stones = KnightMazeRecipe(Grid(10, 10), "otter").build()
    way = solve(stones).path
    key = STYLES["knight-maze"].picture(stones, (), way)
    assert key.numbers[list(way[1:-1])].tolist() == list(range(1, len(way) - 1))
    assert set(np.flatnonzero(key.fills == Ink.DARK)) == stones.stones
