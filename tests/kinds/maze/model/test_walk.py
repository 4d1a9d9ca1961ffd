import random

import pytest
from hypothesis import given, settings

from knightmaze.core.errors import IllegalMoveError
from knightmaze.core.grid import DOWN, LEFT, RIGHT
from knightmaze.core.trail import IN_SIGHT, REMEMBERED, UNSEEN, WALKED_SHIFT
from knightmaze.kinds.maze.model.solve import solve
from knightmaze.kinds.maze.model.square import SIGHT_RANGE
from tests.kinds.maze.checks import drawn, ramble, recipes

HOUSE = drawn(
    """
    #########
    #S    #1#
    ##### # #
    #*      #
    # #######
    #  A   E#
    #########
    """,
    fog=True,
)
squares, names = HOUSE.grid.squares, HOUSE.grid.names
TO_THE_JUNCTION = "a3 b3 c3 c2"


def corridor(row, **options):
    return drawn("\n".join(["#" * len(row), row, "#" * len(row)]), **options)


def after(moves):
    return HOUSE.replay(squares(moves))


def lit(walk, state):
    return {HOUSE.grid.name(cell) for cell, light in enumerate(walk.light) if light == state}


@pytest.mark.parametrize(
    ("moves", "to", "followed"),
    [
        ("a3", "b3", "b3 c3 c2"),
        (TO_THE_JUNCTION, "d2", "d2 d3"),
        (TO_THE_JUNCTION, "b2", "b2 a2"),
        (f"{TO_THE_JUNCTION} b2 a2", "a1", "a1"),
        (f"{TO_THE_JUNCTION} d2 d3 d2 c2 b2 a2", "a1", "a1 b1 c1 d1"),
        (f"{TO_THE_JUNCTION} b2 a2 b2 c2", "b2", "b2 a2 a1"),
    ],
)
def test_one_press_follows_a_corridor_until_there_is_a_reason_to_stop(moves, to, followed):
    assert names(after(moves).follow(*squares(to))) == followed.split()


def test_following_a_ring_ends_where_it_began():
    ring = drawn("#######\n#S  # #\n# # # #\n#   #E#\n#######")
    assert ring.begin().follow(1) == [1, 4, 3, 0]


@pytest.mark.parametrize(
    ("moves", "to", "sentence"),
    [
        ("a3", "a2", "There is a wall between a3 and a2."),
        ("a3", "c3", "c3 is not next to a3."),
        (f"{TO_THE_JUNCTION} b2 a2 a1", "b1", "The door on b1 needs key 1."),
    ],
)
def test_an_illegal_move_says_why(moves, to, sentence):
    with pytest.raises(IllegalMoveError, match=sentence):
        after(moves).push(*squares(to))


def test_the_exit_counts_only_with_every_target():
    maze = corridor("#S E *#")
    assert [maze.replay([0, 1, 2, 1][:count]).won for count in (2, 3, 4)] == [False, False, True]


def test_the_trail_tells_the_way_back_from_what_was_backed_out_of():
    trail = after("a3 b3 c3 c2 c3").trail
    assert trail[1] == LEFT | RIGHT | (LEFT | RIGHT) << WALKED_SHIFT
    assert trail[2] == LEFT | (LEFT | DOWN) << WALKED_SHIFT


def test_fog_shows_straight_corridors_and_remembers_them():
    assert lit(after("a3"), IN_SIGHT) == {"a3", "b3", "c3", "c2"}
    walk = after(TO_THE_JUNCTION)
    assert lit(walk, REMEMBERED) == {"a3"}
    assert lit(walk, UNSEEN) == {"b1", "c1", "d1"}


def test_sight_ends_at_a_locked_door_and_in_the_distance():
    door = corridor("#1 S A   E#", fog=True)
    assert list(door.begin().light) == [IN_SIGHT] * 3 + [UNSEEN] * 2
    assert set(door.replay([1, 0]).light) == {IN_SIGHT}
    hall = corridor("#S" + " " * 59 + "E#", fog=True)
    assert hall.begin().light.count(IN_SIGHT) == SIGHT_RANGE + 2


@settings(max_examples=25)
@given(recipes())
def test_undo_leaves_what_a_shorter_walk_would_have(recipe):
    maze = recipe.build()
    walk = ramble(maze.begin(), random.Random(recipe.seed), 80)
    seen = [bool(light) for light in walk.light or ()]
    for _ in range(len(walk.path) // 2):
        walk.pop()
    fresh = maze.replay(walk.path)
    assert walk.trail == fresh.trail
    assert all(light for light, was_seen in zip(walk.light or (), seen, strict=True) if was_seen)
    fresh.recall(walk.glimpsed())
    assert walk.light == fresh.light
    assert (walk.targets_left, walk.legal_moves()) == (fresh.targets_left, fresh.legal_moves())


@settings(max_examples=25)
@given(recipes())
def test_hints_lead_out_by_the_shortest_way_one_press_at_a_time(recipe):
    maze = recipe.build()
    walk, shortest = maze.begin(), len(solve(maze).path)
    while not walk.won:
        hint = list(walk.stretch(solve(maze, walk.path).path, len(walk.path)))
        assert hint == walk.follow(hint[0])
        for cell in hint:
            walk.push(cell)
    assert len(walk.path) == shortest
