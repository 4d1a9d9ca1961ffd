"""One door for everything that people bring: codes, level files, drawings and lists of moves."""

import os
import re
from collections.abc import Sequence
from typing import BinaryIO

from knightmaze.core.errors import KnightmazeError, quote
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.work import Pulse, unwatched
from knightmaze.formats import files, level_file
from knightmaze.formats.lines import Line, split_lines, title_above, unquoted
from knightmaze.formats.read import json_level, printed, table
from knightmaze.formats.read.printed import Reading
from knightmaze.formats.write.report import CODE_LABEL
from knightmaze.kinds.maze.files import block_maze, line_maze
from knightmaze.kinds.tour.files import number_grid, square_list
from knightmaze.kinds.tour.rules import Board
from knightmaze.play import codes

_LONGEST_TOUR = 2_000_000
"""Fifty characters for each square of the largest board."""
_JSON_OBJECT = re.compile(r'^[ \t\ufeff]*\{\s*"[^"\n]*"\s*:', re.M)
_FENCE = re.compile(r"^[ \t]*+```\w*+[ \t]*+(?=\r?$)", re.M)
_PAIR = re.compile(r"[(\[] ?[0-9]{1,3}, ?[0-9]{1,3} ?[)\]]")
_FILE_NAME = re.compile(r".*\.[A-Za-z][A-Za-z0-9]{1,4}|\S*[/\\]\S*")


def read_file(
    path: str | os.PathLike[str], *, size: Grid | None = None, pulse: Pulse = unwatched
) -> Level:
    """The level in a file. `size` is the board of a tour that does not show its own."""
    return examine(files.decode(files.read_bytes(path)), size=size, pulse=pulse).level


def read_text(text: str, *, size: Grid | None = None, pulse: Pulse = unwatched) -> Level:
    """The level in pasted text: a share code, or anything that a file may hold."""
    return examine(text, size=size, pulse=pulse).level


def text_of(argument: str, stdin: BinaryIO) -> str:
    """The text that a CODE|FILE|- argument stands for."""
    if argument == "-":
        return files.decode(files.read_stream(stdin, "The input"))
    is_named = _FILE_NAME.fullmatch(argument) and not argument.startswith("http")
    if os.path.lexists(argument) or (is_named and " " not in argument.strip()):
        return files.decode(files.read_bytes(argument))
    if codes.looks_like_code(argument) or "\n" in argument or _lists_squares(argument):
        return argument
    raise KnightmazeError(f"{files.quote_path(argument)} is neither a file nor a code.")


def _lists_squares(argument: str) -> bool:
    return any(len(each.names) > 1 for each in square_list.find(split_lines(argument)))


def examine(text: str, *, size: Grid | None = None, pulse: Pulse = unwatched) -> Reading:
    """The level, and any moves that were printed with it."""
    if len(text) > files.MOST_BYTES:
        raise files.too_big("The text")
    if "```" in text:
        text = _FENCE.sub("", text)
    if level_file.is_level_file(text):
        reading = Reading(level_file.loads(text, pulse))
    elif opening := _JSON_OBJECT.search(text[:10_000]):
        above = "\n" * text.count("\n", 0, opening.start())
        reading = json_level.read(above + text[opening.start() :].lstrip(" \t\ufeff"), pulse)
    else:
        reading = _read_lines(text, size, pulse)
    grid = reading.level.puzzle.grid
    if size and size != grid:
        raise KnightmazeError(f"The {reading.level.puzzle.noun} is {grid}, not {size}.")
    return reading


def _read_lines(text: str, size: Grid | None, pulse: Pulse) -> Reading:
    lines = unquoted(split_lines(text))
    if not any(line.text.strip() for line in lines):
        raise KnightmazeError("There is nothing to read: the text is empty.")
    is_printed = bool(printed.labelled(lines, CODE_LABEL))
    if found := _drawing(lines, size, is_printed, pulse):
        level, first = found
        if is_printed:
            return printed.with_caption(level, lines, pulse)
        return Reading(level).titled(title_above(lines, first))
    if codes.looks_like_code(text):
        return Reading(codes.decode(text, pulse))
    if len(text) > _LONGEST_TOUR:
        raise KnightmazeError("The text holds no maze, and is too long to be a tour.")
    if listed := square_list.find(lines, pulse):
        reading = Reading(square_list.read(listed, size), is_size_guessed=size is None)
        return reading.titled(title_above(lines, listed[0].line))
    _refuse_coordinates(lines)
    line = next(line for line in lines if line.text.strip())
    raise line.fault(f"{quote(line.text.strip())} does not begin a maze, a tour or a code.")


def _drawing(
    lines: Sequence[Line], size: Grid | None, is_printed: bool, pulse: Pulse
) -> tuple[Level, Line] | None:
    """The level that is drawn in these lines, and its first line."""
    if rows := line_maze.find(lines):
        return Level(line_maze.read(rows, pulse)), rows[0]
    blocks = block_maze.find(lines)
    # Some rows of a maze could be a board's holes, and the reverse. The longer reading is right.
    last_lines = lines[-2 * Board.longest_side :] if is_printed else lines
    is_too_big = sum(len(line.text) for line in last_lines) > _LONGEST_TOUR
    tables = [] if is_too_big or len(blocks) > Board.longest_side else table.find(last_lines, pulse)
    if blocks and len(blocks) > max(map(len, tables), default=0):
        return Level(block_maze.read(blocks, pulse)), blocks[0]
    if not tables:
        return None
    # A trace prints a board for each step, and the last is the result.
    if len(tables) > 1 and not is_printed:
        raise tables[1][0].line.fault("a second board begins here: keep one board to a file.")
    return number_grid.read(tables[-1], size), tables[-1][0].line


def _refuse_coordinates(lines: Sequence[Line]) -> None:
    for line in lines:
        if pair := _PAIR.search(line.text):
            raise line.fault(number_grid.COORDINATES.format(pair[0]))
