"""`knightmaze knight-maze`."""

from knightmaze.cli.seeded import seeded_command
from knightmaze.kinds.knight_maze.recipe import KnightMazeRecipe

command = seeded_command(
    KnightMazeRecipe,
    """Make stepping stones to cross by knight's jumps.

    There is one way from the start S to the exit E, with dead ends beside it. In the drawing o is a
    stone, and * a stone on the solution.
    """,
    """
    knightmaze knight-maze
    knightmaze knight-maze --size 8 --seed otter --solve
    knightmaze knight-maze --grade hard --play
    """,
)
