"""Why a hand-made maze cannot be finished.

Every move can be walked back and no key is ever used up, so the player's moves play no part.
"""

from collections.abc import Container

from knightmaze.core.puzzle import Reason
from knightmaze.core.search import breadth_first
from knightmaze.kinds.maze.model.graph_routes import GraphRoutes
from knightmaze.kinds.maze.model.rules import BaseMaze
from knightmaze.kinds.maze.model.square_routes import EXIT, SquareRoutes
from knightmaze.language import marked, tr

_BARRED = {
    "key-walled-off": marked(
        "The door on {door} bars the way, and its key, on {key}, is walled off."
    ),
    "key-behind-own-door": marked(
        "The door on {door} bars the way, and its key, on {key}, lies behind it."
    ),
    "key-locked-away": marked(
        "The door on {door} bars the way, and its key, on {key}, lies behind a door "
        "that cannot be opened."
    ),
}


def explain(maze: BaseMaze, routes: SquareRoutes | GraphRoutes) -> Reason:
    """The reason for a maze that has no way through."""
    name = maze.grid.name
    legs = {**routes.legs, maze.start: routes.legs_from(maze.start), EXIT: {}}

    def reach(shut: Container[int]) -> set[int]:
        """The goals that can be stood on without entering those that are shut."""
        visits = breadth_first(maze.start, lambda at: [to for to in legs[at] if to not in shut])
        return {goal for goal, _ in visits}

    but_for_doors = reach(())
    if EXIT not in but_for_doors:
        sentence = tr(
            "The exit, {square}, is walled off from the start.", square=name(maze.exits[0])
        )
        if maze.exits[1:]:
            sentence = tr("Every exit is walled off from the start.")
        return Reason("exit-walled-off", sentence, maze.exits)
    for target in maze.targets:
        if target not in but_for_doors:
            sentence = tr(
                "The treasure on {square} is walled off from the start.", square=name(target)
            )
            return Reason("target-walled-off", sentence, (target,))

    locked = list(maze.doors)
    for _ in maze.doors:
        held = reach(locked)
        locked = [door for door in locked if not maze.admits(door, held)]
    # Open every door that the maze can do without, so that those left are truly to blame.
    for door in locked[::-1]:
        others = [other for other in locked if other != door]
        if not reach(others).issuperset((EXIT, *maze.targets)):
            locked = others
    door = locked[0]
    number = maze.doors.index(door) + 1
    if number > len(maze.keys):
        sentence = tr(
            "The door on {square} bars the way, and there is no key {number}.",
            square=name(door),
            number=number,
        )
        return Reason("door-without-key", sentence, (door,))
    key = maze.keys[number - 1]
    if key not in but_for_doors:
        kind = "key-walled-off"
    else:
        kind = "key-locked-away" if key in reach((door,)) else "key-behind-own-door"
    return Reason(kind, tr(_BARRED[kind], door=name(door), key=name(key)), (door,), (key,))
