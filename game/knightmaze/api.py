"""The Python API. It speaks in square names and plain sizes, so the inside stays free to change.

Everything here is kept for good: docs/api.md shows it, and a test pins it.
"""

import os
import re
from base64 import b64encode
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass, field, replace
from functools import cached_property
from numbers import Integral, Real
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeGuard

from knightmaze.core import level
from knightmaze.core.errors import KnightmazeError as KnightmazeError
from knightmaze.core.errors import quote
from knightmaze.core.grid import Grid
from knightmaze.core.puzzle import Answer, Verdict
from knightmaze.core.recipe import Recipe, Value
from knightmaze.core.seeds import random_seed
from knightmaze.core.states import State, StatePuzzle
from knightmaze.core.work import Pulse, unwatched, within
from knightmaze.formats import read
from knightmaze.formats.judging import judge
from knightmaze.formats.judging.playing import judge_of
from knightmaze.formats.read.bitmap import silhouette
from knightmaze.formats.write import report
from knightmaze.kinds import register_kinds
from knightmaze.kinds.clue_tour.model.recipe import ClueTourRecipe
from knightmaze.kinds.knight_maze.model.recipe import KnightMazeRecipe
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.kinds.maze.model.rules import BaseMaze
from knightmaze.kinds.tactic.model.recipe import TacticRecipe
from knightmaze.kinds.tour.model.recipe import BoardRecipe, MirrorRecipe
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.play import codes, kinds

if TYPE_CHECKING:
    from knightmaze.picture.model import Picture

register_kinds()

Size = str | int | tuple[int, int]
"""`"20x15"`, `(20, 15)`, or `8` for 8x8."""
Squares = str | Iterable[str]
"""`"a1 c2"` or `["a1", "c2"]`."""


class _Square(str):
    """A name that remembers how the game stood on reaching it, so that a search can tell a square
    reached with a key from the same one without. An exit has no state, and equals any win there."""

    state: State = None
    wins = True
    __hash__ = str.__hash__

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, _Square) or not str.__eq__(self, other):
            return str.__eq__(self, other)
        is_exit = self.state is None or other.state is None
        return self.wins and other.wins if is_exit else bool(self.state == other.state)

    def __ne__(self, other: object) -> bool:
        return not self == other


