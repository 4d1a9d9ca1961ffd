"""The picture of a tactic: the squares left stand out, and a move shows what comes of it."""

from collections.abc import Sequence
from itertools import count

from knightmaze.kinds.tactic.model.rules import Tactic, TacticPosition
from knightmaze.kinds.tour.model.paint import goals
from knightmaze.picture.model import NO_NUMBER, Line, Picture
from knightmaze.picture.painters import knight, light_up, numbered, squares, wrong_mark
from knightmaze.picture.palette import Ink
from knightmaze.picture.places import Place


def paint(choice: TacticPosition) -> Picture:
    tactic, move = choice.puzzle, choice.move
    if move is None:
        return _after(tactic, (), ())
    if choice.won:
        rest = tactic.finishes[move][len(tactic.path) - 1 :]
        picture = _after(tactic, (move,), rest[1:])
        home = tactic.path[:1] if tactic.closed else ()
        picture.lines.append(Line.through([*rest, *home], Ink.PATH, 0.05))
        picture.marks += (wrong_mark(each) for why in tactic.objections for each in why.moves)
        return picture
    picture = _after(tactic, (move,), ())
    picture.marks.append(wrong_mark(move))
    return picture


def played_out(tactic: Tactic, move: int) -> Picture:
    """A wrong move, the moves that it forces, and the flaw at their end."""
    why = tactic.objection(move)
    picture = _after(tactic, (move, *why.line), (move, *why.line))
    way = (tactic.path[-1], move, *why.line)
    picture.lines.append(Line.through(way, Ink.BAD, 0.05))
    light_up(picture, why.evidence)
    picture.marks.append(wrong_mark(move))
    return picture


def _after(tactic: Tactic, moves: Sequence[int], counted: Sequence[int]) -> Picture:
    """The order of the earlier moves plays no part, so only the `counted` squares are numbered."""
    grid, path = tactic.grid, (*tactic.path, *moves)
    # The knight's own square keeps its colour, which decides where the tour ends.
    picture = Picture(grid, squares(grid, path[:-1], tactic.holes), labelled=True, place=Place.HALL)
    picture.marks, picture.piece = goals(tactic.board, path), knight(path[-1])
    picture.numbers = numbered(grid, counted, count(1))
    picture.numbers[path[-1]] = NO_NUMBER
    return picture
