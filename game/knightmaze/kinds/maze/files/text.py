"""A maze as text and as JSON."""

from collections.abc import Callable, Mapping, Sequence
from itertools import islice, pairwise

from knightmaze.core.grid import DOWN, RIGHT, VOID
from knightmaze.core.work import OutOfTime, Pulse
from knightmaze.formats.legend import BARE, EXIT, PLAYER, START, TARGET
from knightmaze.formats.write.text import Findings, Report, Writer
from knightmaze.kinds.maze.model.rules import ITEMS, BaseMaze
from knightmaze.kinds.maze.model.structure import structure
from knightmaze.kinds.maze.model.tiled import TiledMaze
from knightmaze.language.phrases import counted

WALL, FOG, KEY_MARKS, DOOR_MARKS = "#", "~", "1234", "ABCD"


def _table(is_open: Callable[[int], object]) -> bytes:
    return bytes(ord(" " if is_open(sides) else WALL) for sides in range(256))


_FLOOR = _table(lambda sides: sides != VOID)
_RIGHT = _table(lambda sides: sides & RIGHT)
_DOWN = _table(lambda sides: sides & DOWN)


class MazeWriter(Writer[BaseMaze]):
    """Letters can draw only plain squares. Of another grid, the text says what can."""

    move_noun = "step"

    def __init__(self, maze: BaseMaze) -> None:
        super().__init__(maze)
        self._tiled = maze if isinstance(maze, TiledMaze) else None
        self.lists_solution = self._tiled is not None

    def draw(self, log: Sequence[int] = ()) -> list[str]:
        if self._tiled:
            return []
        return [row.decode() for row in maze_canvas(self.puzzle, log, maze_marks(self.puzzle))]

    def instead_of_drawing(self) -> list[str]:
        advice = "Text cannot draw this grid. To see it: knightmaze print CODE -o maze.pdf"
        return [advice] if self._tiled else []

    def keys(self, log: Sequence[int]) -> Report:
        maze, grid = self.puzzle, self.grid
        items = {
            "start": grid.name(maze.start),
            "exit": grid.name(maze.exits[0]),
            **{key: grid.names(getattr(maze, key)) for key in ITEMS},
            "fog": maze.fog,
            "moves": grid.names(log),
        }
        if not self._tiled:
            return {"rows": self.draw(), **items}
        bridges = grid.names(bridge.cell for bridge in maze.bridges)
        return {"grid": self._tiled.plain.word, "bridges": bridges, **items, **graph_keys(maze)}

    def solution_keys(self, log: Sequence[int]) -> Report:
        # Of several exits, `exit` is the one that the solution reaches.
        return super().solution_keys(log) | ({"exit": self.grid.name(log[-1])} if log else {})

    def measures(self, pulse: Pulse) -> Findings:
        try:
            found = structure(self.puzzle, pulse)
        except OutOfTime:
            return Findings({"measures": None}, [])
        sentence = (
            f"It is {'not ' * (not found.is_perfect)}a perfect maze: "
            f"{counted(found.loops, 'loop')}, {counted(found.sealed_cells, 'sealed cell')}, "
            f"{counted(found.dead_ends, 'dead end')}."
        )
        return Findings({"measures": found._asdict() | {"perfect": found.is_perfect}}, [sentence])

    def unseen_rules(self) -> list[str]:
        grid = [f"grid {self._tiled.plain.word}"] if self._tiled else []
        return grid + ["weave"] * bool(self.puzzle.bridges) + ["fog"] * self.puzzle.fog

    def goal(self) -> str:
        maze, names = self.puzzle, self.grid.names
        start, end, targets = START, f"any {EXIT}" if maze.exits[1:] else EXIT, f"every {TARGET}"
        opens = map("key {} opens door {}".format, KEY_MARKS, DOOR_MARKS)
        if self._tiled:
            start, end = self.grid.name(maze.start), " or ".join(names(maze.exits))
            targets = ", ".join(names(maze.targets))
            opens = map(
                "the key on {} opens the door on {}".format, names(maze.keys), names(maze.doors)
            )
        doors = ", ".join(islice(opens, min(len(maze.keys), len(maze.doors))))
        collecting = f", collecting {targets}" * bool(maze.targets)
        return f"Go from {start} to {end}{collecting}{f': {doors}' * bool(doors)}."


def graph_keys(maze: BaseMaze) -> Report:
    """Enough to draw or solve it with no knowledge of its grid."""
    grid = maze.grid
    names = grid.names(range(grid.count))
    cells = (cell for cell in range(grid.count) if maze.has_room(cell) or maze.passages(cell))
    return {
        "links": [[names[one], names[other]] for one, other in maze.links()],
        "centres": {names[cell]: [round(each, 3) for each in grid.centre(cell)] for cell in cells},
    }


def maze_marks(maze: BaseMaze) -> dict[int, str]:
    return {
        maze.start: START,
        **dict.fromkeys(maze.exits, EXIT),
        **dict.fromkeys(maze.targets, TARGET),
        **dict(zip(maze.keys, KEY_MARKS, strict=False)),
        **dict(zip(maze.doors, DOOR_MARKS, strict=False)),
    }


def maze_canvas(maze: BaseMaze, path: Sequence[int], marks: Mapping[int, str]) -> list[bytearray]:
    """2H+1 rows of 2W+1 characters, with dots along `path`."""
    width = maze.grid.width
    canvas = [bytearray(WALL.encode() * (2 * width + 1)) for _ in range(2 * maze.grid.height + 1)]
    for row in range(maze.grid.height):
        sides = maze.sides[row * width : (row + 1) * width]
        canvas[2 * row + 1][1::2] = sides.translate(_FLOOR)
        canvas[2 * row + 1][2::2] = sides.translate(_RIGHT)
        canvas[2 * row + 2][1::2] = sides.translate(_DOWN)
    dot = ord(BARE)
    for (row, column), (to_row, to_column) in pairwise(divmod(cell, width) for cell in path):
        canvas[row + to_row + 1][column + to_column + 1] = dot
        canvas[2 * to_row + 1][2 * to_column + 1] = dot
    for cell, mark in ({path[-1]: PLAYER, **marks} if path else marks).items():
        canvas[cell // width * 2 + 1][cell % width * 2 + 1] = ord(mark)
    return canvas
