"""What a person can see is wrong with a tour, without trying any move.

Each flaw is a fact about the squares left. Seeded tactics are chosen by these facts and by the
order in which they are looked for, so a new sort of flaw needs a new version of their codes.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import filterfalse

from knightmaze.core.work import BATCH, Pulse, paced, unwatched
from knightmaze.kinds.tour.model.reasons import Flaw
from knightmaze.kinds.tour.model.rules import Board

_MOST_SURVEYED = 40
"""Nobody sees a pocket among more squares than this."""
_BIGGEST_POCKET = 6


def flaw_of_dead_ends(board: Board, path: Sequence[int], ends: Sequence[int]) -> Flaw | None:
    """Each of `ends` has no way out, and so would have to be last."""
    if len(ends) != 1:
        return Flaw("two-last", tuple(ends[:2])) if ends else None
    grid, last, left = board.grid, ends[0], board.squares_each - len(path)
    if board.finish is not None and not board.may_finish_on(last):
        return Flaw("last-not-finish", (last,), (board.finish,))
    if board.closed and not board.closes(path[0], last):
        return Flaw("last-not-home", (last,), (path[0],))
    if grid.is_dark(last) != (grid.is_dark(path[-1]) + left) % 2:
        return Flaw("last-is-dark" if grid.is_dark(last) else "last-is-light", (last,))
    return None


def parts_of(
    squares: Iterable[int], links: Sequence[Sequence[int]], pulse: Pulse = unwatched
) -> list[list[int]]:
    """The parts into which `squares` fall, with no link from one to another."""
    unseen, parts = set(squares), []
    for root in paced(sorted(unseen), pulse):
        if root in unseen:
            unseen.remove(root)
            parts.append(part := [root])
            for square in part:
                if not unseen:
                    return parts
                for to in links[square]:
                    if to in unseen:
                        unseen.remove(to)
                        part.append(to)
                        if not len(part) % BATCH:
                            pulse(None)
    return parts


class Remainder:
    """The squares that a begun tour has yet to visit, on which moves are tried and taken back.

    In a mirror tour, `free` and `counts` are of the fold's nodes.
    """

    def __init__(self, board: Board, path: Sequence[int]) -> None:
        self.board, self.path, self._jumps = board, list(path), board.links
        self._node = node = board.fold.node
        self._finish = None if board.finish is None else node[board.finish]
        self.free = set(node).difference(board.holes, board.fold.nodes(path))
        self.counts = [len(self.free.intersection(jumps)) for jumps in self._jumps]

    def around(self, square: int) -> list[int]:
        return [to for to in self.board.jumps[square] if self._node[to] in self.free]

    def moves(self) -> list[int]:
        """The most tempting first: by count, and then in reading order."""
        return sorted(self.around(self.path[-1]), key=lambda to: (self.counts[self._node[to]], to))

    def push(self, square: int) -> None:
        self.path.append(square)
        self.free.remove(self._node[square])
        for to in self._jumps[square]:
            self.counts[to] -= 1

    def pop(self) -> None:
        square = self.path.pop()
        self.free.add(self._node[square])
        for to in self._jumps[square]:
            self.counts[to] += 1

    def flaw(self) -> Flaw | None:
        return self.plain_flaw() or self._pocket_flaw()

    def plain_flaw(self) -> Flaw | None:
        """One that shows in the counts."""
        board, free, start, here = self.board, self.free, self.path[0], self.path[-1]
        if board.finish is not None and free and self._finish not in free:
            return Flaw("early-finish", (board.finish,))
        ways_home = self.counts[self._node[start]] if free else board.closes(start, here)
        if board.closed and not ways_home:
            return Flaw("no-way-home", (start,))
        for square in sorted(filterfalse(self.counts.__getitem__, free)):
            if square not in self._jumps[here]:
                return Flaw("stranded", (square,))
            if len(free) > 1:
                return Flaw("cut-off", (square,))
        if free and not self.counts[self._node[here]]:
            return Flaw("stuck", (here,))
        return flaw_of_dead_ends(board, self.path, self._dead_ends())

    def _dead_ends(self) -> tuple[int, ...]:
        """The squares with one way in and then none out. Each would have to be last."""
        near, counts = self._jumps[self.path[-1]], self.counts
        return tuple(sorted([at for at in self.free if counts[at] == 1 and at not in near]))

    def _pocket_flaw(self) -> Flaw | None:
        if len(self.free) > _MOST_SURVEYED:
            return None
        if len(parts := self._parts()) > 1:
            return Flaw("split", min(parts, key=len))
        start, finish, ends = self.path[0], self.board.finish, self._dead_ends()
        pockets = sorted(self._pockets(), key=lambda each: (len(each[0]), each))
        for pocket, door in pockets:
            inside = set(pocket)
            if finish is not None and self._finish not in inside:
                return Flaw("pocket-not-finish", pocket, (finish,), door)
            if self.board.closed and inside.isdisjoint(self._jumps[start]):
                return Flaw("pocket-not-home", pocket, (start,), door)
            if ends and inside.isdisjoint(ends):
                return Flaw("pocket-and-last", pocket, ends, door)
            for other, _ in pockets:
                if inside.isdisjoint(other):
                    return Flaw("two-pockets", pocket, other, door)
        return None

    def _pockets(self) -> Iterator[tuple[tuple[int, ...], int]]:
        """Each group that the knight can enter by one square alone, and so can never leave."""
        near = set(self._jumps[self.path[-1]])
        for door in self.free:
            parts = self._parts(door)
            for part in parts if len(parts) > 1 else ():
                # A chain that runs out is better seen as the dead end that it leads to.
                is_open = all(self.counts[square] > 1 for square in part)
                if is_open and len(part) <= _BIGGEST_POCKET and near.isdisjoint(part):
                    yield part, door

    def _parts(self, without: int | None = None) -> list[tuple[int, ...]]:
        return [tuple(sorted(part)) for part in parts_of(self.free - {without}, self._jumps)]
