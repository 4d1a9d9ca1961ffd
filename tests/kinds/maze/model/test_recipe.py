import random
import sys
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given, settings

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.work import Cancelled
from knightmaze.kinds.maze.model.generators import GENERATORS
from knightmaze.kinds.maze.model.generators.outline import OUTLINES
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.kinds.maze.model.solve import solve
from knightmaze.play import codes
from tests.kinds.maze.checks import fewest_moves, floor, passage_count, ramble, reachable, recipes


def check(recipe):
    maze = recipe.build()
    assert reachable(maze) == floor(maze)
    assert (passage_count(maze) >= len(floor(maze))) == recipe.loops
    assert len(maze.keys) == len(maze.doors) == recipe.keys
    assert (len(maze.targets), maze.fog) == (recipe.targets, recipe.fog)
    assert recipe.origin in ("", maze.grid.name(maze.start))
    for door in maze.doors:
        assert maze.exits[0] not in reachable(maze, shut=[door])
    for moves in (0, 25):
        path = ramble(maze.begin(), random.Random(recipe.seed), moves).path
        route = solve(maze, path).path
        assert route[: len(path)] == tuple(path)
        assert len(route) - len(path) == fewest_moves(maze, path)
        assert maze.replay(route).won
    return maze


@settings(max_examples=50)
@given(recipes())
def test_any_options_give_a_solvable_maze_that_survives_its_code(recipe):
    maze = check(recipe)
    for level in (Level(maze, recipe), Level(maze)):
        assert codes.decode(codes.encode(level)) == level


@pytest.mark.parametrize("generator", GENERATORS)
def test_every_combination_of_extras_is_solved_in_the_fewest_moves(generator):
    for outline, loops, keys, targets in product(OUTLINES, (False, True), (0, 2), (0, 2)):
        options = {"outline": outline, "loops": loops, "keys": keys, "targets": targets}
        check(MazeRecipe(Grid(9, 8), "otter", generator=generator, **options))


@pytest.mark.parametrize(("size", "loops"), [("2x2", 1), ("2x60", 4), ("20x15", 8)])
def test_there_is_a_loop_and_one_more_for_every_forty_cells(size, loops):
    maze = MazeRecipe(Grid.parse(size), "otter", loops=True).build()
    assert passage_count(maze) == maze.grid.count - 1 + loops


def test_fog_and_items_leave_the_walls_as_they_are():
    plain = MazeRecipe(Grid(20, 15), "otter")
    assert replace(plain, fog=True, keys=2, targets=3).build().sides == plain.build().sides


def test_every_seed_gives_another_maze():
    assert len({MazeRecipe(Grid(10, 8), str(seed)).build() for seed in range(200)}) == 200


def test_playing_one_level_does_not_change_the_next():
    first = MazeRecipe(Grid(12, 9), "a", keys=1).build()
    other = MazeRecipe(Grid(12, 9), "b", keys=1).build()
    solve(other, ramble(other.begin(), random, 9).path)
    assert MazeRecipe(Grid(12, 9), "a", keys=1).build() == first


@pytest.mark.parametrize(
    ("size", "options", "cause"),
    [
        ("1x1", {}, "1x1 is too small"),
        ("0x5", {}, "0x5 is too small"),
        ("2001x5", {}, "up to 2000x2000"),
        ("4x9", {"grade": "hard"}, "too small to have a grade"),
        ("6x9", {"outline": "heart"}, "too small for a heart"),
        ("9x9", {"outline": "ring", "origin": "e5"}, "e5, is outside the outline"),
        ("9x9", {"origin": "j1"}, "j1 is off the 9x9"),
        ("1x30", {"loops": True}, "no room for loops"),
        ("4x4", {"keys": 2}, "too small for 2 keys"),
        ("9x9", {"keys": 5}, "no choice for keys"),
        ("9x9", {"generator": "prim", "order": "fixed"}, "Only dfs"),
        ("9x9", {"grade": "easy", "order": "fixed"}, "no grades"),
    ],
)
def test_what_cannot_be_made_is_refused_before_any_work(size, options, cause):
    with pytest.raises(KnightmazeError, match=cause):
        MazeRecipe(Grid.parse(size), "otter", **options)


def test_the_largest_maze_is_made_and_solved_at_the_default_recursion_limit():
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(1000)
    try:
        route = solve(MazeRecipe(Grid(2000, 2000), "otter").build()).path
    finally:
        sys.setrecursionlimit(limit)
    assert (route[0], route[-1]) == (0, 2000 * 2000 - 1)


@pytest.mark.parametrize("generator", GENERATORS)
@pytest.mark.parametrize("options", [{"keys": 1, "loops": True}, {"grade": "easy"}])
def test_progress_only_grows(generator, options):
    shares = []
    MazeRecipe(Grid(70, 70), "otter", generator=generator, **options).build(shares.append)
    assert shares == sorted(shares)
    assert 0 <= shares[0] < shares[-1] <= 1


def test_making_can_be_cancelled():
    def pulse(share):
        if share:
            raise Cancelled

    with pytest.raises(Cancelled):
        MazeRecipe(Grid(500, 500), "otter").build(pulse)
