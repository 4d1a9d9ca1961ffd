"""A seeded maze: its options, and the order in which they are applied."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Generic, TypeVar, cast
from weakref import WeakKeyDictionary

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.puzzle import Puzzle
from knightmaze.core.recipe import GRADES, Option, Recipe, Schedule, Value, option
from knightmaze.core.rng import Stream
from knightmaze.core.search import breadth_first
from knightmaze.core.tilings import TILINGS
from knightmaze.core.tilings.woven import with_bridges
from knightmaze.core.work import Pulse, paced, portion, steady, unwatched
from knightmaze.kinds.maze.model.generators import GENERATORS, Carving, Plot, any_grid, dfs, extras
from knightmaze.kinds.maze.model.generators.chance import Chance
from knightmaze.kinds.maze.model.generators.outline import OUTLINES, corners, floor_of
from knightmaze.kinds.maze.model.grade import measure
from knightmaze.kinds.maze.model.rules import MOST_KEYS, MOST_TARGETS, BaseMaze
from knightmaze.kinds.maze.model.square import Maze
from knightmaze.kinds.maze.model.tiled import MOST_CELLS, Link, TiledMaze, checked_tiling, sides_of
from knightmaze.kinds.shared.choosing import MOST_CANDIDATES, patience, pick
from knightmaze.kinds.shared.wandering import Measure, check_gradable
from knightmaze.language import marked, tr, trn
from knightmaze.language.phrases import joined

T = TypeVar("T")
M = TypeVar("M", bound=BaseMaze)

_CELLS_PER_KEY = 8
_CELLS_PER_LOOP = 2
_FOR_PLAIN_SQUARES = ("outline", "order", "origin", "exit")

# Kept from choosing a maze until its grade is asked: a big one takes seconds to measure.
_measures: WeakKeyDictionary[BaseMaze, Measure] = WeakKeyDictionary()


@dataclass(frozen=True)
class BaseMazeRecipe(Recipe, Generic[T, M]):
    """The options of a maze on any grid, in the order that codes give them.

    T records how a maze M was carved.
    """

    generator: str = option(
        marked("Passages"), marked("The algorithm that makes the passages."), *GENERATORS
    )
    grade: str = option(
        marked("Grade"), marked("How much the wrong turnings cost."), "any", *GRADES
    )
    outline: str = option(marked("Outline"), marked("The shape that the maze fills."), *OUTLINES)
    fog: bool = option(
        marked("Fog"), marked("See only along corridors, and what you have seen."), False, True
    )
    loops: bool = option(marked("Loops"), marked("More than one way round."), False, True)
    keys: int = option(
        marked("Keys"), marked("Locked doors, each with a key to find."), *range(MOST_KEYS + 1)
    )
    targets: int = option(
        marked("Treasures"),
        marked("Things to collect before the exit opens."),
        *range(MOST_TARGETS + 1),
    )
    order: str = option(
        marked("Digging order"),
        marked("How depth-first search tries directions: fixed is left, right, up, down."),
        "random",
        "fixed",
    )
    origin: str = option(
        marked("Start"),
        marked("The square to start on. A plain maze is carved from there."),
        flag="from",
    )
    exit: str = option(marked("Exit"), marked("The square to finish on."))

    title = marked("Maze")
    summary = marked("Find the way from the start to the exit.")
    usual_grid = Grid(20, 15)
    code_name = "maze1"

    @classmethod
    def rising_size(cls, values: Mapping[str, Value]) -> Grid:
        """A hard one fills an upright page, unless that would spoil its shape."""
        usual = cls.usual_size(values)
        is_plain = values.get("outline", "rectangle") == "rectangle"
        hard = (12, 20) if is_plain and values.get("tiling") != "round" else (14, 14)
        across, down = {"easy": (7, 7), "hard": hard}.get(str(values["grade"]), (10, 10))
        return Grid(usual.width * across // 10, usual.height * down // 10)

    def _check_room(self, room: int) -> None:
        cells = 2 + _CELLS_PER_KEY * self.keys + self.targets + _CELLS_PER_LOOP * self.loops
        if room < cells:
            raise self._no_room(
                trn("that needs at least {count} cell", "that needs at least {count} cells", cells)
            )

    def _no_room(self, advice: str) -> KnightmazeError:
        asked = [
            self.keys and trn("{count} key", "{count} keys", self.keys),
            self.targets and trn("{count} target", "{count} targets", self.targets),
            self.loops and tr("loops"),
        ]
        sentence = marked("{size} as a {outline} is too small for {things}: {advice}.")
        if self.outline == "rectangle":
            sentence = marked("{size} is too small for {things}: {advice}.")
        things = joined([each for each in asked if isinstance(each, str)], "and")
        return KnightmazeError(
            tr(sentence, size=self.grid, outline=tr(self.outline), things=things, advice=advice)
        )

    def grade_of(self, puzzle: Puzzle, pulse: Pulse = unwatched) -> str:
        return self._measure(cast(BaseMaze, puzzle), pulse).word

    def _measure(self, maze: BaseMaze, pulse: Pulse) -> Measure:
        if maze not in _measures:
            _measures[maze] = measure(maze, pulse, perfect=not self.loops)
        return _measures[maze]

    def build(self, pulse: Pulse = unwatched) -> M:
        return self.carve(pulse)[1]

    def carve(self, pulse: Pulse = unwatched) -> tuple[T, M]:
        """The maze, and the carving behind it. Loops are opened after the carving's last step."""
        pulse = steady(pulse)

        def miss(candidate: tuple[T, M]) -> int:
            if self.grade == "any":
                return 0
            return self._measure(candidate[1], lambda _: pulse(None)).miss(self.grade)

        chosen = pick(self._candidates(pulse), miss, self._patience)
        if chosen is None:
            raise self._no_room(tr("try a bigger size"))
        return chosen

    @abstractmethod
    def _candidates(self, pulse: Pulse) -> Iterator[tuple[T, M]]: ...

    def _tries(self, pulse: Pulse) -> Iterator[tuple[int, Pulse]]:
        """The number of each candidate, and its share of the pulse."""
        for number in range(MOST_CANDIDATES):
            graded = self.grade != "any"
            yield number, portion(pulse, number, number + self._patience) if graded else pulse

    @property
    def _patience(self) -> int:
        return patience(self.grid, self.keys + self.targets)

    def _furnish(self, maze: M, chance: Chance, pulse: Pulse) -> M:
        if self.keys:
            detours = self.order != "fixed"
            maze = extras.with_keys(maze, self.keys, chance, portion(pulse, 0, 3), detours=detours)
        if self.targets:
            maze = extras.with_targets(maze, self.targets, chance, portion(pulse, 1, 3))
        if self.loops:
            maze = extras.with_loops(maze, chance, portion(pulse, 2, 3))
        return maze


