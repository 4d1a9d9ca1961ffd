"""Levels as JSON: what `--json` prints, and the lines that `--batch` reads."""

import json
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

from knightmaze.core.errors import KnightmazeError, quote
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.formats.fields import Fields
from knightmaze.formats.lines import Line
from knightmaze.formats.read import table
from knightmaze.formats.read.printed import Reading, reconcile
from knightmaze.kinds.knight_maze.rules import Stones
from knightmaze.kinds.maze.files import block_maze
from knightmaze.kinds.tour.files import number_grid
from knightmaze.kinds.tour.rules import Board
from knightmaze.play import codes

CHESSBOARD = Grid(8, 8)
BOARD_KEYS = ("size", "holes", "closed", "start", "finish", "moves")
_NOT_MISSPELT = ("starts", "finishes", "finished", "started", "side")
_DECODER = json.JSONDecoder(parse_constant=lambda name: None)
_PADDING = " \t\r\n\ufeff\xa0,"


def parse(source: str, *, lines: bool = True) -> dict[str, Any]:
    """The one JSON object in `source`. With `lines`, an error says which line it is on."""
    try:
        source = source.rstrip()
        value, end = _DECODER.raw_decode(source, len(source) - len(source.lstrip()))
        # Words may follow a file's level, as a title may come before it.
        if end < len(source) and (not lines or "{" in source[end:]):
            raise json.JSONDecodeError("Extra data", source, max(source.find("{", end), end))
    except json.JSONDecodeError as error:
        if error.msg == "Extra data" and lines:
            cause = "there is more than one JSON value: for a list of positions, use tour --batch."
        else:
            cause = f"the JSON is broken at column {error.colno} ({error.msg.lower()})."
        raise KnightmazeError(
            f"Line {error.lineno}: {cause}" if lines else f"T{cause[1:]}"
        ) from None
    except (ValueError, RecursionError):
        raise KnightmazeError("The JSON is nested too deeply or has a number too long.") from None
    if not isinstance(value, dict):
        raise KnightmazeError('The JSON must be an object, like {"size": "8x8", "moves": ["a1"]}.')
    return value


def is_blank(line: str) -> bool:
    """Whether a line of a batch is empty, a comment, or a bracket round all the others."""
    text = line.strip(_PADDING)
    return text in ("", "[", "]") or text.startswith(("#", "//", "```"))


def read_position(line: str, pulse: Pulse) -> tuple[object, Level]:
    """The id and the tour on one line of a batch."""
    values = parse(line.strip(_PADDING), lines=False)
    fields = Fields(values)
    for key in map(str.lower, values):
        if meant := _misspelling_of(key):
            raise KnightmazeError(f"{quote(key)} is not a key of a position: use '{meant}'.")
    if any(key in fields for key in BOARD_KEYS) and "rows" not in fields:
        level = _board(fields)
    elif "code" in fields:
        level = codes.decode(fields.get("code", ""), pulse)
    else:
        raise KnightmazeError("There is no position: give a size, moves or a code.")
    if not isinstance(level.puzzle, Board):
        raise KnightmazeError(f"This is a {level.puzzle.noun}, not a tour.")
    return fields.raw("id"), level


@lru_cache(maxsize=256)
def _misspelling_of(key: str) -> str | None:
    """Other keys are passed over, but ignoring `hole` would answer for another board."""
    if key in BOARD_KEYS or key in _NOT_MISSPELT:
        return None
    return next(iter(get_close_matches(key[:40], BOARD_KEYS, 1, 0.75)), None)


def _board(fields: Fields) -> Level:
    grid = fields.size(CHESSBOARD)
    Board.check_size(grid)
    board = Board(
        grid,
        frozenset(fields.squares("holes", grid)),
        fields.get("closed", False),
        fields.square("start", grid),
        fields.square("finish", grid),
    )
    return Level(board, moves=tuple(fields.squares("moves", grid)))


def read(source: str, pulse: Pulse) -> Reading:
    fields = Fields(parse(source))
    code, drawn = fields.get("code", ""), _drawn(fields, pulse)
    if drawn is None:
        if not code:
            raise KnightmazeError("The JSON holds no level: it needs a code, rows or a size.")
        reading = Reading(codes.decode(code, pulse))
    else:
        reading = Reading(drawn)
        with suppress(KnightmazeError):
            coded = codes.decode(code, pulse)
            reading = reconcile(drawn, coded, fields.squares("tour", drawn.puzzle.grid), exact=True)
    return reading.titled(fields.get("title", ""))


def _drawn(fields: Fields, pulse: Pulse) -> Level | None:
    """The level that the keys spell out, whatever the code says."""
    listed: list[object] = fields.get("rows", [])
    rows = [Line(number, str(row)) for number, row in enumerate(listed, 1)]
    if not rows:
        if not any(key in fields for key in BOARD_KEYS) or fields.get("kind", "tour") != "tour":
            return None
        return _board(fields)
    try:
        if fields.get("kind", "") == Stones.kind:
            puzzle = number_grid.read(table.whole(rows, pulse), puzzle_type=Stones).puzzle
        else:
            puzzle = replace(block_maze.read(rows, pulse), fog=fields.get("fog", False))
    except KnightmazeError as error:
        raise KnightmazeError(f"In 'rows', {str(error)[0].lower()}{str(error)[1:]}") from None
    return Level(puzzle, moves=tuple(fields.squares("moves", puzzle.grid)))
