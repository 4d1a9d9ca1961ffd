"""What the command line says about a level: the keys of its JSON, and the caption of its text."""

from collections.abc import Sequence
from functools import singledispatch
from typing import Any

from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.puzzle import Answer, Puzzle, Reason
from knightmaze.formats.lines import plain
from knightmaze.formats.write import text
from knightmaze.kinds.knight_maze.rules import Stones
from knightmaze.kinds.maze.rules import Maze
from knightmaze.kinds.tour.rules import Board
from knightmaze.play import codes

Report = dict[str, Any]

TITLE_LABEL, PATH_LABEL, CODE_LABEL = "Title:", "Squares:", "Code:"
OUT_OF_TIME = Reason("time", "Not decided in the time given.")


def describe(level: Level) -> Report:
    """The level, ready for `json.dumps`."""
    puzzle, recipe, run = level.puzzle, level.recipe, level.run
    grid = puzzle.grid
    report: Report = {"code": codes.encode(level), "kind": puzzle.kind, "size": str(grid)}
    if level.title:
        report["title"] = level.title
    if recipe:
        report["seed"] = recipe.seed
        report["options"] = {each.flag: getattr(recipe, each.name) for each in recipe.options()}
    report |= _about(puzzle, level.moves)
    if run:
        report["run"] = {
            "moves": grid.names(run.path), "seconds": run.seconds, "assisted": run.assisted,
        }  # fmt: skip
    return report


def describe_answer(puzzle: Puzzle, answer: Answer, *, solve: bool = True) -> Report:
    """The verdict and its reason and, with `solve`, the way to finish."""
    grid = puzzle.grid
    solution = _solution(puzzle, grid.names(answer.path) or None) if solve else {}
    return {"verdict": answer.verdict, **solution, **describe_reason(grid, reason_of(answer))}


def reason_of(answer: Answer) -> Reason | None:
    return OUT_OF_TIME if answer.verdict == "unknown" else answer.reason


def describe_reason(grid: Grid, reason: Reason | None) -> Report:
    return {
        "reason": reason and reason.sentence,
        "reason_kind": reason and reason.kind,
        "reason_squares": grid.names(reason.cells) if reason else [],
        "reason_other_squares": grid.names(reason.others) if reason else [],
    }


@singledispatch
def _about(puzzle: Puzzle, moves: Sequence[int]) -> Report:
    raise NotImplementedError(type(puzzle))


@_about.register
def _about_maze(maze: Maze, moves: Sequence[int]) -> Report:
    grid = maze.grid
    return {
        "rows": text.draw_path(maze),
        "start": grid.name(maze.start),
        "exit": grid.name(maze.exits[0]),
        **{key: grid.names(getattr(maze, key)) for key in ("exits", "keys", "doors", "targets")},
        "fog": maze.fog,
        "moves": grid.names(moves),
    }


@_about.register
def _about_board(board: Board, moves: Sequence[int]) -> Report:
    grid = board.grid
    start, finish = (None if end is None else grid.name(end) for end in (board.start, board.finish))
    return {
        "holes": grid.names(grid.by_name(board.holes)),
        "closed": board.closed,
        "start": start,
        "finish": finish,
        "moves": grid.names(moves) if moves or start is None else [start],
    }


@_about.register
def _about_stones(stones: Stones, moves: Sequence[int]) -> Report:
    grid, marks = stones.grid, text.stone_marks(stones)
    return {
        "rows": [" ".join(marks[at : at + grid.width]) for at in range(0, grid.count, grid.width)],
        "stones": grid.names(grid.by_name(stones.stones)),
        "start": grid.name(stones.start),
        "exit": grid.name(stones.exit),
        "moves": grid.names(moves),
    }


@singledispatch
def _solution(puzzle: Puzzle, names: list[str] | None) -> Report:
    # Of several exits, `exit` is the one that the solution reaches.
    return {"solution": names, "exit": names[-1]} if names else {"solution": None}


@_solution.register
def _tour_solution(board: Board, names: list[str] | None) -> Report:
    return {"tour": names}


def caption(level: Level, *sentences: str, path: Sequence[int] = ()) -> list[str]:
    """The lines under a drawing, by which a reader knows the level again.

    `path` is what the drawing shows beyond the level's own moves, such as a solution.
    """
    lines = [f"{TITLE_LABEL} {plain(level.title)}"] if plain(level.title) else []
    lines += sentences
    if path:
        lines.append(" ".join([PATH_LABEL, *level.puzzle.grid.names(path)]))
    return ["", *lines, f"{CODE_LABEL} {codes.encode(level)}"]
