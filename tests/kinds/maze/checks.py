"""Mazes to test with, and a second opinion on them that shares no code with the solver."""

from collections import deque

from hypothesis import assume
from hypothesis import strategies as st

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import VOID, Grid
from knightmaze.kinds.maze.model.generators import GENERATORS
from knightmaze.kinds.maze.model.generators.outline import OUTLINES
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.kinds.maze.model.square import Maze

WAYS = {1: (-1, 0), 2: (1, 0), 4: (0, -1), 8: (0, 1)}


def drawn(picture, **options):
    """A maze from blocks: S start, E exit, 1 to 4 keys, A to D doors, * target."""
    rows = [row.strip() for row in picture.strip().splitlines()]
    grid = Grid(len(rows[0]) // 2, len(rows) // 2)
    spots = [(x, y) for y in range(1, len(rows), 2) for x in range(1, len(rows[0]), 2)]
    sides = bytes(
        sum(bit for bit, (right, down) in WAYS.items() if rows[y + down][x + right] != "#")
        for x, y in spots
    )

    def find(marks):
        return tuple(c for mark in marks for c, (x, y) in enumerate(spots) if rows[y][x] == mark)

    return Maze(
        grid, sides, *find("S"), find("E"), find("1234"), find("ABCD"), find("*"), **options
    )


def ways_from(maze, cell):
    width = maze.grid.width
    return [cell + x + y * width for bit, (x, y) in WAYS.items() if maze.sides[cell] & bit]


def floor(maze):
    return {cell for cell, sides in enumerate(maze.sides) if sides != VOID}


def reachable(maze, shut=()):
    found, todo = set(shut) | {maze.start}, [maze.start]
    while todo:
        onward = set(ways_from(maze, todo.pop())) - found
        found |= onward
        todo += onward
    return found - set(shut)


def passage_count(maze):
    return sum(len(ways_from(maze, cell)) for cell in floor(maze)) // 2


def fewest_moves(maze, path=()):
    """Breadth-first search over every (cell, things held). None if there is no way."""
    things = {*maze.keys, *maze.targets}
    key_of = dict(zip(maze.doors, maze.keys, strict=False))
    first = path[-1] if path else maze.start, frozenset(things.intersection(path))
    moves, queue = {first: 0}, deque([first])
    while queue:
        cell, held = state = queue.popleft()
        if cell in maze.exits and held >= set(maze.targets):
            return moves[state]
        for to in ways_from(maze, cell):
            after = to, held | ({to} & things)
            if after not in moves and (to not in maze.doors or key_of.get(to) in held):
                moves[after] = moves[state] + 1
                queue.append(after)
    return None


def ramble(position, random, moves):
    """Make legal moves that seldom turn back, so as to get somewhere."""
    for _ in range(moves):
        if not (legal := position.legal_moves()):
            break
        position.push(random.choice([to for to in legal if to not in position.path[-2:]] or legal))
    return position


@st.composite
def recipes(draw):
    outline = draw(st.sampled_from(OUTLINES))
    side = st.integers(2 if outline == "rectangle" else 7, 11)
    grid = Grid(draw(side), draw(side))
    generator, order = draw(
        st.sampled_from([*((g, "random") for g in GENERATORS), ("dfs", "fixed")])
    )
    assume(order == "random" or min(grid.width, grid.height) > 2)  # A thin snake has no room.
    grades = ["any"] if order == "fixed" else ["any"] * 6 + ["easy", "medium", "hard"]
    try:
        return MazeRecipe(
            grid,
            draw(st.text("abcé水 9", min_size=1, max_size=6)),
            generator=generator,
            order=order,
            outline=outline,
            grade=draw(st.sampled_from(grades)),
            fog=draw(st.booleans()),
            loops=draw(st.booleans()),
            keys=draw(st.integers(0, 4)),
            targets=draw(st.integers(0, 6)),
            origin=draw(st.just("") | st.integers(0, grid.count - 1).map(grid.name)),
        )
    except KnightmazeError:
        assume(False)
