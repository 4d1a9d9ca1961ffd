"""A maze as text and as JSON."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise

from knightmaze.core.grid import DOWN, RIGHT, VOID
from knightmaze.core.work import OutOfTime, Pulse
from knightmaze.formats.write.text import Findings, Report, Writer
from knightmaze.kinds.maze.base import BaseMaze
from knightmaze.kinds.maze.rules import Maze
from knightmaze.kinds.maze.structure import structure
from knightmaze.language.phrases import counted

KEY_MARKS = "1234"
DOOR_MARKS = "ABCD"


def _table(is_open: Callable[[int], object]) -> bytes:
    return bytes(ord(" " if is_open(sides) else "#") for sides in range(256))


_FLOOR = _table(lambda sides: sides != VOID)
_RIGHT = _table(lambda sides: sides & RIGHT)
_DOWN = _table(lambda sides: sides & DOWN)


class MazeWriter(Writer[Maze]):
    move_noun = "step"
    lists_solution = False

    def draw(self, log: Sequence[int] = ()) -> list[str]:
        return [row.decode() for row in maze_canvas(self.puzzle, log, maze_marks(self.puzzle))]

    def keys(self, log: Sequence[int]) -> Report:
        return {"rows": self.draw(), **item_keys(self.puzzle, log)}

    def solution_keys(self, log: Sequence[int]) -> Report:
        # Of several exits, `exit` is the one that the solution reaches.
        return super().solution_keys(log) | ({"exit": self.grid.name(log[-1])} if log else {})

    def measures(self, pulse: Pulse) -> Findings:
        return maze_measures(self.puzzle, pulse)

    def unseen_rules(self) -> list[str]:
        return ["fog"] * self.puzzle.fog

    def goal(self) -> str:
        maze = self.puzzle
        way = "Go from S to E" if len(maze.exits) == 1 else "Go from S to any E"
        pairs = zip(KEY_MARKS[: len(maze.keys)], DOOR_MARKS[: len(maze.doors)], strict=False)
        doors = ", ".join(f"key {key} opens door {door}" for key, door in pairs)
        return f"{way}{', collecting every T' * bool(maze.targets)}{f': {doors}' * bool(doors)}."


def maze_measures(maze: BaseMaze, pulse: Pulse) -> Findings:
    try:
        found = structure(maze, pulse)
    except OutOfTime:
        return Findings({"measures": None}, [])
    sentence = (
        f"It is {'not ' * (not found.is_perfect)}a perfect maze: {counted(found.loops, 'loop')}, "
        f"{counted(found.sealed_cells, 'sealed cell')}, {counted(found.dead_ends, 'dead end')}."
    )
    return Findings({"measures": found._asdict() | {"perfect": found.is_perfect}}, [sentence])


def item_keys(maze: BaseMaze, log: Sequence[int]) -> Report:
    grid = maze.grid
    return {
        "start": grid.name(maze.start),
        "exit": grid.name(maze.exits[0]),
        **{key: grid.names(getattr(maze, key)) for key in ("exits", "keys", "doors", "targets")},
        "fog": maze.fog,
        "moves": grid.names(log),
    }


def graph_keys(maze: BaseMaze) -> Report:
    """Enough to draw or solve it with no knowledge of its grid."""
    grid = maze.grid
    names = grid.names(range(grid.count))
    cells = (cell for cell in range(grid.count) if maze.has_room(cell) or maze.passages(cell))
    return {
        "links": [[names[one], names[other]] for one, other in maze.links()],
        "centres": {names[cell]: [round(each, 3) for each in grid.centre(cell)] for cell in cells},
    }


def maze_marks(maze: Maze) -> dict[int, str]:
    return {
        maze.start: "S",
        **dict.fromkeys(maze.exits, "E"),
        **dict.fromkeys(maze.targets, "T"),
        **dict(zip(maze.keys, KEY_MARKS, strict=False)),
        **dict(zip(maze.doors, DOOR_MARKS, strict=False)),
    }


def maze_canvas(maze: Maze, path: Sequence[int], marks: Mapping[int, str]) -> list[bytearray]:
    """2H+1 rows of 2W+1 characters, with dots along `path`."""
    width = maze.grid.width
    canvas = [bytearray(b"#" * (2 * width + 1)) for _ in range(2 * maze.grid.height + 1)]
    for row in range(maze.grid.height):
        sides = maze.sides[row * width : (row + 1) * width]
        canvas[2 * row + 1][1::2] = sides.translate(_FLOOR)
        canvas[2 * row + 1][2::2] = sides.translate(_RIGHT)
        canvas[2 * row + 2][1::2] = sides.translate(_DOWN)
    dot = ord(".")
    for (row, column), (to_row, to_column) in pairwise(divmod(cell, width) for cell in path):
        canvas[row + to_row + 1][column + to_column + 1] = dot
        canvas[2 * to_row + 1][2 * to_column + 1] = dot
    for cell, mark in ({path[-1]: "@", **marks} if path else marks).items():
        canvas[cell // width * 2 + 1][cell % width * 2 + 1] = ord(mark)
    return canvas


WRITER = MazeWriter
