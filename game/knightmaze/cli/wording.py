"""The sentences under a drawing: what a level is, and what became of it."""

from collections.abc import Sequence
from functools import singledispatch

from knightmaze.core.grid import KNIGHT_STEPS, Grid
from knightmaze.core.level import Level
from knightmaze.core.puzzle import Puzzle
from knightmaze.formats.lines import plain
from knightmaze.formats.write.text import DOOR_MARKS, KEY_MARKS
from knightmaze.kinds.knight_maze.rules import Stones
from knightmaze.kinds.maze.rules import Maze
from knightmaze.kinds.table import KINDS
from knightmaze.kinds.tour.rules import Board
from knightmaze.language.phrases import counted, joined

UNDECIDED = "Not decided in the time given: a longer --time-limit may settle it."


def listed(grid: Grid, cells: Sequence[int], last: str = "and") -> str:
    return joined(grid.names(grid.by_name(cells)), last)


def clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"


def heading(level: Level) -> str:
    """Like `Maze 20x15, seed otter, grade hard, fog.`"""
    puzzle, recipe = level.puzzle, level.recipe
    parts = [f"{KINDS[puzzle.kind].title} {puzzle.grid}"]
    if recipe:
        parts.append(f"seed {plain(recipe.seed)}")
        for option in recipe.options():
            if (value := getattr(recipe, option.name)) != option.default:
                parts.append(option.label.lower() if value is True else f"{option.flag} {value}")
    else:
        parts += _unseen_rules(puzzle)
    return ", ".join(parts) + "."


@singledispatch
def _unseen_rules(puzzle: Puzzle) -> list[str]:
    """Those that a drawing may not show."""
    return []


@_unseen_rules.register
def _maze_rules(maze: Maze) -> list[str]:
    return ["fog"] * maze.fog


@_unseen_rules.register
def _board_rules(board: Board) -> list[str]:
    finish = [] if board.finish is None else [f"finish {board.grid.name(board.finish)}"]
    return ["closed"] * board.closed + finish


@singledispatch
def goal(puzzle: Puzzle) -> str:
    """What the player has to do, in the marks of the drawing."""
    raise NotImplementedError(type(puzzle))


@goal.register
def _maze_goal(maze: Maze) -> str:
    way = "Go from S to E" if len(maze.exits) == 1 else "Go from S to any E"
    pairs = list(zip(KEY_MARKS[: len(maze.keys)], DOOR_MARKS[: len(maze.doors)], strict=False))
    doors = ", ".join(f"key {key} opens door {door}" for key, door in pairs)
    return f"{way}{', collecting every T' * bool(maze.targets)}{f': {doors}' * bool(doors)}."


@goal.register
def _stones_goal(stones: Stones) -> str:
    return "Go from S to E by knight's jumps, landing only on stones (o)."


@goal.register
def _board_goal(board: Board) -> str:
    name = board.grid.name
    ends = [] if board.finish is None else [f"on {name(board.finish)}"]
    ends += ["a knight's move from the start"] * board.closed
    return (
        f"Visit every square{' but the holes (#)' * bool(board.holes)} once"
        + ("" if board.start is None else f", from {name(board.start)}")
        + (f", ending {', '.join(ends)}." if ends else ".")
    )


@singledispatch
def finished(puzzle: Puzzle, path: Sequence[int], given: int) -> str:
    """Of a winning path, whose first `given` squares were the player's."""
    noun = "jump" if puzzle.steps is KNIGHT_STEPS else "step"
    if given == len(path):
        return f"The {puzzle.noun} is finished, in {counted(len(path) - 1, noun)}."
    if given > 1:
        return f"The shortest way on takes {counted(len(path) - given, 'more ' + noun)}."
    return f"The shortest way takes {counted(len(path) - 1, noun)}."


@finished.register
def _finished_tour(board: Board, path: Sequence[int], given: int) -> str:
    grid = board.grid
    is_closed = grid.step_between(path[0], path[-1]) in KNIGHT_STEPS
    sort = "closed" if is_closed else "open"
    opening = "This is a valid" if given == len(path) else "A" if is_closed else "An"
    first, last = grid.names((path[0], path[-1]))
    return f"{opening} {sort} tour of {counted(len(path), 'square')}, from {first} to {last}."


@singledispatch
def can_be_finished(puzzle: Puzzle, path: Sequence[int], given: int) -> str:
    """As `finished`, but giving nothing away."""
    return finished(puzzle, path, given)


@can_be_finished.register
def _tour_can_be_finished(board: Board, path: Sequence[int], given: int) -> str:
    if given == len(path):
        return finished(board, path, given)
    if not given:
        return f"This board has a {'closed ' * board.closed}tour."
    return f"{so_far(board, given)} The tour can still be finished."


def so_far(board: Board, given: int) -> str:
    left = counted(board.square_count - given, "square")
    return f"{counted(given, 'legal move')} so far, with {left} left."
