"""Level files: TOML with the puzzle drawn in it. docs/files.md is the reference."""

import math
import re
import tomllib
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, get_args

import tomli_w

from knightmaze.core.errors import KnightmazeError, quote
from knightmaze.core.grid import Grid
from knightmaze.core.level import Deed, Level, Run, Tip
from knightmaze.core.puzzle import Puzzle
from knightmaze.core.recipe import Recipe
from knightmaze.core.work import Pulse, unwatched
from knightmaze.formats.fields import Fields
from knightmaze.formats.lines import Line, split_lines, unix_lines
from knightmaze.formats.read import table
from knightmaze.formats.write import text
from knightmaze.kinds.knight_maze.rules import Stones
from knightmaze.kinds.maze.files import block_maze, line_maze
from knightmaze.kinds.maze.rules import Maze
from knightmaze.kinds.tour.files import number_grid
from knightmaze.kinds.tour.rules import Board
from knightmaze.play import codes

FORMAT = 1
_SHARED_KEYS = ("format", "kind", "title", "code", "drawing", "moves", "run", "tips")
_SQUARES_A_LINE = 16
_SIGNATURE = re.compile(
    r"^[^\S\n]*+(?:format\s*+=\s*+[0-9\"']|drawing\s*+=|kind\s*+=)", re.I | re.M
)
_ENTRY_WITH_ODD_SPACES = re.compile(r"^(?=.{,40}\xa0)[ \xa0]*+(\w++)[ \xa0]*+=[ \xa0]*+", re.M)
_FIRST_ENTRY = re.compile(r"^[ \t]*(?:[\w\"'-]+[ \t]*=|\[)", re.M)


@dataclass(frozen=True)
class _Layout:
    """How one kind of puzzle is kept in a file."""

    keys: tuple[str, ...]
    write: Callable[[Any], tuple[dict[str, object], list[str]]]
    """The values of its own keys, and its drawing."""
    read: Callable[[list[Line], Fields, Pulse], Level]


def _write_maze(maze: Maze) -> tuple[dict[str, object], list[str]]:
    values: dict[str, object] = {"fog": True} if maze.fog else {}
    if any(list(cells) != sorted(cells) for cells in (maze.exits, maze.targets)):
        values["order"] = " ".join(maze.grid.names((*maze.exits, *maze.targets)))
    return values, text.draw_path(maze)


def _read_maze(rows: list[Line], fields: Fields, pulse: Pulse) -> Level:
    lined = line_maze.find(rows)
    maze = line_maze.read(lined, pulse) if lined else block_maze.read(rows, pulse)
    order = fields.squares("order", maze.grid)

    def ordered(cells: Iterable[int]) -> tuple[int, ...]:
        return tuple(sorted(cells, key=[*order, *cells].index))

    fog = fields.get("fog", False)
    if fog or order:
        maze = replace(maze, fog=fog, exits=ordered(maze.exits), targets=ordered(maze.targets))
    return Level(maze)


def _write_board(board: Board) -> tuple[dict[str, object], list[str]]:
    drawing = text.draw_path(board)
    return {"closed": True} if board.closed else {}, drawing


def _read_board(rows: list[Line], fields: Fields, pulse: Pulse) -> Level:
    level = number_grid.read(table.whole(rows, pulse), puzzle_type=Board)
    board = level.puzzle
    assert isinstance(board, Board)
    ends = {key: fields.square(key, board.grid) for key in ("start", "finish") if key in fields}
    for key, cell in ends.items():
        if getattr(board, key) not in (None, cell):
            raise fields.fault(key, f"the drawing marks another square as the {key}.")
    start, finish = ends.get("start", board.start), ends.get("finish", board.finish)
    board = replace(board, closed=fields.get("closed", False), start=start, finish=finish)
    return replace(level, puzzle=board)


def _write_stones(stones: Stones) -> tuple[dict[str, object], list[str]]:
    return {}, text.draw_path(stones)


def _read_stones(rows: list[Line], fields: Fields, pulse: Pulse) -> Level:
    return number_grid.read(table.whole(rows, pulse), puzzle_type=Stones)


_LAYOUTS = {
    Maze.kind: _Layout(("fog", "order"), _write_maze, _read_maze),
    Board.kind: _Layout(("closed", "start", "finish"), _write_board, _read_board),
    Stones.kind: _Layout((), _write_stones, _read_stones),
}


def dumps(level: Level) -> str:
    puzzle, run = level.puzzle, level.run
    values, drawing = _LAYOUTS[puzzle.kind].write(puzzle)
    head: dict[str, object] = {"format": FORMAT, "kind": puzzle.kind, "title": level.title}
    if level.recipe:
        head["code"] = codes.encode(Level(puzzle, level.recipe))
    parts = [tomli_w.dumps(head | values), _block("drawing", drawing)]
    if level.moves:
        parts.append(_path(puzzle.grid, level.moves))
    if run:
        about = {"seconds": float(run.seconds), "assisted": run.assisted}
        parts += ["\n[run]\n", tomli_w.dumps(about), _path(puzzle.grid, run.path)]
    for tip in level.tips:
        parts += ["\n[[tips]]\n", tomli_w.dumps({"text": tip.text, "until": tip.until})]
    return "".join(parts)


