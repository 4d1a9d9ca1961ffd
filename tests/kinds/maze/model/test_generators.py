from collections import Counter

import pytest

from knightmaze.core.grid import SIDE_STEPS, Grid
from knightmaze.core.rng import Stream
from knightmaze.core.search import depth_first
from knightmaze.core.work import unwatched
from knightmaze.kinds.maze.model.generators import GENERATORS, Plot, dfs
from knightmaze.kinds.maze.model.generators.chance import Chance
from knightmaze.kinds.maze.model.generators.outline import OUTLINES
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from tests.kinds.maze.checks import floor, passage_count, reachable, ways_from


def is_perfect(maze):
    return reachable(maze) == floor(maze) and passage_count(maze) == len(floor(maze)) - 1


@pytest.mark.parametrize("generator", GENERATORS)
@pytest.mark.parametrize("size", ["2x1", "1x2", "1x9", "2x2", "10x5", "5x11", "70x70"])
def test_a_maze_has_one_way_between_any_two_cells(generator, size):
    maze = MazeRecipe(Grid.parse(size), "otter", generator=generator).build()
    assert len(floor(maze)) == maze.grid.count
    assert is_perfect(maze)


@pytest.mark.parametrize("generator", GENERATORS)
@pytest.mark.parametrize("outline", OUTLINES)
def test_every_generator_fills_every_outline(generator, outline):
    for grid in (Grid(7, 7), Grid(16, 11), Grid(7, 40)):
        assert is_perfect(MazeRecipe(grid, "otter", generator=generator, outline=outline).build())


def test_nobody_begins_boxed_in_over_thousands_of_seeds():
    for seed in range(2000):
        assert len(reachable(MazeRecipe(Grid(6, 5), str(seed)).build())) == 30


@pytest.mark.parametrize(("generator", "share"), [("dfs", 0.10), ("wilson", 0.29)])
def test_dead_ends_are_as_common_as_published(generator, share):
    maze = MazeRecipe(Grid(120, 120), "otter", generator=generator).build()
    dead_ends = sum(len(ways_from(maze, cell)) == 1 for cell in floor(maze))
    assert dead_ends / maze.grid.count == pytest.approx(share, abs=0.01)


def test_wilson_gives_all_fifteen_mazes_of_3x2_equally_often():
    carve, plot = GENERATORS["wilson"].carve, Plot(Grid(3, 2))
    mazes = Counter(carve(plot, Stream(seed), unwatched).sides() for seed in range(3000))
    assert len(mazes) == 15
    assert all(150 < count < 250 for count in mazes.values())


def test_depth_first_search_favours_no_direction():
    plot = Plot(Grid(3, 3), start=4)
    firsts = Counter(next(iter(dfs.carve(plot, Stream(seed), unwatched))) for seed in range(2000))
    assert set(firsts) == {(4, 1), (4, 3), (4, 5), (4, 7)}
    assert all(430 < count < 570 for count in firsts.values())


def test_the_fixed_order_is_the_plain_search():
    grid = Grid(7, 5)
    carving, _ = MazeRecipe(grid, "otter", order="fixed", origin="c3").carve()
    visits = depth_first(grid.square("c3"), lambda cell: grid.around(cell, SIDE_STEPS))
    assert list(carving) == [(parent, cell) for cell, parent in visits][1:]


@pytest.mark.parametrize("generator", GENERATORS)
def test_each_step_of_a_carving_changes_the_one_wall_that_it_names(generator):
    carving, maze = MazeRecipe(Grid(8, 7), "otter", generator=generator, outline="ring").carve()
    for step, cells in enumerate(carving):
        pairs = zip(carving.sides(step), carving.sides(step + 1), strict=True)
        assert {cell for cell, (old, new) in enumerate(pairs) if old != new} == set(cells)
    assert carving.sides() == maze.sides


def test_chance_takes_each_item_once():
    chance, items = Chance(Stream("otter")), list(range(600))
    taken = [chance.take_from(items) for _ in range(600)]
    assert taken != sorted(taken) == list(range(600))