@dataclass(frozen=True, repr=False)
class Level:
    """A puzzle and the moves made in it so far. It never changes, and `str` draws it."""

    _inner: level.Level

    def __repr__(self) -> str:
        return f"<Level {self.kind} {self.size}>"

    def __str__(self) -> str:
        level = self._inner
        drawing = report.draw_path(level.puzzle, level.log)
        return "\n".join(drawing or report.caption(level, report.heading(level))[1:])

    @property
    def kind(self) -> str:
        """`"maze"`, `"tour"`, `"knight-maze"`, `"clue-tour"` or `"tactic"`."""
        return kinds.KINDS[self._inner.puzzle.kind].public_name

    @property
    def size(self) -> str:
        return str(self._inner.puzzle.grid)

    @property
    def seed(self) -> str | None:
        return str(self._inner.recipe.seed) if self._inner.recipe else None

    @property
    def title(self) -> str:
        return self._inner.title

    @property
    def shortfall(self) -> str | None:
        """A sentence if the seed gave no level of the grade that was asked for."""
        recipe = self._inner.recipe
        return (recipe and recipe.shortfall(self._inner.puzzle)) or None

    @property
    def moves(self) -> list[str]:
        """Every square stood on, the start included."""
        return self._spell(self._inner.log)

    @property
    def legal_moves(self) -> list[str]:
        return self._spell(self._inner.puzzle.replay(self._inner.moves).legal_moves())

    @property
    def won(self) -> bool:
        return self._inner.puzzle.replay(self._inner.moves).won

    def after(self, moves: Squares) -> "Level":
        """This level with more moves made. An illegal move is refused by its number."""
        added = self._inner.puzzle.read_moves(_names(moves))
        return Level(replace(self._inner, moves=(*self._inner.log, *added)))

    @property
    def start(self) -> str | None:
        """None until the first move, where the player chooses."""
        board = self._board
        if isinstance(board.puzzle, StatePuzzle):
            return self._square(board.puzzle, board.log[0], board.puzzle.first_state)
        return board.puzzle.grid.name(board.log[0]) if board.log else None

    @property
    def exits(self) -> list[str]:
        """Any one of them wins. A tour has one only if its finish is fixed."""
        puzzle: Any = self._board.puzzle
        if isinstance(puzzle, Board):
            return puzzle.spell(() if puzzle.finish is None else puzzle.fold.twins[puzzle.finish])
        exits = puzzle.exits if isinstance(puzzle, BaseMaze) else [puzzle.exit]
        return [*map(_Square, puzzle.spell(exits))]

    def neighbours(self, square: str) -> list[str]:
        """The squares one move from this one, whatever moves the level has made."""
        puzzle: Any = self._board.puzzle
        cell, state = puzzle.grid.square(_text(square)), getattr(square, "state", None)
        if isinstance(puzzle, Board):
            return puzzle.spell(puzzle.jumps[cell])
        if cell in judge_of(puzzle.kind).blocked(puzzle):
            return []
        is_ours = state is not None and getattr(square, "puzzle", None) is puzzle
        onward = puzzle.successors(state if is_ours else puzzle.state_on(cell))
        return [self._square(puzzle, *each) for each in onward.items()]

    def to_svg(self) -> str:
        """A picture of the level and its moves, which is how Jupyter shows it."""
        from knightmaze.formats.write.still import encoded, mounted
        from knightmaze.picture.palette import PALETTES

        page = mounted(self._picture(), PALETTES["light"], self.title, 360)
        return encoded(page, PALETTES["light"], ".svg", unwatched).decode()

    _repr_svg_ = to_svg

    def _picture(self) -> "Picture":
        picture = kinds.paint(self._inner.puzzle.replay(self._inner.moves))
        return replace(picture, light=None, labelled=type(picture.grid) is Grid)

    @cached_property
    def _board(self) -> level.Level:
        return judge_of(self._inner.puzzle.kind).board(self._inner)

    def _square(self, puzzle: StatePuzzle, cell: int, state: State) -> str:
        square = _Square(puzzle.grid.name(cell))
        vars(square).update(puzzle=puzzle, state=state, wins=puzzle.is_won(state))
        return square

    def _spell(self, moves: Iterable[int]) -> list[str]:
        return self._inner.puzzle.spell(moves)


@dataclass(frozen=True)
class Solution:
    verdict: Verdict
    """`"winnable"`, `"lost"`, or `"unknown"` if time ran out."""
    path: list[str] = field(default_factory=list)
    """If winnable, every square of the game, the level's own moves first."""
    reason: str | None = None
    """If lost, why."""


@dataclass(frozen=True)
class Hint:
    verdict: Verdict
    best: list[str]
    """In a tour, the moves with the lowest count. In a maze, the next of a shortest way."""
    safe: list[str]
    """The moves after which the level can certainly be finished."""
    counts: dict[str, int]
    """In a tour, each legal move's accessibility."""
    winnable_until: int | None
    """The most leading moves that can be completed. None if time ran out."""
    reason: str | None
    turning_reason: str | None = None
    """If lost, why it was so just after the losing move. `reason` is of the present position."""


@dataclass(frozen=True)
class Check:
    result: str
    """`"correct"`, `"unfinished"`, `"illegal"`, `"wrong-puzzle"` or `"unreadable"`."""
    reason: str


@dataclass(frozen=True)
class Animation:
    gif: bytes = field(repr=False)

    def _repr_html_(self) -> str:
        return f'<img alt="A search" src="data:image/gif;base64,{b64encode(self.gif).decode()}">'


