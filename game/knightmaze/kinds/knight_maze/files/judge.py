"""Judging a way across the stones."""

from collections.abc import Collection

from knightmaze.formats.judging.rules import Judge
from knightmaze.kinds.knight_maze.files.text import ATTACKED, STONE
from knightmaze.kinds.knight_maze.model.rules import Stones


class StonesJudge(Judge[Stones]):
    ground = STONE + ATTACKED

    def blocked(self, puzzle: Stones) -> Collection[int]:
        return {*range(puzzle.grid.count)} - puzzle.stones

    def furnished(self, puzzle: Stones) -> Collection[int]:
        return {puzzle.start, puzzle.exit, *dict(puzzle.things)}
