import re
from dataclasses import replace
from itertools import pairwise

import pytest

from knightmaze.core.grid import Grid
from knightmaze.kinds.maze.lessons.exploring import TITLES
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.kinds.maze.model.square import Maze
from knightmaze.kinds.maze.model.walls import sides_from_flags
from knightmaze.lessons import all_topics
from knightmaze.lessons.model import Setup
from knightmaze.picture.palette import FIRST_SHADE
from knightmaze.play.kinds import solve
from tests.lessons.views import build, fact, frames, head, last, picture

GRID = Grid(12, 9)


def looped(name, seed="otter"):
    lesson = build(name, str(GRID), seed=seed, loops="on", generator="kruskal")
    return lesson, MazeRecipe(GRID, seed, loops=True, generator="kruskal").build()


def watch(name, maze):
    return all_topics()[name].build(Setup(puzzle=maze))


@pytest.mark.parametrize("name", TITLES)
def test_cells_explored_are_those_stood_on_and_the_rivals_agree(name):
    lesson, maze = looped(name)
    shown = frames(lesson)
    explored = len(set(map(head, shown)))
    assert picture(shown[-1]).piece.cell in maze.exits
    assert fact(shown[-1], "Cells explored") == explored
    for rival in TITLES.keys() - {name}:
        assert fact(looped(rival)[0].frame(0), f"{TITLES[name]} needs") == explored


@pytest.mark.parametrize("name", TITLES)
def test_the_player_can_take_over_wherever_the_search_is(name):
    lesson, maze = looped(name)
    for step in range(lesson.length - 1):
        level = lesson.level(step)
        assert level.puzzle == maze
        assert maze.replay(level.moves).here == picture(lesson.frame(step)).piece.cell
    assert lesson.level(lesson.length - 1) is None


@pytest.mark.parametrize("seed", ["otter", "heron", "vole", "newt"])
def test_both_floods_find_a_shortest_way_and_a_star_explores_no_more(seed):
    (flood, maze), (a_star, _) = looped("solve-bfs", seed), looped("a-star", seed)
    for lesson in (flood, a_star):
        assert f"by a way of {len(solve(maze).path) - 1} steps" in last(lesson).caption
    assert a_star.length <= flood.length


def test_the_heat_map_is_hotter_further_out():
    lesson, maze = looped("solve-bfs")
    shown = picture(lesson.frame(lesson.length - 2))
    numbered = [cell for cell in range(GRID.count) if shown.numbers[cell] > 0]
    for cell in numbered[::7]:
        assert shown.numbers[cell] == len(solve(replace(maze, exits=(cell,))).path) - 1
    shades = [shown.fills[cell] for cell in sorted(numbered, key=shown.numbers.__getitem__)]
    assert shades == sorted(shades)
    assert FIRST_SHADE <= shades[0] < shades[-1]


def test_a_star_goes_on_from_the_top_of_its_column():
    for before, after in pairwise(frames(looped("a-star")[0])[:-1]):
        name, walked, to_go = re.match(
            r"(\w+) +(\d+) \+ (\d+)", before.column.rows[0].text
        ).groups()
        assert f"than {name}: {walked} walked + {to_go} to go" in after.caption


def test_the_wall_follower_keeps_its_left_hand_on_the_wall():
    """A T with its stem down: the follower goes along the top, back, and down."""
    sides = sides_from_flags(3, bytes([1, 1, 0, 0, 0, 0]), bytes([0, 1, 0, 0, 0, 0]))
    shown = frames(watch("wall-follower", Maze(Grid(3, 2), sides, 0, (4,))))
    assert list(map(head, shown)) == ["a2", "b2", "c2", "b2", "b1"]
    assert shown[2].caption == "There is wall on the left, so go straight on to c2."
    assert shown[3].caption == "A dead end, so turn back to b2."


def test_the_wall_follower_gives_up_on_an_exit_in_open_floor():
    room = Maze(Grid(3, 3), sides_from_flags(3, b"\1\1\0" * 3, b"\1" * 6 + bytes(3)), 0, (4,))
    assert "circle for ever" in last(watch("wall-follower", room)).caption
    assert ("Wall follower", "fails") in last(watch("a-star", room)).facts


@pytest.mark.parametrize("name", TITLES)
def test_a_start_that_is_walled_in_has_no_way_out(name):
    frame = last(watch(name, Maze(Grid(2, 1), bytes(2), 0, (1,))))
    assert frame.caption == "There is no way out: the start leads to only 1 cell."


def test_a_given_maze_says_that_its_doors_are_left_out():
    frame = last(watch("solve-bfs", MazeRecipe(GRID, "otter", keys=2).build()))
    assert frame.panels[0].title.endswith("doors and targets left out")
