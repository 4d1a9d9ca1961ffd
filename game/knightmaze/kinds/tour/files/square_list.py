"""A tour written as a list of squares: `a1 c2`, `1. Na1 2. Nc2`, `a1-c2` or `a1-c2 c2-d4`."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from knightmaze.core.errors import IllegalMoveError, KnightmazeError, quote
from knightmaze.core.grid import Grid, file_and_rank
from knightmaze.core.work import Pulse, unwatched
from knightmaze.formats.lines import Line
from knightmaze.formats.read.reader import Claim, Fit, Reader
from knightmaze.formats.read.reading import Reading
from knightmaze.formats.read.source import LONGEST_TABLE, Source
from knightmaze.kinds.tour.files import pgn, written_moves
from knightmaze.kinds.tour.rules import Board
from knightmaze.language import marked, tr

# Enough for the largest board with each move numbered and written from-to.
_MOST_WORDS = 4 * Board.longest_side**2
_WORD = re.compile(r"[^\s,;:.|()\[\]{}\"'`*=<>\-‐-―−→⇒➔♘♞]+")
_FILLER = re.compile(r"#?[0-9]{1,6}|[#%]|move|step|to|then|knight")
# No board is wide enough for a file of two letters that begins with n, so that n is the knight.
_MOVE = re.compile("(?:n|kt)?([a-g]?[a-z][0-9]{1,3})")
_NUMBERING = re.compile(r"(?<!\w)[0-9]{1,6}[.):]")
_START = re.compile(r"\b(?:start|begin|initial|origin|from\b)[^0-9]{0,30}?\bn?([a-z][0-9]{1,3})\b")
_HEADING = re.compile(r"[^:]*[^\W\d]{3}[^:]*:")


class Written(NamedTuple):
    line: Line
    names: list[str]
    strange: list[str]
    """The words that are not squares."""


def find(lines: Sequence[Line], pulse: Pulse = unwatched) -> list[Written]:
    """The lines from the first square of the list to the last, if there is a list."""
    written = []
    for index, line in enumerate(lines):
        if not index % 64:
            pulse(index / len(lines))
        written.append(_words(line))
    listed = [index for index, each in enumerate(written) if _is_list(each)]
    if not listed:
        return []
    first, last = listed[0], listed[-1]
    if len(listed) > 1 and _is_name(written[first], written[listed[1]]):
        first = listed[1]
    if first and _is_slip(written[first - 1]):
        first -= 1
    if last + 1 < len(written) and _is_slip(written[last + 1]):
        last += 1
    return written[first : last + 1]


def _words(line: Line) -> Written:
    text = line.text.lower()
    heading = _HEADING.match(text[:100])
    names: list[str] = []
    strange: list[str] = []
    preamble: list[str] = []
    for match in islice(_WORD.finditer(text, heading.end() if heading else 0), _MOST_WORDS):
        if squares := _squares_in(match[0]):
            names += squares
        elif not _FILLER.fullmatch(match[0]):
            (preamble if not names and match[0].isalpha() else strange).append(match[0])
    # "My tour is a1 c2 d4" is a list, but "My tour from a1" and "Start: a1" are captions.
    if len(names) < 3:
        is_caption = heading and not re.match(r"\W*(?:move|step|tour|path)", text)
        strange = [*([heading[0]] if heading and is_caption else []), *preamble, *strange]
    return Written(line, names, strange)


def _squares_in(word: str) -> list[str]:
    """Squares may be run together, as in `a1c2`."""
    names, end = [], 0
    while move := _MOVE.match(word, end):
        names.append(move[1])
        end = move.end()
    return names if end == len(word) else []


def _is_list(written: Written) -> bool:
    return len(written.names) > 2 * len(written.strange) or _has_typo(written)


def _has_typo(written: Written) -> bool:
    return bool(written.names) and all(
        len(word) <= 4 and not word.isalpha() and "x" not in word for word in written.strange
    )


def _is_name(first: Written, second: Written) -> bool:
    """Whether the first line is a title that only looks like a square, such as CS101."""
    return (
        len(first.names) == 1 and first.names[0][1].isalpha() and not second.names[0][1].isalpha()
    )


def _is_slip(written: Written) -> bool:
    """Whether a line beside the list is a mistyped square, and not a title or a remark."""
    return (
        len(written.strange) == 1
        and len(written.strange[0]) <= 3
        and bool(re.search("[0-9]", written.line.text))
        and not re.search("[0-9] ?[x×] ?[0-9]", written.line.text)
    )


def _read(listed: Sequence[Written], source: Source) -> Reading:
    for each in listed:
        if each.strange:
            word = quote(each.strange[0])
            raise each.line.fault(
                tr("{text} is not a square: write a file and a rank, like c2.", text=word)
            )
    moves = _without_origins([(name, each.line) for each in listed for name in each.names])
    set_up = pgn.set_up(source.lines)
    start = set_up[1:] if set_up else _start_named(source.lines, listed)
    assumed = []
    if start and start[0] != moves[0][0]:
        moves.insert(0, start)
        assumed.append(
            tr(
                "The first square, {square}, is taken from line {line}.",
                square=start[0],
                line=start[1].number,
            )
        )
    grid, given = written_moves.board_for(_smallest_board(moves), len(moves), source)
    if set_up and not source.hints.size:
        grid = given = set_up[0]
        Board.check_size(grid)
    cells: list[written_moves.Written] = []
    for name, line in moves:
        try:
            cells.append((grid.square(name), line))
        except KnightmazeError as error:
            raise written_moves.off_the_board(grid, cells, str(line.fault(str(error)))) from None
    level = written_moves.played(grid, cells)
    return written_moves.reading(level, given, source).assuming(*assumed)


def _start_named(lines: Sequence[Line], listed: Sequence[Written]) -> tuple[str, Line] | None:
    """The square of a heading such as `Start: a5`, above the list or before it on its line."""
    for line in lines:
        if line.number > listed[0].line.number:
            break
        if match := _START.search(line.text[:200].lower()):
            return match[1], line
    return None


def typed_moves(text: str, grid: Grid) -> tuple[int, ...]:
    """The squares of a list that is known to be one, in any of its spellings."""
    names: list[str] = []
    for word in _WORD.findall(_NUMBERING.sub(" ", unicodedata.normalize("NFKC", text).lower())):
        names += _squares_in(word) or [word]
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


def _without_origins(moves: list[tuple[str, Line]]) -> list[tuple[str, Line]]:
    """`a1-c2 c2-d4` names each square twice."""
    joints = list(zip(moves[1::2], moves[2::2], strict=False))
    repeated = sum(to[0] == origin[0] for to, origin in joints)
    if len(moves) % 2 or 2 * repeated <= len(joints):
        return moves
    for number, ((here, _), (origin, line)) in enumerate(joints, 3):
        if here != origin:
            raise line.fault(
                tr(
                    "Move {number} sets out from {origin}, but the knight is on {here}.",
                    number=number,
                    origin=origin,
                    here=here,
                )
            )
    return [moves[0], *moves[1::2]]


def _smallest_board(moves: Sequence[tuple[str, Line]]) -> Grid:
    width = height = 1
    for name, line in moves:
        file, rank = file_and_rank(name)
        width, height = max(width, file), max(height, rank)
        if max(width, height) > Board.longest_side:
            most = Grid(Board.longest_side, Board.longest_side)
            raise line.fault(
                tr("{square} is off the largest board, which is {most}.", square=name, most=most)
            )
    return Grid(width, height)


def _claim(source: Source) -> Claim | None:
    if len(source.text) > LONGEST_TABLE:
        return None
    if not (listed := find(pgn.moves_only(source.lines), source.pulse)):
        return None
    rows = [each.line for each in listed]
    if start := _start_named(source.lines, listed):
        rows.append(start[1])
    return Claim(Fit.LISTED, lambda: _read(listed, source), rows)


READER = Reader(marked("Tour as a list of squares"), _claim, at_best=Fit.LISTED)
