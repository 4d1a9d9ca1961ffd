import json
import math
from collections import defaultdict
from dataclasses import replace
from itertools import pairwise

import pytest

import knightmaze as km
from knightmaze.core import states
from knightmaze.core.errors import KnightmazeError
from knightmaze.core.level import Level
from knightmaze.core.trail import IN_SIGHT
from knightmaze.formats import level_file
from knightmaze.formats.read import read_text
from knightmaze.kinds.maze.model.generators.any_grid import GENERATORS
from knightmaze.kinds.maze.model.grade import measure
from knightmaze.lessons import all_topics
from knightmaze.lessons.model import Setup
from knightmaze.play import codes
from knightmaze.play.codes.key import level_key
from knightmaze.play.kinds import solve
from tests.cli.running import refused, run
from tests.kinds.maze.tiled_mazes import every_grid, flags, level_on

CROSSING = """
format = 1
kind = "tiled-maze"
grid = "square"
size = "3x3"
start = "a2"
exits = "b1"
drawing = '''
a2 b2u c2 c3 b3 b2 b1
'''
"""


def steps_from(start, links, shut=()):
    """An independent search, over the names in the JSON."""
    beside = defaultdict(list)
    for one, other in links:
        beside[one].append(other)
        beside[other].append(one)
    steps, queue = {start: 0}, [start]
    for cell in queue:
        for other in beside[cell]:
            if other not in steps and other not in shut:
                steps[other] = steps[cell] + 1
                queue.append(other)
    return steps


@every_grid
@pytest.mark.parametrize("generator", GENERATORS)
def test_the_json_is_a_perfect_maze_with_its_shortest_way(grid, generator):
    for size in ("3x3", "4x9", "12x7"):
        made = run(
            f"maze {flags(grid)} --generator {generator} --size {size} --seed a --json --solve"
        ).json
        links, centres, way = made["links"], made["centres"], made["solution"]
        steps = steps_from(made["start"], links)
        assert made["kind"] == "maze"
        assert steps.keys() == centres.keys()
        assert len(links) == len(centres) - 1
        assert all(0.7 < math.dist(centres[one], centres[other]) < 1.7 for one, other in links)
        assert (way[0], way[-1], len(way) - 1) == (made["start"], made["exit"], steps[made["exit"]])
        assert all([*step] in links or [*step[::-1]] in links for step in pairwise(way))
        assert len(centres) - len({*map(tuple, centres.values())}) == len(made["bridges"])
        assert bool(made["bridges"]) == ("weave" in grid)


def test_naming_the_square_grid_gives_the_same_level_and_the_same_keys():
    plain, named = (run(f"maze --seed a --size 5x4 --json {x}").json for x in ("", "--grid square"))
    assert named.items() > plain.items()
    assert named["grid"] == "square"
    assert steps_from("a4", named["links"]).keys() == named["centres"].keys()
    assert named["centres"]["b4"] == [1.5, 0.5]


