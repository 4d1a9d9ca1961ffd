from dataclasses import replace

import pytest

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import DOWN, LEFT, RIGHT, VOID, Grid
from knightmaze.kinds.maze.model.square import Maze

CORRIDOR = Maze(Grid(4, 1), bytes([RIGHT, LEFT | RIGHT, LEFT, VOID]), 0, (2,))


@pytest.mark.parametrize(
    ("change", "sentence"),
    [
        ({"start": 3}, "The start, d1, is inside a wall."),
        ({"exits": (3,)}, "The exit, d1, is inside a wall."),
        ({"keys": (3,)}, "The key, d1, is inside a wall."),
        ({"exits": (4,)}, "The exit is off the 4x1 maze."),
        ({"exits": ()}, "The maze has no exit."),
        ({"exits": (0,)}, "The exit, a1, is on the start's cell."),
        ({"keys": (1,), "doors": (1,)}, "The door, b1, is on the key's cell."),
        ({"keys": (1,) * 5}, "A maze can have at most 4 keys."),
        ({"sides": bytes(3)}, "The walls do not fit a 4x1 maze."),
        ({"sides": bytes([0, 0, 0, 99])}, "The walls do not fit a 4x1 maze."),
        ({"sides": bytes([RIGHT, 0, 0, 0])}, "A passage is open from one side only."),
        ({"sides": bytes([0, 0, RIGHT, VOID])}, "A passage is open from one side only."),
        ({"sides": bytes([0, 0, 0, RIGHT])}, "A passage leads out of the maze."),
        ({"sides": bytes([DOWN, 0, 0, 0])}, "A passage leads out of the maze."),
    ],
)
def test_a_broken_maze_is_refused_with_the_cause(change, sentence):
    with pytest.raises(KnightmazeError) as refusal:
        replace(CORRIDOR, **change)
    assert str(refusal.value) == sentence


def test_passages_lead_through_the_open_sides():
    assert [CORRIDOR.passages(cell) for cell in range(4)] == [[1], [0, 2], [1], []]
