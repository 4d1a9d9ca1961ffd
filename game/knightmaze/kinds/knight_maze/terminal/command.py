"""`knightmaze knight-maze`."""

from knightmaze.kinds.knight_maze.model.recipe import KnightMazeRecipe
from knightmaze.terminal.seeded import seeded_command

command = seeded_command(
    KnightMazeRecipe,
    """Make stepping stones to cross by knight's jumps.

    There is one way from the start S to the exit E, with dead ends beside it. In the drawing o is a
    stone, and * a stone on the solution.

    With --guards, chess pieces (p n b r q k) attack the stones marked x until you capture them.
    With --sinking, each stone can be used once, and every treasure T comes before the exit.
    """,
    """
    knightmaze knight-maze
    knightmaze knight-maze --size 8 --seed otter --solve
    knightmaze knight-maze --grade hard --play
    knightmaze knight-maze --guards 3 --play
    knightmaze knight-maze --sinking --grade easy --text
    """,
)
