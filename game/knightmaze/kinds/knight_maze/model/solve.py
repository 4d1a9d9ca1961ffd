"""The shortest crossing where there are guards, treasures or sinking stones, or why there is none.

The states are too many to visit on an open board. So the search goes on from the state whose way
could be the shortest if nothing sank and no guard stood (A*), and drops the hopeless ones.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache
from heapq import heappop, heappush

from knightmaze.core import states
from knightmaze.core.puzzle import Answer, Reason
from knightmaze.core.search import breadth_first, depths
from knightmaze.core.work import OutOfTime, Pulse, unwatched
from knightmaze.kinds.knight_maze.model.mechanics import GUARDS, TREASURES
from knightmaze.kinds.knight_maze.model.rules import Stones, cell_of, visited_in
from knightmaze.kinds.shared.masks import cells_of, flood, mask_of, passable
from knightmaze.language import marked, tr
from knightmaze.language.phrases import listed

MOST_STATES = 400_000
"""Bounds the memory. Past it, the position is not decided."""
_STATES_A_PULSE = 64


def solve(puzzle: Stones, log: Sequence[int] = (), pulse: Pulse = unwatched) -> Answer:
    if not puzzle.mechanics:
        return states.solve(puzzle, log, pulse)
    try:
        state = puzzle.state_after(log, pulse)
        finish = _finish(puzzle, state, pulse)
    except OutOfTime:
        return Answer("unknown")
    if finish is None:
        return Answer("lost", reason=_why_lost(puzzle, state, pulse))
    return Answer("winnable", (*(log or puzzle.opening), *finish))


def _finish(puzzle: Stones, first: int, pulse: Pulse) -> list[int] | None:
    stones, treasures = mask_of(puzzle.stones), mask_of(puzzle.placed(TREASURES))
    at_least = _estimator(puzzle)
    came_by = {first: (0, first)}
    queue, turns = [(0, 0, first)], 0
    while queue:
        _, depth, state = heappop(queue)
        if puzzle.is_won(state):
            moves = []
            while state != first:
                moves.append(cell_of(state))
                state = came_by[state][1]
            return moves[::-1]
        if not turns % _STATES_A_PULSE:
            pulse(None)
        if len(came_by) > MOST_STATES:
            raise OutOfTime
        turns += 1
        wanted = treasures & ~visited_in(state) | 1 << puzzle.exit
        if -depth > came_by[state][0] or wanted & ~_in_reach(puzzle, stones, state):
            continue
        jumps = 1 - depth  # Depths are negative in the queue, so that the deepest of equals leads.
        for cell, following in puzzle.successors(state).items():
            if following not in came_by or jumps < came_by[following][0]:
                came_by[following] = jumps, state
                bound = jumps + at_least(cell, treasures & ~visited_in(following))
                heappush(queue, (bound, -jumps, following))
    return None


def _estimator(puzzle: Stones) -> Callable[[int, int], int]:
    """The fewest jumps from a cell, by a mask of treasures, to the exit, if none were barred."""
    goals = puzzle.exit, *puzzle.placed(TREASURES)
    away = {goal: depths(breadth_first(goal, puzzle.jumps)) for goal in goals}

    @cache
    def at_least(cell: int, left: int) -> int:
        by = (away[at][cell] + at_least(at, left ^ 1 << at) for at in cells_of(left))
        return min(by) if left else away[puzzle.exit][cell]

    return at_least


def _in_reach(puzzle: Stones, stones: int, state: int, *, onward: bool = True) -> int:
    """No winning way leaves these stones. Without `onward`, dead ends are among them."""
    grid, here, exit_ = puzzle.grid, 1 << cell_of(state), 1 << puzzle.exit
    visited, guarded = visited_in(state), puzzle.rules.get(GUARDS)
    if puzzle.sinking:
        stones &= ~visited
    reached = here
    while True:
        open_ = stones & ~guarded.barred(visited | reached) if guarded else stones
        before, reached = reached, flood(grid, reached, open_ & ~exit_)
        if not guarded or not (reached ^ before) & guarded.remembered:
            break
    if open_ & exit_ and flood(grid, exit_, reached) != exit_:
        reached |= exit_
    return passable(grid, reached, here | exit_) if puzzle.sinking and onward else reached


def _why_lost(puzzle: Stones, state: int, pulse: Pulse) -> Reason:
    def reason(
        kind: str, sentence: str, cells: Iterable[int], others: Sequence[int] = ()
    ) -> Reason:
        cells = tuple(puzzle.grid.by_name(cells))
        names, guards = (listed(puzzle.spell(each)) for each in (cells, others))
        return Reason(kind, tr(sentence, squares=names, guards=guards), cells, tuple(others))

    stones, visited = mask_of(puzzle.stones), visited_in(state)
    left = mask_of(puzzle.placed(TREASURES)) & ~visited
    if not puzzle.successors(state):
        return reason("stuck", marked("There is no jump left from {squares}."), [cell_of(state)])
    reached = _in_reach(puzzle, stones, state, onward=False)
    for cell in (*cells_of(left & ~reached), *cells_of(1 << puzzle.exit & ~reached)):
        if guards := puzzle.attackers(cell, visited | reached):
            sentence = marked("{squares} is attacked from {guards}, where no capture is possible.")
            return reason("guarded", sentence, [cell], guards)
        if cell == puzzle.exit:
            return reason("exit-cut-off", marked("No jumps lead to the exit, {squares}."), [cell])
        sentence = marked("No jumps lead to the treasure on {squares}.")
        return reason("treasure-cut-off", sentence, [cell])
    for cell in cells_of(left & ~_in_reach(puzzle, stones, state)):
        sentence = marked("The treasure on {squares} is in a dead end: its way in would sink.")
        return reason("dead-end", sentence, [cell])
    clash = _clash(puzzle, state, list(cells_of(left)), pulse)
    if len(clash) > 1:
        sentence = marked("No way to the exit passes all of these treasures: {squares}.")
        return reason("treasures-clash", sentence, clash)
    if clash:
        sentence = marked("No way to the exit passes the treasure on {squares}.")
        return reason("treasures-clash", sentence, clash)
    sentence = marked("The captures that open the way to {squares} would sink the stones to it.")
    return reason("no-way", sentence, [puzzle.exit])


def _clash(puzzle: Stones, state: int, left: list[int], pulse: Pulse) -> list[int]:
    """Treasures that cannot all be had, with none to spare unless time ran out."""
    for spared in tuple(left):
        fewer = [cell for cell in left if cell != spared]
        kept = [(c, m) for c, m in puzzle.things if c in fewer or m not in TREASURES.things]
        try:
            if _finish(replace(puzzle, things=tuple(kept)), state, pulse) is None:
                left = fewer
        except OutOfTime:
            break
    return left