def _block(key: str, lines: Iterable[str]) -> str:
    return "\n".join([f"{key} = '''", *lines, "'''\n"])


def _path(grid: Grid, path: tuple[int, ...]) -> str:
    starts = range(0, len(path), _SQUARES_A_LINE)
    lines = [" ".join(grid.names(path[first : first + _SQUARES_A_LINE])) for first in starts]
    return f'moves = "{lines[0]}"\n' if len(lines) == 1 else _block("moves", lines)


def is_level_file(source: str) -> bool:
    return "=" in source and bool(_SIGNATURE.search(source[:100_000].lstrip("\ufeff")))


def loads(source: str, pulse: Pulse = unwatched) -> Level:
    source = _ENTRY_WITH_ODD_SPACES.sub(r"\1 = ", unix_lines(source.lstrip("\ufeff")))
    fields = Fields(_parse(source), lambda key: _line_of(key, source))
    version = fields.get("format", 0)
    if version > FORMAT:
        raise KnightmazeError("The level file comes from a newer knightmaze: upgrade to open it.")
    kind = fields.get("kind", "").lower()
    own = (
        _LAYOUTS[kind].keys if kind in _LAYOUTS else [k for x in _LAYOUTS.values() for k in x.keys]
    )
    fields.allow((*_SHARED_KEYS, *own), f"a {kind} file" if kind in _LAYOUTS else "a level file")
    if version != FORMAT:
        raise fields.fault("format", f"a level file must say format = {FORMAT}.")
    if kind not in _LAYOUTS:
        raise fields.fault("kind", f"{quote(kind)} is not a kind: use {', '.join(_LAYOUTS)}.")
    # The first row of a multi-line string is on the line after its key.
    rows = split_lines(fields.get("drawing", ""), (fields.line_of("drawing") or 0) + 1)
    rows = [row for row in rows if row.text.strip()]
    if not rows:
        raise fields.fault("drawing", "the level file has no drawing.")
    drawn = _LAYOUTS[kind].read(rows, fields, pulse)
    puzzle = drawn.puzzle
    moves = tuple(fields.squares("moves", puzzle.grid))
    if moves and drawn.moves and moves != drawn.moves:
        raise fields.fault("moves", "'moves' and the numbers in the drawing are different games.")
    return Level(
        puzzle,
        _recipe(fields.get("code", ""), puzzle, pulse),
        fields.get("title", ""),
        moves or drawn.moves,
        _run(fields, puzzle.grid),
        _tips(fields),
    )


def _parse(source: str) -> dict[str, Any]:
    # Whatever stands above the first entry is a heading. Its lines stay, for the line numbers.
    entry = _FIRST_ENTRY.search(source)
    start = entry.start() if entry else 0
    body = "\n" * source.count("\n", 0, start) + source[start:]
    try:
        return tomllib.loads(body)
    except (ValueError, RecursionError) as error:
        place = re.fullmatch(r"(.*) \(at line ([0-9]+).*", str(error), re.S)
        if not place:
            raise KnightmazeError("The level file ends too soon or is not TOML.") from None
        line = Line(int(place[2]), body.split("\n")[int(place[2]) - 1])
        cause = place[1][:1].lower() + place[1][1:80]
        raise line.fault(f"{quote(line.text.strip())} is not valid TOML ({cause}).") from None


def _line_of(key: str, source: str) -> int | None:
    entry = re.search(rf"^[ \t]*\[*{re.escape(key)}[ \t]*[=\]]", source, re.I | re.M)
    return source.count("\n", 0, entry.start()) + 1 if entry else None


def _recipe(code: str, puzzle: Puzzle, pulse: Pulse) -> Recipe | None:
    """The code's recipe, unless the drawing has been changed since: the drawing is the level."""
    with suppress(KnightmazeError):
        if code and (coded := codes.decode(code, pulse)).puzzle == puzzle:
            return coded.recipe
    return None


def _run(fields: Fields, grid: Grid) -> Run | None:
    if "run" not in fields:
        return None
    run = Fields(fields.get("run", {}), lambda key: fields.line_of("run"))
    run.allow(("moves", "seconds", "assisted"), "a run")
    seconds = run.get("seconds", 0.0)
    if not 0 <= seconds < math.inf:
        raise fields.fault("seconds", "'seconds' must be 0 or more.")
    return Run(tuple(run.squares("moves", grid)), seconds, run.get("assisted", False))


def _tips(fields: Fields) -> tuple[Tip, ...]:
    tips = []
    entry: Any
    for entry in fields.get("tips", []):
        tip = Fields(entry if isinstance(entry, dict) else {"text": entry}, fields.line_of)
        tip.allow(("text", "until"), "a tip")
        until: Any = tip.get("until", "move").lower()
        if until not in get_args(Deed):
            choices = ", ".join(get_args(Deed))
            raise KnightmazeError(f"A tip cannot wait for {quote(until)}: use one of {choices}.")
        tips.append(Tip(tip.get("text", ""), until))
    return tuple(tips)