@dataclass(frozen=True)
class MazeRecipe(BaseMazeRecipe[Carving, Maze]):
    puzzle_type = Maze

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.order == "fixed" and self.generator != "dfs":
            raise KnightmazeError(
                tr(
                    "Only dfs has a fixed order, so {generator} cannot use it.",
                    generator=self.generator,
                )
            )
        if self.order == "fixed" and self.grade != "any":
            raise KnightmazeError(
                tr("The fixed order always carves one maze, so it has no grades.")
            )
        check_gradable(self.grid, self.grade)
        floor = self._floor()
        for thing, square in (marked("start"), self.origin), (marked("exit"), self.exit):
            if square and not floor[self.grid.square(square)]:
                sentence = marked("The {thing}, {square}, is outside the outline.")
                raise KnightmazeError(tr(sentence, thing=tr(thing), square=square))
        if self.exit and self.exit == self.origin:
            sentence = marked("The start and the exit cannot both be on {square}.")
            raise KnightmazeError(tr(sentence, square=self.exit))
        if (self.keys or self.loops) and min(self.grid.width, self.grid.height) == 1:
            asked = tr("keys") if self.keys else tr("loops")
            raise KnightmazeError(
                tr(
                    "{size} is a single corridor, with no room for {asked}.",
                    size=self.grid,
                    asked=asked,
                )
            )
        self._check_room(floor.count(1))

    def _floor(self) -> bytes:
        return floor_of(self.outline, self.grid)

    def _is_carved_from_start(self) -> bool:
        """That leaves only short turnings on the way through: too few for a grade, or for keys."""
        return bool(self.origin) and self.grade == "any" and not self.keys

    def _candidates(self, pulse: Pulse) -> Iterator[tuple[Carving, Maze]]:
        grid, floor = self.grid, self._floor()
        start, exit_ = self._ends(floor)
        fixed = self.order == "fixed"
        carve = dfs.carve_fixed if fixed else GENERATORS[self.generator].carve
        parts = 2 if self.keys or self.loops else 1
        for number, share in self._tries(pulse):
            labels = ("maze1", str(grid), self.seed, number)
            stream = Stream(*labels)
            root = start if fixed or self._is_carved_from_start() else _any_cell(floor, stream)
            carving = carve(Plot(grid, floor, root), stream, portion(share, 0, parts))
            sides = carving.sides(pulse=lambda _: pulse(None))
            maze = Maze(grid, sides, start, (exit_,), fog=self.fog)
            chance = Chance(Stream(*labels, "extras"))
            with suppress(extras.NoRoom):
                yield carving, self._furnish(maze, chance, portion(share, 1, 2))

    def _ends(self, floor: bytes) -> tuple[int, int]:
        grid = self.grid
        if self.origin and self.exit:
            return grid.square(self.origin), grid.square(self.exit)
        first, *_, last = cells = corners(grid, floor)
        if self.origin:
            start = grid.square(self.origin)
            return start, max(reversed(cells), key=partial(grid.distance, start))
        exit_ = grid.square(self.exit) if self.exit else last
        return last if exit_ == first else first, exit_


