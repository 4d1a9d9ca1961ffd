"""The one table of puzzle kinds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from knightmaze.core.puzzle import Answer, Puzzle
from knightmaze.core.recipe import Recipe
from knightmaze.core.work import Pulse, unwatched
from knightmaze.kinds.knight_maze.recipe import KnightMazeRecipe
from knightmaze.kinds.knight_maze.route import solve as solve_knight_maze
from knightmaze.kinds.knight_maze.rules import Stones
from knightmaze.kinds.maze.recipe import MazeRecipe
from knightmaze.kinds.maze.route import solve as solve_maze
from knightmaze.kinds.maze.rules import Maze
from knightmaze.kinds.tour.exact import solve as solve_tour
from knightmaze.kinds.tour.recipe import BoardRecipe, PlainRecipe
from knightmaze.kinds.tour.rules import Board


@dataclass(frozen=True)
class Kind:
    title: str
    puzzle_type: type[Puzzle]
    recipes: tuple[type[Recipe], ...]
    solve: Callable[[Any, Sequence[int], Pulse], Answer]
    spare_percent: int
    """How many more moves than the fewest still earn the third star, undone moves included."""


KINDS = {
    kind.puzzle_type.kind: kind
    for kind in (
        Kind("Maze", Maze, (MazeRecipe,), solve_maze, 20),
        Kind("Knight's tour", Board, (PlainRecipe, BoardRecipe), solve_tour, 0),
        Kind("Knight maze", Stones, (KnightMazeRecipe,), solve_knight_maze, 20),
    )
}


def solve(puzzle: Puzzle, path: Sequence[int] = (), pulse: Pulse = unwatched) -> Answer:
    """Finish the game that `path` began, in the fewest moves, or say why it cannot be done."""
    return KINDS[puzzle.kind].solve(puzzle, path, pulse)
