"""Players who follow one obvious plan and never undo. A level that they win asks for no thought.

Each settles ties by chance. Where ways differ in length, only one worth three stars is a win.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from typing import Any, TypeVar

from knightmaze.core.level import Level
from knightmaze.core.rng import Stream
from knightmaze.core.search import breadth_first, depths, way_to
from knightmaze.kinds.knight_maze.model.mechanics import TREASURES
from knightmaze.kinds.knight_maze.model.rules import cell_of
from knightmaze.kinds.tour.model.boards.grade import likely_starts
from knightmaze.play.kinds import solve

T = TypeVar("T")
Run = Callable[[Stream], bool]
"""Plays one game, and says whether it was won."""

RUNS = 100
MOST_WINS = 33
"""A level defeats a plan that wins no more of its runs than this."""


def wins(level: Level) -> dict[str, int]:
    """For each plan that suits the level, how many of its runs it wins."""
    stream = Stream("simple players")
    return {plan: sum(run(stream) for _ in range(RUNS)) for plan, run in _plans(level).items()}


def _plans(level: Level) -> dict[str, Run]:
    puzzle: Any = level.puzzle
    if by_counts := _BY_COUNTS.get(puzzle.kind):
        return {"the lowest count": partial(by_counts, level)}
    most = (len(solve(puzzle).path) - 1) * (100 + puzzle.spare_percent) // 100
    plans: dict[str, Run] = {"heading for the exit": partial(_head_for_the_exit, puzzle, most)}
    if _treasures(puzzle.begin()) and not getattr(puzzle, "keys", ()):
        plans["the nearest treasure"] = partial(_take_the_nearest, puzzle, most)
    return plans


def _least(options: Iterable[T], measure: Callable[[T], float], stream: Stream) -> T:
    measured = {option: measure(option) for option in options}
    least = min(measured.values())
    return stream.choice([option for option, value in measured.items() if value == least])


def _treasures(position: Any) -> list[int]:
    """Those that are left, and a maze's keys."""
    puzzle = position.puzzle
    if puzzle.kind == "knight-maze":
        return list(position.left(TREASURES))
    if puzzle.kind == "ice":
        return list(position.targets_left)
    return [cell for cell in puzzle.keys + puzzle.targets if not position.holds(cell)]


@cache
def _depths(neighbours: Callable[[int], Sequence[int]], origin: int) -> dict[int, int]:
    return depths(breadth_first(origin, neighbours))


def _distance(puzzle: Any, goals: Sequence[int], cell: int) -> float:
    """By eye. Among guards and sinking stones it counts jumps, as if all stones could be used."""
    if getattr(puzzle, "mechanics", ()):
        return min(_depths(puzzle.jumps, goal)[cell] for goal in goals)
    return float(min(puzzle.grid.distance(cell, goal) for goal in goals))


def _head_for_the_exit(puzzle: Any, most: int, stream: Stream) -> bool:
    """Move to whichever square is nearest the goal: a treasure while any is left, then the exit."""
    position, exits = puzzle.begin(), getattr(puzzle, "exits", None) or [puzzle.exit]
    been = {position.state}
    while not position.won and len(position.path) <= most:
        onward = puzzle.successors(position.state)
        if not (fresh := [move for move, state in onward.items() if state not in been]):
            break
        nearness = partial(_distance, puzzle, _treasures(position) or exits)
        position.push(_least(fresh, nearness, stream))
        been.add(position.state)
    return bool(position.won)


def _take_the_nearest(puzzle: Any, most: int, stream: Stream) -> bool:
    """Take a shortest way to the treasure that is fewest moves away, and at last to the exit."""
    position = puzzle.begin()

    def onward(state: Any) -> list[Any]:
        states = list(puzzle.successors(state).values())
        stream.shuffle(states)
        return states

    while not position.won:
        parents, left = {}, _treasures(position)
        for state, parent in breadth_first(position.state, onward):
            parents[state] = parent
            if puzzle.is_won(state) or _has_found(puzzle, state, left):
                break
        else:
            return False
        for step in way_to(state, parents)[1:]:
            moves = puzzle.successors(position.state)
            position.push(next(move for move in moves if moves[move] == step))
    return len(position.path) - 1 <= most


def _has_found(puzzle: Any, state: Any, treasures: Sequence[int]) -> bool:
    if puzzle.kind == "knight-maze":
        return cell_of(state) in treasures
    if puzzle.kind == "ice":
        return len(state[1]) < len(treasures)
    return not puzzle.held(state).isdisjoint(treasures)


def _tour_by_counts(level: Level, stream: Stream) -> bool:
    """Warnsdorff's rule, from a start of the right colour, and keeping any finish for last."""
    board: Any = level.puzzle
    tour = board.replay(level.log or [stream.choice(likely_starts(board))])
    while moves := tour.legal_moves():
        moves = [move for move in moves if move != board.finish] or moves
        tour.push(_least(moves, tour.accessibility.__getitem__, stream))
    return bool(tour.won)


def _tactic_by_counts(level: Level, stream: Stream) -> bool:
    tactic: Any = level.puzzle
    tour = tactic.tour
    return _least(tour.legal_moves(), tour.accessibility.__getitem__, stream) in tactic.finishes


def _clues_by_counts(level: Level, stream: Stream) -> bool:
    """Count up from 1, taking the lowest count of the squares that keep the next clue in reach."""
    puzzle: Any = level.puzzle
    jumps, squares = _jumps_of(puzzle.board), {number: cell for cell, number in puzzle.clues}
    tour = puzzle.board.replay([squares[1]])
    for number in range(2, puzzle.last + 1):
        clue = min(each for each in squares if each >= number)
        moves = [
            move
            for move in tour.legal_moves()
            if puzzle.given.get(move, number) == number
            and _depths(jumps, squares[clue])[move] <= clue - number
        ]
        if not moves:
            return False
        tour.push(_least(moves, tour.accessibility.__getitem__, stream))
    return True


@cache
def _jumps_of(board: Any) -> Any:
    return board.jumps.__getitem__


_BY_COUNTS = {"tour": _tour_by_counts, "tactic": _tactic_by_counts, "clue-tour": _clues_by_counts}