def make_maze(
    size: Size | None = None,
    seed: str | int | None = None,
    *,
    generator: str = "dfs",
    grade: str = "any",
    outline: str = "rectangle",
    fog: bool = False,
    loops: bool = False,
    keys: int = 0,
    targets: int = 0,
    ice: bool = False,
    grid: str = "square",
    weave: bool = False,
    word: str | None = None,
    picture: str | os.PathLike[str] | None = None,
    start: str = "",
    exit: str = "",
) -> Level:
    """A maze. The same arguments give the same maze for ever; no seed gives a random one."""
    return _make(
        MazeRecipe,
        size,
        seed,
        generator=generator,
        grade=grade,
        outline=outline,
        fog=fog,
        loops=loops,
        keys=keys,
        targets=targets,
        ice=ice,
        tiling=grid,
        weave=weave,
        # To a recipe, "" is no word at all, and a space is an empty one.
        word="" if word is None else _text(word) or " ",
        picture="" if picture is None else silhouette(_path(picture)),
        origin=_text(start),
        exit=_text(exit),
    )


def make_tour(
    size: Size | None = None,
    *,
    holes: Squares = (),
    closed: bool = False,
    finish: str | None = None,
    knights: int = 1,
) -> Level:
    """A knight's tour on a board of your own, or a mirror tour. It may have no solution."""
    grid = MirrorRecipe.usual_size({"knights": knights}) if size is None else _grid(size)
    Board.check_size(grid)
    last = None if finish is None else grid.square(_text(finish))
    cut = frozenset(grid.squares(_names(holes)))
    return Level(level.Level(Board(grid, cut, bool(_option(closed)), None, last, knights)))


def make_puzzle_board(
    size: Size | None = None,
    seed: str | int | None = None,
    *,
    grade: str = "any",
    closed: bool = False,
    finish: bool = False,
    knights: int = 1,
) -> Level:
    """A knight's tour on a seeded board with holes and a start. It always has a solution."""
    return _make(
        BoardRecipe, size, seed, grade=grade, closed=closed, finish=finish, knights=knights
    )


def make_knight_maze(
    size: Size | None = None,
    seed: str | int | None = None,
    *,
    grade: str = "any",
    guards: int = 0,
    sinking: bool = False,
    hide_attacks: bool = False,
) -> Level:
    """Stepping stones, to be crossed by knight's jumps."""
    return _make(
        KnightMazeRecipe,
        size,
        seed,
        grade=grade,
        guards=guards,
        sinking=sinking,
        hidden=hide_attacks,
    )


def make_clue_tour(
    size: Size = "6x6", seed: str | int | None = None, *, grade: str = "easy", shaped: bool = False
) -> Level:
    """Some of a tour's move numbers, which exactly one tour fits."""
    return _make(ClueTourRecipe, size, seed, grade=grade, shaped=shaped)


def make_tactic(
    size: Size | None = None,
    seed: str | int | None = None,
    *,
    grade: str = "easy",
    idea: str = "any",
) -> Level:
    """A tour in progress that exactly one move keeps alive. That move wins the level."""
    return _make(TacticRecipe, size, seed, grade=grade, idea=idea)


def solve(level: Level, *, time_limit: float | None = None) -> Solution:
    """Finish the level from its moves in the fewest more, or say why that cannot be done."""
    answer = kinds.solve(_inner(level).puzzle, level._inner.log, _pulse(time_limit))
    return Solution(answer.verdict, level._spell(answer.path), _reason(answer))


def hint(level: Level, *, time_limit: float | None = None) -> Hint:
    """What the coach would say of the level's position."""
    advice = kinds.advise(_inner(level).puzzle, level._inner.log, _pulse(time_limit))
    return Hint(
        advice.answer.verdict,
        level._spell(advice.best),
        level._spell(advice.safe),
        dict(zip(level._spell(advice.counts), advice.counts.values(), strict=True)),
        advice.winnable_until,
        _reason(advice.answer),
        advice.turning_reason.sentence if advice.turning_reason else None,
    )


