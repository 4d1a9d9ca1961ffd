import random
from collections import Counter

import pytest

from knightmaze.core.errors import IllegalMoveError
from knightmaze.core.grid import Grid
from knightmaze.core.work import within
from knightmaze.kinds.maze.model.solve import solve
from knightmaze.kinds.maze.model.square import Maze
from knightmaze.kinds.maze.model.walls import sides_from_flags
from tests.kinds.maze.checks import drawn, fewest_moves, ramble, reachable


def scribble(chance):
    """Walls and items anywhere, as the editor allows."""
    grid = Grid(chance.randint(4, 6), chance.randint(3, 5))
    cells, density = range(grid.count), chance.uniform(0.5, 0.9)
    right = bytes((cell + 1) % grid.width > 0 and chance.random() < density for cell in cells)
    down = bytes(cell + grid.width < grid.count and chance.random() < density for cell in cells)
    free = chance.sample(cells, grid.count)
    counts = chance.randint(1, 2), *(chance.randint(0, 3) for _ in range(3))
    places = [tuple(free.pop() for _ in range(count)) for count in counts]
    return Maze(grid, sides_from_flags(grid.width, right, down), free.pop(), *places)


def check_reason(maze, reason):
    (cell, *_), open_to = reason.cells, reachable(maze)
    if reason.kind in ("exit-walled-off", "target-walled-off"):
        assert open_to.isdisjoint(reason.cells)
        return
    index = maze.doors.index(cell)
    if reason.kind == "door-without-key":
        assert index >= len(maze.keys)
        return
    key = maze.keys[index]
    assert reason.others == (key,)
    assert (key in open_to) == (reason.kind != "key-walled-off")
    assert (key in reachable(maze, shut=[cell])) == (reason.kind == "key-locked-away")
    locked = list(maze.doors)
    for _ in maze.doors:
        held = reachable(maze, shut=locked)
        opened = [door for door, key in zip(maze.doors, maze.keys, strict=False) if key in held]
        locked = [door for door in locked if door not in opened]
    assert cell in locked


def test_the_solver_agrees_with_brute_force_on_hand_made_mazes():
    chance, kinds = random.Random(5), Counter()
    for _ in range(1200):
        maze = scribble(chance)
        path = ramble(maze.begin(), chance, chance.randrange(12)).path
        answer, fewest = solve(maze, path), fewest_moves(maze, path)
        kinds[answer.reason.kind if answer.reason else answer.verdict] += 1
        if fewest is None:
            assert answer.verdict == "lost"
            check_reason(maze, answer.reason)
        else:
            assert len(answer.path) == len(path) + fewest
            assert answer.path[: len(path)] == tuple(path)
            assert maze.replay(answer.path).won
    assert len(kinds) == 7, kinds


@pytest.mark.parametrize(
    ("row", "sentence"),
    [
        ("#S  #E#", "The exit, c1, is walled off from the start."),
        ("#S E#*#", "The treasure on c1 is walled off from the start."),
        ("#S A E#", "The door on b1 bars the way, and there is no key 1."),
        ("#S A 1 E#", "The door on b1 bars the way, and its key, on c1, lies behind it."),
        ("#1#S A E#", "The door on c1 bars the way, and its key, on a1, is walled off."),
    ],
)
def test_a_maze_with_no_way_says_why(row, sentence):
    wall = "#" * len(row)
    assert solve(drawn(f"{wall}\n{row}\n{wall}")).reason.sentence == sentence


CORRIDOR = drawn("###########\n#1 S A E  #\n###########")


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ((0,), "starts on b1"),
        ((1, 2), "Move 2 .* needs key 1"),
        ((1, 3), "Move 2 .* not next to"),
        ((1, 0, -1), "Move 3 .* off the"),
        ((1, 0, 1, 2, 3, 4), "Move 6 .* after the finish"),
    ],
)
def test_an_illegal_path_is_refused_by_its_move(path, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        solve(CORRIDOR, path)


def test_running_out_of_time_is_not_a_no():
    assert solve(CORRIDOR, (), within(0)).verdict == "unknown"
