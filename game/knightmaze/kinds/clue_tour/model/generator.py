"""Make a clue tour: draw a tour, then rub out every number that the grade's techniques can find.

Share codes depend on every draw and every limit here.
"""

from collections.abc import Iterator
from itertools import count

from knightmaze.core.grid import Grid
from knightmaze.core.recipe import GRADES
from knightmaze.core.rng import Stream
from knightmaze.core.work import Pulse
from knightmaze.kinds.clue_tour.model.logic.notes import Entry, Notes
from knightmaze.kinds.clue_tour.model.logic.techniques import grade_of, settle
from knightmaze.kinds.tour.model.boards import shapes
from knightmaze.kinds.tour.model.boards.grade import extra_dark
from knightmaze.kinds.tour.model.rules import Board

_EASY_PERCENT_GIVEN = 42
"""Fewer would do, but would make the player scan for longer without thinking any harder."""
_SYMMETRIC_TRIES = 400
_TOURS_A_SHAPE = 3


def make(
    grid: Grid, grade: str, shaped: bool, stream: Stream, pulse: Pulse
) -> tuple[Board, list[Entry]]:
    boards = _shapes(grid, stream) if shaped else (Board(grid) for _ in count())
    while True:
        board = next(boards)
        for _ in range(_TOURS_A_SHAPE):
            pulse(None)
            if not (tour := draw_tour(board, stream)):
                break
            clues = _thinned(board, tour, grade, stream, pulse)
            if grade_of(Notes(board, clues)) == grade:
                return board, clues


def _shapes(grid: Grid, stream: Stream) -> Iterator[Board]:
    for attempt in count():
        # A small board has few symmetric shapes with a tour.
        choices = shapes.symmetries(grid) if attempt < _SYMMETRIC_TRIES else [shapes.lopsided]
        holes = shapes.draw_holes(grid, stream.choice(choices), stream)
        if (
            grid.count // 16 <= len(holes) <= grid.count // 4
            and abs(extra_dark(grid, holes)) <= 1
            and shapes.fills_its_size(grid, holes)
            and shapes.is_one_piece(grid, holes, lambda _: None)
        ):
            yield Board(grid, holes)


def draw_tour(board: Board, stream: Stream) -> list[int] | None:
    """Grow a path by Warnsdorff's rule, and bend it whenever it is stuck.

    A bend links the path's head to an earlier square and turns the part between them round. It
    goes on bending the finished tour, since the rule's habit of hugging the edge would be a clue.
    """
    jumps, size = board.jumps, board.square_count
    free = set(range(board.grid.count)) - board.holes
    path = [stream.choice(sorted(free))]
    free.remove(path[0])
    for _ in range(20 * size):
        if onward := [square for square in jumps[path[-1]] if square in free]:
            stream.shuffle(onward)
            path.append(min(onward, key=lambda square: len(free.intersection(jumps[square]))))
            free.remove(path[-1])
        elif not jumps[path[-1]]:
            return None
        elif stream.below(4):
            pivot = path.index(stream.choice(jumps[path[-1]])) + 1
            path[pivot:] = path[pivot:][::-1]
        else:
            path.reverse()
    return None if free else path


def _thinned(
    board: Board, tour: list[int], grade: str, stream: Stream, pulse: Pulse
) -> list[Entry]:
    """The first and last numbers stay, so that every empty square plainly needs two links."""
    clues = {square: number for number, square in enumerate(tour, 1)}
    fewest = len(tour) * _EASY_PERCENT_GIVEN // 100 if grade == GRADES[0] else 0
    order = tour[1:-1]
    stream.shuffle(order)
    for square in order:
        if len(clues) <= fewest:
            break
        pulse(None)
        number = clues.pop(square)
        if not settle(Notes(board, clues.items()), grade, until=square):
            clues[square] = number
    return sorted(clues.items())
