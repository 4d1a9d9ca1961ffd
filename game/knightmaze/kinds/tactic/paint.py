"""The picture of a tactic: the squares left stand out, and a move shows what comes of it."""

from collections.abc import Sequence

import numpy as np

from knightmaze.kinds.tactic.rules import Choice, Tactic
from knightmaze.picture.evidence import light_up, wrong_mark
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import NO_NUMBER, Line, Mark, Picture
from knightmaze.picture.painters import knight, squares
from knightmaze.picture.palette import Ink
from knightmaze.picture.places import Place


def paint(choice: Choice) -> Picture:
    tactic, move = choice.puzzle, choice.move
    if move is None:
        return _after(tactic, ())
    if choice.won:
        rest = tactic.finishes[move][len(tactic.path) - 1 :]
        picture = _after(tactic, (move,))
        _number(picture, rest[1:])
        home = tactic.path[:1] if tactic.closed else ()
        picture.lines.append(Line.through([*rest, *home], Ink.PATH, 0.05))
        return picture
    why = tactic.objection(move)
    picture = _after(tactic, (move, *why.line))
    _number(picture, (move, *why.line))
    way = (tactic.path[-1], move, *why.line)
    picture.lines.append(Line.through(way, Ink.BAD, 0.05))
    light_up(picture, why.evidence)
    picture.marks.append(wrong_mark(move))
    return picture


def _after(tactic: Tactic, moves: Sequence[int]) -> Picture:
    """The order of the earlier moves plays no part, so it is left out."""
    path = (*tactic.path, *moves)
    fills = squares(tactic.grid, path)
    fills[list(tactic.holes)] = Ink.BACKGROUND
    fills[path[-1]] = squares(tactic.grid)[path[-1]]  # Its colour decides where the tour ends.
    picture = Picture(tactic.grid, fills, labelled=True, piece=knight(path[-1]), place=Place.HALL)
    picture.numbers = np.full(tactic.grid.count, NO_NUMBER, np.int32)
    if tactic.finish is not None and tactic.finish not in path:
        picture.marks.append(Mark(tactic.finish, Icon.EXIT, Ink.PIECE, 0.32, offset=(-0.28, -0.28)))
    if tactic.closed and len(path) > 1:
        picture.marks.append(Mark(path[0], Icon.RING, Ink.ACCENT, 0.8))
    return picture


def _number(picture: Picture, moves: Sequence[int]) -> None:
    assert picture.numbers is not None and picture.piece
    picture.numbers[list(moves)] = np.arange(1, len(moves) + 1)
    picture.numbers[picture.piece.cell] = NO_NUMBER
