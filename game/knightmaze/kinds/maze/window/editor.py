"""Drawing a maze."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise
from typing import Any, Self

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import DOWN, LEFT, OPPOSITE, RIGHT, SIDE_STEPS, SIDES, VOID, Grid, Point
from knightmaze.core.rng import Stream
from knightmaze.core.work import Pulse
from knightmaze.kinds.maze.model.generators import dfs
from knightmaze.kinds.maze.model.generators.carving import Plot
from knightmaze.kinds.maze.model.grade import measure
from knightmaze.kinds.maze.model.rules import ITEMS
from knightmaze.kinds.maze.model.shapes.joining import joined
from knightmaze.kinds.maze.model.square import Maze
from knightmaze.kinds.maze.model.walls import flags_of, sides_from_flags
from knightmaze.language import marked, tr, trn
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Picture
from knightmaze.play.editor.draft import EXIT, START, Draft, DraftTool, Stroke, Switch
from knightmaze.play.editor.strokes import Aim, Edge, Pen, cells_along, inner_side, nearest_edge
from knightmaze.play.kinds import paint

_STEPS = dict(zip(SIDES, SIDE_STEPS, strict=True))
_PARTNERS = {"keys": "doors", "doors": "keys"}


class MazeDraft(Draft):
    puzzle: Maze

    tools = (
        DraftTool(
            "wall",
            marked("Wall"),
            Icon.PAUSE,
            marked("Drag along lines to draw walls or remove them."),
            True,
        ),
        DraftTool(
            "erase",
            marked("Erase"),
            Icon.CROSS,
            marked("Drag through walls to dig. Press a thing to remove it."),
            True,
        ),
        DraftTool(
            "outline",
            marked("Outline"),
            Icon.FRAME,
            marked("Cut cells out of the maze, or put them back."),
        ),
        START,
        EXIT,
        DraftTool("key", marked("Key"), Icon.KEY, marked("A key opens the door with its number.")),
        DraftTool(
            "door", marked("Door"), Icon.DOOR, marked("A door needs the key with its number.")
        ),
        DraftTool(
            "target",
            marked("Treasure"),
            Icon.GEM,
            marked("The exit opens once every treasure is collected."),
        ),
    )
    switches = (Switch("fog", marked("Fog")),)
    fill_label = marked("Fill with a maze")

    def filled(self, seed: str, pulse: Pulse) -> Maze:
        """New walls round all that stands in it. Narrow ways join an outline that is in pieces."""
        maze, stream = self.puzzle, Stream("fill", seed)
        floor = joined(maze.grid, bytes(side != VOID for side in maze.sides), pulse)
        # Carved from the start, the way through would have only short turnings.
        root = floor.find(1, stream.below(floor.rindex(1)))
        carving = dfs.carve(Plot(maze.grid, floor, root), stream, pulse)
        return replace(maze, sides=carving.sides(pulse=pulse))

    @classmethod
    def blank(cls, grid: Grid) -> Self:
        return cls(Maze(grid, _fitted(b"\0", Grid(1, 1), grid), 0, (grid.count - 1,)))

    @staticmethod
    def rate(puzzle: Maze, pulse: Pulse) -> str:
        return measure(puzzle, pulse).sentence(
            lambda count: trn("{count:,} step", "{count:,} steps", count)
        )

    def picture(self) -> Picture:
        maze = replace(self.puzzle, fog=False) if self.puzzle.fog else self.puzzle
        return paint(maze.begin())

    def aim(self, tool: str, x: float, y: float) -> Aim | None:
        cell, wall = super().aim(tool, x, y), self._movable(nearest_edge((x, y)))
        if tool == "wall":
            return wall
        on_line = min(abs(x - round(x)), abs(y - round(y))) < 0.2
        return wall if tool == "erase" and on_line and wall and not self._is_open(wall) else cell

    def apply(self, tool: str, cell: int, side: int | None = None) -> None:
        if tool == "wall" and side is None:
            raise KnightmazeError(tr("Choose a side of the cell for the wall."))
        if side is None or tool not in ("wall", "erase"):
            super().apply(tool, cell)
            return
        wall = self._movable(Aim(cell, side).edge(self.grid))
        if wall is None:
            raise KnightmazeError(
                tr("The outer wall stays: change the size or the outline instead.")
            )
        self.release()
        self._set_walls([wall], standing=tool == "wall" and self._is_open(wall))
        self.release()

    def _begin(self, tool: str, point: Point) -> Stroke | None:
        return self._draw_walls(point) if tool == "wall" else super()._begin(tool, point)

    def _begin_on(self, tool: str, cell: int) -> Stroke | None:
        if tool == "erase":
            return self._erase(self._point, cell)
        if tool == "outline":
            cutting = self.puzzle.sides[cell] != VOID
            return self._brush(cell, lambda cells: self._outline(cells, cutting), self._roles())
        return self._place(tool, cell)

    def _movable(self, edge: Edge) -> Aim | None:
        """The side, if it lies between two cells of the maze."""
        wall = inner_side(self.grid, edge)
        if wall is None:
            return None
        beyond = wall.cell - (1 if wall.side == LEFT else self.grid.width)
        return None if VOID in (self.puzzle.sides[wall.cell], self.puzzle.sides[beyond]) else wall

    def _is_open(self, wall: Aim) -> bool:
        return bool(self.puzzle.sides[wall.cell] & (wall.side or 0))

    def _set_walls(self, walls: Iterable[Aim], *, standing: bool) -> None:
        sides = bytearray(self.puzzle.sides)
        for wall in walls:
            _set_wall(self.grid, sides, wall.cell, wall.side or 0, standing)
        if sides != self.puzzle.sides:
            self._edit(sides=bytes(sides))

    def _draw_walls(self, point: Point) -> Stroke:
        before, pen = self.puzzle, Pen(point)
        guessed = pen.began_on_corner
        standing: bool | None = None

        def draw(edges: list[Edge]) -> None:
            nonlocal standing
            if walls := [wall for edge in edges if (wall := self._movable(edge))]:
                standing = self._is_open(walls[0]) if standing is None else standing
                self._set_walls(walls, standing=standing)

        def stroke(origin: Point, target: Point) -> None:
            nonlocal guessed, standing
            edges = pen.edges_along(origin, target)
            if edges and guessed:
                self.puzzle, standing, guessed = before, None, False
            draw(edges)

        draw([nearest_edge(point)])
        return stroke

    def _erase(self, point: Point, cell: int) -> Stroke:
        aim = self.aim("erase", *point)
        if aim and aim.side:
            self._set_walls([aim], standing=False)
        else:
            self._remove(cell)

        def dig(origin: Point, target: Point) -> None:
            pairs = pairwise(cells_along(self.grid, origin, target))
            crossed = [Aim(a, self.grid.side_towards(a, b)) for a, b in pairs]
            self._set_walls(crossed, standing=False)

        return dig

    def _outline(self, cells: list[int], cutting: bool) -> None:
        sides = bytearray(self.puzzle.sides)
        for cell in cells:
            if (sides[cell] != VOID) == cutting:
                sides[cell] &= ~VOID
                for side in SIDES:
                    _set_wall(self.grid, sides, cell, side, cutting)
                if cutting:
                    sides[cell] = VOID
        self._edit(sides=bytes(sides))

    def _roles(self) -> dict[int, str]:
        roles = {self.puzzle.start: "start"}
        for role in ("exit", "key", "door", "target"):
            roles.update(dict.fromkeys(getattr(self.puzzle, role + "s"), role))
        return roles

    def _remove(self, cell: int) -> None:
        """Take away whatever is on the cell, but never the start or the only exit."""
        role = self._roles().get(cell)
        if role and role != "start" and self.puzzle.exits != (cell,):
            self._edit(**_without(self._things(), role + "s", cell))

    def _things(self) -> dict[str, tuple[int, ...]]:
        return {name: getattr(self.puzzle, name) for name in ITEMS}

    def _place(self, role: str, first: int) -> Stroke:
        cells = self._things().get(role + "s", ())

        def drop(cell: int) -> None:
            if role == "start":
                self._edit(start=cell)
            elif first in cells:
                self._edit(**{role + "s": tuple(cell if c == first else c for c in cells)})
            else:
                self._edit(**{role + "s": (cell,) if role == "exit" else (*cells, cell)})

        if (there := self._roles().get(first, role)) != role:
            raise self._in_the_way(there, first)
        return self._carry(first, self._remove if first in cells else drop, drop)

    def _resized(self, grid: Grid) -> dict[str, Any]:
        maze, things = self.puzzle, self._things()
        start = self._moved_in(maze.start, grid, ())
        exits = [cell for cell in self._moved(maze.exits, grid) if cell != start]
        exits = exits or [self._moved_in(maze.exits[0], grid, (start,))]
        del things["exits"]
        for name, cells in things.copy().items():
            for cell in cells:
                if set(self._moved([cell], grid)) <= {start, *exits}:
                    things = _without(things, name, cell)
        sides = bytearray(_fitted(maze.sides, maze.grid, grid))
        for cell in (start, *exits):
            sides[cell] &= ~VOID
        moved = {name: tuple(self._moved(cells, grid)) for name, cells in things.items()}
        return {"sides": bytes(sides), "start": start, "exits": tuple(exits), **moved}


def _set_wall(grid: Grid, sides: bytearray, cell: int, side: int, standing: bool) -> None:
    beyond = grid.step(cell, _STEPS[side])
    if beyond is not None and VOID not in (sides[cell], sides[beyond]):
        for each, bit in ((cell, side), (beyond, OPPOSITE[side])):
            sides[each] = sides[each] & ~bit if standing else sides[each] | bit


def _without(
    things: dict[str, tuple[int, ...]], name: str, cell: int
) -> dict[str, tuple[int, ...]]:
    """A key's or a door's partner goes to the end of its list, so the other pairs stay pairs."""
    index = things[name].index(cell)
    things = {**things, name: things[name][:index] + things[name][index + 1 :]}
    if partner := _PARTNERS.get(name):
        cells = things[partner]
        things[partner] = cells[:index] + cells[index + 1 :] + cells[index : index + 1]
    return things


def _fitted(sides: bytes, old: Grid, new: Grid) -> bytes:
    """The walls on another grid. New cells are open floor: the outer wall moves out."""
    width, height = min(old.width, new.width), min(old.height, new.height)
    inside = flags_of(sides, VOID).translate(bytes.maketrans(b"\0\1", b"\1\0"))
    right, down = bytearray(b"\1" * new.count), bytearray(b"\1" * new.count)
    void = bytearray(new.count)
    for layer, bit in ((right, RIGHT), (down, DOWN), (void, VOID)):
        flags = bytearray(flags_of(sides, bit))
        if bit == RIGHT:
            flags[old.width - 1 :: old.width] = inside[old.width - 1 :: old.width]
        elif bit == DOWN:
            flags[-old.width :] = inside[-old.width :]
        for row in range(height):
            source, target = row * old.width, row * new.width
            layer[target : target + width] = flags[source : source + width]
    right[new.width - 1 :: new.width] = bytes(new.height)
    down[-new.width :] = bytes(new.width)
    return sides_from_flags(new.width, bytes(right), bytes(down), bytes(void))