def check(answer: str | Iterable[Any], level: Level) -> Check:
    """Judge an answer as `knightmaze check --against` does: text, or a list of squares or rows."""
    found = judge(answer if isinstance(answer, str) else _written(answer), _inner(level))
    reason = found.reason if isinstance(answer, str) else re.sub(r"^Line \d+: m", "M", found.reason)
    return Check(found.result, reason)


def animate(level: Level, squares: Squares) -> Animation:
    """The squares lit in this order, which need not be a legal path: that of a search, say."""
    from knightmaze.lessons.export import search_gif
    from knightmaze.picture.palette import PALETTES

    if not (cells := _inner(level).puzzle.grid.squares(_names(squares))):
        raise KnightmazeError("There is nothing to animate: give at least one square.")
    return Animation(search_gif(level._picture(), cells, PALETTES["light"]))


def encode(level: Level) -> str:
    """The share code of the level and its moves."""
    return codes.encode(_inner(level))


def decode(code: str) -> Level:
    """The level of a share code, which may stand in a sentence or be wrapped over lines."""
    return Level(codes.decode(_text(code)))


def read_text(text: str, *, size: Size | None = None) -> Level:
    """The level in a text of any format that the game reads. `size` is for a list of squares."""
    return Level(read.read_text(_text(text), size=None if size is None else _grid(size)))


def read_file(path: str | os.PathLike[str], *, size: Size | None = None) -> Level:
    """As `read_text`, from a file."""
    return Level(read.read_file(_path(path), size=None if size is None else _grid(size)))


def _path(path: str | os.PathLike[str]) -> Path:
    return Path(path if isinstance(path, os.PathLike) else _text(path))


def _make(plain: type[Recipe], size: Size | None, seed: str | int | None, **values: Value) -> Level:
    grid = None if size is None else _grid(size)
    values = {name: _option(value) for name, value in values.items()}
    return Level(level.Level.make(kinds.family_of(plain).recipe(grid, _seed(seed), **values)))


def _option(value: Value) -> Value:
    if type(value).__hash__ is None:
        raise KnightmazeError(f"{quote(repr(value))} is not an option's value: give one thing.")
    return value


def _is_list(value: object) -> TypeGuard[Iterable[Any]]:
    return isinstance(value, Iterable) and getattr(value, "ndim", 1) > 0


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise KnightmazeError(f"{quote(repr(value))} is not text: give a str.")
    return value


def _inner(value: object) -> level.Level:
    if not isinstance(value, Level):
        raise KnightmazeError(f"{quote(repr(value))} is not a level: make, read or decode one.")
    return value._inner


def _written(answer: object, depth: int = 0) -> str:
    """As a program would print it: names and numbers on one line, and each row on its own."""
    if depth and isinstance(answer, str | Integral | None):
        return str(answer)
    if depth > 1 or not _is_list(answer) or isinstance(answer, Set | Mapping | bytes):
        raise KnightmazeError(f"{quote(repr(answer))} is not an answer: give text or a list.")
    items = [_written(each, depth + 1) for each in answer]
    if depth or not items:
        return str(items).replace("'", "")
    return (" " if all(map(str.isalnum, items)) else "\n").join(items)


def _names(squares: object) -> Squares:
    if isinstance(squares, str):
        return squares
    names: list[Any] = list(squares) if _is_list(squares) else [squares]
    for name in names:
        if not isinstance(name, str):
            raise KnightmazeError(f"{quote(repr(name))} is not a square: give its name, like 'c2'.")
    return names


def _grid(size: Size) -> Grid:
    return Grid.parse("x".join(map(str, size)) if isinstance(size, tuple | list) else str(size))


def _seed(seed: str | int | None) -> str:
    return random_seed() if seed is None else str(seed)


def _pulse(time_limit: float | None) -> Pulse:
    if time_limit is None:
        return unwatched
    if not (isinstance(time_limit, Real) and float(time_limit) >= 0):
        raise KnightmazeError(f"{quote(str(time_limit))} is not a time limit: give seconds.")
    return within(time_limit)


def _reason(answer: Answer) -> str | None:
    return answer.reason.sentence if answer.reason else None
