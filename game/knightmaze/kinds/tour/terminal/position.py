"""The options by which `tour` and `hint` are given a board and the moves made on it."""

import re
import unicodedata
from dataclasses import replace
from typing import Any, NamedTuple

import click

from knightmaze.core.errors import IllegalMoveError, KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.seeds import random_seed
from knightmaze.core.walk import WalkPuzzle
from knightmaze.core.work import Pulse
from knightmaze.kinds.tour.model.exact import solve
from knightmaze.kinds.tour.model.recipe import BoardRecipe, MirrorRecipe
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.play.kinds import family_of
from knightmaze.terminal.meter import making
from knightmaze.terminal.options import is_given, refuse_with, size_option, stacked
from knightmaze.terminal.reply import continued
from knightmaze.terminal.seeded import recipe_option
from knightmaze.terminal.sources import load

_WORD = re.compile(r"[^\s,;:.|()\[\]{}\"'`*=<>\-‐-―−→⇒➔♘♞]+")
_NUMBERING = re.compile(r"(?<!\w)[0-9]{1,6}[.):]")
# No board is wide enough for a file of two letters that begins with n, so that n is the knight.
_MOVE = re.compile("(?:n|kt)?([a-g]?[a-z][0-9]{1,3})")


class _Asked(NamedTuple):
    """The options that are about the board."""

    seed: str | None
    grade: str
    holes: str
    closed: bool
    start: str | None
    finish: str | None
    knights: int


POSITION_OPTIONS = ("source", "grid", *_Asked._fields, "moves")
_ANY = "any"
_BOARDS_TRIED = 100

(_grade,) = (each for each in BoardRecipe.options() if each.name == "grade")
position_options = stacked(
    click.argument("source", metavar="[CODE|FILE]", required=False),
    size_option(
        f"Width and height, {BoardRecipe.size_limit()}.  [default: {BoardRecipe.usual_grid}]"
    ),
    click.option(
        "--seed", metavar="TEXT", help="Any word: a board with holes, a start and a tour."
    ),
    recipe_option(_grade),
    click.option("--holes", metavar="SQUARES", default="", help='Squares left out, like "d4 e5".'),
    click.option("--closed", is_flag=True, help="The tour must end a move from its first square."),
    click.option("--from", "start", metavar="SQUARE", help="The square that must be first."),
    click.option(
        "--finish",
        metavar="[SQUARE]",
        is_flag=False,
        flag_value=_ANY,
        help="The square that must be last. With none named, a seeded board picks it.",
    ),
    click.option(
        "--knights",
        metavar="1|2|4",
        type=int,
        default=1,
        help="A mirror tour: the other knights copy each move, turned round the centre. "
        "Four need an odd square, 9x9 by default.",
    ),
    click.option("--moves", metavar="SQUARES", default="", help='The game so far, like "a1 c2".'),
)
batch_option = click.option(
    "--batch",
    metavar="FILE",
    help="Answer each position in a file of JSON Lines or a JSON array; - for input.",
)


def position(
    source: str | None, grid: Grid | None, moves: str, *, or_maze: bool = False, **options: Any
) -> Level:
    """The level that the options describe. Those that are not about it are passed over."""
    asked = _Asked(*(options[name] for name in _Asked._fields))
    usual = MirrorRecipe.usual_size(asked._asdict())
    if source is not None:
        refuse_with("source", "seed", "grade", "holes", "start", "knights")
        level = load(source, grid).position
        whole, _ = level.puzzle.within(level.moves)
        if or_maze and isinstance(whole, WalkPuzzle) and not isinstance(whole, Board):
            refuse_with("source", "closed", "finish")
            return continued(level, moves)
        level = _brought(level, asked.closed, asked.finish)
    elif is_given("seed") or is_given("grade"):
        level = _seeded(grid or usual, asked)
    else:
        level = Level(_plain(grid or usual, asked))
    if not (path := _typed_moves(moves, level.puzzle.grid)):
        return level
    # No square is visited twice, so moves that do not begin the game again can only continue it.
    earlier = () if path[:1] == level.moves[:1] else level.moves
    return replace(level, moves=(*earlier, *path))


def _brought(level: Level, closed: bool, finish: str | None) -> Level:
    board, log = level.puzzle.within(level.moves)
    if not isinstance(board, Board):
        raise KnightmazeError(f"That is a {board.noun}, not a tour: try knightmaze show --solve.")
    last = board.finish if finish is None else _finish(board.grid, finish)
    changed = replace(board, closed=board.closed or closed, finish=last)
    return level if changed == level.puzzle else Level(changed, title=level.title, moves=(*log,))


def _finish(grid: Grid, name: str) -> int:
    if name.strip().lower() == _ANY:
        raise KnightmazeError("Only a seeded board picks its finish: name one, like --finish h8.")
    return grid.square(name)


def _plain(grid: Grid, asked: _Asked) -> Board:
    Board.check_size(grid)
    first = None if asked.start is None else grid.square(asked.start)
    last = None if asked.finish is None else _finish(grid, asked.finish)
    holes = frozenset(grid.squares(asked.holes))
    return Board(grid, holes, asked.closed, first, last, asked.knights)


def _seeded(grid: Grid, asked: _Asked) -> Level:
    if is_given("holes") or is_given("start"):
        raise KnightmazeError(
            "A seeded board has its own holes and start: "
            "leave out --seed and --grade, or --holes and --from."
        )
    finish, seed = asked.finish, random_seed() if asked.seed is None else asked.seed
    picks = finish is not None and finish.strip().lower() == _ANY
    recipe = family_of(BoardRecipe).recipe(
        grid, seed, grade=asked.grade, closed=asked.closed, finish=picks, knights=asked.knights
    )
    assert isinstance(recipe, BoardRecipe)
    with making("Making the board") as pulse:
        if finish is None or picks:
            return Level.make(recipe, pulse)
        return Level(_finishing_on(grid.square(finish), recipe, pulse))


def _finishing_on(finish: int, recipe: BoardRecipe, pulse: Pulse) -> Board:
    """The first of the seed's boards that has a tour to this square."""
    name = recipe.grid.name(finish)
    # A fixed finish can only make a board harder.
    if recipe.grade not in (_ANY, "hard"):
        raise KnightmazeError(
            f"To stay {recipe.grade}, a board must pick its own finish: "
            f"give --finish without {name}."
        )
    for number in range(_BOARDS_TRIED):
        seed = f"{number} {recipe.seed[:90]}" if number else recipe.seed
        board = replace(recipe, seed=seed).build(pulse)
        if finish not in board.holes:
            board = replace(board, finish=finish)
            if solve(board, (), pulse).verdict == "winnable":
                return board
    raise KnightmazeError(f"No seeded {recipe.grid} board could be found that finishes on {name}.")


def _typed_moves(text: str, grid: Grid) -> tuple[int, ...]:
    """The squares of a list that is known to be one and nothing else, in any of its spellings."""
    names: list[str] = []
    for word in _WORD.findall(_NUMBERING.sub(" ", unicodedata.normalize("NFKC", text).lower())):
        # Squares may be run together, as in `a1c2`.
        names += [word] if _MOVE.sub("", word) else _MOVE.findall(word)
    joints = list(zip(names[1::2], names[2::2], strict=False))
    if joints and not len(names) % 2 and all(to == origin for to, origin in joints):
        names = [names[0], *names[1::2]]
    cells = []
    for number, name in enumerate(names, 1):
        try:
            cells.append(grid.square(name))
        except KnightmazeError as error:
            raise IllegalMoveError(f"Move {number} is illegal: {error}") from None
    return tuple(cells)
