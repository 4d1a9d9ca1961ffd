from statistics import mean, median

import pytest
from hypothesis import given
from hypothesis import strategies as st

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.recipe import GRADES
from knightmaze.core.states import solve
from knightmaze.kinds.knight_maze.model.grade import measure
from knightmaze.kinds.knight_maze.model.recipe import KnightMazeRecipe
from knightmaze.play import codes


def jumps_of(puzzle):
    spots = {stone: divmod(stone, puzzle.grid.width) for stone in puzzle.stones}
    return {
        stone: {other for other, (v, u) in spots.items() if abs((x - u) * (y - v)) == 2}
        for stone, (y, x) in spots.items()
    }


def check(recipe):
    puzzle = recipe.build()
    jumps, rings = jumps_of(puzzle), [{puzzle.start}]
    while ring := {to for stone in rings[-1] for to in jumps[stone]}.difference(*rings):
        rings.append(ring)
    assert set().union(*rings) == puzzle.stones
    assert sum(map(len, jumps.values())) == 2 * (len(jumps) - 1), "a short cut"
    route = solve(puzzle).path
    assert puzzle.replay(route).won
    assert puzzle.exit in rings[len(route) - 1]
    assert any(len(jumps[stone]) == 1 for stone in puzzle.stones.difference(route)), "no dead end"
    for level in (Level(puzzle, recipe), Level(puzzle)):
        assert codes.decode(codes.encode(level)) == level


@given(st.integers(5, 13), st.integers(5, 13), st.integers(), st.sampled_from(["any", *GRADES]))
def test_the_stones_have_one_way_across_and_real_dead_ends(width, height, seed, grade):
    check(KnightMazeRecipe(Grid(width, height), str(seed), grade=grade))


@pytest.mark.parametrize("size", ["3x4", "4x3", "4x4", "5x3", "3x60"])
def test_small_and_thin_sizes_work(size):
    for seed in range(10):
        check(KnightMazeRecipe(Grid.parse(size), str(seed)))


def test_12x12_has_about_68_stones_15_junctions_and_38_jumps():
    puzzles = [KnightMazeRecipe(Grid(12, 12), str(seed)).build() for seed in range(100)]
    junctions = [sum(len(each.jumps(stone)) > 2 for stone in each.stones) for each in puzzles]
    assert mean(len(each.stones) for each in puzzles) == pytest.approx(68, abs=3)
    assert mean(junctions) == pytest.approx(15, abs=2)
    assert mean(measure(each).steps for each in puzzles) == pytest.approx(38, abs=3)


def test_each_grade_wastes_twice_what_the_one_below_does():
    easy, medium, hard = (
        median(
            measure(KnightMazeRecipe(Grid(10, 10), str(seed), grade=grade).build()).wasted
            for seed in range(15)
        )
        for grade in GRADES
    )
    assert 0 < 4 * easy <= 2 * medium <= hard


@pytest.mark.parametrize(
    ("size", "grade", "cause"),
    [
        ("3x3", "any", "at least 3x4"),
        ("2x20", "any", "at least 3x4"),
        ("201x9", "any", "up to 200x200"),
        ("4x9", "hard", "too small to have a grade"),
    ],
)
def test_what_cannot_be_made_is_refused(size, grade, cause):
    with pytest.raises(KnightmazeError, match=cause):
        KnightMazeRecipe(Grid.parse(size), "otter", grade=grade)
