"""Puzzles whose rules say what follows each state. All else comes from searching those.

Nothing here assumes that a move can be taken back.
"""

from abc import abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import Any

from knightmaze.core.puzzle import Answer, Move, Position, Puzzle, Reason
from knightmaze.core.search import breadth_first, way_to
from knightmaze.core.work import OutOfTime, Pulse, paced, unwatched
from knightmaze.language import tr

State = Any
"""All that decides how a game can go on. It must be hashable, and is never None."""


@dataclass(frozen=True)
class StatePuzzle(Puzzle):
    @property
    @abstractmethod
    def first_state(self) -> Hashable: ...

    @abstractmethod
    def successors(self, state: State) -> Mapping[Move, State]:
        """Each legal move, and the state that it leads to. A won game is never asked."""

    @abstractmethod
    def is_won(self, state: State) -> bool: ...

    def state_on(self, cell: int) -> State:
        """That of a piece that stands there, with nothing picked up."""
        return cell

    def why_lost(self, state: State) -> Reason:
        """Of a state from which the game cannot be won."""
        return Reason("no-way", tr("There is no way to finish from here."))

    def check_log(self, log: Sequence[Move]) -> None:
        self.state_after(log)

    def state_after(self, log: Sequence[Move], pulse: Pulse = unwatched) -> State:
        """Quicker than `replay`, which also keeps what is only drawn."""
        state: State = self.first_state
        given = len(self.opening)
        if tuple(log[:given]) != self.opening[: len(log)]:
            self.replay(log)
        for move in paced(islice(log, given, None), pulse):
            if self.is_won(state) or (state := self.successors(state).get(move)) is None:
                self.replay(log)  # raises the error that names the move
        return state


class StatePosition(Position):
    puzzle: StatePuzzle

    def __init__(self, puzzle: StatePuzzle) -> None:
        super().__init__(puzzle)
        self._states: list[State] = []
        self._arrive(puzzle.first_state)

    def _arrive(self, state: State) -> None:
        self.state = state
        self._won = self.puzzle.is_won(state)
        self.onward = {} if self._won else self.puzzle.successors(state)

    @property
    def won(self) -> bool:
        return self._won

    def legal_moves(self) -> list[Move]:
        return list(self.onward)

    def refusal(self, move: Move) -> str | None:
        return None if move in self.onward else tr("The rules do not allow that move.")

    def _enter(self, move: Move) -> None:
        self._states.append(self.state)
        self._arrive(self.onward[move])

    def _leave(self, move: Move) -> None:
        self._arrive(self._states.pop())


def solve(puzzle: StatePuzzle, log: Sequence[Move] = (), pulse: Pulse = unwatched) -> Answer:
    """Finish the game that `log` began, in the fewest moves, or say why it cannot be done."""
    try:
        state = puzzle.state_after(log, pulse)
        finish = shortest_finish(puzzle, state, pulse)
    except OutOfTime:
        return Answer("unknown")
    if finish is None:
        return Answer("lost", reason=puzzle.why_lost(state))
    return Answer("winnable", (*(log or puzzle.opening), *finish))


def shortest_finish(puzzle: StatePuzzle, first: State, pulse: Pulse) -> list[Move] | None:
    parents = {}
    visits = breadth_first(first, lambda state: puzzle.successors(state).values())
    for state, parent in paced(visits, pulse):
        parents[state] = parent
        if puzzle.is_won(state):
            steps = pairwise(way_to(state, parents))
            return [next(m for m, to in puzzle.successors(a).items() if to == b) for a, b in steps]
    return None
