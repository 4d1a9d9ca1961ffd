"""A tiled maze as text and as JSON. Letters cannot draw it, so the text says what can."""

from collections.abc import Sequence

from knightmaze.core.work import Pulse
from knightmaze.formats.write.text import Findings, Report, Writer
from knightmaze.kinds.maze.text import graph_keys, item_keys, maze_measures
from knightmaze.kinds.maze.tiled import TiledMaze


class TiledWriter(Writer[TiledMaze]):
    move_noun = "step"

    def draw(self, log: Sequence[int] = ()) -> list[str]:
        return []

    def keys(self, log: Sequence[int]) -> Report:
        maze, grid = self.puzzle, self.grid
        return {
            "grid": maze.plain.word,
            "bridges": grid.names(bridge.cell for bridge in maze.bridges),
            **item_keys(maze, log),
            **graph_keys(maze),
        }

    def solution_keys(self, log: Sequence[int]) -> Report:
        return super().solution_keys(log) | ({"exit": self.grid.name(log[-1])} if log else {})

    def measures(self, pulse: Pulse) -> Findings:
        return maze_measures(self.puzzle, pulse)

    def unseen_rules(self) -> list[str]:
        maze = self.puzzle
        return [f"grid {maze.plain.word}", *["weave"] * bool(maze.bridges), *["fog"] * maze.fog]

    def goal(self) -> str:
        maze, names = self.puzzle, self.grid.names
        sentence = f"Go from {self.grid.name(maze.start)} to {' or '.join(names(maze.exits))}"
        if maze.targets:
            sentence += f", collecting {', '.join(names(maze.targets))}"
        pairs = zip(names(maze.keys), names(maze.doors), strict=False)
        doors = ", ".join(f"the key on {key} opens the door on {door}" for key, door in pairs)
        return f"{sentence}: {doors}." if doors else f"{sentence}."

    def instead_of_drawing(self) -> list[str]:
        return ["Text cannot draw this grid. To see it: knightmaze print CODE -o maze.pdf"]


WRITER = TiledWriter
