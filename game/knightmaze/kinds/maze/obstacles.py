"""Why a hand-made maze cannot be finished.

Every move can be walked back and no key is ever used up, so the player's moves play no part.
"""

from collections.abc import Container

from knightmaze.core.puzzle import Reason
from knightmaze.kinds.maze.rules import Maze
from knightmaze.kinds.maze.signposts import EXIT, Signposts


def explain(maze: Maze, signposts: Signposts) -> Reason:
    """The reason for a maze that has no way through."""
    name = maze.grid.name
    legs = {**signposts.legs, maze.start: signposts.legs_from(maze.start), EXIT: {}}

    def reach(shut: Container[int]) -> set[int]:
        """The goals that can be stood on without entering those that are shut."""
        reached, stack = {maze.start}, [maze.start]
        while stack:
            onward = [goal for goal in legs[stack.pop()] if not (goal in reached or goal in shut)]
            reached.update(onward)
            stack += onward
        return reached

    but_for_doors = reach(())
    if EXIT not in but_for_doors:
        exits = f"The exit, {name(maze.exits[0])}," if len(maze.exits) == 1 else "Every exit"
        return Reason("exit-walled-off", f"{exits} is walled off from the start.", maze.exits)
    for target in maze.targets:
        if target not in but_for_doors:
            sentence = f"The target on {name(target)} is walled off from the start."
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
    bars = f"The door on {name(door)} bars the way"
    if number > len(maze.keys):
        return Reason("door-without-key", f"{bars}, and there is no key {number}.", (door,))
    key = maze.keys[number - 1]
    if key not in but_for_doors:
        kind, fault = "key-walled-off", "is walled off"
    elif key not in reach((door,)):
        kind, fault = "key-behind-own-door", "lies behind it"
    else:
        kind, fault = "key-locked-away", "lies behind a door that cannot be opened"
    return Reason(kind, f"{bars}, and its key, on {name(key)}, {fault}.", (door,), (key,))