@every_grid
@pytest.mark.parametrize("seed", "abc")
def test_keys_targets_and_loops_are_solved_as_a_search_of_every_state_solves_them(grid, seed):
    level = level_on(grid, "9x8", seed, keys=2, targets=2, loops=True)
    maze, way = level.puzzle, solve(level.puzzle).path
    assert len(maze.links()) >= maze.grid.count
    for door in maze.doors:
        assert maze.exits[0] not in steps_from(maze.start, maze.links(), [door])
    for log in (way[:1], way[: len(way) // 2], (*way[:2], *way[:1])):
        found = solve(maze, log).path
        assert maze.replay(found).won
        assert len(found) == len(states.solve(maze, log).path)


@every_grid
@pytest.mark.parametrize("grade", ["easy", "medium", "hard"])
def test_it_has_the_grade_that_was_asked_for(grid, grade):
    assert measure(level_on(grid, "14x13", grade=grade).puzzle).word == grade


def test_each_grid_has_its_own_code_and_save_key():
    mazes = [km.make_maze(8, "a", grid=grid) for grid in ("square", "hex", "triangle", "round")]
    mazes += [km.make_maze(8, "a", grid=grid, weave=True) for grid in ("square", "hex")]
    assert {(each.kind, each.size) for each in mazes} == {("maze", "8x8")}
    assert len({km.encode(each) for each in mazes}) == len(mazes)
    assert all(km.read_text(str(each)) == each for each in mazes[1:])
    bare = [level_on(grid, "8x8").puzzle for grid in ("hex", "triangle")]
    walled_in = [Level(replace(maze, sides=bytes(64))) for maze in bare]
    assert level_key(walled_in[0]) != level_key(walled_in[1])


@every_grid
def test_codes_files_and_json_hold_it_without_its_seed(grid):
    maze = level_on(grid, keys=1, targets=2, loops=True, fog=True).puzzle
    level = Level(maze, moves=solve(maze).path[:-1])
    assert codes.decode(code := codes.encode(level)) == level
    assert read_text(level_file.dumps(level)) == level
    assert read_text(json.dumps(run("show --json", code).json | {"code": None})) == level


def test_a_bridge_is_crossed_and_never_turned_on():
    level = km.read_text(CROSSING)
    assert km.solve(level).path == ["a2", "b2u", "c2", "c3", "b3", "b2", "b1"]
    assert sorted(level.after("b2u").legal_moves) == ["a2", "c2"]
    with pytest.raises(KnightmazeError, match="b1 is not next to b2u"):
        level.after("b2u b1")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("c2 c3", "c2 a3\nc3", "a3 is not next to c2"),
        ("b2 b1", "b2", "bridge on b2 needs two straight ways"),
        ("c3 b3", "c3 d3\nb3", "d3 is off the 3x3"),
        ("b1\n'''", "b1\na1\n'''", "two cells or more"),
        ('exits = "b1"', 'exits = "b2"', "on a bridge"),
        ('exits = "b1"', "", "no exit"),
        ('"square"', '"penrose"', "no choice for grid"),
        ('size = "3x3"', "", "does not say its 'size'"),
        ('"3x3"', '"300x300"', "too big"),
    ],
)
def test_a_faulty_file_is_refused_with_its_cause(old, new, cause):
    with pytest.raises(KnightmazeError, match=cause):
        read_text(CROSSING.replace(old, new))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--grid hex --generator division", "needs plain square cells"),
        ("--grid round --weave", "weave a square or a hex grid"),
        ("--grid triangle --weave", "weave a square or a hex grid"),
        ("--weave --size 2x9", "too small for a bridge"),
        ("--grid hex --outline heart", "cannot be combined with “--outline”"),
        ("--grid hex --ice", "cannot be combined with “--ice”"),
        ("--grid hex --size 201x200", "40,200 cells"),
        ("--grid triangle --size 1x9", "at least 2x2"),
        ("--grid round --size 4 --keys 1", "too small for 1 key"),
    ],
)
def test_what_cannot_work_is_refused(options, cause):
    assert cause in refused(f"maze {options}")


def test_the_terminal_gives_the_caption_and_code_and_points_to_print():
    lines = run("maze --grid hex --size 6x5 --seed otter").lines
    assert lines[0] == "Maze 6x5, seed otter, grid hex."
    assert "knightmaze print" in lines[-2]
    assert lines[-1].startswith("Code: maze1-6x5-otter-hex-")


def test_a_pack_is_printed_on_the_grid_that_was_asked_for(tmp_path):
    assert not run("print --pack maze --grid round --count 2 -o", tmp_path / "pack.svg").status
    assert "Round maze" in (tmp_path / "pack.svg").read_text()


def test_sight_runs_under_a_bridge_and_stops_at_a_bend():
    walk = read_text(CROSSING.replace("start", "fog = true\nstart")).puzzle.begin()
    seen = [cell for cell, light in enumerate(walk.light) if light == IN_SIGHT]
    assert sorted(walk.puzzle.grid.names(seen)) == ["a2", "b2", "b2u", "c2", "c3"]


@every_grid
def test_watch_carves_the_maze_that_is_played_and_every_search_solves_it(grid):
    level = level_on(grid, generator="wilson")
    options = {"grid": grid, "generator": "wilson"}
    carving = all_topics()["grids"].build(Setup(level.recipe.grid, "otter", options=options))
    assert carving.level(0) == level
    for view in ("solve-dfs", "solve-bfs", "a-star", "wall-follower"):
        lesson = all_topics()[view].build(Setup(puzzle=level.puzzle))
        assert level.puzzle.replay(lesson.way_to(lesson.length - 1)).won


def test_a_view_of_squares_hands_another_grid_on():
    assert "Prim" in run("watch prim --grid hex --step last").out
