"""A chess position in FEN as a knight maze: White's knight against Black's guards.

FEN has no exit. It is given beside the position, or else it is the black king's square.
"""

import re

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.formats.read.pgn import ranks_of
from knightmaze.formats.read.reading import Claim, Fit, OpenReadingError, Reader, Reading
from knightmaze.formats.read.source import Source
from knightmaze.kinds.knight_maze.model.mechanics import attacks
from knightmaze.kinds.knight_maze.model.rules import Stones
from knightmaze.kinds.shared.masks import cells_of, mask_of
from knightmaze.language import marked, tr
from knightmaze.language.phrases import listed

_LONGEST = 20_000
_RANK = "[0-9pnbrqkPNBRQK]{1,20}+"
_PLACEMENT = re.compile(f"(?<![0-9A-Za-z]){_RANK}(?:/{_RANK}){{3,19}}+(?![0-9A-Za-z/])")
_FIRST_MOVE = re.compile(r"\b1\. ?N")
_EXIT = re.compile(r"\b(?:exit|target|goal)\W{1,4}([a-t][0-9]{1,2})\b", re.I)


def _claim(source: Source) -> Claim | None:
    if len(source.text) > _LONGEST:
        return None
    found = [(line, fen) for line in source.lines for fen in _PLACEMENT.findall(line.text)]
    found = [(line, fen) for line, fen in found if not _is_a_tour(fen, source.text)]
    if not found:
        return None

    def read() -> Reading:
        line, placement = found[0]
        if other := next((each for each, fen in found if fen != placement), None):
            raise other.fault(tr("A second board begins here: keep one board to a file."))
        with line.blamed():
            return _reading(placement, source)

    return Claim(Fit.SIGNED, read)


def _is_a_tour(placement: str, text: str) -> bool:
    """A tour's knight may be black, and a chess program may have insisted on kings."""
    pieces = re.sub("[0-9/]", "", placement)
    black = re.sub("[A-Z]", "", pieces)
    return not black or pieces == "n" or (black == "k" and bool(_FIRST_MOVE.search(text)))


def _pieces(placement: str) -> tuple[Grid, dict[int, str]]:
    ranks = ranks_of(placement)
    grid = Grid(max(map(len, ranks), key=[*map(len, ranks)].count), len(ranks))
    for number, rank in enumerate(reversed(ranks), 1):
        if len(rank) != grid.width:
            sentence = marked(
                "Rank {rank} of the FEN has {count} squares, but others have {width}."
            )
            raise KnightmazeError(tr(sentence, rank=number, count=len(rank), width=grid.width))
    return grid, {cell: letter for cell, letter in enumerate("".join(ranks)) if letter != "."}


def _reading(placement: str, source: Source) -> Reading:
    grid, pieces = _pieces(placement)
    guards = {cell: letter for cell, letter in pieces.items() if letter.islower()}
    knights = [cell for cell, letter in pieces.items() if letter == "N"]
    if len(knights) != 1:
        sentence = marked("The FEN needs exactly one white knight, N, and has {count}.")
        raise KnightmazeError(tr(sentence, count=len(knights)))
    friends = pieces.keys() - guards.keys() - {*knights}
    stones = frozenset(range(grid.count)) - friends
    _check_unshielded(grid, guards, mask_of(friends))
    assumed = [tr("White's other pieces stay where they are, as squares with no stone.")]
    assumed *= bool(friends)
    named = _EXIT.search(source.text)
    kings = [cell for cell, letter in guards.items() if letter == "k"]
    if square := source.hints.exit or (named and named[1]):
        exit_ = grid.square(square)
    elif len(kings) == 1:
        exit_ = kings[0]
        sentence = marked("The goal is to capture the black king, on {square}.")
        assumed.append(tr(sentence, square=grid.name(exit_)))
    else:
        corners = {0, grid.width - 1, grid.count - grid.width, grid.count - 1} & stones - {*knights}
        raise OpenReadingError(
            tr("A FEN has no exit: write one after it, like 'exit h8', or add a black king."),
            tr("Which square is the exit?"),
            {name: source.hints._replace(exit=name) for name in sorted(grid.names(corners))},
        )
    puzzle = Stones(grid, stones, knights[0], exit_, tuple(guards.items()))
    return Reading(Level(puzzle), assumed=tuple(assumed))


def _check_unshielded(grid: Grid, guards: dict[int, str], friends: int) -> None:
    """A line of attack crosses water, so a white piece in its way would be misread."""
    occupied = mask_of(guards)
    for cell, letter in guards.items():
        shielded = attacks(grid, cell, letter, occupied | friends)
        if shielded != attacks(grid, cell, letter, occupied):
            sentence = marked(
                "A white piece on {squares} blocks the guard on {guard}, and only guards can "
                "block: take it off."
            )
            squares = listed(grid.names(cells_of(shielded & friends)))
            raise KnightmazeError(tr(sentence, squares=squares, guard=grid.name(cell)))


READER = Reader(marked("FEN"), _claim, ("exit",))
