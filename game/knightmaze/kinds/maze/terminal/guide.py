"""A maze in the terminal."""

import math
import re
from collections.abc import Sequence
from itertools import groupby, pairwise

from knightmaze.core.errors import IllegalMoveError
from knightmaze.core.grid import Step
from knightmaze.core.trail import UNSEEN
from knightmaze.formats.legend import PLAYER
from knightmaze.formats.write.text import DIRECTIONS, direction
from knightmaze.kinds.maze.files.text import FOG, MazeWriter, maze_canvas, maze_marks
from knightmaze.kinds.maze.model.rules import MazeWalk
from knightmaze.language.phrases import counted, joined
from knightmaze.play.attempt import Attempt
from knightmaze.terminal.typed.guide import Room, SteeredGuide, WalkGuide

_COMPASS = "east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"


class MazeGuide(SteeredGuide[MazeWalk]):
    how_to_move = "Type left, right, up or down (or a, d, w, s) to follow a corridor"

    def __init__(self, attempt: Attempt) -> None:
        super().__init__(attempt)
        self._follows = True
        self.commands = {"steps": (self._switch_steps, "move one step at a time, or by corridors")}

    def _switch_steps(self) -> list[str]:
        self._follows = not self._follows
        return [f"A move now goes {'to the next junction' if self._follows else 'one step'}."]

    def view(self, room: Room) -> list[str]:
        walk, maze = self.position, self.position.puzzle
        marks = maze_marks(maze)
        for item in filter(walk.holds, (*maze.keys, *maze.targets)):
            del marks[item]
        for door in maze.doors:
            if not walk.is_locked(door):
                del marks[door]
        canvas = maze_canvas(maze, walk.path, marks | {walk.path[-1]: PLAYER})
        columns, rows = self._window((room[0] - 1) // 2, (room[1] - 1) // 2)
        if walk.light is not None:
            canvas = self._in_fog(canvas, walk.light, columns, rows)
        across = slice(2 * columns.start, 2 * columns.stop + 1)
        return [row[across].decode() for row in canvas[2 * rows.start : 2 * rows.stop + 1]]

    def _in_fog(
        self, canvas: list[bytearray], light: bytearray, columns: range, rows: range
    ) -> list[bytearray]:
        fogged = [bytearray(FOG.encode() * len(row)) for row in canvas]
        for column, row in ((column, row) for row in rows for column in columns):
            if light[self.grid.cell(column, row)] != UNSEEN:
                around = slice(2 * column, 2 * column + 3)
                for index in range(2 * row, 2 * row + 3):
                    fogged[index][around] = canvas[index][around]
        # Goals shine through the fog, or the player would have nothing to aim for.
        maze = self.position.puzzle
        for column, row in map(self.grid.locate, (*maze.exits, *maze.targets)):
            fogged[2 * row + 1][2 * column + 1] = canvas[2 * row + 1][2 * column + 1]
        return fogged

    def steer(self, step: Step) -> list[int]:
        walk = self.position
        cell = self.grid.step(walk.path[-1], step)
        if cell is None or cell not in walk.puzzle.passages(walk.path[-1]):
            raise IllegalMoveError(f"You cannot go {DIRECTIONS[step]}: there is a wall.")
        return walk.follow(cell) if self._follows and not walk.refusal(cell) else [cell]

    def status(self) -> list[str]:
        walk, maze = self.position, self.position.puzzle
        held = [str(number) for number, key in enumerate(maze.keys, 1) if walk.holds(key)]
        notes = [f"Keys held: {', '.join(held)}."] * bool(held)
        notes += [f"{counted(walk.targets_left, 'target')} left."] * bool(walk.targets_left)
        return [" ".join([*super().status(), *notes])]

    def played(self, cells: Sequence[int]) -> list[str]:
        return [f"The solver walked the last {counted(len(cells), 'step')}."]

    def advice(self, stretch: Sequence[int]) -> str:
        steps = [direction(self.grid, *x) for x in pairwise([self.position.path[-1], *stretch])]
        if self._follows:
            return f"Go {steps[0]}, to {self.grid.name(stretch[-1])}."
        runs = (f"{name} {len(list(run))}" for name, run in groupby(steps))
        return f"Go {', then '.join(runs)}."


class TiledGuide(WalkGuide[MazeWalk]):
    """The terminal cannot draw its grid, so the player is told the ways out."""

    how_to_move = "Type the name of a cell next to you, like b2"

    def view(self, room: Room) -> list[str]:
        is_new = not self.attempt.moves
        return MazeWriter(self.position.puzzle).instead_of_drawing() if is_new else []

    def moves_in(self, word: str) -> list[str]:
        return [word] if re.fullmatch(r"[a-z]{1,3}\d+u?", word) else []

    def turn(self, move: str) -> list[int]:
        return [self.grid.square(move)]

    def ways(self, cells: Sequence[int]) -> str:
        ways = [f"{self._bearing(cell)} to {self.grid.name(cell)}" for cell in cells]
        return joined(ways or ["nowhere"], "or")

    def advice(self, stretch: Sequence[int]) -> str:
        return f"Go to {' '.join(self.grid.names(stretch))}."

    def _bearing(self, cell: int) -> str:
        (x, y), (to_x, to_y) = map(self.grid.centre, (self.position.path[-1], cell))
        return _COMPASS[round(math.atan2(to_y - y, to_x - x) / math.tau * 8) % 8]
