"""Build a maze by recursive division.

Begin with one open room. Build a wall across it with a single gap, and do the same to the two
rooms that this makes, until every room is a corridor. The long straight walls look man-made.
"""

from knightmaze.core.rng import Stream
from knightmaze.core.work import BATCH, Pulse, paced, portion, turns
from knightmaze.kinds.maze.model.generators.carving import Carving, Plot
from knightmaze.kinds.maze.model.generators.chance import Chance


def carve(plot: Plot, stream: Stream, pulse: Pulse) -> Carving:
    chance = Chance(stream)
    if plot.count == plot.grid.count:
        return _divide(plot, chance, pulse)
    return _spare_walls(_divide(plot, chance, portion(pulse, 0, 2)), chance, portion(pulse, 1, 2))


def _divide(plot: Plot, chance: Chance, pulse: Pulse) -> Carving:
    carving, floor, stride = Carving(plot, builds_walls=True), plot.rock(), plot.stride
    rooms = [(plot.spot(0), plot.grid.width, plot.grid.height)]
    divided = 0
    while rooms:
        corner, width, height = rooms.pop()
        if width == 1 or height == 1:
            continue
        if (divided := divided + 1) % BATCH == 1:
            pulse(len(carving) / plot.count)
        if width > height or (width == height and chance.below(2)):
            part, across, along, length = 1 + chance.below(width - 1), 1, stride, height
            rooms += [(corner + part, width - part, height), (corner, part, height)]
        else:
            part, across, along, length = 1 + chance.below(height - 1), stride, 1, width
            rooms += [(corner + part * stride, width, height - part), (corner, width, part)]
        first = corner + (part - 1) * across
        line = range(first, first + length * along, along)
        if wall := [spot for spot in line if floor[spot] and floor[spot + across]]:
            del wall[chance.below(len(wall))]
            for spot in wall:
                carving.record(spot, spot + across)
    return carving


def _spare_walls(plan: Carving, chance: Chance, pulse: Pulse) -> Carving:
    """An outline cuts some rooms in pieces. Leave out just enough walls to keep them joined."""
    plot = plan.plot
    gaps, unreached = plan.gaps(pulse=lambda _: pulse(0)), plot.rock()
    unreached[plot.start] = False
    reached = [plot.start]
    walls: list[int] = []  # four times the spot beyond, plus the way to it
    for _ in turns(plot.count, portion(pulse, 0, 2)):
        while not reached:
            there, way = divmod(chance.take_from(walls), 4)
            if unreached[there]:
                gaps[2 * there - plot.steps[way]], unreached[there] = True, False
                reached.append(there)
        here = reached.pop()
        for way, step in enumerate(plot.steps):
            if unreached[there := here + step]:
                if gaps[here + there]:
                    unreached[there] = False
                    reached.append(there)
                else:
                    walls.append(4 * there + way)
    carving = Carving(plot, builds_walls=True)
    steps = zip(plan.origins, plan.targets, strict=True)
    for here, there in paced(steps, portion(pulse, 1, 2), len(plan)):
        if not gaps[here + there]:
            carving.record(here, there)
    return carving
