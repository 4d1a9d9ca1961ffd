from statistics import median, quantiles

import pytest

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.recipe import GRADES
from knightmaze.kinds.maze.model.generators import GENERATORS
from knightmaze.kinds.maze.model.grade import measure
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.kinds.shared.choosing import OFF_GRADE, pick
from knightmaze.kinds.shared.wandering import Measure
from tests.kinds.maze.checks import drawn
from tests.kinds.maze.tiled_mazes import every_grid, level_on


def test_the_walker_wastes_the_way_into_a_tempting_dead_end_and_back():
    maze = drawn(
        """
        #######
        #S    #
        # #####
        #    E#
        #######
        """
    )
    assert measure(maze) == Measure(steps=3, decisions=1, wasted=4, cells=6)


def test_fetching_a_key_is_no_waste():
    assert measure(drawn("#########\n#1 S A E#\n#########")) == Measure(4, 1, 0, 4, items=1)


def test_a_maze_with_no_way_has_no_measure():
    with pytest.raises(KnightmazeError, match="walled off"):
        measure(drawn("#####\n#S#E#\n#####"))


@pytest.mark.parametrize("generator", GENERATORS)
@pytest.mark.parametrize(
    "options", [{}, {"keys": 3, "targets": 2}, {"outline": "ring"}, {"origin": "f5"}], ids=str
)
def test_flooding_a_perfect_maze_gives_what_walking_it_does(generator, options):
    for seed in range(8):
        maze = MazeRecipe(Grid(13, 10), str(seed), generator=generator, **options).build()
        assert measure(maze, perfect=True) == measure(maze)


@every_grid
def test_flooding_gives_what_walking_does_on_every_grid(grid):
    for seed in range(9):
        maze = level_on(grid, seed=str(seed), keys=seed % 3, targets=seed // 3).puzzle
        assert measure(maze, perfect=True) == measure(maze)


def test_ungraded_seeds_differ_as_much_as_is_known():
    mazes = (MazeRecipe(Grid(20, 15), str(seed)).build() for seed in range(300))
    low, *_, high = deciles = quantiles([measure(maze).wasted for maze in mazes], n=10)
    assert low < 20 and 60 < deciles[4] < 130 and 220 < high < 340


@pytest.mark.parametrize(
    "options",
    [
        *({"generator": name} for name in GENERATORS),
        {"loops": True},
        {"keys": 2},
        {"targets": 3},
        {"outline": "ring"},
        {"origin": "a9"},
    ],
    ids=str,
)
def test_each_grade_wastes_twice_what_the_one_below_does(options):
    wasted = []
    for grade in GRADES:
        recipes = (MazeRecipe(Grid(12, 9), str(seed), grade=grade, **options) for seed in range(5))
        measures = [measure(recipe.build()) for recipe in recipes]
        assert {each.word for each in measures} == {grade}
        assert min(each.decisions for each in measures) > 0
        wasted.append(median(each.wasted for each in measures))
    easy, medium, hard = wasted
    assert 0 < 4 * easy <= 2 * medium <= hard


def test_a_big_maze_that_misses_its_grade_says_so():
    recipe = MazeRecipe(Grid(201, 200), "1", generator="prim", grade="easy", targets=6)
    assert recipe.shortfall(recipe.build()).startswith("This one is medium, not easy")


@pytest.mark.parametrize(
    ("misses", "picked"),
    [
        ([5, 0, 1], 0),
        ([5, 3, 4, 0], 3),
        ([OFF_GRADE] * 4 + [7, 0], 7),
        ([OFF_GRADE + 1, OFF_GRADE], OFF_GRADE),
        ([], None),
    ],
)
def test_a_near_miss_will_do_once_patience_runs_out(misses, picked):
    assert pick(misses, lambda miss: miss, patience=3) == picked
