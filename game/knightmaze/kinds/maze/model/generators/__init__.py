"""The ways to make a perfect maze: one way between any two cells."""

from collections.abc import Callable
from dataclasses import dataclass

from knightmaze.core.rng import Stream
from knightmaze.core.work import Pulse
from knightmaze.kinds.maze.model.generators import (
    dfs,
    division,
    hunt_and_kill,
    kruskal,
    prim,
    wilson,
)
from knightmaze.kinds.maze.model.generators.carving import Carving, Plot
from knightmaze.language import marked

__all__ = ["GENERATORS", "Carving", "Generator", "Plot"]


@dataclass(frozen=True)
class Generator:
    title: str
    carve: Callable[[Plot, Stream, Pulse], Carving]


GENERATORS = {
    "dfs": Generator(marked("Depth-first search"), dfs.carve),
    "prim": Generator(marked("Prim's algorithm"), prim.carve),
    "kruskal": Generator(marked("Kruskal's algorithm"), kruskal.carve),
    "wilson": Generator(marked("Wilson's algorithm"), wilson.carve),
    "hunt-and-kill": Generator(marked("Hunt-and-kill"), hunt_and_kill.carve),
    "division": Generator(marked("Recursive division"), division.carve),
}
