"""`knightmaze maze`."""

from knightmaze.core.level import Level
from knightmaze.formats.write.text import Report
from knightmaze.kinds.maze.files.text import graph_keys
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.kinds.maze.model.square import Maze
from knightmaze.terminal.options import is_given
from knightmaze.terminal.seeded import seeded_command


def _as_a_graph(level: Level) -> Report:
    """Whoever names the grid gets the same keys for each. On a big maze they are long."""
    if is_given("tiling") and isinstance(level.puzzle, Maze):
        return {"grid": "square", **graph_keys(level.puzzle)}
    return {}


command = seeded_command(
    MazeRecipe,
    """Make a maze, and print, solve or play it.

    The same size, seed and options give the same maze for ever, and so does the code printed under
    it. In the drawing # is a wall, S the start and E the exit; key 1 opens door A and so on, T is a
    target, and dots show the solution. With --ice it is a room in which you slide until a rock ^ or
    the edge stops you.
    """,
    """
    knightmaze maze
    knightmaze maze --size 30x20 --seed otter --grade hard --solve
    knightmaze maze --outline heart --keys 2 --fog --play
    knightmaze maze --word Anna --grade hard --play
    knightmaze maze --size 8x5 --order fixed --from c3 --exit h5
    knightmaze maze --ice --grade hard --play
    knightmaze maze --grid hex --weave --play
    """,
    _as_a_graph,
)
