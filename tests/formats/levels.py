"""Hypothesis strategies for levels of every kind."""

from dataclasses import replace

from hypothesis import reject
from hypothesis import strategies as st

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.kinds.knight_maze.model.recipe import KnightMazeRecipe
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.kinds.tour.model.rules import Board

SEEDS = st.sampled_from(["otter", "7", "выдра", "# # ##", "+--+ a1 c2", "code: x", "kind = 1"])


def grids(least, most):
    return st.builds(Grid, st.integers(least, most), st.integers(least, most))


@st.composite
def made(draw, recipe_type, grid):
    options = {
        option.name: draw(st.sampled_from([option.default, *option.choices]))
        for option in recipe_type.options()
        if option.choices and option.name not in ("grade", "order")
    }
    try:
        return Level.make(recipe_type(draw(grid), draw(SEEDS), **options))
    except KnightmazeError:
        reject()


@st.composite
def plain_mazes(draw):
    grid = draw(grids(1, 4).filter(lambda grid: grid.count > 1))
    return Level.make(MazeRecipe(grid, draw(SEEDS)))


@st.composite
def boards(draw):
    grid = draw(grids(1, 7) | st.sampled_from([Grid(28, 3), Grid(3, 11)]))
    cells = st.integers(0, grid.count - 1)
    holes = draw(st.frozensets(cells, max_size=min(grid.count - 1, 12)))
    ends = st.none() | cells.filter(lambda cell: cell not in holes)
    return Level(Board(grid, holes, draw(st.booleans()), draw(ends), draw(ends)))


@st.composite
def levels(draw):
    """Seeded or not, with or without moves."""
    level = draw(
        made(MazeRecipe, grids(9, 11))
        | plain_mazes()
        | made(KnightMazeRecipe, grids(4, 8))
        | boards()
        | boards()
    )
    position = level.puzzle.begin()
    for pick in draw(st.lists(st.integers(0, 63), max_size=12)):
        if legal := position.legal_moves():
            position.push(legal[pick % len(legal)])
    recipe = level.recipe if draw(st.booleans()) else None
    return replace(level, recipe=recipe, moves=tuple(position.path))
