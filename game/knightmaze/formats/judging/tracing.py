"""The game that a drawn path stands for. The drawing shows its squares, but not their order."""

from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise, permutations

from knightmaze.core.grid import SIDE_STEPS, Step
from knightmaze.core.search import breadth_first
from knightmaze.core.states import State, StatePuzzle
from knightmaze.core.work import Pulse, paced
from knightmaze.formats.judging.playing import Played
from knightmaze.formats.judging.rules import Scale
from knightmaze.language import tr

_TRIES_A_SQUARE = 30
Place = tuple[int, State]
"""A cell, and the state of the game on it."""


class Trace:
    def __init__(
        self,
        puzzle: StatePuzzle,
        scale: Scale,
        marked: Collection[int],
        shown: Collection[int],
        marks_passages: bool,
        pulse: Pulse,
    ) -> None:
        """`shown` are the squares whose own marks, such as E, would hide the path's."""
        self._puzzle, self._scale, self._pulse = puzzle, scale, pulse
        width, rim = scale.size.width, scale.has_passages
        inner = range(rim, width - rim), range(rim, scale.size.height - rim)
        self._marked = {at for at in marked if at % width in inner[0] and at // width in inner[1]}
        self._open = {*self._marked, *shown}
        # A path may be drawn on the cells alone. If not, it goes by the passages that it marks.
        self._by_passages = rim and marks_passages and any(at % 2 for at in self._marked)
        self._first: Place = puzzle.opening[0], puzzle.first_state

    def game(self) -> Played | None:
        """None if no one game passes over every mark, as when they branch or spread."""
        before = dict(paced(breadth_first(self._first, self._onward), self._pulse))
        won = next((place for place in before if self._puzzle.is_won(place[1])), None)
        places = [won or next(reversed(before))]
        while parent := before[places[-1]]:
            places.append(parent)
        way = [cell for cell, _ in reversed(places)]
        if not self._missed(pairwise(way)):
            return Played(way)
        if won:
            # It may run beside itself, and is then longer than the shortest way over its squares.
            ways = (self._by_habit(order) for order in permutations(SIDE_STEPS))
            winding = next(filter(None, ways), None) or self._over_all()
            return Played(winding) if winding else None
        beyond = self._missed((parent[0], place[0]) for place, parent in before.items() if parent)
        return Played(way, fault=self._break(way, beyond), rest=sorted(beyond)) if beyond else None

    def _over(self, here: int, to: int) -> Sequence[int]:
        """The squares that a move enters. A knight's has none between."""
        first, last = self._scale.square(here), self._scale.square(to)
        right, down = self._scale.size.step_between(first, last)
        stride = (last - first) // (1 if right * down else abs(right + down))
        return range(first + stride, last + stride, stride)

    def _missed(self, moves: Iterable[tuple[int, int]]) -> set[int]:
        entered = {at for move in paced(moves, self._pulse) for at in self._over(*move)}
        return self._marked - entered - {self._scale.square(self._first[0])}

    def _onward(self, place: Place) -> list[Place]:
        here, state = place
        moves = {} if self._puzzle.is_won(state) else self._puzzle.successors(state)
        return [
            (to, after)
            for to, after in moves.items()
            if self._scale.square(to) in self._open
            and (not self._by_passages or self._over(here, to)[0] in self._open)
        ]

    def _by_habit(self, order: Sequence[Step]) -> list[int] | None:
        """A depth-first search tries its directions in one order, which retraces its path."""
        place, walk = self._first, {self._first[0]: None}
        for _ in paced(self._open, self._pulse):
            onward = dict(self._onward(place))
            free = (x for x in self._scale.grid.around(place[0], order) if x not in walk)
            if (cell := next((x for x in free if x in onward), None)) is None:
                break
            place, walk[cell] = (cell, onward[cell]), None
        return (
            [*walk] if self._puzzle.is_won(place[1]) and not self._missed(pairwise(walk)) else None
        )

    def _over_all(self) -> list[int] | None:
        """A win that enters every marked square and repeats no place, if a short search has one."""
        left, options = self._missed(()), [self._onward(self._first)]
        walk: dict[Place, set[int]] = {self._first: set()}
        for _ in paced(range(min(1000 + _TRIES_A_SQUARE * len(left), 100_000)), self._pulse):
            if not options[-1]:
                options.pop()
                if not options:
                    break
                left |= walk.popitem()[1]
            elif (place := options[-1].pop()) not in walk:
                walk[place] = left.intersection(self._over(next(reversed(walk))[0], place[0]))
                left -= walk[place]
                if not left and self._puzzle.is_won(place[1]):
                    return [cell for cell, _ in walk]
                # Taking the place with the fewest ways on first seldom strands one.
                ways = {x: sum(y not in walk for y in self._onward(x)) for x in self._onward(place)}
                options.append(sorted(ways, key=ways.__getitem__, reverse=True))
        return None

    def _break(self, way: Sequence[int], beyond: Collection[int]) -> str:
        """Why the path cannot go on to the marks that it has not reached."""
        size, grid, here = self._scale.size, self._scale.grid, self._scale.square(way[-1])
        nearest = min(beyond, key=lambda at: (size.distance(here, at), at))
        (column, row), (right, down) = size.locate(nearest), size.step_between(here, nearest)
        if self._scale.has_passages:  # A passage stands for the cell beyond it.
            column, row = (column - (right <= 0)) // 2, (row - (down <= 0)) // 2
        to = grid.cell(column, row)
        refusal = self._puzzle.replay(way).refusal(to)
        if grid.distance(way[-1], to) == 1 and (refusal or len(beyond) == 1):
            return refusal or ""  # It may stop in a passage.
        names = {"here": grid.name(way[-1]), "to": grid.name(to)}
        return tr("The path breaks off at {here} and goes on at {to}.", **names)
