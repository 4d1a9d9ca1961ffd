"""A seeded maze in an outline of the player's own."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Self

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.family import ClashError
from knightmaze.core.grid import OPPOSITE, VOID, Grid
from knightmaze.core.recipe import Option, Value, option
from knightmaze.core.rng import Stream
from knightmaze.core.work import Pulse
from knightmaze.kinds.maze.model.generators import Carving, extras
from knightmaze.kinds.maze.model.generators.any_grid import merge
from knightmaze.kinds.maze.model.generators.chance import Chance
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.kinds.maze.model.shapes.spelling import floor_spelled, spelled
from knightmaze.kinds.maze.model.square import Maze
from knightmaze.language import marked, tr

if TYPE_CHECKING:
    from knightmaze.kinds.maze.model.shapes.tracing import Traced

_LONGEST_SIDE, _MOST_CELLS = 500, 40_000
_WORD_HELP = marked("The maze takes the shape of this word or name.")
_PICTURE_HELP = marked("The maze takes the shape of a picture's dark or opaque parts.")
_WORD = Option("word", "word", marked("Word"), _WORD_HELP, (), holds="TEXT")
_PICTURE = Option("picture", "picture", marked("Picture"), _PICTURE_HELP, (), holds="FILE")


@dataclass(frozen=True)
class ShapedRecipe(MazeRecipe):
    """It keeps the cells and both ends, never the word, so that no font can change the maze."""

    shape: str = option(marked("Outline"), "", caption="own outline", holds="TEXT")

    is_variant = True

    def __post_init__(self) -> None:
        _check_size(self.grid)
        if not (self.origin and self.exit):
            raise KnightmazeError(tr("A maze in a shape of its own needs a start and an exit."))
        super().__post_init__()

    @classmethod
    def options(cls) -> list[Option]:
        return [each for each in super().options() if each.name != "outline"]

    @classmethod
    def inputs(cls) -> list[Option]:
        return [*(each for each in cls.options() if each.name != "shape"), _WORD, _PICTURE]

    @classmethod
    def of(cls, size: Grid | None, seed: str, values: Mapping[str, Value]) -> Self:
        kept = {name: value for name, value in values.items() if name not in ("word", "picture")}
        if kept.get("shape"):
            return super().of(size, seed, kept)
        grid, floor, *ends = _traced(values, size)
        kept["shape"], (start, exit_) = spelled(grid, floor), grid.names(ends)
        # Whoever puts one end where the other would be has turned the maze round.
        if kept.get("origin") == exit_ or kept.get("exit") == start:
            start, exit_ = exit_, start
        kept |= {"origin": kept.get("origin") or start, "exit": kept.get("exit") or exit_}
        return super().of(grid, seed, kept)

    @classmethod
    def usual_size(cls, values: Mapping[str, Value]) -> Grid:
        is_traced = values.get("word") or values.get("picture")
        return _traced(values, None).grid if is_traced else cls.usual_grid

    @classmethod
    def rising_size(cls, values: Mapping[str, Value]) -> Grid:
        return cls.usual_size(values)

    @classmethod
    def size_limit(cls) -> str:
        return f"up to {_LONGEST_SIDE} a side and up to {_MOST_CELLS:,} in all"

    def _floor(self) -> bytes:
        return floor_spelled(self.grid, self.shape)

    def _is_carved_from_start(self) -> bool:
        return False

    def _candidates(self, pulse: Pulse) -> Iterator[tuple[Carving, Maze]]:
        """Letters are seldom all hard at once, so each candidate is the best with a new strip."""
        bare = replace(self, keys=0, targets=0, loops=False)
        chance, best, least = Chance(Stream("shape1", str(self.grid), self.seed)), None, 0
        for carving, fresh in MazeRecipe._candidates(bare, pulse):
            walls = _grafted(best, fresh, chance) if best else fresh
            with suppress(extras.NoRoom):
                maze = self._furnish(walls, chance, lambda _: pulse(None))
                yield carving, maze
                miss = self._measure(maze, lambda _: pulse(None)).miss(self.grade)
                if not best or miss <= least:
                    best, least = walls, miss


def _grafted(maze: Maze, fresh: Maze, chance: Chance) -> Maze:
    """Take out an upright strip of passages, and join what is left by those of the fresh maze."""
    grid, reach = maze.grid, maze.grid.width // 10 + 2
    middle = chance.below(grid.width)
    outside = [link for link in maze.links() if abs(link[0] % grid.width - middle) > reach]
    sides, leaders = bytearray(each & VOID for each in maze.sides), list(range(grid.count))
    for one, other in outside + fresh.links():
        if merge(leaders, one, other):
            side = grid.side_towards(one, other)
            sides[one] |= side
            sides[other] |= OPPOSITE[side]
    return replace(maze, sides=bytes(sides))


def _traced(values: Mapping[str, Value], size: Grid | None) -> "Traced":
    # Imported here: other mazes start quicker without numpy.
    from knightmaze.kinds.maze.model.shapes.tracing import traced

    word, picture = values.get("word"), values.get("picture")
    if word and picture:
        raise ClashError(_WORD, _PICTURE)
    if size:
        _check_size(size)
    return traced(word or picture, size)


def _check_size(grid: Grid) -> None:
    MazeRecipe.puzzle_type.check_size(grid)
    if max(grid.width, grid.height) > _LONGEST_SIDE or grid.count > _MOST_CELLS:
        sentence = marked(
            "{size} is too big for a shape: the limits are {side} cells a side and {most:,} in all."
        )
        raise KnightmazeError(tr(sentence, size=grid, side=_LONGEST_SIDE, most=_MOST_CELLS))