def _any_cell(floor: bytes, stream: Stream) -> int:
    while not floor[cell := stream.below(len(floor))]:
        pass
    return cell


@dataclass(frozen=True)
class TiledRecipe(BaseMazeRecipe[list[Link], TiledMaze]):
    """On another grid, or with bridges. `maze --grid` and `--weave` lead here."""

    tiling: str = option(marked("Grid"), marked("The shape of the cells."), *TILINGS, flag="grid")
    weave: bool = option(
        marked("Bridges"),
        marked("Passages cross over and under by bridges."),
        False,
        True,
        caption="weave",
    )

    puzzle_type = TiledMaze
    is_variant = True

    def __post_init__(self) -> None:
        super().__post_init__()
        plain = checked_tiling(self.tiling, self.grid)
        if self.generator not in any_grid.GENERATORS:
            raise KnightmazeError(
                tr("Recursive division needs plain square cells: choose another generator.")
            )
        if self.weave and not plain.straight_ways:
            raise KnightmazeError(
                tr("A bridge needs two straight ways that cross: weave a square or a hex grid.")
            )
        if self.weave and min(self.grid.width, self.grid.height) < 3:
            sentence = marked("{size} is too small for a bridge: that needs at least 3x3.")
            raise KnightmazeError(tr(sentence, size=self.grid))
        check_gradable(self.grid, self.grade)
        self._check_room(plain.count)

    @classmethod
    def options(cls) -> list[Option]:
        return [each for each in super().options() if each.name not in _FOR_PLAIN_SQUARES]

    @classmethod
    def usual_size(cls, values: Mapping[str, Value]) -> Grid:
        return TILINGS[str(values.get("tiling", cls.tiling))].usual_size

    @classmethod
    def size_limit(cls) -> str:
        return f"up to {MOST_CELLS:,} cells in all"

    def _candidates(self, pulse: Pulse) -> Iterator[tuple[list[Link], TiledMaze]]:
        plain = checked_tiling(self.tiling, self.grid)
        starts, exit_ = plain.ends
        for number, share in self._tries(pulse):
            chance = Chance(Stream("tiles1", self.tiling, str(self.grid), self.seed, number))
            tiling = with_bridges(plain, any_grid.plan_bridges(plain, chance) if self.weave else ())
            digging = any_grid.GENERATORS[self.generator](any_grid.Ground(tiling, chance, share))
            links = list(paced(digging, portion(share, 0, 2), tiling.count))
            maze = TiledMaze(tiling, sides_of(tiling, links), starts[0], (exit_,), fog=self.fog)
            if len(starts) > 1:
                # The farthest, or the middle of a round maze could be a few steps from its start.
                *_, start = (c for c, _ in breadth_first(exit_, maze.passages) if c in starts)
                maze = replace(maze, start=start)
            with suppress(extras.NoRoom):
                yield links, self._furnish(maze, chance, portion(share, 1, 2))


_WEEK = (
    partial(MazeRecipe, Grid(12, 9), grade="easy"),
    partial(MazeRecipe, Grid(16, 12), grade="medium"),
    partial(MazeRecipe, Grid(20, 15), grade="medium"),
    partial(MazeRecipe, Grid(20, 15), grade="hard"),
    partial(MazeRecipe, Grid(24, 18), grade="hard", keys=1),
    partial(MazeRecipe, Grid(28, 21), grade="hard", keys=2),
    partial(MazeRecipe, Grid(32, 24), grade="hard", keys=2, fog=True),
)
SCHEDULE = Schedule(_WEEK, marked("maze"))
