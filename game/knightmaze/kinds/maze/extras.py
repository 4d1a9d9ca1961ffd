"""Turn a perfect maze into a richer one: keys and doors, targets, loops."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from knightmaze.core.grid import OPPOSITE, SIDE_STEPS, VOID
from knightmaze.core.pace import BATCH, paced, turns
from knightmaze.core.work import Pulse
from knightmaze.kinds.maze.generators.chance import Chance
from knightmaze.kinds.maze.rules import Maze
from knightmaze.kinds.maze.signposts import dead_ends
from knightmaze.kinds.maze.solve import solve
from knightmaze.kinds.maze.walls import side_offsets
from knightmaze.kinds.shared.wandering import shortest_way

CELLS_PER_LOOP = 40
_TARGET_SAMPLE = 48


class NoRoom(Exception):
    """These walls cannot hold what was asked. Others of the same size may."""


def with_keys(maze: Maze, count: int, chance: Chance, pulse: Pulse, *, detours: bool) -> Maze:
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
        corridors = [cell for cell in places if maze.sides[cell].bit_count() == 2]
        keys.append(key)
        doors.append(chance.take_from(corridors or places))
    return replace(maze, keys=tuple(keys), doors=tuple(doors))


def _turnings(
    maze: Maze, way: Sequence[int], end: int, pulse: Pulse
) -> Iterator[tuple[int, int, int]]:
    seen = bytearray(maze.grid.count)
    for cell in paced(way, pulse, len(way)):
        seen[cell] = True
    for index in turns(end, pulse):
        if maze.sides[way[index]].bit_count() > 1 + (index > 0):
            yield index, *_flood(maze, way[index], seen, 1, pulse)


def _flood(maze: Maze, start: int, marks: bytearray, mark: int, pulse: Pulse) -> tuple[int, int]:
    """Mark the unmarked branch that `start` leads to. Returns its depth and its farthest cell."""
    sides, offsets = maze.sides, side_offsets(maze.grid.width).items()
    cells, depth, since_pulse = [start], 0, BATCH
    while True:
        if (since_pulse := since_pulse + len(cells)) > BATCH:
            since_pulse = 0
            pulse(None)
        reached = []
        for cell in cells:
            marks[cell] = mark
            for side, offset in offsets:
                if sides[cell] & side and not marks[cell + offset]:
                    reached.append(cell + offset)
        if not reached:
            return depth, cells[0]
        cells, depth = reached, depth + 1


def with_targets(maze: Maze, count: int, chance: Chance, pulse: Pulse) -> Maze:
    """Put targets in dead ends, each as far as may be from the start, the exit and the others."""
    taken = [maze.start, *maze.exits, *maze.keys, *maze.doors]
    free = _other_than(taken, dead_ends(maze.sides), maze, pulse)
    if len(free) < count:
        free = _other_than(taken, _floor(maze), maze, pulse)
    sample = [chance.take_from(free) for _ in range(min(len(free), _TARGET_SAMPLE))]

    def elbow_room(cell: int) -> int:
        steps = (maze.grid.step_between(cell, other) for other in taken)
        return min(abs(right) + abs(down) for right, down in steps)

    for _ in range(count):
        taken.append(max(sample, key=elbow_room))
    return replace(maze, targets=tuple(taken[-count:]))


def _floor(maze: Maze) -> Iterator[int]:
    return (cell for cell, sides in enumerate(maze.sides) if sides != VOID)


def _other_than(taken: Iterable[int], cells: Iterable[int], maze: Maze, pulse: Pulse) -> list[int]:
    unwanted = set(taken)
    return [cell for cell in paced(cells, pulse, maze.grid.count) if cell not in unwanted]


def with_loops(maze: Maze, chance: Chance, pulse: Pulse) -> Maze:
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
            for other in grid.around(cell, SIDE_STEPS)
            if not sides[cell] & grid.side_towards(cell, other)
            and sides[other] != VOID
            and zones[other] == zones[cell]
            and other not in items
        ]
        if not others:
            return False
        other = chance.take_from(others)
        side = grid.side_towards(cell, other)
        sides[cell] |= side
        sides[other] |= OPPOSITE[side]
        return True

    wanted = missing = 1 + (grid.count - sides.count(VOID)) // CELLS_PER_LOOP
    for source in (dead_ends(maze.sides), _floor(maze)):
        cells = _other_than(items, source, maze, pulse) if missing else []
        while cells and missing:
            if not len(cells) % BATCH:
                pulse(1 - missing / wanted)
            missing -= open_a_wall(chance.take_from(cells))
    if missing == wanted:
        raise NoRoom
    return replace(maze, sides=bytes(sides))
