"""Find a seeded tactic: stir a whole tour, and stop it where every other move can be refuted.

The tour proves the answer and the refutations prove that it is the only one, so no solver is asked
and nothing depends on a search's order. Share codes depend on every draw and every limit here.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from knightmaze.core.grid import Grid
from knightmaze.core.rng import Stream
from knightmaze.core.work import Pulse
from knightmaze.kinds.tactic.model.rules import Tactic, grade_by_counts
from knightmaze.kinds.tour.model.boards import shapes
from knightmaze.kinds.tour.model.boards.grade import extra_dark
from knightmaze.kinds.tour.model.flaws import Remainder
from knightmaze.kinds.tour.model.objections import refute
from knightmaze.kinds.tour.model.reasons import IDEA_NAMES
from knightmaze.kinds.tour.model.rules import Board


class _Reach(NamedTuple):
    """What a person can be asked to read."""

    fewest_left: int
    most_left: int
    longest_line: int


_REACH = {"easy": _Reach(8, 14, 1), "medium": _Reach(10, 17, 2), "hard": _Reach(11, 20, 3)}
_FEWEST_MOVES, _FEWEST_VISITED = 3, 4
_BOARDS, _TOURS_A_BOARD, _STIRS = 1000, 30, 6
_PATIENCE = 12
"""How many boards to try for an idea that the seed chose, before any idea will do."""


def find_tactic(grid: Grid, grade: str, idea: str, stream: Stream, pulse: Pulse) -> Tactic | None:
    wanted = stream.choice(IDEA_NAMES) if idea == "any" else idea
    spare = None
    for tried, (board, tour) in enumerate(islice(_toured_boards(grid, stream, pulse), _BOARDS)):
        has_goal = wanted == "way-home" or (wanted != "colour" and not stream.below(4))
        closed = has_goal and board.square_count % 2 == 0 and bool(stream.below(3))
        for _ in range(_TOURS_A_BOARD):
            pulse(None)
            _stir(board, tour, closed, stream)
            finish = tour[-1] if has_goal and not closed else None
            if closed and tour[0] not in board.jumps[tour[-1]]:
                continue
            for length, found in _stops(_with_goal(board, closed, finish), tour, grade):
                tactic = Tactic(grid, tuple(tour[:length]), board.holes, closed, finish)
                if found == wanted:
                    return tactic
                spare = spare or tactic
        if spare and idea == "any" and tried >= _PATIENCE:
            return spare
    return None


def _with_goal(board: Board, closed: bool, finish: int | None) -> Board:
    return replace(board, closed=closed, finish=finish) if closed or finish is not None else board


def _toured_boards(grid: Grid, stream: Stream, pulse: Pulse) -> Iterator[tuple[Board, list[int]]]:
    """Two in three have holes."""
    while True:
        is_plain = not stream.below(3)
        for _ in range(20):
            pulse(None)
            symmetry = stream.choice(shapes.symmetries(grid))
            holes = frozenset() if is_plain else shapes.draw_holes(grid, symmetry, stream)
            if (
                len(holes) <= grid.count // 4
                and abs(extra_dark(grid, holes)) <= 1
                and shapes.fills_its_size(grid, holes)
                and (tour := _grow(board := Board(grid, holes), stream))
            ):
                yield board, tour
                break


def _grow(board: Board, stream: Stream) -> list[int] | None:
    """Warnsdorff's rule, with a turn of the tail whenever it is stuck."""
    jumps, free = board.jumps, set(range(board.grid.count)) - board.holes
    if any(len(jumps[square]) < 2 for square in free):
        return None
    path = [stream.choice(sorted(free))]
    free.remove(path[0])
    for _ in range(3 * board.square_count):
        if moves := [to for to in jumps[path[-1]] if to in free]:
            path.append(min(moves, key=lambda to: len(free.intersection(jumps[to]))))
            free.remove(path[-1])
        elif not free:
            return path
        elif stream.below(4):
            _turn_tail(board, path, stream)
        else:
            path.reverse()
    return None


def _turn_tail(board: Board, path: list[int], stream: Stream) -> None:
    """Pósa's rotation: jump from the end into the path, and walk what followed backwards."""
    after = path.index(stream.choice(board.jumps[path[-1]])) + 1
    path[after:] = path[: after - 1 : -1]


def _stir(board: Board, tour: list[int], closed: bool, stream: Stream) -> None:
    """Make it another tour of the same board and, with luck, a closed one if that is wanted."""
    tour.reverse()
    for turns in range(10 * _STIRS):
        if turns >= _STIRS and (not closed or tour[0] in board.jumps[tour[-1]]):
            return
        _turn_tail(board, tour, stream)


def _stops(board: Board, tour: Sequence[int], grade: str) -> Iterator[tuple[int, str]]:
    """Each length at which the tour is a tactic, with the idea that defeats the likeliest error."""
    reach = _REACH[grade]
    first = max(len(tour) - reach.most_left, _FEWEST_VISITED)
    rest = Remainder(board, tour[:first])
    for length in range(first, len(tour) - reach.fewest_left + 1):
        answer, moves = tour[length], rest.moves()
        if (
            len(moves) >= _FEWEST_MOVES
            and board.finish not in moves
            and grade_by_counts({move: rest.counts[move] for move in moves}, answer) == grade
        ):
            ideas = []
            for move in moves:
                if move != answer:
                    if not (refutation := refute(rest, move, reach.longest_line)):
                        break
                    ideas.append(refutation.flaw.idea)
            else:
                yield length, ideas[0]
        rest.push(answer)
