"""Turn a perfect maze into a richer one: keys and doors, targets, loops."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from knightmaze.core.work import BATCH, Pulse, paced, turns
from knightmaze.kinds.maze.model.generators.chance import Chance
from knightmaze.kinds.maze.model.rules import BaseMaze
from knightmaze.kinds.maze.model.solve import solve
from knightmaze.kinds.shared.wandering import shortest_way

M = TypeVar("M", bound=BaseMaze)

CELLS_PER_LOOP = 40
_TARGET_SAMPLE = 48


class NoRoom(Exception):
    """These walls cannot hold what was asked. Others of the same size may."""


def with_keys(maze: M, count: int, chance: Chance, pulse: Pulse, *, detours: bool) -> M:
    """Put doors across the one way through, and each key down a long turning before its door.

    Without `detours`, a maze that has too few turnings gets its keys on the way itself.
    """
    way = shortest_way(solve(maze, (), pulse))
    # Each as (how far along the way, how deep, its far end). A door must fit before the exit.
    turnings = list(_turnings(maze, way, len(way) - 2, pulse))
    if len(turnings) < count and not detours:
        turnings = [(index, 0, way[index]) for index in range(1, len(way) - 2, 3)]
    if len(turnings) < count:
        raise NoRoom
    far_ends = {cell for _, _, cell in turnings}
    keys, doors = [], []
    for number in range(count):
        first, end = len(turnings) * number // count, len(turnings) * (number + 1) // count
        index, _, key = max(turnings[first:end], key=lambda turning: turning[1])
        last = turnings[end][0] if end < len(turnings) else len(way) - 2
        # Well past the turning, so that the door does not give the key away, and in a corridor if
        # there is one, where a door looks like a door.
        places = [cell for cell in way[(index + last) // 2 + 1 : last + 1] if cell not in far_ends]
        if not (places := list(filter(maze.has_room, places))):
            raise NoRoom
        corridors = [cell for cell in places if maze.sides[cell].bit_count() == 2]
        keys.append(key)
        doors.append(chance.take_from(corridors or places))
    return replace(maze, keys=tuple(keys), doors=tuple(doors))


def _turnings(
    maze: BaseMaze, way: Sequence[int], end: int, pulse: Pulse
) -> Iterator[tuple[int, int, int]]:
    seen = bytearray(maze.grid.count)
    for cell in paced(way, pulse, len(way)):
        seen[cell] = True
    for index in turns(end, pulse):
        if maze.sides[way[index]].bit_count() > 1 + (index > 0):
            yield index, *_flood(maze, way[index], seen, 1, pulse)


def _flood(
    maze: BaseMaze, start: int, marks: bytearray, mark: int, pulse: Pulse
) -> tuple[int, int]:
    """Mark the unmarked branch that `start` leads to. Returns its depth and its farthest cell."""
    firsts = [wave[0] for wave in maze.flood([start], marks, mark, pulse)]
    return len(firsts) - 1, firsts[-1]


def with_targets(maze: M, count: int, chance: Chance, pulse: Pulse) -> M:
    """Put targets in dead ends, each as far as may be from the start, the exit and the others."""
    taken = [maze.start, *maze.exits, *maze.keys, *maze.doors]
    free = _other_than(taken, maze.dead_ends(), maze, pulse)
    if len(free) < count:
        free = _other_than(taken, _floor(maze), maze, pulse)
    if len(free) < count:
        raise NoRoom
    sample = [chance.take_from(free) for _ in range(min(len(free), _TARGET_SAMPLE))]

    def elbow_room(cell: int) -> int:
        return min(maze.grid.distance(cell, other) for other in taken)

    for _ in range(count):
        taken.append(max(sample, key=elbow_room))
    return replace(maze, targets=tuple(taken[-count:]))


def _floor(maze: BaseMaze) -> Iterator[int]:
    return filter(maze.has_room, range(maze.grid.count))


def _other_than(
    taken: Iterable[int], cells: Iterable[int], maze: BaseMaze, pulse: Pulse
) -> list[int]:
    unwanted = set(taken)
    return [cell for cell in paced(cells, pulse, maze.grid.count) if cell not in unwanted]


def with_loops(maze: M, chance: Chance, pulse: Pulse) -> M:
    """Open the ends of some dead ends, but never round a door or into an item's hiding place."""
    grid, sides = maze.grid, bytearray(maze.sides)
    zones = bytearray(grid.count)
    for door in maze.doors:
        zones[door] = 255
    beside_doors = [cell for door in maze.doors for cell in maze.passages(door)]
    for zone, cell in enumerate(beside_doors, 1):
        if not zones[cell]:
            _flood(maze, cell, zones, zone, pulse)
    items = {*maze.keys, *maze.doors, *maze.targets}

    def open_a_wall(cell: int) -> bool:
        others = [
            other
            for other in grid.neighbours(cell)
            if not sides[cell] & grid.side_towards(cell, other)
            and maze.has_room(other)
            and zones[other] == zones[cell]
            and other not in items
        ]
        if not others:
            return False
        other = chance.take_from(others)
        sides[cell] |= grid.side_towards(cell, other)
        sides[other] |= grid.side_towards(other, cell)
        return True

    wanted = missing = 1 + maze.cell_count // CELLS_PER_LOOP
    for source in (maze.dead_ends(), _floor(maze)):
        cells = _other_than(items, source, maze, pulse) if missing else []
        while cells and missing:
            if not len(cells) % BATCH:
                pulse(1 - missing / wanted)
            missing -= open_a_wall(chance.take_from(cells))
    if missing == wanted:
        raise NoRoom
    return replace(maze, sides=bytes(sides))
