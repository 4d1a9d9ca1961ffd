"""Judging a path drawn in a maze, which is compared with the shortest."""

from collections.abc import Sequence
from itertools import pairwise
from typing import cast

from knightmaze.core.grid import SIDE_STEPS
from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.formats.judging import Finding, Judge, WrongPuzzleError
from knightmaze.formats.read.reading import Reading
from knightmaze.kinds.maze.rules import Maze
from knightmaze.kinds.maze.solve import solve
from knightmaze.language import tr, trn


class MazeJudge(Judge):
    def moves_on(self, set_: Level, answer: Level) -> Sequence[int]:
        maze, drawn, moves = set_.puzzle, answer.puzzle, answer.moves
        assert isinstance(maze, Maze) and isinstance(drawn, Maze)
        if drawn.sides != maze.sides and not _is_drawn_over_walls(maze, drawn, moves):
            raise WrongPuzzleError(tr("Its walls are not those of the maze that was set."))
        if drawn.start in maze.exits and moves[-1:] == (maze.start,):
            return moves[::-1]
        # A path that is drawn over its marks may only have stopped short of the exit.
        if drawn.start != maze.start:
            raise WrongPuzzleError(tr("Its start is not that of the maze that was set."))
        return moves

    def finding(self, level: Level, reading: Reading, pulse: Pulse) -> Finding:
        maze, moves = level.puzzle, level.moves
        assert isinstance(maze, Maze)
        if not moves:
            return Finding("unfinished", tr("No path is drawn."))
        if not maze.is_won(maze.state_after(moves)):
            last = maze.grid.name(moves[-1])
            return Finding(
                "unfinished", tr("The path stops on {last}, before it is done.", last=last)
            )
        # A student's program counts the drawing's own squares.
        steps, shortest = (
            cast(int, reading.remarks(way).keys.get("drawn_steps", len(way) - 1))
            for way in (moves, solve(maze, (), pulse).path or moves)
        )
        if steps == shortest:
            reason = trn(
                "A shortest way: {count:,} step.", "A shortest way: {count:,} steps.", steps
            )
        else:
            reason = trn(
                "The path takes {count:,} step, and the shortest way {shortest:,}.",
                "The path takes {count:,} steps, and the shortest way {shortest:,}.",
                steps,
                shortest=shortest,
            )
        return Finding("correct", reason, steps=steps, shortest=shortest)


def _is_drawn_over_walls(maze: Maze, drawn: Maze, moves: Sequence[int]) -> bool:
    """Whether the two differ only where the path has rubbed a wall out."""
    near = {*moves, *(to for cell in moves for to in maze.grid.around(cell, SIDE_STEPS))}
    differing = (cell for cell, sides in enumerate(maze.sides) if sides != drawn.sides[cell])
    crosses = any(to not in maze.passages(here) for here, to in pairwise(moves))
    return crosses and near.issuperset(differing)


JUDGE = MazeJudge()
